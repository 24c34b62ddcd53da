#pragma once

#include "tests/bench/harness/benchmark.h"
#include "tests/support/sandbox.h"

namespace kiln::bench {

/// What a user without Kiln waits for after an edit: a PyOpenCL script that builds the source on the first platform.
inline double rerunScriptMs(const test::Sandbox &sandbox, const QByteArray &source, const QString &options, bool fails)
{
    const QString script = sandbox.write("host.py", R"(import sys, pyopencl as cl
context = cl.Context(cl.get_platforms()[0].get_devices())
try:
    cl.Program(context, open(sys.argv[1]).read()).build(sys.argv[2])
except cl.RuntimeError:
    sys.exit(3)
)");
    return processMs("/usr/bin/python3", {script, sandbox.write("script.cl", source), options}, fails ? 3 : 0);
}

} // namespace kiln::bench
