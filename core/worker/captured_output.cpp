#include "core/worker/captured_output.h"

#include <QFile>

#include <cstdio>
#include <mutex>

namespace kiln {
namespace {

std::mutex captureMutex;

} // namespace

CapturedText takeCaptured(const char *file)
{
    std::fflush(nullptr);
    const std::scoped_lock lock(captureMutex);
    QFile captured(file);
    if (captured.size() == 0 || !captured.open(QIODevice::ReadWrite))
        return {};
    CapturedText taken{captured.read(qMin(captured.size(), capturedOutputLimit)),
                       captured.size() > capturedOutputLimit};
    captured.resize(0);
    return taken;
}

void trimCaptured()
{
    const std::scoped_lock lock(captureMutex);
    for (const char *file : {capturedOutputFile, capturedErrorsFile}) {
        // The one byte too many tells takeCaptured() that something was cut.
        if (QFile captured(file); captured.size() > capturedOutputLimit + 1)
            captured.resize(capturedOutputLimit + 1);
    }
}

} // namespace kiln
