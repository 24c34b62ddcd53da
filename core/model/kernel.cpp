#include "core/model/kernel.h"

namespace kiln {

QString keyOf(AddressSpace address)
{
    return QStringList{"private", "global", "constant", "local"}.value(int(address));
}

QString keyOf(Access access)
{
    return QStringList{"none", "read_only", "write_only", "read_write"}.value(int(access));
}

QString keyOf(Origin origin)
{
    return QStringList{"driver", "source"}.value(int(origin), "unknown");
}

} // namespace kiln
