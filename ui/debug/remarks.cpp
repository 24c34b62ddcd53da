#include "ui/debug/remarks.h"

#include "core/base/tr.h"

namespace kiln::ui {
namespace {

NoticeChoice linkTo(Debugging &debugging, const QString &title, debug::Moment moment)
{
    return {title, [&debugging, moment] { debugging.jumpTo({moment}); }};
}

NoticeChoice linkFor(const DebugFront &front, const QString &actionId)
{
    QAction *action = front.shell().actions.find(actionId);
    return {action->iconText(), [action] { action->trigger(); }};
}

std::optional<Remark> remarkOnRace(Debugging &debugging)
{
    const debug::Record &record = debugging.record();
    for (const debug::Read &read : debug::readsAt(record, debugging.moment())) {
        if (!read.rival)
            continue;
        return Remark{
            subst(Tr::tr("Data race: work-item %1 writes %2 at line %3, with no barrier between that and this read."),
                  debug::idText(record.globalId(read.rival->item)), read.value.name, record.placeAt(*read.rival).line),
            Severity::Error, linkTo(debugging, Tr::tr("Go to the Write"), *read.rival)};
    }
    return std::nullopt;
}

} // namespace

QList<Remark> remarksOnMoment(Debugging &debugging)
{
    QList<Remark> remarks;
    if (const Visit &visit = debugging.visit(); !visit.remark.isEmpty()) {
        remarks << Remark{visit.remark, visit.severity};
        if (debugging.canGoBack())
            remarks.last().link = {Tr::tr("Go Back"), [&debugging] { debugging.goBack(); }};
    }
    for (const debug::Fault &fault : debugging.record().faults()) {
        if (fault.moment == debugging.moment())
            remarks << Remark{fault.message, Severity::Error};
    }
    if (const std::optional<Remark> race = remarkOnRace(debugging))
        remarks << *race;
    return remarks;
}

QString sentenceOn(const debug::Branching &branching, const debug::Record &record)
{
    const qsizetype known = record.itemCount() - branching.unknown.size();
    QStringList sentences;
    if (!branching.absent.isEmpty() || !branching.unknown.isEmpty())
        sentences << subst(Tr::tr("This line is run by %1 of %2 work-items."), known - branching.absent.size(), known);
    else if (branching.ways.size() < 2)
        sentences << Tr::tr("The whole group runs this line.");
    if (branching.ways.size() > 1) {
        QStringList ways;
        for (const auto &[next, items] : branching.ways) {
            ways << (next.line > 0 ? subst(Tr::tr("%1 to line %2"), items.size(), next.line)
                                   : subst(Tr::tr("%1 to the end"), items.size()));
        }
        sentences << subst(Tr::tr("The work-items part here: %1."), ways.join(Tr::tr(", ")));
    }
    if (!branching.unknown.isEmpty())
        sentences << subst(Tr::tr("The record lacks this part of %1 more."), branching.unknown.size());
    return sentences.join(' ');
}

QList<Remark> remarksOnRecord(DebugFront &front)
{
    Debugging &debugging = front.debugging();
    const debug::Record &record = debugging.record();
    QList<Remark> remarks;
    if (debugging.isOutdated() || debugging.hasOtherSetUp()) {
        remarks << Remark{debugging.isOutdated()
                              ? Tr::tr("Out of date: the source has changed since this was recorded.")
                              : Tr::tr("Out of date: the launch or the options have changed since this was recorded."),
                          Severity::Warning,
                          {Tr::tr("Debug Again"), linkFor(front, "debug.debug").act}};
    }
    if (const QList<debug::Fault> &faults = record.faults(); !faults.isEmpty()) {
        remarks << Remark{subst(Tr::tr("Faults that Oclgrind found in this group: %1."), faults.size()),
                          Severity::Error, linkFor(front, "debug.nextFault")};
    }
    for (const QString &difference : debugging.differences())
        remarks << Remark{difference, Severity::Warning};
    const RunResult &run = debugging.recording()->run;
    QStringList notes = run.notes;
    if (!run.fellBack)
        notes.removeIf([](const QString &note) { return note.contains("-cl-opt-disable"); });
    notes.prepend(subst(Tr::tr("This is Oclgrind's execution of the launch '%1', unoptimised."), run.launch));
    Remark about{notes.join(' ')};
    if (!record.isComplete() || (record.dependsOnOtherGroups() && !record.followsEarlierGroups()))
        about.severity = Severity::Warning;
    if (!record.followsEarlierGroups())
        about.link = linkFor(front, "debug.withEarlierGroups");
    remarks << about;
    return remarks;
}

} // namespace kiln::ui
