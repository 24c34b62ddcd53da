#include "ui/log/log_view.h"

#include "core/base/tr.h"
#include "core/report/build_text.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QPainter>
#include <QResizeEvent>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace kiln::ui {
namespace {

/// Unlike Qt's own, it also breaks a word that is longer than a line, as a path can be.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QAbstractItemView *view) : QStyledItemDelegate(view), m_view(*view) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        return {0, qCeil(layOut(item)->boundingRect().height()) + 2 * margin.y()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const std::unique_ptr<QTextLayout> lines = layOut(item);
        item.text.clear();
        m_view.style()->drawControl(QStyle::CE_ItemViewItem, &item, painter, &m_view);
        painter->setPen(item.palette.color(item.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                       : QPalette::Text));
        lines->draw(painter, item.rect.topLeft() + margin);
    }

private:
    static constexpr QPoint margin{4, 2};

    std::unique_ptr<QTextLayout> layOut(const QStyleOptionViewItem &item) const
    {
        constexpr qsizetype mostShown = 4096; // a copy has them all
        auto lines = std::make_unique<QTextLayout>(
            item.text.size() > mostShown ? item.text.first(mostShown) + "…" : item.text, item.font);
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        lines->setTextOption(wrapping);
        lines->beginLayout();
        qreal top = 0;
        for (QTextLine line = lines->createLine(); line.isValid(); line = lines->createLine()) {
            line.setLineWidth(std::max(100, m_view.viewport()->width() - 2 * margin.x()));
            line.setPosition({0, top});
            top += line.height();
        }
        lines->endLayout();
        return lines;
    }

    const QAbstractItemView &m_view;
};

} // namespace

class LogView::Model : public QAbstractListModel {
public:
    Model(const QAction &untouched, QObject *parent) : QAbstractListModel(parent), m_untouched(untouched) {}

    void setRows(const QList<LogRow> &rows)
    {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }
    const LogRow &at(const QModelIndex &index) const { return m_rows[index.row()]; }
    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_rows.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const LogRow &row = at(index);
        const bool isLink = row.place.file.startsWith('/');
        if (role == Qt::DisplayRole)
            return m_untouched.isChecked() && !row.untouched.isEmpty() ? row.untouched : row.text;
        if (role == Qt::ToolTipRole && isLink)
            return plainToolTip(describePlace(row.place, {}));
        if (role == Qt::ForegroundRole && (isLink || row.kind == LogRow::Kind::Remark))
            return isLink ? QApplication::palette().link().color() : dimTextColour();
        if (role != Qt::FontRole || row.kind == LogRow::Kind::Text)
            return {};
        QFont font = QApplication::font();
        font.setFamily(font.family());
        font.setBold(row.kind == LogRow::Kind::Heading);
        return font;
    }

private:
    const QAction &m_untouched;
    QList<LogRow> m_rows;
};

LogView::LogView(const QString &emptyText)
    : ItemView(Tr::tr("Log"), emptyText), m_untouched(new QAction(Tr::tr("As the Driver Wrote It"), this)),
      m_model(new Model(*m_untouched, this))
{
    setModel(m_model);
    setFont(fixedFont());
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(false);
    setItemDelegate(new WrappingDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Tr::tr("&Copy"), this, &ItemView::copy);
    addAction(m_untouched);
    m_untouched->setIconText(Tr::tr("Raw"));
    m_untouched->setCheckable(true);
    m_untouched->setToolTip(Tr::tr("The log as the driver wrote it, with its own names for your files"));
    m_untouched->setEnabled(false);
    connect(m_untouched, &QAction::toggled, this, &QTreeView::doItemsLayout);
    const auto choose = [this](const QModelIndex &index) {
        if (const Place place = m_model->at(index).place; place.file.startsWith('/'))
            emit placeChosen(place);
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
}

void LogView::setRows(const QList<LogRow> &rows)
{
    // To scroll by pixels, the view measures every row.
    constexpr qsizetype mostMeasured = 500;
    m_model->setRows(rows);
    setVerticalScrollMode(rows.size() > mostMeasured ? ScrollPerItem : ScrollPerPixel);
    m_untouched->setEnabled(!std::ranges::all_of(rows, &QString::isEmpty, &LogRow::untouched));
}

void LogView::resizeEvent(QResizeEvent *event)
{
    ItemView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
}

} // namespace kiln::ui
