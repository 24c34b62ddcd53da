#include "ui/widgets/resources_label.h"

#include "core/base/tr.h"
#include "core/report/build_text.h"
#include "core/report/resource_report.h"
#include "ui/look/theme.h"

namespace kiln::ui {

ResourcesLabel::ResourcesLabel()
{
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setMargin(3);
    setMinimumWidth(1);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    hide();
}

void ResourcesLabel::showKernel(const BuildResult &build, const QString &kernel, const QList<KernelResources> &earlier)
{
    const auto coloured = [](const QString &text, const QColor &colour) {
        return subst("<span style='color:%1'>%2</span>", colour.name(), text.toHtmlEscaped());
    };
    QStringList lines;
    const QList<KernelResources> &all = build.report.resources;
    if (const auto own = std::ranges::find(all, kernel, &KernelResources::kernel); own != all.end()) {
        lines << describeResources(*own).toHtmlEscaped();
        if (own->occupancy)
            lines << "<b>" + describeOccupancy(*own->occupancy).toHtmlEscaped() + "</b>";
        QStringList changes;
        for (const ResourceChange &change : changesOf(*own, earlier))
            changes << coloured(change.text, change.isWorse ? colourOf(Severity::Error) : successColour());
        if (!changes.isEmpty())
            lines << subst(Tr::tr("Since the last build: %1"), changes.join(", "));
    }
    setText((lines << coloured(describeCompiler(build.device), dimTextColour())).join("<br>"));
    setVisible(build.device.isTarget() && std::ranges::count(build.kernels, kernel, &Kernel::name) > 0);
}

} // namespace kiln::ui
