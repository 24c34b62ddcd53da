#include "ui/debug/symptoms.h"

#include "core/base/tr.h"
#include "core/debug/finding.h"
#include "ui/problems/problems_panel.h"
#include "ui/profile/profile_panel.h"
#include "ui/profile/profiling.h"
#include "ui/run/buffers_panel.h"
#include "ui/run/output_panel.h"

#include <QMenu>

#include <cmath>

namespace kiln::ui {
namespace {

/// The user may have chosen another launch since the run that shows the symptom.
void debugLaunch(DebugFront &front, const QString &launch, const DebugOrder &order)
{
    if (Launches &launches = front.shell().program().launches(); launches.names().contains(launch))
        launches.choose(launch);
    front.start(order);
}

void debugLastRun(DebugFront &front, const DebugOrder &order)
{
    debugLaunch(front, front.shell().program().runs().results().value(0).launch, order);
}

bool hasRunFound(Program &program, const Diagnostic &finding)
{
    return std::ranges::any_of(program.runs().results(),
                               [&finding](const RunResult &run) { return debug::isFindingOf(run, finding); });
}

bool hasProfileFound(Program &program, const Diagnostic &finding)
{
    const std::shared_ptr<const Profile> &profile = Profiling::of(program).profile();
    return profile && debug::isFindingOf(profile->run, finding);
}

void debugFinding(DebugFront &front, const Diagnostic &finding)
{
    const Shell &shell = front.shell();
    Program &program = shell.program();
    const DebugOrder order{.item = {finding.item.value(0), finding.item.value(1), finding.item.value(2)},
                           .finding = finding};
    const bool isOfRun = hasRunFound(program, finding);
    if (isOfRun && !program.runs().isOutdated()) {
        debugLastRun(front, order);
    } else if (const Profiling &profiling = Profiling::of(program);
               hasProfileFound(program, finding) && !profiling.isOutdated()) {
        debugLaunch(front, profiling.profile()->run.launch, order);
    } else {
        QAction *again = shell.actions.find(isOfRun ? "run.check" : "profile.profile");
        shell.notices.post(
            Severity::Note, Tr::tr("The source has changed since this was found, so its line may be another."),
            {{isOfRun ? Tr::tr("Check Again") : Tr::tr("Profile Again"), [again] { again->trigger(); }}});
    }
}

/// The chosen element or, with none, the first one that is wrong.
void debugElement(DebugFront &front, BuffersPanel &buffers)
{
    auto [name, index] = buffers.chosenElement();
    if (const Expectation *expectation = buffers.shownRun().expectation(name); index < 0 && expectation)
        index = expectation->difference.firstMismatch;
    if (index >= 0) {
        debugLastRun(front, {.symptom = debug::Symptom{name, index}});
        return;
    }
    front.shell().panels.show(&buffers);
    buffers.notices().post(Severity::Note, Tr::tr("Choose an element first."));
}

bool isNanChosenIn(const BuffersPanel &buffers)
{
    const BufferViewer::Element chosen = buffers.chosenElement();
    const Buffer *buffer = buffers.shownRun().buffer(chosen.buffer);
    return buffer && chosen.index >= 0 && std::ranges::any_of(lanesOf(buffer->type), [&](const Lane &lane) {
               return std::isnan(lane.in(buffer->element(chosen.index)));
           });
}

} // namespace

void offerCauses(DebugFront &front, QMenu *menu)
{
    const Shell &shell = front.shell();
    auto *buffers = shell.editors.findChild<BuffersPanel *>();
    auto *output = shell.window.findChild<OutputPanel *>();
    auto *problems = shell.window.findChild<ProblemsPanel *>();

    QAction *ofElement =
        shell.actions.add(menu, {"debug.originOfElement", Tr::tr("Who Wrote This Element?"), {}, "origin"}, &front,
                          [&front, buffers] { debugElement(front, *buffers); });
    QAction *ofNan = shell.actions.add(menu, {"debug.originOfNan", Tr::tr("Find the First NaN")}, &front,
                                       [&front] { front.start({.symptom = debug::Symptom()}); });
    QAction *ofFinding = shell.actions.add(menu, {"debug.finding", Tr::tr("Debug This Finding"), {}, "debug"}, &front,
                                           [&front, problems] {
                                               if (const std::optional<Diagnostic> finding = problems->currentFinding())
                                                   debugFinding(front, *finding);
                                           });
    problems->setFindingAction(ofFinding, [&shell](const Diagnostic &diagnostic) {
        return hasRunFound(shell.program(), diagnostic) || hasProfileFound(shell.program(), diagnostic);
    });

    auto *ofChosenNan = new QAction(ofNan->text(), buffers);
    QObject::connect(ofChosenNan, &QAction::triggered, &front,
                     [&front] { debugLastRun(front, {.symptom = debug::Symptom()}); });
    const auto follow = [buffers, ofElement, ofChosenNan] {
        ofElement->setEnabled(buffers->current() != nullptr);
        ofChosenNan->setEnabled(isNanChosenIn(*buffers));
    };
    follow();
    buffers->addElementAction(ofElement);
    buffers->addElementAction(ofChosenNan);
    QObject::connect(buffers, &BufferViewer::elementPicked, &front, follow);
    QObject::connect(&shell.workspace, &Workspace::runsChanged, &front, follow);

    QObject::connect(output, &OutputPanel::findingChosen, &front, std::bind_front(debugFinding, std::ref(front)));
    QObject::connect(shell.window.findChild<ProfilePanel *>(), &ProfilePanel::findingChosen, &front,
                     std::bind_front(debugFinding, std::ref(front)));
    QObject::connect(output, &OutputPanel::mismatchChosen, &front, [&front](const QString &name, qint64 index) {
        debugLastRun(front, {.symptom = debug::Symptom{name, index}});
    });
}

} // namespace kiln::ui
