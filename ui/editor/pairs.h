#pragma once

#include <QTextCursor>

namespace kiln::ui {

/// Closes brackets and quotes as they are opened, outside comments and strings. Only the closers that it has put there
/// are typed over, or go with their opener.
class Pairs {
public:
    static bool concerns(const QString &typed);

    /// False if the character is just to be inserted.
    bool type(QTextCursor &cursor, QChar typed);

    bool isBetweenPair(const QTextCursor &cursor) const;
    void removePair(QTextCursor &cursor);

    /// Closers that the user has gone past become plain text.
    void forgetBefore(int position);
    void forgetAll() { m_closers.clear(); }

private:
    bool open(QTextCursor &cursor, QChar opener, QChar closer);
    bool stepOver(QTextCursor &cursor, QChar closer);
    /// Its index, if one stands there.
    qsizetype closerAt(int position) const;

    QList<QTextCursor> m_closers; ///< Just before each.
};

} // namespace kiln::ui
