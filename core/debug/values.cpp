#include "core/debug/values.h"

#include "core/debug/evaluator.h"
#include "core/debug/presentation.h"

namespace kiln::debug {

QList<Value> variablesAt(const Record &record, Moment moment, int frame)
{
    const Evaluator evaluator(record, moment, frame);
    QList<Value> values;
    for (const Part &variable : evaluator.variables())
        values << valueOf(evaluator.sight(), variable.operand, variable.name, variable.name);
    return values;
}

Expected<Value> evaluate(const Record &record, Moment moment, const QString &expression, int frame)
{
    const Evaluator evaluator(record, moment, frame);
    KILN_TRY(const Term term, parseWatch(expression));
    KILN_TRY(const Operand operand, evaluator.operandOf(term));
    return valueOf(evaluator.sight(), operand, expression, expression, Json::With);
}

QList<Value> childrenOf(const Record &record, Moment moment, const Value &value, qint64 first, qint64 count, int frame)
{
    const Evaluator evaluator(record, moment, frame);
    const Sight &sight = evaluator.sight();
    const Expected<Term> term = parseWatch(value.expression);
    const Expected<Operand> whole = term.and_then([&](const Term &each) { return evaluator.operandOf(each); });
    if (!whole)
        return {};
    const bool bindsTightly = term->kind <= Term::Kind::Call;
    const QString stem = bindsTightly ? value.expression.trimmed() : '(' + value.expression + ')';
    const qint64 end = std::min(sight.partCountOf(*whole), advanced(first, count, 1));

    QList<Value> children;
    for (qint64 index = std::max<qint64>(first, 0); index < end; ++index) {
        const Part part = sight.partOf(*whole, index);
        children << valueOf(sight, part.operand, part.name, stem + part.suffix());
        // No expression stands for an anonymous struct or union alone.
        if (part.name.isEmpty())
            children.last().childCount = 0;
    }
    return children;
}

} // namespace kiln::debug
