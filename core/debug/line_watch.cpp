#include "core/debug/line_watch.h"

#include "core/base/tr.h"
#include "core/debug/evaluator.h"
#include "core/debug/presentation.h"
#include "core/debug/stepping.h"

#include <QFileInfo>

namespace kiln::debug {
namespace {

Expected<> checkLine(const Record &record, const Place &place)
{
    const std::optional<Place> code = record.lineWithCode(place);
    const QString name = QFileInfo(place.file).fileName();
    if (!code)
        return failure(subst(Tr::tr("The kernel %1 has no code at %2:%3."), record.kernel(), name, place.line));
    if (code->line > place.line)
        return failure(
            subst(Tr::tr("%1:%2 has no code. The next line that has some is %3."), name, place.line, code->line));
    return {};
}

/// An expression that is evaluated many times, and may fail in some of them.
struct Probe {
    QString text;
    Term term;
    QString firstError;
    bool hasWorked = false;

    template <typename T>
    Expected<T> note(Expected<T> result)
    {
        hasWorked |= result.has_value();
        if (!result && firstError.isEmpty())
            firstError = result.error();
        return result;
    }
};

QList<Value> watchedValues(const Evaluator &evaluator, std::vector<Probe> &watches)
{
    QList<Value> values;
    for (const Part &variable : watches.empty() ? evaluator.variables() : QList<Part>())
        values << valueOf(evaluator.sight(), variable.operand, variable.name, variable.name, Json::With);
    for (Probe &watch : watches) {
        const Expected<Operand> operand = watch.note(evaluator.operandOf(watch.term));
        values << (operand ? valueOf(evaluator.sight(), *operand, watch.text, watch.text, Json::With)
                           : Value{.name = watch.text, .state = Value::State::NotRecorded, .text = operand.error()});
    }
    return values;
}

} // namespace

Expected<WatchedPasses> watchLine(const Record &record, const LineWatch &watch, qint64 most)
{
    KILN_CHECK(checkLine(record, watch.place));
    std::vector<Probe> watches;
    for (const QString &text : watch.watches) {
        KILN_TRY(const Term term, parseWatch(text));
        watches.push_back({text, term});
    }
    Probe condition{watch.condition};
    KILN_TRY(condition.term, parseWatch(watch.condition.isEmpty() ? "1" : watch.condition));

    WatchedPasses watched;
    for (int item = 0; item < record.itemCount() && !watched.isCut; ++item) {
        int pass = 0;
        for (const Moment moment : passesOf(record, item, watch.place)) {
            ++pass;
            const Evaluator evaluator(record, moment, 0);
            const Datum truth = condition.note(evaluator.truthOf(condition.term)).value_or(Datum());
            if (truth.state != Value::State::Known || truth.number == 0)
                continue;
            watched.isCut = watched.passes.size() >= most;
            if (watched.isCut)
                break;
            watched.passes << WatchedPass{moment, pass, watchedValues(evaluator, watches)};
        }
    }
    watches.push_back(condition);
    for (const Probe &probe : watches) {
        if (!probe.hasWorked && !probe.firstError.isEmpty())
            return failure(probe.text + ": " + probe.firstError);
    }
    return watched;
}

} // namespace kiln::debug
