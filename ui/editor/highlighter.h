#pragma once

#include "ui/workspace/document.h"

#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <QTextBlock>

namespace kiln::ui {

/// The colours and the folds of a Document. Qt keeps both in the text itself, so all of its editors share them.
class Highlighter : public KSyntaxHighlighting::SyntaxHighlighter {
    Q_OBJECT
public:
    /// Made at the first call. The document owns it.
    static Highlighter &of(Document &document);

    void followTheme();

    static bool isFolded(const QTextBlock &line) { return line.next().isValid() && !line.next().isVisible(); }
    void toggleFold(const QTextBlock &line);
    /// Opens the fold that hides this line, if one does.
    void reveal(QTextBlock line);

    /// For each fold, the number of its first hidden line and that of the line after its last.
    QList<int> folds() const;
    void restoreFolds(const QList<int> &folds);

signals:
    void foldsChanged();

protected:
    void highlightBlock(const QString &text) override;

private:
    explicit Highlighter(Document &document);

    void setLinesVisible(const QTextBlock &first, const QTextBlock &end, bool visible);

    QTextDocument &m_text;
};

} // namespace kiln::ui
