#include "ui/run/data_source.h"

#include "core/base/tr.h"

#include <QJsonArray>

namespace kiln::ui {

QStringList dataSourceTitles()
{
    return {Tr::tr("Zeros"),        Tr::tr("Ramp: 0, 1, 2, …"), Tr::tr("Random"),
            Tr::tr("One number"),   Tr::tr("Uninitialised"),    Tr::tr("Typed values"),
            Tr::tr("File"),         Tr::tr("From a launch"),    Tr::tr("Same as an argument"),
            Tr::tr("Null pointer"), Tr::tr("One struct")};
}

DataSource dataSourceOf(const LaunchArgument &argument)
{
    using enum DataSource;
    if (argument.value.isNull())
        return Null;
    if (argument.sameAs)
        return Same;
    if (argument.from || argument.file)
        return argument.from ? From : File;
    if (const QJsonArray values = argument.values.toArray(); argument.values.isGiven())
        return values.size() == 1 && values.at(0)["fields"].isObject() ? Fields : Values;
    if (!argument.fill.isGiven() || argument.fill == "zero")
        return Zeros;
    if (argument.fill == "uninitialized")
        return Uninitialised;
    if (argument.fill == "ramp")
        return Ramp;
    return argument.fill == "random" ? Random : OneNumber;
}

QString requestForData(const Launch &launch)
{
    for (const auto &[name, given] : launch.arguments.asKeyValueRange()) {
        if (given.file == "")
            return subst(Tr::tr("Choose a file for %1."), name);
        if (given.values == QJsonValue(QJsonArray()))
            return subst(Tr::tr("Type the values of %1."), name);
    }
    return {};
}

LaunchArgument withDataSource(LaunchArgument argument, DataSource source, const Written &global, const QString &other)
{
    using enum DataSource;
    if (source == Null)
        return {.value = QJsonValue()};
    if (source == Same)
        return {.sameAs = other};
    argument.value = argument.fill = argument.min = argument.max = argument.seed = argument.values = {};
    argument.file = argument.from = argument.sameAs = std::nullopt;
    if (source < Values) {
        argument.fill = QJsonArray{"zero", "ramp", "random", 1, "uninitialized"}.at(int(source));
        if (!argument.count.isGiven() && !argument.size.isGiven())
            argument.size = global;
        return argument;
    }
    // Such data have a length of their own.
    argument.count = {};
    if (source == Values || source == Fields) {
        argument.values = QJsonArray();
    } else {
        argument.size = {};
        (source == File ? argument.file : argument.from) = source == File ? QString() : other;
    }
    return argument;
}

} // namespace kiln::ui
