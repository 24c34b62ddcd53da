#include "core/settings/language.h"

#include "core/settings/preferences.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace kiln {

void installLanguage()
{
    const QString chosen = Preferences().get(preference::language);
    const QLocale locale = chosen.isEmpty() ? QLocale(QLocale::system().uiLanguages().value(0)) : QLocale(chosen);
    const auto install = [&](const QString &name, const QString &folder) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
    };
    // Qt's own buttons and units follow only into a language that Kiln speaks.
    if (install("kiln", ":/kiln/translations")) {
        install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        QLocale::setDefault(locale);
    }
}

} // namespace kiln
