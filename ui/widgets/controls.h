// Small controls that look and behave alike in every panel.
#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace kiln::ui {

/// Never takes its text for markup, so it may show the user's. It wraps.
QLabel *plainLabel(const QString &text = {});

/// Text as a tooltip that is never taken for markup.
QString plainToolTip(const QString &text);

/// For the title of a tab, a menu item or a button, where & marks a mnemonic.
QString withoutMnemonic(QString text);

/// Flat, with an icon only. `name` is its tooltip and its accessible name.
QToolButton *toolButton(const QString &iconName, const QString &name);

/// A null widget is a stretch.
QHBoxLayout *row(std::initializer_list<QWidget *> widgets);

/// The layout of a panel: a column with no margins.
QVBoxLayout *column(QWidget *panel);

/// Asks for one line of text until `refusal` has nothing against it, and shows its reason meanwhile.
std::optional<QString> askForName(QWidget *parent, const QString &title, const QString &label, const QString &initial,
                                  const std::function<QString(const QString &)> &refusal);

/// A list, table or tree that says what fills it while it is empty, and copies its selected rows with Ctrl+C.
class ItemView : public QTreeView {
    Q_OBJECT
public:
    ItemView(const QString &accessibleName, QString emptyText);

    void setEmptyText(const QString &text);

    /// A click on a header sorts; until then the model's own order stands.
    void setSortedModel(QAbstractItemModel *model);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString m_emptyText;
};

} // namespace kiln::ui
