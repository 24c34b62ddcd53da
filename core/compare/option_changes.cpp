#include "core/compare/option_changes.h"

namespace kiln {
namespace {

/// Options that set the same thing, such as -DN=1 and -DN=2, have the same subject.
QString subjectOf(const Option &option)
{
    if (option.flag == "-D")
        return option.flag + option.value.section('=', 0, 0);
    return option.flag.endsWith('=') ? option.flag : option.flag + ' ' + option.value;
}

/// Of each subject only the last, which is the one that counts.
QList<Option> effectiveOptions(const QString &text)
{
    QList<Option> options;
    const OptionLine line(text);
    for (const Option &option : line.options()) {
        options.removeIf([&](const Option &earlier) { return subjectOf(earlier) == subjectOf(option); });
        options << option;
    }
    return options;
}

OptionChanges changesBetweenLines(const QString &from, const QString &to, bool atLink)
{
    QList<Option> former = effectiveOptions(from);
    OptionChanges changes;
    for (const Option &option : effectiveOptions(to)) {
        const qsizetype index = std::ranges::find(former, subjectOf(option), subjectOf) - former.begin();
        if (index == former.size())
            changes << OptionChange{{}, option.text, atLink};
        else if (const Option old = former.takeAt(index); old.value != option.value)
            changes << OptionChange{old.text, option.text, atLink};
    }
    for (const Option &option : std::as_const(former))
        changes << OptionChange{option.text, {}, atLink};
    return changes;
}

} // namespace

OptionChanges changesBetween(const OptionSet &from, const OptionSet &to)
{
    return changesBetweenLines(from.options, to.options, false) +
           changesBetweenLines(from.linkOptions, to.linkOptions, true);
}

OptionSet withChanges(OptionSet set, const OptionChanges &changes)
{
    for (const OptionChange &change : changes) {
        QString &line = change.atLink ? set.linkOptions : set.options;
        QStringList texts;
        for (const Option &option : effectiveOptions(line))
            texts << option.text;
        texts.removeAll(change.removed);
        if (!change.added.isEmpty())
            texts << change.added;
        line = texts.join(' ');
    }
    return set;
}

} // namespace kiln
