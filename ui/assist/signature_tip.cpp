#include "ui/assist/signature_tip.h"

#include "core/assist/built_ins.h"
#include "core/base/tr.h"
#include "ui/assist/cursor_text.h"

#include <QKeyEvent>

namespace kiln::ui {

SignatureTip::SignatureTip(CodeEditor &editor, const LiveCheck &check)
    : QLabel(&editor), m_editor(editor), m_check(check)
{
    hide();
    setAccessibleName(Tr::tr("Signature"));
    setTextFormat(Qt::RichText);
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    setMargin(2);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_soon.setSingleShot(true);
    m_soon.setInterval(15);
    m_soon.callOnTimeout(this, &SignatureTip::follow);
    editor.installEventFilter(this);
    const auto keepUp = [this] {
        if (isVisible())
            m_soon.start();
    };
    connect(&editor, &CodeEditor::cursorPositionChanged, this, keepUp);
    connect(&editor, &CodeEditor::updateRequest, this, [keepUp](const QRect &, int scrolled) {
        if (scrolled != 0)
            keepUp();
    });
}

QString SignatureTip::declarationOf(const QString &function) const
{
    if (const Symbol *own = m_check.analysis().find(function)) {
        const QString &text = own->declaration;
        if (!text.contains(function + '('))
            return {};
        return own->kind == Symbol::Kind::Macro ? text.left(text.indexOf(')') + 1) : text;
    }
    const BuiltIn *builtIn = findBuiltIn(function);
    return builtIn ? builtIn->signature : QString();
}

void SignatureTip::follow()
{
    const std::optional<OpenCall> call = callBefore(textBeforeCursor(m_editor));
    const QString declaration = call ? declarationOf(call->function) : QString();
    if (declaration.isEmpty()) {
        hide();
        return;
    }
    const auto [start, length] = parameterSpan(declaration, call->argument);
    setFont(m_editor.font());
    setText(subst("%1<b><u>%2</u></b>%3", declaration.left(start).toHtmlEscaped(),
                  declaration.mid(start, length).toHtmlEscaped(), declaration.mid(start + length).toHtmlEscaped()));
    setWordWrap(false);
    setWordWrap(sizeHint().width() > m_editor.width());
    const int wide = wordWrap() ? m_editor.width() : sizeHint().width();
    resize(wide, wordWrap() ? heightForWidth(wide) : sizeHint().height());

    const QRect cursor = m_editor.cursorRect().translated(m_editor.viewport()->pos());
    move(std::clamp(cursor.left() - width() / 2, 0, m_editor.width() - width()),
         cursor.top() > height() ? cursor.top() - height() - 1 : cursor.bottom() + 2);
    show();
}

bool SignatureTip::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (key && (key->text() == "(" || key->text() == ",")) {
        m_soon.start();
    } else if (event->type() == QEvent::FocusOut || (key && key->key() == Qt::Key_Escape)) {
        m_soon.stop();
        hide();
    }
    return false;
}

} // namespace kiln::ui
