#include "core/report/listing_report.h"

#include "core/base/tr.h"
#include "core/diagnostics/diagnostic_text.h"

#include <QJsonArray>

namespace kiln {

QJsonObject toJson(const Listing &listing, const Device &device, const PathStyle &paths)
{
    QJsonArray lines;
    for (const auto &[text, place] : listing.lines) {
        const bool isPlaced = place.line > 0;
        lines << QJsonObject{{"text", text},
                             {"file", isPlaced ? QJsonValue(paths(place.file)) : QJsonValue()},
                             {"line", isPlaced ? QJsonValue(place.line) : QJsonValue()}};
    }
    return {{"device", device.id()},
            {"kernel", listing.kernel},
            {"language", keyOf(listing.language)},
            {"note", listing.note.isEmpty() ? QJsonValue() : listing.note},
            {"lines", lines}};
}

QString describeListing(const Listing &listing, const Device &device, const PathStyle &paths)
{
    QStringList margins;
    qsizetype width = 0;
    Place last;
    for (const CodeLine &line : listing.lines) {
        margins << (line.place.line > 0 && line.place != last ? describePlace(line.place, paths) : QString());
        width = qMax(width, margins.last().size());
        last = line.place;
    }
    QString text = subst("%1 [%2]: %3, %4\n", device.label(), device.id(), listing.kernel, titleOf(listing.language));
    if (!listing.note.isEmpty())
        text += "note: " + listing.note + '\n';
    for (qsizetype index = 0; index < margins.size(); ++index)
        text += margins[index].leftJustified(width + 2) + listing.lines[index].text + '\n';
    return text + '\n';
}

} // namespace kiln
