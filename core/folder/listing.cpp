#include "core/folder/listing.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/model/suffixes.h"
#include "core/project/project_file.h"

#include <QDir>
#include <QDirListing>
#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

#include <deque>

namespace kiln {
namespace {

/// For a path from the top of the folder. A pattern with no slash holds at any depth.
QString expressionOfPattern(QString pattern)
{
    static const QRegularExpression frame(R"(\A(\.?/|\*\*/)|/\z)");
    pattern.replace('\\', '/');
    const bool holdsAnywhere = pattern.startsWith("**/") || !pattern.chopped(1).contains('/');
    const auto options =
        QRegularExpression::NonPathWildcardConversion | QRegularExpression::UnanchoredWildcardConversion;
    const QString anyFolders = "(?:.*/)?";
    QStringList parts;
    for (const QString &part : pattern.remove(frame).split("/**/"))
        parts << QRegularExpression::wildcardToRegularExpression(part, options);
    return (holdsAnywhere ? anyFolders : QString()) + parts.join('/' + anyFolders);
}

Expected<QRegularExpression> exclusionsOf(const Project &settings)
{
    const QJsonValue patterns = settings.unknown["exclude"];
    const QString refusal =
        subst(Tr::tr("%1: \"exclude\" must be a list of patterns, such as [\"old/*\"]."), settings.path);
    if (!patterns.isArray() && !patterns.isUndefined())
        return failure(refusal);
    QStringList expressions{"(*FAIL)"};
    for (const QJsonValue &pattern : patterns.toArray()) {
        if (pattern.toString().isEmpty())
            return failure(refusal);
        expressions << expressionOfPattern(pattern.toString());
    }
    const QRegularExpression any(QRegularExpression::anchoredPattern(expressions.join('|')),
                                 QRegularExpression::CaseInsensitiveOption);
    return any.isValid() ? Expected<QRegularExpression>(any) : failure(refusal);
}

/// Links come last, so that a folder or file with several names is listed once, under its own.
class FolderWalk {
public:
    FolderWalk(FolderListing &listing, QRegularExpression excluded)
        : m_listing(listing), m_excluded(std::move(excluded))
    {
    }

    Expected<> walk()
    {
        KILN_CHECK(descend(m_listing.path));
        for (; !m_links.empty(); m_links.pop_front()) {
            KILN_CHECK(follow(m_links.front()));
        }
        return {};
    }

private:
    Expected<> descend(const QString &top)
    {
        for (QStringList folders{top}; !folders.isEmpty();) {
            const QFileInfo folder(folders.takeLast());
            if (std::exchange(m_isWalked[folder.canonicalFilePath()], true))
                continue;
            if (folder.filePath() != m_listing.path)
                m_listing.folders << folder.filePath();
            if (!folder.isReadable())
                m_listing.notes << subst(Tr::tr("%1 cannot be read, and is passed over."), folder.filePath());
            for (const QDirListing::DirEntry &entry : QDirListing(folder.filePath())) {
                if (++m_entries > limits::folderEntries)
                    return tooLarge(subst(Tr::tr("%1 files and folders"), QLocale().toString(limits::folderEntries)));
                const QString path = entry.filePath();
                if (pathWithin(path, m_listing.path).contains(m_excluded))
                    continue;
                if (entry.isSymLink()) {
                    m_links.push_back(path);
                } else if (entry.isDir()) {
                    folders << path;
                } else if (entry.isFile()) {
                    KILN_CHECK(addFile(path));
                }
            }
        }
        return {};
    }

    Expected<> follow(const QString &link)
    {
        const QFileInfo info(link);
        const QString target = info.canonicalFilePath();
        const QString place = QFileInfo(info.path()).canonicalFilePath();
        if (!info.exists()) {
            m_listing.notes << subst(Tr::tr("%1 is a broken link or a loop of links, and is passed over."), link);
        } else if (info.isDir() && (target == place || isBelow(place, target))) {
            m_listing.notes << subst(
                Tr::tr("%1 is a link to a folder that holds it, which makes a loop. It is passed over."), link);
        } else if (info.isDir()) {
            return descend(link);
        } else if (info.isFile()) {
            return addFile(link);
        }
        return {};
    }

    Expected<> addFile(const QString &path)
    {
        m_listing.files << path;
        if (!path.endsWith(".kiln.json", Qt::CaseInsensitive) && !hasSuffixAmong(path, includableSuffixes))
            return {};
        const QFileInfo info(path);
        m_listing.stamps[path] = stampOf(info);
        m_sourceBytes += std::min(info.size(), limits::sourceBytes);
        if (m_sourceBytes > limits::folderSourceBytes)
            return tooLarge(subst(Tr::tr("%1 of sources and headers"), sizeText(limits::folderSourceBytes)));
        return {};
    }

    tl::unexpected<QString> tooLarge(const QString &limit) const
    {
        return failure(subst(Tr::tr("%1 has more than %2, the limit for a folder. Choose the folder with the kernels, "
                                    "or list the others under \"exclude\" in a kiln-folder.json."),
                             m_listing.path, limit));
    }

    FolderListing &m_listing;
    QRegularExpression m_excluded;
    std::deque<QString> m_links;
    QHash<QString, bool> m_isWalked; ///< By real path.
    int m_entries = 0;
    qint64 m_sourceBytes = 0;
};

/// Returns what is excluded.
Expected<QRegularExpression> readSettings(FolderListing &listing)
{
    const QDir folder(listing.path);
    const QStringList found = folder.entryList({folderFileName}, QDir::Files); // in any letter case
    listing.settings = {
        .path = folder.filePath(found.contains(folderFileName) ? folderFileName : found.value(0, folderFileName)),
        .folder = listing.path,
        .optionSets = {defaultOptionSet()}};
    if (!found.isEmpty()) {
        KILN_TRY(listing.settings, loadProject(listing.settings.path));
    }
    return exclusionsOf(listing.settings);
}

} // namespace

bool isKernelSource(const QString &path)
{
    return hasSuffixAmong(path, sourceSuffixes);
}

bool isKernelHeader(const QString &path)
{
    return hasSuffixAmong(path, headerSuffixes);
}

Project FolderListing::loneProject(const QString &source) const
{
    return {.folder = path, .sources = {source}, .headers = settings.headers, .optionSets = settings.optionSets};
}

Expected<FolderListing> listFolder(const QString &path)
{
    FolderListing listing{.path = absolutePath(path)};
    if (!QFileInfo(listing.path).isDir())
        return failure(subst(Tr::tr("%1: no such folder."), listing.path));

    const Expected<QRegularExpression> excluded = readSettings(listing);
    if (!excluded)
        listing.trouble = excluded.error();
    KILN_CHECK(FolderWalk(listing, excluded.value_or(QRegularExpression("(*FAIL)"))).walk());
    listing.files.sort();
    listing.folders.sort();
    listing.notes.sort();
    return listing;
}

} // namespace kiln
