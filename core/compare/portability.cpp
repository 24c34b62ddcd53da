#include "core/compare/portability.h"

namespace kiln {
namespace {

bool isSameProblem(const Diagnostic &a, const Diagnostic &b)
{
    return a.place == b.place && a.severity == b.severity &&
           (a.message == b.message || (a.place.line > 0 && a.hint == b.hint));
}

} // namespace

QList<SharedProblem> problemsAcross(const QList<BuildResult> &builds)
{
    QList<SharedProblem> problems;
    QList<Place> placesOfErrors;
    for (const BuildResult &build : builds) {
        bool isNew = false;
        for (const Diagnostic &diagnostic : build.diagnostics) {
            if (diagnostic.severity == Severity::Note) {
                if (isNew)
                    problems.last().diagnostics << diagnostic;
                continue;
            }
            const auto same = std::ranges::find_if(problems, [&](const SharedProblem &problem) {
                return isSameProblem(problem.diagnostics.first(), diagnostic) &&
                       problem.devices.last().id() != build.device.id();
            });
            isNew = same == problems.end();
            if (isNew)
                problems << SharedProblem{{diagnostic}, {build.device}};
            else
                same->devices << build.device;
            if (diagnostic.severity == Severity::Error && diagnostic.place.line > 0)
                placesOfErrors << diagnostic.place;
        }
    }
    const auto severityOf = [](const SharedProblem &problem) { return problem.diagnostics.first().severity; };
    problems.removeIf([&](const SharedProblem &problem) {
        return severityOf(problem) == Severity::Warning && placesOfErrors.contains(problem.diagnostics.first().place);
    });
    std::ranges::stable_sort(problems, {}, severityOf);
    return problems;
}

} // namespace kiln
