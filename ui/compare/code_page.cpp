#include "ui/compare/code_page.h"

#include "core/base/tr.h"
#include "core/report/cell_text.h"
#include "ui/widgets/wrapping_row.h"

#include <QComboBox>
#include <QPushButton>

namespace kiln::ui {
namespace {

/// The listings in that language, else in the first one, else the reason why there are none.
QStringList linesOfCode(const Expected<QList<Listing>> &code, CodeLanguage language, const QString &kernel)
{
    if (!code)
        return {code.error()};
    if (std::ranges::count(*code, language, &Listing::language) == 0)
        language = code->first().language;
    QStringList lines;
    for (const Listing &listing : *code) {
        if (listing.language == language && (kernel.isEmpty() || listing.kernel == kernel))
            lines << (listing.lines.isEmpty() ? QStringList{listing.note} : listing.texts()) << QString();
    }
    return lines;
}

} // namespace

CodePage::CodePage(const Shell &shell)
    : m_shell(shell), m_other(new QComboBox), m_kind(new QComboBox), m_summary(new QLabel),
      m_view(new SideBySideView(Tr::tr("Generated code")))
{
    m_other->setAccessibleName(Tr::tr("Beside"));
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_other->setMinimumContentsLength(18);
    m_kind->setAccessibleName(Tr::tr("Kind of code"));
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto *next = new QPushButton(Tr::tr("Next Difference"));
    QVBoxLayout *layout = column(this);
    layout->addLayout(new WrappingRow{new QLabel(Tr::tr("Beside:")), m_other, m_kind, nullptr, m_summary, next});
    layout->addWidget(m_view, 1);
    connect(next, &QPushButton::clicked, m_view, &SideBySideView::goToNextDifference);
    for (const QComboBox *box : {m_other, m_kind})
        connect(box, &QComboBox::activated, this, [this] { showCode(); });
}

void CodePage::setComparison(const Comparison *comparison)
{
    m_comparison = comparison;
    m_cell = -1;
    m_latest.supersede();
    m_code.clear();
    m_other->clear();
    m_view->setTexts({});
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
    if (m_view->model()->rowCount() == 0)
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

CodeLanguage CodePage::offerKinds(const QList<Listing> &listings)
{
    const QVariant chosen = m_kind->currentData();
    m_kind->clear();
    for (const Listing &listing : listings) {
        if (m_kind->findData(int(listing.language)) < 0)
            m_kind->addItem(titleOf(listing.language), int(listing.language));
    }
    m_kind->setCurrentIndex(std::max(m_kind->findData(chosen), 0));
    return CodeLanguage(m_kind->currentData().toInt());
}

QFuture<void> CodePage::showCode()
{
    const Latest::Turn turn = m_latest.begin();
    m_view->setTexts({});
    m_summary->clear();
    if (!isVisible() || m_cell < 0)
        co_return;
    m_view->setEmptyText(Tr::tr("Fetching the generated code…"));
    const qsizetype other = m_other->currentIndex();
    PairedTexts paired{.titles = {m_other->currentText(), m_other->itemText(int(m_cell))}};
    QList<QFuture<Code>> fetching;
    for (const qsizetype cell : {other, m_cell}) {
        if (!m_code.contains(cell))
            m_code.insert(cell, codeOf(cell));
        fetching << m_code[cell];
    }
    const Code left = co_await fetching[0];
    const Code right = co_await fetching[1];
    if (!turn.isLatest())
        co_return;

    const CodeLanguage kind = offerKinds(right.value_or(left.value_or(QList<Listing>())));
    // There is no definition for PTX, whose comments, numbers and braces are those of C.
    paired.syntax = QStringList{"C", "LLVM"}.value(int(kind), "GNU Assembler");
    const QString kernel = m_comparison->matrix().cells[m_cell].run.kernel;
    const auto pair = [paired, kind, kernel, left, right]() mutable {
        paired.left = linesOfCode(left, kind, kernel);
        paired.right = linesOfCode(right, kind, kernel);
        paired.rows = pairLines(paired.left, paired.right);
        return paired;
    };
    paired = co_await inBackground(pair);
    if (!turn.isLatest())
        co_return;
    m_view->setTexts(paired);
    m_view->goToNextDifference();
    m_summary->setText(subst(Tr::tr("%1 of %2 lines differ"), std::ranges::count(paired.rows, true, &LinePair::differs),
                             paired.rows.size()));
}

} // namespace kiln::ui
