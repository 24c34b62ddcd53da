#include "core/debug/evaluator.h"

#include "core/base/tr.h"

#include <QScopedValueRollback>

namespace kiln::debug {
namespace {

// Macros may stand for each other, in a circle too.
constexpr int deepestExpansion = 32;
constexpr int mostExpansions = 1000; ///< For each name in the expression itself.

bool isAddress(const Operand &operand)
{
    return operand.type.isPointer() || operand.type.kind == Type::Kind::Array;
}

Operand pointerOperand(const Pointer &pointer)
{
    const QString target = pointer.type ? pointer.type->name : "void";
    return {.type = {.kind = Type::Kind::Pointer, .name = target + " *", .size = sizeof(quint64)}, .pointer = pointer};
}

/// Also within anonymous structs and unions.
std::optional<Operand> fieldOf(const Sight &sight, const Operand &record, const QString &name, int &room)
{
    for (qsizetype index = 0; index < record.type.fields.size() && --room >= 0; ++index) {
        const QString &own = record.type.fields[index].name;
        if (own == name)
            return sight.partOf(record, index).operand;
        if (auto inner = own.isEmpty() ? fieldOf(sight, sight.partOf(record, index).operand, name, room) : std::nullopt)
            return inner;
    }
    return std::nullopt;
}

/// A record has only the types that its variables use. Nothing if they differ on the name.
std::optional<qint64> sizeOfTypeNamed(const RecordData &data, const QString &name)
{
    if (name.endsWith('*'))
        return sizeof(quint64);
    if (const std::optional<DataType> type = builtInType(name))
        return type->size;
    if (const std::optional<Scalar> scalar = scalarNamed(name))
        return sizeOf(*scalar);
    std::optional<qint64> size;
    for (const Type &type : data.types) {
        if (type.name != name && type.name != "const " + name)
            continue;
        if (type.size == 0 || type.size != size.value_or(type.size))
            return std::nullopt;
        size = type.size;
    }
    return size;
}

/// What a function such as get_global_id() gives for each axis.
std::optional<Id> launchFigureOf(const QString &function, const Record &record, int item)
{
    const RecordData &data = record.data();
    const QHash<QString, Id> figures{{"get_global_id", record.globalId(item)},
                                     {"get_local_id", record.localId(item)},
                                     {"get_group_id", data.group},
                                     {"get_global_size", data.globalSize},
                                     {"get_local_size", data.groupSize},
                                     {"get_num_groups", data.groupCount},
                                     {"get_global_offset", data.offset}};
    return figures.contains(function) ? std::optional(figures[function]) : std::nullopt;
}

} // namespace

Evaluator::Evaluator(const Record &record, Moment moment, int frame)
    : m_record(record), m_item(moment.item), m_sight(record.data(), moment),
      m_frame(frameAt(record.data(), moment, frame))
{
}

/// Before the line that is about to run.
bool Evaluator::isDeclared(const Variable &variable) const
{
    if (variable.isParameter)
        return true;
    if (m_sight.data().regions[variable.region].space != AddressSpace::Private)
        return variable.line.file != m_frame.line.file || variable.line.number <= m_frame.line.number;
    return variable.site < m_frame.site || (variable.site == m_frame.site && variable.line != m_frame.line);
}

const Variable *Evaluator::variableNamed(const QString &name) const
{
    const RecordData &data = m_sight.data();
    const Variable *later = nullptr;
    for (int block = m_frame.block; block >= 0; block = data.blocks[block].parent) {
        for (const int index : data.blocks[block].variables) {
            const Variable &variable = data.variables[index];
            if (variable.name == name && isDeclared(variable))
                return &variable;
            later = variable.name == name && !later ? &variable : later;
        }
    }
    // Linked sources may each have a static one of the same name.
    const Variable *outermost = nullptr;
    for (const int index : data.programVariables) {
        const Variable &variable = data.variables[index];
        if (variable.name == name && (!outermost || variable.unit == data.blocks[m_frame.block].unit))
            outermost = &variable;
    }
    return outermost ? outermost : later;
}

Operand Evaluator::operandOf(const Variable &variable) const
{
    Operand operand = m_sight.variable(variable);
    // What the last turn of a loop or the last call left there is not this variable's.
    const bool isPrivate = m_sight.data().regions[variable.region].space == AddressSpace::Private;
    if (isPrivate && !isDeclared(variable) && variable.line != m_frame.line)
        operand.state = Value::State::Unwritten;
    return operand;
}

QList<Part> Evaluator::variables() const
{
    const RecordData &data = m_sight.data();
    QList<const Variable *> reached;
    for (int block = m_frame.block; block >= 0; block = data.blocks[block].parent) {
        for (const int index : data.blocks[block].variables) {
            const Variable &variable = data.variables[index];
            if ((isDeclared(variable) || variable.line == m_frame.line) && variableNamed(variable.name) == &variable)
                reached << &variable;
        }
    }
    std::ranges::stable_sort(
        reached, {}, [](const Variable *each) { return std::tuple(!each->isParameter, each->line.number, each); });
    QList<Part> parts;
    for (const Variable *variable : std::as_const(reached))
        parts << Part{variable->name, operandOf(*variable)};
    return parts;
}

Expected<Operand> Evaluator::operandOf(const Term &term) const
{
    switch (term.kind) {
    case Term::Kind::Literal:
        return numberOperand(term.scalar, term.number);
    case Term::Kind::Name:
        return name(term.text);
    case Term::Kind::Member:
        return operandOf(term.operands[0]).and_then([&](const Operand &whole) { return member(whole, term.text); });
    case Term::Kind::Index:
        return index(term);
    case Term::Kind::Call:
        return call(term);
    case Term::Kind::Cast:
        return numbersOf(term.operands[0]).map([&](const Numbers &each) {
            return converted(each, term.scalar).operand();
        });
    case Term::Kind::Size:
        return bytesOf(term.operands[0]).map([](qint64 size) { return numberOperand(Scalar::ULong, size); });
    case Term::Kind::Unary:
        return unary(term);
    case Term::Kind::Binary:
        return term.text == "&&" || term.text == "||" ? logic(term) : binary(term);
    default:
        return choice(term);
    }
}

Expected<Datum> Evaluator::truthOf(const Term &term) const
{
    return operandOf(term).and_then([&](const Operand &operand) { return truthOf(operand); });
}

Expected<Datum> Evaluator::truthOf(const Operand &operand) const
{
    if (isAddress(operand)) {
        const Pointer pointer = m_sight.pointerOf(operand);
        return Datum{Number(pointer.target.region >= 0 || pointer.address != 0), pointer.state};
    }
    if (operand.type.kind != Type::Kind::Scalar)
        return failure(
            subst(Tr::tr("A condition must be a single number, and this has the type %1."), operand.type.name));
    const Datum datum = m_sight.lanesOf(operand).first();
    return Datum{Number(datum.number != 0), datum.state};
}

Expected<Operand> Evaluator::name(const QString &name) const
{
    static const QHash<QString, QString> builtIn{
        {"true", "1"}, {"false", "0"}, {"NULL", "0"}, {"INFINITY", "(1.0f / 0)"}, {"NAN", "(0.0f / 0)"}};
    if (const Variable *variable = variableNamed(name))
        return operandOf(*variable);
    const Expected<Term> term = parseWatch(m_sight.data().constants.value(name, builtIn.value(name)));
    if (!term) {
        return failure(subst(m_sight.data().constants.contains(name)
                                 ? Tr::tr("'%1' has several definitions, or one that a watch cannot use.")
                                 : Tr::tr("There is no variable '%1' at this place."),
                             name));
    }
    m_expansions = m_macroDepth == 0 ? 1 : m_expansions + 1;
    if (m_macroDepth >= deepestExpansion || m_expansions > mostExpansions)
        return failure(Tr::tr("The macros in this expression stand for themselves, or for too many others."));
    const QScopedValueRollback deeper(m_macroDepth, m_macroDepth + 1);
    return operandOf(*term);
}

Expected<qint64> Evaluator::bytesOf(const Term &term) const
{
    const RecordData &data = m_sight.data();
    const bool isName = term.kind == Term::Kind::Name;
    if (isName && !variableNamed(term.text)) {
        const QString name = data.constants.value(term.text, term.text);
        if (const std::optional<qint64> size = sizeOfTypeNamed(data, name))
            return *size;
        if (!data.constants.contains(term.text))
            return failure(
                subst(Tr::tr("'%1' is neither a variable here nor a type whose size the record has."), name));
    }
    return operandOf(term).map([](const Operand &operand) { return operand.type.size; });
}

Expected<Operand> Evaluator::member(const Operand &whole, const QString &name) const
{
    int room = mostLayoutMembers;
    if (const std::optional<Operand> field = fieldOf(m_sight, whole, name, room))
        return *field;
    if (whole.type.kind == Type::Kind::Pointer)
        return failure(subst(Tr::tr("Write ->%1 or [0].%1 after a pointer."), name));
    const std::optional<QList<qint64>> chosen =
        whole.type.kind == Type::Kind::Vector ? swizzleOf(name, whole.type.count) : std::nullopt;
    if (!chosen)
        return failure(subst(Tr::tr("The type %1 has no part '%2'."), whole.type.name, name));
    if (chosen->size() == 1)
        return m_sight.partOf(whole, chosen->first()).operand;
    const QList<Datum> lanes = m_sight.lanesOf(whole);
    Numbers numbers{whole.type.scalar};
    for (const qint64 lane : *chosen)
        numbers.lanes << lanes.value(lane, {0, Value::State::Unwritten});
    return numbers.operand();
}

Expected<Operand> Evaluator::index(const Term &term) const
{
    KILN_TRY(const Operand whole, operandOf(term.operands[0]));
    KILN_TRY(const Operand inner, operandOf(term.operands[1]));
    KILN_TRY(const Datum position, integerOf(inner));
    if (whole.type.kind != Type::Kind::Array && whole.type.kind != Type::Kind::Vector)
        KILN_CHECK(typedPointerOf(whole));
    Operand element = m_sight.partOf(whole, advanced(0, position.number, 1)).operand;
    if (position.state != Value::State::Known)
        element.state = position.state;
    return element;
}

Expected<Operand> Evaluator::call(const Term &term) const
{
    if (term.text == "get_work_dim" && term.operands.empty())
        return numberOperand(Scalar::UInt, m_sight.data().dimensions);
    const std::optional<Id> figure = launchFigureOf(term.text, m_record, m_item);
    if (figure && term.operands.size() == 1) {
        KILN_TRY(const Operand argument, operandOf(term.operands[0]));
        KILN_TRY(const Datum axis, integerOf(argument));
        const bool isCount = term.text.endsWith("size") || term.text.endsWith("groups");
        const bool isAxis = axis.number >= 0 && axis.number < figure->size();
        return numberOperand(Scalar::ULong, isAxis ? (*figure)[size_t(axis.number)] : qint64(isCount), axis.state);
    }
    QList<Numbers> arguments;
    for (const Term &argument : term.operands) {
        KILN_TRY(arguments.emplace_back(), numbersOf(argument));
    }
    if (const std::optional<Expected<Numbers>> result = applyFunction(term.text, arguments))
        return result->map(&Numbers::operand);
    return failure(subst(Tr::tr("A watch cannot call %1() like this. It knows get_global_id() and its kin, isnan(), "
                                "isinf(), abs(), fabs(), min() and max()."),
                         term.text));
}

Expected<Operand> Evaluator::unary(const Term &term) const
{
    KILN_TRY(const Operand operand, operandOf(term.operands[0]));
    if (term.text == "*")
        return typedPointerOf(operand).map([&](const Pointer &pointer) { return m_sight.targetOf(pointer, 0); });
    if (term.text == "&") {
        if (!operand.location && operand.state == Value::State::Known)
            return failure(Tr::tr("A computed value has no address."));
        Location target = operand.location.value_or(Location());
        target.size = 0;
        const bool isKnown = operand.location && operand.state != Value::State::Unwritten;
        return pointerOperand({isKnown ? Value::State::Known : operand.state, 0, target, operand.type});
    }
    if (term.text == "!" && isAddress(operand))
        return pointerArithmetic("==", operand, numberOperand(Scalar::Int, 0));
    KILN_TRY(const Numbers numbers, numbersOf(operand));
    return applyUnary(term.text, numbers).map(&Numbers::operand);
}

Expected<Operand> Evaluator::binary(const Term &term) const
{
    KILN_TRY(const Operand left, operandOf(term.operands[0]));
    KILN_TRY(const Operand right, operandOf(term.operands[1]));
    if (isAddress(left))
        return pointerArithmetic(term.text, left, right);
    if (isAddress(right) && (term.text == "+" || term.text == "==" || term.text == "!="))
        return pointerArithmetic(term.text, right, left); // NOLINT(readability-suspicious-call-argument)
    return combined(term.text, left, right);
}

Expected<Operand> Evaluator::combined(const QString &sign, const Operand &left, const Operand &right) const
{
    KILN_TRY(const Numbers first, numbersOf(left));
    KILN_TRY(const Numbers second, numbersOf(right));
    return applyBinary(sign, first, second).map(&Numbers::operand);
}

Expected<Operand> Evaluator::logic(const Term &term) const
{
    KILN_TRY(const Operand left, operandOf(term.operands[0]));
    // As in choice(), the right side has a say in the type even where the left one guards against it.
    const Expected<Operand> right = operandOf(term.operands[1]);
    if (left.type.kind == Type::Kind::Vector || (right && right->type.kind == Type::Kind::Vector))
        return right.and_then([&](const Operand &other) { return combined(term.text, left, other); });
    KILN_TRY(Datum truth, truthOf(left));
    if (truth.state == Value::State::Known && (truth.number != 0) == (term.text == "&&")) {
        KILN_TRY(truth, right.and_then([&](const Operand &other) { return truthOf(other); }));
    }
    return numberOperand(Scalar::Int, truth.number, truth.state);
}

Expected<Operand> Evaluator::choice(const Term &term) const
{
    KILN_TRY(const Datum truth, truthOf(term.operands[0]));
    KILN_TRY(Operand chosen, operandOf(term.operands[truth.number != 0 ? 1 : 2]));
    // The other side has a say in the type, and may be what the condition guards against.
    const Expected<Operand> other = operandOf(term.operands[truth.number != 0 ? 2 : 1]);
    if (other && chosen.type.kind == Type::Kind::Scalar && other->type.kind == Type::Kind::Scalar)
        chosen = converted(*numbersOf(chosen), commonScalarOf(chosen.type.scalar, other->type.scalar)).operand();
    if (truth.state != Value::State::Known)
        chosen.state = truth.state;
    return chosen;
}

Expected<Operand> Evaluator::pointerArithmetic(const QString &sign, const Operand &left, const Operand &right) const
{
    Pointer pointer = m_sight.pointerOf(left);
    const qint64 size = pointer.type ? std::max<qint64>(pointer.type->size, 1) : 1;
    const bool isEquality = sign == "==" || sign == "!=";
    if (!isAddress(right)) {
        KILN_TRY(const Datum count, integerOf(right));
        pointer.state = std::max(pointer.state, count.state);
        if (isEquality && count.number == 0) {
            const bool isNull = pointer.target.region < 0 && pointer.address == 0;
            return numberOperand(Scalar::Int, isNull == (sign == "=="), pointer.state);
        }
        if (sign != "+" && sign != "-")
            return cannotCombine(sign, left.type, right.type);
        const Number elements = sign == "+" ? count.number : -count.number;
        pointer.target.offset = advanced(pointer.target.offset, elements, size);
        pointer.address += quint64(advanced(0, elements, size));
        return pointerOperand(pointer);
    }

    const Pointer other = m_sight.pointerOf(right);
    const Value::State state = std::max(pointer.state, other.state);
    if (sign != "-" && !isEquality && !QStringList{"<", ">", "<=", ">="}.contains(sign))
        return cannotCombine(sign, left.type, right.type);
    const bool isAlike = pointer.target.region == other.target.region;
    if (!isAlike && !isEquality && state == Value::State::Known)
        return failure(Tr::tr("The two pointers lead into different arrays."));
    const qint64 distance = pointer.target.region < 0 ? qint64(pointer.address - other.address)
                                                      : pointer.target.offset - other.target.offset;
    if (sign == "-")
        return numberOperand(Scalar::Long, qint64(distance / size), state);
    return applyBinary(sign, {Scalar::Long, {{Number(isAlike ? distance : 1), state}}}, {Scalar::Long, {Datum()}})
        .map(&Numbers::operand);
}

Expected<Numbers> Evaluator::numbersOf(const Operand &operand) const
{
    if (!operand.type.isNumeric())
        return failure(subst(Tr::tr("A number is needed here, and this has the type %1."), operand.type.name));
    return Numbers{operand.type.scalar, m_sight.lanesOf(operand)};
}

Expected<Numbers> Evaluator::numbersOf(const Term &term) const
{
    return operandOf(term).and_then([&](const Operand &operand) { return numbersOf(operand); });
}

Expected<Datum> Evaluator::integerOf(const Operand &operand) const
{
    if (operand.type.kind != Type::Kind::Scalar || isFloating(operand.type.scalar))
        return failure(subst(Tr::tr("A whole number is needed here, and this has the type %1."), operand.type.name));
    return m_sight.lanesOf(operand).first();
}

Expected<Pointer> Evaluator::typedPointerOf(const Operand &operand) const
{
    const Pointer pointer = isAddress(operand) ? m_sight.pointerOf(operand) : Pointer();
    if (!pointer.type)
        return failure(subst(Tr::tr("The type %1 has no elements."), operand.type.name));
    return pointer;
}

} // namespace kiln::debug
