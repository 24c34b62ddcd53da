#include "core/report/portability_report.h"

#include "core/base/tr.h"
#include "core/diagnostics/diagnostic_text.h"
#include "core/report/build_json.h"

namespace kiln {

QJsonArray toJson(const QList<SharedProblem> &problems, const PathStyle &paths)
{
    QJsonArray array;
    for (const SharedProblem &problem : problems) {
        QJsonArray ids;
        for (const Device &device : problem.devices)
            ids << device.id();
        QJsonObject json = toJson(problem.diagnostics, paths).first().toObject();
        json["devices"] = ids;
        array << json;
    }
    return array;
}

QString describePortability(const QList<BuildResult> &builds, const PathStyle &paths)
{
    QString text = "\n";
    for (const SharedProblem &problem : problemsAcross(builds)) {
        QStringList labels;
        for (const Device &device : problem.devices)
            labels << device.label();
        text +=
            describeDiagnostics(problem.diagnostics, paths) + "  " + subst(Tr::tr("on: %1"), labels.join(", ")) + '\n';
    }
    return text +
           subst(Tr::tr("It builds on %1 of %2."), std::ranges::count(builds, Status::Success, &BuildResult::status),
                 builds.size()) +
           '\n';
}

} // namespace kiln
