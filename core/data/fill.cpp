#include "core/data/fill.h"

#include "core/base/tr.h"
#include "core/data/lanes.h"

#include <cmath>

namespace kiln {
namespace {

quint64 splitMix64(quint64 seed, quint64 index)
{
    quint64 bits = seed + (index + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

std::pair<Number, Number> boundsOf(const Fill &fill, Scalar scalar)
{
    return {parseNumber(fill.min).value_or(0), parseNumber(fill.max).value_or(isFloating(scalar) ? 1 : 100)};
}

/// Where one lane lies in each element, and which of the buffer's numbers those are.
struct LaneRun {
    Scalar scalar;
    char *first;
    qint64 stride;
    qint64 count;
    quint64 firstNumber;
    quint64 numberStride;

    template <typename T>
    void generate(auto valueOf) const
    {
        for (qint64 index = 0; index < count; ++index) {
            const auto value = valueOf(firstNumber + quint64(index) * numberStride);
            if constexpr (std::is_same_v<T, qfloat16> && !std::is_same_v<decltype(value), const qfloat16>)
                storeNumber(scalar, first + index * stride, value);
            else
                storeAs(first + index * stride, T(value));
        }
    }
};

template <typename T>
void fillLane(const Fill &fill, const LaneRun &run)
{
    const auto [min, max] = boundsOf(fill, run.scalar);
    if (fill.kind == Fill::Kind::Ramp) {
        run.generate<T>([](quint64 number) { return qint64(number); });
    } else if (fill.kind == Fill::Kind::Constant) {
        T value{};
        storeNumber(run.scalar, reinterpret_cast<char *>(&value), parseNumber(fill.value).value_or(0));
        run.generate<T>([value](quint64) { return value; });
    } else if constexpr (std::is_integral_v<T>) {
        const quint64 span = quint64(max - min) + 1; // 0 for the whole range of 64 bits
        // NOLINTNEXTLINE(bugprone-signed-char-misuse): a negative minimum must be sign-extended.
        run.generate<T>([&, base = quint64(T(min))](quint64 number) {
            const quint64 bits = splitMix64(fill.seed, number);
            return base + (span == 0 ? bits : bits % span);
        });
    } else {
        run.generate<T>([&, base = double(min), span = double(max) - double(min)](quint64 number) {
            // volatile keeps a compiler from fusing the product with the sum, which would depend on the machine.
            const volatile double part = span * (double(splitMix64(fill.seed, number) >> 11) * 0x1p-53);
            return base + part;
        });
    }
}

} // namespace

Expected<> checkFill(const Fill &fill, const DataType &type)
{
    QList<Scalar> scalars;
    for (const Lane &lane : lanesOf(type)) {
        if (!scalars.contains(lane.scalar))
            scalars << lane.scalar;
    }
    for (const Scalar scalar : std::as_const(scalars)) {
        if (fill.kind == Fill::Kind::Constant)
            KILN_CHECK(checkRange(scalar, parseNumber(fill.value).value_or(0)));
        if (fill.kind != Fill::Kind::Random)
            continue;
        const auto [min, max] = boundsOf(fill, scalar);
        KILN_CHECK(checkRange(scalar, min));
        KILN_CHECK(checkRange(scalar, max));
        if (min > max || !std::isfinite(double(max - min))) {
            return failure(subst(Tr::tr("Random numbers need a finite range with min up to max, and this is %1 to %2."),
                                 numberText(scalar, min), numberText(scalar, max)));
        }
    }
    return {};
}

QByteArray filled(const Fill &fill, const DataType &type, qint64 count)
{
    QByteArray bytes(count * type.size, '\0');
    if (fill.kind == Fill::Kind::Zero)
        return bytes;
    const QList<Lane> lanes = lanesOf(type);
    for (qsizetype index = 0; index < lanes.size(); ++index) {
        const Lane &lane = lanes[index];
        const LaneRun run{lane.scalar,    bytes.data() + lane.offset, type.size, count,
                          quint64(index), quint64(lanes.size())};
        visitScalar(lane.scalar, [&]<typename T>(T) { fillLane<T>(fill, run); });
    }
    return bytes;
}

QByteArray initialContents(const BoundArgument &argument)
{
    return argument.bytes.isEmpty() ? filled(argument.fill, argument.type, argument.count()) : argument.bytes;
}

} // namespace kiln
