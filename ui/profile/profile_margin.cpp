#include "ui/profile/profile_margin.h"

#include "core/base/tr.h"
#include "ui/editor/code_editor.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QPainter>
#include <QToolTip>

namespace kiln::ui {
namespace {

constexpr int cellPadding = 4;

QMap<Figure, QString> longestTextsIn(const Profile &profile, const QString &file)
{
    QMap<Figure, QString> longest;
    for (const LineProfile &line : profile.lines) {
        for (int index = 0; index < figureCount && line.place.file == file; ++index) {
            if (const QString text = textOf(Figure(index), line); text.size() > longest.value(Figure(index)).size())
                longest[Figure(index)] = text;
        }
    }
    return longest;
}

} // namespace

void ProfileMargin::showIn(CodeEditor &editor, Profiling &profiling)
{
    auto *margin = editor.findChild<ProfileMargin *>();
    if (margin && margin->m_profile == profiling.profile()) {
        margin->update();
        return;
    }
    const QMap<Figure, QString> longest =
        profiling.profile() ? longestTextsIn(*profiling.profile(), editor.file().path()) : QMap<Figure, QString>();
    if (longest.isEmpty()) {
        if (margin)
            editor.setSideMargin(nullptr);
        return;
    }
    margin = new ProfileMargin(editor);
    margin->m_profiling = &profiling;
    margin->m_profile = profiling.profile();
    margin->m_longest = longest;
    editor.setSideMargin(margin);
}

ProfileMargin::ProfileMargin(CodeEditor &editor) : m_editor(editor)
{
    setAccessibleName(Tr::tr("Profile of each line"));
    connect(&editor, &QPlainTextEdit::updateRequest, this,
            [this](const QRect &rect) { update(0, rect.y() + titleHeight(), width(), rect.height()); });
}

QFont ProfileMargin::figureFont() const
{
    // Narrower than the editor's. A painter would take from that whatever is left unsaid here.
    QFont font(QFontInfo(QApplication::font()).family());
    font.setStyleHint(QFont::SansSerif);
    font.setFixedPitch(false);
    font.setPixelSize(qMax(8, qRound(QFontInfo(m_editor.font()).pixelSize() * 0.85)));
    return font;
}

int ProfileMargin::widthOf(Figure figure) const
{
    const QFontMetrics metrics(figureFont());
    return qMax(metrics.horizontalAdvance(titleOf(figure)), metrics.horizontalAdvance(m_longest[figure]) + 2) +
           2 * cellPadding;
}

/// The code keeps most of a narrow editor. The tooltip and the list have all figures.
QList<Figure> ProfileMargin::shownFigures() const
{
    using enum Figure;
    QList<Figure> shown;
    int room = m_editor.width() * 2 / 5;
    for (const Figure figure : {Executions, Coalescing, BankConflicts, ActiveLanes, GlobalBytes, LocalBytes}) {
        if (!m_longest.contains(figure))
            continue;
        room -= widthOf(figure);
        if (room >= 0 || shown.isEmpty())
            shown << figure;
    }
    std::ranges::sort(shown);
    return shown;
}

int ProfileMargin::titleHeight() const
{
    return m_editor.fontMetrics().height() + 2;
}

QSize ProfileMargin::sizeHint() const
{
    int width = 1;
    for (const Figure figure : shownFigures())
        width += widthOf(figure);
    return {width, titleHeight()};
}

void ProfileMargin::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().alternateBase());
    if (!m_profiling || m_profiling->profile() != m_profile)
        return;
    painter.setFont(figureFont());
    const int top = titleHeight();
    painter.fillRect(0, 0, width(), top, palette().window());
    painter.setPen(dimTextColour());
    const bool isOutdated = m_profiling->isOutdated();
    const QList<Figure> figures = shownFigures();
    int left = 0;
    for (const Figure figure : figures) {
        left += widthOf(figure);
        painter.drawText(QRect(0, 0, left - cellPadding, top), Qt::AlignRight | Qt::AlignVCenter, titleOf(figure));
    }
    painter.fillRect(width() - 1, top, 1, height(), palette().mid());

    painter.setClipRect(0, top, width(), height());
    painter.setOpacity(isOutdated ? 0.6 : 1);
    const QHash<int, const LineProfile *> lines = m_profiling->linesIn(m_editor.file());
    for (const CodeEditor::VisibleLine &visible : m_editor.visibleLines()) {
        if (const LineProfile *line = lines.value(visible.block.blockNumber() + 1))
            paintLine(painter, QRect(0, top + visible.rect.top(), width() - 1, m_editor.fontMetrics().height()),
                      figures, *line);
    }
}

void ProfileMargin::paintLine(QPainter &painter, const QRect &rect, const QList<Figure> &figures,
                              const LineProfile &line) const
{
    const QColor warning = colourOf(Severity::Warning);
    if (line.waste > 0)
        painter.fillRect(rect, tinted(warning, float(0.1 + 0.14 * line.waste / m_profile->lines.first().waste)));
    QRect cell = rect.adjusted(0, 0, -rect.width(), 0);
    for (const Figure figure : figures) {
        cell.setRect(cell.right() + 1, rect.top(), widthOf(figure), rect.height());
        QFont font = figureFont();
        font.setBold(isBlamed(figure, line));
        painter.setFont(font);
        painter.setPen(line.waste > 0 ? palette().text().color() : dimTextColour());
        painter.drawText(cell.adjusted(0, 0, -cellPadding, 0), Qt::AlignRight | Qt::AlignVCenter, textOf(figure, line));
    }
}

QString ProfileMargin::textAt(int y) const
{
    if (!m_profiling || m_profiling->profile() != m_profile)
        return {};
    QStringList parts;
    const int top = titleHeight();
    if (y < top) {
        for (const Figure figure : m_longest.keys())
            parts << subst(Tr::tr("%1: %2"), titleOf(figure), meaningOf(figure, m_profile->lanes));
        return (parts << describeSample(*m_profile) << describeModel(*m_profile)).join('\n');
    }
    const QTextCursor cursor = m_editor.cursorForPosition({0, y - top});
    const LineProfile *line = m_profiling->linesIn(m_editor.file()).value(cursor.blockNumber() + 1);
    if (!line)
        return {};
    if (m_profiling->isOutdated())
        parts << Tr::tr("Out of date: the source has changed since this profile.");
    for (const Figure figure : m_longest.keys()) {
        if (valueOf(figure, *line))
            parts << subst(Tr::tr("%1: %2"), titleOf(figure), textOf(figure, *line));
    }
    return (parts << line->advice).join('\n').trimmed();
}

bool ProfileMargin::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(textAt(help->y())), this);
    return true;
}

} // namespace kiln::ui
