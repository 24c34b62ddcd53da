#pragma once

#include "ui/widgets/controls.h"

namespace kiln::ui {

/// Stands for a panel that is made only once it is shown or asked for, so that it costs the window's start nothing.
template <typename Panel>
class LazyPanel : public QWidget {
public:
    explicit LazyPanel(std::function<Panel *()> make) : m_make(std::move(make)) {}

    Panel &panel()
    {
        if (!m_panel) {
            m_panel = m_make();
            column(this)->addWidget(m_panel);
            setFocusProxy(m_panel);
            m_panel->show();
        }
        return *m_panel;
    }

protected:
    void showEvent(QShowEvent * /*event*/) override { panel(); }

private:
    std::function<Panel *()> m_make;
    Panel *m_panel = nullptr;
};

} // namespace kiln::ui
