#include "ui/settings/settings_dialog.h"

#include "core/base/tr.h"
#include "ui/look/theme.h"
#include "ui/settings/shortcuts_page.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace kiln::ui {

SettingsDialog::SettingsDialog(Preferences &preferences, Actions &actions, QWidget *parent)
    : QDialog(parent), m_preferences(preferences)
{
    setWindowTitle(Tr::tr("Settings"));
    auto *tabs = new QTabWidget;
    tabs->addTab(makeGeneralPage(actions), Tr::tr("General"));
    tabs->addTab(new ShortcutsPage(actions), Tr::tr("Shortcuts"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(buttons);
    resize(560, 500);
}

QWidget *SettingsDialog::makeGeneralPage(const Actions &actions)
{
    auto *font = new QFontComboBox;
    font->setFontFilters(QFontComboBox::MonospacedFonts);
    font->setCurrentFont(codeFont(m_preferences));
    connect(font, &QFontComboBox::currentFontChanged, this,
            [this](const QFont &chosen) { m_preferences.set(preference::fontFamily, chosen.family()); });
    const auto buttonFor = [&](const char *id) {
        QAction *action = actions.find(id);
        auto *button = new QPushButton(action->text());
        button->setAutoDefault(false);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        return button;
    };

    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(
        Tr::tr("Language (at the next start)"),
        choice(preference::language, {{Tr::tr("Follow the system"), {}}, {"English", "en"}, {"简体中文", "zh_CN"}}));
    form->addRow(Tr::tr("Theme"), choice(preference::theme, {{Tr::tr("Follow the system"), "system"},
                                                             {Tr::tr("Light"), "light"},
                                                             {Tr::tr("Dark"), "dark"}}));
    form->addRow(Tr::tr("Editor font"), font);
    form->addRow(Tr::tr("Font size"), number(preference::fontSize, 6, 48));
    form->addRow(Tr::tr("Indent width"), number(preference::indentWidth, 1, 16));
    form->addRow(QString(), toggle(preference::indentWithTabs, Tr::tr("Indent with tabs")));
    form->addRow(QString(), toggle(preference::closeBrackets, Tr::tr("Close brackets and quotes")));
    form->addRow(Tr::tr("Live check"), toggle(preference::liveCheck, Tr::tr("Check while I type")));
    form->addRow(QString(), toggle(preference::liveCheckOnDevices, Tr::tr("Also on the ticked devices")));
    form->addRow(Tr::tr("Time-out of a build"), number(preference::buildTimeoutSeconds, 1, 86'400, Tr::tr(" s")));
    form->addRow(Tr::tr("Time-out of a run"), number(preference::runTimeoutSeconds, 1, 86'400, Tr::tr(" s")));
    form->addRow(Tr::tr("Cache size"), number(preference::cacheMebibytes, 0, 1'000'000, " MiB"));
    form->addRow(QString(), buttonFor("build.clearCache"));
    form->addRow(Tr::tr("Devices on other machines"), buttonFor("remotes.manage"));
    return page;
}

QWidget *SettingsDialog::choice(const Preference<QString> &preference,
                                const QList<std::pair<QString, QString>> &titlesAndValues)
{
    auto *box = new QComboBox;
    box->setObjectName(preference.key);
    for (const auto &[title, value] : titlesAndValues)
        box->addItem(title, value);
    box->setCurrentIndex(qMax(0, box->findData(m_preferences.get(preference))));
    connect(box, &QComboBox::activated, this,
            [this, box, preference] { m_preferences.set(preference, box->currentData().toString()); });
    return box;
}

QWidget *SettingsDialog::number(const Preference<int> &preference, int least, int most, const QString &unit)
{
    auto *box = new QSpinBox;
    box->setObjectName(preference.key);
    box->setRange(least, most);
    box->setSuffix(unit);
    box->setKeyboardTracking(false);
    box->setValue(m_preferences.get(preference));
    connect(box, &QSpinBox::valueChanged, this,
            [this, preference](int value) { m_preferences.set(preference, value); });
    return box;
}

QWidget *SettingsDialog::toggle(const Preference<bool> &preference, const QString &title)
{
    auto *box = new QCheckBox(title);
    box->setChecked(m_preferences.get(preference));
    connect(box, &QCheckBox::toggled, this, [this, preference](bool on) { m_preferences.set(preference, on); });
    return box;
}

} // namespace kiln::ui
