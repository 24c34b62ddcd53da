// What the debugger asks of Kiln's plugin for Oclgrind, and what it answers. The plugin has no Qt, so neither has this.
//
// The observer "record" takes the JSON {item, earlierGroups, limit, milliseconds}. It answers with a line of JSON, the
// outline, and then with events in the order in which they happened. Numbers in the outline that stand for a file, a
// type, a scope, a region or a site are indexes into its lists, and -1 for none.
//   group, groupCount, groupSize, localSize, globalSize, offset, dimensions, instructions, ending
//   files      names as fileOf() gives them
//   types      {kind, name, size, scalar, count, element, space, fields: [{name, offset, type}], names: {NAME: value}}
//              A type comes after those that it contains.
//   scopes     {parent, function, line, unit, call: {file, line, scope}}, after their parents, with the line at which
//              the function starts. Only an inlined function has a call.
//   regions    {name, space, address, size, type, argument, image}: the memory of a variable or an argument. The type
//              of an argument's is that of an element. Each work-item has its own of a private one.
//   variables  {name, type, scope, region, file, line, unit, site, parameter, indirect}, with the first site that
//              follows the declaration. The region of an indirect one holds its address.
//   constants  [name, expression]
//   sites      [file, line, column, lastLine, scope, isJump]: the statements, in the order of the code
//
// The observer "cause" takes {argument, offset, size}, or {} for the first NaN. It answers with {isSearched, found,
// nanRead}. Each of the last two is missing, or {file, line, item, statement, afterOthers, bytes}.
#pragma once

#include <cstdint>

namespace kiln::debug {

/// A byte, followed by its numbers in LEB128. Bytes and texts follow their size.
enum class Event : uint8_t {
    Item,        ///< item: what follows is this work-item's.
    Statement,   ///< site
    Resumption,  ///< site: the rest of a statement, after a call or a barrier.
    Call,        ///< Of a function that has a body.
    Return,      ///<
    Wait,        ///< The work-item has come to a barrier.
    Barrier,     ///< The group goes on.
    End,         ///< Of the work-item.
    Cut,         ///< Nothing more of the work-item follows, but for its writes to shared memory.
    Allocation,  ///< region, address: of private memory that a pointer may lead to.
    Declaration, ///< region: it counts as unwritten again.
    Argument,    ///< region, offset, bytes: a write that no line makes.
    Write,       ///< region, offset, bytes
    AtomicWrite, ///< region, offset, bytes
    Read,        ///< region, offset, size: of shared memory.
    AtomicRead,  ///< region, offset, size
    Pages,       ///< region, offset, bytes: global memory as the group found it.
    Fault,       ///< title, name, index, length: the last three of an element, or empty and 0.
};

/// Pages start at a multiple of this.
constexpr int64_t recordPageSize = 1024;
/// Buffers are recorded whole, the smallest first, up to this many bytes. Of the others, the pages that the group uses.
constexpr int64_t wholeBufferBytes = int64_t(64) << 20;
/// Past the record's limit, the group runs for at most this many times as long, to let the chosen work-item end.
constexpr int64_t unrecordedFactor = 4;

} // namespace kiln::debug
