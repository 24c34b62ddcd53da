#include "core/oclgrind/images.h"

namespace kiln::simulator {

const oclgrind::Image *imageOf(const oclgrind::Kernel &kernel, const llvm::Argument &argument, size_t value)
{
    const bool isImage = kernel.getArgumentTypeName(argument.getArgNo()).startswith("image") &&
                         !argument.getType()->getPointerElementType()->isSized();
    // NOLINTNEXTLINE(performance-no-int-to-ptr): this is how Oclgrind passes an image.
    return isImage ? reinterpret_cast<const oclgrind::Image *>(value) : nullptr;
}

bool isImageFunction(const llvm::Function &function)
{
    return function.isDeclaration() && function.getName().contains("ocl_image");
}

DisguisedImageFunctions::DisguisedImageFunctions(const llvm::Module &module)
{
    for (llvm::Function &function : const_cast<llvm::Module &>(module)) {
        if (isImageFunction(function)) {
            m_names.emplace_back(&function, function.getName().str());
            function.setName("image." + m_names.back().second);
        }
    }
}

DisguisedImageFunctions::~DisguisedImageFunctions()
{
    for (const auto &[function, name] : m_names)
        function->setName(name);
}

} // namespace kiln::simulator
