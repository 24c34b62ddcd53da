// The one table of build options. It drives the checkboxes, their help, validation and the search for a flag to blame.
#pragma once

#include "core/model/device.h"
#include "core/options/option_line.h"

namespace kiln {

struct OptionInfo {
    enum class Group { Preprocessor, Language, Math, Optimisation, Messages, Vendor, Link };

    QString flag; ///< As in Option::flag. One that ends in '=' takes a value.
    Group group;
    QString title;
    QString help;
    QStringList implies;
    QString extension; ///< Of a vendor option: only devices with this extension are offered it.
};

const QList<OptionInfo> &optionTable();
const OptionInfo *findOption(const QString &flag);
QString titleOf(OptionInfo::Group group);

/// The flags that `flag` switches on, directly or through others.
QStringList impliedBy(const QString &flag);

/// Why the device cannot take this option; empty if it can, or if Kiln does not know.
QString whyUnsupported(const Option &option, const Device &device);

/// The known flag that an unknown one most resembles; empty if none comes close.
QString nearestFlag(const QString &flag);

/// What looks wrong in a line of options, a sentence each. The driver gets the line all the same.
QStringList checkOptions(const OptionLine &line, const QList<Device> &devices);

} // namespace kiln
