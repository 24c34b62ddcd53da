#include "core/folder/file_finder.h"

#include "core/base/files.h"

#include <QRegularExpression>

namespace kiln {
namespace {

bool hasInOrder(const QString &text, const QString &letters)
{
    qsizetype at = -1;
    return std::ranges::all_of(letters, [&](QChar letter) {
        at = text.indexOf(letter, at + 1, Qt::CaseInsensitive);
        return at >= 0;
    });
}

/// Lower is better.
std::optional<int> rankOfPath(const QString &path, const QString &typed)
{
    const QString name = fileNameOf(path);
    if (!hasInOrder(path, typed))
        return std::nullopt;
    if (name.contains(typed, Qt::CaseInsensitive))
        return name.startsWith(typed, Qt::CaseInsensitive) ? 0 : 1;
    if (path.contains(typed, Qt::CaseInsensitive))
        return 2;
    return hasInOrder(name, typed) ? 3 : 4;
}

} // namespace

QList<Place> findFiles(const QStringList &paths, const QString &folder, const QString &typed, qsizetype most)
{
    static const QRegularExpression place(R"(\A(.*?)(?::(\d*)(?::(\d*))?)?\z)");
    const QRegularExpressionMatch parts = place.match(typed.trimmed());
    const QString letters = pathWithin(parts.captured(1).replace('\\', '/'), folder).remove(' ');

    QList<std::tuple<int, qsizetype, qsizetype>> ranked;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const QString path = pathWithin(paths[index], folder);
        if (const std::optional<int> rank = rankOfPath(path, letters))
            ranked.emplace_back(*rank, letters.isEmpty() ? 0 : path.size(), index);
    }
    std::ranges::sort(ranked);
    QList<Place> found;
    for (const auto &[rank, length, index] : ranked.mid(0, most))
        found << Place{paths[index], parts.captured(2).toInt(), parts.captured(3).toInt()};
    return found;
}

} // namespace kiln
