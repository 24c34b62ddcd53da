#include "ui/window/status_bar.h"

#include "core/base/tr.h"
#include "core/report/build_text.h"
#include "ui/look/icons.h"
#include "ui/widgets/controls.h"

#include <QProgressBar>
#include <QTextBlock>

namespace kiln::ui {

StatusBar::StatusBar(const Shell &shell)
    : m_shell(shell), m_buildIcon(new QLabel), m_builds(plainLabel()), m_busy(new QWidget), m_activity(plainLabel()),
      m_cursor(new QLabel)
{
    setSizeGripEnabled(false);
    setContentsMargins(4, 0, 6, 0);
    m_builds->setObjectName("buildStatus");
    m_builds->setWordWrap(false);
    m_builds->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_activity->setWordWrap(false);
    m_cursor->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *progress = new QProgressBar;
    progress->setRange(0, 0);
    progress->setFixedSize(80, 12);
    auto *cancel = new QToolButton;
    cancel->setText(Tr::tr("Cancel"));
    connect(cancel, &QToolButton::clicked, &shell.activities, &Activities::cancelAll);
    m_busy->setLayout(row({m_activity, progress, cancel}));
    m_busy->layout()->setContentsMargins({});
    setFixedHeight(m_busy->sizeHint().height() + 5); // the editor must not jump when a job starts
    addWidget(m_buildIcon);
    addWidget(m_builds, 1);
    addPermanentWidget(m_busy);
    addPermanentWidget(m_cursor);

    connect(&shell.workspace, &Workspace::buildStateChanged, this, &StatusBar::showBuilds);
    connect(&shell.workspace, &Workspace::buildResultsChanged, this, &StatusBar::showBuilds);
    connect(&shell.activities, &Activities::changed, this, &StatusBar::showActivities);
    connect(&shell.editors, &EditorTabs::cursorMoved, this, &StatusBar::showCursor);
    connect(&shell.editors, &EditorTabs::currentFileChanged, this, &StatusBar::showCursor);
    showActivities();
}

void StatusBar::showBuilds()
{
    const QList<BuildResult> results = m_shell.program().builds().results();
    QStringList parts;
    QStringList built;
    std::optional<Status> worst;
    for (const Device &device : m_shell.workspace.tickedDevices()) {
        const auto result = std::ranges::find(results, device.id(), [](const BuildResult &r) { return r.device.id(); });
        if (m_shell.program().builds().isBuilding(device)) {
            parts << subst(Tr::tr("%1: building…"), device.label());
        } else if (m_shell.program().builds().awaitsSave(device)) {
            parts << subst(Tr::tr("%1: slow to build, so it waits for Save or Build"), device.label());
        } else if (result != results.end()) {
            parts << subst(Tr::tr("%1: %2"), device.label(), summaryOf(*result));
            worst = std::max(worst.value_or(Status::Success), result->status);
            if (result->status == Status::Success)
                built << parts.last();
        }
    }
    m_builds->setToolTip(plainToolTip(parts.join('\n')));
    // The line has room for two devices. Of more, it names those that need a look.
    if (const qsizetype devices = parts.size(); devices > 2 && !built.isEmpty()) {
        parts.removeIf([&](const QString &part) { return built.contains(part); });
        parts.prepend(subst(Tr::tr("Built on %1 of %2"), built.size(), devices));
    }
    m_builds->setText(parts.join("   |   "));
    m_buildIcon->setPixmap(worst ? iconOf(*worst).pixmap(QSize(14, 14), devicePixelRatioF()) : QPixmap());
}

void StatusBar::showActivities()
{
    const QList<Activity *> &all = m_shell.activities.all();
    m_busy->setVisible(!all.isEmpty());
    m_activity->setText(all.isEmpty() ? QString()
                                      : fontMetrics().elidedText(all.last()->text(), Qt::ElideRight, width() / 3));
}

void StatusBar::showCursor()
{
    const CodeEditor *editor = m_shell.editors.currentEditor();
    if (!editor) {
        m_cursor->clear();
        return;
    }
    const QTextCursor cursor = editor->textCursor();
    const TextFormat &format = editor->file().format();
    const QString lineEnd = QString(format.lineEnd).replace('\r', "CR").replace('\n', "LF");
    m_cursor->setText(subst(Tr::tr("Ln %1, Col %2"), cursor.blockNumber() + 1, cursor.positionInBlock() + 1) + "    " +
                      format.encoding + "    " + lineEnd);
    // Unless its size is fixed, each new text lays the whole window out.
    m_cursor->setFixedSize(m_cursor->sizeHint().expandedTo(m_cursor->minimumSize()));
}

} // namespace kiln::ui
