#pragma once

#include "ui/debug/debug_front.h"
#include "ui/debug/values_model.h"
#include "ui/widgets/item_view.h"

namespace kiln::ui {

/// A tree of values that stays as the user has opened it while the moment changes. A click in its last column, or
/// Return, leads to the write that made a value.
class ValuesView : public ItemView {
    Q_OBJECT
public:
    ValuesView(DebugFront &front, const QString &title, bool isOfLine);

    void showValues(const QList<ShownValue> &values);
    void goToWrite();

signals:
    void acrossGroupRequested(const QString &expression);
    /// The watch has been removed, for the user to type it anew.
    void editRequested(const QString &watch);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void fitNames();
    void restore(const QModelIndex &parent, const QString &currentKey);
    static bool isLink(const QModelIndex &index);
    /// Empty if the current row is none.
    QString currentWatch() const;
    void removeWatch(bool toEdit);

    DebugFront &m_front;
    ValuesModel *m_model;
    QSet<QString> m_expanded;
};

} // namespace kiln::ui
