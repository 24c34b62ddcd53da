#include "ui/editor/tab_titles.h"

namespace kiln::ui {

QHash<QString, QString> distinctTitles(const QStringList &paths)
{
    QHash<QString, QString> titles;
    QSet<QString> left(paths.begin(), paths.end());
    for (int folders = 0; !left.isEmpty(); ++folders) {
        QHash<QString, QStringList> byEnding;
        for (const QString &path : std::as_const(left))
            byEnding[path.section('/', -1 - folders)] << path;
        for (const auto &[ending, alike] : byEnding.asKeyValueRange()) {
            if (alike.size() > 1)
                continue;
            const QString folder = ending.section('/', 0, -2);
            titles[alike.first()] =
                folders == 0 ? ending : ending.section('/', -1) + " — " + (folder.isEmpty() ? "/" : folder);
            left.remove(alike.first());
        }
    }
    return titles;
}

} // namespace kiln::ui
