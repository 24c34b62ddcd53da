// Kiln's plugin for Oclgrind appends a line of JSON to this file for each distinct finding, when a kernel has ended:
//   text, count          Oclgrind's message for the lowest work-item, and the number of messages like it
//   items                the global ids of the work-items that the text names, or else of the first of `group`
//   group                the work-group, where the fault is of no one work-item
//   name, index, length  the element that was accessed, where that is known; the length is 0 behind a null pointer
//   isArray              false for a variable that takes no index
#pragma once

namespace kiln {

/// In a worker's current folder.
constexpr auto findingsFile = "findings.jsonl";

} // namespace kiln
