#include "ui/editor/side_by_side_view.h"

#include "core/diagnostics/diagnostic_text.h"
#include "ui/editor/syntax.h"
#include "ui/look/theme.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace kiln::ui {

constexpr qsizetype longestShown = 400; // characters of a line

QColor bandOf(const Place &origin)
{
    constexpr int goldenAngle = 137; // neighbours get far hues
    return tinted(QColor::fromHsv((origin.line % 360 * goldenAngle) % 360, 200, 220), 0.1F);
}

QColor litBand()
{
    return tinted(QApplication::palette().highlight().color(), 0.35F);
}

class SideBySideView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const QList<LinePair> &rows() const { return m_texts.rows; }
    void setTexts(const PairedTexts &texts)
    {
        beginResetModel();
        m_texts = texts;
        endResetModel();
    }

    Place originAt(int row, int column) const
    {
        const LinePair pair = rows().value(row);
        return column == 0 ? m_texts.leftOrigins.value(pair.left) : m_texts.rightOrigins.value(pair.right);
    }

    void light(const Place &origin, bool tied) { std::tie(m_lit, m_isTied) = std::tie(origin, tied); }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(rows().size()); }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : 1 + int(m_texts.hasRight);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_texts.titles.value(section) : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const LinePair &row = rows()[index.row()];
        const bool isLeft = index.column() == 0;
        const qsizetype line = isLeft ? row.left : row.right;
        if (line < 0)
            return {};
        const QString &text = (isLeft ? m_texts.left : m_texts.right)[line];
        const Place origin = originAt(index.row(), index.column());
        if (role == Qt::DisplayRole && !m_texts.hasRight)
            return text;
        if (role == Qt::DisplayRole)
            return QString(row.differs ? u"-+"[index.column()] : u' ') + ' ' + text;
        if (role == Qt::ToolTipRole)
            return plainToolTip((text + '\n' + describePlace(origin, {})).trimmed());
        if (role != Qt::BackgroundRole)
            return {};
        if (m_isTied && origin.line > 0 && origin == m_lit)
            return litBand();
        if (row.differs)
            return tinted(isLeft ? colourOf(Severity::Error) : successColour());
        return m_isTied && origin.line > 0 && !m_texts.hasRight ? bandOf(origin) : QVariant();
    }

private:
    PairedTexts m_texts;
    Place m_lit;
    bool m_isTied = false;
};

class SideBySideView::Delegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setSyntax(const QString &name) { m_highlighter.setDefinition(syntaxRepository().definitionForName(name)); }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QString text = index.data().toString().left(longestShown).replace('\t', "  ");
        const QVariant background = index.data(Qt::BackgroundRole);
        painter->save();
        painter->setClipRect(option.rect.adjusted(0, 0, -4, 0));
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, tinted(option.palette.highlight().color(), 0.5F));
        else if (background.isValid())
            painter->fillRect(option.rect, background.value<QColor>());
        QTextLayout layout(text, option.font);
        layout.setFormats(m_highlighter.formatsOf(text));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        painter->setPen(option.palette.text().color());
        layout.draw(painter, option.rect.topLeft() + QPoint(4, 0));
        painter->restore();
    }

private:
    class LineHighlighter : public KSyntaxHighlighting::AbstractHighlighter {
    public:
        QList<QTextLayout::FormatRange> formatsOf(const QString &line)
        {
            setTheme(syntaxTheme());
            highlightLine(line, {});
            return std::exchange(m_formats, {});
        }

    protected:
        void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
        {
            QTextCharFormat style;
            style.setForeground(format.textColor(theme()));
            m_formats << QTextLayout::FormatRange{offset, length, style};
        }

    private:
        QList<QTextLayout::FormatRange> m_formats;
    };

    mutable LineHighlighter m_highlighter;
};

SideBySideView::SideBySideView(const QString &name)
    : ItemView(name, {}), m_model(new Model(this)), m_delegate(new Delegate(this))
{
    setModel(m_model);
    setItemDelegate(m_delegate);
    setRootIsDecorated(false);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setFont(font());
    header()->setSectionResizeMode(QHeaderView::Stretch);
    setFont(fixedFont());
}

void SideBySideView::setTexts(const PairedTexts &texts)
{
    if (!texts.rows.isEmpty())
        m_delegate->setSyntax(texts.syntax);
    m_model->setTexts(texts);
    setHeaderHidden(texts.rows.isEmpty());
    // Two texts share the width, and one alone scrolls.
    qsizetype longest = 0;
    for (const QString &line : texts.left)
        longest = std::max(longest, line.size() + line.count('\t'));
    const int width = fontMetrics().horizontalAdvance(QString(std::min(longest, longestShown) + 2, 'm'));
    header()->setMinimumSectionSize(texts.hasRight ? -1 : width);
}

Place SideBySideView::originAt(const QModelIndex &index) const
{
    return m_model->originAt(index.row(), index.column());
}

QModelIndex SideBySideView::light(const Place &origin, bool tied)
{
    m_model->light(origin, tied);
    viewport()->update();
    for (int row = 0; tied && origin.line > 0 && row < m_model->rows().size(); ++row) {
        if (m_model->originAt(row, 0) == origin || m_model->originAt(row, 1) == origin)
            return m_model->index(row, 0);
    }
    return {};
}

void SideBySideView::scrollTo(const QModelIndex &index, ScrollHint hint)
{
    const int sideways = horizontalScrollBar()->value();
    ItemView::scrollTo(index, hint);
    horizontalScrollBar()->setValue(sideways);
}

void SideBySideView::goToNextDifference()
{
    const QList<LinePair> &rows = m_model->rows();
    for (qsizetype step = 1; step <= rows.size(); ++step) {
        const int row = int((currentIndex().row() + step) % rows.size());
        if (rows[row].differs && (row == 0 || !rows[row - 1].differs)) {
            setCurrentIndex(m_model->index(row, 0));
            scrollTo(currentIndex(), PositionAtCenter);
            return;
        }
    }
}

} // namespace kiln::ui
