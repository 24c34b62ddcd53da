#include "core/model/project.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace kiln {

QString keyOf(BinaryType type)
{
    return QStringList{"none", "object", "library", "executable"}.value(int(type), "none");
}

QString keyOf(const Project &project)
{
    return project.path.isEmpty() ? project.sources.value(0) : project.path;
}

OptionSet defaultOptionSet()
{
    return {.name = "default", .options = "-cl-kernel-arg-info"};
}

Expected<> checkIncludeName(const QString &name, const QList<EmbeddedHeader> &others)
{
    static const QRegularExpression absolute("^(/|[A-Za-z]:/)");
    static const QRegularExpression unwritable(R"([\\"<>\x00-\x1f])");
    const QStringList parts = name.split('/');
    if (name.trimmed().isEmpty())
        return failure(Tr::tr("An include name cannot be empty."));
    if (name.contains(absolute))
        return failure(subst(Tr::tr("The include name '%1' is absolute. Use one like mydir/myinc.h."), name));
    if (parts.contains(".."))
        return failure(subst(Tr::tr("The include name '%1' has '..', which would leave the driver's folder."), name));
    if (parts.contains(".") || parts.contains(""))
        return failure(
            subst(Tr::tr("The include name '%1' has an empty or '.' part. Use one like mydir/myinc.h."), name));
    if (name.contains(unwritable))
        return failure(subst(
            Tr::tr("The include name '%1' has a quote, an angle bracket, a backslash or a control character."), name));
    for (const EmbeddedHeader &other : others) {
        if (other.name == name)
            return failure(subst(Tr::tr("The include name '%1' is already used by %2."), name, other.path));
        if (other.name.startsWith(name + '/') || name.startsWith(other.name + '/'))
            return failure(subst(Tr::tr("The include names '%1' and '%2' use one name for a file and a folder."), name,
                                 other.name));
    }
    return {};
}

bool isProjectFile(const QString &path)
{
    return path.endsWith(".json", Qt::CaseInsensitive);
}

bool isBinaryFile(const QString &path)
{
    return path.endsWith(".bin", Qt::CaseInsensitive) || path.endsWith(".spv", Qt::CaseInsensitive);
}

} // namespace kiln
