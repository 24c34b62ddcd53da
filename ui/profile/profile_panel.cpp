#include "ui/profile/profile_panel.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/debug/finding.h"
#include "core/report/profile_report.h"
#include "ui/look/theme.h"
#include "ui/profile/profile_model.h"
#include "ui/profile/profiling.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"
#include "ui/widgets/wrapping_delegate.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>

namespace kiln::ui {
namespace {

/// Advice wraps, and a line of code is cut short.
class AdviceDelegate : public WrappingDelegate {
public:
    using WrappingDelegate::WrappingDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        WrappingDelegate::initStyleOption(option, index);
        option->features.setFlag(QStyleOptionViewItem::WrapText, index.parent().isValid());
    }
};

QString inColour(const QColor &colour, const QString &text)
{
    return subst("<span style='color:%1'>%2</span>", colour.name(), text.toHtmlEscaped());
}

QString linkHtml(const QString &target, const QString &title)
{
    return subst("<a href='%1' style='white-space:nowrap'>%2</a>", target, title.toHtmlEscaped());
}

/// The first error or, with none, the last warning of the launch itself.
std::optional<Diagnostic> gravestOf(const RunResult &run)
{
    const QList<Diagnostic> all = run.overall().diagnostics;
    if (const auto error = std::ranges::find(all, Severity::Error, &Diagnostic::severity); error != all.end())
        return *error;
    return run.diagnostics.isEmpty() ? std::nullopt : std::optional(run.diagnostics.last());
}

} // namespace

ProfilePanel::ProfilePanel(const Shell &shell)
    : m_shell(shell), m_summary(plainLabel()), m_top(row({m_summary})),
      m_view(new ItemView(Tr::tr("Profiled lines"), {})), m_model(new ProfileModel(this))
{
    m_summary->setTextFormat(Qt::RichText);
    m_summary->setAccessibleName(Tr::tr("About the profile"));
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse |
                                       Qt::LinksAccessibleByKeyboard);
    m_top->setStretch(0, 1);
    m_view->setSortedModel(m_model);
    qobject_cast<QSortFilterProxyModel *>(m_view->model())->setSortRole(ProfileModel::SortRole);
    m_view->setRootIsDecorated(false);
    m_view->setItemsExpandable(false);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    new AdviceDelegate(*m_view);
    QVBoxLayout *layout = column(this);
    layout->addLayout(m_top);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);

    connect(m_view, &QTreeView::clicked, this, &ProfilePanel::visit);
    connect(m_view, &QTreeView::activated, this, &ProfilePanel::visit);
    connect(m_summary, &QLabel::linkActivated, this, &ProfilePanel::followLink);
}

Profiling &ProfilePanel::profiling() const
{
    return Profiling::of(m_shell.program());
}

void ProfilePanel::addButton(QAction *action)
{
    m_top->addWidget(actionButton(action), 0, Qt::AlignTop);
}

void ProfilePanel::refresh()
{
    const std::shared_ptr<const Profile> &profile = profiling().profile();
    m_summary->setText(profile ? summary() : QString());
    m_view->setEmptyText(
        profile ? QString()
                : Tr::tr("Run > Profile counts what each line of the chosen launch does, and lists the worst first."));
    m_view->setHeaderHidden(!profile || profile->lines.isEmpty());
    if (profile == m_model->profile())
        return;
    m_model->setProfile(profile);
    m_view->expandAll();
    const QAbstractItemModel *sorted = m_view->model();
    for (int line = 0; line < sorted->rowCount(); ++line) {
        if (const QModelIndex index = sorted->index(line, 0); sorted->hasChildren(index))
            m_view->setFirstColumnSpanned(0, index, true);
    }
}

QString ProfilePanel::summary() const
{
    const Profile &profile = *profiling().profile();
    const RunResult &run = profile.run;
    QStringList parts;
    if (profiling().isOutdated())
        parts << inColour(colourOf(Severity::Warning),
                          Tr::tr("Out of date: the source has changed since this profile."));
    else if (profiling().isOfOtherSetUp())
        parts << inColour(colourOf(Severity::Warning),
                          Tr::tr("The launch or the options have changed since this profile."));
    const QString title = run.kernel.isEmpty() ? m_shell.program().title()
                                               : subst(Tr::tr("Kernel %1, launch '%2'"), run.kernel, run.launch);
    parts << subst(Tr::tr("%1: %2"), "<b>" + title.toHtmlEscaped() + "</b>",
                   profile.lines.isEmpty() ? QString() : describeSample(profile).toHtmlEscaped());
    const std::optional<Diagnostic> gravest = gravestOf(run);
    const bool isFinding = gravest && debug::isFindingOf(run, *gravest);
    if (!profile.lines.isEmpty()) {
        if (profile.isClean())
            parts << Tr::tr("No line stands out for its accesses or its branches.").toHtmlEscaped();
        // A small screen has few rows for the lines.
        const QStringList notes = QStringList{describeModel(profile)} + profile.notes;
        parts << inColour(dimTextColour(), m_showsNotes ? notes.join(' ') : Tr::tr("Counts, not times."));
        parts << linkHtml("notes", m_showsNotes ? Tr::tr("Hide the Notes") : subst(Tr::tr("Notes (%1)"), notes.size()));
        if (gravest)
            parts << "<br>";
    }
    if (gravest) {
        if (const Place &place = gravest->place; place.line > 0)
            parts << linkHtml("place", subst("%1:%2", fileNameOf(place.file), place.line));
        parts << inColour(colourOf(gravest->severity), gravest->message);
        parts << (isFinding ? linkHtml("finding", Tr::tr("Debug This Finding")) : gravest->hint.toHtmlEscaped());
    }
    return parts.join(' ');
}

void ProfilePanel::followLink(const QString &link)
{
    const Diagnostic gravest = gravestOf(m_model->profile()->run).value_or(Diagnostic());
    if (link == "notes") {
        m_showsNotes = !m_showsNotes;
        refresh();
    } else if (link == "finding") {
        emit findingChosen(gravest);
    } else {
        m_shell.editors.goTo(profiling().presentPlaceOf(gravest.place));
    }
}

void ProfilePanel::visit(const QModelIndex &index)
{
    m_shell.editors.goTo(profiling().presentPlaceOf(index.data(ProfileModel::PlaceRole).value<Place>()));
}

void ProfilePanel::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace kiln::ui
