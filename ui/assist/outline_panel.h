#pragma once

#include "ui/assist/live_check.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"

#include <QLineEdit>
#include <QStandardItemModel>

namespace kiln::ui {

/// What the current file defines or, while a name is typed into it, the symbols of the whole project that match.
class OutlinePanel : public QWidget {
    Q_OBJECT
public:
    OutlinePanel(const Shell &shell, const LiveCheck &check);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void showSymbols();
    void visit(const QModelIndex &index);

    const Shell &m_shell;
    const LiveCheck &m_check;
    QList<Symbol> m_symbols;
    QStandardItemModel m_model;
    QLineEdit *m_filter;
    ItemView *m_view;
};

} // namespace kiln::ui
