#include "core/model/bound_launch.h"

namespace kiln {

QList<int> BoundLaunch::settingOrder() const
{
    QList<int> own;
    QList<int> repeated;
    for (int index = 0; index < arguments.size(); ++index)
        (arguments[index].kind == BoundArgument::Kind::Same ? repeated : own) << index;
    return own + repeated;
}

BoundArgument::Kind kindOf(const Argument &argument)
{
    using Kind = BoundArgument::Kind;
    if (argument.isImage())
        return Kind::Image;
    if (argument.isSampler())
        return Kind::Sampler;
    if (argument.address == AddressSpace::Local)
        return Kind::Local;
    return argument.address == AddressSpace::Private ? Kind::Value : Kind::Buffer;
}

bool isWritable(const Argument &argument)
{
    if (argument.isImage())
        return argument.access == Access::WriteOnly || argument.access == Access::ReadWrite;
    return argument.address == AddressSpace::Global && !argument.qualifiers.contains("const");
}

} // namespace kiln
