#include "ui/editor/find_bar.h"

#include "core/base/tr.h"
#include "ui/editor/code_editor.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QPushButton>

namespace kiln::ui {
namespace {

QLineEdit *findField(const QString &name)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    return field;
}

QToolButton *findSwitch(const QString &title)
{
    auto *button = new QToolButton;
    button->setText(title);
    button->setCheckable(true);
    return button;
}

} // namespace

FindBar::FindBar(CodeEditor &editor)
    : m_editor(editor), m_find(findField(Tr::tr("Find"))), m_replacement(findField(Tr::tr("Replace with"))),
      m_matchCase(findSwitch(Tr::tr("Match case"))), m_wholeWords(findSwitch(Tr::tr("Whole words"))),
      m_count(new QLabel), m_replaceRow(new QWidget)
{
    QToolButton *previous = toolButton("up", Tr::tr("Previous match"));
    QToolButton *next = toolButton("down", Tr::tr("Next match"));
    QToolButton *close = toolButton("close", Tr::tr("Close"));
    auto *one = new QPushButton(Tr::tr("Replace"));
    auto *all = new QPushButton(Tr::tr("Replace All"));
    m_replaceRow->setLayout(row({m_replacement, one, all}));
    QVBoxLayout *layout = column(this);
    layout->addLayout(row({m_find, m_count, previous, next, m_matchCase, m_wholeWords, close}));
    layout->addWidget(m_replaceRow);
    setTabOrder({m_find, m_replacement, one, all, previous});
    hide();

    connect(m_find, &QLineEdit::textEdited, this, [this] {
        m_editor.goTo(m_editor.textCursor().selectionStart());
        findNext(false);
    });
    connect(m_matchCase, &QToolButton::toggled, this, &FindBar::showMatches);
    connect(m_wholeWords, &QToolButton::toggled, this, &FindBar::showMatches);
    connect(previous, &QToolButton::clicked, this, [this] { findNext(true); });
    connect(next, &QToolButton::clicked, this, [this] { findNext(false); });
    connect(one, &QPushButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
    connect(close, &QToolButton::clicked, this, [this] {
        QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
        keyPressEvent(&escape);
    });
}

void FindBar::open(bool withReplace)
{
    if (const QString selected = m_editor.textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_find->setText(selected);
    m_replaceRow->setVisible(withReplace && !m_editor.isReadOnly());
    show();
    m_find->selectAll();
    m_find->setFocus();
    showMatches();
}

QRegularExpression FindBar::pattern() const
{
    const QString text = m_find->text().isEmpty() ? "(?!)" : QRegularExpression::escape(m_find->text());
    return QRegularExpression(m_wholeWords->isChecked() ? R"((?<!\w))" + text + R"((?!\w))" : text,
                              m_matchCase->isChecked() ? QRegularExpression::NoPatternOption
                                                       : QRegularExpression::CaseInsensitiveOption);
}

void FindBar::findNext(bool backwards)
{
    QTextDocument::FindFlags flags;
    flags.setFlag(QTextDocument::FindBackward, backwards)
        .setFlag(QTextDocument::FindCaseSensitively, m_matchCase->isChecked());
    const QTextDocument &text = *m_editor.document();
    QTextCursor found = text.find(pattern(), m_editor.textCursor(), flags);
    if (found.isNull())
        found = text.find(pattern(), backwards ? text.characterCount() - 1 : 0, flags);
    if (!found.isNull())
        m_editor.setTextCursor(found);
    showMatches();
}

void FindBar::showMatches()
{
    constexpr qsizetype mostShown = 1000;
    QTextCharFormat format;
    format.setBackground(tinted(QColor("#ffc23d"), 0.4F));
    QList<QTextEdit::ExtraSelection> matches;
    auto found = pattern().globalMatch(isVisible() ? m_editor.file().plainText() : QString());
    while (found.hasNext() && matches.size() < mostShown) {
        const QRegularExpressionMatch match = found.next();
        QTextCursor cursor(m_editor.document());
        selectRange(cursor, int(match.capturedStart()), int(match.capturedEnd()));
        matches << QTextEdit::ExtraSelection{cursor, format};
    }
    m_editor.setLayer("find", matches);
    m_count->setText(m_find->text().isEmpty()
                         ? QString()
                         : subst(found.hasNext() ? Tr::tr("over %1 found") : Tr::tr("%1 found"), matches.size()));
}

void FindBar::replaceOne()
{
    const QString selected = m_editor.textCursor().selectedText();
    if (!selected.isEmpty() && pattern().match(selected).captured() == selected)
        m_editor.textCursor().insertText(m_replacement->text());
    findNext(false);
}

void FindBar::replaceAll()
{
    const QStringList between = m_editor.file().plainText().split(pattern());
    m_editor.file().replaceText(between.join(m_replacement->text()));
    showMatches();
    m_count->setText(subst(Tr::tr("%1 replaced"), between.size() - 1));
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape) {
        hide();
        showMatches();
        m_editor.setFocus();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (m_replacement->hasFocus()) {
        replaceOne();
    } else {
        findNext(event->modifiers() & Qt::ShiftModifier);
    }
}

} // namespace kiln::ui
