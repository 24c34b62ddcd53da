#include "ui/workspace/recovery.h"

#include "core/base/files.h"
#include "core/project/project_file.h"
#include "core/project/risky_flags.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUuid>

namespace kiln::ui {
namespace {

constexpr int recoveryFormat = 2;

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericStateLocation) + "/kiln/recovery";
}

/// Format 1 has one program, and does not say what its edits started from.
QJsonArray recoveredPrograms(const QJsonObject &stored)
{
    return stored["format"] == 1 ? QJsonArray{stored["project"]} : stored["programs"].toArray();
}

DiskRecord recoveredRecord(const QJsonObject &stored)
{
    return stored.contains("seen") ? DiskRecord::fromString(stored["seen"].toString()) : DiskRecord::unknown();
}

} // namespace

Recovery::Recovery(Workspace &workspace)
    : m_workspace(workspace), m_path(recoveryFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"),
      m_lock(m_path + ".lock")
{
    QDir().mkpath(recoveryFolder());
    QFile::setPermissions(recoveryFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds(500));
    connect(&m_due, &QTimer::timeout, this, &Recovery::write);

    // Not restarted by further edits: steady typing must not put the write off.
    const auto schedule = [this] {
        if (!m_due.isActive())
            m_due.start();
    };
    connect(&workspace, &Workspace::filesChanged, this, schedule);
}

Recovery::~Recovery()
{
    m_lastWrite.waitForFinished();
    if (m_discarded)
        QFile::remove(m_path);
}

void Recovery::discard()
{
    m_discarded = true;
    m_lastWrite.waitForFinished();
    QFile::remove(m_path);
}

QJsonObject Recovery::snapshot() const
{
    if (std::ranges::none_of(m_workspace.openFiles(), &OpenFile::isUnsaved))
        return {};
    QJsonArray documents;
    for (const Document *document : m_workspace.documents().all()) {
        if (!document->isUnsaved() || document->isGarbled())
            continue;
        const TextFormat &format = document->format();
        documents << QJsonObject{{"path", document->path()},           {"text", document->plainText()},
                                 {"modified", document->isModified()}, {"seen", document->seen().toString()},
                                 {"encoding", format.encoding},        {"byteOrderMark", format.byteOrderMark},
                                 {"lineEnd", format.lineEnd},          {"trailingNuls", format.trailingNuls}};
    }
    QJsonArray programs;
    for (Program *program : m_workspace.programs()) {
        const OpenProject &file = program->file();
        if (program->isBlank())
            continue;
        programs << QJsonObject{{"path", file.path()},
                                {"folder", program->project().folder},
                                {"text", QString::fromUtf8(serializeProject(program->ownProject()))},
                                {"modified", file.hasEdits()},
                                {"seen", file.seen().toString()},
                                {"unapprovedFlags", QJsonArray::fromStringList(program->unapprovedFlags())}};
    }
    return {{"format", recoveryFormat}, {"documents", documents}, {"programs", programs}};
}

QFuture<Expected<>> Recovery::write()
{
    while (!m_lastWrite.isFinished())
        co_await m_lastWrite;
    if (m_discarded)
        co_return Expected<>();
    m_lastWrite = inBackground([this, edits = snapshot()]() -> Expected<> {
        if (edits.isEmpty()) {
            QFile::remove(m_path);
            return {};
        }
        if (!m_lock.isLocked())
            m_lock.tryLock();
        return writeFile(m_path, QJsonDocument(edits).toJson());
    });
    const Expected<> written = co_await m_lastWrite;
    if (!std::exchange(m_hasFailed, !written) && !written)
        emit failed(written.error());
    co_return written;
}

QFuture<QStringList> Recovery::restore()
{
    for (const QFileInfo &file : QDir(recoveryFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        const auto read = [path = file.filePath()] {
            return QJsonDocument::fromJson(readFile(path, limits::binaryBytes).value_or(QByteArray())).object();
        };
        const QJsonObject stored = co_await inBackground(read);
        if (const int format = stored["format"].toInt(); format < 1 || format > recoveryFormat)
            continue; // a newer Kiln's, which must find it again

        QStringList names;
        const QJsonArray programs = recoveredPrograms(stored);
        for (const QJsonValue &program : programs)
            names << co_await restoreProgram(program.toObject());
        const QJsonArray documents = stored["documents"].toArray();
        for (const QJsonValue &document : documents)
            names << co_await restoreDocument(document.toObject());
        names.removeAll(QString());
        if (co_await write())
            QFile::remove(file.filePath());
        co_return names;
    }
    co_return QStringList();
}

/// Returns the name of the file if it has edits.
QFuture<QString> Recovery::restoreProgram(QJsonObject stored)
{
    const QString path = stored.value("path").toString();
    Expected<Project> project = parseLooseProject(stored.value("folder").toString(), stored.value("text").toString());
    if (!project || (path.isEmpty() && project->sources.isEmpty()))
        co_return QString();
    project->path = path;
    const bool isModified = stored.value("modified").toBool();
    Program &program = m_workspace.add(*project);
    if (path.isEmpty())
        co_return QString();

    // The first release gave its drivers every flag, and so has none to ask about.
    QStringList approved = riskyFlagsIn(*project);
    for (const QJsonValue &flag : stored.value("unapprovedFlags").toArray())
        approved.removeAll(flag.toString());
    program.approveFlags(approved);
    co_await program.file().resumeFrom(recoveredRecord(stored), isModified);
    co_return program.file().isModified() ? fileNameOf(path) : QString();
}

QFuture<QString> Recovery::restoreDocument(QJsonObject stored)
{
    const QString path = stored.value("path").toString();
    const TextFormat format{stored.value("encoding").toString(), stored.value("byteOrderMark").toBool(),
                            stored.value("lineEnd").toString(), stored.value("trailingNuls").toInteger()};
    Document *document = m_workspace.documents().create(path, stored.value("text").toString());
    document->setFormat(format);
    co_await document->resumeFrom(recoveredRecord(stored), stored.value("modified").toBool(true));
    co_return document->isModified() ? fileNameOf(path) : QString();
}

} // namespace kiln::ui
