#include "ui/workspace/recovery.h"

#include "core/base/files.h"
#include "core/project/project_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUuid>

namespace kiln::ui {
namespace {

constexpr int recoveryFormat = 1;

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericStateLocation) + "/kiln/recovery";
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
    connect(&workspace, &Workspace::inputsChanged, this, schedule);
    connect(&workspace, &Workspace::projectChanged, this, schedule);
    connect(&workspace.documents(), &Documents::opened, this,
            [this, schedule](const Document *document) { connect(document, &Document::stateChanged, this, schedule); });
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
    QJsonArray documents;
    for (const Document *document : m_workspace.documents().all()) {
        if (!document->isModified())
            continue;
        const TextFormat &format = document->format();
        documents << QJsonObject{{"path", document->path()},    {"text", document->plainText()},
                                 {"encoding", format.encoding}, {"byteOrderMark", format.byteOrderMark},
                                 {"lineEnd", format.lineEnd},   {"trailingNuls", format.trailingNuls}};
    }
    if (documents.isEmpty() && !m_workspace.isProjectModified())
        return {};
    const Project &project = m_workspace.project();
    return {{"format", recoveryFormat},
            {"documents", documents},
            {"project", QJsonObject{{"path", project.path},
                                    {"folder", project.folder},
                                    {"modified", m_workspace.isProjectModified()},
                                    {"text", QString::fromUtf8(serializeProject(project))}}}};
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
        if (stored["format"] != recoveryFormat)
            continue; // a newer Kiln's, which must find it again

        restoreProject(stored["project"].toObject());
        QStringList names;
        if (m_workspace.isProjectModified())
            names << fileNameOf(m_workspace.project().path);
        for (const QJsonValue &document : stored["documents"].toArray()) {
            co_await restoreDocument(document.toObject());
            names << fileNameOf(document["path"].toString());
        }
        if (co_await write())
            QFile::remove(file.filePath());
        co_return names;
    }
    co_return QStringList();
}

void Recovery::restoreProject(const QJsonObject &stored)
{
    const QString path = stored["path"].toString();
    Expected<Project> edited =
        parseProject(stored["folder"].toString() + "/recovered.kiln.json", stored["text"].toString().toUtf8());
    if (!edited)
        return;
    edited->path = path;
    const Expected<Project> onDisk = loadProject(path);
    m_workspace.replaceProject(onDisk.value_or(Project{.path = path}));
    if (!onDisk || stored["modified"].toBool())
        m_workspace.setProject(*edited);
}

QFuture<void> Recovery::restoreDocument(QJsonObject stored)
{
    Documents &documents = m_workspace.documents();
    const QString path = stored.value("path").toString();
    const TextFormat format{stored.value("encoding").toString(), stored.value("byteOrderMark").toBool(),
                            stored.value("lineEnd").toString(), stored.value("trailingNuls").toInteger()};
    const Expected<Document *> opened = co_await documents.open(path);
    Document *document = opened.value_or(nullptr);
    if (document && document->isGarbled())
        co_await document->load(format.encoding);
    if (document && document->isGarbled())
        documents.close(std::exchange(document, nullptr));
    if (!document)
        document = documents.create(path, {});
    document->replaceText(stored.value("text").toString());
    document->setFormat(format);
}

} // namespace kiln::ui
