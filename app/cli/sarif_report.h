#pragma once

#include "app/cli/invocation.h"
#include "core/report/sarif.h"

namespace kiln::cli {

/// What --report asks of build and check.
class SarifReport {
public:
    static QCommandLineOption flag();
    /// It takes nothing in if the flag is not given, or is not the command's.
    static Expected<SarifReport> of(const Invocation &invocation);

    void add(const BuildResult &result, const QString &rule = "build");
    Expected<> save() const;

private:
    QStringList m_paths;
    SarifLog m_log{QDir::currentPath()};
};

} // namespace kiln::cli
