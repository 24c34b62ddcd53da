#include "ui/record/recording_html.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnostics/diagnostic_text.h"
#include "core/diagnostics/error_codes.h"
#include "ui/look/theme.h"

namespace kiln::ui {
namespace {

QString recordedParagraph(const QString &html, int indent = 0)
{
    return subst("<p style='margin:%1px 0 0 %2px'>%3</p>", indent > 0 ? 1 : 5, indent, html);
}

QString recordedDetail(const QString &text, const QColor &colour = {})
{
    const QString style = colour.isValid() ? "color:" + colour.name() : QString();
    return text.isEmpty() ? QString()
                          : recordedParagraph(subst("<span style='%1'>%2</span>", style, text.toHtmlEscaped()), 16);
}

QString programLink(const QString &program, const QString &text, const QString &kernel = {})
{
    return subst("<a href='program:%1#%2'>%3</a>", program.toHtmlEscaped(), kernel.toHtmlEscaped(),
                 text.toHtmlEscaped());
}

QString recordedErrorsHtml(const RecordedProject &project)
{
    constexpr qsizetype mostShown = 5; // build.log has them all
    QString html;
    qsizetype shown = 0;
    for (Diagnostic diagnostic : project.failedBuild->diagnostics) {
        if (diagnostic.severity != Severity::Error || ++shown > mostShown)
            continue;
        const QString hint = std::exchange(diagnostic.hint, {});
        html += recordedDetail(describeDiagnostics({diagnostic}, {folderOf(project.path)}), colourOf(Severity::Error)) +
                recordedDetail(hint);
    }
    return html;
}

} // namespace

QString failedCallsHtml(const RecordingResult &result)
{
    QString html;
    for (const FailedCall &call : result.failures) {
        const QString name =
            call.program.isEmpty() ? call.call.toHtmlEscaped() : programLink(call.program, call.call, call.kernel);
        const QString times = call.count > 1 ? " × " + QLocale().toString(call.count) : QString();
        html +=
            recordedParagraph(subst("<b>%1</b>%2: %3", name, times, describeErrorCode(call.status).toHtmlEscaped())) +
            recordedDetail(call.cause);
    }
    return html;
}

QString recordedProjectsHtml(const RecordingResult &result)
{
    QString html;
    for (const RecordedProject &project : result.projects) {
        const QString launches = project.launches.isEmpty() ? Tr::tr("no launch")
                                                            : project.launches.mid(0, 20).join(", ") +
                                                                  (project.launches.size() > 20 ? ", …" : "");
        const QString summary = project.failedBuild ? Tr::tr("the application's build failed") : launches;
        html += recordedParagraph(
            subst("<b>%1</b>: %2", programLink(project.program, fileNameOf(project.path)), summary.toHtmlEscaped()));
        if (project.failedBuild)
            html += recordedErrorsHtml(project);
        for (const QString &note : project.notes)
            html += recordedDetail(note, dimTextColour());
    }
    for (const QString &note : result.notes)
        html += recordedParagraph(note.toHtmlEscaped());
    return html;
}

} // namespace kiln::ui
