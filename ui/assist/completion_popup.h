#pragma once

#include "core/assist/question.h"
#include "ui/editor/code_editor.h"

#include <QLabel>
#include <QStandardItemModel>
#include <QTreeView>

namespace kiln::ui {

/// The list under the cursor. It lies inside the editor, which keeps the focus.
class CompletionPopup : public QFrame {
    Q_OBJECT
public:
    explicit CompletionPopup(CodeEditor &editor);

    /// Lines the names up with the word at `position`. With no symbols it hides.
    void offer(const QList<Symbol> &symbols, int position);
    void step(int rows);
    Symbol current() const { return m_symbols.value(m_view->currentIndex().row()); }

signals:
    void chosen();

private:
    void showDetails();

    CodeEditor &m_editor;
    QList<Symbol> m_symbols;
    QStandardItemModel m_model;
    QTreeView *m_view;
    QLabel *m_details;
};

} // namespace kiln::ui
