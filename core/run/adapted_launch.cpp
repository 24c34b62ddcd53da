#include "core/run/adapted_launch.h"

#include "core/base/tr.h"
#include "core/data/buffer_file.h"
#include "core/data/lanes.h"
#include "core/project/launch_json.h"
#include "core/run/bind_arguments.h"
#include "core/run/default_values.h"
#include "core/run/values.h"

namespace kiln {
namespace {

bool stillFits(LaunchArgument given, const Argument &argument, const Scope &scope)
{
    const BoundArgument::Kind kind = kindOf(argument);
    if (given.file || given.from || given.sameAs)
        return kind != BoundArgument::Kind::Local && kind != BoundArgument::Kind::Sampler;
    if (kind == BoundArgument::Kind::Sampler && !given.normalized && !given.addressing && !given.filter)
        return false;
    if (given.expect.isString())
        given.expect = {};
    return bindArgument(argument, given, {.scope = scope}).has_value();
}

/// Of a struct that has changed: the fresh value with each former field that still fits.
QJsonValue withFittingFields(const QJsonValue &fresh, const QJsonValue &former, const DataType &type,
                             const Scope &scope)
{
    if (!type.isRecord())
        return !former.isUndefined() && encodeValue(former, type, scope) ? former : fresh;
    const QJsonValue formerFields = former["fields"].isObject() ? former["fields"] : former;
    QJsonObject fields = fresh["fields"].toObject();
    for (const DataType &field : namedFields(type)) {
        if (fields.contains(field.field))
            fields[field.field] = withFittingFields(fields.value(field.field), formerFields[field.field], field, scope);
    }
    return QJsonObject{{"fields", fields}};
}

bool haveOneType(const Argument &first, const Argument &second)
{
    return first.name == second.name && first.resolvedType == second.resolvedType && first.address == second.address &&
           pack(first.data).cbor == pack(second.data).cbor;
}

LaunchArgument adaptedValue(const LaunchArgument &former, const Argument &argument, const LaunchArgument &fresh,
                            const Scope &scope)
{
    const bool isKnown =
        argument.data || argument.isImage() || argument.isSampler() || argument.resolvedType == "void*";
    if (!isKnown || stillFits(former, argument, scope))
        return former;
    if (kindOf(argument) == BoundArgument::Kind::Value && argument.data && isSoundLayout(*argument.data))
        return argumentOfJson(withFittingFields(toJson(fresh), toJson(former), *argument.data, scope));
    return fresh;
}

/// Where an argument has left the signature, the first that shared its memory takes that over.
void inheritSharedMemory(QMap<QString, LaunchArgument> &given, const Kernel &kernel)
{
    QHash<QString, QString> heirs;
    for (const Argument &argument : kernel.arguments) {
        const QString owner = given.value(argument.name).sameAs.value_or(QString());
        if (!given.contains(owner) || std::ranges::count(kernel.arguments, owner, &Argument::name) > 0)
            continue;
        if (heirs.contains(owner)) {
            given[argument.name].sameAs = heirs[owner];
        } else {
            given.insert(argument.name, given.value(owner));
            heirs[owner] = argument.name;
        }
    }
}

/// Only binding knows the source's macros and the sizes of data. Here they have a value that suits any type.
Scope lenientScope(const Launch &launch, const QList<Macro> &macros)
{
    constexpr qint64 plausible = 64;
    Scope scope{.macros = macros, .extentOf = [](const QString &, const QString &) { return qint64(plausible); }};
    for (const QString &name : macroNamesIn(launch))
        scope.macros << Macro{name, QString::number(plausible)};
    return scope;
}

GridTerms termsOfGlobalSize(const Written &global)
{
    GridTerms terms{global.isArray() ? global.toArray() : QJsonArray{global}};
    QStringList factors;
    for (const QJsonValueConstRef &extent : std::as_const(terms.extents))
        factors << '(' + extent.toVariant().toString() + ')';
    terms.count = factors.join(" * ");
    return terms;
}

} // namespace

Launch adaptedLaunch(Launch launch, const Kernel &kernel, const QList<Macro> &macros, const Kernel &writtenFor)
{
    // With nothing known of the signature, nothing can be said not to fit.
    if (std::ranges::count(kernel.arguments, Origin::Unknown, &Argument::origin) > 0)
        return launch;
    const Scope scope = lenientScope(launch, macros);
    const Expected<QList<qint64>> global = extentsOf(launch.global, scope, 1);
    const Grid grid{global.value_or(gridFor(kernel).global),
                    extentsOf(launch.local, scope, 1).value_or(QList<qint64>())};
    const bool isComputed = global && !extentsOf(launch.global, {macros}, 1);

    QMap<QString, LaunchArgument> before = argumentsByOwnName(launch, kernel);
    inheritSharedMemory(before, kernel);
    launch.arguments.clear();
    for (const Argument &argument : kernel.arguments) {
        const auto isSame = [&](const Argument &other) { return haveOneType(argument, other); };
        LaunchArgument &given = launch.arguments[argument.name];
        if (before.contains(argument.name) && std::ranges::any_of(writtenFor.arguments, isSame)) {
            given = before[argument.name];
            continue;
        }
        given = defaultArgumentFor(argument, grid);
        if (isComputed)
            given = inTermsOf(termsOfGlobalSize(launch.global), given, argument, grid);
        if (before.contains(argument.name))
            given = adaptedValue(before[argument.name], argument, given, scope);
    }
    return launch;
}

Launch followingPicture(Launch launch, const Kernel &kernel, const QString &picture)
{
    const auto hasPicture = [](const LaunchArgument &given) { return isPictureFile(given.file.value_or(QString())); };
    const Grid grid{extentsOf(launch.global, {}, 1).value_or(QList<qint64>())};
    if (!hasPicture(launch.arguments.value(picture)) ||
        std::ranges::count_if(std::as_const(launch.arguments), hasPicture) > 1 || grid.global.isEmpty() ||
        grid.global.size() > 2)
        return launch;

    const GridTerms terms{{picture + ".width", picture + ".height"}, picture + ".count"};
    launch.arguments[picture].count = launch.arguments[picture].size = {};
    for (const Argument &argument : kernel.arguments) {
        if (const auto given = launch.arguments.find(argument.name); given != launch.arguments.end())
            *given = inTermsOf(terms, *given, argument, grid);
    }

    QJsonArray global = grid.global.size() == 2 ? terms.extents : QJsonArray{terms.count};
    const QList<qint64> local = extentsOf(launch.local, {}, 1).value_or(kernel.requiredWorkGroupSize);
    for (qsizetype axis = 0; axis < global.size(); ++axis) {
        if (const qint64 group = local.value(axis, 1); group > 1)
            global[axis] = subst("(%1 + %2) / %3 * %3", global[axis].toString(), group - 1, group);
    }
    launch.global = global;
    return launch;
}

} // namespace kiln
