// Where drivers are known to differ, beyond what they report. Code asks for a trait, and never for a driver's name.
// docs/drivers.md has what was seen on each.
#pragma once

#include <QString>

namespace kiln {

/// What a program binary holds, going by its first bytes.
enum class BinaryFormat { Unknown, Pocl, LlvmBitcode, Ptx, Elf };

/// The defaults are those of a driver that does what the specification says.
struct DriverTraits {
    const char *platform = "";  ///< How the name of its platform begins.
    const char *shortName = ""; ///< For a CPU or a simulator, whose own name says little.
    /// Oclgrind: it reports faults on stderr, and claims to be a GPU, a CPU and an accelerator at once.
    bool isSimulator = false;

    // Compiling
    const char *clangArchitecture = "spir"; ///< The target under which Clang reads a source most like it does.
    bool hasInlineAssembly = false;
    bool defaultsToNewestLanguage = false; ///< Without -cl-std, where the specification says the newest 1.x.
    bool prefersFilesToEmbeddedHeaders = false;
    bool linksMissingFunctions = false;
    bool describesArgumentsUnasked = false;
    bool reportsAttributes = true; ///< Else CL_KERNEL_ATTRIBUTES is answered from memory that was freed.

    // Binaries
    BinaryFormat binaryFormat = BinaryFormat::Unknown;
    bool loadsOtherFormats = true;
    bool linksSpirV = false;           ///< Of a target.
    bool binaryIsFinishedCode = false; ///< Loading it compiles nothing again, so the options cannot get lost.
    bool binaryIsCostly = false;       ///< Asking for an executable's binary generates code for every kernel.

    // Launching
    bool understatesWorkGroupSize = false; ///< It launches kernels with more than their CL_KERNEL_WORK_GROUP_SIZE.
};

const DriverTraits &traitsOfPlatform(const QString &platform);

} // namespace kiln
