#pragma once

#include "core/base/latest.h"
#include "ui/assist/match_model.h"
#include "ui/assist/open_codebase.h"
#include "ui/assist/spread_edit.h"
#include "ui/widgets/item_view.h"

#include <deque>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace kiln::ui {

/// Lists the matches of a text across the codebase, or the uses of a symbol, and previews what a replacement or a
/// renaming would make of them.
class SearchPanel : public QWidget {
    Q_OBJECT
public:
    SearchPanel(const Shell &shell, OpenCodebase &codebase);

    /// Takes the focus, with the editor's selection as the text.
    void open(bool replaces);

    // Of the symbol at the cursor
    QFuture<void> findReferences();
    QFuture<void> beginRenaming();

    /// The last replacement or renaming, also if none of its files is open.
    void undoEdit();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Mode { Find, Replace, Rename };

    void setMode(Mode mode);
    void preview();
    QFuture<void> search();
    void showMatches(const Expected<QList<FileMatches>> &files, const QString &ifNone);
    void showCount();
    void refuse(const Refusal &refusal);
    QFuture<void> confirm(bool mayWrite = false);
    void remember(std::unique_ptr<SpreadEdit> edit);

    const Shell &m_shell;
    OpenCodebase &m_codebase;
    Mode m_mode = Mode::Find;
    Explorer::Search m_renamed;
    MatchModel m_model;
    std::deque<std::unique_ptr<SpreadEdit>> m_edits; ///< The latest first.
    Latest m_latest;
    std::stop_source m_stop;

    QWidget *m_query;
    QLineEdit *m_text;
    QCheckBox *m_matchesCase;
    QCheckBox *m_wholeWords;
    QCheckBox *m_isRegularExpression;
    QLabel *m_prompt;
    QLineEdit *m_replacement;
    QPushButton *m_confirm;
    QLabel *m_count;
    ItemView *m_view;
};

} // namespace kiln::ui
