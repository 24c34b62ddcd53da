#include "ui/compare/matrix_view.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace kiln::ui {
namespace {

struct CardLine {
    QString text;
    QColor colour;
    QFont font;
    QString aside; ///< At the right edge.
};

QStringList foldedAtCommas(const QString &list, const QFontMetrics &metrics, int width)
{
    QStringList lines;
    for (const QString &part : list.split(", ")) {
        if (!lines.isEmpty() && metrics.horizontalAdvance(lines.last() + ", " + part) < width)
            lines.last() += ", " + part;
        else
            lines << part;
    }
    return lines;
}

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(const MatrixModel &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        int height = 2 * (gap + padding);
        for (const CardLine &line : linesOf(option, index))
            height += QFontMetrics(line.font).height();
        return {0, height};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QList<CardLine> lines = linesOf(option, index);
        const QColor tone = lines.first().colour;
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRectF card = QRectF(option.rect).adjusted(gap, gap, -gap, -gap);
        painter->save();
        painter->fillRect(option.rect, option.palette.base());
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(tinted(tone, 0.1F));
        painter->setPen(isSelected ? QPen(option.palette.highlight(), 2) : QPen(tinted(tone, 0.4F), 1));
        painter->drawRoundedRect(card, 5, 5);

        QRectF rest = card.adjusted(2 * padding, padding, -2 * padding, 0);
        for (const CardLine &line : lines) {
            const QFontMetrics metrics(line.font);
            const QRectF box(rest.topLeft(), QSizeF(rest.width(), metrics.height()));
            const int room = int(box.width()) - metrics.horizontalAdvance(line.aside);
            painter->setFont(line.font);
            painter->setPen(line.colour);
            painter->drawText(box, Qt::AlignRight, line.aside);
            painter->drawText(box, Qt::AlignLeft, metrics.elidedText(line.text, Qt::ElideRight, room));
            rest.setTop(box.bottom());
        }
        painter->restore();
    }

private:
    static constexpr int gap = 3;
    static constexpr int padding = 4;

    QList<CardLine> linesOf(const QStyleOptionViewItem &option, const QModelIndex &index) const
    {
        const CellText text = textOf(m_model.matrix(), m_model.cellAt(index));
        const QColor tone = colourOf(text.standing);
        const QColor ink = option.palette.text().color();
        QFont bold = option.font;
        bold.setBold(true);
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.9);

        QList<CardLine> lines{{signOf(text.standing) + ' ' + text.verdict, tone, bold},
                              {text.time, ink, option.font},
                              {text.speedUp, ink, text.isFaster ? bold : option.font}};
        const int width = widthOf(option, index);
        if (QFontMetrics(bold).horizontalAdvance(text.time + text.speedUp) < width)
            lines[1].aside = lines.takeLast().text;
        const auto addFolded = [&](const QString &list, const QColor &colour, qsizetype mostLines) {
            for (const QString &line : foldedAtCommas(list, QFontMetrics(small), width).mid(0, mostLines))
                lines << CardLine{line, colour, small};
        };
        addFolded(text.detail, ink, 3);

        // The flag is what the user came for, so it shrinks a little before it is cut.
        QFont flagFont = small;
        const double fit = width / (QFontMetricsF(small).horizontalAdvance(text.culprits) + 4);
        flagFont.setPointSizeF(small.pointSizeF() * std::clamp(fit * 0.97, 0.85, 1.0));
        lines << CardLine{text.culprits, tone, flagFont};

        addFolded(text.build, dimTextColour(), 2);
        constexpr qsizetype mostKernels = 3;
        for (const QString &resources : text.resources.mid(0, mostKernels))
            addFolded(resources, dimTextColour(), m_model.matrix().launch ? 1 : 3);
        lines.removeIf([](const CardLine &line) { return line.text.isEmpty(); });
        return lines;
    }

    static int widthOf(const QStyleOptionViewItem &option, const QModelIndex &index)
    {
        return static_cast<const QTableView *>(option.widget)->columnWidth(index.column()) - 2 * (gap + 2 * padding);
    }

    const MatrixModel &m_model;
};

} // namespace

MatrixView::MatrixView(MatrixModel &model)
{
    setAccessibleName(Tr::tr("Matrix"));
    setModel(&model);
    setItemDelegate(new CardDelegate(model, this));
    setShowGrid(false);
    setFrameShape(NoFrame);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("-cl-unsafe-math-optimizations"));
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    verticalHeader()->setMaximumWidth(22 * fontMetrics().averageCharWidth());
    verticalHeader()->setTextElideMode(Qt::ElideRight);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setHighlightSections(false);
        header->setSectionsClickable(false);
    }
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
    connect(&model, &MatrixModel::dataChanged, this,
            [this](const QModelIndex &index) { resizeRowToContents(index.row()); });
}

QSize MatrixView::sizeHint() const
{
    const int scrollBar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    return {0, horizontalHeader()->sizeHint().height() + verticalHeader()->length() + scrollBar + 2};
}

} // namespace kiln::ui
