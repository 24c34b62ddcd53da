// Small controls that look and behave alike in every panel.
#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

class QComboBox;

namespace kiln::ui {

/// Never takes its text for markup, so it may show the user's. It wraps.
QLabel *plainLabel(const QString &text = {});

/// Text as a tooltip that is never taken for markup.
QString plainToolTip(const QString &text);

/// For the title of a tab, a menu item or a button, where & marks a mnemonic.
QString withoutMnemonic(QString text);

/// Flat, with an icon only. `name` is its tooltip and its accessible name.
QToolButton *toolButton(const QString &iconName, const QString &name);

/// Flat, and in step with its action.
QToolButton *actionButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Asks for the room of so many characters, whatever it lists. A longer choice is elided, and whole in the tooltip.
QComboBox *narrowComboBox(const QString &name, int characters);

/// For a choice that edits the project. It changes only through its open list, and so never by a wheel or an arrow
/// key that was meant for the form around it.
QComboBox *formComboBox(const QString &name);

/// A null widget is a stretch.
QHBoxLayout *row(std::initializer_list<QWidget *> widgets);

/// The layout of a panel: a column with no margins.
QVBoxLayout *column(QWidget *panel);

} // namespace kiln::ui
