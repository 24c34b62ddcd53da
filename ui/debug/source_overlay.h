#pragma once

#include "ui/debug/debug_front.h"

namespace kiln::ui {

/// The debugger in one editor: breakpoints, the current line, values beside the lines and under the pointer.
class SourceOverlay : public QObject {
    Q_OBJECT
public:
    SourceOverlay(CodeEditor &editor, DebugFront &front);

    /// Asks for it, and sets a breakpoint if the line has none.
    void editCondition(int line);
    /// The selection, or else what stands at the cursor.
    QString expressionAtCursor() const;
    /// Its value in the chosen frame. It fails in another function, where the same name is another variable.
    Expected<debug::Value> valueAt(int line, const QString &expression) const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void show();
    void addBreakpoints(QHash<int, LineState> &states) const;
    void addMoment(QHash<int, LineState> &states) const;
    void showMenu(int line, QPoint onScreen);
    bool showValue(const QHelpEvent &help) const;

    CodeEditor &m_editor;
    QPointer<DebugFront> m_front;
};

} // namespace kiln::ui
