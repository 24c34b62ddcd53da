#include "ui/workspace/document.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QPlainTextDocumentLayout>
#include <QTextBlock>
#include <QTimer>

namespace kiln::ui {
namespace {

struct DiskContent {
    TextFile file;
    QByteArray digest;
};

Expected<DiskContent> readFromDisk(const QString &path, const QString &encoding)
{
    KILN_TRY(const QByteArray bytes, readFile(path, limits::sourceBytes));
    KILN_TRY(TextFile file, decodeText(path, bytes, encoding));
    return DiskContent{file, digest({bytes})};
}

QFuture<void> nextTurn(QObject *context)
{
    auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    QTimer::singleShot(1, context, [promise] { promise->finish(); });
    return promise->future();
}

} // namespace

Document::Document(QString path, QObject *parent) : QObject(parent), m_path(std::move(path))
{
    m_text.setDocumentLayout(new QPlainTextDocumentLayout(&m_text));
    connect(&m_text, &QTextDocument::modificationChanged, this, &Document::stateChanged);
    connect(&m_text, &QTextDocument::contentsChange, this, [this] {
        ++m_edits;
        m_bytes.reset();
        if (!m_loading)
            emit edited();
    });
}

QString Document::plainText() const
{
    return m_text.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

QByteArray Document::bytes() const
{
    if (!m_bytes) {
        const QString text = plainText();
        const Expected<QByteArray> encoded = encodeText(text, m_format);
        m_bytes = encoded ? *encoded : text.toUtf8();
    }
    return *m_bytes;
}

/// For good: no number of undos leads back to what is on disk.
void Document::markModified()
{
    m_text.setModified(false);
    m_text.setModified(true);
}

QFuture<Expected<>> Document::load(QString encoding)
{
    const quint64 edits = m_edits;
    const auto read = [path = m_path, encoding] { return readFromDisk(path, encoding); };
    const Expected<DiskContent> content = co_await inBackground(read);
    if (!content)
        co_return failure(content.error());
    if (edits != m_edits || m_loading) {
        emit conflicted(); // the user typed meanwhile
        co_return Expected<>();
    }

    // Undo must never bring garbled text back into a document that can be saved.
    const bool canBeUndone = isOnDisk() && !m_garbled && !content->file.garbled &&
                             content->file.format.encoding == m_format.encoding &&
                             content->file.text.size() < limits::mebibyte;
    m_format = content->file.format;
    m_bytes.reset();
    m_garbled = content->file.garbled;
    m_diskDigest = content->digest;
    if (canBeUndone)
        replaceText(content->file.text);
    else
        co_await fillInSteps(content->file.text);
    m_text.setModified(false);
    emit stateChanged();
    co_return Expected<>();
}

QFuture<void> Document::fillInSteps(QString text)
{
    constexpr qsizetype step = 200'000; // characters that take a few frames' time
    m_loading = true;
    emit stateChanged();
    m_text.setUndoRedoEnabled(false);
    QTextCursor cursor(&m_text);
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    for (qsizetype done = 0; done < text.size(); done += step) {
        if (done > 0)
            co_await nextTurn(this);
        cursor.insertText(text.mid(done, step));
        m_text.setModified(false);
    }
    m_text.setUndoRedoEnabled(true);
    m_loading = false;
    if (!m_marks.isEmpty())
        setMarks({});
}

QFuture<Expected<>> Document::save(QString path)
{
    if (path.isEmpty())
        path = m_path;
    if (m_garbled || m_loading)
        co_return failure(
            subst(Tr::tr("%1 is not saved, because it is not shown as it is on disk."), fileNameOf(m_path)));

    // One after the other, so that the last save is the one that stays.
    ++m_savesUnderWay;
    while (!m_lastSave.isFinished())
        co_await m_lastSave;
    const quint64 edits = m_edits;
    const Expected<QByteArray> encoded = encodeText(plainText(), m_format);
    m_lastSave = inBackground([path, encoded, isNew = !isOnDisk()]() -> Expected<> {
        KILN_TRY(const QByteArray bytes, encoded);
        if (isNew)
            QDir().mkpath(folderOf(path));
        return writeFile(path, bytes);
    });
    const Expected<> written = co_await m_lastSave;
    --m_savesUnderWay;
    if (written) {
        m_path = path;
        m_diskDigest = digest({*encoded});
        if (edits == m_edits)
            m_text.setModified(false);
        else
            markModified();
        emit stateChanged();
    }
    co_return written;
}

QFuture<void> Document::checkDisk()
{
    const QByteArray known = m_diskDigest;
    const auto look = [path = m_path] {
        const Expected<QByteArray> bytes = readFile(path, limits::sourceBytes);
        return bytes ? digest({*bytes}) : QByteArray();
    };
    const QByteArray found = co_await inBackground(look);
    if (found == m_diskDigest || known != m_diskDigest || m_savesUnderWay > 0 || m_loading)
        co_return;

    if (found.isEmpty()) {
        m_diskDigest.clear();
        emit stateChanged();
        emit vanished();
    } else if (isModified()) {
        m_diskDigest = found;
        markModified();
        emit conflicted();
    } else {
        // A byte order mark speaks for itself, and the file may have gained or lost one.
        const bool isChosen = !m_format.encoding.startsWith("UTF-");
        const QString encoding = isChosen ? m_format.encoding : QString();
        co_await load(encoding);
        emit edited();
    }
}

void Document::replaceText(const QString &text)
{
    // Only what differs, so that the cursor, the marks and the scroll position stay.
    const QString old = plainText();
    const qsizetype head = std::ranges::mismatch(old, text).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, text.rbegin(), text.rend() - head).first - old.rbegin();
    QTextCursor cursor(&m_text);
    cursor.setPosition(int(head));
    cursor.setPosition(int(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(text.mid(head, text.size() - tail - head));
}

void Document::setFormat(const TextFormat &format)
{
    m_format = format;
    m_bytes.reset();
    markModified();
    emit stateChanged();
    emit edited();
}

qsizetype Document::byteLength(const QString &text) const
{
    // The driver gets UTF-16 as UTF-8, and any other encoding as it is. A garbled character stands for one byte.
    if (m_format.encoding.startsWith("UTF-"))
        return text.toUtf8().size() - (m_garbled ? 2 * text.count(QChar::ReplacementCharacter) : 0);
    return encodeText(text, {.encoding = m_format.encoding}).value_or(text.toUtf8()).size();
}

int Document::positionOf(int line, int column) const
{
    const QTextBlock block = m_text.findBlockByNumber(std::clamp(line, 1, m_text.blockCount()) - 1);
    const QString text = block.text();
    qsizetype low = 0;
    qsizetype high = qMin<qsizetype>(text.size(), qMax(0, column - 1));
    while (low < high) {
        const qsizetype middle = (low + high) / 2;
        if (byteLength(text.left(middle)) < column - 1)
            low = middle + 1;
        else
            high = middle;
    }
    return block.position() + int(low);
}

Place Document::placeOf(int position) const
{
    const QTextBlock block = m_text.findBlock(position);
    return {m_path, block.blockNumber() + 1, int(byteLength(block.text().left(position - block.position()))) + 1};
}

void Document::setMarks(const QList<Diagnostic> &diagnostics)
{
    // Each cursor is moved at every keystroke.
    constexpr qsizetype mostMarks = 1000;
    const auto isWord = [this](int at) {
        return m_text.characterAt(at).isLetterOrNumber() || m_text.characterAt(at) == '_';
    };
    m_marks.clear();
    for (const Diagnostic &diagnostic : diagnostics.mid(0, mostMarks)) {
        int start = positionOf(diagnostic.place.line, diagnostic.place.column);
        const QTextBlock block = m_text.findBlock(start);
        const int lineEnd = block.position() + block.length() - 1;
        int end = diagnostic.place.column > 0 ? start : lineEnd;
        while (diagnostic.place.column <= 0 && start < lineEnd && m_text.characterAt(start).isSpace())
            ++start;
        while (end < lineEnd && (end == start || (isWord(end - 1) && isWord(end))))
            ++end;
        // The cursor's own position is the diagnostic's. At the end of a line, the character before is underlined.
        QTextCursor cursor(&m_text);
        cursor.setPosition(end == start ? qMax(block.position(), start - 1) : end);
        cursor.setPosition(start, QTextCursor::KeepAnchor);
        m_marks << Mark{diagnostic, cursor};
    }
    emit marksChanged();
}

} // namespace kiln::ui
