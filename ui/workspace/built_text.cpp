#include "ui/workspace/built_text.h"

#include "core/protocol/build_job.h"
#include "ui/workspace/workspace.h"

namespace kiln::ui {

BuiltText::BuiltText(const Project &project, const BuildResult &build, Revision revision)
    : m_revision(revision), m_sources(project.sources), m_headers(project.headers)
{
    if (!build.job)
        return;
    for (const Unit &unit : build.job->units) {
        for (const SourceFile &file : unit.headers + QList{unit.source}) {
            if (!m_files.contains(file.path))
                m_files.insert(file.path, file.text);
        }
    }
}

std::optional<QString> BuiltText::textOf(const QString &path) const
{
    if (!m_files.contains(path))
        return std::nullopt;
    return QString::fromUtf8(m_files[path]).replace("\r\n", "\n").replace('\r', '\n');
}

bool BuiltText::isOutdatedIn(const Program &program) const
{
    if (!program.isOutdated(m_revision))
        return false;
    if (program.project().sources != m_sources || program.project().headers != m_headers)
        return true;
    Workspace &workspace = program.workspace();
    QSet<QString> edited = program.files() + QSet(m_files.keyBegin(), m_files.keyEnd());
    edited.removeIf([&](const QString &path) { return workspace.lastEditOf(path) <= m_revision; });
    // With none, the change is to a file that is not known here.
    return edited.isEmpty() || std::ranges::any_of(std::as_const(edited), [&](const QString &path) {
               Document *document = workspace.documents().find(path);
               return !document || !isTextOf(*document);
           });
}

/// Each key asks this, and mostly the length tells.
bool BuiltText::isTextOf(Document &document) const
{
    const QString path = document.path();
    if (!m_compared.contains(path))
        m_compared.insert(path, textOf(path));
    const std::optional<QString> &built = m_compared[path];
    return built && built->size() == document.text().characterCount() - 1 && *built == document.plainText();
}

} // namespace kiln::ui
