// The sizes past which Kiln refuses input. docs/guide.md states them for users.
#pragma once

#include <QtGlobal>

namespace kiln::limits {

constexpr qint64 mebibyte = qint64(1) << 20;

constexpr qint64 sourceBytes = 32 * mebibyte;
constexpr qint64 projectBytes = 32 * mebibyte;
constexpr qint64 logBytes = 64 * mebibyte;
constexpr qint64 binaryBytes = 1024 * mebibyte;
constexpr qint64 bufferBytes = 16384 * mebibyte;
constexpr qint64 cacheBytes = 512 * mebibyte; // unless the settings say otherwise
constexpr qint64 folderSourceBytes = 1024 * mebibyte;
constexpr int folderEntries = 50'000;
constexpr int includeDepth = 200; // Clang's own limit

} // namespace kiln::limits
