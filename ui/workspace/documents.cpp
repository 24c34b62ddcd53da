#include "ui/workspace/documents.h"

#include "core/base/files.h"

#include <QFileInfo>

namespace kiln::ui {

Documents::Documents()
{
    // Other programs save in several steps, often by replacing the file, which also ends the watch on it.
    m_settle.setSingleShot(true);
    m_settle.setInterval(std::chrono::milliseconds(100));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, [this] {
        watchFiles();
        for (Document *document : std::as_const(m_documents))
            document->checkDisk();
    });
}

Document *Documents::find(const QString &path) const
{
    const auto found = std::ranges::find(m_documents, path, &Document::path);
    return found == m_documents.end() ? nullptr : *found;
}

QFuture<Expected<Document *>> Documents::open(QString path)
{
    path = absolutePath(path);
    if (Document *document = find(path))
        co_return document;
    auto *document = new Document(path, this);
    const Expected<> loaded = co_await document->load();
    if (loaded && !find(path)) {
        add(document);
        co_return document;
    }
    document->deleteLater();
    if (!loaded)
        co_return failure(loaded.error());
    co_return find(path);
}

Document *Documents::create(const QString &path, const QString &text)
{
    auto *document = new Document(path, this);
    document->text().setPlainText(text);
    document->text().setModified(true);
    add(document);
    emit edited(document);
    return document;
}

void Documents::add(Document *document)
{
    m_documents << document;
    connect(document, &Document::edited, this, [this, document] { emit edited(document); });
    connect(document, &Document::stateChanged, this, &Documents::watchFiles);
    watchFiles();
    emit opened(document);
}

void Documents::close(Document *document)
{
    if (!m_documents.removeOne(document))
        return;
    document->disconnect(this);
    watchFiles();
    emit closed(document);
    document->deleteLater();
}

void Documents::watchFiles()
{
    QSet<QString> wanted;
    for (const Document *document : std::as_const(m_documents)) {
        // The folder tells when a file that is gone comes back.
        const QString path = QFileInfo::exists(document->path()) ? document->path() : folderOf(document->path());
        if (QFileInfo::exists(path))
            wanted << path;
    }
    for (const QString &watched : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    }
    for (const QString &path : std::as_const(wanted))
        m_watcher.addPath(path);
}

UnsavedFiles Documents::unsaved() const
{
    UnsavedFiles files;
    for (const Document *document : m_documents) {
        if (document->isModified() || !document->isOnDisk())
            files[document->path()] = document->bytes();
    }
    return files;
}

} // namespace kiln::ui
