#pragma once

#include <QStringList>

namespace kiln::ui {

/// The lines of a text, without the spaces around each.
QStringList trimmedLinesOf(const QString &text);

/// Where the lines of a text are after an edit. Lines count from 1.
class MovedLines {
public:
    /// For no edit.
    MovedLines() = default;
    MovedLines(const QStringList &before, const QStringList &after);

    /// A line that was changed stays in its place, and one that was deleted gives way to the next.
    int lineAfter(int line) const;
    /// Whether it still reads the same.
    bool isKept(int line) const;

private:
    struct Move {
        int line = 0;
        bool isKept = false;
    };

    // The lines above and below what was edited need no list.
    int m_head = 0;
    int m_shift = 0;
    QList<Move> m_moves;
};

} // namespace kiln::ui
