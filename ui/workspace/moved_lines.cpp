#include "ui/workspace/moved_lines.h"

#include "core/compare/line_diff.h"

#include <QHash>

namespace kiln::ui {

QStringList trimmedLinesOf(const QString &text)
{
    QStringList lines = text.split('\n');
    for (QString &line : lines)
        line = line.trimmed();
    return lines;
}

MovedLines::MovedLines(const QStringList &before, const QStringList &after)
    : m_head(int(std::ranges::mismatch(before, after).in1 - before.begin())), m_shift(int(after.size() - before.size()))
{
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - m_head, after.rbegin(), after.rend() - m_head).first -
        before.rbegin();
    const QStringList removed = before.mid(m_head, before.size() - tail - m_head);
    const QStringList added = after.mid(m_head, after.size() - tail - m_head);
    const QList<LinePair> pairs = pairLines(removed, added, LineMatch::Exact);

    // A diff takes a line that has moved past others for one that went and another that came.
    QHash<QString, qsizetype> arrivals;
    for (const LinePair &pair : pairs) {
        if (pair.differs && pair.right >= 0)
            arrivals.insert(added[pair.right], pair.right);
    }
    qsizetype next = 0;
    for (const LinePair &pair : pairs) {
        if (pair.left >= 0) {
            const qsizetype same = pair.differs ? arrivals.value(removed[pair.left], -1) : pair.right;
            const qsizetype line = std::min(m_head + (same >= 0 ? same : next) + 1, after.size());
            m_moves << Move{int(line), same >= 0};
        }
        next = std::max(next, pair.right + 1);
    }
}

int MovedLines::lineAfter(int line) const
{
    return line <= m_head ? line : m_moves.value(line - 1 - m_head, {line + m_shift}).line;
}

bool MovedLines::isKept(int line) const
{
    return m_moves.value(line - 1 - m_head, {line, true}).isKept;
}

} // namespace kiln::ui
