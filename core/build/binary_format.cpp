#include "core/build/binary_format.h"

#include "core/base/tr.h"
#include "core/build/module_plan.h"
#include "core/compilers/spirv_module.h"

namespace kiln {
namespace {

QString describeFormat(BinaryFormat format)
{
    return QStringList{Tr::tr("of no kind that Kiln knows"), Tr::tr("a PoCL binary"), Tr::tr("LLVM bitcode"),
                       Tr::tr("NVIDIA PTX"), Tr::tr("an ELF file")}
        .value(int(format));
}

} // namespace

BinaryFormat formatOfBinary(const QByteArray &binary)
{
    if (binary.startsWith("poclbin"))
        return BinaryFormat::Pocl;
    if (binary.startsWith("BC\xC0\xDE"))
        return BinaryFormat::LlvmBitcode;
    if (binary.startsWith("\177ELF"))
        return BinaryFormat::Elf;
    constexpr qsizetype ptxPreamble = 1024;
    return binary.left(ptxPreamble).contains("\n.target sm_") ? BinaryFormat::Ptx : BinaryFormat::Unknown;
}

QString optionForLines(BinaryFormat format)
{
    if (format == BinaryFormat::Pocl)
        return "-g";
    return format == BinaryFormat::Ptx ? "-nv-line-info" : QString();
}

QString whyNotLoadable(const QString &path, const QByteArray &binary, const OptionLine &options, const Device &device)
{
    if (binary.isEmpty())
        return subst(Tr::tr("%1 is empty."), path);
    if (isSpirV(binary) || path.endsWith(".spv", Qt::CaseInsensitive))
        return whyNoModule(path, binary, device);
    const BinaryFormat format = formatOfBinary(binary);
    if (device.isTarget()) {
        if (format == BinaryFormat::LlvmBitcode)
            return {};
        return subst(
            Tr::tr("%1 is no object or library for %2: it is %3. A target links those, and loads no executable."), path,
            device.label(), describeFormat(format));
    }
    const DriverTraits &traits = device.traits();
    const bool isAnothersOwn = format == BinaryFormat::Pocl || format == BinaryFormat::Ptx;
    if (format == traits.binaryFormat || (traits.loadsOtherFormats && !isAnothersOwn))
        return {};
    if (format == BinaryFormat::LlvmBitcode && device.extensions.contains("cl_khr_spir")) {
        if (options.value("-x") == "spir")
            return {};
        return subst(Tr::tr("%1 is LLVM bitcode. If it is SPIR, give %2 the options -x spir -spir-std=1.2. If it is "
                            "another driver's binary, build it again on this device."),
                     path, device.label());
    }
    return subst(Tr::tr("%1 holds no binary for %2: it is %3. Build it again on this device."), path, device.label(),
                 describeFormat(format));
}

} // namespace kiln
