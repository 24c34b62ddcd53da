#pragma once

#include "tests/support/sandbox.h"

namespace kiln::test {

/// Registers tests/fake_icd, which lists the `traits` and how a source steers it, as the driver "fake".
void addFakeDriver(Sandbox &sandbox, const QString &traits = {});

/// The same, as the only driver.
void useOnlyFakeDriver(Sandbox &sandbox, const QString &traits = {});

/// Runs the event loop until the fake driver hangs, and returns its worker's process id.
qint64 waitForHangingWorker(const Sandbox &sandbox);

/// False for a zombie too.
bool isProcessAlive(qint64 processId);

} // namespace kiln::test
