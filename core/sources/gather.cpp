#include "core/sources/gather.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/options/language.h"
#include "core/options/option_line.h"
#include "core/sources/computed_names.h"
#include "core/sources/header_search.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

#include <set>

namespace kiln {
namespace {

/// A file, or a -D option written as a #define.
struct GatheredText {
    SourceFile file;
    ScannedIncludes scanned;
    qsizetype option = -1;
    std::set<qsizetype, std::greater<>> absoluteNames; ///< Where they start.
};

class Gatherer {
public:
    Gatherer(const QString &source, const Project &project, const QString &options, const UnsavedFiles &unsaved)
        : m_optionText(options), m_options(options), m_tree(unsaved),
          m_search(m_tree, source, project, m_options.includeFolders())
    {
        for (const QString &folder : m_options.includeFolders())
            m_searchedFolders << QDir(project.folder).absoluteFilePath(folder);
        m_searchedFolders << m_search.source().folder.path;
    }

    Expected<GatheredUnit> gather()
    {
        const ReachedFile source = m_search.source();
        KILN_CHECK(read(source.file));
        KILN_CHECK(visit(source, 0, true));
        const bool knowsAllNames = m_computed.isEmpty() || followComputedIncludes();
        if (!knowsAllNames)
            addEverythingInReach();

        Unit &unit = m_result.unit;
        for (GatheredText &text : m_texts) {
            if (text.option >= 0)
                continue;
            for (const qsizetype offset : text.absoluteNames)
                text.file.text.insert(offset, QByteArrayView(rootAlias));
            unit.headers << text.file;
        }
        unit.source = unit.headers.takeFirst();
        setFoldersAndOptions(knowsAllNames);
        m_search.describeWays(unit);
        m_result.shadowed = m_search.shadowed();
        m_result.knowsAllNames = knowsAllNames;
        m_result.consulted.removeDuplicates();
        m_result.notes.removeDuplicates();
        return m_result;
    }

private:
    struct ComputedInclude {
        Include include;
        ReachedFile includer;
        qsizetype text = 0;
    };

    static QString identityOf(const SourceFile &file) { return file.includeName + '\n' + file.realPath(); }

    void addText(const SourceFile &file, qsizetype option = -1)
    {
        const GatheredText &text = m_texts.emplace_back(GatheredText{file, scanIncludes(file.text), option});
        m_macros.add(file.text, text.scanned);
    }

    Expected<> read(SourceFile file)
    {
        m_result.consulted << file.path;
        KILN_TRY(const SourceText text, m_tree.read(file.path));
        file.text = text.bytes;
        addText(file);
        m_result.notes << text.notes;
        m_result.warnings << text.warnings;
        if (file.text.contains("__DATE__") || file.text.contains("__TIME"))
            m_result.cacheable = false;
        // Any macro may stand for it.
        m_mayHideOnce |= file.text.contains("_Pragma") && file.text.contains("once");
        return {};
    }

    /// `certain`: every preprocessor comes here, and would again if the file included itself.
    Expected<> visit(const ReachedFile &file, qsizetype text, bool certain)
    {
        const ScannedIncludes scanned = m_texts[text].scanned;
        for (const Include &include : scanned.computed)
            m_computed << ComputedInclude{include, file, text};
        m_stack << file;
        const auto leave = qScopeGuard([this] { m_stack.removeLast(); });
        for (const Include &include : scanned.includes) {
            KILN_TRY(const bool found, follow(include, file, text, certain && !scanned.hasPragmaOnce));
            // If the build succeeds all the same, the driver has read a file that Kiln has not, such as <stdint.h>.
            m_result.cacheable &= found || include.conditional;
        }
        return {};
    }

    /// Whether the name, which is written in `text`, leads to a file.
    Expected<bool> follow(const Include &include, const ReachedFile &includer, qsizetype text, bool certain)
    {
        const QList<ReachedFile> headers = m_search.find(include, includer);
        for (const QString &folder : m_searchedFolders + QStringList(includer.folder.path))
            m_result.consulted << QDir(folder).filePath(QString(include.name).replace('\\', '/'));
        if (!headers.isEmpty() && include.name.startsWith('/'))
            m_texts[text].absoluteNames.insert(include.offset);
        for (const ReachedFile &header : headers) {
            const Expected<> entered =
                enter(header, {includer.file.path, include.line, 1}, certain && !include.conditional);
            if (entered)
                continue;
            if (!include.conditional)
                return failure(entered.error());
            // The preprocessor may never come here. If it does, this explains its "file not found".
            m_result.notes << entered.error();
            m_result.cacheable = false;
        }
        return !headers.isEmpty();
    }

    Expected<> enter(const ReachedFile &header, const Place &place, bool certain)
    {
        // Through a link in another folder, the same file includes other files.
        const QString identity = identityOf(header.file);
        const QString way = identity + '\n' + header.folder.realPath;
        if (m_result.error)
            return {};
        if (m_ways.contains(way)) {
            if (certain && !m_mayHideOnce)
                reportCycle(header, place);
            return {};
        }
        if (m_stack.size() > limits::includeDepth) {
            m_result.error = {.place = place,
                              .message = subst(Tr::tr("Includes are nested more than %1 deep, which is the limit."),
                                               limits::includeDepth)};
            return {};
        }
        if (!m_textOfHeader.contains(identity)) {
            KILN_CHECK(read(header.file));
            m_textOfHeader[identity] = m_texts.size() - 1;
        }
        m_ways << way;
        return visit(header, m_textOfHeader[identity], certain);
    }

    void reportCycle(const ReachedFile &header, const Place &place)
    {
        const auto isHeader = [&](const ReachedFile &open) {
            return identityOf(open.file) == identityOf(header.file) && open.folder.realPath == header.folder.realPath;
        };
        QStringList cycle;
        for (auto open = std::find_if(m_stack.begin() + 1, m_stack.end(), isHeader); open != m_stack.end(); ++open)
            cycle << fileNameOf(open->file.path);
        if (!cycle.isEmpty()) {
            m_result.error = {.place = place,
                              .message = subst(Tr::tr("These files include each other in a cycle: %1"),
                                               (cycle << cycle.first()).join(" -> ")),
                              .hint = Tr::tr("Give the headers include guards or '#pragma once'.")};
        }
    }

    /// Drivers differ in whether the quotes of -D NAME="x.h" reach the macro, so both readings count.
    void addDefinitionsOfOptions()
    {
        for (qsizetype index = 0; index < m_options.options().size(); ++index) {
            const Option &option = m_options.options()[index];
            if (option.flag != "-D")
                continue;
            QStringList readings{option.value, option.text.mid(2).trimmed()};
            readings.removeDuplicates();
            for (const QString &reading : std::as_const(readings)) {
                const QString value = reading.contains('=') ? reading.section('=', 1) : "1";
                addText({.text = ("#define " + reading.section('=', 0, 0) + ' ' + value).toUtf8()}, index);
            }
        }
    }

    /// A header that is found may define more, so this goes round until none is new. False if names may be missing.
    bool followComputedIncludes()
    {
        addDefinitionsOfOptions();
        bool complete = true;
        for (qsizetype known = -1; std::exchange(known, m_ways.size()) != m_ways.size();) {
            complete = true;
            for (const auto &[written, includer, text] : QList(m_computed)) {
                const ComputedNames computed = m_macros.namesOf(written.operand, text);
                bool found = false;
                for (const ComputedName &name : computed.names) {
                    const Include include{name.name,    name.angled, written.line,   true,
                                          written.next, name.offset, written.operand};
                    found |= follow(include, includer, name.text, false).value_or(false);
                }
                complete &= computed.complete && (found || written.conditional);
            }
        }
        return complete;
    }

    /// What cannot be read is passed over, since most of it is never included.
    void addEverythingInReach()
    {
        m_result.cacheable = false;
        m_result.consulted << m_searchedFolders;
        for (ReachedFile &header : m_search.everythingInReach()) {
            m_result.consulted << header.file.path << header.folder.path;
            const QString identity = identityOf(header.file);
            if (const auto text = m_textOfHeader.contains(identity) ? failure({}) : m_tree.read(header.file.path)) {
                header.file.text = text->bytes;
                m_textOfHeader[identity] = m_texts.size();
                m_texts << GatheredText{header.file};
            }
        }
    }

    /// With rootAlias before the absolute names that start in it. Quoting neither adds nor drops a slash.
    QString optionForDriver(qsizetype index) const
    {
        QStringList parts = m_options.options()[index].text.split('/');
        for (const GatheredText &text : m_texts) {
            if (text.option != index)
                continue;
            for (const qsizetype offset : text.absoluteNames) {
                if (QString &before = parts[text.file.text.left(offset).count('/')]; !before.endsWith(rootAlias))
                    before += rootAlias;
            }
        }
        return parts.join('/');
    }

    /// No order of -I folders says "beside the source, but only for the source's own quoted names". A file does.
    void makeSourceAFile()
    {
        Unit &unit = m_result.unit;
        const QString path = unit.source.realPath();
        for (ReachedFile &found : m_search.find({.name = path}, m_search.source())) {
            unit.headers.removeIf(
                [&](const SourceFile &header) { return identityOf(header) == identityOf(found.file); });
            unit.headers << SourceFile{unit.source.path, unit.source.text, {}, found.file.realPath()};
            unit.standIn = ("#include \"" + rootAlias + path + "\"\n").toUtf8();
        }
    }

    void setFoldersAndOptions(bool knowsAllNames)
    {
        Unit &unit = m_result.unit;
        QStringList options;
        const auto addFolder = [&](const QString &folder) {
            options << "-I " + folderAlias(unit.folders.size());
            unit.folders << folder;
        };
        const QString sourceFolder = m_search.source().folder.realPath;
        const QString sourceName = fileNameOf(unit.source.path);
        if (!m_search.anchorFolder().isEmpty()) {
            m_result.notes << subst(
                Tr::tr("Kiln put %1 before the absolute paths of headers, which leads the driver to "
                       "its copies of them. Your host program needs nothing of the kind."),
                rootAlias);
        }
        const QStringList siblings = m_search.siblings();
        const QStringList misled =
            siblings.isEmpty() ? QStringList() : m_search.namesMisledBySourceFolder(unit.headers);
        if (!misled.isEmpty())
            makeSourceAFile();
        if (!unit.standIn.isEmpty()) {
            m_result.notes << subst(Tr::tr("%1 names one header beside %2 and another in an include folder, so Kiln "
                                           "gave the driver an #include of %2 in place of its text. Your host program "
                                           "must do the same."),
                                    misled.join(", "), sourceName);
        } else if (!siblings.isEmpty()) {
            addFolder(sourceFolder);
            m_result.notes << subst(Tr::tr("Kiln found %1 beside %2 and added that folder with -I. Your host program "
                                           "must do the same, or embed the header."),
                                    siblings.join(", "), sourceName);
        }

        static const QRegularExpression readsFiles(
            "^(@|-include|-imacros|-isystem|-iquote|-idirafter|--include|-Xclang|-Wp,)");
        QStringList includeFolders = m_search.includeFolders();
        for (qsizetype index = 0; index < m_options.options().size(); ++index) {
            const Option &option = m_options.options()[index];
            if (option.flag == "-I")
                addFolder(includeFolders.takeFirst());
            else
                options << optionForDriver(index);
            if (option.flag == "-I" && option.value.contains(' '))
                m_result.notes << subst(Tr::tr("Kiln gave the driver the include folder '%1' under a name without "
                                               "spaces. PoCL needs that from your host program too."),
                                        option.value);
            if (option.flag.contains(readsFiles) || option.value.contains("__DATE__") ||
                option.value.contains("__TIME"))
                m_result.cacheable = false;
        }
        if (!unit.folders.contains(sourceFolder) && (!knowsAllNames || !unit.standIn.isEmpty())) {
            addFolder(sourceFolder);
            if (!knowsAllNames)
                m_result.notes << subst(Tr::tr("%1 names a header through a macro, so Kiln added its folder with -I."),
                                        sourceName);
        }
        if (const QString anchor = m_search.anchorFolder(); !anchor.isEmpty())
            addFolder(anchor);
        unit.options = unit.folders.isEmpty() ? m_optionText : options.join(' ');
        if (isCppFile(unit.source.path) && !namesCpp(m_options))
            unit.options += " -cl-std=CLC++";
    }

    QString m_optionText;
    OptionLine m_options;
    FileTree m_tree;
    HeaderSearch m_search;
    QStringList m_searchedFolders; ///< Also those that do not exist.

    GatheredUnit m_result;
    QList<GatheredText> m_texts; ///< The source's is the first. m_macros counts them alike.
    PossibleMacros m_macros;
    QHash<QString, qsizetype> m_textOfHeader;
    QSet<QString> m_ways;
    QList<ReachedFile> m_stack;
    QList<ComputedInclude> m_computed;
    bool m_mayHideOnce = m_optionText.contains("_Pragma");
};

} // namespace

Expected<GatheredUnit> gatherUnit(const QString &source, const Project &project, const QString &options,
                                  const UnsavedFiles &unsaved)
{
    return Gatherer(source, project, options, unsaved).gather();
}

} // namespace kiln
