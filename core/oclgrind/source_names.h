// The source's names for things in the compiled code, whose own names the compiler changes to keep them unique.
#pragma once

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Module.h>

#include <string>

namespace kiln::simulator {

/// LLVM's JSON takes nothing but UTF-8.
std::string asUtf8(llvm::StringRef text);

/// Of an argument or a variable. Empty for what the compiler made up, such as a string literal.
std::string sourceNameOf(const llvm::Value &value);

/// Empty if the debugging information does not tell.
std::string fieldNameOf(const llvm::Module &module, const llvm::StructType &record, unsigned field);

/// The file of a function or block, such as a location's getScope(), in a form that tells linked sources apart.
/// ObservedPlaces (core/run) turns it into the user's path.
std::string fileOf(const llvm::DILocalScope &scope);

} // namespace kiln::simulator
