// The shapes that lines take in drivers' build logs. Logs are read by shape and never by driver, since there are
// more drivers than anyone has recorded.
#pragma once

#include "core/model/diagnostic.h"

namespace kiln {

struct LogLine {
    enum class Kind {
        Other,
        Problem,
        Summary, ///< Says only that the build failed.
        IncludedFrom,
    };

    Kind kind = Kind::Other;
    Severity severity = Severity::Error;
    Place place; ///< With the driver's name for the file. No line means no place.
    QString message;
    Place spelling;     ///< PoCL: where the macro that caused it is written.
    bool wraps = false; ///< EDG front ends continue the message on indented lines.
};

LogLine readLogLine(QStringView line);

} // namespace kiln
