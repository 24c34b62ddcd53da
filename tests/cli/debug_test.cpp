#include "tests/core/run/run_fixture.h"

namespace kiln::test {
namespace {

class DebugCommand : public testing::Test {
public:
    void SetUp() override
    {
        KILN_REQUIRE_DRIVER("oclgrind");
        sandbox.write("my 内核.cl", "\xef\xbb\xbfkernel void k(global float *out) {\r\n"
                                    "    int s = 0;\r\n"
                                    "    for (int i = 0; i < 2; ++i)\r\n"
                                    "        s += get_global_id(0) + get_global_id(1);\r\n"
                                    "\r\n"
                                    "    out[get_global_id(0)] = s / 4.0f;\r\n"
                                    "}\r\n");
        sandbox.write("p.kiln.json", R"({"format": 1, "sources": ["my 内核.cl"], "launches": [
            {"name": "fine", "global": [4, 1], "local": [2, 1], "offset": [0, 1], "args": {"out": {"count": 5}}},
            {"name": "short", "global": [4], "local": [4], "args": {"out": {"count": 3}}}]})");
    }

    Finished debug(const QStringList &flags) const
    {
        return runCli(QStringList{"debug", "p.kiln.json", "--json"} + flags, sandbox.path());
    }

    Sandbox sandbox;
};

TEST_F(DebugCommand, ListsStepsStopsAndOrigins)
{
    const QString remote = "'" + builtProgram("kiln-worker") + '\'';
    const Finished steps = debug({"--item", "2,1", "--remote", remote, "--device", "kiln-worker/oclgrind:0"});
    ASSERT_EQ(steps.exitCode, 0) << qPrintable(steps.out + steps.err);
    EXPECT_EQ(steps.json()["steps"].toArray().size(), 8);
    EXPECT_EQ(steps.json()["steps"][4],
              jsonOf("{'file': 'my 内核.cl', 'line': 4, 'function': 'k', 'depth': 0, 'changes': {'s': 6}}"));
    EXPECT_EQ(steps.json()["steps"][6]["changes"], jsonOf("{'out[2]': 1.5}"));

    const Finished stops = debug({"--at", "my 内核.cl:4", "--watch", "s * 10 + i", "--watch", "out[9]", "--if",
                                  "i > LOW", "--options", "-DLOW=0"});
    EXPECT_EQ(stops.json()["stops"].toArray().size(), 2) << qPrintable(stops.out + stops.err);
    EXPECT_EQ(stops.json()["stops"][1], jsonOf("{'item': [1, 1, 0], 'pass': 2, 'values': {'s * 10 + i': 21, "
                                               "'out[9]': null}, 'unknown': {'out[9]': 'out of bounds'}}"));

    EXPECT_EQ(debug({"--origin", "out[2]"}).json()["origin"],
              jsonOf("{'file': 'my 内核.cl', 'line': 6, 'item': [2, 1, 0], 'value': 1.5}"));
    EXPECT_TRUE(debug({"--origin", "nan"}).json()["origin"].isNull());

    const Finished faulty = runCli({"debug", "p.kiln.json", "--launch", "short", "--item", "3"}, sandbox.path());
    EXPECT_EQ(faulty.exitCode, 1);
    EXPECT_THAT(faulty.out, testing::AllOf(Has("my 内核.cl:4: k  s = 6\n"), Has("out[3] of 3 elements")));
}

TEST_F(DebugCommand, SaysWhatIsWrongWithAQuestion)
{
    const QList<std::pair<QStringList, QString>> cases{{{"--item", "4,1"}, "go from (0,1,0) to (3,1,0)"},
                                                       {{"--item", "x"}, "write a global id"},
                                                       {{"--watch", "s"}, "--at FILE:LINE"},
                                                       {{"--at", "my 内核.cl:5"}, "The next line that has some is 6"},
                                                       {{"--at", "my 内核.cl:6", "--watch", "i"}, "no variable 'i'"},
                                                       {{"--at", "my 内核.cl:6", "--watch", "s +"}, "ends too early"},
                                                       {{"--origin", "out"}, "neither nan nor an element"}};
    for (const auto &[flags, message] : cases) {
        const Finished finished = debug(flags);
        EXPECT_EQ(finished.exitCode, 2) << qPrintable(flags.join(' '));
        EXPECT_THAT(finished.err, Has(message));
    }
    sandbox.setVariable("KILN_OCLGRIND", "");
    const Finished without = debug({});
    EXPECT_EQ(without.exitCode, 3);
    EXPECT_THAT(without.err, Has("Install the package oclgrind"));
}

} // namespace
} // namespace kiln::test
