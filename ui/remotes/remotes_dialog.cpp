#include "ui/remotes/remotes_dialog.h"

#include "core/base/tr.h"
#include "ui/remotes/remote_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/item_view.h"
#include "ui/widgets/notice_bar.h"

#include <QHeaderView>
#include <QPushButton>

namespace kiln::ui {

RemotesDialog::RemotesDialog(DeviceCatalog &catalog, QWidget *parent)
    : QDialog(parent), m_catalog(catalog), m_model(new RemotesModel(catalog, this)),
      m_view(new ItemView(Tr::tr("Remotes"), Tr::tr("Add a remote to use the devices of another machine."))),
      m_details(plainLabel()), m_notices(new NoticeBar)
{
    setObjectName("remotes");
    setWindowTitle(Tr::tr("Remotes"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(720, 360);
    m_view->setModel(m_model);
    m_view->setRootIsDecorated(false);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setMinimumSectionSize(130);
    m_view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_view->header()->setSectionResizeMode(RemotesModel::Command, QHeaderView::Stretch);
    m_details->setObjectName("remoteDetails");
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);

    const auto button = [this](const QString &title, const std::function<void()> &act) {
        auto *made = new QPushButton(title);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    QPushButton *add = button(Tr::tr("&Add…"), [this] { edit({}); });
    QPushButton *change = button(Tr::tr("&Edit…"), [this] { edit(current()); });
    QPushButton *remove = button(Tr::tr("Re&move"), [this] {
        m_catalog.removeRemote(current().name);
        save();
    });
    QPushButton *reconnect = button(Tr::tr("&Reconnect"), [this] { m_catalog.reconnect(current().name); });
    m_needRemote = {change, remove, reconnect};

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_notices);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_details);
    layout->addLayout(row({add, change, remove, reconnect, nullptr, button(Tr::tr("Close"), [this] { close(); })}));

    connect(&catalog, &DeviceCatalog::changed, this, &RemotesDialog::showCurrent);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &RemotesDialog::showCurrent);
    connect(m_view, &QTreeView::doubleClicked, change, &QPushButton::click);
    showCurrent();
}

Remote RemotesDialog::current() const
{
    return m_model->remoteAt(m_view->currentIndex().row()).value_or(Remote());
}

void RemotesDialog::showCurrent()
{
    if (!m_view->currentIndex().isValid() && m_model->rowCount() > 0)
        m_view->setCurrentIndex(m_model->index(m_model->rowCount() - 1, 0));
    const Remote remote = current();
    m_details->setText(remote.name.isEmpty() ? QString() : m_model->detailsOf(remote));
    for (QPushButton *button : std::as_const(m_needRemote))
        button->setEnabled(!remote.name.isEmpty());
}

void RemotesDialog::edit(const Remote &remote)
{
    QList<Remote> others = m_catalog.remotes();
    others.removeAll(remote);
    const std::optional<Remote> edited = askForRemote(this, remote, others);
    if (!edited)
        return;
    m_catalog.removeRemote(remote.name);
    if (m_catalog.addRemote(*edited))
        m_catalog.reconnect(edited->name);
    save();
}

void RemotesDialog::save()
{
    if (const Expected<> stored = storeRemotes(m_catalog.remotes()); !stored)
        m_notices->post(Severity::Error, stored.error());
}

} // namespace kiln::ui
