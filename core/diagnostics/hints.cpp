#include "core/diagnostics/hints.h"

#include "core/base/tr.h"
#include "core/diagnostics/hint_case.h"
#include "core/options/option_table.h"

#include <QRegularExpression>

namespace kiln {
namespace {

QString hintForDouble(const HintCase &c)
{
    return hintForRequirement(c, "double", needs::doubles);
}

QString hintForHalf(const HintCase &c)
{
    return hintForRequirement(c, Tr::tr("A value of type half"), needs::halves);
}

QString hintForIntegerOperator(const HintCase &c)
{
    const QString rest = c.sources.textAt(c.diagnostic.place);
    if (rest.startsWith('^'))
        return Tr::tr("^ is the exclusive or of integers. For a power, write x * x or pow(x, y).");
    const bool hasIt = rest.startsWith('%');
    return hasIt ? Tr::tr("The % operator takes integers. For floating-point numbers, use fmod(x, y).") : QString();
}

QString hintForKeywordAsName(const HintCase &c)
{
    static const QRegularExpression declaration(
        R"(\b(?:u?(?:char|short|int|long)|float|double|bool|size_t)\d*[\s*]+)"
        R"((kernel|global|local|constant|private|generic|half|pipe|read_only|write_only)\s*[=,;)\[])");
    const auto match = declaration.match(c.sources.lineAt(c.diagnostic.place));
    return match.hasMatch() ? subst(Tr::tr("%1 is a keyword of OpenCL C. Choose another name."), match.captured(1))
                            : QString();
}

QString hintForCppSyntax(const HintCase &c)
{
    static const QRegularExpression construction(R"(^((?:u?(?:char|short|int|long)|float|double)\d*)\s*\()");
    const QString rest = c.sources.textAt(c.diagnostic.place);
    if (const auto match = construction.match(rest); match.hasMatch())
        return subst(Tr::tr("%1(...) is C++. In OpenCL C, write (%1)(...)"), match.captured(1));
    if (rest.startsWith('&') && c.diagnostic.message.contains("expected ')'"))
        return Tr::tr("OpenCL C has no references. Pass a pointer.");
    return {};
}

QString hintForJoinedLines(const HintCase &c)
{
    constexpr int longerThanAnyWrittenLine = 4000;
    if (c.diagnostic.place.column < longerThanAnyWrittenLine)
        return {};
    return Tr::tr("The source seems to have lost its line breaks, as it does in a macro that makes a string. Directives"
                  " such as #if and #pragma need lines of their own: use a raw string or a file.");
}

QString hintForPtxSyntax(const HintCase &c)
{
    if (!c.context.options.has("-cl-kernel-arg-info"))
        return {};
    return Tr::tr("NVIDIA's driver fails so when -cl-kernel-arg-info meets a kernel with no arguments. Remove that "
                  "option, or give the kernel an argument.");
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
        "invalid value '.*' in '-|invalid argument '-|parsing value of -|create Clang invocation|"
        "are set to different values|_OPTIONS \\(-\\d+\\)");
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
    static const R syntaxError("^(expected|extraneous|unexpected|syntax error|unrecognized token|invalid (suffix|token))|"
                               "Unicode character|non-ASCII|<U\\+|not valid UTF-8|does not declare anything|"
                               "parameter name omitted|invalid preprocessing directive|invalid combination of type|"
                               "cannot combine with previous");
    static const QList<Hint> table{
        {optionRefusal(), hintForRefusedOption},
        {syntaxError, hintForStrayCharacter},
        {syntaxError, hintForKeywordAsName},
        {syntaxError, hintForCppSyntax},
        {syntaxError, hintForJoinedLines},
        {R("requires cl_khr_fp64"), hintForDouble},
        {R("[Dd]ouble type is not supported|\\bFP64 .*not supported"), hintForRefusedDouble},
        {R("requires cl_khr_fp16|type '(?:__private |const )*half(?: ?\\[\\d+\\])?' is not allowed|syntax error at '?half"), hintForHalf},
        {R("(?:unsupported|unknown) OpenCL extension '(\\w+)'|OpenCL extension '(\\w+)' unknown"), hintForExtensionPragma},
        {R("(?:'([^']+)' file not found|(?:cannot|could not) open source file \"([^\"]+)\")"), hintForMissingHeader},
        {R("does not support the '(\\w+)'|access qualifier '(\\w+)' can ?not be used .* prior to"), hintForGuardedWord},
        {R("(?:program scope|static local|extern) variable must reside|variables in function scope cannot be declared "
           "static|global variable must be declared in addrSpace|global variables must have a constant address|"
           "address space that is not supported in program scope"), hintForProgramVariable},
        {R("(?:undeclared (?:identifier|function)|implicit declaration of function|unknown type name|undefined "
           "identifier:|use of unknown builtin|implicitly declaring library function|undeclared library function) '([^']+)'|"
           "identifier \"([^\"]+)\" is undefined|function \"(\\w+)\" declared implicitly"), hintForUnknownName},
        {R("call to '(\\w+)' is ambiguous|no matching function for call to '(\\w+)'|"
           "instance of overloaded function \"(\\w+)\""), hintForOverload},
        {R("invalid operands to binary expression .*(?:float|double)"), hintForIntegerOperator},
        {R("(?i:cannot find symbol|undefined (?:hidden )?symbol:|undefined reference to|unresolved extern(?:al)? "
           "(?:function|reference to)|unsupported call to function|unimplemented function\\(s\\) used:|"
           "symbols not found: \\[) [`'\"]?(\\w+)"), hintForUnresolved},
        {R("ptxas application ptx input.*syntax error"), hintForPtxSyntax},
    };
    // clang-format on
    return table;
}

/// The first that has something to say decides.
QString hintFor(HintCase c)
{
    for (const Hint &hint : hintTable()) {
        if (const auto match = hint.pattern.match(c.diagnostic.message); match.hasMatch()) {
            c.subject = match.captured(match.lastCapturedIndex());
            if (const QString advice = hint.advise(c); !advice.isEmpty())
                return advice;
        }
    }
    if (const QString advice = plainHintFor(c.diagnostic.message); !advice.isEmpty())
        return advice;
    static const QRegularExpression driversHeader(R"(/clc/|/opencl-c(-base)?\.h$|/cl_kernel\.h$|/pocl/include/)");
    // Mali has its header in the same nameless file as the -D options.
    const bool expandsInBuiltIn = c.places.size() > 1 && c.places[0].file == "<built-in>" &&
                                  c.places[1].file == "<built-in>" && c.places[1].line < c.places[0].line;
    if (c.diagnostic.severity == Severity::Error &&
        (c.diagnostic.place.file.contains(driversHeader) || expandsInBuiltIn))
        return Tr::tr("This is in the driver's own header. Most often a macro from -D has a name that the header uses: "
                      "rename the macro.");
    // Clang's names for the text of the -D options.
    const auto isInOptions = [](const Place &place) {
        return place.file == "<command line>" || place.file == "<built-in>";
    };
    return std::ranges::any_of(c.places, isInOptions) ? hintForMacroValue(c) : QString();
}

} // namespace

void addHints(QList<Diagnostic> &diagnostics, const HintContext &context)
{
    // Some hints search the sources or the disk. Nobody reads past this many, and a huge log must stay cheap.
    constexpr qsizetype mostHinted = 500;
    SourceTexts sources(context.job);
    QList<Place> fixed;
    for (qsizetype index = 0; index < qMin(diagnostics.size(), mostHinted); ++index) {
        Diagnostic &diagnostic = diagnostics[index];
        if (diagnostic.severity == Severity::Note || !diagnostic.hint.isEmpty())
            continue;
        QList<Place> places{diagnostic.place};
        for (qsizetype note = index + 1; note < diagnostics.size() && diagnostics[note].severity == Severity::Note;
             ++note)
            places << diagnostics[note].place;
        const HintCase hintCase{context, sources, diagnostic, places};
        diagnostic.hint = (hintFor(hintCase) + ' ' + remarkOnEstimate(hintCase)).trimmed();

        // One stray character makes several errors, and has one fix.
        if (!diagnostic.hint.isEmpty() && !diagnostic.fix.isEmpty()) {
            if (const Place begin = diagnostic.fix.first().begin; fixed.contains(begin))
                diagnostic.fix.clear();
            else
                fixed << begin;
        }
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
        if (!findOption(option.flag) || (!device.name.isEmpty() && !whyUnsupported(option, device).isEmpty()))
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
