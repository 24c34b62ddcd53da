#include "ui/assist/preprocessed_panel.h"

#include "core/base/tr.h"
#include "ui/editor/syntax.h"
#include "ui/look/theme.h"

#include <QScrollBar>

namespace kiln::ui {

PreprocessedPanel::PreprocessedPanel(const Shell &shell, LiveCheck &check) : m_check(check)
{
    setAccessibleName(Tr::tr("Preprocessed source"));
    setPlaceholderText(Tr::tr("The current source appears here, with its headers included and its macros expanded."));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    const auto followEditor = [this, &shell] { setFont(codeFont(shell.preferences)); };
    followEditor();
    connect(&shell.preferences, &Preferences::changed, this, followEditor);
    m_highlighter.setTheme(syntaxTheme());
    m_highlighter.setDefinition(openClSyntax());

    connect(&check, &LiveCheck::analysed, this, [this] { refresh(); });
}

void PreprocessedPanel::showEvent(QShowEvent *event)
{
    QPlainTextEdit::showEvent(event);
    refresh();
}

QFuture<void> PreprocessedPanel::refresh()
{
    if (!isVisible())
        co_return;
    const Expected<Preprocessed> result =
        co_await m_check.assistant().preprocess(m_check.request(), m_check.viewedFile());
    if (!result && result.error().isEmpty())
        co_return;

    constexpr qsizetype mostShown = 500'000; // more would hold up the window
    QString text = result ? result->text.left(mostShown) : QString();
    if (result && (result->isCut || result->text.size() > mostShown))
        text += "\n// " + subst(Tr::tr("Only the first %1 characters are shown."), mostShown);
    if (const QString errors = (result ? result->errors : result.error()).trimmed(); !errors.isEmpty())
        text.prepend("// " + errors.left(mostShown).replace('\n', "\n// ") + "\n\n");
    if (text != toPlainText()) {
        const int scrolled = verticalScrollBar()->value();
        setPlainText(text);
        verticalScrollBar()->setValue(scrolled);
    }
}

void PreprocessedPanel::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter.setTheme(syntaxTheme());
        m_highlighter.rehighlight();
    }
}

} // namespace kiln::ui
