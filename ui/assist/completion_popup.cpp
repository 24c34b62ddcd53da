#include "ui/assist/completion_popup.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>

namespace kiln::ui {

CompletionPopup::CompletionPopup(CodeEditor &editor)
    : QFrame(&editor), m_editor(editor), m_view(new QTreeView), m_details(plainLabel())
{
    hide();
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    m_view->setAccessibleName(Tr::tr("Completions"));
    m_view->setModel(&m_model);
    m_view->setHeaderHidden(true);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setFrameShape(NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setEditTriggers({});
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_details->setMargin(3);
    m_details->setFont(QGuiApplication::font());
    QVBoxLayout *layout = column(this);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_details);
    connect(m_view, &QTreeView::clicked, this, &CompletionPopup::chosen);
}

void CompletionPopup::offer(const QList<Symbol> &symbols, int position)
{
    m_symbols = symbols;
    m_model.setRowCount(0);
    if (symbols.isEmpty()) {
        hide();
        return;
    }
    constexpr int mostRows = 8;
    const int character = m_editor.fontMetrics().averageCharWidth();
    qsizetype longestName = 0;
    qsizetype longestDeclaration = 0;
    for (const Symbol &symbol : symbols) {
        auto *declaration = new QStandardItem(symbol.declaration == symbol.name ? QString() : symbol.declaration);
        declaration->setForeground(dimTextColour());
        m_model.appendRow({new QStandardItem(symbol.name), declaration});
        longestName = qMax(longestName, symbol.name.size());
        longestDeclaration = qMax(longestDeclaration, declaration->text().size());
    }
    m_view->setFont(m_editor.font());
    m_view->setColumnWidth(0, character * int(qMin<qsizetype>(longestName, 36) + 2));
    m_view->setFixedHeight(m_view->sizeHintForRow(0) * int(qMin<qsizetype>(symbols.size(), mostRows)));
    setFixedWidth(
        qMin(m_editor.width(), m_view->columnWidth(0) + character * int(qMin<qsizetype>(longestDeclaration, 48) + 6)));
    m_view->setCurrentIndex(m_model.index(0, 0));
    showDetails();

    QTextCursor cursor(m_editor.document());
    cursor.setPosition(position);
    const QRect word = m_editor.cursorRect(cursor).translated(m_editor.viewport()->pos());
    const bool fitsBelow = word.bottom() + height() < m_editor.height() || word.top() < m_editor.height() / 2;
    move(std::clamp(word.left() - 4, 0, m_editor.width() - width()),
         fitsBelow ? word.bottom() + 2 : word.top() - height());
    show();
    raise();
}

void CompletionPopup::step(int rows)
{
    m_view->setCurrentIndex(
        m_model.index(std::clamp(m_view->currentIndex().row() + rows, 0, m_model.rowCount() - 1), 0));
    showDetails();
}

void CompletionPopup::showDetails()
{
    m_details->setText(current().description);
    m_details->setVisible(!m_details->text().isEmpty());
    const int details = m_details->isHidden() ? 0 : m_details->heightForWidth(width() - 2 * frameWidth());
    setFixedHeight(m_view->maximumHeight() + details + 2 * frameWidth());
}

} // namespace kiln::ui
