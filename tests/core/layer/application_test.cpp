#include "tests/core/layer/layer_fixture.h"

#include <QSignalSpy>

#include <csignal>

namespace kiln::test {
namespace {

using RecordedApplication = Layer;

TEST_F(RecordedApplication, HasItsFolderEnvironmentAndEnd)
{
    request.environment = {"GREETING=a=b", "OPENCL_LAYERS=libown.so"};
    const Ran ran = run({"sh", "-c", "echo \"$GREETING $OPENCL_LAYERS\"; pwd >&2; exit 7"});
    EXPECT_EQ(ran.out, "a=b libown.so:" + builtProgram("libkiln-layer.so") + '\n' + sandbox.path() + '\n');
    EXPECT_EQ(ran.end.exitCode, 7);
    EXPECT_EQ(ran.end.signal, 0);

    const ApplicationEnd killed = run({"sh", "-c", "kill -USR1 $$"}).end;
    EXPECT_EQ(killed.signal, SIGUSR1);
    EXPECT_EQ(killed.exitCode, 128 + SIGUSR1);
}

TEST_F(RecordedApplication, SaysWhyItCannotStart)
{
    request.spool = sandbox.path("spool");
    Application application;
    const auto start = [&](const QString &program) {
        request.command = {program};
        return waitFor(application.run(request));
    };
    EXPECT_THAT(start("./app"), FailsWith("no such file"));
    EXPECT_THAT(start("kiln-no-such-program"), FailsWith("not on the PATH"));
    const QString script = sandbox.write("app", "#!/no/such/shell\n");
    EXPECT_THAT(start("app"), FailsWith("write ./app"));
    EXPECT_THAT(start("./app"), FailsWith("not executable"));
    QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
    EXPECT_THAT(start("./app"), FailsWith("Cannot start ./app"));
    EXPECT_TRUE(start("true"));
}

TEST_F(RecordedApplication, IsAskedToEndAndThenKilled)
{
    request.spool = sandbox.path("spool");
    request.command = {"sh", "-c", "trap 'echo asked' TERM; echo ready; while :; do sleep 1 & wait; done"};
    Application application;
    QSignalSpy printed(&application, &Application::printed);
    const auto end = application.run(request);
    for (int times = 1; times <= 2; ++times) {
        ASSERT_TRUE(eventually([&] { return printed.size() >= times; }));
        application.stop();
    }
    EXPECT_EQ(waitFor(end)->signal, SIGKILL);
}

TEST_F(RecordedApplication, GetsTheSignalsThatAreSentToKiln)
{
    request.spool = sandbox.path("spool");
    request.command = {"sleep", "600"};
    request.streams = ApplicationRequest::Streams::Shared;
    Application application;
    const auto end = application.run(request);
    std::raise(SIGTERM);
    EXPECT_EQ(waitFor(end)->signal, SIGTERM);
}

TEST_F(RecordedApplication, ThatLeavesNothingIsExplained)
{
    record({"idle"});
    EXPECT_THAT(whyNothingWasRecorded(request), Has("saw it build no program"));
    run({"env", "-u", spool::folderVariable, host, "idle"});
    EXPECT_THAT(whyNothingWasRecorded(request), Has("clears its environment"));

    // Every loader has this path in it, and a program that links the shared one has not.
    const QString own = sandbox.write("own", sandbox.read("/bin/true") + "/etc/OpenCL/vendors");
    QFile::setPermissions(own, QFile::ReadOwner | QFile::ExeOwner);
    run({own});
    EXPECT_THAT(whyNothingWasRecorded(request), Has("own seems to have an OpenCL loader linked into it"));
}

} // namespace
} // namespace kiln::test
