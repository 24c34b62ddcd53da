// Oclgrind's headers, most of which cannot be included twice.
#pragma once

#include <oclgrind/Context.h>
#include <oclgrind/Kernel.h>
#include <oclgrind/KernelInvocation.h>
#include <oclgrind/Memory.h>
#include <oclgrind/Plugin.h>
#include <oclgrind/WorkGroup.h>
#include <oclgrind/WorkItem.h>

namespace kiln::simulator {

inline int64_t volumeOf(const oclgrind::Size3 &size)
{
    return int64_t(size.x * size.y * size.z);
}

/// The place of an id in a range of that size, where x counts fastest.
inline size_t indexIn(const oclgrind::Size3 &size, const oclgrind::Size3 &id)
{
    return id.x + size.x * (id.y + size.y * id.z);
}

} // namespace kiln::simulator
