#include "core/options/option_table.h"

#include "core/base/tr.h"
#include "core/options/language.h"

#include <QRegularExpression>
#include <QVarLengthArray>

#include <numeric>

namespace kiln {
namespace {

QList<OptionInfo> makeOptionTable()
{
    using enum OptionInfo::Group;
    const QString nvidia = "cl_nv_compiler_options";
    const QString amd = "cl_amd_device_attribute_query";
    const QString intelGpu = "cl_intel_device_attribute_query";
    // clang-format off
    return {
        {"-D", Preprocessor, Tr::tr("Macro"), Tr::tr("Defines a macro, as 1 if it is given no value.")},
        {"-I", Preprocessor, Tr::tr("Include folder"), Tr::tr("Adds a folder to the search for headers.")},
        {"-cl-std=", Language, Tr::tr("Language version"),
         Tr::tr("The version of OpenCL C. Without it, most drivers use their newest 1.x.")},
        {"-cl-kernel-arg-info", Language, Tr::tr("Keep argument info"),
         Tr::tr("Keeps the names and types of kernel arguments for clGetKernelArgInfo.")},
        {"-cl-fast-relaxed-math", Math, Tr::tr("Fast relaxed math"),
         Tr::tr("Gives up IEEE 754 for speed, allows less exact built-ins, and defines __FAST_RELAXED_MATH__."),
         {"-cl-finite-math-only", "-cl-unsafe-math-optimizations"}},
        {"-cl-finite-math-only", Math, Tr::tr("Finite math only"),
         Tr::tr("Assumes that no value is NaN or infinite. Tests such as v != v may be removed.")},
        {"-cl-unsafe-math-optimizations", Math, Tr::tr("Unsafe math"),
         Tr::tr("Lets the compiler reorder arithmetic, which defeats compensated sums such as Kahan's."),
         {"-cl-no-signed-zeros", "-cl-mad-enable", "-cl-denorms-are-zero"}},
        {"-cl-no-signed-zeros", Math, Tr::tr("No signed zeros"),
         Tr::tr("Treats +0 and -0 alike, so that x + 0 and the like can be simplified.")},
        {"-cl-mad-enable", Math, Tr::tr("Allow mad"), Tr::tr("Lets a * b + c become a faster, less exact mad.")},
        {"-cl-denorms-are-zero", Math, Tr::tr("Denormals are zero"),
         Tr::tr("Lets the device flush numbers below the normal range to zero.")},
        {"-cl-single-precision-constant", Math, Tr::tr("Single-precision constants"),
         Tr::tr("Takes constants such as 0.1 as float and not as double.")},
        {"-cl-fp32-correctly-rounded-divide-sqrt", Math, Tr::tr("Exact divide and sqrt"),
         Tr::tr("Rounds float division and sqrt correctly, where they may otherwise be a few ULP off.")},
        {"-cl-opt-disable", Optimisation, Tr::tr("Disable optimisation"), Tr::tr("Switches all optimisations off.")},
        {"-cl-uniform-work-group-size", Optimisation, Tr::tr("Uniform work-groups"),
         Tr::tr("Promises that the global size is a multiple of the work-group size.")},
        {"-cl-no-subgroup-ifp", Optimisation, Tr::tr("Sub-groups need no progress"),
         Tr::tr("Promises that no sub-group waits for another to make progress on its own.")},
        {"-cl-strict-aliasing", Optimisation, Tr::tr("Strict aliasing"),
         Tr::tr("Assumes that pointers to different types never overlap. Deprecated since OpenCL 1.1.")},
        {"-w", Messages, Tr::tr("No warnings"), Tr::tr("Suppresses all warnings.")},
        {"-Werror", Messages, Tr::tr("Warnings are errors"), Tr::tr("Fails the build at any warning.")},
        {"-g", Messages, Tr::tr("Debug information"), Tr::tr("Adds debug information. Some drivers refuse it.")},
        {"-cl-nv-verbose", Vendor, Tr::tr("NVIDIA: report resources"),
         Tr::tr("Logs each kernel's registers and spills."), {}, nvidia},
        {"-cl-nv-maxrregcount=", Vendor, Tr::tr("NVIDIA: register limit"),
         Tr::tr("The most registers that a work-item may use."), {}, nvidia},
        {"-cl-nv-opt-level=", Vendor, Tr::tr("NVIDIA: optimisation level"),
         Tr::tr("From 0, for none, to 3, the default."), {}, nvidia},
        {"-fno-bin-source", Vendor, Tr::tr("AMD: binary without source"),
         Tr::tr("Leaves the source text out of the binary."), {}, amd},
        {"-cl-intel-greater-than-4GB-buffer-required", Vendor, Tr::tr("Intel: buffers over 4 GB"),
         Tr::tr("Addresses buffers with 64 bits on Intel GPUs."), {}, intelGpu},
        {"-create-library", Link, Tr::tr("Make a library"), Tr::tr("Links to a library and not to an executable.")},
        {"-enable-link-options", Link, Tr::tr("Library follows link options"),
         Tr::tr("Lets the options of a later link change this library.")},
    };
    // clang-format on
}

/// Gives up at `limit`, and then returns that.
qsizetype editDistance(QStringView a, QStringView b, qsizetype limit)
{
    if (qAbs(a.size() - b.size()) >= limit)
        return limit;
    QVarLengthArray<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const qsizetype best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = std::exchange(row[j], best);
        }
        if (*std::ranges::min_element(row) >= limit)
            return limit;
    }
    return qMin(row.last(), limit);
}

QString whyLanguageIsLacking(const QString &value, const Device &device)
{
    const QStringList usable = usableLanguages(device);
    const bool isCpp = languageNamed(value).value_or(Language()).isCpp;
    if (isCpp ? device.extensions.contains("cl_ext_cxx_for_opencl") : usable.contains(value))
        return {};
    const QString lack =
        subst(Tr::tr("%1 has no language version %2. It has %3."), device.label(), value, usable.join(", "));
    return isCpp ? lack + ' ' +
                       Tr::tr("C++ for OpenCL needs cl_ext_cxx_for_opencl, or a file whose name ends in .clcpp: Kiln "
                              "compiles that itself for a device that takes SPIR-V or SPIR.")
                 : lack;
}

} // namespace

const QList<OptionInfo> &optionTable()
{
    static const QList<OptionInfo> table = makeOptionTable();
    return table;
}

const OptionInfo *findOption(const QString &flag)
{
    const auto found = std::ranges::find(optionTable(), flag, &OptionInfo::flag);
    return found == optionTable().end() ? nullptr : &*found;
}

QString titleOf(OptionInfo::Group group)
{
    return QStringList{Tr::tr("Preprocessor"), Tr::tr("Language"), Tr::tr("Math"), Tr::tr("Optimisation"),
                       Tr::tr("Messages"),     Tr::tr("Vendor"),   Tr::tr("Link")}
        .value(int(group));
}

QStringList impliedBy(const QString &flag)
{
    QStringList implied;
    if (const OptionInfo *info = findOption(flag)) {
        for (const QString &direct : info->implies)
            implied << direct << impliedBy(direct);
    }
    return implied;
}

QString whyUnsupported(const Option &option, const Device &device)
{
    if (option.flag == "-cl-fp32-correctly-rounded-divide-sqrt" && !(device.singleConfig & CorrectlyRoundedDivideSqrt))
        return subst(Tr::tr("%1 lacks CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT in its single-precision FP config."),
                     device.label());
    if (option.flag == "-cl-std=")
        return whyLanguageIsLacking(option.value, device);
    if (option.flag == "-cl-no-subgroup-ifp" && !device.extensions.contains("cl_khr_subgroups") &&
        !device.features.contains("__opencl_c_subgroups"))
        return subst(Tr::tr("%1 lacks cl_khr_subgroups, so leave out %2."), device.label(), option.flag);
    if (const OptionInfo *info = findOption(option.flag);
        info && !info->extension.isEmpty() && !device.extensions.contains(info->extension))
        return subst(Tr::tr("%1 is another vendor's option, not one for %2."), option.text, device.label());
    return {};
}

QString nearestFlag(const QString &flag)
{
    constexpr qsizetype longestFlag = 64;
    const QString typed = flag.left(longestFlag).toLower();
    QStringList parts = typed.split('-', Qt::SkipEmptyParts);
    for (QString &part : parts)
        part.prepend('-');
    QString nearest;
    qsizetype least = typed.size() / 3 + 1;
    for (const OptionInfo &info : optionTable()) {
        // An option that is cut short, or lacks its middle, is nearer than its length suggests.
        const auto isInFlag = [&](const QString &part) { return info.flag.contains(part); };
        const bool abbreviates = parts.size() > 1 && std::ranges::all_of(parts, isInFlag);
        const qsizetype distance = editDistance(typed, info.flag.toLower(), abbreviates ? 2 : least);
        if (distance < least) {
            least = distance;
            nearest = info.flag;
        }
    }
    return nearest == flag ? QString() : nearest;
}

QStringList checkOptions(const OptionLine &line, const QList<Device> &devices)
{
    static const QRegularExpression macroName(R"(^[A-Za-z_]\w*(\(|=|$))");
    // Each search goes through the whole table, and text that is pasted by mistake has thousands of unknown words.
    constexpr int mostSearches = 20;
    int searches = 0;
    QStringList findings;
    for (const Option &option : line.options()) {
        if (option.flag == "-D" && !option.value.contains(macroName))
            findings << subst(Tr::tr("%1 does not start with a macro name."), option.text);
        if (!findOption(option.flag) && option.flag != "-U") {
            const QString nearest = ++searches <= mostSearches ? nearestFlag(option.flag) : QString();
            findings << (nearest.isEmpty()
                             ? subst(Tr::tr("%1 is unknown to Kiln, and goes to the driver as it is."), option.text)
                             : subst(Tr::tr("%1 is unknown to Kiln. Did you mean %2?"), option.text, nearest));
        }
        for (const Device &device : devices)
            findings << whyUnsupported(option, device);
    }
    findings.removeAll(QString());
    return findings;
}

} // namespace kiln
