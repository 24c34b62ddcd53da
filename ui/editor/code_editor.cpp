#include "ui/editor/code_editor.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnostics/stray_characters.h"
#include "ui/editor/clipboard.h"
#include "ui/editor/gutter.h"
#include "ui/editor/line_edits.h"
#include "ui/editor/line_notes.h"
#include "ui/editor/mark_scroll_bar.h"
#include "ui/editor/occurrences.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QMimeData>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace kiln::ui {
namespace {

bool covers(const QTextCursor &cursor, int position)
{
    return position >= cursor.selectionStart() && position <= cursor.selectionEnd();
}

} // namespace

CodeEditor::CodeEditor(Document &document, const Preferences &preferences)
    : m_document(document), m_preferences(preferences), m_highlighter(Highlighter::of(document)),
      m_gutter(new Gutter(*this))
{
    setDocument(&document.text());
    setVerticalScrollBar(new MarkScrollBar(document));
    setFrameShape(NoFrame);
    applyPreferences();
    applyTheme();
    highlightOccurrences(*this);
    document.followEditorConfig();

    const auto showState = [this] {
        setReadOnly(m_document.isGarbled() || m_document.isLoading());
        setAccessibleName(subst(Tr::tr("Editor for %1"), fileNameOf(m_document.path())));
    };
    showState();
    connect(&document, &Document::stateChanged, this, showState);
    connect(&document, &Document::marksChanged, this, &CodeEditor::showMarks);
    connect(&document, &Document::editorConfigRead, this, &CodeEditor::applyTabWidth);
    connect(&m_highlighter, &Highlighter::foldsChanged, this, &CodeEditor::showFolds);
    connect(&preferences, &Preferences::changed, this, &CodeEditor::applyPreferences);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::showCursorContext);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter,
            [this](const QRect &rect) { m_gutter->update(0, rect.y(), m_gutter->width(), rect.height()); });
}

CodeEditor::~CodeEditor()
{
    emit closing();
}

Indent CodeEditor::indent() const
{
    const EditorConfig &config = m_document.editorConfig();
    const int width = config.indentWidth.value_or(qMax(1, m_preferences.get(preference::indentWidth)));
    return {width, config.indentWithTabs.value_or(m_preferences.get(preference::indentWithTabs)),
            config.tabWidth.value_or(width)};
}

void CodeEditor::applyPreferences()
{
    setFont(codeFont(m_preferences));
    document()->setDefaultFont(font());
    setLineWrapMode(m_preferences.get(preference::wordWrap) ? WidgetWidth : NoWrap);
    applyTabWidth();
    placeGutter();
}

void CodeEditor::applyTabWidth()
{
    setTabStopDistance(QFontMetricsF(font()).horizontalAdvance(' ') * indent().tabWidth);
}

void CodeEditor::applyTheme()
{
    m_highlighter.followTheme();
    m_cursors.showSelections();
    showMarks();
    showCursorContext();
}

void CodeEditor::placeGutter()
{
    const int width = m_gutter->sizeHint().width();
    const QSize side = m_sideMargin ? m_sideMargin->sizeHint() : QSize(0, 0);
    setViewportMargins(side.width() + width, side.height(), 0, 0);
    m_gutter->setGeometry(side.width(), side.height(), width, viewport()->height());
    if (m_sideMargin)
        m_sideMargin->setGeometry(0, 0, side.width(), side.height() + viewport()->height());
}

void CodeEditor::setSideMargin(QWidget *margin)
{
    delete std::exchange(m_sideMargin, margin);
    if (margin) {
        margin->setParent(this);
        margin->show();
    }
    placeGutter();
}

void CodeEditor::goTo(int position)
{
    m_topLineToShow.reset();
    m_keys.pairs().forgetAll();
    QTextCursor cursor = textCursor();
    cursor.setPosition(position);
    const bool wasInView = cursor.block().isVisible() && viewport()->rect().contains(cursorRect(cursor));
    setTextCursor(cursor);
    if (!wasInView)
        centerCursor();
}

int CodeEditor::topLine() const
{
    return m_topLineToShow.value_or(firstVisibleBlock().blockNumber());
}

void CodeEditor::setTopLine(int number)
{
    // At its first showing, QPlainTextEdit scrolls to the cursor.
    m_topLineToShow = isVisible() ? std::nullopt : std::optional(number);
    verticalScrollBar()->setValue(document()->findBlockByNumber(qMin(number, blockCount() - 1)).firstLineNumber());
}

void CodeEditor::doSetTextCursor(const QTextCursor &cursor)
{
    forgetCursors();
    QPlainTextEdit::doSetTextCursor(cursor);
}

void CodeEditor::forgetCursors()
{
    m_cursors.dropOthers();
    m_column.end();
}

void CodeEditor::undo()
{
    // Qt would take the main cursor to the last change, onto another one.
    if (!isReadOnly())
        m_cursors.areSeveral() ? document()->undo() : QPlainTextEdit::undo();
}

void CodeEditor::redo()
{
    if (!isReadOnly())
        m_cursors.areSeveral() ? document()->redo() : QPlainTextEdit::redo();
}

void CodeEditor::copy()
{
    copyToClipboard(m_cursors.all());
}

void CodeEditor::cut()
{
    if (isReadOnly())
        return;
    copy();
    if (std::ranges::any_of(m_cursors.all(), &QTextCursor::hasSelection))
        m_cursors.edit(&QTextCursor::removeSelectedText);
    else
        deleteLines(m_cursors.all());
}

void CodeEditor::insertFromMimeData(const QMimeData *source)
{
    if (!isReadOnly() && source->hasText())
        pasteAt(m_cursors, *source);
}

void CodeEditor::setLayer(const QString &name, const QList<QTextEdit::ExtraSelection> &selections)
{
    if (selections.isEmpty() && m_layers.value(name).isEmpty())
        return;
    m_layers[name] = selections;
    QList<QTextEdit::ExtraSelection> all;
    for (const auto &layer : std::as_const(m_layers))
        all << layer;
    setExtraSelections(all);
}

void CodeEditor::setLineStates(const QHash<int, LineState> &states)
{
    if (std::exchange(m_lineStates, states).isEmpty() && states.isEmpty())
        return;
    viewport()->update();
    m_gutter->update();
}

void CodeEditor::showMarks()
{
    QList<QTextEdit::ExtraSelection> underlines;
    for (const Mark &mark : m_document.marks()) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colourOf(mark.diagnostic.severity));
        underlines << QTextEdit::ExtraSelection{mark.cursor, format};
    }
    setLayer("marks", underlines);
    viewport()->update();
    m_gutter->update();
}

void CodeEditor::showCursorContext()
{
    QTextCursor cursor = textCursor();
    cursor.clearSelection();
    m_highlighter.reveal(cursor.block());

    QTextCharFormat line;
    line.setBackground(tinted(palette().text().color(), 0.05F));
    line.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> selections{{cursor, line}};

    QTextCharFormat bracket;
    bracket.setBackground(tinted(palette().accent().color(), 0.3F));
    for (const int position : {cursor.position(), cursor.position() - 1}) {
        const int partner = selections.size() == 1 ? partnerBracket(*document(), position) : -1;
        for (const int end : partner < 0 ? QList<int>() : QList{position, partner}) {
            QTextCursor one(document());
            selectRange(one, end, end + 1);
            selections << QTextEdit::ExtraSelection{one, bracket};
        }
    }
    setLayer("cursor", selections);
}

QString CodeEditor::marksText(int position, bool wholeLine) const
{
    QStringList texts;
    for (const auto &[diagnostic, cursor] : m_document.marks()) {
        if (wholeLine ? cursor.block().contains(position) : covers(cursor, position))
            texts << (diagnostic.message + '\n' + diagnostic.hint).trimmed();
    }
    for (const int beside : {position, position - 1}) {
        if (const QChar c = document()->characterAt(beside);
            texts.isEmpty() && c != QChar::ParagraphSeparator && isInvisibleCharacter(c.unicode()))
            texts << subst(Tr::tr("This is %1."), describeCharacter(c.unicode()));
    }
    return texts.join("\n\n");
}

void CodeEditor::showFolds()
{
    // A cursor that stayed inside a fold would open it again.
    if (QTextBlock line = textCursor().block(); !line.isVisible()) {
        while (!line.isVisible() && line.previous().isValid())
            line = line.previous();
        setTextCursor(QTextCursor(line));
    } else if (std::ranges::any_of(m_cursors.all(),
                                   [](const QTextCursor &each) { return !each.block().isVisible(); })) {
        forgetCursors();
    }
    viewport()->update();
    m_gutter->update();
}

QList<CodeEditor::VisibleLine> CodeEditor::visibleLines() const
{
    QList<VisibleLine> lines;
    QTextBlock block = firstVisibleBlock();
    qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    for (; block.isValid() && top < viewport()->height(); block = block.next()) {
        if (!block.isVisible())
            continue;
        VisibleLine line{block, QRect(0, qRound(top), viewport()->width(), fontMetrics().height())};
        for (const Mark &mark : m_document.marks()) {
            if (block.contains(mark.cursor.position()) &&
                (!line.mark || mark.diagnostic.severity < line.mark->diagnostic.severity))
                line.mark = &mark;
        }
        lines << line;
        top += blockBoundingRect(block).height();
    }
    return lines;
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    if (m_keys.press(*event))
        return;
    const std::pair before(textCursor().anchor(), textCursor().position());
    QPlainTextEdit::keyPressEvent(event);
    if (!event->matches(QKeySequence::Paste) && before != std::pair(textCursor().anchor(), textCursor().position()))
        forgetCursors();
}

void CodeEditor::inputMethodEvent(QInputMethodEvent *event)
{
    if (!m_cursors.areSeveral() || isReadOnly()) {
        QPlainTextEdit::inputMethodEvent(event);
        return;
    }
    if (!(event->commitString() + event->preeditString()).isEmpty() || event->replacementLength() > 0)
        m_keys.commit(*event);
    // What is still being composed shows at the main cursor alone.
    QInputMethodEvent composing(event->preeditString(), event->attributes());
    QPlainTextEdit::inputMethodEvent(&composing);
}

void CodeEditor::mousePressEvent(QMouseEvent *event)
{
    m_keys.pairs().forgetAll();
    const Qt::KeyboardModifiers held = event->button() == Qt::LeftButton ? event->modifiers() : Qt::NoModifier;
    if (held == (Qt::ShiftModifier | Qt::AltModifier)) {
        m_column.beginAt(event->pos());
    } else if (held == Qt::AltModifier) {
        const int position = cursorForPosition(event->pos()).position();
        QList<QTextCursor> kept = m_cursors.mainLast();
        if (kept.removeIf([position](const QTextCursor &each) { return covers(each, position); }) == 0) {
            QPlainTextEdit::mousePressEvent(event); // a drag then selects with the new cursor
            kept << textCursor();
        }
        if (!kept.isEmpty())
            m_cursors.set(kept);
    } else {
        if (event->button() != Qt::RightButton)
            forgetCursors();
        QPlainTextEdit::mousePressEvent(event);
    }
}

void CodeEditor::mouseMoveEvent(QMouseEvent *event)
{
    if (m_column.isActive() && event->buttons() == Qt::LeftButton)
        m_column.extendTo(event->pos());
    else
        QPlainTextEdit::mouseMoveEvent(event);
}

void CodeEditor::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() != QContextMenuEvent::Mouse) {
        emit menuRequested(viewport()->mapToGlobal(cursorRect().bottomLeft()));
        return;
    }
    const QTextCursor clicked = cursorForPosition(event->pos());
    if (std::ranges::none_of(m_cursors.all(),
                             [&](const QTextCursor &each) { return covers(each, clicked.position()); }))
        setTextCursor(clicked);
    emit menuRequested(event->globalPos());
}

void CodeEditor::showEvent(QShowEvent *event)
{
    QPlainTextEdit::showEvent(event);
    if (m_topLineToShow)
        setTopLine(*m_topLineToShow);
}

void CodeEditor::focusInEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusInEvent(event);
    m_document.followEditorConfig();
}

void CodeEditor::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(QGuiApplication::font());
    for (const VisibleLine &line : visibleLines())
        paintLineNotes(painter, line, lineState(line.block.blockNumber() + 1), contentOffset().x());
    m_cursors.paintCarets(painter);
}

void CodeEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEditor::wheelEvent(QWheelEvent *event)
{
    if (!(event->modifiers() & Qt::ControlModifier))
        QPlainTextEdit::wheelEvent(event);
    else if (event->angleDelta().y() != 0)
        emit zoomRequested(event->angleDelta().y() > 0 ? 1 : -1);
}

void CodeEditor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        applyTheme();
}

bool CodeEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QTextCursor cursor = cursorForPosition(help->pos());
    QToolTip::showText(help->globalPos(), plainToolTip(marksText(cursor.position(), cursor.atBlockEnd())), this);
    return true;
}

bool CodeEditor::canInsertFromMimeData(const QMimeData *source) const
{
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source); // the window opens dropped files
}

} // namespace kiln::ui
