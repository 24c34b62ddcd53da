#include "core/diagnostics/hints.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnostics/source_scan.h"
#include "core/options/option_table.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {
namespace {

struct HintCase {
    const HintContext &context;
    Diagnostic &diagnostic;
    QString subject; ///< What the pattern captured.
};

QString hintForDouble(const HintCase &c)
{
    if (c.context.device.extensions.contains("cl_khr_fp64"))
        return Tr::tr("Put '#pragma OPENCL EXTENSION cl_khr_fp64 : enable' before the first double.");
    return subst(Tr::tr("%1 has no double precision. Use float and constants such as 1.0f, or choose the type with "
                        "'#ifdef cl_khr_fp64'."),
                 c.context.device.label());
}

QString hintForLanguageVersion(const HintCase &c)
{
    const Device &device = c.context.device;
    const QString newest = device.languageVersions.value(device.languageVersions.size() - 1);
    const QString used = c.context.options.value("-cl-std=");
    if (newest < "CL2.0" && used != "CL1.1")
        return subst(Tr::tr("This needs a newer -cl-std than %1 has: its newest is %2."), device.label(), newest);
    if (used == newest)
        return subst(
            Tr::tr("With -cl-std=%1 this is an optional feature, which %2 may lack. See its language features."), used,
            device.label());
    return subst(Tr::tr("This needs a newer OpenCL C. Try -cl-std=%1."), newest);
}

QString hintForAddressSpace(const HintCase & /*c*/)
{
    return Tr::tr("A pointer keeps its address space. Give both sides the same one (global, local, constant or "
                  "private); a pointer with none is private in OpenCL C 1.2.");
}

QString hintForMissingHeader(const HintCase &c)
{
    const auto embedsIt = [&](const Unit &unit) {
        return std::ranges::count(unit.headers, c.subject, &SourceFile::includeName) > 0;
    };
    if (std::ranges::any_of(c.context.job.units, embedsIt)) // PoCL-Remote
        return subst(Tr::tr("%1 is embedded, but this driver does not pass embedded headers to its compiler."),
                     c.subject);
    c.diagnostic.missingHeader = c.subject;
    const QFileInfo beside(absolutePath(c.subject, folderOf(c.diagnostic.place.file)));
    if (beside.isFile())
        return subst(Tr::tr("%1 lies beside this file. Include it with quotes, embed it, or add its folder with -I."),
                     c.subject);
    if (const QStringList alike = beside.dir().entryList({beside.fileName()}, QDir::Files); !alike.isEmpty())
        return subst(Tr::tr("There is a %1, in another letter case. Spell it so, or embed it as %2."), alike.first(),
                     c.subject);
    return subst(Tr::tr("Embed the header under the name %1, or add its folder with -I."), c.subject);
}

QString hintForRefusedOption(const HintCase &c)
{
    QList<Option> refused = c.context.options.options();
    const QStringList named = c.diagnostic.message.split(QRegularExpression("[\\s'\",!]+"));
    refused.removeIf([&](const Option &option) { return !named.contains(option.text); });
    if (refused.isEmpty())
        refused = suspectOptions(c.context.options, c.context.device);

    QStringList advice;
    for (const Option &option : std::as_const(refused)) {
        const OptionInfo *info = findOption(option.flag);
        if (const QString why = whyUnsupported(option, c.context.device); !why.isEmpty())
            advice << why;
        else if (info && c.context.isLink && info->group != OptionInfo::Group::Link)
            advice << subst(Tr::tr("Move %1 from the link options to the compile options."), option.text);
        else if (const QString nearest = nearestFlag(option.flag); !info && !nearest.isEmpty())
            advice << subst(Tr::tr("Did you mean %1?"), nearest);
        else
            advice << subst(Tr::tr("Try without %1."), option.text);
    }
    return advice.join(' ');
}

QString hintForUnresolved(const HintCase &c)
{
    const QRegularExpression plainInline(R"((?<!static )\binline\s+(?!static\b)[^;(){}]*\b)" +
                                         QRegularExpression::escape(c.subject) + R"(\s*\()");
    if (anyTextMatches(c.context.job, plainInline))
        return subst(Tr::tr("%1 is plain 'inline', which in C99 gives no definition to call. Write 'static inline'."),
                     c.subject);
    return subst(
        Tr::tr("%1 is declared but never defined. Add the source or library that defines it, or check its spelling."),
        c.subject);
}

QString hintForSilentLink(const HintCase & /*c*/)
{
    return Tr::tr("Most often a function is declared but defined in none of the inputs, or is defined in two of them.");
}

QString hintForSpirvVersions(const HintCase & /*c*/)
{
    return Tr::tr("This rusticl cannot link some sources that were compiled apart. Include them in one source.");
}

QString hintForArgumentType(const HintCase &c)
{
    if (c.subject == "bool")
        return Tr::tr("The size of bool differs between host and device. Pass a uchar or an int.");
    return subst(Tr::tr("The size of %1 differs between host and device. Pass a uint or a ulong."), c.subject);
}

QString hintForPtxSyntax(const HintCase &c)
{
    if (!c.context.options.has("-cl-kernel-arg-info"))
        return {};
    return Tr::tr("NVIDIA's driver fails so when -cl-kernel-arg-info meets a kernel with no arguments. Remove that "
                  "option, or give the kernel an argument.");
}

QString hintForIncludeDepth(const HintCase & /*c*/)
{
    return Tr::tr("Headers include each other in a cycle. Give them include guards or '#pragma once'.");
}

QString hintForMacroValue(const HintCase &c)
{
    QStringList definitions;
    for (const Option &option : c.context.options.options()) {
        if (option.flag == "-D")
            definitions << option.text;
    }
    return definitions.isEmpty()
               ? QString()
               : subst(Tr::tr("The faulty text comes from a -D value. Check %1"), definitions.join(' '));
}

const QRegularExpression &optionRefusal()
{
    static const QRegularExpression pattern(
        "(?i)invalid (build )?option|unrecognized build option|understand command line argument|unknown argument|"
        "invalid value '.*' in '-|invalid argument '-|parsing value of -|create Clang invocation|_OPTIONS \\(-\\d+\\)");
    return pattern;
}

struct Hint {
    QRegularExpression pattern; ///< Over the message; its last group, if any, captures the subject.
    QString (*advise)(const HintCase &);
};

const QList<Hint> &hintTable()
{
    using R = QRegularExpression;
    // clang-format off
    static const QList<Hint> table{
        {optionRefusal(), hintForRefusedOption},
        {R("requires cl_khr_fp64|[Dd]ouble type is not supported|unknown type name 'double\\d+'"), hintForDouble},
        {R("(?:'([^']+)' file not found|cannot open source file \"([^\"]+)\")"), hintForMissingHeader},
        {R("'(?:__private )?(size_t|bool|ptrdiff_t|u?intptr_t)'.* cannot be used as the type of a kernel"), hintForArgumentType},
        {R("OpenCL C version [\\d.]+ does not support|requires OpenCL (C )?version|program scope variable must reside|"
           "(undeclared identifier|implicit declaration of function|unknown type name) '(work_group_|sub_group_|"
           "atomic_(int|uint|long|ulong|float|flag|load|store|fetch_|init|exchange|compare_)|memory_(order|scope)|"
           "get_(enqueued_local_size|global_linear_id|local_linear_id|sub_group)|to_(global|local|private)|ctz'|"
           "enqueue_kernel|pipe'|generic')"), hintForLanguageVersion},
        {R("address space"), hintForAddressSpace},
        {R("(?i:cannot find symbol|undefined (?:hidden )?symbol:|undefined reference to|unresolved extern(?:al)? "
           "(?:function|reference to)|unsupported call to function|unimplemented function\\(s\\) used:|"
           "symbols not found: \\[) [`'\"]?(\\w+)"), hintForUnresolved},
        {R("CL_LINK_PROGRAM_FAILURE"), hintForSilentLink},
        {R("Conflicting SPIR-V versions"), hintForSpirvVersions},
        {R("ptxas application ptx input.*syntax error"), hintForPtxSyntax},
        {R("#include nested too deeply"), hintForIncludeDepth},
    };
    // clang-format on
    return table;
}

/// Clang calls the text of the -D options "<command line>" or "<built-in>", in the problem or in one of its notes.
bool comesFromOptions(const QList<Diagnostic> &diagnostics, qsizetype index)
{
    do {
        const QString &file = diagnostics[index].place.file;
        if (file == "<command line>" || file == "<built-in>")
            return true;
        ++index;
    } while (index < diagnostics.size() && diagnostics[index].severity == Severity::Note);
    return false;
}

} // namespace

void addHints(QList<Diagnostic> &diagnostics, const HintContext &context)
{
    // Some hints search the sources or the disk. Nobody reads past this many, and a huge log must stay cheap.
    constexpr qsizetype mostHinted = 500;
    for (qsizetype index = 0; index < qMin(diagnostics.size(), mostHinted); ++index) {
        Diagnostic &diagnostic = diagnostics[index];
        if (diagnostic.severity == Severity::Note || !diagnostic.hint.isEmpty())
            continue;
        for (const Hint &hint : hintTable()) {
            if (const auto match = hint.pattern.match(diagnostic.message); match.hasMatch()) {
                diagnostic.hint = hint.advise({context, diagnostic, match.captured(match.lastCapturedIndex())});
                break;
            }
        }
        if (diagnostic.hint.isEmpty() && comesFromOptions(diagnostics, index))
            diagnostic.hint = hintForMacroValue({context, diagnostic, {}});
    }
}

bool refusesUnnamedOption(const Diagnostic &diagnostic, const OptionLine &options)
{
    const auto isNamed = [&](const Option &option) { return diagnostic.message.contains(option.text); };
    return diagnostic.place.line == 0 && diagnostic.message.contains(optionRefusal()) && !options.options().isEmpty() &&
           std::ranges::none_of(options.options(), isNamed);
}

QList<Option> suspectOptions(const OptionLine &options, const Device &device)
{
    const auto suspicion = [&](const Option &option) {
        if (!findOption(option.flag) || !whyUnsupported(option, device).isEmpty())
            return 2;
        // Oclgrind and rusticl refuse -g, NVIDIA the other.
        return option.flag == "-g" || option.flag == "-cl-uniform-work-group-size" ? 1 : 0;
    };
    QList<Option> suspects = options.options();
    int highest = 0;
    for (const Option &option : std::as_const(suspects))
        highest = qMax(highest, suspicion(option));
    suspects.removeIf([&](const Option &option) { return suspicion(option) < highest; });
    return suspects;
}

} // namespace kiln
