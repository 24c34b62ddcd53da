#include "core/run/findings.h"

#include "core/base/tr.h"
#include "core/diagnostics/source_map.h"

#include <QRegularExpression>

namespace kiln {
namespace {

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
    if (sighting.place.file.isEmpty())
        return {Place()};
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

QString lineAt(const Place &place, const BuildJob &job)
{
    for (const Unit &unit : job.units) {
        for (const SourceFile &file : unit.headers + QList{unit.source}) {
            if (file.path == place.file && !unit.isBinary)
                return QString::fromUtf8(file.text.split('\n').value(place.line - 1));
        }
    }
    return {};
}

/// The source names a component, such as a[0].y, and the instruction takes all of them.
bool movesWholeVector(const Finding &race, const BuildJob &job)
{
    static const QRegularExpression vectorAccess(R"(^(%\S+ = )?(load|store) (volatile )?<\d+ x )");
    static const QRegularExpression component(
        R"(([\])]\s*\.|->)\s*([xyzw]{1,4}|[rgba]{1,4}|[sS][0-9a-fA-F]+|lo|hi|even|odd)\b)");
    return std::ranges::any_of(race.sightings, [&](const Sighting &side) {
        return side.instruction.contains(vectorAccess) && lineAt(placesOf(side, job).first(), job).contains(component);
    });
}

QString whoIs(const Sighting &sighting)
{
    const QList<qint64> &id = sighting.item;
    return id.size() < 3 ? Tr::tr("an asynchronous copy") : subst(Tr::tr("work-item (%1,%2,%3)"), id[0], id[1], id[2]);
}

/// Such as "read by work-item (7,0,0)".
QString deedOf(const Sighting &side)
{
    static const QRegularExpression atomic(R"(@_Z\d+atom)");
    static const QRegularExpression read(R"(= load |_Z\d+(vload|read_image))");
    static const QRegularExpression write(R"(^store |_Z\d+(vstore|write_image)|@llvm\.memset)");
    QString pattern = Tr::tr("accessed by %1");
    if (side.instruction.contains(atomic))
        pattern = Tr::tr("accessed atomically by %1");
    else if (side.instruction.contains(read))
        pattern = Tr::tr("read by %1");
    else if (side.instruction.contains(write))
        pattern = Tr::tr("written by %1");
    return subst(pattern, whoIs(side));
}

/// Empty if that is not known.
QString elementOf(const Finding &finding)
{
    if (!finding.access)
        return {};
    return finding.isOfArray ? describeAccess(*finding.access) : finding.access->name;
}

QString statementOf(const Finding &finding, bool ofWholeVector)
{
    const QString element = elementOf(finding);
    if (finding.isRace() && finding.sightings.size() == 2) {
        const QString race = subst(Tr::tr("%1: %2 is %3 and %4"), finding.title,
                                   element.isEmpty() ? Tr::tr("the same element") : element,
                                   deedOf(finding.sightings[0]), deedOf(finding.sightings[1]));
        return ofWholeVector
                   ? subst(Tr::tr("%1. The compiler moves the whole vector, even for one component of it"), race)
                   : race;
    }
    QStringList parts{finding.title, finding.detail, element};
    parts.removeAll(QString());
    if (const QList<qint64> &id = finding.group; !id.isEmpty())
        return subst(Tr::tr("%1, first in work-group (%2,%3,%4)"), parts.join(": "), id[0], id[1], id[2]);
    const Sighting first = finding.sightings.value(0);
    return first.item.isEmpty() ? parts.join(": ") : subst(Tr::tr("%1, first by %2"), parts.join(": "), whoIs(first));
}

QString messageOf(const Finding &finding, bool isCut, bool ofWholeVector)
{
    if (isRefusal(finding)) {
        const QString words =
            finding.detail.isEmpty() ? finding.title : subst("%1 (%2)", finding.title, finding.detail);
        return subst(Tr::tr("Oclgrind cannot execute this kernel. It says: %1"), words);
    }
    const QString statement = statementOf(finding, ofWholeVector);
    if (finding.isFatal)
        return subst(Tr::tr("%1. Oclgrind stopped there."), statement);
    if (isCut)
        return subst(Tr::tr("%1 (at least %2 times)"), statement, finding.count);
    return finding.count == 1 ? subst(Tr::tr("%1 (once)"), statement)
                              : subst(Tr::tr("%1 (%2 times)"), statement, finding.count);
}

QString hintForIndex(const Finding &finding)
{
    constexpr qint64 wrap = qint64(1) << 32;
    constexpr qint64 near = 1 << 20;
    const qint64 index = finding.access ? finding.access->index : 0;
    if (index < wrap && index > wrap - near)
        return subst(Tr::tr("The index is %1 as an unsigned number. Test for that before you subtract."), index - wrap);
    if (index < 0)
        return Tr::tr("The index is below 0. Keep the first work-items from this access, or clamp the index.");
    return Tr::tr(
        "Compare the index with the size of the buffer or array, and the launch's counts with its global size.");
}

QString hintForFinding(const Finding &finding, bool ofWholeVector)
{
    const QString &title = finding.title;
    if (isRefusal(finding))
        return Tr::tr("Oclgrind lacks most of what OpenCL C 2.0 added, vendors' extensions, and pointers inside "
                      "constants. Check the kernel without that part.");
    if (ofWholeVector)
        return Tr::tr("If the work-items mean different components, reach them through a pointer to scalars, as in "
                      "((global float *)a)[1]. Else put a barrier between the two accesses.");
    if (finding.isRace())
        return Tr::tr(
            "Put a barrier between the two accesses, or use atomics. No barrier orders different work-groups.");
    if (title.contains("divergence"))
        return Tr::tr("Every work-item of a group must reach the same barrier. Move it out of the condition or loop.");
    if (title.startsWith("Controlflow") && finding.sightings.value(0).instruction.contains("call "))
        return Tr::tr("An argument of this built-in function is uninitialised, if only in one component.");
    if (title.contains("ninitiali"))
        return Tr::tr("Give the variable or the local memory a value on every path before it is read.");
    if (title.contains("-only buffer"))
        return Tr::tr("The launch's \"access\" forbids this. Change the kernel, or make the buffer read_write.");
    if (title.contains("not aligned"))
        return Tr::tr("A pointer must be a multiple of its type's size. vloadn and vstoren need only the scalar's.");
    return title.contains(" of size ") || title.contains("static array size") ? hintForIndex(finding) : QString();
}

} // namespace

QList<Diagnostic> diagnosticsOf(const Finding &finding, bool isCut, const BuildJob &job)
{
    const Sighting first = finding.sightings.value(0);
    const QList<Place> places = placesOf(first, job);
    const bool ofWholeVector = finding.isRace() && movesWholeVector(finding, job);
    QList<Diagnostic> diagnostics{{.place = places.first(),
                                   .message = messageOf(finding, isCut, ofWholeVector),
                                   .hint = hintForFinding(finding, ofWholeVector),
                                   .access = finding.access,
                                   .item = finding.group.isEmpty() ? first.item : finding.firstOfGroup}};
    for (const Place &rival : places.mid(1))
        diagnostics << Diagnostic{Severity::Note, rival,
                                  Tr::tr("or here: Oclgrind does not say which source it means")};
    for (const Sighting &other : finding.sightings.mid(1)) {
        const Place place = placesOf(other, job).first();
        if (place.file.isEmpty() || place == places.first())
            continue;
        diagnostics << Diagnostic{.severity = Severity::Note,
                                  .place = place,
                                  .message = finding.isRace()
                                                 ? subst(Tr::tr("the other access is here: %1"), deedOf(other))
                                                 : Tr::tr("other work-items are here"),
                                  .access = finding.access,
                                  .item = other.item};
    }
    return diagnostics;
}

QString describeAccess(const ElementAccess &access)
{
    const auto &[name, index, count] = access;
    if (count == 0)
        return subst(Tr::tr("%1[%2], where %1 is null or empty"), name, index);
    return count == 1 ? subst(Tr::tr("%1[%2] of 1 element"), name, index)
                      : subst(Tr::tr("%1[%2] of %3 elements"), name, index, count);
}

bool isRefusal(const Finding &finding)
{
    return finding.isFatal && !finding.title.startsWith("Encountered"); // a trap, or an unreachable instruction
}

} // namespace kiln
