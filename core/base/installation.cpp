#include "core/base/installation.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace kiln {

QString installedFile(const QString &name)
{
    for (const char *folder : {"/../lib/kiln/", "/"}) {
        if (const QFileInfo file(QCoreApplication::applicationDirPath() + folder + name); file.exists())
            return file.canonicalFilePath();
    }
    return {};
}

} // namespace kiln
