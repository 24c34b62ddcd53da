#include "app/cli/folder_input.h"

#include "app/cli/console.h"
#include "core/base/fan_out.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace kiln::cli {
namespace {

/// The names by which the folder may know a file that the user has named.
QStringList spellingsOf(const QString &given, const QString &folder)
{
    const QString path = absolutePath(given);
    const QString real = absolutePath(fileNameOf(path), QFileInfo(folderOf(path)).canonicalFilePath());
    QStringList spellings{path, QFileInfo(path).canonicalFilePath()};
    if (const QString realFolder = QFileInfo(folder).canonicalFilePath(); isBelow(real, realFolder))
        spellings << absolutePath(pathWithin(real, realFolder), folder);
    if (!QFileInfo::exists(path))
        spellings << absolutePath(given, folder);
    spellings.removeAll(QString());
    return spellings;
}

} // namespace

QCommandLineOption FolderInput::flag()
{
    return {"affected-by", Tr::tr("Of a folder, only the programs that reach this file. Repeatable."), "FILE"};
}

Expected<std::optional<FolderInput>> FolderInput::of(const Invocation &invocation)
{
    const QStringList operands = invocation.operands();
    if (std::ranges::none_of(operands, [](const QString &operand) { return QFileInfo(operand).isDir(); })) {
        if (invocation.flags().isSet("affected-by"))
            return failure(Tr::tr("--affected-by chooses among the programs of a folder. Give a folder as the input."));
        return std::nullopt;
    }
    if (operands.size() > 1)
        return failure(Tr::tr("Give one folder, with no other input beside it."));
    FolderInput input(invocation);
    KILN_CHECK(input.read(operands.first()));
    std::ranges::for_each(input.m_notes, complain);
    return input;
}

Expected<> FolderInput::read(const QString &path)
{
    KILN_TRY(const FolderListing listing, listFolder(path));
    if (!listing.trouble.isEmpty())
        return failure(listing.trouble);
    KILN_CHECK(m_invocation->requestFor(listing.settings));

    const auto extend = [this](Project &project) {
        project = m_invocation->withGivenHeaders(project).value_or(project);
        if (m_invocation->flags().isSet("options"))
            project.optionSets << m_invocation->optionSets(project).value_or(QList<OptionSet>());
    };
    showProgress(Tr::tr("Reading the folder…"));
    ScannedFiles scanned;
    const Folder folder = mapFolder(listing, scanned, {extend});
    m_programs = folder.programs;
    m_notes = folder.notes;
    if (m_programs.isEmpty())
        return failure(whyNoProgramsIn(folder));
    const auto hasChosenSets = [this](const FolderProgram &each) {
        return m_invocation->optionSets(each.project).has_value();
    };
    if (std::ranges::none_of(m_programs, hasChosenSets))
        return failure(m_invocation->optionSets(m_programs.first().project).error());
    if (m_invocation->flags().isSet("affected-by"))
        keepAffected(folder);
    for (const FolderProgram &program : std::as_const(m_programs)) {
        if (program.trouble.isEmpty() && !hasChosenSets(program))
            m_notes << subst(Tr::tr("%1 lacks the option set that was asked for, and is built with '%2'."),
                             m_invocation->paths()(program.key()), program.project.optionSets.first().name);
    }
    return {};
}

void FolderInput::keepAffected(const Folder &folder)
{
    QMap<qsizetype, FolderProgram> affected;
    for (const QString &given : m_invocation->flags().values("affected-by")) {
        QList<qsizetype> indices;
        for (const QString &spelling : spellingsOf(given, folder.path))
            indices << folder.programsReaching(spelling);
        for (const qsizetype index : std::as_const(indices))
            affected[index] = folder.programs[index];
        // A list of changed files has deleted ones too, so this is no error.
        if (indices.isEmpty())
            m_notes << (QFileInfo::exists(given)
                            ? subst(Tr::tr("No program reaches %1."), given)
                            : subst(Tr::tr("%1 No program names it."), readFile(given, 0).error()));
    }
    m_programs = affected.values();
}

Expected<BuildRequest> FolderInput::requestOf(const FolderProgram &program) const
{
    if (!program.trouble.isEmpty())
        return failure(program.trouble);
    KILN_TRY(BuildRequest request, m_invocation->requestFor(program.project));
    Project &project = request.project;
    project.optionSets = m_invocation->optionSets(project).value_or(project.optionSets.first(1));
    request.options = project.optionSets.first();
    return request;
}

void FolderInput::work(Invocation &invocation, qsizetype count, const std::function<QFuture<void>(qsizetype)> &start,
                       const std::function<void(qsizetype)> &report)
{
    QList<QFuture<void>> jobs;
    qsizetype reported = 0;
    const auto next = [&]() -> std::optional<QFuture<void>> {
        for (; reported < jobs.size() && jobs[reported].isFinished(); ++reported)
            report(reported);
        if (jobs.size() == count || invocation.stopToken().stop_requested())
            return std::nullopt;
        showProgress(subst(Tr::tr("Building %1 of %2…"), jobs.size() + 1, count));
        return jobs.emplace_back(start(jobs.size()));
    };
    waitFor(fanOut(invocation.builder(), lanesForAllCores(), next));
}

QJsonObject FolderInput::completed(QJsonObject document, const QStringList &badInputs) const
{
    document["notes"] = QJsonArray::fromStringList(m_notes);
    if (!badInputs.isEmpty())
        document["error"] = badInputs.first();
    return document;
}

} // namespace kiln::cli
