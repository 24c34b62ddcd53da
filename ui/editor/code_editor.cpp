#include "ui/editor/code_editor.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnostics/stray_characters.h"
#include "ui/editor/gutter.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QMimeData>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace kiln::ui {
namespace {

/// Boxes the characters that cannot be seen and, on a line with a problem, those that pass for ASCII.
void boxOddCharacters(QPainter &painter, const CodeEditor::VisibleLine &line, qreal left)
{
    constexpr qsizetype farthest = 2000;
    const QString text = line.block.text().left(farthest);
    QSet<int> positions;
    for (int position = 0; position < text.size(); ++position) {
        if (isInvisibleCharacter(text[position].unicode()))
            positions << position;
    }
    if (line.mark) {
        const QByteArray bytes = text.toUtf8();
        for (const StrayCharacter &stray : strayCharactersOf(bytes))
            positions << int(QString::fromUtf8(bytes.left(stray.column - 1)).size());
    }
    painter.setPen(colourOf(Severity::Warning));
    const QTextLine laidOut = line.block.layout()->lineAt(0);
    for (const int position : std::as_const(positions)) {
        const qreal begin = laidOut.cursorToX(position);
        const qreal width = qMax(2.0, laidOut.cursorToX(position + 1) - begin - 1);
        painter.drawRect(QRectF(left + begin, line.rect.top() + 1, width, line.rect.height() - 3));
    }
}

} // namespace

CodeEditor::CodeEditor(Document &document, const Preferences &preferences)
    : m_document(document), m_preferences(preferences), m_highlighter(Highlighter::of(document)),
      m_gutter(new Gutter(*this))
{
    setDocument(&document.text());
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    applyPreferences();
    applyTheme();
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
    showMarks();
    showCursorContext();
}

void CodeEditor::placeGutter()
{
    const int width = m_gutter->sizeHint().width();
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void CodeEditor::goTo(int position)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(position);
    const bool wasInView = cursor.block().isVisible() && viewport()->rect().contains(cursorRect(cursor));
    setTextCursor(cursor);
    if (!wasInView)
        centerCursor();
}

void CodeEditor::setLayer(const QString &name, const QList<QTextEdit::ExtraSelection> &selections)
{
    m_layers[name] = selections;
    QList<QTextEdit::ExtraSelection> all;
    for (const auto &layer : std::as_const(m_layers))
        all << layer;
    setExtraSelections(all);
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
            one.setPosition(end);
            one.setPosition(end + 1, QTextCursor::KeepAnchor);
            selections << QTextEdit::ExtraSelection{one, bracket};
        }
    }
    setLayer("cursor", selections);
}

QString CodeEditor::marksText(int position, bool wholeLine) const
{
    QStringList texts;
    for (const auto &[diagnostic, cursor] : m_document.marks()) {
        if (wholeLine ? cursor.block().contains(position)
                      : position >= cursor.selectionStart() && position <= cursor.selectionEnd())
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
    QTextCursor cursor = textCursor();
    const int key = isReadOnly() || (event->modifiers() & Qt::ControlModifier) ? 0 : event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        insertNewline(cursor, indent());
    } else if (key == Qt::Key_Tab) {
        insertIndent(cursor, indent());
    } else if (key == Qt::Key_Backtab) {
        removeIndent(cursor, indent());
    } else if (key == Qt::Key_BraceRight) {
        insertClosingBrace(cursor);
    } else {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    setTextCursor(cursor);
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
    for (const VisibleLine &line : visibleLines()) {
        const auto &[block, rect, mark] = line;
        boxOddCharacters(painter, line, contentOffset().x());
        if (!mark && !Highlighter::isFolded(block))
            continue;
        const QColor colour = mark ? colourOf(mark->diagnostic.severity) : dimTextColour();
        const int padding = fontMetrics().averageCharWidth();
        const int left = qRound(block.layout()->lineAt(0).naturalTextWidth() + contentOffset().x()) + 3 * padding;
        const QString text = painter.fontMetrics().elidedText(mark ? mark->diagnostic.message : "…", Qt::ElideRight,
                                                              rect.width() - left - 2 * padding);
        const QRect box(left, rect.top(), painter.fontMetrics().horizontalAdvance(text) + 2 * padding, rect.height());
        painter.fillRect(box, tinted(colour));
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignCenter, text);
    }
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
