#pragma once

#include "ui/editor/editor_tabs.h"

class QLineEdit;
class QSortFilterProxyModel;

namespace kiln::ui {

class ItemView;

/// A popup of all tabs, the latest first, with a filter. It deletes itself.
class TabList : public QFrame {
    Q_OBJECT
public:
    explicit TabList(EditorTabs &editors);

    /// Moves the choice, round the ends. From then on, letting go of Ctrl takes it.
    void cycle(int rows);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void step(int rows);
    void choose();

    EditorTabs &m_editors;
    QList<QPointer<QWidget>> m_tabs;
    QSortFilterProxyModel *m_matches;
    QLineEdit *m_filter;
    ItemView *m_view;
    bool m_isCycling = false;
};

} // namespace kiln::ui
