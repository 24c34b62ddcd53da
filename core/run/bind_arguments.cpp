#include "core/run/bind_arguments.h"

#include "core/base/tr.h"
#include "core/model/names.h"
#include "core/project/launch_json.h"
#include "core/run/values.h"

namespace kiln {

QMap<QString, LaunchArgument> argumentsByOwnName(const Launch &launch, const Kernel &kernel)
{
    QMap<QString, LaunchArgument> given = launch.arguments;
    for (const Argument &argument : kernel.arguments) {
        if (!given.contains(argument.name) && given.contains("_cl_" + argument.name))
            given.insert(argument.name, given.take("_cl_" + argument.name));
    }
    return given;
}

ArgumentsBinding::ArgumentsBinding(const Launch &launch, const Kernel &kernel, ArgumentContext context)
    : m_given(argumentsByOwnName(launch, kernel)), m_kernel(kernel), m_context(std::move(context))
{
    m_context.scope.extentOf = std::bind_front(&ArgumentsBinding::extentOf, this);
}

Expected<QList<BoundArgument>> ArgumentsBinding::bindAll()
{
    if (std::ranges::count(m_kernel.arguments, Origin::Unknown, &Argument::origin) > 0) {
        return failure(
            subst(Tr::tr("The arguments of %1 are not known. Build it from source, with -cl-kernel-arg-info."),
                  m_kernel.name));
    }
    for (const QString &name : m_given.keys())
        KILN_CHECK(argumentNamed(name));
    QList<BoundArgument> all;
    for (const Argument &argument : m_kernel.arguments) {
        KILN_TRY(all.emplace_back(), bind(argument));
    }
    for (qsizetype index = 0; index < all.size(); ++index) {
        if (all[index].kind == BoundArgument::Kind::Same)
            all[all[index].sameAs].isOutput |= all[index].isOutput;
    }
    return all;
}

Expected<BoundArgument> ArgumentsBinding::bind(const Argument &argument)
{
    if (m_bound.contains(argument.name))
        return m_bound[argument.name];
    if (!m_given.contains(argument.name)) {
        return failure(subst(Tr::tr("The argument '%1' (%2) of %3 has no value. Add it to \"args\"."), argument.name,
                             argument.type, m_kernel.name));
    }
    if (m_underWay.contains(argument.name)) {
        return failure(subst(Tr::tr("These arguments need each other's size: %1"),
                             (m_underWay + QStringList{argument.name}).join(" → ")));
    }
    m_underWay << argument.name;
    const auto done = qScopeGuard([this] { m_underWay.removeLast(); });
    const QString place = subst(Tr::tr("argument '%1'"), argument.name);
    const LaunchArgument given = m_given[argument.name];
    KILN_TRY(const QStringList strayKeys, under(place, strayKeysOf(given, kindOf(argument))));
    const bool isSame = given.sameAs && keysOf(kindOf(argument)).contains("sameAs");
    KILN_TRY(const BoundArgument bound,
             under(place, isSame ? bindSame(argument, given) : bindArgument(argument, given, m_context)));
    m_strayKeys.emplaceBack(place, strayKeys);
    m_bound.insert(argument.name, bound);
    return bound;
}

Expected<BoundArgument> ArgumentsBinding::bindSame(const Argument &argument, const LaunchArgument &given)
{
    if (given != LaunchArgument{.sameAs = given.sameAs, .unknown = given.unknown})
        return failure(subst(Tr::tr("\"sameAs\" stands alone. Give the other keys to '%1'."), *given.sameAs));
    KILN_TRY(const Argument other, under("sameAs", argumentNamed(*given.sameAs)));
    if (m_given.value(other.name).sameAs)
        return failure(Tr::tr("\"sameAs\" must name an argument that has memory of its own."));
    KILN_TRY(const BoundArgument owner, bind(other));
    if (owner.kind != kindOf(argument) || (argument.isImage() && owner.imageType != argument.resolvedType))
        return failure(subst(Tr::tr("'%1' has no memory that can be passed as %2."), other.name, argument.type));
    const auto position = std::ranges::find(m_kernel.arguments, other.name, &Argument::name);
    return BoundArgument{.kind = BoundArgument::Kind::Same,
                         .name = argument.name,
                         .type = owner.type,
                         .shape = owner.shape,
                         .isOutput = isWritable(argument),
                         .sameAs = int(position - m_kernel.arguments.begin())};
}

Expected<qint64> ArgumentsBinding::extentOf(const QString &name, const QString &extent)
{
    const QStringList extents{"width", "height", "depth", "count"};
    KILN_TRY(const Argument argument, argumentNamed(name));
    if (!extents.contains(extent))
        return failure(subst(Tr::tr("%1 has no '%2'. Its sizes are: %3"), name, extent, extents.join(", ")));
    KILN_TRY(const BoundArgument bound, bind(argument));
    if (bound.shape.isEmpty())
        return failure(subst(Tr::tr("%1 has no '%2', since it is neither a buffer nor an image."), name, extent));
    return extent == "count" ? bound.count() : bound.shape.value(extents.indexOf(extent), 1);
}

Expected<Argument> ArgumentsBinding::argumentNamed(const QString &name) const
{
    const auto found = std::ranges::find(m_kernel.arguments, name, &Argument::name);
    if (found == m_kernel.arguments.end()) {
        return failure(
            subst(Tr::tr("%1 has no argument '%2'. It has: %3"), m_kernel.name, name, namesIn(m_kernel.arguments)));
    }
    return *found;
}

} // namespace kiln
