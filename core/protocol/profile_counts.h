// What Kiln and the profiler in its plugin for Oclgrind say to each other. A warp is `lanes` neighbouring work-items.
//
// The request is a JSON object with the fields of a CountRequest. The answer is another:
//   groups, items      the work-groups that ran to their end, and their work-items
//   cutAt              the `file` and `line` at which a group passed `groupLimit`, if one did
//   hasManyFaults      the run was ended for those
//   hasGlobalAtomics
//   lines              of those groups or, with none, of the warps that got to a barrier or to their end:
//     file, line       a line comes once for each function that has code on it
//     executions       of the line's most frequent instruction
//     active, present  summed over its instructions: the lanes that ran them, and all lanes of the warps that did
//     stranded         those idle lanes that a better order of the work could spare
//     accesses         one for each instruction, direction and array:
//       name, isLocal, isWrite, bytes
//       askedBytes, sectorBytes   summed over the warps' requests; none asks for more than its sectors hold
//       ways                      the most words on one bank
//       taken, needed             sectors or turns of the banks, of the requests that an optimiser would keep
//       worstTaken, size, stride  of the worst of those; the stride is -1 if the neighbours keep none
//       structSize                of the struct whose field it is, or 0
#pragma once

#include <cstdint>

namespace kiln {

constexpr auto profilerName = "profile";

constexpr uint64_t sectorSize = 32;
constexpr uint64_t bankCount = 32;
constexpr uint64_t bankWidth = 4;

struct CountRequest {
    int64_t lanes = 1;
    /// The work-groups run in the order of the linear ids first + i * step, modulo their number.
    int64_t first = 0;
    int64_t step = 1;
    /// All of them run if `budget` instructions pay for that. Else those do that it pays for, up to `sampleSize`.
    /// With no budget, `sampleSize` of them run.
    int64_t budget = 0;
    int64_t sampleSize = 1;
    int64_t groupLimit = 0; ///< The instructions after which one work-group is given up.
};

} // namespace kiln
