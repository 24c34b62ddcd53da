#include "ui/devices/target_commands.h"

#include "core/base/tr.h"
#include "core/report/build_text.h"
#include "ui/look/icons.h"
#include "ui/widgets/picker.h"

namespace kiln::ui {
namespace {

/// Of a chip's many products, the one that the user is typing.
QString productFor(Target target, const QString &typed)
{
    const QStringList products = target.chip.products;
    for (const QString &product : products) {
        target.chip.products = {product};
        if (target.matches(typed))
            return product;
    }
    return products.first();
}

QString verdictOnTargets(const QString &program, const QList<BuildResult> &results)
{
    QStringList lines{subst(Tr::tr("%1 builds for %2 of the %3 GPUs tried."), program,
                            std::ranges::count(results, Status::Success, &BuildResult::status), results.size())};
    for (const BuildResult &result : results)
        lines << subst(Tr::tr("%1: %2"), result.device.label(), summaryOf(result));
    return lines.join('\n');
}

} // namespace

void pickTarget(const Shell &shell, const std::function<void(const QString &)> &added)
{
    auto *picker =
        new Picker(&shell.window, Tr::tr("Targets"), Tr::tr("Type a GPU, such as RX 6800, Arc A770 or RTX 4090"));
    TargetList &targets = shell.workspace.targets();
    const auto list = [picker, &targets, added] {
        QList<Target> matching = targets.all();
        matching.removeIf([&](const Target &target) { return !target.matches(picker->text()); });
        if (matching.isEmpty())
            matching = selectTargets(targets.all(), {picker->text()}).value_or(QList<Target>());
        QList<Picker::Entry> entries;
        for (const Target &target : std::as_const(matching)) {
            const QString id = target.device.id();
            const auto add = [&targets, added, id] {
                targets.setTicked(id, true);
                added(id);
            };
            entries << Picker::Entry{productFor(target, picker->text()),
                                     target.isAvailable() ? id : subst(Tr::tr("%1, needs its compiler"), id), add,
                                     target.isAvailable() ? icon("target") : iconOf(Severity::Warning)};
        }
        picker->setEntries(entries, Tr::tr("No chip has this name. Try its architecture, such as gfx1030 or sm_89."));
    };
    QObject::connect(picker, &Picker::typed, picker, list);
    QObject::connect(&targets, &TargetList::changed, picker, list);
    targets.refresh();
    picker->start();
}

QFuture<void> checkPortability(QObject & /*owner*/, Shell shell)
{
    const QPointer<Program> program = &shell.program();
    const Activity activity(shell.activities, Tr::tr("Building for AMD, Intel and NVIDIA…"));
    co_await shell.workspace.targets().refresh();
    if (!program)
        co_return;
    if (!co_await program->catchUpWithDisk())
        co_return;
    if (const Expected<> buildable = program->checkBuildable(); !buildable) {
        shell.notices.post(Severity::Note, buildable.error());
        co_return;
    }

    const Revision revision = program->revision();
    const QList<Target> targets = *selectTargets(shell.workspace.targets().all(), {"amd", "intel", "nvidia"});
    QStringList lines;
    QList<QFuture<BuildResult>> builds;
    for (const Target &target : targets) {
        if (target.isAvailable())
            builds << shell.workspace.builder().build(program->request(target.device), activity.stopToken());
        else
            lines << whyUnavailable(target.device);
    }
    QList<BuildResult> results;
    for (const QFuture<BuildResult> &build : std::as_const(builds))
        results << co_await build;
    if (!program || activity.stopToken().stop_requested())
        co_return;

    for (const BuildResult &result : std::as_const(results))
        program->builds().publish(result, revision);
    const bool isPortable =
        lines.isEmpty() && std::ranges::count(results, Status::Success, &BuildResult::status) == results.size();
    QList<NoticeChoice> choices;
    if (!results.isEmpty()) {
        lines.prepend(verdictOnTargets(program->title(), results));
        choices << NoticeChoice{Tr::tr("Tick These Targets"), [&list = shell.workspace.targets(), targets] {
                                    for (const Target &target : targets)
                                        list.setTicked(target.device.id(), true);
                                }};
    }
    shell.notices.post(isPortable ? Severity::Note : Severity::Warning, lines.join('\n'), choices);
    if (program == &shell.program())
        emit shell.workspace.buildFinished();
}

} // namespace kiln::ui
