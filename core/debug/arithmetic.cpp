#include "core/debug/arithmetic.h"

#include "core/base/tr.h"

#include <cmath>

namespace kiln::debug {
namespace {

quint64 bitsOf(Number integer)
{
    return integer < 0 ? quint64(qint64(integer)) : quint64(integer);
}

Number wrapped(Scalar scalar, quint64 bits)
{
    return visitScalar(scalar, [bits]<typename T>(T) {
        if constexpr (std::is_integral_v<T>)
            return Number(T(bits));
        else
            return Number(bits);
    });
}

Number rounded(Scalar scalar, Number number)
{
    std::array<char, sizeof(double)> stored{};
    storeNumber(scalar, stored.data(), number);
    return loadNumber(scalar, stored.data());
}

Scalar promoted(Scalar scalar)
{
    return std::max(scalar, Scalar::Int);
}

/// A comparison gives 1 for scalars, and -1 in lanes of the same size for vectors.
Numbers truthsLike(const Numbers &model, const std::function<bool(qsizetype lane)> &holds)
{
    const bool isVector = model.lanes.size() > 1;
    const qint64 size = isVector ? sizeOf(model.scalar) : 4;
    Numbers truths{size == 1 ? Scalar::Char : size == 2 ? Scalar::Short : size == 4 ? Scalar::Int : Scalar::Long};
    for (qsizetype lane = 0; lane < model.lanes.size(); ++lane)
        truths.lanes << Datum{Number(!holds(lane) ? 0 : isVector ? -1 : 1), model.lanes[lane].state};
    return truths;
}

std::optional<bool> compared(const QString &sign, Number a, Number b)
{
    if (sign == "==" || sign == "!=")
        return (a == b) == (sign == "==");
    if (sign == "<" || sign == ">")
        return sign == "<" ? a < b : a > b;
    if (sign == "<=" || sign == ">=")
        return sign == "<=" ? a <= b : a >= b;
    if (sign == "&&" || sign == "||")
        return sign == "&&" ? a != 0 && b != 0 : a != 0 || b != 0;
    return std::nullopt;
}

template <typename T>
T computed(QChar sign, T a, T b)
{
    return sign == '+' ? a + b : sign == '-' ? a - b : sign == '*' ? a * b : a / b;
}

/// `b` is not 0 in a division.
quint64 integerResult(QChar sign, Scalar scalar, Number a, Number b)
{
    const quint64 x = bitsOf(a);
    const quint64 y = bitsOf(b);
    const quint64 shift = y % quint64(sizeOf(scalar) * 8);
    const quint64 quotient = b == 0 ? 0 : quint64(std::abs(a)) / quint64(std::abs(b));
    const quint64 signedQuotient = (a < 0) == (b < 0) ? quotient : 0 - quotient;
    switch (sign.unicode()) {
    case '/':
        return signedQuotient;
    case '%':
        return x - signedQuotient * y;
    case '<':
        return x << shift;
    case '>':
        return a < 0 ? ~(~x >> shift) : x >> shift;
    case '&':
        return x & y;
    case '|':
        return x | y;
    case '^':
        return x ^ y;
    default:
        return computed(sign, x, y);
    }
}

/// Gives both one type and as many lanes, and the left one the worse state of each pair.
Expected<> balance(const QString &sign, Numbers &left, Numbers &right)
{
    const qsizetype count = std::max(left.lanes.size(), right.lanes.size());
    const bool isShift = sign == "<<" || sign == ">>";
    const Numbers &vector = left.lanes.size() > 1 ? left : right;
    if (std::min(left.lanes.size(), right.lanes.size()) > 1 &&
        (left.lanes.size() != right.lanes.size() || (left.scalar != right.scalar && !isShift)))
        return cannotCombine(sign, left.operand().type, right.operand().type);
    Scalar scalar = isShift ? promoted(left.scalar) : commonScalarOf(left.scalar, right.scalar);
    if (count > 1 && (isFloating(vector.scalar) || !isFloating(scalar)))
        scalar = vector.scalar;
    for (Numbers *side : {&left, &right}) {
        *side = converted(*side, scalar);
        side->lanes.resize(count, Datum(side->lanes.first()));
    }
    for (qsizetype lane = 0; lane < count; ++lane)
        left.lanes[lane].state = std::max(left.lanes[lane].state, right.lanes[lane].state);
    return {};
}

tl::unexpected<QString> needsIntegers(const QString &sign)
{
    return failure(subst(Tr::tr("'%1' takes whole numbers."), sign));
}

} // namespace

tl::unexpected<QString> cannotCombine(const QString &sign, const Type &left, const Type &right)
{
    return failure(subst(Tr::tr("'%1' cannot combine the types %2 and %3."), sign, left.name, right.name));
}

Numbers converted(Numbers numbers, Scalar scalar)
{
    for (Datum &lane : numbers.lanes) {
        if (isFloating(scalar))
            lane.number = rounded(scalar, lane.number);
        else if (!isFloating(numbers.scalar))
            lane.number = wrapped(scalar, bitsOf(lane.number));
        else if (std::isnan(lane.number))
            lane.number = 0;
        else
            lane.number = std::clamp(std::trunc(lane.number), lowestOf(scalar), highestOf(scalar));
    }
    numbers.scalar = scalar;
    return numbers;
}

Scalar commonScalarOf(Scalar first, Scalar second)
{
    return promoted(std::max(first, second));
}

Expected<Numbers> applyUnary(const QString &sign, Numbers numbers)
{
    if (sign == "!")
        return truthsLike(numbers, [&](qsizetype lane) { return numbers.lanes[lane].number == 0; });
    if (sign == "~" && isFloating(numbers.scalar))
        return needsIntegers(sign);
    numbers.scalar = numbers.lanes.size() > 1 ? numbers.scalar : promoted(numbers.scalar);
    if (sign == "+")
        return numbers;
    for (Datum &lane : numbers.lanes) {
        lane.number = isFloating(numbers.scalar)
                          ? -lane.number
                          : wrapped(numbers.scalar, ~bitsOf(lane.number) + (sign == "-" ? 1 : 0));
    }
    return numbers;
}

Expected<Numbers> applyBinary(const QString &sign, Numbers left, Numbers right)
{
    const bool isComparison = compared(sign, 0, 0).has_value();
    if (!isComparison && !QStringView(u"+-*/").contains(sign) && (isFloating(left.scalar) || isFloating(right.scalar)))
        return needsIntegers(sign);
    KILN_CHECK(balance(sign, left, right));
    if (isComparison) {
        return truthsLike(
            left, [&](qsizetype lane) { return *compared(sign, left.lanes[lane].number, right.lanes[lane].number); });
    }
    const Scalar scalar = left.scalar;
    for (qsizetype lane = 0; lane < left.lanes.size(); ++lane) {
        Number &a = left.lanes[lane].number;
        const Number b = right.lanes[lane].number;
        // A double holds every sum, product and quotient of floats closely enough to round it rightly.
        if (isFloating(scalar))
            a = rounded(scalar, computed(sign.front(), double(a), double(b)));
        else if (b == 0 && (sign == "/" || sign == "%") && left.lanes[lane].state == Value::State::Known)
            return failure(Tr::tr("The expression divides by zero."));
        else
            a = wrapped(scalar, integerResult(sign.front(), scalar, a, b));
    }
    return left;
}

std::optional<Expected<Numbers>> applyFunction(const QString &name, const QList<Numbers> &arguments)
{
    Numbers result = arguments.value(0);
    if (arguments.size() == 1 && (name == "isnan" || name == "isinf")) {
        return truthsLike(result, [&](qsizetype lane) {
            return name == "isnan" ? std::isnan(result.lanes[lane].number) : std::isinf(result.lanes[lane].number);
        });
    }
    if (arguments.size() == 1 && (name == "abs" || name == "fabs")) {
        for (Datum &lane : result.lanes)
            lane.number = std::abs(lane.number);
        const bool isSigned = !isFloating(result.scalar) && lowestOf(result.scalar) < 0;
        result.scalar = Scalar(int(result.scalar) + (isSigned ? 1 : 0)); // Each unsigned type follows its signed one.
        return result;
    }
    if (arguments.size() != 2 || (name != "min" && name != "max"))
        return std::nullopt;
    Numbers other = arguments[1];
    return balance(name, result, other).map([&] {
        for (qsizetype lane = 0; lane < result.lanes.size(); ++lane) {
            Number &a = result.lanes[lane].number;
            a = name == "min" ? std::min(a, other.lanes[lane].number) : std::max(a, other.lanes[lane].number);
        }
        return result;
    });
}

std::optional<QList<qint64>> swizzleOf(const QString &name, qint64 laneCount)
{
    QList<qint64> lanes;
    if (const qsizetype half = QStringList{"lo", "hi", "even", "odd"}.indexOf(name); half >= 0) {
        const qint64 count = (laneCount + 1) / 2;
        for (qint64 lane = 0; lane < count; ++lane)
            lanes << (half < 2 ? half * count + lane : 2 * lane + half - 2);
        return lanes;
    }
    const bool isNumbered = name.startsWith('s', Qt::CaseInsensitive);
    const QString letters = isNumbered ? "0123456789abcdef" : name.front() >= 'w' ? "xyzw" : "rgba";
    for (const QChar letter : isNumbered ? name.sliced(1).toLower() : name)
        lanes << letters.indexOf(letter);
    const bool isVectorSize = QList<qsizetype>{1, 2, 3, 4, 8, 16}.contains(lanes.size());
    return isVectorSize && std::ranges::min(lanes) >= 0 && std::ranges::max(lanes) < laneCount ? std::optional(lanes)
                                                                                               : std::nullopt;
}

} // namespace kiln::debug
