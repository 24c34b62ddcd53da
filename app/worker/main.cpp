#include "core/base/system.h"
#include "core/compilers/target_service.h"
#include "core/opencl/driver_service.h"
#include "core/protocol/frame.h"
#include "core/worker/captured_output.h"
#include "core/worker/gateway.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.isEmpty())
        return kiln::serveRemotely();
    if (arguments.size() == 2 && arguments[0] == "--driver" && qEnvironmentVariableIsSet(kiln::scratchVariable)) {
        kiln::system::keepFreedMemory();
        kiln::opencl::DriverService service(arguments[1]);
        return kiln::serve(service);
    }
    if (arguments == QStringList("--targets") && qEnvironmentVariableIsSet(kiln::scratchVariable)) {
        kiln::TargetService service;
        return kiln::serve(service);
    }
    if (arguments == QStringList("--version")) {
        std::printf("kiln-worker %s (protocol %d)\n", KILN_VERSION, kiln::protocolVersion);
        return 0;
    }
    const bool asked = arguments == QStringList("--help") || arguments == QStringList("-h");
    std::fputs("Usage: kiln-worker [--version]\n"
               "Serves this machine's OpenCL devices to Kiln on stdin and stdout, as in:\n"
               "  kiln-cli devices --remote 'ssh gpu-box kiln-worker'\n",
               asked ? stdout : stderr);
    return asked ? 0 : 2;
}
