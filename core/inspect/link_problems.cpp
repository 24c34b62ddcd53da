#include "core/inspect/link_problems.h"

#include "core/base/tr.h"
#include "core/diagnostics/hints.h"
#include "core/diagnostics/source_scan.h"

namespace kiln {
namespace {

bool isUnplacedLinkError(const Diagnostic &diagnostic)
{
    static const QRegularExpression linkerWords(
        "(?i)LINK_PROGRAM_FAILURE|symbol|undefined reference|unresolved|unimplemented function|call to function");
    return diagnostic.severity == Severity::Error && diagnostic.place.line == 0 &&
           diagnostic.message.contains(linkerWords);
}

Diagnostic unresolvedCallProblem(const FunctionUse &call, const BuildResult &result)
{
    // The hints know a linker's wording, which is never translated.
    QList<Diagnostic> problem{{.place = call.place, .message = "undefined reference to " + call.name}};
    addHints(problem, {result.device, *result.job, OptionLine(result.linkOptions), true});
    if (result.status == Status::Success) {
        problem[0].severity = Severity::Warning;
        problem[0].message = subst(Tr::tr("'%1' is called here and has no definition. %2 links it all the same, but a "
                                          "launch will fail."),
                                   call.name, result.device.label());
    } else {
        problem[0].message = subst(Tr::tr("The link failed: '%1' is called here and has no definition."), call.name);
    }
    return problem[0];
}

QList<Diagnostic> doubleDefinitions(const QList<SourceInterface> &interfaces)
{
    QList<Diagnostic> problems;
    QHash<QString, Place> first;
    for (const SourceInterface &interface : interfaces) {
        for (const FunctionUse &definition : interface.definitions) {
            if (!first.contains(definition.name)) {
                first.insert(definition.name, definition.place);
                continue;
            }
            problems << Diagnostic{Severity::Error, definition.place,
                                   subst(Tr::tr("The link failed: '%1' is defined in two sources."), definition.name),
                                   Tr::tr("Keep one definition, or make the function 'static'.")};
            if (first[definition.name] != definition.place)
                problems << Diagnostic{Severity::Note, first[definition.name], Tr::tr("The other definition is here.")};
        }
    }
    return problems;
}

} // namespace

QList<FunctionUse> unresolvedCalls(const BuildJob &job, const QList<SourceInterface> &interfaces)
{
    QSet<QString> defined;
    QList<FunctionUse> calls;
    for (const SourceInterface &interface : interfaces) {
        calls << interface.externalCalls;
        for (const FunctionUse &definition : interface.definitions)
            defined << definition.name;
    }
    calls.removeIf([&](const FunctionUse &call) {
        const auto mayDefine = [&](const Unit &unit) {
            return unit.isBinary && unit.source.text.contains(call.name.toUtf8());
        };
        return defined.contains(call.name) || std::ranges::any_of(job.units, mayDefine);
    });
    return calls;
}

bool hasUnplacedLinkError(const BuildResult &result)
{
    return result.status == Status::Error && !result.badInput &&
           std::ranges::any_of(result.diagnostics, isUnplacedLinkError);
}

bool mayLinkInSilence(const BuildJob &job, const Device &device)
{
    static const QRegularExpression bodiless(
        R"((?m)\bextern\b|(^|[;}])[ \t]*+(?!return\b|else\b)(\w++[ \t*]++)++\w++\s*+\([^;{}]*\)\s*;)");
    return device.traits().linksMissingFunctions && job.output == BinaryType::Executable &&
           anyTextMatches(job, bodiless);
}

void explainLink(BuildResult &result, const QList<SourceInterface> &interfaces)
{
    const bool failed = hasUnplacedLinkError(result);
    if (!failed && (result.status != Status::Success || !mayLinkInSilence(*result.job, result.device)))
        return;

    QList<FunctionUse> calls;
    if (result.job->output == BinaryType::Executable)
        calls = unresolvedCalls(*result.job, interfaces);
    QList<Diagnostic> problems = failed ? doubleDefinitions(interfaces) : QList<Diagnostic>();
    // PoCL and Oclgrind take plain inline for a definition, so that is to blame only where nothing else is.
    const bool blamesInline = failed && problems.isEmpty() && std::ranges::all_of(calls, &FunctionUse::isPlainInline);
    QStringList explained{"LINK_PROGRAM_FAILURE"};
    if (!problems.isEmpty())
        explained << "multiply defined";
    for (const FunctionUse &call : std::as_const(calls)) {
        if (!call.isPlainInline || blamesInline) {
            problems << unresolvedCallProblem(call, result);
            explained << QRegularExpression::escape(call.name);
        }
    }
    if (problems.isEmpty())
        return;

    const QRegularExpression superseded(subst(R"((\b|CL_)(%1)\b)", explained.join('|')));
    result.diagnostics.removeIf([&](const Diagnostic &diagnostic) {
        return isUnplacedLinkError(diagnostic) && diagnostic.message.contains(superseded);
    });
    result.diagnostics << problems;
}

} // namespace kiln
