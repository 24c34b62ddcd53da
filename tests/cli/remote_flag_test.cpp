#include "core/devices/remotes.h"
#include "tests/support/checks.h"
#include "tests/support/fake_driver.h"
#include "tests/support/program.h"

#include <QProcess>

#include <arpa/inet.h>
#include <unistd.h>

namespace kiln::test {
namespace {

int freeLoopbackPort()
{
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto *generic = reinterpret_cast<sockaddr *>(&address);
    const int probe = ::socket(AF_INET, SOCK_STREAM, 0);
    EXPECT_TRUE(::bind(probe, generic, size) == 0 && ::getsockname(probe, generic, &size) == 0);
    ::close(probe);
    return ntohs(address.sin_port);
}

/// An sshd on loopback, with keys and settings of its own. Only its side has PoCL.
class OverSsh : public testing::Test {
public:
    void SetUp() override
    {
        KILN_REQUIRE(QFileInfo::exists("/usr/sbin/sshd"), "openssh-server");
        useOnlyFakeDriver(sandbox);
        sandbox.write("far/vendors/pocl.icd", "libpocl.so.2\n");
        for (const char *key : {"host", "user"})
            ASSERT_EQ(runProgram("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", key}, sandbox.path()).exitCode,
                      0);
        const int port = freeLoopbackPort();
        sandbox.write("sshd_config", QString(R"(
            ListenAddress 127.0.0.1:%2
            HostKey "%1/host"
            AuthorizedKeysFile "%1/user.pub"
            AuthenticationMethods publickey
            PidFile none
            StrictModes no
            PermitUserRC no
            SetEnv "OCL_ICD_VENDORS=%1/far/vendors" "TMPDIR=%1/far" "HOME=%1/far" KILN_OCLGRIND=
        )")
                                         .arg(sandbox.path())
                                         .arg(port)
                                         .toUtf8());
        sandbox.write("known_hosts", "gpu-box " + sandbox.read("host.pub"));
        sandbox.write("ssh_config", QString(R"(
            Host gpu-box
            HostName 127.0.0.1
            Port %2
            HostKeyAlias gpu-box
            IdentityFile "%1/user"
            IdentitiesOnly yes
            IdentityAgent none
            UserKnownHostsFile "%1/known_hosts"
            BatchMode yes
        )")
                                        .arg(sandbox.path())
                                        .arg(port)
                                        .toUtf8());

        QDir().mkpath("/run/sshd"); // the superuser's sshd needs it, and only its service would make it
        server.start("/usr/sbin/sshd", {"-D", "-e", "-f", sandbox.path("sshd_config")});
        QByteArray log;
        ASSERT_TRUE(eventually([&] {
            log += server.readAllStandardError();
            return log.contains("Server listening") || server.state() == QProcess::NotRunning;
        }));
        ASSERT_THAT(log, Has("Server listening"));
    }

    void TearDown() override
    {
        server.terminate();
        server.waitForFinished();
    }

    QString ssh(const QString &before = {}) const
    {
        return QString(R"(ssh -F '%1' gpu-box "%2 '%3'")")
            .arg(sandbox.path("ssh_config"), before, builtProgram("kiln-worker"));
    }
    Finished cli(const QStringList &arguments) const { return runCli(arguments, sandbox.path()); }

    Sandbox sandbox;
    QProcess server;
};

TEST_F(OverSsh, HeadersTravelWithTheBuild)
{
    sandbox.write("k.cl", "#include <far.h>\nkernel void k(global int *out) { *out = VALUE; }");
    sandbox.write("my headers/far.h", "#define VALUE 1\n#warning travelled\n");
    const Finished finished = cli({"build", "k.cl", "--options=-cl-kernel-arg-info -I \"my headers\"", "--remote",
                                   ssh(), "--device", "pocl", "--json"});
    ASSERT_EQ(finished.exitCode, 0) << qPrintable(finished.err);
    const QJsonValue build = finished.json()["builds"][0];
    EXPECT_EQ(build["device"]["id"], "gpu-box/pocl:0");
    EXPECT_EQ(build["diagnostics"][0]["file"], "my headers/far.h");
    EXPECT_THAT(build["log"].toString(), testing::Not(Has("my headers"))) << "the driver read a copy";
    EXPECT_EQ(build["kernels"][0]["args"][0]["name"], "out");
    EXPECT_TRUE(eventually([&] { return QDir(sandbox.path("far")).entryList({"kiln-*"}).isEmpty(); }));
}

TEST_F(OverSsh, ASavedRemoteRunsALaunch)
{
    ASSERT_TRUE(storeRemotes({{"lab", ssh()}}));
    const Finished finished = cli({"run", sandbox.copyExample("vector-add"), "--remote=lab", "--device=lab", "--json"});
    EXPECT_EQ(finished.exitCode, 0) << qPrintable(finished.err);
    EXPECT_EQ(finished.json()["runs"][0]["device"]["id"], "lab/pocl:0");
    EXPECT_EQ(finished.json()["runs"][0]["mismatches"], 0);
}

TEST_F(OverSsh, ABannerOrAMissingWorkerLeavesLocalWorkAlone)
{
    const Finished built = cli({"build", sandbox.write("k.cl", ""), "--remote", ssh("echo Welcome;")});
    EXPECT_EQ(built.exitCode, 0);
    EXPECT_THAT(built.err, Has("gpu-box: The command printed \"Welcome\""));

    const QJsonValue listed = cli({"devices", "--json", "--remote", ssh("kiln-no-such-worker")}).json();
    EXPECT_EQ(listed["devices"].toArray().size(), 1);
    EXPECT_THAT(listed["problems"][0]["message"].toString(), testing::AllOf(Has("127"), Has("kiln-no-such-worker")));
}

TEST(WorkerProgram, TellsItsVersionAndEndsWithItsInput)
{
    EXPECT_THAT(runProgram(builtProgram("kiln-worker"), {"--version"}, {}).out, Has("kiln-worker " KILN_VERSION));
    const Finished served = runProgram(builtProgram("kiln-worker"), {}, {});
    EXPECT_EQ(served.exitCode, 0);
    EXPECT_THAT(served.out, Has("KILN-WORKER "));
}

} // namespace
} // namespace kiln::test
