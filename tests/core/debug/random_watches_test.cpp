// Generated kernels print expressions on PoCL. On Oclgrind the same places have no printf, and a watch must give the
// same.
#include "tests/core/debug/debug_fixture.h"

namespace kiln::test {
namespace {

/// Nothing in what it writes is undefined: signed numbers stay small, and floats exact.
class KernelWriter {
public:
    struct Probe {
        int line = 0;
        QString integer;
        QString real;
    };

    explicit KernelWriter(int seed) : m_random(seed)
    {
        m_lines << "#ifdef PRINTS"
                << R"(#define SHOW(i, f) printf("%d %d %ld %.4f\n", __LINE__, (int)get_global_id(0), (long)(i), f))"
                << "#else" << "#define SHOW(i, f) get_work_dim()" << "#endif"
                << "typedef struct { char c; int4 v; float f[2]; } S;"
                << "uint stir(uint a, int b, S s, local int *tile, global const int *p, int id) {"
                << "uchar c = a; long w = b; float x = 0.5f; int arr[4] = {1, 2, b, 4}; int i = 0;";
        statements(3, 1, false);
        m_lines << "return a + c + s.v.y; }"
                << "kernel void k(global const int *in) {"
                << "local int tile[4]; int id = get_local_id(0); global const int *p = in + get_global_id(0);"
                << "uint a = *p * 2654435761u; int b = id - 2; uchar c = 200; long w = -5; float x = id; int i = 0;"
                << "int arr[4] = {0}; S s = {-3, (int4)(1, 2, id, 4), {0.25f, 2}};";
        for (int phase = 0; phase < 3; ++phase) {
            m_lines << "tile[id] = a % 100;" << "barrier(CLK_LOCAL_MEM_FENCE);";
            statements(5, 2, true);
            m_lines << "barrier(CLK_LOCAL_MEM_FENCE);";
        }
        m_lines << "}";
    }

    QByteArray source() const { return m_lines.join('\n').toUtf8(); }
    const QList<Probe> &probes() const { return m_probes; }

private:
    QString oneOf(const QStringList &choices) { return choices[m_random.bounded(choices.size())]; }

    /// Each # becomes a small signed number, each $ any integer, and each @ a float.
    QString filled(const QString &pattern, int depth)
    {
        QString text;
        for (const QChar each : pattern)
            text += each == '#' ? small(depth) : each == '$' ? integer(depth) : each == '@' ? real(depth) : each;
        return text;
    }

    QString small(int depth)
    {
        if (depth <= 0)
            return oneOf(
                {"b", "c", "w", "id", "i", "s.c", "s.v.z", "s.v.hi.x", "s.v.s31.y", "p[1]", "*p", "-7", "0x1f"});
        return filled(oneOf({"(# + #)", "(# - # * # % 50)", "(# / (# % 5 + 9))", "(char)($)", "~#", "!#", "(# >> 2)",
                             "arr[$ & 3]", "tile[$ & 3]", "($ < $)", "(@ >= # || # && #)", "(# ? # : #)", "(int)(@)",
                             "*(p + (# & 3))", "(s.v * 2 - s.v.wzyx).y", "(s.v > 2).z", "(# ^ # & # | #)"}),
                      depth - 1);
    }

    QString integer(int depth)
    {
        if (depth <= 0)
            return oneOf({"a", "b", "c", "w", "4000000000u", "get_global_id(0)"});
        return filled(oneOf({"#", "(a * (uint)$)", "(a + $ % 1000)", "((uint)$ << #)", "($ >> #)", "($ / (a | 1))",
                             "(# ? $ : a)", "(ushort)$", "-(ulong)$"}),
                      depth - 1);
    }

    QString real(int depth)
    {
        if (depth <= 0)
            return oneOf({"x", "s.f[1]", "s.f[id & 1]", "1.5f"});
        return filled(oneOf({"(@ + #)", "(@ - @)", "(x * #)", "(- @)", "(# > 0 ? @ : #)", "fabs(@)"}), depth - 1);
    }

    void statements(int count, int depth, bool mayCall)
    {
        for (; count > 0; --count) {
            const int kind = m_random.bounded(depth > 0 ? 7 : 5);
            if (kind >= 5) {
                m_lines << filled(kind == 5 ? "if (# & 1) {" : "for (int i = 0; i < 1 + (id & 1) * 2; ++i) {", 1);
                statements(2, depth - 1, mayCall);
                m_lines << (kind == 5 ? "} else {" : filled("if (# & 1) continue;", 0));
                statements(1, depth - 1, mayCall);
                m_lines << "}";
                continue;
            }
            m_lines << filled(oneOf({"a = $;", "b = # % 100;", "c += #;", "w = # % 1000;", "arr[$ & 3] = # % 99;",
                                     "s.v.zx = (int2)((char)#, b);", "x = (char)# * 0.25f;", "s.f[b & 1] = c;",
                                     mayCall ? "a = stir(a, b, s, tile, p, id);" : "s.c = #;"}),
                              1);
            m_probes << Probe{int(m_lines.size()) + 1, integer(3), real(2)};
            m_lines << subst("SHOW(%1, %2);", m_probes.last().integer, m_probes.last().real);
        }
    }

    QRandomGenerator m_random;
    QStringList m_lines;
    QList<Probe> m_probes;
};

using RandomWatches = DebugFixture;

TEST_F(RandomWatches, EqualWhatPrintfPrintsOnPocl)
{
    KILN_REQUIRE_DRIVER("pocl");
    const QByteArray launch = "{'global': [8], 'local': [4], 'args': {'in': {'count': 12, 'fill': 'ramp'}}}";
    const int seeds = qEnvironmentVariableIsSet("KILN_SEEDS") ? qEnvironmentVariableIntValue("KILN_SEEDS") : 3;
    qsizetype compared = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const KernelWriter kernel(seed);
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        const RunResult device =
            run(requestFor("pocl", kernel.source(), "-w -cl-opt-disable -DPRINTS"), launchOf(launch), {.repeat = 0});
        ASSERT_TRUE(device.completed) << qPrintable(messagesOf(device));
        QMap<std::pair<int, int>, QStringList> printed;
        for (const QString &line : device.printed.split('\n', Qt::SkipEmptyParts))
            printed[{line.section(' ', 0, 0).toInt(), line.section(' ', 1, 1).toInt()}] << line.section(' ', 2);

        const debug::Record record = recordOf(debugRequest(kernel.source(), launch, {4, 0, 0}));
        for (const KernelWriter::Probe &probe : kernel.probes()) {
            const Place place{sandbox.path("k.cl"), probe.line};
            const QStringList watches{"(long)(" + probe.integer + ')', probe.real};
            for (int item = 0; item < record.itemCount(); ++item) {
                QStringList watched;
                // The compiler leaves out a branch whose condition is constant.
                for (const debug::Moment moment : record.lineWithCode(place) == place
                                                      ? debug::passesOf(record, item, place)
                                                      : QList<debug::Moment>()) {
                    const QString real = watch(record, moment, watches[1]);
                    watched << watch(record, moment, watches[0]) + ' ' + QString::asprintf("%.4f", real.toDouble());
                }
                QStringList expected = printed.value({probe.line, 4 + item});
                ASSERT_EQ(watched.replaceInStrings("-0.0000", "0.0000"), expected.replaceInStrings("-0.0000", "0.0000"))
                    << qPrintable(watches.join(", ")) << " at line " << probe.line;
                compared += watched.size();
            }
        }
    }
    EXPECT_GT(compared, 50 * seeds);
}

} // namespace
} // namespace kiln::test
