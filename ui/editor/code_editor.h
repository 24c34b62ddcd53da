#pragma once

#include "core/settings/preferences.h"
#include "ui/editor/editing.h"
#include "ui/editor/highlighter.h"

#include <QPlainTextEdit>

namespace kiln::ui {

class Gutter;

/// Shows and edits a Document, which may have several. Features add to it through event filters and layers.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    CodeEditor(Document &document, const Preferences &preferences);

    Document &file() const { return m_document; }
    Highlighter &highlighter() const { return m_highlighter; }
    Indent indent() const;

    /// Puts the cursor there, unfolded and in view.
    void goTo(int position);

    /// Replaces one named set of highlights. They are painted in the order of their names.
    void setLayer(const QString &name, const QList<QTextEdit::ExtraSelection> &selections);

    /// The messages of the marks at a position or, failing that, of its line if `wholeLine`. With none, the name
    /// of an invisible character there. Plain text.
    QString marksText(int position, bool wholeLine) const;

    struct VisibleLine {
        QTextBlock block;
        QRect rect;                 ///< In the viewport.
        const Mark *mark = nullptr; ///< The gravest on the line.
    };
    QList<VisibleLine> visibleLines() const;

signals:
    void zoomRequested(int steps);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    bool canInsertFromMimeData(const QMimeData *source) const override;

private:
    void applyPreferences();
    void applyTabWidth();
    void applyTheme();
    void placeGutter();
    void showMarks();
    void showCursorContext();
    void showFolds();

    Document &m_document;
    const Preferences &m_preferences;
    Highlighter &m_highlighter;
    Gutter *m_gutter;
    QMap<QString, QList<QTextEdit::ExtraSelection>> m_layers;
};

} // namespace kiln::ui
