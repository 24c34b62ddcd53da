#include "ui/compare/code_page.h"

#include "core/base/tr.h"
#include "core/report/cell_text.h"

#include <QComboBox>

namespace kiln::ui {

CodePage::CodePage(const Shell &shell)
    : m_shell(shell), m_other(narrowComboBox(Tr::tr("Beside"), 18)),
      m_view(new ListingView(shell.editors, {new QLabel(Tr::tr("Beside:")), m_other}))
{
    column(this)->addWidget(m_view);
    connect(m_other, &QComboBox::activated, this, [this] { showCode(); });
    connect(&shell.workspace, &Workspace::inputsChanged, this, &CodePage::checkTies);
}

void CodePage::checkTies()
{
    Program &program = m_shell.program();
    m_view->setTied(!program.isOutdated(program.comparison().revision));
}

void CodePage::setComparison(const Comparison *comparison)
{
    m_comparison = comparison;
    m_cell = -1;
    m_latest.supersede();
    m_code.clear();
    m_other->clear();
    m_view->setMessage({});
    for (const Cell &cell : comparison ? comparison->matrix().cells : QList<Cell>())
        m_other->addItem(titleOf(cell));
}

void CodePage::setCell(qsizetype cell)
{
    if (std::exchange(m_cell, cell) == cell)
        return;
    const Matrix &matrix = m_comparison->matrix();
    const qsizetype first = matrix.firstInRowOf(cell);
    m_other->setCurrentIndex(int(cell == first ? std::min(cell + 1, matrix.cells.size() - 1) : first));
    showCode();
}

void CodePage::showEvent(QShowEvent * /*event*/)
{
    if (!m_isShown)
        showCode();
}

QFuture<CodePage::Code> CodePage::codeOf(qsizetype cell)
{
    const BuildRequest request = m_comparison->requestOf(cell);
    const Activity activity(m_shell.activities, Tr::tr("Fetching the generated code…"));
    const std::stop_token stop = activity.stopToken();
    const Code code = co_await generatedCodeOf(m_shell.workspace.builder(), request, stop);
    if (stop.stop_requested())
        m_code.remove(cell);
    co_return code;
}

QFuture<void> CodePage::showCode()
{
    const Latest::Turn turn = m_latest.begin();
    m_isShown = isVisible() && m_cell >= 0;
    m_view->setMessage(m_isShown ? Tr::tr("Fetching the generated code…") : QString());
    if (!m_isShown)
        co_return;
    QList<ListingView::Code> code;
    QList<QFuture<Code>> fetching;
    for (const qsizetype cell : {qsizetype(m_other->currentIndex()), m_cell}) {
        if (!m_code.contains(cell))
            m_code.insert(cell, codeOf(cell));
        fetching << m_code[cell];
        code << ListingView::Code{m_other->itemText(int(cell))};
    }
    for (qsizetype side = 0; side < code.size(); ++side)
        code[side].listings = co_await fetching[side];
    if (!turn.isLatest())
        co_return;
    if (const QString kernel = m_comparison->matrix().cells[m_cell].run.kernel; !kernel.isEmpty())
        m_view->preferKernel(kernel);
    checkTies();
    m_view->setCode(code);
}

} // namespace kiln::ui
