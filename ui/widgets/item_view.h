#pragma once

#include <QTreeView>

namespace kiln::ui {

/// A list, table or tree that says what fills it while it is empty, and copies its selected rows with Ctrl+C.
class ItemView : public QTreeView {
    Q_OBJECT
public:
    ItemView(const QString &accessibleName, QString emptyText);

    void setEmptyText(const QString &text);

    /// A click on a header sorts; until then the model's own order stands.
    void setSortedModel(QAbstractItemModel *model);

    Q_INVOKABLE void copy() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString m_emptyText;
};

} // namespace kiln::ui
