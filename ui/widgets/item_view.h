#pragma once

#include <QTreeView>

#include <optional>

namespace kiln::ui {

/// A list, table or tree that says what fills it while it is empty, and copies its selected rows with Ctrl+C.
class ItemView : public QTreeView {
    Q_OBJECT
public:
    ItemView(const QString &accessibleName, QString emptyText);

    void setEmptyText(const QString &text);

    /// A click on a header sorts; until then the model's own order stands.
    void setSortedModel(QAbstractItemModel *model);

    /// It takes the width that the others leave. In a narrow view they give way to it.
    void setMainColumn(int column);

    Q_INVOKABLE void copy() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();

    QString m_emptyText;
    std::optional<int> m_mainColumn;
    QHash<int, int> m_wishedWidths; ///< By column, as the program or the user last set them.
    int m_fittedWidth = 0;
    bool m_isFitting = false;
};

} // namespace kiln::ui
