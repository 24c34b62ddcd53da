#include "ui/editor/tab_part.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTabBar>

namespace kiln::ui {
namespace {

class MarkedTabBar : public QTabBar {
public:
    bool isMarked = false;

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QTabBar::paintEvent(event);
        const QRect tab = tabRect(currentIndex());
        if (isMarked)
            QPainter(this).fillRect(tab.left(), tab.top(), tab.width(), 2, palette().accent());
    }
};

} // namespace

TabPart::TabPart()
{
    setTabBar(new MarkedTabBar);
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setAccessibleName(Tr::tr("Open files"));
    tabBar()->setContextMenuPolicy(Qt::CustomContextMenu);
    tabBar()->installEventFilter(this);
    QToolButton *list = toolButton("down", Tr::tr("List of Tabs"));
    list->setFocusPolicy(Qt::NoFocus);
    setCornerWidget(list);

    connect(list, &QToolButton::clicked, this, &TabPart::listRequested);
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { emit closeRequested(widget(index)); });
    connect(tabBar(), &QWidget::customContextMenuRequested, this, [this](const QPoint &at) {
        const int index = tabBar()->tabAt(at);
        const QPoint global = tabBar()->mapToGlobal(at);
        emit clicked(index < 0 ? currentWidget() : widget(index));
        emit menuRequested(global);
    });
}

QList<QWidget *> TabPart::tabs() const
{
    QList<QWidget *> all;
    for (int index = 0; index < count(); ++index)
        all << widget(index);
    return all;
}

void TabPart::setMarked(bool marked)
{
    static_cast<MarkedTabBar *>(tabBar())->isMarked = marked;
    tabBar()->update();
}

bool TabPart::eventFilter(QObject *watched, QEvent *event)
{
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    return mouse ? followMouse(*mouse) : QTabWidget::eventFilter(watched, event);
}

bool TabPart::followMouse(const QMouseEvent &event)
{
    const QPoint at = event.position().toPoint();
    const QPoint global = event.globalPosition().toPoint();
    QWidget *pointed = widget(tabBar()->tabAt(at));
    if (event.type() == QEvent::MouseMove && m_isDragging) {
        emit dragged(global);
        return !tabBar()->rect().contains(at);
    }
    if (event.button() == Qt::MiddleButton) {
        if (event.type() == QEvent::MouseButtonRelease && pointed)
            emit closeRequested(pointed);
        return true;
    }
    if (event.button() != Qt::LeftButton)
        return false;
    if (event.type() == QEvent::MouseButtonPress && pointed) {
        m_isDragging = true;
        emit clicked(pointed);
    } else if (event.type() == QEvent::MouseButtonRelease && std::exchange(m_isDragging, false)) {
        // Later, since the bar has yet to end its own part of the drag.
        QMetaObject::invokeMethod(this, [this, global] { emit dropped(global); }, Qt::QueuedConnection);
    }
    return false;
}

} // namespace kiln::ui
