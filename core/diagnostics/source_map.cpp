#include "core/diagnostics/source_map.h"

#include "core/base/files.h"
#include "core/model/suffixes.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {
namespace {

qsizetype commonTail(const QStringList &a, const QStringList &b)
{
    return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

/// The header that a name leads to from one of the unit's folders, through the unit's links.
QString headerReached(const Unit &unit, QString at, const QString &name)
{
    for (const QString &part : name.split('/', Qt::SkipEmptyParts)) {
        at = absolutePath(part, at);
        if (const auto link = std::ranges::find(unit.links, at, &FileLink::path); link != unit.links.end())
            at = link->target;
    }
    const auto header = std::ranges::find(unit.headers, at, &SourceFile::realPath);
    return header == unit.headers.end() ? at : header->path;
}

} // namespace

SourceMap::SourceMap(Unit unit) : m_unit(std::move(unit))
{
    if (!m_unit.isBinary)
        findLineDirectives(m_unit.source);
    for (const SourceFile &header : std::as_const(m_unit.headers))
        findLineDirectives(header);
}

void SourceMap::findLineDirectives(const SourceFile &file)
{
    static const QRegularExpression directive(R"re(^[ \t]*#[ \t]*(?:line)?[ \t]+(\d{1,9})(?:[ \t]+"([^"\n]*)")?)re",
                                              QRegularExpression::MultilineOption);
    if (!QString::fromUtf8(file.text).contains(directive))
        return;
    const QByteArrayList lines = file.text.split('\n');
    m_lines[file.path] = lines;
    Renumbered part{.path = file.path, .firstLine = 1, .firstNumber = 1};
    for (int index = 0; index < lines.size(); ++index) {
        part.lines << lines[index];
        if (const auto match = directive.match(QString::fromUtf8(lines[index])); match.hasMatch()) {
            m_renumbered << part;
            part = {file.path, match.hasCaptured(2) ? match.captured(2) : part.name, index + 2,
                    match.captured(1).toInt()};
        }
    }
    m_renumbered << part;
}

Place SourceMap::resolve(const Place &logged, const Clues &clues) const
{
    auto known = m_known.find(logged.file);
    if (known == m_known.end())
        known = m_known.insert(logged.file, fileNamed(logged.file, clues.isIncluded));
    return undoLineDirective(logged, *known, clues.snippet).value_or(Place{*known, logged.line, logged.column});
}

QString SourceMap::fileNamed(const QString &logged, bool isIncluded) const
{
    static const QRegularExpression alias(folderAliasPrefix + R"((\d+)/(.*)$)");
    static const QRegularExpression noFile("^<(built-in|command line|scratch space)>$");
    if (logged.contains(noFile))
        return logged;
    if (const auto match = alias.match(logged); match.hasMatch() && match.captured(1).toInt() < m_unit.folders.size())
        return headerReached(m_unit, m_unit.folders[match.captured(1).toInt()], match.captured(2));

    // The header whose name shares the most trailing parts wins, so a/x.h and b/x.h stay apart. An embedded header's
    // whole include name must be there; one on disk may have been elsewhere on the machine that wrote the log.
    const QStringList parts = QDir::cleanPath(QString(logged).replace('\\', '/')).split('/');
    const bool mayBeHeader = isIncluded || hasSuffixAmong(logged, headerSuffixes);
    QString best;
    qsizetype longest = 0;
    for (const SourceFile &header : m_unit.headers) {
        const QStringList name = header.includeName.split('/', Qt::SkipEmptyParts);
        qsizetype shared = !name.isEmpty() && commonTail(parts, name) == name.size() ? name.size() : 0;
        if (shared == 0 && name.isEmpty() && (mayBeHeader || parts.size() > 1))
            shared = commonTail(parts, header.path.split('/'));
        if (shared > longest) {
            longest = shared;
            best = header.path;
        }
    }
    if (longest > 0)
        return best;
    return mayBeHeader ? logged : m_unit.source.path;
}

std::optional<Place> SourceMap::undoLineDirective(const Place &logged, const QString &path,
                                                  const QString &snippet) const
{
    const auto isQuoted = [&](const QByteArray &line) {
        return QString::fromUtf8(line).simplified() == snippet.simplified();
    };
    // NVIDIA and Oclgrind ignore #line, and quote the line, which shows that the number is the real one.
    if (m_renumbered.isEmpty() || (!snippet.isEmpty() && isQuoted(m_lines.value(path).value(logged.line - 1))))
        return std::nullopt;

    const bool isNamed = !logged.file.isEmpty() && std::ranges::count(m_renumbered, logged.file, &Renumbered::name);
    std::optional<Place> found;
    for (const Renumbered &part : m_renumbered) {
        const qsizetype index = logged.line - part.firstNumber;
        const bool sameFile = isNamed ? part.name == logged.file : part.name.isEmpty() && part.path == path;
        if (!sameFile || index < 0 || index >= part.lines.size() || logged.column > part.lines[index].size() + 1)
            continue;
        found = Place{part.path, part.firstLine + int(index), logged.column};
        if (!snippet.isEmpty() && isQuoted(part.lines[index]))
            break;
    }
    return found;
}

} // namespace kiln
