#include "tests/support/fake_driver.h"

#include "core/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

namespace kiln::test {

void addFakeDriver(Sandbox &sandbox, const QString &traits)
{
    sandbox.registerDriver("fake", builtProgram("libkiln-fake-icd.so"));
    sandbox.setVariable("FAKE_ICD", traits);
    sandbox.setVariable("FAKE_ICD_HANGING", sandbox.path("hanging.pid"));
}

void useOnlyFakeDriver(Sandbox &sandbox, const QString &traits)
{
    addFakeDriver(sandbox, traits);
    sandbox.unregisterDriver("pocl");
    sandbox.setVariable("KILN_OCLGRIND", "");
}

qint64 waitForHangingWorker(const Sandbox &sandbox)
{
    QByteArray line;
    EXPECT_TRUE(eventually([&] {
        line = readFile(sandbox.path("hanging.pid"), 100).value_or("");
        return line.endsWith('\n');
    }));
    QFile::remove(sandbox.path("hanging.pid"));
    return line.trimmed().toLongLong();
}

bool isProcessAlive(qint64 processId)
{
    const auto status = readFile(QString("/proc/%1/stat").arg(processId), 4096);
    return status && !status->isEmpty() && !status->contains(") Z ");
}

} // namespace kiln::test
