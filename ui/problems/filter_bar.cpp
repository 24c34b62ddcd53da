#include "ui/problems/filter_bar.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QLineEdit>

namespace kiln::ui {

ProblemFilterBar::ProblemFilterBar() : m_words(new QLineEdit)
{
    const auto choice = [this](const QString &name, const QStringList &entries) {
        QComboBox *box = narrowComboBox(name, 10);
        box->addItems(entries);
        box->setMinimumWidth(60);
        connect(box, &QComboBox::activated, this, &ProblemFilterBar::changed);
        return box;
    };
    m_scope = choice(Tr::tr("Whose problems"), {Tr::tr("This program"), Tr::tr("All programs")});
    m_severity = choice(Tr::tr("Severity"), {Tr::tr("Any severity"), Tr::tr("Errors"), Tr::tr("Warnings")});
    m_reporter = choice(Tr::tr("Reported by"), {Tr::tr("Any device")});
    m_grouping = choice(Tr::tr("Groups"),
                        {Tr::tr("No groups"), Tr::tr("By program"), Tr::tr("By device"), Tr::tr("By severity")});
    m_words->setAccessibleName(Tr::tr("Filter problems"));
    m_words->setPlaceholderText(Tr::tr("Filter by text, file or program"));
    m_words->setClearButtonEnabled(true);
    connect(m_words, &QLineEdit::textChanged, this, &ProblemFilterBar::changed);
    setLayout(row({m_scope, m_severity, m_reporter, m_grouping, m_words}));
}

bool ProblemFilterBar::showsFolder() const
{
    return m_scope->currentIndex() == 1;
}

void ProblemFilterBar::setShowsFolder(bool shows)
{
    m_scope->setCurrentIndex(int(shows));
    emit changed();
}

Grouping ProblemFilterBar::grouping() const
{
    return Grouping(m_grouping->currentIndex());
}

ProblemFilter ProblemFilterBar::filter() const
{
    ProblemFilter filter{m_words->text(), m_reporter->currentData().toString()};
    if (m_severity->currentIndex() > 0)
        filter.severity = Severity(m_severity->currentIndex() - 1);
    return filter;
}

bool ProblemFilterBar::isFiltering() const
{
    return !m_words->text().isEmpty() || m_reporter->currentIndex() > 0 || m_severity->currentIndex() > 0;
}

void ProblemFilterBar::offerFolder(bool hasFolder)
{
    if (m_scope->isHidden() == hasFolder)
        m_scope->setCurrentIndex(int(hasFolder));
    m_scope->setVisible(hasFolder);
}

void ProblemFilterBar::offerReporters(const QStringList &reporters)
{
    // Entries are only added, since the list may be open, and a live check's reporters come one by one.
    for (const QString &reporter : reporters) {
        if (m_reporter->findData(reporter) < 0)
            m_reporter->addItem(reporter, reporter);
    }
}

} // namespace kiln::ui
