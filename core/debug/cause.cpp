#include "core/debug/cause.h"

#include "core/base/tr.h"
#include "core/debug/observed_run.h"
#include "core/debug/outline_reader.h"
#include "core/debug/presentation.h"
#include "core/run/observed_places.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace kiln::debug {
namespace {

/// The argument that has the symptom's memory, or null.
const BoundArgument *bufferOf(const Symptom &symptom, const BoundLaunch &launch)
{
    auto argument = std::ranges::find(launch.arguments, symptom.argument, &BoundArgument::name);
    if (argument != launch.arguments.end() && argument->kind == BoundArgument::Kind::Same)
        argument = launch.arguments.begin() + argument->sameAs;
    return argument != launch.arguments.end() && argument->isMemory() ? &*argument : nullptr;
}

Expected<QJsonObject> questionAbout(const Symptom &symptom, const BoundLaunch &launch)
{
    if (symptom.argument.isEmpty())
        return QJsonObject();
    const BoundArgument *argument = bufferOf(symptom, launch);
    if (!argument)
        return failure(subst(Tr::tr("The launch '%1' has no buffer or image '%2'."), launch.name, symptom.argument));
    if (symptom.index < 0 || symptom.index >= argument->count()) {
        return failure(subst(Tr::tr("There is no %1[%2]. The last element is %1[%3]."), symptom.argument, symptom.index,
                             argument->count() - 1));
    }
    return QJsonObject{{"argument", qint64(argument - launch.arguments.constData())},
                       {"offset", symptom.index * argument->type.size},
                       {"size", argument->type.size}};
}

std::optional<Cause> causeOf(const QJsonValue &json, const BuildResult &build)
{
    const std::optional<Id> item = idOf(json["item"]);
    if (!item)
        return std::nullopt;
    return Cause{.place = ObservedPlaces(*build.job).resolve({json["file"].toString(), json["line"].toInt()}),
                 .item = *item,
                 .step = json["statement"].toInt(-1),
                 .text = "nan",
                 .json = "nan",
                 .dependsOnOtherGroups = json["afterOthers"].toBool()};
}

QString absenceNote(const Symptom &symptom, const std::optional<Cause> &nanRead)
{
    if (!symptom.argument.isEmpty()) {
        return subst(Tr::tr("No work-item writes %1[%2]. It keeps the value that it had before the launch."),
                     symptom.argument, symptom.index);
    }
    if (!nanRead)
        return Tr::tr("No operation makes a NaN on Oclgrind.");
    return subst(
        Tr::tr("No operation makes a NaN out of numbers, but work-item %1 reads one from a buffer at line %2."),
        idText(nanRead->item), nanRead->place.line);
}

CauseResult concludeSearch(const RunResult &run, const LaunchPlan &plan, const Symptom &symptom)
{
    CauseResult result{withoutObservation(run, plan)};
    const QJsonObject answer = QJsonDocument::fromJson(run.observed).object();
    const BoundArgument *argument = bufferOf(symptom, plan.launch());
    const QByteArray element = QByteArray::fromHex(answer["found"]["bytes"].toString().toLatin1());
    std::optional<Cause> cause = causeOf(answer["found"], run.build);
    if (!answer["isSearched"].toBool() || (cause && argument && element.size() != argument->type.size)) {
        if (run.status == Status::Success) {
            result.run.status = Status::Error;
            result.run.diagnostics << Diagnostic{.message = Tr::tr("Oclgrind did not run the launch to its end.")};
        }
        return result;
    }

    if (cause && argument)
        std::tie(cause->text, cause->json) = describeElement(argument->type, element.constData());
    result.wasSearched = true;
    result.cause = cause;
    const std::optional<Cause> nanRead = causeOf(answer["nanRead"], run.build);
    if (!cause) {
        result.run.notes << absenceNote(symptom, nanRead);
    } else if (nanRead) {
        result.run.notes << subst(Tr::tr("Before that, work-item %1 reads a NaN from a buffer at line %2."),
                                  idText(nanRead->item), nanRead->place.line);
    }
    return result;
}

} // namespace

Expected<Symptom> parseSymptom(const QString &text)
{
    static const QRegularExpression element(R"(^([^\s\[]+)\s*\[\s*(-?\d{1,18})\s*\]$)");
    if (text.trimmed().compare("nan", Qt::CaseInsensitive) == 0)
        return Symptom();
    const QRegularExpressionMatch match = element.match(text.trimmed());
    if (!match.hasMatch())
        return failure(subst(Tr::tr("'%1' is neither nan nor an element such as out[17]."), text));
    return Symptom{match.captured(1), match.captured(2).toLongLong()};
}

QFuture<CauseResult> findCause(Runner &runner, DebugRequest request, Symptom symptom, std::stop_token stop)
{
    const PreparedRun prepared = co_await runner.prepare(request.run, stop);
    co_return co_await findCause(runner, prepared, request, symptom, stop);
}

QFuture<CauseResult> findCause(Runner &runner, PreparedRun prepared, DebugRequest request, Symptom symptom,
                               std::stop_token stop)
{
    if (!prepared.plan)
        co_return CauseResult{prepared.result};
    const Expected<QJsonObject> question = questionAbout(symptom, prepared.plan->launch());
    if (!question)
        co_return CauseResult{refusedQuestion(prepared.result, question.error())};
    const RunOptions options = observingOptions(request, "cause", *question);
    const RunResult run = co_await runner.execute(prepared, options, stop);
    const auto conclude = [run, plan = *prepared.plan, symptom] { return concludeSearch(run, plan, symptom); };
    co_return co_await inBackground(conclude);
}

std::optional<Moment> momentOf(const Record &record, const Cause &cause)
{
    const std::optional<int> item = record.itemWith(cause.item);
    if (!item || cause.step < 0 || quint32(cause.step) >= record.data().items[*item].arrivals)
        return std::nullopt;
    const std::vector<Step> &steps = record.data().items[*item].steps;
    const Moment moment{
        *item, int(std::ranges::upper_bound(steps, quint32(cause.step), {}, &Step::arrival) - steps.begin()) - 1};
    if (moment.step < 0 ||
        (!cause.place.file.isEmpty() && record.placeAt(moment) != Place{cause.place.file, cause.place.line}))
        return std::nullopt;
    return moment;
}

} // namespace kiln::debug
