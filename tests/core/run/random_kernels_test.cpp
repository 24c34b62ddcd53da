#include "core/base/tr.h"
#include "core/data/difference.h"
#include "core/targets/targets.h"
#include "tests/core/run/run_fixture.h"
#include "tests/support/spirv_driver.h"

#include <random>

namespace kiln::test {
namespace {

// $a, $b and $c are earlier values of the type $T, whose unsigned form is $U and which has $N lanes of $B bits.
// Each has one exact result, and many are idioms that an optimiser turns into intrinsics.
const QStringList integerSteps{
    "as_$T(($U)(as_$U($a) + as_$U($b)))",
    "as_$T(($U)(as_$U($a) * ($U)(109)))",
    "$a ^ ~$b",
    "as_$T(($U)((as_$U($a) << ($U)(3)) | (as_$U($a) >> ($U)($B - 3))))",
    "($a >> 1) < ($T)(0) ? ($T)(-($a >> 1)) : ($T)($a >> 1)",
    "$a > ($T)(5) ? ($T)($a - ($T)(5)) : ($T)(0)",
    "(as_$U($a) & ($U)(as_$U($a) - ($U)(1))) == ($U)(0) ? $b : $c",
    "$a < $b ? $a : $b",
    "$a / (($b & ($T)(63)) + ($T)(1))",
    "$a % (($b & ($T)(15)) + ($T)(2))",
    "rotate($a, $b)",
    "add_sat($a, $b)",
    "mul_hi($a, $b)",
    "hadd($a, $b)",
    "clz($a) | popcount($b)",
    "as_$T(abs_diff($a, $b))",
    "clamp($a, min($b, $c), max($b, $c))",
    "bitselect($a, $b, $c)",
    "$b; for (int n = 0; n < (seed & 15); ++n) $v = as_$T(($U)(as_$U($v) + ($U)(n)))",
    "$a; for (uint n = seed & 0xfff; n; n &= n - 1) $v = $v / ($T)(2) ^ $b",
};
const QStringList floatingSteps{
    "$a + $b",
    "$a - $b * ($T)(0.375f)",
    "clamp($a * $b, ($T)(-999), ($T)(999))",
    "$a < ($T)(0) ? -$a : $a",
    "$a > $b ? $a : $c",
    "fmin($a, fabs($b))",
    "floor($a) + trunc($b) - rint($c)",
    "copysign($a, $b + ($T)(0.1f))",
    "convert_$T(convert_int$N_sat($a) / 3)",
    "select($a, $b, isless($a, $c))",
    "$a; for (int n = 0; n < (seed & 7); ++n) $v = $v * ($T)(0.5f) + $b",
};

/// A kernel of blocks. Each has one type and a chain of values, all of which it stores.
class RandomKernel {
public:
    explicit RandomKernel(int seed) : m_random(seed)
    {
        source = "#pragma OPENCL FP_CONTRACT OFF\nkernel void k(global const uint *in, global long *whole, global "
                 "double *real) {\nconst uint seed = in[get_global_id(0)];\n";
        for (const char *scalar : {"int", "uint", "long", "ushort", "char", "float", "double"}) {
            addBlock(scalar, "");
            addBlock(scalar, pick({"2", "3", "4", "8"}));
        }
        source += "}\n";
    }

    static constexpr int items = 8;
    QString source;
    int numbers = 0;

private:
    QString pick(const QStringList &choices) { return choices[qsizetype(m_random() % choices.size())]; }

    void addBlock(const QString &scalar, const QString &lanes)
    {
        constexpr int steps = 10;
        const DataType type = *builtInType(scalar);
        const bool isReal = isFloating(type.scalar);
        const auto load = [&](const QString &index) {
            return lanes.isEmpty() ? subst("in[%1]", index) : subst("vload%1(0, in + %2)", lanes, index);
        };
        QString block = "{\n";
        QStringList values;
        for (int index = 0; index < 3 + steps; ++index) {
            QString step = pick(isReal ? floatingSteps : integerSteps);
            if (index < 3) {
                const QString input = load(subst("get_global_id(0) + %1", m_random() % 32));
                step = isReal ? subst("convert_$T(%1 % 4000) * ($T)(0.125f) - ($T)(250)", input)
                              : subst("convert_$T(convert_ulong$N(%1) * 0x9E3779B97F4A7C15UL >> %2)", input,
                                      m_random() % 9 * 7);
            }
            for (const char *operand : {"$a", "$b", "$c"})
                step.replace(operand, values.isEmpty() ? "" : pick(values));
            values << subst("v%1", index);
            const QString target = subst("%1 + %2 * %3", isReal ? "real" : "whole", numbers, items);
            const QString wide = isReal ? "convert_double$N($v)" : "convert_long$N($v)";
            const QString store = lanes.isEmpty() ? subst("(%1)[get_global_id(0)] = %2", target, wide)
                                                  : subst("vstore$N(%1, get_global_id(0), %2)", wide, target);
            block += subst("$T $v = %1;\n%2;\n", step, store).replace("$v", values.last());
            numbers += std::max(1, lanes.toInt());
        }
        // A scalar comparison gives an int, and select() wants the size of its other arguments.
        if (scalar == "double" && lanes.isEmpty())
            block.replace("isless", "(long)isless");
        source += block.replace("$T", scalar + lanes)
                      .replace("$U", (scalar.startsWith('u') ? scalar : 'u' + scalar) + lanes)
                      .replace("$N", lanes)
                      .replace("$B", QString::number(8 * type.size)) +
                  "}\n";
    }

    std::mt19937 m_random;
};

class RandomKernels : public RunFixture, public testing::WithParamInterface<int> {
public:
    void expectAgreement(const RunResult &expected, const RunResult &found) const
    {
        ASSERT_THAT(expected.overall(), Succeeded());
        ASSERT_THAT(found.overall(), Succeeded());
        for (const auto &name : {"whole", "real"}) {
            const qint64 index = differenceOf(*expected.buffer(name), *found.buffer(name), {}).firstMismatch;
            const qsizetype store = source.indexOf(subst("%1 + %2 *", name, index / RandomKernel::items).toUtf8());
            EXPECT_EQ(index, -1) << name << ' ' << source.left(store).right(300).constData();
        }
    }

    // KILN_TEST_SEED moves on to other kernels.
    const RandomKernel kernel{GetParam() + qEnvironmentVariableIntValue("KILN_TEST_SEED")};
    const QByteArray source = kernel.source.toUtf8();
    const QByteArray launch =
        subst("{'global': [%1], 'local': [%1], 'repeat': 0, 'args': {'whole': {'count': %2}, 'real': "
              "{'count': %2}, 'in': {'count': 64, 'fill': 'random', 'max': 4294967295}}}",
              RandomKernel::items, kernel.numbers *RandomKernel::items)
            .toUtf8();
};
INSTANTIATE_TEST_SUITE_P(Seed, RandomKernels, testing::Values(1, 2));

TEST_P(RandomKernels, RunAndPassCheckOnOclgrindAndAgreeWithPocl)
{
    KILN_REQUIRE_DRIVER("pocl");
    KILN_REQUIRE_DRIVER("oclgrind");
    const RunResult expected = runText("pocl", source, launch);
    for (const RunOptions &options : {RunOptions(), RunOptions{.check = true, .uninitialized = true}})
        expectAgreement(expected, runText("oclgrind", source, launch, options));
}

TEST_P(RandomKernels, RunAsSavedSpirVOnADriverAndAgreeWithTheirSource)
{
    KILN_REQUIRE_DRIVER("oclgrind");
    KILN_REQUIRE_SPIRV_DRIVER(sandbox);
    const RunResult expected = runText("oclgrind", source, launch);
    BuildRequest saving = request("pocl7", {"k.cl"});
    saving.device = selectTargets(allTargets(), {"spirv"})->first().device;
    saving.wantBinary = true;
    const BuildResult saved = build(saving);
    ASSERT_THAT(saved, Succeeded());
    sandbox.write("k.spv", saved.binary);
    const RunResult found = run(request("pocl7", {"k.spv"}), launchOf(launch));
    EXPECT_THAT(found.build.notes, testing::Contains(Has("clCreateProgramWithIL")));
    expectAgreement(expected, found);
}

} // namespace
} // namespace kiln::test
