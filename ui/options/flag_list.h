#pragma once

#include "core/options/option_table.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace kiln::ui {

/// A control for each flag of the option table, in step with a line of options.
class FlagList : public QWidget {
    Q_OBJECT
public:
    FlagList();

    void showOptions(const OptionLine &line, const QList<Device> &devices);

signals:
    void edited(const kiln::OptionLine &line);

private:
    QWidget *makeControl(const OptionInfo &info);
    void showFlag(QCheckBox &box, const OptionInfo &info, const QList<Device> &devices) const;
    void showLanguageVersions(QComboBox &box, const QList<Device> &devices) const;

    QFormLayout *m_form;
    QList<std::pair<const OptionInfo *, QWidget *>> m_controls;
    QWidget *m_vendorHeading = nullptr;
    OptionLine m_line;
};

/// The title of a group of options.
QWidget *groupHeading(const QString &title);

} // namespace kiln::ui
