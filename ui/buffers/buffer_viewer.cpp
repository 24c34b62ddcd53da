#include "ui/buffers/buffer_viewer.h"

#include "core/base/tr.h"
#include "core/data/buffer_file.h"
#include "core/data/picture.h"
#include "ui/buffers/buffer_table.h"
#include "ui/buffers/line_plot.h"
#include "ui/buffers/picture_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/wrapping_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QStackedWidget>

#include <bit>
#include <cmath>

namespace kiln::ui {
namespace {

QString statisticsText(const Statistics &statistics, const QList<Lane> &lanes)
{
    const Scalar first = lanes.value(0).scalar;
    const bool isUniform = std::ranges::count(lanes, first, &Lane::scalar) == lanes.size();
    QStringList parts;
    if (statistics.finite > 0) {
        const Scalar scalar = isUniform ? first : Scalar::Double;
        parts << subst(Tr::tr("min %1   max %2   mean %3"), numberText(scalar, statistics.min),
                       numberText(scalar, statistics.max), QString::number(double(statistics.mean), 'g', 7));
    }
    if (std::ranges::any_of(lanes, isFloating, &Lane::scalar))
        parts << subst(Tr::tr("NaN %1   Inf %2"), statistics.nans, statistics.infinities);
    return parts.join("   ");
}

} // namespace

BufferViewer::BufferViewer(const QString &emptyText)
{
    createControls();
    layOut(emptyText);

    connect(m_choice, &QComboBox::activated, this, &BufferViewer::showBuffer);
    connect(m_view, &QComboBox::currentIndexChanged, this, &BufferViewer::showView);
    connect(m_lane, &QComboBox::activated, this, [this] { survey(); });
    connect(m_hexadecimal, &QCheckBox::toggled, m_table, &BufferTable::setHexadecimal);
    connect(m_rowLength, &QSpinBox::valueChanged, m_picture, &PictureView::setRowLength);
    connect(m_nextNonFinite, &QAction::triggered, this, [this] { findNext(false); });
    connect(m_nextMismatch, &QAction::triggered, this, [this] { findNext(true); });
    connect(m_goTo, &QLineEdit::returnPressed, this, &BufferViewer::goToTyped);
    connect(m_beside->menu(), &QMenu::aboutToShow, this, &BufferViewer::offerNeighbours);
    connect(m_table, &BufferTable::picked, this, [this](qint64 element) {
        m_pointed->setText(current()->has(element) ? current()->describe(element) : QString());
        emit elementPicked(element);
    });
    connect(m_table, &BufferTable::columnPicked, this, &BufferViewer::followColumn);
    connect(m_table, &BufferTable::activated, this, [this] {
        if (QAction *first = m_views->actions().value(0))
            first->trigger();
    });
    for (const Canvas *canvas : std::initializer_list<Canvas *>{m_plot, m_picture}) {
        connect(canvas, &Canvas::picked, this, &BufferViewer::pick);
        connect(canvas, &Canvas::pointedAt, this, [this](qint64 element) {
            m_pointed->setText(element < 0 || !current() ? QString() : current()->describe(element));
        });
    }
}

void BufferViewer::createControls()
{
    const auto comboBox = [](const QString &name) {
        auto *box = new QComboBox;
        box->setAccessibleName(name);
        box->setToolTip(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(70);
        return box;
    };
    m_choice = comboBox(Tr::tr("Buffer"));
    m_view = comboBox(Tr::tr("View"));
    m_view->addItems({Tr::tr("Table"), Tr::tr("Plot"), Tr::tr("Picture")});
    m_beside = new QToolButton;
    m_beside->setText(Tr::tr("Side by Side"));
    m_beside->setToolTip(Tr::tr("Show other buffers in the same table"));
    m_beside->setAutoRaise(true);
    m_beside->setMenu(new QMenu(m_beside));
    m_beside->setPopupMode(QToolButton::InstantPopup);
    m_lane = comboBox(Tr::tr("Field"));
    m_hexadecimal = new QCheckBox(Tr::tr("Hex"));
    m_rowLength = new QSpinBox;
    m_rowLength->setAccessibleName(Tr::tr("Elements in a row"));
    m_rowLength->setPrefix(Tr::tr("Width: "));
    m_goTo = new QLineEdit;
    m_goTo->setAccessibleName(Tr::tr("Go to index"));
    m_goTo->setPlaceholderText(Tr::tr("Go to index"));
    m_goTo->setToolTip(Tr::tr("An index, or x, y for two-dimensional data"));
    m_goTo->setMaximumWidth(fontMetrics().horizontalAdvance('0') * 14);
    m_nextNonFinite = new QAction(Tr::tr("Next NaN"), this);
    m_nextNonFinite->setToolTip(Tr::tr("Go to the next NaN or infinity"));
    m_nextMismatch = new QAction(Tr::tr("Next Mismatch"), this);

    m_notices = new NoticeBar;
    m_table = new BufferTable;
    m_menu = new QMenu(m_table);
    m_menu->addAction(Tr::tr("Save As…"), this, &BufferViewer::askWhereToSave);
    m_plot = new LinePlot;
    m_picture = new PictureView;
    m_summary = plainLabel();
    m_summary->setAccessibleName(Tr::tr("Statistics"));
    m_pointed = plainLabel();
    m_pointed->setAccessibleName(Tr::tr("Element"));
    m_pointed->setWordWrap(false); // the view must not move under the pointer
    m_pointed->setMinimumWidth(1);
}

void BufferViewer::layOut(const QString &emptyText)
{
    const auto buttonFor = [](QAction *action) {
        QToolButton *button = actionButton(action);
        // One that has nothing to find gives its room to the others.
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        return button;
    };
    auto *save = new QToolButton;
    save->setAutoRaise(true);
    save->setText(Tr::tr("Save"));
    save->setMenu(m_menu);
    save->setPopupMode(QToolButton::InstantPopup);
    m_bar = new WrappingRow{m_choice,
                            m_view,
                            m_beside,
                            m_lane,
                            m_hexadecimal,
                            m_rowLength,
                            nullptr,
                            buttonFor(m_nextMismatch),
                            buttonFor(m_nextNonFinite),
                            m_goTo,
                            save};

    m_views = new QStackedWidget;
    for (QWidget *view : std::initializer_list<QWidget *>{m_table, m_plot, m_picture})
        m_views->addWidget(view);
    auto *content = new QWidget;
    QVBoxLayout *layout = column(content);
    layout->addLayout(m_bar);
    layout->addWidget(m_notices);
    layout->addWidget(m_views, 1);
    layout->addLayout(row({m_summary}));
    m_elementRow = row({m_pointed});
    m_elementRow->setStretch(0, 1);
    layout->addLayout(m_elementRow);

    QLabel *empty = plainLabel(emptyText);
    empty->setAlignment(Qt::AlignCenter);
    empty->setForegroundRole(QPalette::PlaceholderText);
    m_pages = new QStackedWidget;
    m_pages->addWidget(empty);
    m_pages->addWidget(content);
    column(this)->addWidget(m_pages);
}

void BufferViewer::addLeadingWidget(QWidget *widget)
{
    m_bar->prepend(widget);
}

void BufferViewer::addBufferAction(QAction *action)
{
    m_menu->addAction(action);
}

void BufferViewer::addElementAction(QAction *action)
{
    m_views->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_views->addAction(action);
    QToolButton *button = actionButton(action, Qt::ToolButtonTextBesideIcon);
    m_elementRow->addWidget(button);
    button->setAutoRaise(false);
    button->setVisible(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
}

BufferViewer::Element BufferViewer::chosenElement() const
{
    if (!current())
        return {};
    const Buffer buffer =
        m_view->currentIndex() == Table ? tabled().value(m_table->currentBuffer()).buffer : current()->buffer;
    return {buffer.name, m_table->currentElement() < buffer.count() ? m_table->currentElement() : -1};
}

void BufferViewer::pick(qint64 element)
{
    goTo(element);
    emit elementPicked(element);
}

const ShownBuffer *BufferViewer::current() const
{
    const int index = m_choice->currentIndex();
    return index >= 0 && index < m_buffers.size() ? &m_buffers[index] : nullptr;
}

void BufferViewer::setBuffers(const QList<ShownBuffer> &buffers, const QString &preferred)
{
    m_buffers = buffers;
    m_choice->clear();
    for (const ShownBuffer &each : buffers) {
        const Buffer &buffer = each.buffer;
        m_choice->addItem(subst("%1: %2[%3]", buffer.name, buffer.type.name, extentsText(buffer.shape)), buffer.name);
    }
    const int found = m_choice->findData(preferred.isEmpty() ? m_lastName : preferred);
    m_choice->setCurrentIndex(std::max(found, 0));
    m_pages->setCurrentIndex(buffers.isEmpty() ? 0 : 1);
    showBuffer();
}

void BufferViewer::showBuffer()
{
    m_table->setBuffers(tabled(), m_tablesAll ? m_choice->currentIndex() : 0);
    showCurrent();
}

void BufferViewer::followColumn()
{
    if (!m_tablesAll || m_table->currentBuffer() == m_choice->currentIndex())
        return;
    m_choice->setCurrentIndex(int(m_table->currentBuffer()));
    showCurrent();
    m_pointed->setText(current()->describe(m_table->currentElement()));
}

void BufferViewer::showCurrent()
{
    m_latest.supersede();
    m_notices->hide();
    m_pointed->clear();
    const ShownBuffer shown = current() ? *current() : ShownBuffer();
    const Buffer &buffer = shown.buffer;
    m_plot->setBuffer({}, -1, 0, 1);
    m_picture->setBuffer({}, -1, 0, 1);
    if (!current())
        return;

    const bool isAnother = buffer.name != m_lastName || buffer.shape != m_lastShape;
    const int lane = isAnother ? 0 : m_lane->currentIndex();
    const QStringList names = shown.fieldNames().mid(0, BufferModel::mostLanes);
    m_lane->clear();
    m_lane->addItem(buffer.format ? Tr::tr("All channels") : Tr::tr("All fields"));
    if (names.size() > 1 || buffer.format)
        m_lane->addItems(names);
    m_lane->setCurrentIndex(lane < m_lane->count() ? lane : 0);
    if (isAnother) {
        const auto square = qint64(std::bit_floor(quint64(std::sqrt(double(buffer.count())))));
        m_rowLength->setRange(1, int(std::clamp<qint64>(buffer.count(), 1, INT_MAX)));
        m_rowLength->setValue(int(buffer.shape.size() > 1 ? buffer.shape.first() : square));
        if (buffer.format && buffer.shape != m_lastShape)
            m_view->setCurrentIndex(Picture);
    }
    m_lastName = buffer.name;
    m_lastShape = buffer.shape;
    showView();
    survey();
    emit currentChanged();
}

QList<ShownBuffer> BufferViewer::tabled() const
{
    if (m_tablesAll && current())
        return m_buffers;
    QList<ShownBuffer> buffers{current() ? *current() : ShownBuffer()};
    for (const ShownBuffer &each : m_buffers) {
        if (&each != current() && m_neighbours.contains(each.buffer.name))
            buffers << each;
    }
    return buffers;
}

void BufferViewer::offerNeighbours()
{
    QMenu *menu = m_beside->menu();
    menu->clear();
    const auto offer = [&](const QString &title, const QSet<QString> &neighbours) {
        return menu->addAction(title, this, [this, neighbours] {
            m_neighbours = neighbours;
            m_table->setBuffers(tabled());
            m_view->setCurrentIndex(Table);
        });
    };
    QSet<QString> all;
    for (int index = 0; index < m_choice->count(); ++index) {
        const QSet<QString> one{m_choice->itemData(index).toString()};
        const bool isShown = m_neighbours.contains(one);
        QAction *action =
            offer(withoutMnemonic(m_choice->itemText(index)), isShown ? m_neighbours - one : m_neighbours + one);
        action->setCheckable(true);
        action->setChecked(isShown || index == m_choice->currentIndex());
        action->setEnabled(index != m_choice->currentIndex());
        all += one;
    }
    menu->addSeparator();
    offer(Tr::tr("All Buffers"), all);
    offer(Tr::tr("This One Only"), {});
}

void BufferViewer::goToTyped()
{
    qint64 longest = 0;
    for (const ShownBuffer &shown : tabled()) {
        if (const qint64 element = shown.indexOf(m_goTo->text()); element >= 0) {
            pick(element);
            return;
        }
        longest = std::max(longest, shown.buffer.count());
    }
    const QStringList labels = tabled().first().labels;
    m_pointed->setText(labels.isEmpty() ? subst(Tr::tr("The indices go from 0 to %1."), longest - 1)
                                        : subst(Tr::tr("The ids go from %1 to %2."), labels.first(), labels.last()));
}

void BufferViewer::showView()
{
    m_views->setCurrentIndex(m_view->currentIndex());
    setFocusProxy(m_views->currentWidget());
    m_beside->setVisible(m_buffers.size() > 1 && !m_tablesAll);
    m_lane->setVisible(m_lane->count() > 1);
    m_hexadecimal->setVisible(m_view->currentIndex() == Table);
    m_rowLength->setVisible(m_view->currentIndex() == Picture && current() && !current()->buffer.format);
}

QFuture<void> BufferViewer::survey()
{
    const Latest::Turn turn = m_latest.begin();
    const ShownBuffer shown = *current();
    const qsizetype lane = m_lane->currentIndex() - 1;
    const QList<Lane> lanes = lane < 0 ? lanesOf(shown.buffer.type) : lanesOf(shown.buffer.type).mid(lane, 1);
    const bool inColour =
        lane < 0 && PixelColors::suits(shown.buffer.type) && (shown.buffer.format || lanes.size() > 2);
    m_summary->setText(Tr::tr("Counting…"));
    m_nextNonFinite->setEnabled(false);
    m_nextMismatch->setEnabled(false);

    const auto work = [shown, lanes, inColour] {
        const Buffer values = shown.present();
        Survey found{.statistics = statisticsOf(values, lanes)};
        // A heat map shows the first lane.
        const Statistics heat = lanes.size() > 1 && !inColour ? statisticsOf(values, lanes.first(1)) : found.statistics;
        found.colourRange = inColour ? PixelColors::naturalRange(values) : std::pair(heat.min, heat.max);
        if (shown.hasReference())
            found.mismatches = differenceOf(*shown.reference, shown.buffer, shown.tolerance).mismatches;
        return found;
    };
    // A small one would only flicker while it waits for the pool.
    constexpr qsizetype smallBytes = 16384;
    const QFuture<Survey> surveyed = shown.buffer.bytes.size() <= smallBytes ? ready(work()) : inBackground(work);
    const Survey found = co_await surveyed;
    if (!turn.isLatest())
        co_return;

    QString summary = statisticsText(found.statistics, lanes);
    if (shown.hasReference())
        summary += "   " + subst(Tr::tr("mismatches %1"), found.mismatches);
    m_summary->setText(shown.legend.isEmpty() ? shown.buffer.name + ":   " + summary : shown.legend);
    m_nextNonFinite->setEnabled(found.statistics.nans + found.statistics.infinities > 0);
    m_nextMismatch->setEnabled(found.mismatches > 0);
    m_plot->setBuffer(shown, lane, found.statistics.min, found.statistics.max);
    m_picture->setHeatMap(!inColour);
    m_picture->setBuffer(shown, lane, found.colourRange.first, found.colourRange.second);
}

QFuture<void> BufferViewer::findNext(bool mismatch)
{
    if (mismatch && !current()->hasReference())
        co_return;
    const Latest::Turn turn = m_latest.current();
    const auto search = [shown = *current(), start = std::min(m_table->currentElement() + 1, current()->buffer.count()),
                         mismatch] {
        return mismatch ? nextMismatch(*shown.reference, shown.buffer, shown.tolerance, start)
                        : nextNonFinite(shown.buffer, start);
    };
    const qint64 element = co_await inBackground(search);
    if (turn.isLatest() && element >= 0)
        pick(element);
}

void BufferViewer::goTo(qint64 element)
{
    m_table->goTo(element);
    if (element >= current()->buffer.count()) {
        m_pointed->clear();
        return;
    }
    m_plot->goTo(element);
    m_picture->goTo(element);
    m_pointed->setText(current()->describe(element));
}

void BufferViewer::askWhereToSave()
{
    auto *dialog = new QFileDialog(this, Tr::tr("Save Buffer"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({Tr::tr("NumPy array (*.npy)"), Tr::tr("Raw bytes (*.bin)"), Tr::tr("CSV table (*.csv)"),
                            Tr::tr("PNG picture (*.png)")});
    dialog->setDefaultSuffix("npy");
    dialog->selectFile(current()->buffer.name);
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString &filter) { dialog->setDefaultSuffix(filter.section("*.", -1).left(3)); });
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, buffer = current()->buffer, width = m_rowLength->value()](const QString &path) {
                save(buffer, width, path);
            });
    dialog->open();
}

QFuture<void> BufferViewer::save(Buffer buffer, qint64 width, QString path)
{
    if (isPictureFile(path) && buffer.count() % width == 0)
        buffer.shape = {width, buffer.count() / width};
    const auto write = [path, buffer] { return saveBuffer(path, buffer); };
    const Expected<> saved = co_await inBackground(write);
    if (saved)
        m_pointed->setText(subst(Tr::tr("Saved as %1."), QFileInfo(path).fileName()));
    else
        m_notices->post(Severity::Error, saved.error());
}

} // namespace kiln::ui
