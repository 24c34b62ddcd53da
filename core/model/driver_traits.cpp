#include "core/model/driver_traits.h"

#include <array>

namespace kiln {
namespace {

constexpr std::array knownDrivers{
    DriverTraits{.platform = "Portable Computing Language",
                 .shortName = "PoCL",
                 .defaultsToNewestLanguage = true,
                 .binaryFormat = BinaryFormat::Pocl,
                 .loadsOtherFormats = false,
                 .binaryIsFinishedCode = true,
                 .binaryIsCostly = true},
    DriverTraits{.platform = "Oclgrind",
                 .shortName = "Oclgrind",
                 .isSimulator = true,
                 .linksMissingFunctions = true,
                 .describesArgumentsUnasked = true,
                 .reportsAttributes = false,
                 .binaryFormat = BinaryFormat::LlvmBitcode,
                 .loadsOtherFormats = false},
    DriverTraits{.platform = "NVIDIA",
                 .clangArchitecture = "nvptx",
                 .hasInlineAssembly = true,
                 .prefersFilesToEmbeddedHeaders = true,
                 .binaryFormat = BinaryFormat::Ptx,
                 .understatesWorkGroupSize = true},
    DriverTraits{.platform = "Target of Intel", .linksSpirV = true},
    DriverTraits{.platform = "Target of Khronos", .linksSpirV = true},
};

} // namespace

const DriverTraits &traitsOfPlatform(const QString &platform)
{
    static constexpr DriverTraits standard;
    for (const DriverTraits &traits : knownDrivers) {
        if (platform.startsWith(QLatin1StringView(traits.platform)))
            return traits;
    }
    return standard;
}

} // namespace kiln
