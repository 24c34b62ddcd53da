#pragma once

#include <QObject>
#include <QTextCursor>

class QPainter;

namespace kiln::ui {

class CodeEditor;

/// All the cursors of an editor. The main one is its textCursor(), and whoever sets that does away with the others.
class Cursors : public QObject {
public:
    /// Each cursor is moved at each of the others' edits.
    static constexpr qsizetype most = 2000;

    explicit Cursors(CodeEditor &editor);

    bool areSeveral() const { return !m_others.isEmpty(); }
    /// In the order of the text. No two overlap.
    QList<QTextCursor> all() const;
    /// With the main one last, as set() takes them.
    QList<QTextCursor> mainLast() const;
    /// The last becomes the main one, and those that overlap become one. Too many are refused, with a tip.
    void set(const QList<QTextCursor> &cursors);
    void dropOthers();

    /// Calls `change` for each, in the order of the text.
    void move(const std::function<void(QTextCursor &)> &change);
    /// The same, as one step for undo. A key that `isTyping` joins the step of one just before it.
    void edit(const std::function<void(QTextCursor &)> &change, bool isTyping = false);

    /// Shows the others' selections, in the present colours.
    void showSelections();
    void paintCarets(QPainter &painter) const;

private:
    CodeEditor &m_editor;
    QList<QTextCursor> m_others;
    bool m_wasTyping = false;
};

} // namespace kiln::ui
