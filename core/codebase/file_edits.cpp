#include "core/codebase/file_edits.h"

#include "core/base/disk_record.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/sources/source_text.h"

namespace kiln {
namespace {

/// Of UTF-8, whose first line begins at `start`.
QByteArray spliced(const QByteArray &bytes, qsizetype start, const QList<TextEdit> &edits, const QString &lineEnd)
{
    QByteArray result;
    qsizetype copied = 0;
    int line = 1;
    for (const TextEdit &edit : edits) {
        for (; line < edit.begin.line && start < bytes.size(); ++start)
            line += bytes[start] == '\n' ||
                    (bytes[start] == '\r' && !QByteArrayView(bytes).sliced(start).startsWith("\r\n"));
        result += bytes.mid(copied, start + edit.begin.column - 1 - copied);
        result += QString(edit.text).replace('\n', lineEnd).toUtf8();
        copied = start + edit.end.column - 1;
    }
    return result + bytes.mid(copied);
}

Expected<FileChange> changeOf(const FileEdits &file)
{
    KILN_TRY(const QByteArray before, readFile(file.path, limits::sourceBytes));
    KILN_CHECK(checkUnchanged(file, before));
    KILN_TRY(const TextFile text, decodeText(file.path, before));
    if (text.garbled)
        return failure(subst(Tr::tr("%1 is not valid UTF-8. Open it and choose its encoding, or untick it."),
                             fileNameOf(file.path)));
    if (isReadOnly(file.path))
        return failure(subst(Tr::tr("%1 is read-only. Make it writable, or untick it."), fileNameOf(file.path)));
    if (text.format.encoding == "UTF-8")
        return FileChange{file.path, before,
                          spliced(before, text.format.byteOrderMark ? 3 : 0, file.edits, text.format.lineEnd)};
    KILN_TRY(const QByteArray after,
             encodeText(QString::fromUtf8(spliced(text.text.toUtf8(), 0, file.edits, "\n")), text.format));
    return FileChange{file.path, before, after};
}

} // namespace

qsizetype EditPlan::editCount() const
{
    qsizetype count = setUps.size();
    for (const FileEdits &file : files)
        count += file.edits.size();
    return count;
}

EditPlan planOf(const QList<FileMatches> &files, const std::function<QString(const Match &)> &replacement)
{
    EditPlan plan;
    for (const FileMatches &file : files) {
        if (file.isSetUp && file.matches[0].isChosen)
            plan.setUps << file.path;
        FileEdits edits{file.path, file.fingerprint};
        for (const Match &match : file.matches) {
            const Place &at = match.place;
            if (const QString text = replacement(match); match.isChosen && !file.isSetUp && text != match.text)
                edits.edits << TextEdit{at, {at.file, at.line, at.column + match.bytes}, text};
        }
        if (!edits.edits.isEmpty())
            plan.files << edits;
    }
    return plan;
}

Expected<> checkUnchanged(const FileEdits &file, const QByteArray &bytes)
{
    KILN_TRY(const SourceText text, readSource(file.path, {{file.path, bytes}}));
    if (fingerprintOf(text.bytes) != file.fingerprint)
        return failure(subst(Tr::tr("%1 has changed since this list was made. Search again."), fileNameOf(file.path)));
    return {};
}

Expected<QList<FileChange>> changesOf(const EditPlan &plan)
{
    QList<FileChange> changes;
    for (const FileEdits &file : plan.files) {
        KILN_TRY(changes.emplace_back(), changeOf(file));
    }
    for (const QString &path : plan.setUps) {
        KILN_TRY(const QByteArray before, readFile(path, limits::projectBytes));
        KILN_TRY(const QByteArray after, withRenaming(path, before, plan.renaming));
        changes << FileChange{path, before, after};
    }
    return changes;
}

QStringList writeChanges(const QList<FileChange> &changes, bool undoes)
{
    QStringList troubles;
    for (const FileChange &change : changes) {
        const Expected<DiskContents> other = saveUnlessChanged(change.path, undoes ? change.before : change.after,
                                                               DiskRecord(undoes ? change.after : change.before));
        if (!other)
            troubles << other.error();
        else if (*other)
            troubles << subst(Tr::tr("%1 has been edited since, and stays as it is."), fileNameOf(change.path));
    }
    return troubles;
}

} // namespace kiln
