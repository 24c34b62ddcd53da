#include "core/run/findings.h"

#include "core/base/tr.h"
#include "core/diagnostics/source_map.h"

#include <QRegularExpression>

namespace kiln {
namespace {

struct Sighting {
    Place place; ///< As Oclgrind names it.
    QString snippet;
};

struct Finding {
    QString title;
    QString workItem;
    QString detail;
    QList<Sighting> sightings;
    qint64 count = 1;
};

QList<Finding> findingsIn(const QString &text)
{
    static const QRegularExpression position(R"(^At line (\d+)(?: \(column (\d+)\))? of (.*):$)");
    static const QRegularExpression workItem(R"(Global(\([\d,]+\)))");
    static const QRegularExpression address(R"(( at)?( memory)? address 0x[0-9a-f]+)");
    QList<Finding> findings;
    QString title;
    bool snippetFollows = false;
    for (const QStringView line : QStringTokenizer(text, u'\n')) {
        const QString words = line.trimmed().toString();
        if (!line.startsWith('\t')) {
            // Only what has indented lines below it is a finding.
            title = words;
            continue;
        }
        if (!title.isEmpty())
            findings << Finding{std::exchange(title, {}).replace(address, "\\2").replace(" at ", " in ")};
        if (findings.isEmpty())
            continue;
        Finding &finding = findings.last();
        if (std::exchange(snippetFollows, false) && !finding.sightings.isEmpty()) {
            finding.sightings.last().snippet = words;
        } else if (const auto at = position.match(words); at.hasMatch()) {
            finding.sightings << Sighting{{at.captured(3), at.captured(1).toInt(), at.captured(2).toInt()}};
            snippetFollows = true;
        } else if (const auto item = workItem.match(words); item.hasMatch() && finding.workItem.isEmpty()) {
            finding.workItem = item.captured(1);
        } else if (words.startsWith("Only ") || (finding.title.contains("FATAL") && finding.detail.isEmpty())) {
            finding.detail = words;
        }
    }
    return findings;
}

/// Equal for all work-items, whichever of a race's two came first.
QString identityOf(Finding &finding)
{
    static const QRegularExpression number(R"(\d+)");
    if (finding.title.contains("race")) {
        std::ranges::sort(finding.sightings, {},
                          [](const Sighting &each) { return std::pair(each.place.line, each.place.column); });
    }
    QString identity = QString(finding.title).remove(number);
    for (const Sighting &each : std::as_const(finding.sightings))
        identity += subst("|%1:%2:%3", each.place.file, each.place.line, each.place.column);
    return identity;
}

bool tokenStartsAt(const QByteArray &line, int column)
{
    const auto isWordy = [&](int at) { return at >= 1 && (std::isalnum(quint8(line[at - 1])) || line[at - 1] == '_'); };
    return column == 0 || (column <= line.size() && !std::isspace(quint8(line[column - 1])) &&
                           !(isWordy(column) && isWordy(column - 1)));
}

/// Oclgrind calls every source input.cl, and quotes no line of a linked program. So of several sources, these are
/// the ones in which something starts at that line and column. There is always a first, if only an empty one.
QList<Place> placesOf(const Sighting &sighting, const BuildJob &job)
{
    QList<Place> places;
    for (const Unit &unit : job.units) {
        if (unit.isBinary)
            continue;
        const Place place = SourceMap(unit).resolve(sighting.place, {.snippet = sighting.snippet});
        const bool isPossible = job.units.size() == 1 || place.file != unit.source.path ||
                                tokenStartsAt(unit.source.text.split('\n').value(place.line - 1), place.column);
        if (isPossible && place.file.startsWith('/') && !places.contains(place))
            places << place;
    }
    return places.isEmpty() ? QList{Place()} : places;
}

QString hintForFinding(const QString &title)
{
    if (title.contains("race"))
        return Tr::tr(
            "Put a barrier between the two accesses, or use atomics. No barrier orders different work-groups.");
    if (title.contains("divergence"))
        return Tr::tr("Every work-item of a group must reach the same barrier. Move it out of the condition or loop.");
    if (title.contains("ninitiali"))
        return Tr::tr("Give the variable or the local memory a value on every path before it is read.");
    if (title.startsWith("Invalid read") || title.startsWith("Invalid write"))
        return Tr::tr(
            "Compare the index with the size of the buffer or array, and the launch's counts with its global size.");
    return {};
}

QString messageOf(const Finding &finding, bool isCut)
{
    QString message = finding.detail.isEmpty() ? finding.title : subst("%1: %2", finding.title, finding.detail);
    if (!finding.workItem.isEmpty())
        message = subst(Tr::tr("%1, first by work-item %2"), message, finding.workItem);
    if (isCut)
        return subst(Tr::tr("%1 (at least %2 times)"), message, finding.count);
    return finding.count == 1 ? subst(Tr::tr("%1 (once)"), message)
                              : subst(Tr::tr("%1 (%2 times)"), message, finding.count);
}

} // namespace

QList<Diagnostic> parseFindings(const QString &text, bool isCut, const BuildJob &job)
{
    QList<Finding> all = findingsIn(text);
    if (isCut && all.size() > 1)
        all.removeLast();
    QList<Finding> distinct;
    QHash<QString, qsizetype> known;
    for (Finding &finding : all) {
        const QString identity = identityOf(finding);
        if (const auto found = known.constFind(identity); found != known.constEnd()) {
            ++distinct[*found].count;
        } else {
            known.insert(identity, distinct.size());
            distinct << finding;
        }
    }

    QList<Diagnostic> diagnostics;
    for (const Finding &finding : std::as_const(distinct)) {
        const QList<Place> places =
            finding.sightings.isEmpty() ? QList{Place()} : placesOf(finding.sightings.first(), job);
        const Place &place = places.first();
        diagnostics << Diagnostic{
            .place = place, .message = messageOf(finding, isCut), .hint = hintForFinding(finding.title)};
        for (const Place &rival : places.mid(1))
            diagnostics << Diagnostic{Severity::Note, rival,
                                      Tr::tr("or here: Oclgrind does not say which source it means")};
        for (const Sighting &other : finding.sightings.mid(1)) {
            if (const Place second = placesOf(other, job).first(); second != place) {
                diagnostics << Diagnostic{Severity::Note, second,
                                          finding.title.contains("race") ? Tr::tr("the other access is here")
                                                                         : Tr::tr("other work-items are here")};
            }
        }
    }
    return diagnostics;
}

QStringList oclgrindEnvironment(bool races, bool uninitialized)
{
    // Oclgrind counts errors over the life of its process, so a warm worker would fall silent after 1000.
    QStringList environment{"OCLGRIND_MAX_ERRORS=2000000000"};
    if (races)
        environment << "OCLGRIND_DATA_RACES=1";
    if (uninitialized)
        environment << "OCLGRIND_UNINITIALIZED=1";
    return environment;
}

} // namespace kiln
