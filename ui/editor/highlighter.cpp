#include "ui/editor/highlighter.h"

#include "core/model/project.h"
#include "ui/editor/syntax.h"

#include <QAbstractTextDocumentLayout>
#include <QTimer>

namespace kiln::ui {

Highlighter &Highlighter::of(Document &document)
{
    auto *existing = document.findChild<Highlighter *>(Qt::FindDirectChildrenOnly);
    return existing ? *existing : *new Highlighter(document);
}

Highlighter::Highlighter(Document &document) : SyntaxHighlighter(&document), m_text(document.text())
{
    setDefinition(isProjectFile(document.path()) ? syntaxRepository().definitionForName("JSON") : openClSyntax());
    followTheme();
    const auto followState = [this, &document] {
        // QSyntaxHighlighter does a whole document at once, which for more than this would freeze the window.
        constexpr int mostCharacters = 1'500'000;
        const bool highlights = !document.isLoading() && m_text.characterCount() <= mostCharacters;
        if (highlights != (this->document() != nullptr))
            setDocument(highlights ? &m_text : nullptr);
    };
    followState();
    connect(&document, &Document::stateChanged, this, followState);
}

void Highlighter::followTheme()
{
    if (theme().name() != syntaxTheme().name()) {
        setTheme(syntaxTheme());
        rehighlight();
    }
}

void Highlighter::highlightBlock(const QString &text)
{
    SyntaxHighlighter::highlightBlock(text);
    // An edit has taken away the line that opened this fold. The layout is not up to date yet.
    if (const QTextBlock line = currentBlock(); line.isVisible() && isFolded(line) && !startsFoldingRegion(line))
        QTimer::singleShot(0, this, [this, hidden = QTextCursor(line.next())] { reveal(hidden.block()); });
}

void Highlighter::toggleFold(const QTextBlock &line)
{
    if (isFolded(line))
        reveal(line.next());
    else if (const QTextBlock end = findFoldingRegionEnd(line); startsFoldingRegion(line) && end.isValid())
        setLinesVisible(line.next(), end, false);
}

void Highlighter::reveal(QTextBlock line)
{
    if (line.isVisible())
        return;
    while (line.previous().isValid() && !line.previous().isVisible())
        line = line.previous();
    setLinesVisible(line, {}, true);
}

QList<int> Highlighter::folds() const
{
    QList<int> edges;
    for (QTextBlock line = m_text.begin(); line.isValid(); line = line.next()) {
        if (line.isVisible() != (edges.size() % 2 == 0))
            edges << line.blockNumber();
    }
    return edges;
}

void Highlighter::restoreFolds(const QList<int> &folds)
{
    for (qsizetype index = 0; index + 1 < folds.size(); index += 2) {
        const QTextBlock end = m_text.findBlockByNumber(folds[index + 1]);
        if (folds[index] > 0 && folds[index] < folds[index + 1] && end.isValid())
            setLinesVisible(m_text.findBlockByNumber(folds[index]), end, false);
    }
}

void Highlighter::setLinesVisible(const QTextBlock &first, const QTextBlock &end, bool visible)
{
    QTextBlock line = first;
    for (; line.isValid() && line != end && !(visible && line.isVisible()); line = line.next()) {
        line.setVisible(visible);
        line.setLineCount(visible ? 1 : 0);
    }
    m_text.markContentsDirty(first.position(),
                             (line.isValid() ? line.position() : m_text.characterCount()) - first.position());
    QAbstractTextDocumentLayout *layout = m_text.documentLayout();
    emit layout->documentSizeChanged(layout->documentSize());
    emit foldsChanged();
}

} // namespace kiln::ui
