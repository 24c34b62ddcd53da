#include "ui/assist/outline_panel.h"

#include "core/assist/candidates.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "ui/look/theme.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace kiln::ui {

OutlinePanel::OutlinePanel(const Shell &shell, const LiveCheck &check)
    : m_shell(shell), m_check(check), m_filter(new QLineEdit), m_view(new ItemView(Tr::tr("Outline"), {}))
{
    m_filter->setAccessibleName(Tr::tr("Symbol"));
    m_filter->setPlaceholderText(Tr::tr("Go to a symbol"));
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    m_model.setColumnCount(2);
    m_view->setModel(&m_model);
    m_view->setHeaderHidden(true);
    m_view->setRootIsDecorated(false);
    m_view->setEditTriggers({});
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->setColumnWidth(1, fontMetrics().averageCharWidth() * 10);
    QVBoxLayout *layout = column(this);
    layout->addWidget(m_filter);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_filter);

    connect(m_filter, &QLineEdit::textChanged, this, &OutlinePanel::showSymbols);
    // A click keeps the filter, or the second half of a double click would land on another row.
    const auto choose = [this] {
        visit(m_view->currentIndex());
        m_filter->clear();
    };
    connect(m_filter, &QLineEdit::returnPressed, this, choose);
    connect(m_view, &QTreeView::clicked, this, &OutlinePanel::visit);
    connect(m_view, &QTreeView::activated, this, choose);
    connect(&check, &LiveCheck::analysed, this, &OutlinePanel::showSymbols);
    connect(&shell.editors, &EditorTabs::currentChanged, this, &OutlinePanel::showSymbols);
    shell.panels.add("outline", Tr::tr("Outline"), this, PanelArea::TopLeft);
    showSymbols();
}

void OutlinePanel::showSymbols()
{
    if (!isVisible())
        return;
    const QString typed = m_filter->text().trimmed();
    if (typed.isEmpty()) {
        const QString file = m_check.viewedFile();
        m_symbols = file.isEmpty() ? QList<Symbol>() : m_check.analysis().symbols(file);
        std::ranges::stable_sort(m_symbols, {}, [](const Symbol &symbol) { return symbol.place.line; });
    } else {
        m_symbols = m_check.analysis().symbols();
        std::ranges::stable_partition(m_symbols, &Symbol::isDefinition);
        m_symbols = matching(m_symbols, typed);
    }

    // Rows are reused, so that the list keeps its scroll position while the user types in the editor.
    constexpr qsizetype mostRows = 5000;
    m_model.setRowCount(int(qMin(m_symbols.size(), mostRows)));
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const Symbol &symbol = m_symbols[row];
        const QString tip = subst("%1\n%2:%3", symbol.declaration, fileNameOf(symbol.place.file), symbol.place.line);
        m_model.setItemData(m_model.index(row, 0),
                            {{Qt::DisplayRole, symbol.name}, {Qt::ToolTipRole, plainToolTip(tip)}});
        m_model.setItemData(m_model.index(row, 1),
                            {{Qt::DisplayRole, titleOf(symbol.kind)}, {Qt::ForegroundRole, dimTextColour()}});
    }
    if (!typed.isEmpty())
        m_view->setCurrentIndex(m_model.index(0, 0));
    m_view->setEmptyText(typed.isEmpty()
                             ? Tr::tr("The kernels, functions, types and macros of the current file appear here.")
                             : Tr::tr("No symbol of the project matches."));
}

void OutlinePanel::visit(const QModelIndex &index)
{
    if (index.isValid())
        m_shell.editors.goTo(m_symbols[index.row()].place);
}

bool OutlinePanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Escape && m_shell.editors.currentEditor()) {
        m_filter->clear();
        m_shell.editors.currentEditor()->setFocus();
    }
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(m_view, event);
}

void OutlinePanel::showEvent(QShowEvent * /*event*/)
{
    showSymbols();
}

} // namespace kiln::ui
