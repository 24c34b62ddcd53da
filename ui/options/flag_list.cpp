#include "ui/options/flag_list.h"

#include "core/base/tr.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace kiln::ui {
namespace {

QString helpFor(const OptionInfo &info)
{
    const QStringList implied = impliedBy(info.flag);
    return info.flag + '\n' + info.help +
           (implied.isEmpty() ? QString() : '\n' + subst(Tr::tr("It implies %1."), implied.join(", ")));
}

} // namespace

QWidget *groupHeading(const QString &title)
{
    auto *label = new QLabel(title);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    label->setContentsMargins(0, 6, 0, 1);
    return label;
}

FlagList::FlagList() : m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(1);
    std::optional<OptionInfo::Group> group;
    for (const OptionInfo &info : optionTable()) {
        if (info.group == OptionInfo::Group::Preprocessor || info.group == OptionInfo::Group::Link)
            continue;
        if (std::exchange(group, info.group) != info.group) {
            QWidget *heading = groupHeading(titleOf(info.group));
            m_form->addRow(heading);
            if (info.group == OptionInfo::Group::Vendor)
                m_vendorHeading = heading;
        }
        QWidget *control = makeControl(info);
        control->setObjectName(info.flag);
        control->setAccessibleName(info.title);
        control->setToolTip(plainToolTip(helpFor(info)));
        if (info.flag.endsWith('='))
            m_form->addRow(info.title, control);
        else
            m_form->addRow(control);
        m_controls.emplace_back(&info, control);
    }
}

QWidget *FlagList::makeControl(const OptionInfo &info)
{
    const auto setValue = [this, &info](const QString &value) {
        m_line.setValue(info.flag, value);
        emit edited(m_line);
    };
    if (info.flag == "-cl-std=") {
        QComboBox *versions = formComboBox(info.title);
        connect(versions, &QComboBox::activated, this,
                [versions, setValue] { setValue(versions->currentData().toString()); });
        return versions;
    }
    if (info.flag.endsWith('=')) {
        auto *field = new QLineEdit;
        connect(field, &QLineEdit::textEdited, this, setValue);
        return field;
    }
    auto *box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, [this, &info] {
        m_line.set(info.flag, !m_line.has(info.flag));
        emit edited(m_line);
    });
    return box;
}

void FlagList::showOptions(const OptionLine &line, const QList<Device> &devices)
{
    m_line = line;
    bool hasVendorOptions = false;
    for (const auto &[info, control] : std::as_const(m_controls)) {
        if (auto *box = qobject_cast<QCheckBox *>(control))
            showFlag(*box, *info, devices);
        else if (auto *versions = qobject_cast<QComboBox *>(control))
            showLanguageVersions(*versions, devices);
        else if (auto *field = static_cast<QLineEdit *>(control); field->text() != line.value(info->flag))
            field->setText(line.value(info->flag));

        if (info->group == OptionInfo::Group::Vendor) {
            const auto offers = [&extension = info->extension](const Device &device) {
                return device.extensions.contains(extension);
            };
            const bool isOffered = line.has(info->flag) || std::ranges::any_of(devices, offers);
            m_form->setRowVisible(control, isOffered);
            hasVendorOptions |= isOffered;
        }
    }
    m_form->setRowVisible(m_vendorHeading, hasVendorOptions);
}

void FlagList::showFlag(QCheckBox &box, const OptionInfo &info, const QList<Device> &devices) const
{
    const bool isSet = m_line.has(info.flag);
    const bool isImplied = !isSet && std::ranges::any_of(m_line.options(), [&](const Option &option) {
        return impliedBy(option.flag).contains(info.flag);
    });
    QStringList reasons;
    for (const Device &device : devices)
        reasons << whyUnsupported({info.flag, {}, info.flag}, device);
    const bool suitsSome = reasons.removeAll(QString()) > 0;
    const bool isOffered = reasons.isEmpty() || (suitsSome && info.group == OptionInfo::Group::Vendor);

    box.setCheckState(isImplied ? Qt::PartiallyChecked : Qt::CheckState(isSet ? Qt::Checked : Qt::Unchecked));
    box.setEnabled(isSet || isOffered); // what is set can always be taken back
    box.setText(isImplied ? subst(Tr::tr("%1 (implied)"), info.title) : info.title);
    if (!box.isEnabled())
        box.setText(subst(Tr::tr("%1 (device lacks it)"), info.title));
    box.setToolTip(plainToolTip((QStringList(helpFor(info)) + reasons).join('\n')));
}

void FlagList::showLanguageVersions(QComboBox &box, const QList<Device> &devices) const
{
    const QString chosen = m_line.value("-cl-std=");
    QStringList versions{chosen, QString()};
    for (const Device &device : devices)
        versions << device.languageVersions;
    versions.removeDuplicates();
    versions.sort();
    box.clear();
    for (const QString &version : std::as_const(versions))
        box.addItem(version.isEmpty() ? Tr::tr("Driver's default") : version, version);
    box.setCurrentIndex(int(versions.indexOf(chosen)));
}

} // namespace kiln::ui
