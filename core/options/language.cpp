#include "core/options/language.h"

#include <array>

namespace kiln {
namespace {

struct NamedLanguage {
    const char *name;
    Language language;
};

constexpr std::array<NamedLanguage, 9> knownLanguages{{{"CL1.0", {100}},
                                                       {"CL1.1", {110}},
                                                       {"CL1.2", {120}},
                                                       {"CL2.0", {200}},
                                                       {"CL3.0", {300}},
                                                       {"CL3.1", {310}},
                                                       {"CLC++", {200, true}},
                                                       {"CLC++1.0", {200, true}},
                                                       {"CLC++2021", {300, true}}}};

} // namespace

QString Language::name() const
{
    const auto found = std::ranges::find(knownLanguages, *this, &NamedLanguage::language);
    return found == knownLanguages.end() ? QString() : found->name;
}

std::optional<Language> languageNamed(const QString &value)
{
    for (const auto &[name, language] : knownLanguages) {
        if (value.compare(QLatin1StringView(name), Qt::CaseInsensitive) == 0)
            return language;
    }
    return std::nullopt;
}

bool isCppFile(const QString &path)
{
    return path.endsWith(".clcpp", Qt::CaseInsensitive);
}

bool namesCpp(const OptionLine &options)
{
    return languageNamed(options.value("-cl-std=")).value_or(Language()).isCpp;
}

Language languageOf(const OptionLine &options, const Device &device)
{
    if (const std::optional<Language> named = languageNamed(options.value("-cl-std=")))
        return *named;
    const QStringList usable = usableLanguages(device);
    const Language newest = languageNamed(usable.value(usable.size() - 1)).value_or(Language());
    const bool isDefault = newest.version < 200 || (newest.version >= 300 && device.traits().defaultsToNewestLanguage);
    return isDefault ? newest : Language();
}

QStringList usableLanguages(const Device &device)
{
    QStringList names = device.languageVersions;
    if (device.version.startsWith("OpenCL 1."))
        names.removeIf([](const QString &name) { return languageNamed(name).value_or(Language()).version >= 300; });
    return names;
}

} // namespace kiln
