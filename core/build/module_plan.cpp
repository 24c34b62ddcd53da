#include "core/build/module_plan.h"

#include "core/assist/question.h"
#include "core/base/tr.h"
#include "core/compilers/module_compiler.h"
#include "core/compilers/spirv_module.h"
#include "core/options/option_line.h"
#include "core/targets/toolchain.h"

#include <QRegularExpression>

namespace kiln {
namespace {

QString noteOnModule(const BuildJob &job, ModuleFormat format, const Device &device)
{
    if (format == ModuleFormat::Spir) {
        return subst(Tr::tr("%1 takes no SPIR-V, so Kiln gives it SPIR, with every function "
                            "inlined if there are generic pointers. Your host program must pass such bitcode to "
                            "clCreateProgramWithBinary, and build it with -x spir -spir-std=1.2."),
                     device.label());
    }
    if (isLoneSpirV(job))
        return Tr::tr("Your host program must load this module with clCreateProgramWithIL.");
    return subst(Tr::tr("Kiln makes one SPIR-V module of the program for %1. Your host program must load such a module "
                        "with clCreateProgramWithIL: 'kiln-cli build --target spirv --output k.spv' saves one."),
                 device.label());
}

} // namespace

QString whyNoModule(const QString &path, const QByteArray &bytes, const Device &device)
{
    if (bytes.startsWith("\x07\x23\x02\x03")) {
        return subst(Tr::tr("%1 is SPIR-V with its bytes in big-endian order, and Kiln reads little-endian modules. "
                            "Write it again in that order."),
                     path);
    }
    if (!isSpirV(bytes)) {
        return subst(Tr::tr("%1 is no SPIR-V module. If it is SPIR-V as text, assemble it with spirv-as. If it is a "
                            "driver's binary, its name must end in .bin."),
                     path);
    }
    const SpirVModule module = readSpirV(bytes);
    if (!module.isWhole)
        return subst(Tr::tr("%1 is a SPIR-V module that is cut short, damaged or has no code. Make it again."), path);
    if (!module.isForOpenCl) {
        return subst(Tr::tr("%1 is SPIR-V for Vulkan or OpenGL, which no OpenCL driver takes. Compile the kernel's "
                            "source with 'kiln-cli build --target spirv'."),
                     path);
    }
    if (module.addressBits != device.addressBits) {
        return subst(Tr::tr("%1 has addresses of %2 bits, and %3 of %4. Compile it again for that width."), path,
                     module.addressBits, device.label(), device.addressBits);
    }
    if (device.isTarget() && !device.traits().linksSpirV)
        return subst(Tr::tr("The compiler of %1 takes no SPIR-V. Build the module's sources for it."), device.label());
    return {};
}

bool goesThroughModule(const BuildPlan &plan)
{
    const Device &device = plan.result.device;
    if (device.isTarget())
        return moduleFormatOf(device) != ModuleFormat::None && hasCppSource(plan.job);
    return hasCppSource(plan.job) || hasSpirVSource(plan.job);
}

Expected<> planModule(BuildPlan &plan)
{
    const Device &device = plan.result.device;
    const ModuleFormat format = moduleFormatOf(device);
    if (format == ModuleFormat::None) {
        return failure(subst(Tr::tr("%1 takes neither SPIR-V nor SPIR, so Kiln cannot give it a .clcpp file or a "
                                    "module. Choose a device with cl_khr_il_program or cl_khr_spir, such as PoCL's, "
                                    "or write the kernel in OpenCL C."),
                             device.label()));
    }
    if (!device.isTarget() && plan.job.output != BinaryType::Executable) {
        return failure(Tr::tr("A device makes only executables of C++ for OpenCL and of SPIR-V. Save an object or a "
                              "library with the target spirv: every such device links that."));
    }
    const Toolchain tools = findToolchain(Vendor::SpirV);
    const bool needsTools = format != ModuleFormat::SpirV || !isLoneSpirV(plan.job);
    if (needsTools && device.remote.isEmpty() && !tools.canBuild) {
        return failure(subst(Tr::tr("To build this for %1, Kiln needs Clang and the SPIR-V tools. To get them: %2"),
                             device.label(), tools.needs));
    }
    plan.cacheable &= !needsTools || device.remote.isEmpty(); // a remote's Clang may change unseen
    plan.result.notes << noteOnModule(plan.job, format, device);

    for (Unit &unit : plan.job.units) {
        if (unit.isBinary)
            continue;
        const Unit bare{.options = "-cl-std=" + OptionLine(unit.options).value("-cl-std=")};
        QStringList arguments = questionAbout(bare, device, Question::Kind::Interface).arguments;
        // These macros are the device's. A question about another chip must not take them for the user's.
        arguments.replaceInStrings(QRegularExpression("^(-[DU])"), R"(-Xclang \1)");
        if (device.traits().isSimulator)
            arguments << "-g" << "-fno-discard-value-names"; // for the places and the names in its findings
        unit.options.prepend(arguments.join(' ') + ' ');
    }
    return {};
}

} // namespace kiln
