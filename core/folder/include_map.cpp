#include "core/folder/include_map.h"

#include "core/base/files.h"
#include "core/options/option_line.h"
#include "core/sources/computed_names.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {
namespace {

/// The file names that are written out in tokens such as STR(DIR/x.h).
QStringList namesWrittenIn(const QList<Token> &tokens)
{
    static const QRegularExpression fileName(R"([\w+-]+(\.[\w+-]+)+)", QRegularExpression::UseUnicodePropertiesOption);
    QByteArray text;
    for (const Token &token : tokens)
        text += (token.followsSpace ? " " : "") + token.text;
    QStringList names;
    for (const QRegularExpressionMatch &match : fileName.globalMatch(QString::fromUtf8(text)))
        names << match.captured();
    return names;
}

} // namespace

bool Reach::has(const QString &file) const
{
    if (files.contains(file))
        return true;
    return std::ranges::any_of(missingNames, [&](const QString &name) { return file.endsWith('/' + name); });
}

Reach &Reach::operator+=(const Reach &other)
{
    files += other.files;
    missingNames += other.missingNames;
    isOpenEnded |= other.isOpenEnded;
    return *this;
}

const ScannedFiles::File &ScannedFiles::of(const QString &path)
{
    const auto [entry, isNew] = m_files.try_emplace(path);
    File &file = entry->second;
    if (isNew) {
        file.stamp = stampOf(QFileInfo(path));
        const QByteArray text = readSource(path, {}).value_or(SourceText()).bytes;
        file.scanned = scanIncludes(text);
        if (!file.scanned.definitions.isEmpty())
            file.text = text;
    }
    return file;
}

void ScannedFiles::keepOnly(const QHash<QString, QString> &stamps)
{
    std::erase_if(m_files, [&](const auto &entry) {
        return stamps.value(entry.first) != entry.second.stamp || entry.second.stamp.isEmpty();
    });
}

/// From one source, with one line of options.
class IncludeMap::Walk {
public:
    Walk(IncludeMap &map, const QString &source, const Project &project, const OptionLine &options)
        : m_files(map.m_files), m_search(map.m_tree, source, project, options.includeFolders()),
          m_found(map.m_found[contextOf(source, project, options)])
    {
        // Drivers differ in whether the quotes of -D NAME="x.h" reach the macro.
        for (const Macro &macro : options.macros())
            m_definitions += ("#define " + macro.name + ' ' + macro.value + '\n').toUtf8();
        for (const Option &option : options.options()) {
            if (const QString written = option.text.mid(2).trimmed(); option.flag == "-D" && written.contains('"'))
                m_definitions +=
                    ("#define " + written.section('=', 0, 0) + ' ' + written.section('=', 1) + '\n').toUtf8();
            else if (option.flag == "-include")
                m_forced << option.value;
        }
    }

    Reach run()
    {
        const ReachedFile source = m_search.source();
        m_pending << source;
        for (const QString &name : std::as_const(m_forced))
            follow({.name = name}, source);
        visitPending();
        if (m_computed.isEmpty())
            return m_reach;

        // A header that is found may define more, so this goes round until none is new.
        m_macros.add(m_definitions, scanIncludes(m_definitions));
        for (qsizetype known = -1; std::exchange(known, m_ways.size()) != m_ways.size(); visitPending()) {
            for (const auto &[include, includer] : QList(m_computed))
                followComputed(include, includer);
        }
        return m_reach;
    }

private:
    static QString contextOf(const QString &source, const Project &project, const OptionLine &options)
    {
        QStringList parts = QStringList{folderOf(source), project.folder} + options.includeFolders();
        for (const EmbeddedHeader &header : project.headers)
            parts << header.name << header.path;
        return parts.join('\n');
    }

    void visitPending()
    {
        while (!m_pending.isEmpty()) {
            const ReachedFile reached = m_pending.takeLast();
            const SourceFile &file = reached.file;
            m_reach.files << file.path << file.realPath();
            const qsizetype known = m_ways.size();
            m_ways << file.realPath() + '\n' + placeOf(reached);
            if (m_ways.size() == known)
                continue;
            const ScannedFiles::File &text = m_files.of(file.path);
            m_macros.add(text.text, text.scanned);
            for (const Include &include : text.scanned.computed)
                m_computed.emplace_back(include, reached);
            for (const Include &include : text.scanned.includes) {
                if (!follow(include, reached))
                    noteMissing(include.name);
            }
        }
    }

    /// What a name depends on, of its includer.
    static QString placeOf(const ReachedFile &includer)
    {
        return includer.folder.path + '\n' + includer.file.includeName;
    }

    bool follow(const Include &include, const ReachedFile &includer)
    {
        const int kind = int(include.angled) + (2 * int(include.next)) + (4 * int(include.operand.isEmpty()));
        const QString key = placeOf(includer) + '\n' + QString::number(kind) + include.name;
        auto found = m_found.find(key);
        if (found == m_found.end())
            found = m_found.insert(key, m_search.find(include, includer));
        m_pending << *found;
        return !found->isEmpty();
    }

    void noteMissing(QString name)
    {
        static const QRegularExpression wayThere(R"(\A(\.\./|/)+)");
        m_reach.missingNames << QDir::cleanPath(name.replace('\\', '/')).remove(wayThere);
    }

    void followComputed(Include include, const ReachedFile &includer)
    {
        const ComputedNames computed = m_macros.namesOf(include.operand, 0);
        m_reach.isOpenEnded |= !computed.complete;
        bool isFound = false;
        for (const ComputedName &name : computed.names) {
            include.name = name.name;
            include.angled = name.angled;
            isFound |= follow(include, includer);
        }
        if (isFound)
            return;

        // The macros may come from options that nobody has told Kiln yet. The file's name is most often in sight.
        QStringList names = namesWrittenIn(include.operand);
        const ScannedFiles::File &text = m_files.of(includer.file.path);
        for (const qsizetype start : text.scanned.definitions.values(include.operand.value(0).text))
            names << namesWrittenIn(tokensOfDefinition(text.text, start));
        for (const ComputedName &name : computed.names)
            names << name.name;
        for (const QString &name : std::as_const(names)) {
            if (!follow({.name = name}, includer))
                noteMissing(name);
        }
    }

    ScannedFiles &m_files;
    HeaderSearch m_search;
    QHash<QString, QList<ReachedFile>> &m_found;
    QByteArray m_definitions; ///< Those of the options.
    QStringList m_forced;     ///< By -include.

    Reach m_reach;
    QList<ReachedFile> m_pending;
    QSet<QString> m_ways;
    PossibleMacros m_macros;
    QList<std::pair<Include, ReachedFile>> m_computed;
};

Reach IncludeMap::reachOf(const QString &source, const Project &project)
{
    Reach reach;
    for (const OptionSet &set : project.optionSets)
        reach += Walk(*this, source, project, OptionLine(set.options)).run();
    return reach;
}

} // namespace kiln
