#include "core/build/interpret.h"

#include "core/base/tr.h"
#include "core/build/module_plan.h"
#include "core/compilers/module_compiler.h"
#include "core/diagnostics/error_codes.h"
#include "core/diagnostics/hints.h"
#include "core/diagnostics/log_parser.h"
#include "core/targets/toolchain.h"

namespace kiln {
namespace {

QString unloadableBinary(const BuildResult &result, const Stage &stage, const QString &reason)
{
    return subst(Tr::tr("%1 cannot be loaded on %2: it is cut short, damaged or made for another device. %3"),
                 result.sources.value(stage.unit), result.device.label(), reason);
}

QString whyLoadFailed(const BuildResult &result, const Stage &stage)
{
    if (stage.errorCode != InvalidOperation || result.sources.size() == 1)
        return unloadableBinary(result, stage, describeErrorCode(stage.errorCode));
    return subst(Tr::tr("%1 is an executable, and only objects and libraries can be linked. Save it as one of those."),
                 result.sources.value(stage.unit));
}

QString suspectsSentence(const HintContext &context)
{
    QStringList texts;
    for (const Option &option : suspectOptions(context.options, context.device))
        texts << option.text;
    return subst(texts.size() == 1 ? Tr::tr("The refused option is %1") : Tr::tr("The refused option is among %1"),
                 texts.join(' '));
}

/// For a failed stage: makes sure of an error, and that a refused option is named.
void explainFailure(QList<Diagnostic> &diagnostics, const Stage &stage, const QString &summary,
                    const HintContext &context)
{
    const bool codeBlamesOptions = stage.errorCode == InvalidBuildOptions ||
                                   stage.errorCode == InvalidCompilerOptions || stage.errorCode == InvalidLinkerOptions;
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    if (error != diagnostics.end()) {
        if (refusesUnnamedOption(*error, context.options))
            error->message += (error->message.back().isPunct() && error->message.back() != '\'' ? " " : ". ") +
                              suspectsSentence(context);
        return;
    }

    const int fallback = context.isLink ? LinkProgramFailure : BuildProgramFailure;
    QStringList sentences{describeErrorCode(stage.errorCode ? stage.errorCode : fallback) + '.'};
    if (codeBlamesOptions && !context.options.options().isEmpty())
        sentences << suspectsSentence(context);
    constexpr qsizetype longestQuote = 400;
    if (const QString words = stage.log.simplified(); !words.isEmpty() && words != summary)
        sentences << subst(Tr::tr("The driver says: %1"), words.left(longestQuote));
    diagnostics << Diagnostic{.message = sentences.join(' ')};
}

QStringList notesOnTarget(const BuildResult &result)
{
    QStringList notes;
    if (result.report.stoppedAtPtx) {
        notes << subst(
            Tr::tr("Kiln stopped at PTX, with no figures: there is no ptxas here that knows %1. To get one: %2"),
            result.device.label(), commandForNvidiasTools());
    }
    if (!result.report.absentBuiltIns.isEmpty()) {
        notes << subst(Tr::tr("The library of this estimate lacks %1. They stay calls, which makes the code and the "
                              "figures of their kernels rougher."),
                       result.report.absentBuiltIns.join(", "));
    }
    return notes;
}

} // namespace

BuildResult resultOfOutcome(const BuildPlan &plan, const BuildOutcome &outcome)
{
    BuildResult result = plan.result;
    result.status = outcome.succeeded() ? Status::Success : Status::Error;
    result.fromCache = plan.cached.has_value();
    result.buildMs = outcome.buildMs;
    result.stages = outcome.stages;
    result.binaryType = outcome.binaryType;
    result.reportedOptions = outcome.reportedOptions;
    result.binary = outcome.binary;
    result.kernels = outcome.kernels;
    result.report = outcome.report;
    result.device.driverVersion = result.device.isTarget() ? outcome.report.compiler : result.device.driverVersion;
    result.notes << notesOnTarget(result);

    for (const Stage &stage : outcome.stages) {
        if (stage.kind == Stage::Kind::Load && !stage.succeeded) {
            result.badInput = true;
            result.diagnostics = {{.message = whyLoadFailed(result, stage)}};
            return result;
        }
        const bool isLink = stage.kind == Stage::Kind::Link;
        const HintContext context{result.device, plan.job, OptionLine(isLink ? result.linkOptions : result.options),
                                  isLink};
        ParsedLog parsed;
        if (!stage.log.isEmpty())
            parsed = parseLog(stage.log, SourceMap(plan.job.unitOf(stage)));
        if (!stage.succeeded)
            explainFailure(parsed.diagnostics, stage, parsed.summary, context);
        addHints(parsed.diagnostics, context);
        result.diagnostics << parsed.diagnostics;
        if (stage.headersAsFiles) {
            result.notes << subst(
                Tr::tr(
                    "%1 did not find an embedded header (some drivers find them by \"name\" but not by <name>), so "
                    "Kiln wrote the headers to a folder and added it with -I. Your host program will need that too."),
                result.device.label());
        }
    }
    if (!outcome.succeeded() && countOf(Severity::Error, result.diagnostics) == 0)
        result.diagnostics << Diagnostic{.message = describeErrorCode(BuildProgramFailure)};
    result.notes.removeDuplicates();
    return result;
}

BuildResult resultOfLostWorker(const BuildPlan &plan, const Reply &reply)
{
    BuildResult result = plan.result;
    result.status = statusOf(reply.outcome);
    result.wasUnreachable = reply.outcome == Reply::Outcome::Unreachable;
    result.lastWords = reply.lastWords;
    const std::optional<Stage> stage = unpack<Stage>(reply.payload);
    const bool isOfCompiler = result.device.isTarget() || (stage && isStageOfModule(*stage));
    Diagnostic error{.message = reply.explanation(isOfCompiler)};

    if (reply.outcome == Reply::Outcome::Crashed && stage && stage->kind == Stage::Kind::Load &&
        plan.job.units.value(stage->unit).isBinary) {
        // PoCL and rusticl die of a truncated binary.
        result.badInput = true;
        result.diagnostics.clear();
        error.message = unloadableBinary(result, *stage, error.message);
    } else if (stage && stage->unit >= 0 && reply.outcome != Reply::Outcome::Cancelled) {
        error.place.file = result.sources.value(stage->unit);
    } else if (stage && stage->kind == Stage::Kind::Link && reply.outcome == Reply::Outcome::Crashed &&
               !result.device.isTarget() && !goesThroughModule(plan)) {
        error.hint = Tr::tr("It was linking. Oclgrind dies of a function that two inputs define, and NVIDIA's driver "
                            "of an executable with no kernel.");
    }
    if (error.hint.isEmpty() && !result.badInput && reply.outcome == Reply::Outcome::Crashed)
        error.hint = hintForCompilerCrash(OptionLine(result.options));
    else if (reply.outcome == Reply::Outcome::TimedOut)
        error.hint = hintForCompilerTimeout(OptionLine(result.options));
    result.diagnostics << error;
    return result;
}

Status statusOf(Reply::Outcome outcome)
{
    if (outcome == Reply::Outcome::Cancelled)
        return Status::Cancelled;
    return outcome == Reply::Outcome::TimedOut ? Status::Timeout : Status::Crashed;
}

} // namespace kiln
