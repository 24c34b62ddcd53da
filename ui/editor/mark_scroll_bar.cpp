#include "ui/editor/mark_scroll_bar.h"

#include "ui/look/theme.h"

#include <QPainter>
#include <QStyleOptionSlider>
#include <QTextBlock>

namespace kiln::ui {

MarkScrollBar::MarkScrollBar(const Document &document) : m_document(document)
{
    connect(&document, &Document::marksChanged, this, qOverload<>(&QWidget::update));
}

void MarkScrollBar::paintEvent(QPaintEvent *event)
{
    QScrollBar::paintEvent(event);
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect groove = style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarGroove, this);
    constexpr int thickness = 3;
    QPainter painter(this);
    for (const Severity severity : {Severity::Warning, Severity::Error}) { // the graver on top
        for (const auto &[diagnostic, cursor] : m_document.marks()) {
            if (diagnostic.severity != severity)
                continue;
            const double share = double(cursor.block().firstLineNumber()) / cursor.document()->lineCount();
            painter.fillRect(groove.left() + 2, groove.top() + int(share * (groove.height() - thickness)),
                             groove.width() - 4, thickness, colourOf(severity));
        }
    }
}

} // namespace kiln::ui
