#include "core/model/build.h"

namespace kiln {

QString keyOf(Status status)
{
    return QStringList{"success", "error", "crashed", "timeout", "cancelled"}.value(int(status));
}

QString keyOf(Stage::Kind kind)
{
    return QStringList{"build", "compile", "load", "link"}.value(int(kind));
}

QString BuildResult::log() const
{
    QString text;
    const auto append = [&](const QString &part) {
        if (!part.isEmpty() && !text.isEmpty() && !text.endsWith('\n'))
            text += '\n';
        text += part;
    };
    for (const Stage &stage : stages)
        append(stage.log);
    append(lastWords);
    return text;
}

BuildResult refusedBuild(const QString &program, const Device &device, const QString &reason)
{
    return {.device = device, .badInput = true, .program = program, .diagnostics = {{.message = reason}}};
}

} // namespace kiln
