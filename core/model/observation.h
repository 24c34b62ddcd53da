#pragma once

#include "core/base/wire.h"

namespace kiln {

/// A question about a launch for Kiln's plugin in Oclgrind. Only the one who asks and the observer know what the
/// request and the answer mean.
struct Observation {
    QByteArray observer; ///< Its name in the table of core/oclgrind/plugin.cpp.
    QByteArray request;
    KILN_WIRE(observer, request)
};

} // namespace kiln
