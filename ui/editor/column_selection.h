#pragma once

#include <QPoint>
#include <QTextCursor>

namespace kiln::ui {

class CodeEditor;

/// A rectangle of text, as a cursor on each row that reaches it. It goes by pixels, so that it stays straight across
/// tabs and wide characters.
class ColumnSelection {
public:
    explicit ColumnSelection(CodeEditor &editor) : m_editor(editor) {}

    /// Points are in the viewport.
    void beginAt(QPoint point);
    void extendTo(QPoint point);
    /// By rows and characters. With no rectangle, one begins at the cursor.
    void extendBy(QPoint steps);

    bool isActive() const { return m_corners.has_value(); }
    void end() { m_corners.reset(); }

private:
    struct Corner {
        QTextCursor row; ///< Anywhere on it.
        qreal x = 0;     ///< From the text's left edge. It may lie past the row's end.
    };
    struct Corners {
        Corner fixed;
        Corner moving;
    };

    Corner cornerAt(QPoint point) const;
    void show(const Corners &corners);

    CodeEditor &m_editor;
    std::optional<Corners> m_corners;
};

} // namespace kiln::ui
