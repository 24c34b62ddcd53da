#include "ui/code/code_panel.h"

#include "core/base/tr.h"
#include "core/base/waiting.h"
#include "core/compare/generated_code.h"
#include "core/model/names.h"

#include <QComboBox>

namespace kiln::ui {
namespace {

// What an entry of "Beside" starts with.
constexpr QLatin1StringView besideEarlier("earlier");
constexpr QLatin1StringView besideDevice("device ");
constexpr QLatin1StringView besideOptions("options ");

} // namespace

CodePanel::CodePanel(const Shell &shell)
    : m_shell(shell), m_device(narrowComboBox(Tr::tr("Device of the code"), 17)),
      m_beside(narrowComboBox(Tr::tr("Code beside it"), 17)), m_state(plainLabel())
{
    m_state->setObjectName("codeState");
    m_state->setMargin(3);
    m_resources->setAccessibleName(Tr::tr("Resources of the code"));
    m_view = new ListingView(shell.editors, {m_device, m_beside});
    QVBoxLayout *layout = column(this);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_state);
    layout->addWidget(m_resources);
    setFocusProxy(m_view);

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    m_pause.callOnTimeout(this, [this] { refresh(); });
    Workspace &workspace = shell.workspace;
    connect(&workspace, &Workspace::inputsChanged, this, [this] {
        m_view->setTied(m_view->isTied() && !m_shell.program().isOutdated(m_fetched));
        m_pause.start();
    });
    connect(&workspace, &Workspace::buildResultsChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&workspace, &Workspace::programSwitched, this, [this] {
        m_view->preferKernel({});
        startAfresh();
    });
    connect(&workspace, &Workspace::devicesChanged, this, &CodePanel::offerChoices);
    connect(&workspace, &Workspace::projectChanged, this, &CodePanel::offerChoices);
    connect(m_device, &QComboBox::activated, this, [this] {
        m_chosenDevice = m_device->currentData().toString();
        offerChoices();
        startAfresh();
    });
    connect(m_beside, &QComboBox::activated, this, [this] {
        m_fetched = 0;
        refresh();
    });
    connect(m_view, &ListingView::kernelChanged, this, &CodePanel::showResources);
    offerChoices();
    showState({});
}

void CodePanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void CodePanel::offerChoices()
{
    const QList<Device> devices = m_shell.workspace.tickedDevices();
    const QVariant former = m_device->currentData();
    const QVariant beside = m_beside->currentData();
    m_device->clear();
    for (const Device &device : devices)
        m_device->addItem(device.label(), device.id());
    // Whoever has ticked a target has done so to see its code.
    const auto target = std::ranges::find_if(devices, &Device::isTarget);
    const int chosen = m_device->findData(m_chosenDevice);
    m_device->setCurrentIndex(chosen >= 0 ? chosen : int(target == devices.end() ? 0 : target - devices.begin()));

    m_beside->clear();
    m_beside->addItem(Tr::tr("Nothing beside it"));
    m_beside->addItem(Tr::tr("The build before"), besideEarlier);
    for (const Device &device : devices) {
        if (device.id() != m_device->currentData())
            m_beside->addItem(device.label(), besideDevice + device.id());
    }
    for (const QString &name : optionSetNamesOf(m_shell.program().project())) {
        if (name != m_shell.program().optionSet().name)
            m_beside->addItem(subst(Tr::tr("Options: %1"), name), besideOptions + name);
    }
    m_beside->setCurrentIndex(std::max(0, m_beside->findData(beside)));
    if (m_device->currentData() != former || m_beside->currentData() != beside)
        startAfresh();
}

void CodePanel::startAfresh()
{
    std::exchange(m_stop, {}).request_stop();
    m_latest = m_earlier = std::nullopt;
    m_fetched = 0;
    m_view->setMessage(Tr::tr("Fetching the generated code…"));
    m_pause.start();
}

std::optional<BuildRequest> CodePanel::requestBeside(const BuildRequest &own) const
{
    const QString chosen = m_beside->currentData().toString();
    for (const Device &device : m_shell.workspace.tickedDevices()) {
        if (chosen == besideDevice + device.id())
            return m_shell.program().request(device);
    }
    for (const OptionSet &set : own.project.optionSets) {
        BuildRequest other = own;
        other.options = set;
        if (chosen == besideOptions + set.name)
            return other;
    }
    return std::nullopt;
}

/// A fetch under way is left to end, since stopping it would cost a warm worker.
QFuture<void> CodePanel::refresh()
{
    Program &program = m_shell.program();
    if (!isVisible() || m_isFetching || m_fetched == program.revision())
        co_return;
    Expected<QList<Device>> devices = program.devicesToBuildOn();
    if (program.builds().results().isEmpty() && std::ranges::any_of(program.project().sources, isBinaryFile))
        devices = failure(Tr::tr("Build the program to see its code."));
    if (!devices) {
        m_latest = m_earlier = std::nullopt;
        m_view->setMessage(devices.error());
        showState({});
        co_return;
    }
    const Device device = devices->value(m_device->currentIndex(), devices->first());
    if (m_latest && program.builds().awaitsSave(device)) {
        showState(subst(Tr::tr("%1: slow to build, so it waits for Save or Build"), device.label()));
        co_return;
    }
    m_isFetching = true;
    co_await fetchAndShow(device);
    m_isFetching = false;
    m_pause.start();
}

QFuture<void> CodePanel::fetchAndShow(Device device)
{
    const Revision revision = m_fetched = m_shell.program().revision();
    const Activity activity(m_shell.activities, Tr::tr("Fetching the generated code…"), m_stop);
    const std::stop_token stop = activity.stopToken();
    const BuildRequest own = m_shell.program().request(device);
    const std::optional<BuildRequest> other = requestBeside(own);
    const bool variesOptions = other && other->device.id() == device.id();
    QList<QFuture<Fetched>> fetches{fetch(own, variesOptions ? own.options.name : device.label(), stop)};
    if (other)
        fetches << fetch(*other, variesOptions ? other->options.name : other->device.label(), stop);
    QList<Fetched> fetched;
    for (const QFuture<Fetched> &each : std::as_const(fetches))
        fetched << co_await each;
    if (stop.stop_requested()) {
        if (m_stop.stop_requested() && !m_latest) // by the user
            m_view->setMessage(Tr::tr("Cancelled."));
        m_stop = {};
        co_return;
    }

    const Fetched &now = fetched.first();
    if (now.build.status != Status::Success && m_latest) {
        m_view->setTied(false);
        showState(Tr::tr("From the last build that succeeded."));
        co_return;
    }
    if (m_latest && m_latest->build.job->key != now.build.job->key)
        m_earlier = m_latest;
    if (now.build.status == Status::Success)
        m_latest = now;

    QList<ListingView::Code> code{now.code};
    if (other)
        code.prepend(fetched.last().code);
    else if (m_beside->currentData() == besideEarlier)
        code.prepend({Tr::tr("The build before"),
                      m_earlier ? m_earlier->code.listings
                                : failure(Tr::tr("There is none yet. Edit the source, or its options."))});
    m_view->setTied(!m_shell.program().isOutdated(revision));
    m_view->setCode(code);
    showState({});
}

QFuture<CodePanel::Fetched> CodePanel::fetch(BuildRequest request, QString title, std::stop_token stop)
{
    request.wantCode = true;
    const BuildResult build = co_await m_shell.workspace.builder().build(request, stop);
    const auto list = [build] { return listingsOf(build); };
    const Expected<QList<Listing>> listings = co_await whileWaiting(list);
    co_return Fetched{build, {title, listings}};
}

void CodePanel::showState(const QString &text)
{
    m_state->setText(text);
    m_state->setVisible(!text.isEmpty());
}

void CodePanel::showResources()
{
    m_resources->showKernel(m_latest ? m_latest->build : BuildResult(), m_view->kernel(),
                            m_earlier ? m_earlier->build.report.resources : QList<KernelResources>());
}

} // namespace kiln::ui
