#pragma once

#include "core/base/expected.h"

#include <QList>

namespace kiln {

/// Counted in the characters of a QString.
struct Replacement {
    qsizetype start = 0;
    qsizetype length = 0;
    QString text;
};

struct FormatRequest {
    QString path; ///< The search for a .clang-format starts beside it.
    QString text;
    int firstLine = 0; ///< With 0, the whole text.
    int lastLine = 0;
    // Where there is no .clang-format:
    int indentWidth = 4;
    bool indentWithTabs = false;
};

/// What clang-format would change, in the order of the text. It waits for that program: call it off the UI thread.
Expected<QList<Replacement>> formatSource(const FormatRequest &request);

} // namespace kiln
