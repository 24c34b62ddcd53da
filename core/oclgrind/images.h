// How Oclgrind has images and their functions.
#pragma once

#include "core/oclgrind/oclgrind.h"

#include <llvm/IR/Module.h>

#include <vector>

namespace kiln::simulator {

/// The image that an argument of the kernel stands for, or null.
const oclgrind::Image *imageOf(const oclgrind::Kernel &kernel, const llvm::Argument &argument, size_t value);

/// Such as read_imagef(), whose mangled name has the image's type in it.
bool isImageFunction(const llvm::Function &function);

/// Oclgrind's check for uninitialised values reads past what it knows of an image argument, and so takes good pixels
/// for uninitialised at random. While this lives, the image functions have names that the check does not know. It then
/// treats them as any other: their arguments must be initialised, and their results are. The interpreter has looked
/// them up already.
class DisguisedImageFunctions {
public:
    explicit DisguisedImageFunctions(const llvm::Module &module);
    ~DisguisedImageFunctions();
    DisguisedImageFunctions(const DisguisedImageFunctions &) = delete;
    DisguisedImageFunctions &operator=(const DisguisedImageFunctions &) = delete;

private:
    std::vector<std::pair<llvm::Function *, std::string>> m_names;
};

} // namespace kiln::simulator
