#include "ui/debug/remark_label.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"

#include <QEvent>

namespace kiln::ui {

RemarkLabel::RemarkLabel(const QString &accessibleName)
{
    setObjectName(accessibleName);
    setAccessibleDescription(accessibleName); // a label's name is its text
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::TextBrowserInteraction);
    setWordWrap(true);
    setMinimumWidth(1);
    setAlignment(Qt::AlignTop);
    setContentsMargins(6, 4, 6, 2);
    connect(this, &QLabel::linkActivated, this, [this](const QString &number) {
        const std::function<void()> act = m_remarks[number.toInt()].link.act; // it may replace the remarks
        act();
    });
}

void RemarkLabel::setRemarks(const QList<Remark> &remarks)
{
    m_remarks = remarks;
    QString html;
    for (qsizetype index = 0; index < remarks.size(); ++index) {
        const auto &[text, severity, link] = remarks[index];
        const QColor colour = severity == Severity::Note ? palette().color(foregroundRole()) : colourOf(severity);
        html += subst("<p style='margin:0 0 3px 0; color:%1'>%2", colour.name(), text.toHtmlEscaped());
        if (!link.title.isEmpty())
            html += subst(" <a href='%1' style='white-space:nowrap'>%2</a>", index, link.title.toHtmlEscaped());
        html += "</p>";
    }
    setText(html);
}

void RemarkLabel::changeEvent(QEvent *event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        setRemarks(QList(m_remarks));
}

} // namespace kiln::ui
