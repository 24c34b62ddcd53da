#include "ui/debug/source_overlay.h"

#include "core/base/tr.h"
#include "core/codebase/structure.h"
#include "ui/debug/shown_value.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/name_prompt.h"

#include <QHelpEvent>
#include <QMenu>
#include <QTextBlock>
#include <QToolTip>

namespace kiln::ui {
namespace {

constexpr qsizetype mostValuesBesideALine = 8;
constexpr QLatin1StringView betweenValues("    ");

QString noteOf(const debug::Value &value, const QString &sign = "=")
{
    return subst("%1 %2 %3", value.name, sign, value.text);
}

/// Whether both lines are in one function.
bool areInOneBlock(const QStringList &lines, int first, int second)
{
    const QByteArray text = lines.join('\n').toUtf8();
    const CodeTokens tokens = structureOf(text);
    const auto blockAt = [&tokens](int line) {
        const auto token = std::ranges::lower_bound(tokens, line, {}, &CodeToken::line);
        return token == tokens.end() ? -1 : token->block;
    };
    return blockAt(first) == blockAt(second);
}

} // namespace

SourceOverlay::SourceOverlay(CodeEditor &editor, DebugFront &front)
    : QObject(&editor), m_editor(editor), m_front(&front)
{
    editor.viewport()->installEventFilter(this);
    connect(&front, &DebugFront::changed, this, &SourceOverlay::show);
    connect(&front.breakpoints(), &Breakpoints::changed, this, &SourceOverlay::show);
    connect(&editor, &CodeEditor::gutterMenuRequested, this, &SourceOverlay::showMenu);
    connect(&editor, &CodeEditor::gutterClicked, this,
            [this](int line) { m_front->breakpoints().toggle(m_editor.file(), line); });
    show();
}

void SourceOverlay::show()
{
    QHash<int, LineState> states;
    addBreakpoints(states);
    if (m_front->debugging().isActive())
        addMoment(states);
    m_editor.setLineStates(states);

    QList<QTextEdit::ExtraSelection> current;
    for (const auto &[line, state] : states.asKeyValueRange()) {
        if (!state.isCurrent)
            continue;
        QTextCharFormat format;
        format.setBackground(tinted(m_front->debugging().isOutdated() ? dimTextColour() : QColor(245, 194, 17), 0.2F));
        format.setProperty(QTextFormat::FullWidthSelection, true);
        current << QTextEdit::ExtraSelection{QTextCursor(m_editor.document()->findBlockByNumber(line - 1)), format};
    }
    m_editor.setLayer("debugger", current);
}

void SourceOverlay::addBreakpoints(QHash<int, LineState> &states) const
{
    const Debugging &debugging = m_front->debugging();
    const Breakpoints::Conditions conditions = m_front->breakpoints().of(m_editor.file());
    for (const auto &[line, condition] : conditions.asKeyValueRange()) {
        LineState &state = states[line];
        state.iconNames << (condition.isEmpty() ? "breakpoint" : "breakpoint-condition");
        state.toolTip = condition.isEmpty() ? Tr::tr("Breakpoint") : subst(Tr::tr("Breakpoint if %1"), condition);
        if (!debugging.isActive() || debugging.isOutdated())
            continue;
        const std::optional<Place> place = debugging.record().lineWithCode({m_editor.file().path(), line});
        if (!place) {
            state.iconNames = {"breakpoint-unreached"};
            state.toolTip += '\n' + Tr::tr("The kernel that is being debugged has no code here.");
        } else if (place->line != line) {
            state.toolTip += '\n' + subst(Tr::tr("It stops at line %1."), place->line);
        }
    }
}

void SourceOverlay::addMoment(QHash<int, LineState> &states) const
{
    const Debugging &debugging = m_front->debugging();
    const QString path = m_editor.file().path();
    const MovedLines edits = debugging.editsOf(m_editor.file());
    const auto note = [&](const Place &place, const QStringList &values) {
        if (place.file == path && edits.isKept(place.line))
            states[edits.lineAfter(place.line)].values = values.mid(0, mostValuesBesideALine).join(betweenValues);
    };
    for (const auto &[place, values] :
         debug::recentChanges(debugging.record(), debugging.moment(), debugging.frame())) {
        QStringList notes;
        for (const debug::Value &value : values.mid(0, mostValuesBesideALine))
            notes << noteOf(value);
        note(place, notes);
    }
    QStringList notes;
    for (const ShownValue &shown : valuesOfLine(debugging))
        notes << noteOf(shown.value, shown.role == ShownValue::Role::Written ? "←" : "=");
    note(debugging.place(), notes);

    const QList<debug::Frame> stack = debugging.record().stackAt(debugging.moment());
    for (qsizetype frame = stack.size() - 1; frame >= 0; --frame) {
        if (stack[frame].place.file != path)
            continue;
        LineState &state = states[edits.lineAfter(stack[frame].place.line)];
        state.iconNames << (frame == 0 ? "current-line" : "calling-line");
        state.isCurrent = state.isCurrent || frame == debugging.frame();
    }
}

void SourceOverlay::editCondition(int line)
{
    const std::optional<QString> condition =
        askForName(&m_editor, Tr::tr("Breakpoint Condition"),
                   subst(Tr::tr("Stop at line %1 only if this is true, such as i == 7 && sum > 0:"), line),
                   m_front->breakpoints().of(m_editor.file()).value(line), [](const QString &text) {
                       const Expected<> checked = text.isEmpty() ? Expected<>() : debug::checkSyntax(text);
                       return checked ? QString() : checked.error();
                   });
    if (condition)
        m_front->breakpoints().set(m_editor.file(), line, *condition);
}

void SourceOverlay::showMenu(int line, QPoint onScreen)
{
    auto *menu = new QMenu(&m_editor);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isSet = m_front->breakpoints().of(m_editor.file()).contains(line);
    menu->addAction(isSet ? Tr::tr("Remove Breakpoint") : Tr::tr("Set Breakpoint"), this,
                    [this, line] { m_front->breakpoints().toggle(m_editor.file(), line); });
    menu->addAction(Tr::tr("Breakpoint Condition…"), this, [this, line] { editCondition(line); });
    const auto addRun = [&](const QString &title, debug::Direction direction) {
        menu->addAction(title, this, [this, line, direction] {
            if (m_front->debugging().isActive())
                m_front->debugging().runTo(m_editor.file(), line, direction);
        });
    };
    if (m_front->debugging().isActive()) {
        menu->addSeparator();
        addRun(Tr::tr("Run to This Line"), debug::Direction::Forward);
        addRun(Tr::tr("Run Back to This Line"), debug::Direction::Backward);
    }
    menu->popup(onScreen);
}

QString SourceOverlay::expressionAtCursor() const
{
    const QTextCursor cursor = m_editor.textCursor();
    if (cursor.hasSelection())
        return cursor.selectedText().simplified();
    const QString after = expressionMeantAt(cursor.block().text(), cursor.positionInBlock());
    return after.isEmpty() && !cursor.atBlockStart()
               ? expressionMeantAt(cursor.block().text(), cursor.positionInBlock() - 1)
               : after;
}

Expected<debug::Value> SourceOverlay::valueAt(int line, const QString &expression) const
{
    const Debugging &debugging = m_front->debugging();
    const Place current = debugging.place();
    const int recorded = debugging.editsOf(m_editor.file(), debug::Direction::Backward).lineAfter(line);
    if (current.file != m_editor.file().path() ||
        !areInOneBlock(debugging.recording()->lines.value(current.file), current.line, recorded))
        return failure(Tr::tr("This is in another function than the one that is chosen in the call stack."));
    return debugging.evaluate(expression);
}

bool SourceOverlay::showValue(const QHelpEvent &help) const
{
    const QTextCursor cursor = m_editor.cursorForPosition(help.pos());
    const int under = cursor.positionInBlock() - (help.x() < m_editor.cursorRect(cursor).left() ? 1 : 0);
    const int line = cursor.blockNumber() + 1;
    if (under >= cursor.block().text().size()) {
        // They may be cut off.
        const QString values = m_editor.lineState(line).values.replace(betweenValues, "\n");
        const QString text = values + "\n\n" + m_editor.marksText(cursor.position(), true);
        QToolTip::showText(help.globalPos(), plainToolTip(text.trimmed()), &m_editor);
        return true;
    }
    const QTextCursor selection = m_editor.textCursor();
    const int position = cursor.block().position() + under;
    const bool isSelected = position >= selection.selectionStart() && position < selection.selectionEnd();
    const QString expression =
        isSelected ? expressionAtCursor() : expressionMeantAt(cursor.block().text(), std::max(under, 0));
    const Expected<debug::Value> value = expression.isEmpty() ? failure({}) : valueAt(line, expression);
    if (!value)
        return false;
    QStringList lines{subst("%1 = %2", expression, value->text), value->type};
    if (m_front->debugging().isOutdated())
        lines << Tr::tr("Out of date: the source has changed since this was recorded.");
    QToolTip::showText(help.globalPos(), plainToolTip(lines.join('\n')), &m_editor);
    return true;
}

bool SourceOverlay::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (!m_front || !m_front->debugging().isActive())
        return false;
    if (event->type() == QEvent::PaletteChange)
        show();
    return event->type() == QEvent::ToolTip && showValue(*static_cast<QHelpEvent *>(event));
}

} // namespace kiln::ui
