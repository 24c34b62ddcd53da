#include "app/cli/sarif_report.h"

#include "core/base/files.h"
#include "core/base/tr.h"

namespace kiln::cli {

QCommandLineOption SarifReport::flag()
{
    return {"report", Tr::tr("Save the problems as SARIF, for code review tools."), "FILE.sarif"};
}

Expected<SarifReport> SarifReport::of(const Invocation &invocation)
{
    SarifReport report;
    if (invocation.flags().optionNames().contains("report"))
        report.m_paths = invocation.flags().values("report");
    for (const QString &path : std::as_const(report.m_paths)) {
        KILN_CHECK(checkSarifName(path));
        if (!QFileInfo(path).dir().exists())
            return failure(subst(Tr::tr("%1: no such folder."), folderOf(path)));
    }
    return report;
}

void SarifReport::add(const BuildResult &result, const QString &rule)
{
    if (!m_paths.isEmpty())
        m_log.add(result, rule);
}

Expected<> SarifReport::save() const
{
    for (const QString &path : m_paths) {
        KILN_CHECK(writeFile(path, m_log.toJson()));
    }
    return {};
}

} // namespace kiln::cli
