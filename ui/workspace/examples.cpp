#include "ui/workspace/examples.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace kiln::ui {

QList<Example> examples()
{
    return {
        {"vector-add", Tr::tr("Vector add"), Tr::tr("The smallest kernel: build it and run it.")},
        {"find-the-error", Tr::tr("Find the error"), Tr::tr("A mistake on purpose, one click from its line.")},
        {"image-filters", Tr::tr("A folder of filters"), Tr::tr("Build All, and rename across a shared header.")},
        {"other-gpus", Tr::tr("Other people's GPUs"), Tr::tr("What fails on Intel, and AMD's registers.")},
        {"gaussian-blur", Tr::tr("Gaussian blur"), Tr::tr("Images, a sampler and an embedded header.")},
        {"embedded-headers", Tr::tr("Embedded headers"), Tr::tr("<foo.h> and <mydir/myinc.h>, with no -I.")},
        {"reduction", Tr::tr("Two-pass reduction"), Tr::tr("One launch starts from another's buffer.")},
        {"missing-barrier", Tr::tr("Missing barrier"), Tr::tr("A data race for Check to find.")},
        {"prefix-sum", Tr::tr("Prefix sum"), Tr::tr("Two bugs: debug from the wrong element to its cause.")},
        {"struct-arguments", Tr::tr("Struct arguments"), Tr::tr("Layouts, and the host code to match.")},
        {"kahan-sum", Tr::tr("Kahan sum"), Tr::tr("Compare names the flag that breaks it.")},
        {"nan-guard", Tr::tr("NaN guard"), Tr::tr("A test that fast math removes.")},
        {"transpose", Tr::tr("Three transposes"), Tr::tr("Profile shows why each beats the last.")},
        {"tiled-matmul", Tr::tr("Tiled matrix multiply"), Tr::tr("Tune the tile and the work-group.")},
    };
}

Expected<QStringList> copyExample(const QString &name)
{
    const QDir from(":/kiln/examples/" + name);
    const QDir to(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/kiln/examples/" + name);
    for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString target = to.filePath(from.relativeFilePath(files.next()));
        if (QFileInfo::exists(target))
            continue;
        QDir().mkpath(folderOf(target));
        KILN_TRY(const QByteArray bytes, readFile(files.filePath(), limits::sourceBytes));
        KILN_CHECK(writeFile(target, bytes));
    }
    if (const QString project = name + ".kiln.json"; from.exists(project))
        return QStringList{to.filePath(project)};
    return QStringList{to.path(), to.filePath(from.entryList({"*.cl"}).first())};
}

} // namespace kiln::ui
