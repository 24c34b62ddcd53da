#pragma once

#include "ui/debug/group_panel.h"
#include "ui/debug/variables_panel.h"
#include "ui/widgets/lazy_panel.h"

namespace kiln::ui {

/// Brings the debugger's panels and takes them away. Variables has a tab while the program in front is being debugged.
class DebugPanels : public QObject {
    Q_OBJECT
public:
    explicit DebugPanels(DebugFront &front);

    VariablesPanel &showVariables();
    /// As GroupPanel::chooseAcross().
    void showAcross(const QString &expression);
    void showLocalMemory();
    bool showsVariables() const { return m_variables->isVisible(); }
    void close();

private:
    VariablesPanel *makeVariables();
    void followDebugging();
    void hideVariables();
    void showGroup();

    DebugFront &m_front;
    LazyPanel<VariablesPanel> *m_variables;
    LazyPanel<GroupPanel> *m_group;
    QPointer<QWidget> m_covered; ///< The dock whose tab was in front before Variables came.
    bool m_wasActive = false;
};

} // namespace kiln::ui
