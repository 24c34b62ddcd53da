#include "ui/log/log_panel.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/build_text.h"
#include "ui/look/icons.h"
#include "ui/look/theme.h"
#include "ui/look/titles.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QScrollArea>

namespace kiln::ui {

LogPanel::LogPanel(const Shell &shell)
    : m_shell(shell), m_device(new QComboBox), m_program(new QLabel),
      m_log(new LogView(Tr::tr("Each device's own log appears here after a build.")))
{
    m_device->setAccessibleName(Tr::tr("Device of the log"));
    m_device->setPlaceholderText(Tr::tr("No build yet"));
    m_device->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_program->setObjectName("program");
    m_program->setTextFormat(Qt::RichText);
    m_program->setWordWrap(true);
    m_program->setAlignment(Qt::AlignTop);
    m_program->setMargin(6);
    m_program->setTextInteractionFlags(Qt::TextBrowserInteraction);
    auto *scroll = new QScrollArea;
    scroll->setWidget(m_program);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    QToolButton *save = toolButton("save", Tr::tr("Save the binary…"));

    auto *side = new QWidget;
    side->setFixedWidth(250);
    QVBoxLayout *sideLayout = column(side);
    sideLayout->addLayout(row({m_device, actionButton(m_log->untouchedAction()), save}));
    sideLayout->addWidget(scroll);
    auto *layout = new QHBoxLayout;
    layout->addWidget(side);
    layout->addWidget(m_log, 1);
    column(this)->addLayout(layout);
    setFocusProxy(m_log);

    connect(&shell.workspace, &Workspace::buildResultsChanged, this, &LogPanel::listDevices);
    connect(m_device, &QComboBox::activated, this, [this] {
        m_chosenDevice = m_device->currentData().toString();
        showResult();
    });
    connect(save, &QToolButton::clicked, this, &LogPanel::saveBinary);
    connect(m_program, &QLabel::linkActivated, this, [this] {
        if (m_shell.program().checkBuildable())
            fetchBinary(shownResult().value_or(BuildResult()).device);
    });
    connect(m_log, &LogView::placeChosen, &shell.editors, &EditorTabs::goTo);
}

void LogPanel::listDevices()
{
    m_device->clear();
    for (const BuildResult &result : m_shell.program().builds().results())
        m_device->addItem(iconOf(result.status), result.device.label(), result.device.id());
    m_device->setCurrentIndex(qMax(0, m_device->findData(m_chosenDevice)));
    showResult();
}

std::optional<BuildResult> LogPanel::shownResult() const
{
    const QList<BuildResult> results = m_shell.program().builds().results();
    const int index = m_device->currentIndex();
    return index >= 0 && index < results.size() ? std::optional(results[index]) : std::nullopt;
}

QFuture<void> LogPanel::showResult()
{
    const Latest::Turn turn = m_latest.begin();
    const std::optional<BuildResult> result = shownResult();
    m_program->clear();
    if (result)
        showProgram(*result);
    const auto read = [result] { return result ? logRowsOf(*result) : QList<LogRow>(); };
    const QList<LogRow> rows = co_await inBackground(read);
    if (turn.isLatest())
        m_log->setRows(rows);
}

void LogPanel::showProgram(const BuildResult &result)
{
    QString html;
    const auto add = [&](const QString &title, const QString &value) {
        if (!value.isEmpty())
            html += subst("<tr><td style='color:%1; padding-right:8px'>%2</td><td>%3</td></tr>", dimTextColour().name(),
                          title, value);
    };
    QStringList kernels;
    constexpr qsizetype mostNamed = 20; // a label lays out all of its text, many times over; Kernels has the rest
    for (const Kernel &kernel : result.kernels.mid(0, mostNamed))
        kernels << kernel.name;
    if (result.kernels.size() > mostNamed)
        kernels << "…";
    add(Tr::tr("Status"), summaryOf(result));
    if (result.device.isTarget())
        add(Tr::tr("Compiler"), describeCompiler(result.device).toHtmlEscaped());
    add(Tr::tr("Options"), result.options.toHtmlEscaped());
    add(Tr::tr("Link options"), result.linkOptions.toHtmlEscaped());
    add(Tr::tr("Driver reports"), result.reportedOptions.toHtmlEscaped());
    if (result.status == Status::Success) {
        const QString size = result.binary.isEmpty() ? "<a href='fetch'>" + Tr::tr("fetch its size") + "</a>"
                                                     : sizeText(result.binary.size());
        add(Tr::tr("Binary"), binaryTypeTitle(result.binaryType) + ", " + size);
    }
    add(Tr::tr("Kernels"), kernels.join(", ").toHtmlEscaped());
    m_program->setText("<table>" + html + "</table>");
}

QFuture<BuildResult> LogPanel::fetchBinary(Device device)
{
    const Activity activity(m_shell.activities, Tr::tr("Fetching the binary…"));
    const QPointer<Program> program = &m_shell.program();
    const Revision revision = program->revision();
    BuildRequest request = program->request(device);
    request.wantBinary = true;
    const BuildResult result = co_await m_shell.workspace.builder().build(request, activity.stopToken());
    if (program && result.status != Status::Cancelled)
        program->builds().publish(result, revision);
    co_return result;
}

QFuture<void> LogPanel::saveBinary()
{
    const Expected<QList<Device>> devices = m_shell.program().devicesToBuildOn();
    const Project project = m_shell.program().project();
    if (!devices) {
        m_shell.notices.post(Severity::Note, devices.error());
        co_return;
    }
    const Device device = shownResult() ? shownResult()->device : devices->first();
    const QString suggested =
        project.folder + '/' + QFileInfo(project.sources.first()).baseName() +
        (device.id() == "spirv" ? ".spv"
                                : '-' + (device.isTarget() ? device.id().section(':', -1) : device.driver) + ".bin");
    const QString path = QFileDialog::getSaveFileName(this, subst(Tr::tr("Save the Binary for %1"), device.label()),
                                                      suggested, Tr::tr("Program binaries (*.bin *.spv)"));
    if (path.isEmpty())
        co_return;

    const BuildResult result = co_await fetchBinary(device);
    const auto write = [path, binary = result.binary] { return writeFile(path, binary); };
    Expected<> saved = failure(subst(Tr::tr("%1 gave no binary: %2."), device.label(), summaryOf(result)));
    if (!result.binary.isEmpty())
        saved = co_await inBackground(write);
    m_shell.notices.post(saved ? Severity::Note : Severity::Error,
                         saved ? subst(Tr::tr("Saved %1 (%2)."), path, sizeText(result.binary.size())) : saved.error());
}

} // namespace kiln::ui
