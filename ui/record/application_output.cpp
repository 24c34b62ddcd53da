#include "ui/record/application_output.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace kiln::ui {

ApplicationOutput::ApplicationOutput()
{
    constexpr int mostLines = 10'000;
    setAccessibleName(Tr::tr("The application's output"));
    setPlaceholderText(Tr::tr("What the application prints appears here."));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(NoFrame);
    setFont(fixedFont());
    setMaximumBlockCount(mostLines);
    m_pause.setSingleShot(true);
    m_pause.setInterval(100);
    connect(&m_pause, &QTimer::timeout, this, &ApplicationOutput::showPending);
}

void ApplicationOutput::add(const QByteArray &bytes)
{
    constexpr qsizetype mostAtOnce = 64 << 10;
    m_pending += bytes;
    if (m_pending.size() > mostAtOnce) {
        m_pending = m_pending.right(mostAtOnce);
        m_hasGap = true;
    }
    if (!m_pause.isActive())
        m_pause.start();
}

void ApplicationOutput::reset()
{
    m_pending.clear();
    m_decoder.resetState();
    m_hasGap = m_isAtReturn = false;
    clear();
}

void ApplicationOutput::showPending()
{
    constexpr int longestLine = 2000;
    static const QRegularExpression terminalCodes(R"(\x1B\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0B\x0C\x0E-\x1F])");
    static const QRegularExpression pieces(R"(\n|\r|[^\r\n]{1,200})");
    QString text = QString(m_decoder(std::exchange(m_pending, {}))).remove(terminalCodes);
    if (std::exchange(m_hasGap, false))
        text.prepend('\n' + Tr::tr("[Output came too fast, and some is left out here.]") + '\n');

    const bool follows = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    for (const QRegularExpressionMatch &match : pieces.globalMatch(text)) {
        const QString piece = match.captured();
        const bool replacesLine = std::exchange(m_isAtReturn, piece == "\r") && piece != "\n";
        if (m_isAtReturn)
            continue;
        if (replacesLine)
            end.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        else if (piece != "\n" && end.block().length() > longestLine)
            end.insertBlock();
        end.insertText(piece);
    }
    end.endEditBlock();
    if (follows)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace kiln::ui
