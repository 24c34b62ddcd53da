#include "core/compare/listing.h"

#include "core/base/tr.h"
#include "core/compare/assembly_reader.h"
#include "core/diagnostics/source_map.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// Turns a compiler's names of files into the user's.
class UsersPlaces {
public:
    explicit UsersPlaces(const BuildResult &build)
    {
        const QList<Unit> units = build.job ? build.job->units : QList<Unit>();
        // A driver gives all sources one name, or names that it makes up.
        if (units.size() > 1 && !build.device.isTarget())
            return;
        for (const Unit &unit : units) {
            m_maps << SourceMap(unit);
            m_files << (unit.isBinary ? QString() : unit.source.path);
            for (const SourceFile &header : unit.headers)
                m_files << header.path;
        }
    }

    Place of(const Place &logged) const
    {
        static const QRegularExpression folder(unitFolderPrefix + R"((\d{1,9})/)");
        const int unit = m_maps.size() > 1 ? folder.match(logged.file).captured(1).toInt() : 0;
        if (logged.line == 0 || logged.file.isEmpty() || unit >= m_maps.size())
            return {};
        const Place place = m_maps[unit].resolve(logged, {});
        return !place.file.isEmpty() && m_files.contains(place.file) ? place : Place();
    }

private:
    QList<SourceMap> m_maps;
    QSet<QString> m_files;
};

/// The function, and all that it mentions, and all that those do.
QStringList reachedFrom(const QString &root, const AssemblyFunctions &functions)
{
    static const QRegularExpression word(R"([%@]?[\w.$]+)");
    QStringList reached{root};
    for (qsizetype index = 0; index < reached.size(); ++index) {
        for (const CodeLine &line : functions.bodies.value(reached[index])) {
            for (const QRegularExpressionMatch &match : word.globalMatch(line.text)) {
                const QString name = match.captured();
                if (functions.bodies.contains(name) && !reached.contains(name))
                    reached << name;
            }
        }
    }
    return reached;
}

QString whyNoPlaces(const BuildResult &build)
{
    if (build.sources.size() > 1 && !build.device.isTarget())
        return subst(Tr::tr("%1 does not say which of several sources a line comes from."), build.device.label());
    return subst(Tr::tr("%1 gives no source lines for this code."), build.device.label());
}

} // namespace

QStringList Listing::texts() const
{
    QStringList texts;
    for (const CodeLine &line : lines)
        texts << line.text;
    return texts;
}

QString titleOf(CodeLanguage language)
{
    return QStringList{"PTX", "LLVM IR", Tr::tr("Disassembly"), "AMD ISA", "Intel ISA", "SASS", "SPIR-V"}.value(
        int(language));
}

QString keyOf(CodeLanguage language)
{
    return QStringList{"ptx", "llvm", "disassembly", "amdgcn", "intel-gen", "sass", "spirv"}.value(int(language));
}

QList<Listing> listingsIn(const Assembly &assembly, const BuildResult &build)
{
    const AssemblyFunctions functions = readAssembly(assembly);
    const UsersPlaces places(build);
    QList<Listing> listings;
    for (const Kernel &kernel : build.kernels) {
        Listing &listing = listings.emplace_back(Listing{assembly.language, kernel.name});
        for (const QString &name : reachedFrom(functions.entries.value(kernel.name, kernel.name), functions)) {
            if (!listing.lines.isEmpty())
                listing.lines << CodeLine();
            for (const CodeLine &line : functions.bodies.value(name))
                listing.lines << CodeLine{line.text, places.of(line.place)};
        }
        if (listing.lines.isEmpty())
            listing.note = subst(Tr::tr("The binary of %1 has no such code for this kernel."), build.device.label());
        else if (std::ranges::all_of(listing.lines, [](const CodeLine &line) { return line.place.line == 0; }))
            listing.note = whyNoPlaces(build);
    }
    return listings;
}

} // namespace kiln
