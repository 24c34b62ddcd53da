#include "ui/workspace/document.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QPlainTextDocumentLayout>
#include <QTextBlock>
#include <QTimer>

#include <array>

namespace kiln::ui {
namespace {

// QTextDocument takes these for the ends of paragraphs and frames, and compilers do not. In the editor each has a
// lone surrogate in its place, which no valid text can hold.
constexpr std::array<std::pair<char16_t, char16_t>, 3> standIns{{{0x2029, 0xDC00}, {0xFDD0, 0xDC01}, {0xFDD1, 0xDC02}}};

QString withStandIns(QString text)
{
    for (const auto &[real, standIn] : standIns)
        text.replace(real, standIn);
    return text;
}

QString withoutStandIns(QString text)
{
    for (const auto &[real, standIn] : standIns) {
        for (qsizetype at = text.indexOf(standIn); at >= 0; at = text.indexOf(standIn, at + 1)) {
            if (at == 0 || !text.at(at - 1).isHighSurrogate())
                text[at] = real;
        }
    }
    return text;
}

/// Qt repaints all lines unless the removed and the added characters together fit into one, and a highlighter reports
/// its line as both. Here a change within a line repaints that line.
class LineLayout : public QPlainTextDocumentLayout {
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

protected:
    void documentChanged(int from, int removed, int added) override
    {
        const QTextBlock line = document()->findBlock(from);
        // Where only colours have changed, the line may be out of sight, and not worth laying out.
        if (removed != added && line.isVisible() && line.contains(from + added - 1)) {
            const int rows = line.lineCount();
            QPlainTextDocumentLayout::documentChanged(from, 0, added);
            if (line.lineCount() == rows)
                return;
        }
        QPlainTextDocumentLayout::documentChanged(from, removed, added);
    }
};

QFuture<void> nextTurn(QObject *context)
{
    auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    QTimer::singleShot(1, context, [promise] { promise->finish(); });
    return promise->future();
}

} // namespace

Document::Document(QString path, QObject *parent) : OpenFile(std::move(path), parent)
{
    m_text.setDocumentLayout(new LineLayout(&m_text));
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
    return withoutStandIns(m_text.toRawText().replace(QChar::ParagraphSeparator, '\n'));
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

void Document::markModified()
{
    m_text.setModified(false);
    m_text.setModified(true);
}

QFuture<Expected<>> Document::loadAs(QString encoding)
{
    m_askedEncoding = encoding;
    const Expected<> loaded = co_await load();
    m_askedEncoding.clear();
    co_return loaded;
}

QFuture<Expected<>> Document::adopt(QByteArray bytes)
{
    // A byte order mark speaks for itself, and the file may have gained or lost one.
    const bool keepsEncoding = m_askedEncoding.isEmpty() && !m_format.encoding.startsWith("UTF-");
    const quint64 edits = m_edits;
    const auto decode = [path = path(), bytes, encoding = keepsEncoding ? m_format.encoding : m_askedEncoding] {
        return decodeText(path, bytes, encoding);
    };
    const Expected<TextFile> file = co_await inBackground(decode);
    if (!file || edits != m_edits)
        co_return failure(file ? QString() : file.error());

    // Undo must never bring garbled text back into a document that can be saved.
    const bool canBeUndone = disk() != Disk::New && !m_garbled && !file->garbled &&
                             file->format.encoding == m_format.encoding && file->text.size() < limits::mebibyte;
    m_format = file->format;
    m_hasOwnFormat = true;
    m_bytes.reset();
    m_garbled = file->garbled;
    if (canBeUndone) {
        replaceText(file->text);
    } else {
        co_await fillInSteps(file->text);
        emit edited();
    }
    m_text.setModified(false);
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
        cursor.insertText(withStandIns(text.mid(done, step)));
        m_text.setModified(false);
    }
    m_text.setUndoRedoEnabled(true);
    m_loading = false;
    if (!m_marks.isEmpty())
        setMarks({});
}

OpenFile::Draft Document::draftFor(const QString & /*path*/)
{
    if (m_garbled)
        return {
            failure(subst(Tr::tr("%1 is not saved, because it is not shown as it is on disk."), fileNameOf(path())))};
    return {encodeText(plainText(), m_format), [this, edits = m_edits] {
                if (edits == m_edits)
                    m_text.setModified(false);
                else
                    markModified();
            }};
}

QFuture<void> Document::followEditorConfig()
{
    const QString asked = path();
    const auto read = [asked] { return readEditorConfig(asked); };
    const EditorConfig config = co_await inBackground(read);
    // A save may be on its way to another folder, and has read what counts there.
    if (m_savesUnderWay == 0 && asked == path())
        takeEditorConfig(config);
}

QFuture<Expected<bool>> Document::tidyAndSaveAs(QString path)
{
    ++m_savesUnderWay;
    const auto read = [path] { return readEditorConfig(path); };
    takeEditorConfig(co_await inBackground(read));
    if (!m_garbled && !m_loading)
        tidy(m_text, m_editorConfig);
    const Expected<bool> saved = co_await saveAs(path);
    m_hasOwnFormat = m_hasOwnFormat || saved == true;
    --m_savesUnderWay;
    co_return saved;
}

void Document::takeEditorConfig(const EditorConfig &config)
{
    m_editorConfig = config;
    if (!m_hasOwnFormat) {
        m_format = config.newFormat;
        m_bytes.reset();
        emit stateChanged();
    }
    emit editorConfigRead();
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
    cursor.insertText(withStandIns(text.mid(head, text.size() - tail - head)));
}

void Document::setFormat(const TextFormat &format)
{
    m_format = format;
    m_hasOwnFormat = true;
    ++m_edits;
    m_bytes.reset();
    markModified();
    emit stateChanged();
    emit edited();
}

qsizetype Document::byteLength(const QString &text) const
{
    // The driver gets UTF-16 as UTF-8, and any other encoding as it is. A garbled character stands for one byte.
    if (m_format.encoding.startsWith("UTF-"))
        return withoutStandIns(text).toUtf8().size() - (m_garbled ? 2 * text.count(QChar::ReplacementCharacter) : 0);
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
    return {path(), block.blockNumber() + 1, int(byteLength(block.text().left(position - block.position()))) + 1};
}

void Document::setMarks(const QList<Diagnostic> &diagnostics, const QList<Diagnostic> &outdated)
{
    // Each cursor is moved at every keystroke.
    constexpr qsizetype mostMarks = 1000;
    const auto isWord = [this](int at) {
        return m_text.characterAt(at).isLetterOrNumber() || m_text.characterAt(at) == '_';
    };
    m_marks.removeIf([&](const Mark &mark) {
        return std::ranges::none_of(outdated, [&](const Diagnostic &each) {
            return each.place == mark.diagnostic.place && each.message == mark.diagnostic.message;
        });
    });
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
