#include "core/record/recording_notes.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnostics/error_codes.h"

namespace kiln {
namespace {

template <typename Condition>
QString kernelsWhere(const Spool &spool, Condition condition)
{
    constexpr qsizetype mostNamed = 12;
    QStringList names;
    for (const SpooledKernel &kernel : spool.kernels) {
        if (condition(kernel))
            names << kernel.name;
    }
    names.sort();
    names.removeDuplicates();
    return names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? ", …" : "");
}

bool isChosen(const SpooledKernel &kernel, const ApplicationRequest &request)
{
    return request.count > 0 && (request.kernels.isEmpty() || request.kernels.contains(kernel.name));
}

/// The layer counts a launch when it is enqueued, and keeps it only once its turn has come.
QString kernelsWithUnsavedLaunches(const Spool &spool, const ApplicationRequest &request)
{
    QHash<std::pair<QString, QString>, qint64> kept;
    for (const SpooledLaunch &launch : spool.launches)
        ++kept[{launch.program, launch.kernel}];
    return kernelsWhere(spool, [&](const SpooledKernel &kernel) {
        const qint64 due = std::min(qint64(kernel.counts.launches) - request.skip, request.count);
        const bool hasOtherCause = kernel.counts.losses != 0 || spool.damagedFiles > 0;
        return isChosen(kernel, request) && !hasOtherCause && kept.value({kernel.program, kernel.name}) < due;
    });
}

} // namespace

QStringList notesOnLosses(const Spool &spool, const ApplicationRequest &request)
{
    const auto losing = [&](spool::Loss loss) {
        return kernelsWhere(spool, [loss](const SpooledKernel &kernel) { return kernel.counts.losses & loss; });
    };
    QStringList notes;
    if (spool.totals.writeError != 0 && !spool.programs.isEmpty()) {
        notes << subst(Tr::tr("Not all could be written: %1. What was recorded until then is kept."),
                       qt_error_string(int(spool.totals.writeError)));
    } else if (spool.totals.programLosses & spool::WriteFailed) {
        notes << subst(Tr::tr("Nothing could be written to %1: %2."), folderOf(spool.folder),
                       qt_error_string(int(spool.totals.writeError)));
    }
    if (const QString kernels = losing(spool::WriteFailed); !kernels.isEmpty())
        notes << subst(Tr::tr("Launches of %1 could not be written."), kernels);
    if (const QString kernels = losing(spool::OverLimit); !kernels.isEmpty()) {
        notes << subst(
            Tr::tr("Launches of %1 did not fit into the limit of %2. Raise the limit, or record fewer kernels."),
            kernels, sizeText(request.limit));
    }
    if (const QString kernels = losing(spool::CopyFailed); !kernels.isEmpty()) {
        notes << subst(Tr::tr("Launches of %1 are not kept, since the driver would not copy their arguments. The "
                              "device's memory may be too full for that."),
                       kernels);
    }
    if (spool.totals.programLosses & spool::OverLimit) {
        notes << subst(Tr::tr("The application's programs take more than %1, so the later ones are not kept."),
                       sizeText(qint64(spool::programLimit)));
    }
    if (spool.damagedFiles > 0)
        notes << subst(Tr::tr("Damaged files of the recording were passed over: %1."), spool.damagedFiles);
    return notes;
}

QStringList notesOnChoice(const Spool &spool, const ApplicationRequest &request)
{
    if (spool.programs.isEmpty())
        return {};
    QStringList notes;
    const QString launched =
        kernelsWhere(spool, [](const SpooledKernel &kernel) { return kernel.counts.launches > 0; });
    for (const QString &name : request.kernels) {
        if (!launched.isEmpty() && std::ranges::count(spool.kernels, name, &SpooledKernel::name) == 0)
            notes << subst(Tr::tr("The application launched no kernel '%1'. It launched: %2"), name, launched);
    }
    if (launched.isEmpty() && std::ranges::all_of(spool.programs, &SpooledProgram::wasBuilt))
        notes << Tr::tr("The application launched no kernel.");
    const QString skipped = kernelsWhere(spool, [&](const SpooledKernel &kernel) {
        return kernel.counts.launches > 0 && qint64(kernel.counts.launches) <= request.skip &&
               isChosen(kernel, request);
    });
    if (!skipped.isEmpty())
        notes << subst(Tr::tr("No launch of %1 is kept, since the first %2 are skipped."), skipped, request.skip);
    if (const QString unsaved = kernelsWithUnsavedLaunches(spool, request); !unsaved.isEmpty()) {
        notes << subst(Tr::tr("A launch of %1 is counted but not kept, since the application cancelled it or ended "
                              "before its inputs were saved. Skip that launch, or keep more."),
                       unsaved);
    }
    return notes;
}

HandBackEffect effectOfHandBack(const Spool &spool, const HandBack &handBack, const QList<RecordedKernel> &kernels)
{
    const QString key = recordedFrom(handBack.edit.project).key;
    const QString name = fileNameOf(handBack.edit.project.path);
    HandBackEffect effect;
    for (const SpooledProgram &program : spool.programs) {
        if (program.key != key)
            continue;
        effect.wasUsed |= program.wasReplaced();
        if (program.replacement && !program.wasReplaced()) {
            effect.notes << subst(Tr::tr("The application's driver refused %1, so the application kept its own "
                                         "program. %2"),
                                  name, describeErrorCode(program.replacement->status));
        }
    }
    if (!effect.wasUsed && effect.notes.isEmpty()) {
        effect.notes << subst(Tr::tr("The edit had no effect: the application did not build the program that %1 was "
                                     "recorded from. If its source or its options have changed, record it again."),
                              name);
    }
    const auto isEdited = [&](const RecordedKernel &kernel) { return spool.programs.value(kernel.program).key == key; };
    const auto hasTimeBefore = [&](const RecordedKernel &kernel) { return isEdited(kernel) && kernel.before; };
    if (effect.wasUsed && std::ranges::any_of(kernels, isEdited) && std::ranges::none_of(kernels, hasTimeBefore))
        effect.notes << subst(Tr::tr("There are no times before the edit, since %1 was recorded without --time."),
                              name);
    return effect;
}

} // namespace kiln
