#include "core/assist/analysis.h"

#include "core/diagnostics/hints.h"

namespace kiln {
namespace {

QList<LineRange> inactiveForAll(const QList<Question> &questions, const QList<Reading> &readings)
{
    if (readings.size() == 1)
        return readings[0].head.inactive + readings[0].inactive;
    QHash<QString, int> readers;
    for (const Question &question : questions) {
        QSet<QString> files{question.unit.source.path};
        for (const SourceFile &header : question.unit.headers)
            files << header.path;
        for (const QString &file : std::as_const(files))
            ++readers[file];
    }
    QList<LineRange> agreed;
    QHash<QString, int> votes;
    for (const Reading &reading : readings) {
        for (const LineRange &range : reading.head.inactive + reading.inactive) {
            if (++votes[keyOf(Place{range.file, range.first, range.last})] == readers.value(range.file))
                agreed << range;
        }
    }
    return agreed;
}

} // namespace

QList<Symbol> Analysis::symbols(const QString &file) const
{
    QList<Symbol> found;
    QSet<QString> known;
    for (const QList<Symbol> &list : symbolLists) {
        for (const Symbol &symbol : list) {
            if (!file.isEmpty() && symbol.place.file != file)
                continue;
            known << keyOf(symbol.place) + symbol.name;
            if (known.size() > found.size())
                found << symbol;
        }
    }
    return found;
}

const Symbol *Analysis::find(const QString &name) const
{
    for (const QList<Symbol> &list : symbolLists) {
        if (const auto found = std::ranges::find(list, name, &Symbol::name); found != list.end())
            return &*found;
    }
    return nullptr;
}

Analysis joinReadings(const QList<Question> &questions, QList<Reading> readings, const Device &device)
{
    Analysis joined{.inactive = inactiveForAll(questions, readings)};
    QSet<QString> known;
    for (qsizetype index = 0; index < readings.size(); ++index) {
        Reading &reading = readings[index];
        joined.symbolLists << reading.head.symbols << reading.symbols;
        if (reading.diagnostics.isEmpty())
            continue;
        const BuildJob job{.units = {questions[index].unit}};
        addHints(reading.diagnostics, {device, job, OptionLine(job.units[0].options)});

        const QSet<QString> earlier = known;
        bool keeps = true;
        for (const Diagnostic &diagnostic : std::as_const(reading.diagnostics)) {
            if (diagnostic.severity != Severity::Note) {
                const QString key = keyOf(diagnostic.place) + diagnostic.message;
                known << key;
                keeps = !earlier.contains(key);
            }
            if (keeps)
                joined.diagnostics << diagnostic;
        }
    }
    return joined;
}

} // namespace kiln
