#include "ui/assist/spread_edit.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/assist/rewriting.h"

namespace kiln::ui {

/// Lies in a document's history, within the block of the edit.
class SpreadEdit::UndoItem : public QAbstractUndoItem {
public:
    UndoItem(SpreadEdit &edit, qsizetype text) : m_edit(&edit), m_text(text) {}
    ~UndoItem() override
    {
        if (m_edit)
            m_edit->m_texts[m_text].document.clear();
    }
    Q_DISABLE_COPY_MOVE(UndoItem)

    void undo() override { follow(false); }
    void redo() override { follow(true); }

private:
    void follow(bool isApplied)
    {
        if (!m_edit)
            return;
        m_edit->m_texts[m_text].isApplied = isApplied;
        // Not while the document is in the middle of its own step.
        if (m_edit->m_isApplied != isApplied)
            QTimer::singleShot(0, m_edit,
                               [edit = m_edit, text = m_text] { edit->setApplied(edit->m_texts[text].isApplied); });
    }

    QPointer<SpreadEdit> m_edit;
    qsizetype m_text;
};

EditPlan SpreadEdit::closedPart() const
{
    Workspace &workspace = m_shell.workspace;
    EditPlan part = m_plan;
    part.files.removeIf([&](const FileEdits &file) { return workspace.documents().find(file.path); });
    part.setUps.removeIf([&](const QString &key) {
        return !isProjectFile(key) || workspace.find(key) || workspace.documents().find(key);
    });
    return part;
}

qsizetype SpreadEdit::filesToWrite() const
{
    const EditPlan closed = closedPart();
    const qsizetype count = closed.files.size() + closed.setUps.size();
    return count > mostOpened ? count : 0;
}

QFuture<Expected<>> SpreadEdit::apply()
{
    const bool writes = filesToWrite() > 0;
    const EditPlan closed = closedPart();
    const auto compute = [closed] { return changesOf(closed); };
    const Expected<QList<FileChange>> changes = co_await inBackground(compute);
    if (!changes)
        co_return failure(changes.error());

    QSet<QString> written;
    for (const FileChange &change : writes ? *changes : QList<FileChange>())
        written << change.path;
    EditPlan open = m_plan;
    open.files.removeIf([&](const FileEdits &file) { return written.contains(file.path); });
    open.setUps.removeIf([&](const QString &key) {
        return written.contains(key) || !isProjectFile(key) || m_shell.workspace.find(key);
    });
    Expected<> done = co_await openAll(open);
    if (done)
        done = editDocuments(open);
    if (!done)
        co_return done;
    for (const QString &key : std::as_const(m_plan.setUps))
        m_programs << m_shell.workspace.find(key);
    renameInPrograms(true);
    m_isApplied = true;
    if (!writes)
        co_return done;

    m_written = *changes;
    const auto write = [all = m_written] { return writeChanges(all, false); };
    const QFuture<QStringList> writing = inBackground(write);
    m_lastMove = QFuture<void>(writing);
    const QStringList troubles = co_await writing;
    if (troubles.isEmpty())
        co_return done;
    co_await setApplied(false);
    co_return failure(troubles[0]);
}

QFuture<Expected<>> SpreadEdit::openAll(EditPlan part)
{
    QStringList paths = part.setUps;
    for (const FileEdits &file : std::as_const(part.files))
        paths << file.path;
    for (const QString &path : std::as_const(paths)) {
        const Expected<Document *> document = co_await m_shell.workspace.documents().open(path);
        if (!document)
            co_return failure(document.error());
        co_await (*document)->checkDisk();
    }
    co_return Expected<>();
}

Expected<> SpreadEdit::editDocuments(const EditPlan &open)
{
    QList<std::pair<Document *, std::function<void()>>> steps;
    const auto editable = [this](const QString &path) -> Expected<Document *> {
        Document *document = m_shell.workspace.documents().find(path);
        if (!document || document->isLoading())
            return failure(subst(Tr::tr("%1 has changed since this list was made. Search again."), fileNameOf(path)));
        if (document->isGarbled())
            return failure(subst(Tr::tr("%1 is not valid UTF-8. Open it and choose its encoding, or untick it."),
                                 fileNameOf(path)));
        return document;
    };
    for (const FileEdits &file : open.files) {
        KILN_TRY(Document * document, editable(file.path));
        KILN_CHECK(checkUnchanged(file, document->bytes()));
        steps.emplace_back(document, [document, &file] { applyEdits(*document, file.edits); });
    }
    for (const QString &path : open.setUps) {
        KILN_TRY(Document * document, editable(path));
        KILN_TRY(const QByteArray renamed, withRenaming(path, document->bytes(), open.renaming));
        steps.emplace_back(document, [document, renamed] { document->replaceText(QString::fromUtf8(renamed)); });
    }
    for (const auto &[document, edit] : std::as_const(steps))
        record(*document, edit);
    return {};
}

void SpreadEdit::record(Document &document, const std::function<void()> &edit)
{
    const QString before = document.plainText();
    QTextCursor cursor(&document.text());
    cursor.beginEditBlock();
    edit();
    m_texts << EditedText{document.path(), before, document.plainText(), &document};
    document.text().appendUndoItem(new UndoItem(*this, m_texts.size() - 1));
    cursor.endEditBlock();
}

void SpreadEdit::renameInPrograms(bool isApplied)
{
    Renaming renaming = m_plan.renaming;
    if (!isApplied)
        std::swap(renaming.from, renaming.to);
    for (Program *program : std::as_const(m_programs)) {
        if (program)
            program->setProject(withRenaming(program->project(), renaming));
    }
}

QFuture<void> SpreadEdit::setApplied(bool isApplied)
{
    if (std::exchange(m_isApplied, isApplied) != isApplied)
        m_lastMove = moveAll(isApplied, m_lastMove);
    return m_lastMove;
}

QFuture<void> SpreadEdit::moveAll(bool isApplied, QFuture<void> former)
{
    const Activity activity(m_shell.activities, isApplied ? Tr::tr("Redoing…") : Tr::tr("Undoing…"));
    co_await former;
    renameInPrograms(isApplied);
    QStringList troubles;
    for (qsizetype index = 0; index < m_texts.size(); ++index) {
        const bool isMoved = co_await moveText(index, isApplied);
        if (!isMoved)
            troubles << subst(Tr::tr("%1 has been edited since, and stays as it is."), fileNameOf(m_texts[index].path));
    }
    const auto write = [all = m_written, isApplied] { return writeChanges(all, !isApplied); };
    troubles << co_await inBackground(write);

    constexpr qsizetype mostNamed = 5;
    if (troubles.size() > mostNamed)
        troubles = troubles.first(mostNamed) << subst(Tr::tr("So do %1 more."), troubles.size() - mostNamed);
    const QString done =
        isApplied ? Tr::tr("The edit of several files is redone.") : Tr::tr("The edit of several files is undone.");
    if (m_texts.size() + m_written.size() + m_programs.size() > 1 || !troubles.isEmpty())
        m_shell.notices.post(troubles.isEmpty() ? Severity::Note : Severity::Warning,
                             (QStringList(done) + troubles).join(' '));
}

QFuture<bool> SpreadEdit::moveText(qsizetype index, bool isApplied)
{
    const EditedText &text = m_texts[index];
    if (text.document && text.isApplied == isApplied)
        co_return true;
    const Expected<Document *> opened = co_await m_shell.workspace.documents().open(text.path);
    if (!opened)
        co_return false;
    Document &document = **opened;
    const QString &target = isApplied ? text.after : text.before;
    if (document.plainText() != (isApplied ? text.before : text.after))
        co_return document.plainText() == target;

    // Edits that have cancelled each other may lie on top of the step.
    QTextDocument &history = document.text();
    while (text.document == &document && text.isApplied != isApplied &&
           (isApplied ? history.isRedoAvailable() : history.isUndoAvailable())) {
        if (isApplied)
            history.redo();
        else
            history.undo();
    }
    if (document.plainText() != target)
        document.replaceText(target);
    co_return true;
}

} // namespace kiln::ui
