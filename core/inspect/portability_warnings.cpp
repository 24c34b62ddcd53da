#include "core/inspect/portability_warnings.h"

#include "core/base/tr.h"
#include "core/diagnostics/source_scan.h"
#include "core/inspect/link_problems.h"
#include "core/options/language.h"
#include "core/targets/occupancy.h"
#include "core/targets/targets.h"

namespace kiln {
namespace {

Device chipOf(Vendor vendor)
{
    return deviceOf(*std::ranges::find(chipTable(), vendor, &Chip::vendor));
}

bool wantsNoWarnings(const BuildJob &job)
{
    return std::ranges::any_of(job.units, [](const Unit &unit) { return OptionLine(unit.options).has("-w"); });
}

/// Where a chip gives up on the source, if it does.
using Finder = std::function<std::optional<Place>(const Reading &, const BuildJob &, const Device &chip)>;

Finder firstErrorLike(const char *words)
{
    return [pattern = QRegularExpression(words)](const Reading &reading, const BuildJob &, const Device &) {
        const auto found = std::ranges::find_if(reading.diagnostics, [&](const Diagnostic &diagnostic) {
            return diagnostic.severity == Severity::Error && diagnostic.message.contains(pattern);
        });
        return found == reading.diagnostics.end() ? std::nullopt : std::optional(found->place);
    };
}

/// A compiler drops the arrays that nothing reads, so only those count whose name comes with an index again.
std::optional<Place> constantPastTheLimit(const Reading &reading, const BuildJob &job, const Device &chip)
{
    static const QRegularExpression array(R"(constant .*?(\w+) \w+((?:\[\d{1,9}\])+)$)");
    double bytes = 0;
    for (const Symbol &symbol : reading.head.symbols + reading.symbols) {
        const QRegularExpressionMatch match = array.match(symbol.declaration);
        const std::optional<DataType> element = builtInType(match.captured(1));
        if (symbol.kind != Symbol::Kind::Variable || !symbol.isDefinition || !element ||
            !anyTextMatches(job, QRegularExpression(R"((?:[-+*/^|&=(,\[]|return)\s*)" +
                                                    QRegularExpression::escape(symbol.name) + R"(\b)")))
            continue;
        auto size = double(element->size);
        for (const QString &extent : match.captured(2).remove('[').split(']', Qt::SkipEmptyParts))
            size *= extent.toDouble();
        bytes += size;
        if (bytes > double(chip.maxConstantBufferSize))
            return symbol.place;
    }
    return std::nullopt;
}

/// Something in the source that one vendor's chips refuse.
struct Refusal {
    Vendor vendor;
    const char *word;         ///< Each match of `sign` has it.
    QRegularExpression sign;  ///< The text has this, or it is not even read.
    QRegularExpression guard; ///< With this in the text, the author has thought of it.
    const char *feature;      ///< Of OpenCL C 3.0. If the device lacks it, it has refused the source itself.
    Finder find;
    QString message; ///< %1 is the chip.
    QString hint;
};

const QList<Refusal> &refusalTable()
{
    using R = QRegularExpression;
    // clang-format off
    static const QList<Refusal> table{
        {Vendor::Intel, "double", R(R"((?m)^(?:(?!//|/\*|^\s*\*).)*?\bdouble\d*\b)"), R("cl_khr_fp64|__opencl_c_fp64"), "",
         firstErrorLike("requires cl_khr_fp64"),
         Tr::tr("This does not build on a GPU without double precision, such as Intel's %1."),
         Tr::tr("Use float, or choose the type with '#ifdef cl_khr_fp64'. If the kernel cannot do without, say so with "
                "'#pragma OPENCL EXTENSION cl_khr_fp64 : enable'.")},
        {Vendor::Nvidia, "cl_khr_fp16", R(R"(EXTENSION\s+cl_khr_fp16\s*:\s*enable)"), R(R"(#\s*(?:el)?if.*cl_khr_fp16)"), "",
         firstErrorLike(R"(requires cl_khr_fp16|type '[\w ]*half[\w \[\]]*' is not allowed|type name 'half\d+')"),
         Tr::tr("This needs cl_khr_fp16, which NVIDIA's %1 does not list. Its driver takes arithmetic on half all the "
                "same, but no built-in function on it."),
         Tr::tr("Compute in float, with vload_half and vstore_half for memory, or put this under '#ifdef cl_khr_fp16'.")},
        {Vendor::Nvidia, "", R(R"(\b(__)?generic\b|[(,;{]\s*(const\s+)?\w+\s*\*\s*\w+\s*[,)=;])"), R("__opencl_c_generic_address_space"),
         "__opencl_c_generic_address_space",
         firstErrorLike("changes address space|'(__)?generic'"),
         Tr::tr("This needs generic pointers, which OpenCL C 1.2 lacks and a newer device need not offer. NVIDIA's %1 "
                "does not list them, though its driver takes them."),
         Tr::tr("Give the pointer its address space, with one function for each space that needs it.")},
        {Vendor::Nvidia, "constant", R(R"(constant\b[^;(){}=]*\[(?!\s*\d{1,3}\s*\]\s*=))"), R("(?!)"), "",
         constantPastTheLimit,
         Tr::tr("With this array, the program has more than the 64 KiB of constant memory of NVIDIA's %1."),
         Tr::tr("Pass the large tables as 'global const' buffers.")},
    };
    // clang-format on
    return table;
}

/// A reading of one unit as the chip of a refusal.
struct Probe {
    const Refusal *refusal;
    const Unit *unit;
};

QList<Probe> probesOf(const BuildJob &job, const Device &device)
{
    QList<Probe> probes;
    for (const Unit &unit : job.units) {
        const OptionLine options(unit.options);
        const BuildJob alone{.units = {unit}};
        for (const Refusal &refusal : refusalTable()) {
            const bool couldPass = !*refusal.feature || (device.features.contains(refusal.feature) &&
                                                         languageOf(options, device).version >= 300);
            if (couldPass && !options.has("-w") && anyTextMatches(alone, refusal.sign, refusal.word) &&
                !anyTextMatches(alone, refusal.guard))
                probes << Probe{&refusal, &unit};
        }
    }
    return probes;
}

/// A function that must be inlined needs no definition, and in C++ an inline function has one.
bool mayHavePlainInline(const BuildJob &job, const Device &device)
{
    static const QRegularExpression plain(R"((?m)^(?!.*\b(?:static|extern)\b)(?:(?!//).)*?\b(?:__)?inline\b)");
    static const QRegularExpression forced("always_inline");
    const auto isCpp = [&](const Unit &unit) { return languageOf(OptionLine(unit.options), device).isCpp; };
    return job.output == BinaryType::Executable && !wantsNoWarnings(job) && anyTextMatches(job, plain, "inline") &&
           !anyTextMatches(job, forced) && std::ranges::none_of(job.units, isCpp);
}

/// Something of which a chip has only so much for one work-group.
struct ChipLimit {
    qint64 (*taken)(const Kernel &);
    qint64 (*most)(const Device &);
    QString message; ///< Of the kernel, what it takes, the chip and its limit.
    QString hint;
};

const QList<ChipLimit> &limitTable()
{
    static const QList<ChipLimit> table{
        {[](const Kernel &kernel) { return kernel.localMemory; }, [](const Device &chip) { return chip.localMemSize; },
         Tr::tr("%1 takes %2 bytes of local memory, and cannot run on %3, which has %4."),
         Tr::tr("The kernel's local arrays do not fit the device. Use smaller tiles or narrower types.")},
        {[](const Kernel &kernel) { return workItemsOf(kernel.requiredWorkGroupSize); },
         [](const Device &chip) { return chip.maxWorkGroupSize; },
         Tr::tr("%1 requires work-groups of %2, and cannot run on %3, whose largest is %4."),
         Tr::tr("Require a smaller one. Nearly every GPU takes 256.")},
        {[](const Kernel &kernel) { return kernel.requiredWorkGroupSize.value(2); },
         [](const Device &chip) { return chip.maxWorkItemSizes.value(2); },
         Tr::tr("%1 requires work-groups that are %2 deep, and cannot run on %3, whose deepest is %4."),
         Tr::tr("Put the long side first.")},
    };
    return table;
}

/// For each limit that a kernel passes: an error if it is the target's own, else a warning with the smallest chip.
QList<Diagnostic> limitProblems(const BuildResult &result)
{
    static const QList<Device> others{chipOf(Vendor::Amd), chipOf(Vendor::Intel), chipOf(Vendor::Nvidia)};
    QList<Diagnostic> problems;
    for (const ChipLimit &limit : limitTable()) {
        for (const Kernel &kernel : result.kernels) {
            const qint64 own = limit.most(result.device);
            const bool isFatal = own > 0 && limit.taken(kernel) > own;
            if (isFatal && !result.device.isTarget())
                continue; // It does not even run here, as the inspector or the launch will say.
            const Device &chip = isFatal ? result.device : *std::ranges::min_element(others, {}, limit.most);
            if (limit.taken(kernel) > limit.most(chip) && (isFatal || !wantsNoWarnings(*result.job))) {
                problems << Diagnostic{
                    isFatal ? Severity::Error : Severity::Warning, kernel.place,
                    subst(limit.message, kernel.name, limit.taken(kernel), chip.label(), limit.most(chip)), limit.hint};
            }
        }
    }
    return problems;
}

} // namespace

bool mayBreakElsewhere(const BuildJob &job, const Device &device)
{
    return mayHavePlainInline(job, device) || !probesOf(job, device).isEmpty();
}

QList<Question> questionsOnOtherChips(const BuildJob &job, const Device &device)
{
    QList<Question> questions;
    for (const auto &[refusal, unit] : probesOf(job, device))
        questions << questionAbout(*unit, chipOf(refusal->vendor), Question::Kind::Check);
    return questions;
}

bool hasKernelTooLargeForAChip(const BuildResult &result)
{
    return !limitProblems(result).isEmpty();
}

void addPortabilityProblems(BuildResult &result, const SourceReading &sources)
{
    const BuildJob &job = *result.job;
    QList<Diagnostic> problems = limitProblems(result);
    if (countOf(Severity::Error, problems) > 0)
        result.status = Status::Error;

    QList<const Refusal *> found;
    for (qsizetype index = 0; const Probe &probe : probesOf(job, result.device)) {
        const Refusal &refusal = *probe.refusal;
        const Device chip = chipOf(refusal.vendor);
        const std::optional<Place> place = refusal.find(sources.elsewhere.value(index++), job, chip);
        if (place && !found.contains(&refusal)) {
            found << &refusal;
            problems << Diagnostic{Severity::Warning, *place, subst(refusal.message, chip.label()), refusal.hint};
        }
    }

    for (const FunctionUse &call :
         mayHavePlainInline(job, result.device) ? unresolvedCalls(job, sources.interfaces) : QList<FunctionUse>()) {
        if (call.isPlainInline) {
            problems << Diagnostic{Severity::Warning, call.place,
                                   subst(Tr::tr("'%1' is only 'inline', so it has no definition, and the link fails "
                                                "wherever a compiler does not inline it, as AMD's may."),
                                         call.name),
                                   subst(Tr::tr("Declare %1 as 'static inline'."), call.name)};
        }
    }
    result.diagnostics << problems;
}

} // namespace kiln
