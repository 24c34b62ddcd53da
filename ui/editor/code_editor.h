#pragma once

#include "core/settings/preferences.h"
#include "ui/editor/column_selection.h"
#include "ui/editor/cursors.h"
#include "ui/editor/editing.h"
#include "ui/editor/highlighter.h"
#include "ui/editor/keys.h"

#include <QPlainTextEdit>

namespace kiln::ui {

class Gutter;

/// What the debugger shows of one line.
struct LineState {
    QStringList iconNames; ///< In the gutter, one over the other, in place of a problem's.
    QString toolTip;       ///< Of those icons. Plain text.
    QString values;        ///< After the line's end.
    bool isCurrent = false;
};

/// Shows and edits a Document, which may have several. Features add to it through event filters and layers.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT
public:
    CodeEditor(Document &document, const Preferences &preferences);
    ~CodeEditor() override;

    Document &file() const { return m_document; }
    Highlighter &highlighter() const { return m_highlighter; }
    Cursors &cursors() { return m_cursors; }
    ColumnSelection &column() { return m_column; }
    Indent indent() const;

    /// Puts the cursor there, unfolded and in view.
    void goTo(int position);

    /// The number of the first line in view, from 0. It may be set before the editor is shown.
    int topLine() const;
    void setTopLine(int number);

    /// Replaces one named set of highlights. They are painted in the order of their names.
    void setLayer(const QString &name, const QList<QTextEdit::ExtraSelection> &selections);

    /// By the lines' numbers, from 1. They do not follow edits.
    void setLineStates(const QHash<int, LineState> &states);
    LineState lineState(int line) const { return m_lineStates.value(line); }

    /// Takes a widget to stand left of the gutter, and deletes the former one. The height of its sizeHint() is kept
    /// free above the text, for its titles.
    void setSideMargin(QWidget *margin);

    /// The messages of the marks at a position or, failing that, of its line if `wholeLine`. With none, the name
    /// of an invisible character there. Plain text.
    QString marksText(int position, bool wholeLine) const;

    struct VisibleLine {
        QTextBlock block;
        QRect rect;                 ///< In the viewport. Of a wrapped line, its first row.
        const Mark *mark = nullptr; ///< The gravest on the line.
    };
    QList<VisibleLine> visibleLines() const;

public slots:
    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): QPlainTextEdit's know one cursor, and are not
    // virtual.
    void undo();
    void redo();
    void cut();
    void copy();
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)

signals:
    void zoomRequested(int steps);
    /// The cursor is at the place already.
    void menuRequested(QPoint onScreen);
    /// In the gutter's column of icons. Lines count from 1.
    void gutterClicked(int line);
    void gutterMenuRequested(int line, QPoint onScreen);
    /// From the destructor, while the editor is still whole.
    void closing();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    bool canInsertFromMimeData(const QMimeData *source) const override;
    void insertFromMimeData(const QMimeData *source) override;
    void doSetTextCursor(const QTextCursor &cursor) override;

private:
    void applyPreferences();
    void applyTabWidth();
    void applyTheme();
    void placeGutter();
    void showMarks();
    void showCursorContext();
    void showFolds();
    void forgetCursors();

    Document &m_document;
    const Preferences &m_preferences;
    Highlighter &m_highlighter;
    Gutter *m_gutter;
    QWidget *m_sideMargin = nullptr;
    Cursors m_cursors{*this};
    ColumnSelection m_column{*this};
    Keys m_keys{*this, m_preferences};
    std::optional<int> m_topLineToShow;
    QMap<QString, QList<QTextEdit::ExtraSelection>> m_layers;
    QHash<int, LineState> m_lineStates;
};

} // namespace kiln::ui
