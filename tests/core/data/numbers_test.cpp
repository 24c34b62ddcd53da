#include "core/data/difference.h"
#include "core/data/fill.h"
#include "core/data/statistics.h"
#include "core/run/values.h"
#include "tests/core/run/run_fixture.h"

namespace kiln::test {
namespace {

Buffer bufferOfValues(const QString &type, const QByteArray &values)
{
    const DataType element = *builtInType(type);
    return {.type = element, .bytes = *encodeValues(jsonOf("{'v': [" + values + "]}").value("v"), element, {})};
}

QString fillText(const Fill &fill, const QString &type, qint64 count)
{
    return numbersIn({.type = *builtInType(type), .bytes = filled(fill, *builtInType(type), count)});
}

TEST(Fills, RampsCountTheLanesAndWrap)
{
    EXPECT_EQ(fillText({.kind = Fill::Kind::Ramp}, "float3", 2), "0 1 2 3 4 5");
    EXPECT_TRUE(fillText({.kind = Fill::Kind::Ramp}, "char", 130).endsWith("127 -128 -127"));
    EXPECT_EQ(fillText({.kind = Fill::Kind::Constant, .value = "-1.5"}, "half2", 1), "-1.5 -1.5");
}

TEST(Fills, RandomNumbersAreThoseOfSplitMix64)
{
    EXPECT_EQ(fillText({.kind = Fill::Kind::Random, .max = "18446744073709551615"}, "ulong", 2),
              "16294208416658607535 7960286522194355700");
    const QStringList small =
        fillText({.kind = Fill::Kind::Random, .min = "-1", .max = "1", .seed = 4}, "char", 99).split(' ');
    EXPECT_EQ(QSet(small.begin(), small.end()), (QSet<QString>{"-1", "0", "1"}));
}

TEST(Numbers, AHalfIsRoundedOnceAndHasItsRange)
{
    EXPECT_EQ(numbersIn(bufferOfValues("half", "1.00048828126, 1.00048828125, 65519, 6e-8")), "1.001 1 65504 6e-08");
    EXPECT_THAT(checkRange(Scalar::Half, 65520), FailsWith("-65504 to 65504"));
}

TEST(Differences, CountElementsAndMeasureErrors)
{
    const Buffer reference = bufferOfValues("float", "0, 'nan', 1, -1e-45, 5, 'inf', 100");
    const Buffer found = bufferOfValues("float", "'-0.0', 'nan', 1.0000001, 1e-45, 'nan', 'inf', 100.5");
    const Difference difference = differenceOf(reference, found, {.absolute = 1e-3});
    EXPECT_EQ(difference.unequal, 4);
    EXPECT_EQ(difference.mismatches, 2);
    EXPECT_EQ(difference.firstMismatch, 4);
    EXPECT_EQ(difference.newNans, 1);
    EXPECT_EQ(difference.maxAbsolute, 0.5);
    EXPECT_EQ(difference.maxUlp, 65536U);
    EXPECT_EQ(differenceOf(bufferOfValues("float", "-1e-45"), bufferOfValues("float", "1e-45")).maxUlp, 2U);
    EXPECT_EQ(differenceOf(bufferOfValues("float", "'inf'"), bufferOfValues("float", "1"), {.relative = 1}).mismatches,
              1);
    EXPECT_EQ(differenceOf(bufferOfValues("ulong", "'18446744073709551615'"),
                           bufferOfValues("ulong", "'18446744073709551614'"))
                  .maxUlp,
              1U);
    EXPECT_EQ(nextMismatch(reference, found, {.absolute = 1e-3}, 5), 6);
    EXPECT_EQ(nextMismatch(reference, found, {.absolute = 1e-3}, 7), 4);
}

TEST(Differences, PaddingIsPassedOverAndNoElementIs)
{
    const Buffer reference{.type = particleType(), .bytes = filled({.kind = Fill::Kind::Ramp}, particleType(), 600)};
    for (const qint64 index : {0, 255, 256, 511, 512, 599}) {
        Buffer found = reference;
        for (const int padding : {1, 28, 47})
            found.bytes[index * 48 + padding] = 'x';
        EXPECT_EQ(differenceOf(reference, found).unequal, 0);
        found.bytes[index * 48 + 35] = 'x';
        EXPECT_EQ(differenceOf(reference, found).firstMismatch, index);
        EXPECT_EQ(laneNames(particleType())[differenceOf(reference, found).firstLane], "ids[1]");
    }
}

TEST(BufferStatistics, LeaveOutWhatIsNotFiniteAndCountIt)
{
    const Buffer buffer = bufferOfValues("float2", "1, 'nan', -2, 3, '-inf', 8");
    const Statistics statistics = statisticsOf(buffer, lanesOf(buffer.type));
    EXPECT_EQ(std::tuple(statistics.min, statistics.max, statistics.mean), std::tuple(-2, 8, 2.5));
    EXPECT_EQ(std::pair(statistics.nans, statistics.infinities), (std::pair<qint64, qint64>(1, 1)));
    EXPECT_EQ(nextNonFinite(buffer, 1), 2);
    EXPECT_EQ(nextNonFinite(buffer, 3), 0);
}

} // namespace
} // namespace kiln::test
