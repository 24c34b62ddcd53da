#include "core/opencl/driver_service.h"
#include "core/worker/captured_output.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() != 2 || arguments[0] != "--driver" || !qEnvironmentVariableIsSet(kiln::scratchVariable))
        return 2;
    kiln::opencl::DriverService service(arguments[1]);
    return kiln::serve(service);
}
