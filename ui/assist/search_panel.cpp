#include "ui/assist/search_panel.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/codebase/search.h"
#include "ui/assist/cursor_text.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace kiln::ui {

SearchPanel::SearchPanel(const Shell &shell, OpenCodebase &codebase)
    : m_shell(shell), m_codebase(codebase), m_query(new QWidget), m_text(new QLineEdit),
      m_matchesCase(new QCheckBox(Tr::tr("Match case"))), m_wholeWords(new QCheckBox(Tr::tr("Whole words"))),
      m_isRegularExpression(new QCheckBox(Tr::tr("Regular expression"))), m_prompt(plainLabel()),
      m_replacement(new QLineEdit), m_confirm(new QPushButton), m_count(new QLabel),
      m_view(new ItemView(Tr::tr("Matches"), Tr::tr("Type a text and press Enter to search the folder and the open "
                                                    "programs. The references to a symbol appear here too.")))
{
    m_text->setAccessibleName(Tr::tr("Search all files"));
    m_text->setPlaceholderText(m_text->accessibleName());
    m_prompt->setWordWrap(false);
    m_prompt->setBuddy(m_replacement);
    m_replacement->setAccessibleName(Tr::tr("New text"));
    m_view->setModel(&m_model);
    m_view->setItemDelegate(new MatchDelegate(m_model));
    m_view->setHeaderHidden(true);
    m_query->setLayout(row({m_text, m_matchesCase, m_wholeWords, m_isRegularExpression}));
    auto *change = new QWidget;
    change->setLayout(row({m_prompt, m_replacement, m_confirm}));
    auto *top = new QGridLayout;
    top->setSpacing(0);
    top->setContentsMargins(0, 0, 6, 0);
    top->addWidget(m_query, 0, 0);
    top->addWidget(change, 1, 0);
    top->addWidget(m_count, 0, 1, 2, 1);
    QVBoxLayout *layout = column(this);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_text);
    setTabOrder({m_text, m_replacement, m_confirm, m_matchesCase, m_wholeWords, m_isRegularExpression, m_view});
    setMode(Mode::Find);

    connect(m_text, &QLineEdit::returnPressed, this, [this] { search(); });
    // Nothing is replaced by a list that belongs to another text.
    connect(m_text, &QLineEdit::textEdited, this, [this] {
        if (m_mode == Mode::Replace)
            showMatches(QList<FileMatches>(), Tr::tr("Press Enter to see what would be replaced."));
    });
    for (QCheckBox *box : {m_matchesCase, m_wholeWords, m_isRegularExpression})
        connect(box, &QCheckBox::toggled, this, [this] { search(); });
    connect(m_replacement, &QLineEdit::textChanged, this, &SearchPanel::preview);
    connect(m_replacement, &QLineEdit::returnPressed, this,
            [this] { m_model.files().isEmpty() ? search() : confirm(); });
    connect(m_confirm, &QPushButton::clicked, this, [this] { confirm(); });
    connect(&m_model, &MatchModel::dataChanged, this, &SearchPanel::showCount);
    const auto visit = [this](const QModelIndex &index) {
        if (const Match *match = m_model.matchAt(index); match && match->place.line > 0)
            m_shell.editors.goTo(match->place);
    };
    connect(m_view, &QTreeView::activated, this, visit);
    // In a preview, a click is more often meant for a tick.
    connect(m_view, &QTreeView::clicked, this, [this, visit](const QModelIndex &index) {
        if (m_mode == Mode::Find)
            visit(index);
    });
    shell.panels.add("search", Tr::tr("Search"), this, PanelArea::BottomWhenUsed);
}

void SearchPanel::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == Mode::Rename && mode != Mode::Rename) {
        m_renamed.reset();
        m_replacement->clear();
        showMatches(QList<FileMatches>(), Tr::tr("Type a text and press Enter."));
    }
    m_query->setVisible(mode != Mode::Rename);
    m_replacement->parentWidget()->setVisible(mode != Mode::Find);
    m_prompt->setText(mode == Mode::Rename ? subst(Tr::tr("Rename %1 to"), m_replacement->text())
                                           : Tr::tr("Replace with"));
    m_confirm->setText(mode == Mode::Rename ? Tr::tr("Rename") : Tr::tr("Replace"));
    preview();
}

void SearchPanel::keyPressEvent(QKeyEvent *event)
{
    CodeEditor *editor = m_shell.editors.currentEditor();
    if (event->key() != Qt::Key_Escape || !editor) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (m_mode == Mode::Rename)
        setMode(Mode::Find);
    editor->setFocus();
}

void SearchPanel::preview()
{
    const bool expands = m_mode == Mode::Replace && m_isRegularExpression->isChecked();
    m_replacement->setPlaceholderText(expands ? Tr::tr("$1 stands for the first group") : QString());
    const MatchModel::Replacement replacement = [expands, text = m_replacement->text()](const Match &match) {
        return expands ? expandReplacement(text, match) : text;
    };
    m_model.setReplacement(m_mode == Mode::Find ? nullptr : replacement);
    showCount();
}

void SearchPanel::open(bool replaces)
{
    const CodeEditor *editor = m_shell.editors.currentEditor();
    const QString selected = editor && editor->hasFocus() ? editor->textCursor().selectedText() : QString();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_text->setText(m_isRegularExpression->isChecked() ? QRegularExpression::escape(selected) : selected);
    setMode(replaces ? Mode::Replace : Mode::Find);
    if (replaces)
        search();
    m_shell.panels.show(this);
    m_text->selectAll();
    m_text->setFocus();
}

QFuture<void> SearchPanel::search()
{
    if (m_mode == Mode::Rename)
        co_return;
    const Latest::Turn turn = m_latest.begin();
    std::exchange(m_stop, {}).request_stop();
    const SearchQuery query{m_text->text(), m_matchesCase->isChecked(), m_wholeWords->isChecked(),
                            m_isRegularExpression->isChecked()};
    showMatches(QList<FileMatches>(),
                query.text.isEmpty() ? Tr::tr("Type a text and press Enter.") : Tr::tr("Searching…"));
    if (query.text.isEmpty())
        co_return;
    const Activity activity(m_shell.activities, Tr::tr("Searching…"), m_stop);
    const Codebase codebase = co_await m_codebase.snapshot();
    const auto work = [codebase, query, stop = activity.stopToken()] {
        return searchFiles(withReachedFiles(codebase), query, stop);
    };
    const Expected<QList<FileMatches>> files = co_await inBackground(work);
    if (turn.isLatest() && query.text == m_text->text())
        showMatches(files, Tr::tr("Nothing matches."));
}

QFuture<void> SearchPanel::findReferences()
{
    const Latest::Turn turn = m_latest.begin();
    const Expected<Explorer::Search> search = co_await m_codebase.findUses();
    const auto work = [search] {
        return search.map([](const Explorer::Search &found) { return referencesOf(*found); });
    };
    const Expected<QList<FileMatches>> files = co_await inBackground(work);
    if (!turn.isLatest())
        co_return;
    m_text->clear();
    setMode(Mode::Find);
    showMatches(files, Tr::tr("There is no symbol at the cursor."));
    m_shell.panels.show(this);
    m_view->setFocus();
}

QFuture<void> SearchPanel::beginRenaming()
{
    const QPointer<CodeEditor> editor = m_shell.editors.currentEditor();
    const QString name = nameAt(*editor, editor->textCursor().position());
    if (name.isEmpty()) {
        refuse({Tr::tr("There is no symbol at the cursor.")});
        co_return;
    }
    // The search may take seconds, and what is typed meanwhile is the new name, not an edit of the source.
    const Latest::Turn turn = m_latest.begin();
    m_renamed.reset();
    m_replacement->setText(name);
    setMode(Mode::Rename);
    showMatches(QList<FileMatches>(), subst(Tr::tr("Looking for %1…"), name));
    m_shell.panels.show(this);
    m_replacement->selectAll();
    m_replacement->setFocus();

    const Expected<Explorer::Search> search = co_await m_codebase.findUses();
    const auto work = [search]() -> tl::expected<QList<FileMatches>, Refusal> {
        if (const std::optional<Refusal> obstacle = search ? obstacleToRenaming(**search) : Refusal{search.error()})
            return tl::unexpected(*obstacle);
        return previewOfRenaming(**search);
    };
    const tl::expected<QList<FileMatches>, Refusal> files = co_await inBackground(work);
    if (!turn.isLatest() || m_mode != Mode::Rename)
        co_return;
    if (!files) {
        if (editor && m_replacement->hasFocus() && !m_replacement->isModified())
            editor->setFocus();
        setMode(Mode::Find);
        refuse(files.error());
        co_return;
    }
    m_renamed = *search;
    showMatches(*files, Tr::tr("There is no symbol at the cursor."));
}

void SearchPanel::showMatches(const Expected<QList<FileMatches>> &files, const QString &ifNone)
{
    constexpr qsizetype mostExpanded = 2000;
    const OpenFolder &folder = m_shell.workspace.folder();
    m_model.setFiles(files.value_or(QList<FileMatches>()),
                     folder.isOpen() ? folder.contents().path : folderOf(keyOf(m_shell.program().project())));
    m_view->setEmptyText(files ? ifNone : files.error());
    qsizetype expanded = 0;
    for (int row = 0; row < m_model.rowCount() && expanded < mostExpanded; ++row) {
        m_view->expand(m_model.index(row, 0));
        expanded += m_model.files()[row].matches.size();
    }
    preview();
}

void SearchPanel::showCount()
{
    const qsizetype count = m_model.matchCount();
    const qsizetype chosen = m_model.matchCount(true);
    m_confirm->setEnabled(chosen > 0);
    if (count == 0)
        m_count->clear();
    else if (count >= mostSearchMatches)
        m_count->setText(subst(Tr::tr("The first %1"), count));
    else if (m_mode == Mode::Find)
        m_count->setText(subst(Tr::tr("Found: %1, files: %2"), count, m_model.files().size()));
    else
        m_count->setText(subst(Tr::tr("Ticked: %1 of %2, files: %3"), chosen, count, m_model.files().size()));
}

void SearchPanel::refuse(const Refusal &refusal)
{
    QList<NoticeChoice> choices;
    if (!refusal.place.file.isEmpty())
        choices << NoticeChoice{Tr::tr("Go There"), [this, place = refusal.place] { m_shell.editors.goTo(place); }};
    m_shell.notices.post(Severity::Warning, subst(Tr::tr("Nothing was changed. %1"), refusal.reason), choices);
}

QFuture<void> SearchPanel::confirm(bool mayWrite)
{
    if (m_mode == Mode::Find || !m_confirm->isEnabled())
        co_return;
    const Latest::Turn turn = m_latest.begin();
    EditPlan plan = planOf(m_model.files(), m_model.replacement());
    if (plan.files.isEmpty())
        co_return;
    std::optional<Refusal> refusal;
    if (m_renamed) {
        plan.renaming = {*m_renamed->symbol(), m_renamed->name(), m_replacement->text()};
        const Activity activity(m_shell.activities, Tr::tr("Checking the name…"));
        const Codebase now = co_await m_codebase.snapshot();
        refusal = co_await m_codebase.explorer().checkNewName(m_renamed, plan.renaming.to, now);
    } else if (m_model.matchCount() >= mostSearchMatches) {
        refusal = Refusal{
            subst(Tr::tr("There are more matches than the %1 that are listed. Narrow the search."), mostSearchMatches)};
    }
    if (!turn.isLatest())
        co_return;
    if (refusal) {
        refuse(*refusal);
        co_return;
    }

    auto edit = std::make_unique<SpreadEdit>(m_shell, plan);
    const qsizetype written = edit->filesToWrite();
    if (written > 0 && !mayWrite) {
        const auto agree = [this, turn] {
            if (turn.isLatest())
                confirm(true);
            else
                refuse({Tr::tr("The list of changes is another by now.")});
        };
        m_shell.notices.post(Severity::Warning,
                             subst(Tr::tr("%1 of the files are not open, which is too many for tabs, so they would be "
                                          "changed on disk. That can be undone while Kiln runs."),
                                   written),
                             {{subst(Tr::tr("Change and Save %1 Files"), written), agree}});
        co_return;
    }

    const Activity activity(m_shell.activities, Tr::tr("Replacing…"));
    m_confirm->setEnabled(false);
    const Expected<> done = co_await edit->apply();
    if (!done) {
        showCount();
        refuse({done.error()});
        co_return;
    }
    remember(std::move(edit));
    if (m_mode == Mode::Rename)
        setMode(Mode::Find);
    showMatches(QList<FileMatches>(), Tr::tr("Type a text and press Enter."));
    const qsizetype files = plan.files.size() + plan.setUps.size();
    const QString summary =
        written == 0
            ? subst(Tr::tr("Changes: %1, files: %2. One Undo takes all back."), plan.editCount(), files)
            : subst(Tr::tr("Changes: %1, files: %2, of which %3 were changed on disk. One Undo takes all back."),
                    plan.editCount(), files, written);
    // Not undoEdit(): if Ctrl+Z has taken this one back, that would go on to the one before.
    const auto undo = [made = QPointer(m_edits.front().get())] {
        if (made)
            made->setApplied(false);
    };
    m_shell.notices.post(Severity::Note, summary, {{Tr::tr("Undo"), undo}});
    if (CodeEditor *editor = m_shell.editors.currentEditor())
        editor->setFocus();
}

void SearchPanel::remember(std::unique_ptr<SpreadEdit> edit)
{
    constexpr size_t mostUndoable = 20; // each holds the texts of its files
    m_edits.push_front(std::move(edit));
    if (m_edits.size() > mostUndoable)
        m_edits.pop_back();
}

void SearchPanel::undoEdit()
{
    if (const auto last = std::ranges::find_if(m_edits, &SpreadEdit::isApplied); last != m_edits.end())
        (*last)->setApplied(false);
    else
        m_shell.notices.post(Severity::Note, Tr::tr("There is no replacement or renaming to undo."));
}

} // namespace kiln::ui
