#pragma once

#include "core/codebase/file_edits.h"
#include "ui/shell/shell.h"

namespace kiln::ui {

/// An edit of several files and programs that is one step: an undo or a redo in any of its documents moves all.
class SpreadEdit : public QObject {
    Q_OBJECT
public:
    SpreadEdit(const Shell &shell, EditPlan plan) : m_shell(shell), m_plan(std::move(plan)) {}

    /// Up to so many files that are not open get a tab, and stay unsaved. More are changed on disk.
    static constexpr qsizetype mostOpened = 20;
    /// How many files apply() would write.
    qsizetype filesToWrite() const;

    /// Changes all or, if one of the files is not as the plan knew it, none.
    QFuture<Expected<>> apply();
    bool isApplied() const { return m_isApplied; }
    /// What has been edited since stays as it is, and a notice names it.
    QFuture<void> setApplied(bool isApplied);

private:
    class UndoItem;

    struct EditedText {
        QString path;
        QString before;
        QString after;
        QPointer<Document> document; ///< Null once the step is out of its history.
        bool isApplied = true;
    };

    EditPlan closedPart() const;
    QFuture<Expected<>> openAll(EditPlan part);
    Expected<> editDocuments(const EditPlan &open);
    void record(Document &document, const std::function<void()> &edit);
    void renameInPrograms(bool isApplied);
    QFuture<void> moveAll(bool isApplied, QFuture<void> former);
    QFuture<bool> moveText(qsizetype index, bool isApplied);

    const Shell &m_shell;
    EditPlan m_plan;
    QList<EditedText> m_texts;
    QList<QPointer<Program>> m_programs;
    QList<FileChange> m_written;
    bool m_isApplied = false;
    QFuture<void> m_lastMove = QtFuture::makeReadyVoidFuture();
};

} // namespace kiln::ui
