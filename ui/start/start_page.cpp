#include "ui/start/start_page.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"
#include "ui/workspace/examples.h"
#include "ui/workspace/recent_files.h"

#include <QApplication>
#include <QButtonGroup>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QShowEvent>

namespace kiln::ui {
namespace {

class StartCard : public QPushButton {
public:
    StartCard(const QString &title, const QString &description, Qt::TextElideMode eliding)
        : QPushButton(withoutMnemonic(title)), m_eliding(eliding)
    {
        setAccessibleDescription(description);
        setToolTip(plainToolTip(description));
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(2 * fontMetrics().height() + 14);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette().accent().color();
        painter.setPen(underMouse() || hasFocus() ? accent : palette().mid().color());
        painter.setBrush(hasFocus() ? tinted(accent, 0.15F) : palette().alternateBase());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        const QRect inner = rect().adjusted(10, 6, -8, -6);
        painter.setPen(dimTextColour());
        painter.drawText(inner, Qt::AlignBottom,
                         fontMetrics().elidedText(accessibleDescription(), m_eliding, inner.width()));
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(palette().link().color());
        painter.drawText(
            inner, Qt::AlignTop | Qt::TextShowMnemonic,
            painter.fontMetrics().elidedText(text(), Qt::ElideMiddle, inner.width(), Qt::TextShowMnemonic));
    }

private:
    Qt::TextElideMode m_eliding;
};

} // namespace

StartPage::StartPage(const Shell &shell)
    : m_shell(shell), m_recent(new QGridLayout), m_buttons(new QButtonGroup(this)), m_comeBack(new QShortcut(this))
{
    m_buttons->setExclusive(false);
    auto *logo = new QLabel;
    logo->setPixmap(icon("kiln").pixmap(QSize(44, 44), devicePixelRatioF()));
    auto *name = new QLabel("<h1>Kiln</h1>");
    QLabel *purpose = plainLabel(Tr::tr("Write, build, run, debug and compare OpenCL kernels on every driver."));
    auto *heading = new QGridLayout;
    heading->setVerticalSpacing(0);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(name, 0, 1);
    heading->addWidget(purpose, 1, 1);
    heading->setColumnStretch(1, 1);

    auto *buttons = new QHBoxLayout;
    for (const char *id : {"file.new", "file.open", "file.openFolder", "record.record"}) {
        QAction *action = shell.actions.find(id);
        if (!action)
            continue;
        auto *button =
            new QPushButton(action->icon(), action->iconText().remove("…") + (action->text().endsWith("…") ? "…" : ""));
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        addToKeyboard(button);
        buttons->addWidget(button);
        m_beforeRecent = button;
    }
    buttons->addWidget(plainLabel(Tr::tr("or drop a .cl file here")), 1);

    auto *cards = new QGridLayout;
    cards->addWidget(plainLabel(Tr::tr("Examples")), 0, 0, 1, 2);
    for (int index = 0; const Example &example : examples()) {
        auto *card = new StartCard(example.title, example.description, Qt::ElideRight);
        connect(card, &QPushButton::clicked, this, [&shell, name = example.name] { shell.files.openExample(name); });
        addToKeyboard(card);
        cards->addWidget(card, 1 + index / 2, index % 2);
        ++index;
    }

    auto *content = new QWidget;
    content->setMaximumWidth(820);
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(28, 14, 28, 14);
    layout->setSpacing(6);
    layout->addStretch();
    for (QLayout *part : std::initializer_list<QLayout *>{heading, buttons, m_recent, cards}) {
        layout->addLayout(part);
        layout->addSpacing(6);
    }
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setAlignment(Qt::AlignHCenter);
    setFrameShape(NoFrame);
    setBackgroundRole(QPalette::Base);
    content->setAutoFillBackground(false);
    setFocusProxy(m_buttons->buttons().first());

    connect(m_comeBack, &QShortcut::activated, this, [this] { setFocus(Qt::ShortcutFocusReason); });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        if (widget()->isAncestorOf(now))
            ensureWidgetVisible(now, 0, 14);
    });
}

void StartPage::addToKeyboard(QPushButton *button)
{
    m_buttons->addButton(button);         // in a group, an arrow leads to the button that lies that way
    button->setAutoDefault(true);         // so that Enter presses it
    button->setFocusPolicy(Qt::TabFocus); // or the page would scroll between the press and the release of a click
}

void StartPage::showEvent(QShowEvent *event)
{
    QScrollArea::showEvent(event);
    // It stands in for the editor, so it takes the focus, and the keys that lead there.
    if (!event->spontaneous())
        setFocus();
    m_comeBack->setKeys(m_shell.actions.find("go.editor")->shortcuts());
    listRecent();
}

void StartPage::listRecent()
{
    while (const std::unique_ptr<QLayoutItem> old{m_recent->takeAt(0)})
        delete old->widget();
    constexpr int inARow = 3;
    const QStringList paths = recentFiles(m_shell.preferences).mid(0, qsizetype(2) * inARow);
    if (!paths.isEmpty())
        m_recent->addWidget(plainLabel(Tr::tr("Recent")), 0, 0, 1, inARow);
    QWidget *previous = m_beforeRecent;
    for (int index = 0; index < paths.size(); ++index) {
        const QString &path = paths[index];
        auto *card = new StartCard(fileNameOf(path), folderOf(path), Qt::ElideLeft);
        connect(card, &QPushButton::clicked, this, [this, path] { m_shell.files.open({path}); }, Qt::QueuedConnection);
        m_recent->addWidget(card, 1 + index / inARow, index % inARow);
        addToKeyboard(card);
        setTabOrder(std::exchange(previous, card), card);
    }
    for (int index = 0; index < inARow; ++index)
        m_recent->setColumnStretch(index, 1);
}

} // namespace kiln::ui
