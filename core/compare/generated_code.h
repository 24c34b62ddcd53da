// What a driver or a target's compiler made of a program, as text.
#pragma once

#include "core/build/builder.h"
#include "core/compare/listing.h"

namespace kiln {

/// For a build that was asked for its code: a listing for each language and kernel, the chip's own instructions first,
/// or why there is none. It waits for llvm-link and objdump: call it through whileWaiting().
Expected<QList<Listing>> listingsOf(const BuildResult &build);

/// Builds with wantCode, and lists that.
QFuture<Expected<QList<Listing>>> generatedCodeOf(Builder &builder, BuildRequest request, std::stop_token stop = {});

} // namespace kiln
