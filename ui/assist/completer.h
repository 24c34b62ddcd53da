#pragma once

#include "core/assist/snippets.h"
#include "core/base/latest.h"
#include "ui/assist/completion_popup.h"
#include "ui/assist/live_check.h"

namespace kiln::ui {

/// Completion in one editor. The helper is asked once for each word, and further letters only narrow its answer.
class Completer : public QObject {
    Q_OBJECT
public:
    Completer(CodeEditor &editor, LiveCheck &check);

    QFuture<void> open();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool handleKey(const QKeyEvent &key);
    void openIfInvited();
    void narrow();
    bool accept();
    void close();

    CodeEditor &m_editor;
    LiveCheck &m_check;
    CompletionPopup *m_popup;
    QTimer m_openSoon;
    QTimer m_narrowSoon;
    QList<Symbol> m_candidates;
    int m_start = -1; ///< Of the word that is being completed; -1 if none is.
    QString m_asked;  ///< What there was of it. The candidates are for that, and for more.
    Latest m_latest;
};

/// In place of the cursor's selection, indented like its line.
void insertSnippet(CodeEditor &editor, QTextCursor cursor, const Snippet &snippet);

} // namespace kiln::ui
