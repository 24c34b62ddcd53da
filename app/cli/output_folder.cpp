#include "app/cli/output_folder.h"

#include "app/cli/console.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace kiln::cli {

QList<QCommandLineOption> outputFolderFlags()
{
    return {{"output", Tr::tr("The folder to write to. It is made if need be."), "DIR"},
            {"force", Tr::tr("Replace files that are already there.")}};
}

Expected<> checkOutputFolder(const Invocation &invocation)
{
    if (invocation.flags().value("output").isEmpty())
        return failure(Tr::tr("Name the folder to write to with --output DIR."));
    return {};
}

Expected<> deliver(const Invocation &invocation, const OutputFiles &files, const QString &resultsKey,
                   const QStringList &results, const QStringList &notes)
{
    const QString folder = invocation.flags().value("output");
    if (const QStringList clashing = clashingFiles(absolutePath(folder), files);
        !clashing.isEmpty() && !invocation.flags().isSet("force")) {
        return failure(subst(Tr::tr("%1 already has another %2. Choose another folder, or give --force to replace it."),
                             folder, clashing.join(", ")));
    }
    KILN_CHECK(writeFolder(absolutePath(folder), files));

    QStringList paths;
    for (const QString &result : results)
        paths << QDir::cleanPath(folder + '/' + result);
    if (invocation.wantsJson()) {
        printJson({{resultsKey, QJsonArray::fromStringList(paths)}, {"notes", QJsonArray::fromStringList(notes)}});
        return {};
    }
    print(paths.join('\n') + '\n');
    for (const QString &note : notes)
        print("note: " + note + '\n');
    return {};
}

} // namespace kiln::cli
