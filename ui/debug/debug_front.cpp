#include "ui/debug/debug_front.h"

namespace kiln::ui {

DebugFront::DebugFront(const Shell &shell)
    : QObject(&shell.owner), m_shell(shell), m_breakpoints(shell.workspace.documents(), shell.preferences.store())
{
    followProgram();
    connect(&shell.workspace, &Workspace::programSwitched, this, &DebugFront::followProgram);
}

void DebugFront::followProgram()
{
    if (m_debugging)
        m_debugging->disconnect(this);
    Program &program = m_shell.program();
    m_debugging = program.findChild<Debugging *>(Qt::FindDirectChildrenOnly);
    if (!m_debugging)
        m_debugging = new Debugging(program, m_breakpoints);
    connect(m_debugging, &Debugging::changed, this, &DebugFront::changed);
    connect(m_debugging, &Debugging::moved, this, &DebugFront::showPlace);
    connect(m_debugging, &Debugging::moved, this, &DebugFront::moved);
    connect(m_debugging, &Debugging::recorded, this, &DebugFront::recorded);
    connect(m_debugging, &Debugging::refused, this, &DebugFront::showRefusal);
    withdrawRefusal();
    emit changed();
}

void DebugFront::start(DebugOrder order)
{
    if (const CodeEditor *editor = m_shell.editors.currentEditor())
        order.cursor = editor->file().placeOf(editor->textCursor().position());
    order.uninitialized = m_shell.actions.find("run.uninitialized")->isChecked();
    withdrawRefusal();
    m_debugging->start(order);
}

void DebugFront::showRefusal(const QString &reason)
{
    m_refusal = reason;
    m_shell.notices.post(Severity::Warning, reason);
}

void DebugFront::withdrawRefusal()
{
    if (m_shell.notices.text() == std::exchange(m_refusal, {}))
        m_shell.notices.hide();
}

QFuture<void> DebugFront::showPlace()
{
    const Place file{m_debugging->place().file};
    EditorTabs &editors = m_shell.editors;
    // While the file is in view, the focus stays with the control that has made the step.
    const auto isInView = [&] {
        return editors.currentPage() && editors.currentPage()->isVisible() &&
               editors.currentDocument()->path() == m_debugging->place().file;
    };
    if (!isInView() && file.file.startsWith('/'))
        co_await editors.goTo(file);
    if (!m_debugging->isActive() || !isInView())
        co_return;
    Document &document = *editors.currentDocument();
    const int line = m_debugging->editsOf(document).lineAfter(m_debugging->place().line);
    editors.currentEditor()->goTo(document.positionOf(line, 1));
}

} // namespace kiln::ui
