#include "ui/run/buffers_panel.h"

#include "core/base/tr.h"
#include "core/data/buffer_file.h"
#include "core/run/bind.h"
#include "ui/widgets/notice_bar.h"

#include <QComboBox>
#include <QDir>

namespace kiln::ui {
namespace {

/// One that mismatches, else the first that the kernel may write.
QString bufferOfInterest(const RunResult &result)
{
    for (const Expectation &expectation : result.expectations) {
        if (expectation.difference.mismatches > 0)
            return expectation.expected.name;
    }
    const auto kernel = std::ranges::find(result.build.kernels, result.kernel, &Kernel::name);
    for (const Argument &argument : kernel == result.build.kernels.end() ? QList<Argument>() : kernel->arguments) {
        if (isWritable(argument))
            return argument.name;
    }
    return {};
}

} // namespace

BuffersPanel::BuffersPanel(Workspace &workspace)
    : BufferViewer(Tr::tr("After a run, its buffers and images appear here as a table, a plot or a picture.")),
      m_workspace(workspace), m_device(new QComboBox)
{
    m_device->setAccessibleName(Tr::tr("Device of the buffers"));
    m_device->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_device->setMinimumWidth(70);
    addLeadingWidget(m_device);
    connect(&workspace, &Workspace::runsChanged, this, &BuffersPanel::listRuns);
    connect(m_device, &QComboBox::activated, this, [this] {
        m_shownDevice = m_device->currentText();
        showRun(m_device->currentData().toInt());
    });
}

void BuffersPanel::listRuns()
{
    m_device->clear();
    for (qsizetype run = 0; run < runs().results().size(); ++run) {
        if (runs().results()[run].completed)
            m_device->addItem(runs().results()[run].build.device.label(), run);
    }
    m_device->setVisible(m_device->count() > 1);
    if (m_device->count() == 0) {
        setBuffers({});
        return;
    }
    const int run = m_device->itemData(std::max(0, m_device->findText(m_shownDevice))).toInt();
    const RunResult &result = runs().results()[run];
    const QString identity = keyOf(m_workspace.program().project()) + result.launch + result.kernel;
    const bool isAnother = std::exchange(m_shownLaunch, identity) != identity;
    showRun(run, isAnother || result.mismatches() > 0 ? bufferOfInterest(result) : QString());
}

void BuffersPanel::showRun(qsizetype run, const QString &preferred)
{
    m_device->setCurrentIndex(m_device->findData(run));
    const RunResult result = runs().results().value(run);
    QList<ShownBuffer> buffers;
    for (const Buffer &buffer : result.buffers) {
        buffers << ShownBuffer{.buffer = buffer, .tolerance = result.tolerance, .referenceTitle = Tr::tr("Expected")};
        if (const Expectation *expectation = result.expectation(buffer.name))
            buffers.last().reference = expectation->expected;
    }
    setBuffers(buffers, preferred);
}

const RunResult &BuffersPanel::shownRun() const
{
    static const RunResult none;
    const qsizetype run = m_device->count() > 0 ? m_device->currentData().toInt() : -1;
    return run >= 0 && run < runs().results().size() ? runs().results()[run] : none;
}

QFuture<void> BuffersPanel::keepAsExpected()
{
    if (!current())
        co_return;
    const Buffer buffer = current()->buffer;
    const QString launch = shownRun().launch;
    const QPointer<Program> program = &m_workspace.program();
    const Project project = program->project();
    const Expected<Launch> stored = launchNamed(project, launch);
    if (!stored) {
        notices().post(Severity::Error, stored.error());
        co_return;
    }

    // Never over an existing file: the project on disk, or another launch, may still need it.
    static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QDir folder(project.folder);
    const QString stem = QString(launch.left(60) + '-' + buffer.name).replace(unsafe, "_");
    QString file = stem + ".npy";
    for (int number = 2; folder.exists(file); ++number)
        file = subst("%1-%2.npy", stem, number);

    const auto save = [path = folder.filePath(file), buffer] { return saveBuffer(path, buffer); };
    const Expected<> saved = co_await inBackground(save);
    if (saved && program)
        program->launches().setExpected(launch, buffer.name, file);
    notices().post(saved ? Severity::Note : Severity::Error,
                   saved ? subst(Tr::tr("From now on, '%1' is held against %2."), buffer.name, file) : saved.error());
}

} // namespace kiln::ui
