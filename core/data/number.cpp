#include "core/data/number.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>

namespace kiln {
namespace {

/// qfloat16 converts from float alone, and rounding twice can miss the nearest half.
qfloat16 nearestHalf(Number value)
{
    if (!std::isfinite(value) || value == 0)
        return qfloat16(float(value));
    constexpr int fractionBits = 10;
    constexpr int lowestExponent = -14;
    const Number step = std::ldexp(Number(1), std::max(std::ilogb(value), lowestExponent) - fractionBits);
    return qfloat16(float(std::nearbyint(value / step) * step));
}

template <typename T>
QString shortestText(T value)
{
    std::array<char, 32> text{};
    return QString::fromLatin1(text.data(),
                               std::to_chars(text.data(), text.data() + text.size(), value).ptr - text.data());
}

QString halfText(Number value)
{
    constexpr int enoughDigits = 5;
    double shortest = 0;
    for (int digits = 1; digits <= enoughDigits; ++digits) {
        shortest = QString::number(double(value), 'g', digits).toDouble();
        if (float(nearestHalf(shortest)) == float(value))
            break;
    }
    return shortestText(value == std::trunc(value) ? double(value) : shortest);
}

} // namespace

Number loadNumber(Scalar scalar, const char *memory)
{
    return visitScalar(scalar, [memory]<typename T>(T) { return Number(loadAs<T>(memory)); });
}

void storeNumber(Scalar scalar, char *memory, Number value)
{
    visitScalar(scalar, [memory, value]<typename T>(T) {
        if constexpr (std::is_same_v<T, qfloat16>)
            storeAs(memory, nearestHalf(value));
        else
            storeAs(memory, T(value));
    });
}

quint64 loadBits(Scalar scalar, const char *memory)
{
    return visitScalar(
        scalar, [memory]<typename T>(T) { return quint64(loadAs<typename QIntegerForSizeof<T>::Unsigned>(memory)); });
}

Number lowestOf(Scalar scalar)
{
    return visitScalar(scalar, []<typename T>(T) { return Number(std::numeric_limits<T>::lowest()); });
}

Number highestOf(Scalar scalar)
{
    return visitScalar(scalar, []<typename T>(T) { return Number(std::numeric_limits<T>::max()); });
}

Expected<> checkRange(Scalar scalar, Number value)
{
    const auto text = [value] {
        const bool isInteger = value == std::trunc(value) && std::abs(value) <= highestOf(Scalar::ULong);
        return numberText(isInteger && value >= lowestOf(Scalar::Long) ? Scalar::Long : Scalar::Double, value);
    };
    bool fits = value >= lowestOf(scalar) && value <= highestOf(scalar);
    if (isFloating(scalar) && !fits) {
        std::array<char, sizeof(double)> stored{};
        storeNumber(scalar, stored.data(), value);
        fits = !std::isfinite(value) || std::isfinite(loadNumber(scalar, stored.data()));
    }
    if (!isFloating(scalar) && value != std::trunc(value))
        return failure(subst(Tr::tr("%1 is not a whole number, which the type %2 needs."), text(), keyOf(scalar)));
    if (!fits) {
        return failure(subst(Tr::tr("%1 is out of the range of %2, which is %3 to %4."), text(), keyOf(scalar),
                             numberText(scalar, lowestOf(scalar)), numberText(scalar, highestOf(scalar))));
    }
    return {};
}

std::optional<Number> parseNumber(const QString &text)
{
    static const QRegularExpression integer("^([-+]?)(?:0x([0-9a-f]+)|([0-9]+))u?l{0,2}$");
    static const QRegularExpression floatSuffix("(?<=[0-9.])[fh]$");
    QString word = text.trimmed().toLower();
    bool valid = false;
    if (const QRegularExpressionMatch match = integer.match(word); match.hasMatch()) {
        const Number size =
            match.hasCaptured(2) ? match.captured(2).toULongLong(&valid, 16) : match.captured(3).toULongLong(&valid);
        if (valid)
            return match.captured(1) == "-" ? -size : size;
    }
    const double value = word.replace("infinity", "inf").remove(floatSuffix).toDouble(&valid);
    return valid ? std::optional<Number>(value) : std::nullopt;
}

QString numberText(Scalar scalar, Number value)
{
    if (std::isnan(value))
        return "nan";
    if (std::isinf(value))
        return value < 0 ? "-inf" : "inf";
    if (!isFloating(scalar))
        return value < 0 ? QString::number(qint64(value)) : QString::number(quint64(value));
    if (scalar == Scalar::Half)
        return halfText(value);
    return scalar == Scalar::Float ? shortestText(float(value)) : shortestText(double(value));
}

QJsonValue numberJson(Scalar scalar, Number value)
{
    constexpr Number largestExact = qint64(1) << 53;
    const QString text = numberText(scalar, value);
    if (!std::isfinite(value) || text == "-0" || (!isFloating(scalar) && std::abs(value) > largestExact))
        return text;
    return isFloating(scalar) ? QJsonValue(text.toDouble()) : QJsonValue(qint64(value));
}

QJsonArray extentsJson(const QList<qint64> &extents)
{
    QJsonArray array;
    for (const qint64 extent : extents)
        array << extent;
    return array;
}

} // namespace kiln
