#pragma once

#include "ui/assist/live_check.h"

namespace kiln::ui {

/// The current source after Clang's preprocessor. It follows the text and the options while it can be seen.
class PreprocessedPanel : public QPlainTextEdit {
    Q_OBJECT
public:
    PreprocessedPanel(const Shell &shell, LiveCheck &check);

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QFuture<void> refresh();

    LiveCheck &m_check;
    KSyntaxHighlighting::SyntaxHighlighter m_highlighter{document()};
};

} // namespace kiln::ui
