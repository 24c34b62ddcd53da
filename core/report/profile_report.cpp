#include "core/report/profile_report.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnostics/diagnostic_text.h"
#include "core/report/build_json.h"
#include "core/report/run_report.h"

#include <QJsonArray>

namespace kiln {
namespace {

QString shortCount(double count)
{
    if (count < 10'000)
        return QLocale().toString(qRound64(count));
    constexpr QLatin1StringView prefixes("kMGTPE");
    qsizetype prefix = -1;
    while (count >= 999.5) {
        count /= 1000;
        ++prefix;
    }
    return QLocale().toString(count, 'f', count < 99.95 ? 1 : 0) + prefixes[prefix];
}

/// Only all is 100%, and only none is 0%.
QString shareText(double share)
{
    return subst("%1%", share >= 1 ? 100 : std::clamp(qRound(share * 100), 1, 99));
}

QJsonValue troubleJson(LineProfile::Trouble trouble)
{
    const QJsonArray keys{QJsonValue(), "coalescing", "bankConflicts", "divergence"};
    return keys[int(trouble)];
}

QString profileTable(const QList<LineProfile> &lines, const PathStyle &paths)
{
    QList<QStringList> rows{{Tr::tr("Line")}};
    for (int figure = 0; figure < figureCount; ++figure)
        rows.last() << titleOf(Figure(figure));
    for (const LineProfile &line : lines) {
        rows << QStringList{describePlace(line.place, paths)};
        for (int figure = 0; figure < figureCount; ++figure)
            rows.last() << textOf(Figure(figure), line);
    }
    QList<qsizetype> widths(figureCount + 1);
    for (const QStringList &row : std::as_const(rows))
        std::ranges::transform(widths, row, widths.begin(),
                               [](qsizetype width, const QString &cell) { return std::max(width, cell.size()); });

    constexpr qsizetype longestSource = 60;
    QString text;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        text += rows[index].first().leftJustified(widths.first());
        for (qsizetype cell = 1; cell < widths.size(); ++cell)
            text += rows[index][cell].rightJustified(widths[cell] + 2);
        const LineProfile line = lines.value(index - 1);
        if (!line.source.isEmpty())
            text +=
                "  " + (line.source.size() > longestSource ? line.source.left(longestSource - 1) + u'…' : line.source);
        text += line.advice.isEmpty() ? QString('\n') : "\n    " + line.advice + '\n';
    }
    return text;
}

} // namespace

QJsonObject toJson(const Profile &profile, const PathStyle &paths)
{
    QJsonArray lines;
    for (const LineProfile &line : profile.lines) {
        lines << QJsonObject{{"file", paths(line.place.file)},
                             {"line", line.place.line},
                             {"executions", line.executions},
                             {"globalBytes", line.globalBytes},
                             {"localBytes", line.localBytes},
                             {"coalescing", line.coalescing.value_or(1)},
                             {"bankConflicts", line.bankConflicts.value_or(1)},
                             {"activeLanes", line.activeLanes},
                             {"waste", line.waste},
                             {"trouble", troubleJson(line.trouble)},
                             {"advice", line.advice.isEmpty() ? QJsonValue() : line.advice}};
    }
    QJsonArray local;
    for (const qint64 size : profile.local)
        local << size;
    BuildResult overall = profile.run.overall();
    overall.notes << profile.notes;
    QJsonObject json = toJson(overall, paths);
    json["launch"] = profile.run.launch;
    json["kernel"] = profile.run.kernel;
    json["local"] = local;
    json["lanes"] = profile.lanes;
    json["groups"] = profile.groups;
    json["sampledGroups"] = profile.sampledGroups;
    json["waste"] = profile.waste();
    json["lines"] = lines;
    return json;
}

QString titleOf(Figure figure)
{
    return QStringList{Tr::tr("Runs"),      Tr::tr("Global"), Tr::tr("Local"),
                       Tr::tr("Coalesced"), Tr::tr("Banks"),  Tr::tr("Lanes")}
        .at(int(figure));
}

QString meaningOf(Figure figure, int lanes)
{
    switch (figure) {
    case Figure::Executions:
        return Tr::tr("How often a work-item passes the line.");
    case Figure::GlobalBytes:
        return Tr::tr("The bytes that the line reads and writes in buffers and images.");
    case Figure::LocalBytes:
        return Tr::tr("The bytes that the line reads and writes in local memory.");
    case Figure::Coalescing:
        return subst(Tr::tr("The bytes that %1 neighbouring work-items ask for, over those of the 32-byte sectors that "
                            "they touch."),
                     lanes);
    case Figure::BankConflicts:
        return subst(Tr::tr("The most words that %1 neighbouring work-items want from one of 32 four-byte banks. 1× is "
                            "no conflict."),
                     lanes);
    case Figure::ActiveLanes:
        return subst(Tr::tr("The mean share of %1 neighbouring work-items that runs the line together."), lanes);
    }
    return {};
}

std::optional<double> valueOf(Figure figure, const LineProfile &line)
{
    const auto unlessZero = [](qint64 count) { return count > 0 ? std::optional(double(count)) : std::nullopt; };
    switch (figure) {
    case Figure::Executions:
        return double(line.executions);
    case Figure::GlobalBytes:
        return unlessZero(line.globalBytes);
    case Figure::LocalBytes:
        return unlessZero(line.localBytes);
    case Figure::Coalescing:
        return line.coalescing;
    case Figure::BankConflicts:
        return unlessZero(line.bankConflicts.value_or(0));
    case Figure::ActiveLanes:
        return line.activeLanes;
    }
    return {};
}

QString textOf(Figure figure, const LineProfile &line)
{
    const std::optional<double> value = valueOf(figure, line);
    if (!value)
        return {};
    if (figure == Figure::Executions)
        return shortCount(*value);
    if (figure == Figure::GlobalBytes || figure == Figure::LocalBytes)
        return sizeText(qint64(*value));
    return figure == Figure::BankConflicts ? subst("%1×", *value) : shareText(*value);
}

bool isBlamed(Figure figure, const LineProfile &line)
{
    using Trouble = LineProfile::Trouble;
    return (figure == Figure::Coalescing && line.trouble == Trouble::Coalescing) ||
           (figure == Figure::BankConflicts && line.trouble == Trouble::BankConflicts) ||
           (figure == Figure::ActiveLanes && line.trouble == Trouble::Divergence);
}

QString describeSample(const Profile &profile)
{
    const QString all = QLocale().toString(profile.groups);
    if (profile.sampledGroups == 0)
        return Tr::tr("No work-group ran to its end, so the counts are of a part of one, and not of the launch.");
    if (profile.sampledGroups < profile.groups)
        return subst(Tr::tr("Sampled %1 of %2 work-groups, and scaled to the launch."),
                     QLocale().toString(profile.sampledGroups), all);
    return profile.groups == 1 ? Tr::tr("The one work-group ran.") : subst(Tr::tr("All %1 work-groups ran."), all);
}

QString describeModel(const Profile &profile)
{
    return subst(Tr::tr("These are counts of unoptimised code on Oclgrind, with %1 work-items in step, and not times."),
                 profile.lanes);
}

QString describeProfile(const Profile &profile, const PathStyle &paths, qsizetype most)
{
    const BuildResult overall = profile.run.overall();
    QString outcome = describeSample(profile);
    if (profile.lines.isEmpty())
        outcome = profile.run.completed ? Tr::tr("no profile") : summaryOf(profile.run);
    QString text = subst("%1 [%2]: %3\n", overall.device.label(), overall.device.id(),
                         profile.run.launch.isEmpty() ? outcome : profile.run.launch + ": " + outcome);
    text += describeDiagnostics(overall.diagnostics, paths);
    if (!profile.lines.isEmpty()) {
        text += describeModel(profile) + "\n\n" + profileTable(profile.lines.mid(0, most), paths) + '\n';
        if (profile.lines.size() > most)
            text += subst(Tr::tr("These are the first %1 of %2 lines. --top gives more."), most, profile.lines.size()) +
                    '\n';
        if (profile.isClean())
            text += Tr::tr("No line stands out for its accesses or its branches.") + '\n';
    }
    for (const QString &note : overall.notes + profile.notes)
        text += "note: " + note + '\n';
    return text;
}

} // namespace kiln
