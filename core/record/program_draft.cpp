#include "core/record/program_draft.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/compilers/spirv_module.h"
#include "core/options/option_line.h"
#include "core/record/application_files.h"
#include "core/sources/gather.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln {
namespace {

/// The ending of a file with these bytes, if they are of use beyond the driver that made them.
std::optional<QString> endingOfPortable(const SpooledProgram &program, const QByteArray &bytes)
{
    if (program.form == "source")
        return ".cl";
    if (isSpirV(bytes))
        return ".spv";
    if (bytes.startsWith("BC\xC0\xDE") && (program.form == "il" || program.options.contains("-x spir")))
        return ".bin";
    return std::nullopt;
}

QString whyNoSource(const Spool &spool, const SpooledProgram &program)
{
    if (program.form == "built-in")
        return Tr::tr("The application used a device's built-in kernels, which have no source.");
    QStringList kernels;
    for (const SpooledKernel &kernel : spool.kernels) {
        if (kernel.program == program.id)
            kernels << kernel.name;
    }
    kernels.sort();
    const QString fact = kernels.isEmpty()
                             ? Tr::tr("A program came as a driver's binary, so it has no source and no project.")
                             : subst(Tr::tr("The program of %1 came as a driver's binary, so it has no source and no "
                                            "project."),
                                     kernels.join(", "));
    return fact + ' ' +
           Tr::tr("If the application keeps a cache of binaries, empty that or turn it off, and record again.");
}

/// A kernel of the source, and by preference one that was launched.
QString nameAfterKernel(const Spool &spool, const QString &program, const QByteArray &source)
{
    static const QRegularExpression definition(R"(kernel\s[^;{}]{0,200}?\bvoid\s+(\w+)\s*\()");
    QStringList launched;
    for (const SpooledKernel &kernel : spool.kernels) {
        if (kernel.program == program)
            launched << kernel.name;
    }
    if (!launched.isEmpty())
        return std::ranges::min(launched);
    return definition.match(QString::fromLatin1(source)).captured(1);
}

/// The application's program as a project whose files are in memory.
class OriginalProgram {
public:
    OriginalProgram(const Spool &spool, const SpooledProgram &program, ApplicationFiles &applicationFiles)
        : m_spool(spool), m_program(program), m_applicationFiles(applicationFiles), m_project{.folder = program.folder}
    {
    }

    Expected<ProgramDraft> draft()
    {
        for (const SpooledProgram &member : m_spool.membersOf(m_program.id)) {
            if (member.wasReplaced())
                return failure(Tr::tr("A program that was linked with an edit has no project of its own."));
            if (member.step != Stage::Kind::Link) {
                KILN_CHECK(addSource(member));
            } else if (std::ranges::any_of(member.inputs, [&](auto &id) { return !m_spool.programs.contains(id); })) {
                m_draft.from.notes << Tr::tr("The application also linked a driver's binary, which has no source. Add "
                                             "what that defines to the project.");
            }
        }
        if (m_sources.isEmpty())
            return failure(whyNoSource(m_spool, m_program));

        const bool isLink = m_program.step == Stage::Kind::Link;
        m_project.optionSets << OptionSet{"recorded", joinedOptions(),
                                          isLink ? m_program.options.trimmed() : QString()};
        if (m_program.step == Stage::Kind::Compile)
            m_project.output = BinaryType::Object;
        else if (isLink && m_program.options.contains("-create-library"))
            m_project.output = BinaryType::Library;

        CapturedProject made;
        KILN_TRY(m_draft.project, copyProgram(m_project, m_files, made));
        m_draft.files = made.files;
        m_draft.from.notes << made.notes;
        restoreGivenBytes();
        keepOwnMacrosApart();
        return m_draft;
    }

private:
    struct Source {
        QString name;
        OptionLine options;
    };

    /// No file lies there, so no header is found beside a source, which a driver gets as bare text.
    QString pathFor(const QString &name) const { return absolutePath("recorded-source/" + name, m_program.folder); }

    Expected<> addSource(const SpooledProgram &member)
    {
        KILN_TRY(const QByteArray bytes, m_spool.join(member.form == "source" ? member.parts : member.parts.mid(0, 1)));
        const std::optional<QString> ending = endingOfPortable(member, bytes);
        if (!ending)
            return failure(whyNoSource(m_spool, member));

        const QString equal = findAmongOwnFiles(member, bytes);
        const QStringList equals = equal.isEmpty() ? filesEqualToParts(member) : QStringList(equal);
        // Launches count for the link, and hashcat links each source alone.
        const QString kernel = nameAfterKernel(m_spool, m_program.inputs.size() == 1 ? m_program.id : member.id, bytes);
        QString stem = equals.isEmpty() ? kernel : QFileInfo(equals.last()).baseName();
        stem = claimName(stem.isEmpty() ? "program" : identifierOf(stem).left(60), m_stems);
        const QString name = stem + *ending;
        for (const QString &file : equals) {
            m_draft.from.notes << subst(file == equal ? Tr::tr("%1 equals the application's file %2.")
                                                      : Tr::tr("A part of %1 equals the application's file %2."),
                                        name, file);
        }
        m_draft.from.equals << equals;
        if (member.isSpecialized) {
            m_draft.from.notes << subst(Tr::tr("The application set specialization constants of %1. They are not "
                                               "carried over, so the module has its defaults."),
                                        name);
        }
        if (m_draft.name.isEmpty() || (!kernel.isEmpty() && !m_hasKernel))
            m_draft.name = stem;
        m_hasKernel |= !kernel.isEmpty();

        m_files[pathFor(name)] = bytes;
        m_project.sources << pathFor(name);
        KILN_CHECK(addHeaders(member));
        m_sources << Source{name, optionsOf(member, pathFor(name))};
        return {};
    }

    QString findAmongOwnFiles(const SpooledProgram &member, const QByteArray &bytes)
    {
        QStringList folders{member.folder};
        // The system's folders of programs hold nothing of an application's own.
        if (const QString folder = folderOf(member.executable); folder.startsWith('/') && !folder.startsWith("/usr/"))
            folders << folder;
        return m_applicationFiles.find(bytes, folders);
    }

    QStringList filesEqualToParts(const SpooledProgram &member)
    {
        QStringList files;
        constexpr qsizetype shortestOfNote = 16;
        for (const QString &part : member.parts.size() > 1 ? member.parts : QStringList()) {
            if (const auto bytes = m_spool.read(part, limits::sourceBytes); bytes && bytes->size() >= shortestOfNote)
                files << findAmongOwnFiles(member, *bytes);
        }
        files.removeAll(QString());
        files.removeDuplicates();
        return files;
    }

    Expected<> addHeaders(const SpooledProgram &member)
    {
        for (const SpooledFile &header : member.headers) {
            if (const auto text = m_spool.read(header.data, limits::sourceBytes); text && header.name.startsWith('/'))
                m_files[header.name] = *text;
        }
        for (const SpooledFile &header : member.embedded) {
            KILN_TRY(const QByteArray text, m_spool.read(header.data, limits::sourceBytes));
            const QString name = QDir::cleanPath(header.name);
            const QString path = pathFor("embedded/" + name);
            if (m_files.contains(path) && m_files[path] == text)
                continue;
            if (const Expected<> allowed = checkIncludeName(name, m_project.headers); !allowed) {
                m_draft.from.notes << subst(Tr::tr("The embedded header %1 is not carried over. %2"), header.name,
                                            allowed.error());
                continue;
            }
            m_files[path] = text;
            m_project.headers << EmbeddedHeader{name, path};
        }
        return {};
    }

    /// With the current folder among the include folders, if the driver found a header there, as most do unasked.
    OptionLine optionsOf(const SpooledProgram &member, const QString &source)
    {
        OptionLine given(member.options);
        if (member.folder != m_program.folder) {
            QStringList folders = given.includeFolders();
            for (QString &folder : folders)
                folder = absolutePath(folder, member.folder);
            given.setIncludeFolders(folders);
        }
        static const QRegularExpression missesHeader("file not found|(cannot|could not) open source file");
        if (member.form != "source" || (member.outcome && recordedLog(m_spool, *member.outcome).contains(missesHeader)))
            return given;

        OptionLine wider = given;
        wider.setIncludeFolders(given.includeFolders() << member.folder);
        const auto plain = gatherUnit(source, m_project, given.toString(), m_files);
        if (!plain || (plain->cacheable && plain->knowsAllNames && member.headers.size() <= plain->unit.headers.size()))
            return given;
        const auto more = gatherUnit(source, m_project, wider.toString(), m_files);
        const bool findsMore = more && more->knowsAllNames &&
                               (!plain->knowsAllNames || more->unit.headers.size() > plain->unit.headers.size());
        return findsMore ? wider : given;
    }

    /// A project has one line of options for all its sources.
    QString joinedOptions()
    {
        const auto optionTexts = [](const Source &source) {
            QStringList texts;
            for (const Option &option : source.options.options())
                texts << option.text;
            return texts;
        };
        QStringList joined = optionTexts(m_sources.first());
        for (const Source &source : m_sources.sliced(1)) {
            const QStringList own = optionTexts(source);
            std::ranges::copy_if(own, std::back_inserter(joined),
                                 [known = joined](const QString &text) { return !known.contains(text); });
        }
        const OptionLine all(joined.join(' '));
        for (const Source &source : std::as_const(m_sources)) {
            QStringList foreign;
            for (const Option &option : all.options()) {
                if (option.flag != "-D" && option.flag != "-I" && !optionTexts(source).contains(option.text))
                    foreign << option.text;
            }
            if (!foreign.isEmpty()) {
                m_draft.from.notes << subst(Tr::tr("The application compiled %1 without %2. In the project all sources "
                                                   "have the same options."),
                                            source.name, foreign.join(' '));
            }
        }
        return m_sources.size() == 1 ? m_sources.first().options.toString() : all.toString();
    }

    /// Kiln builds a source as its clean twin, but the file keeps what the driver got, such as a byte order mark.
    void restoreGivenBytes()
    {
        for (const Source &source : std::as_const(m_sources)) {
            if (!m_draft.files.value(source.name).contains(QByteArrayView(rootAlias)))
                m_draft.files[source.name] = m_files.value(pathFor(source.name));
        }
    }

    /// A source that has macros of its own gets a file that defines them and includes it.
    void keepOwnMacrosApart()
    {
        const auto isShared = [this](const Macro &macro) {
            return std::ranges::all_of(m_sources, [&](const Source &each) {
                return !each.name.endsWith(".cl") || each.options.macros().contains(macro);
            });
        };
        OptionLine options(m_draft.project.optionSets.first().options);
        QList<Macro> shared = options.macros();
        // By name, since the project has another value for a macro that names a folder of headers, as hashcat's does.
        const auto differsAmongSources = [&](const Macro &macro) {
            return std::ranges::any_of(m_sources, [&](const Source &each) {
                return std::ranges::any_of(each.options.macros(),
                                           [&](const Macro &own) { return own.name == macro.name && !isShared(own); });
            });
        };
        if (shared.removeIf(differsAmongSources) == 0)
            return;
        options.setMacros(shared);
        m_draft.project.optionSets.first().options = options.toString();
        for (qsizetype index = 0; index < m_sources.size(); ++index) {
            const Source &source = m_sources.at(index);
            QString text;
            for (const Macro &macro : source.options.macros()) {
                if (!isShared(macro))
                    text += subst("#define %1 %2\n", macro.name, macro.value.isNull() ? "1" : macro.value);
            }
            if (text.isEmpty() || !source.name.endsWith(".cl"))
                continue;
            const QString name = source.name.chopped(3) + "-macros.cl";
            m_draft.files[name] = (text + subst("#include \"%1\"\n", source.name)).toUtf8();
            m_draft.project.sources[index] = absolutePath(name, m_draft.project.folder);
            m_draft.from.notes << subst(
                Tr::tr("%1 was compiled with macros that the other sources lack. They are in %2."), source.name, name);
        }
    }

    const Spool &m_spool;
    const SpooledProgram &m_program;
    ApplicationFiles &m_applicationFiles;
    Project m_project;
    UnsavedFiles m_files;
    QList<Source> m_sources;
    QSet<QString> m_stems;
    bool m_hasKernel = false;
    ProgramDraft m_draft;
};

ProgramDraft withOrigin(ProgramDraft draft, const Spool &spool, const SpooledProgram &program)
{
    draft.from.key = program.key;
    draft.from.application = fileNameOf(program.executable);
    draft.from.options = program.options;
    // Of several devices, the one that counts is the one that ran it.
    const QList<SpooledLaunch> launches = spool.launchesOf(program.id);
    draft.from.device = launches.isEmpty() ? program.devices.value(0) : launches.first().device;
    draft.from.notes.removeDuplicates();
    const std::optional<SpooledOutcome> &outcome = program.wasReplaced() ? program.replacement : program.outcome;
    if (outcome && outcome->status != 0)
        draft.files["build.log"] = recordedLog(spool, *outcome).toUtf8();
    return draft;
}

} // namespace

Expected<ProgramDraft> draftOfProgram(const Spool &spool, const QString &program, ApplicationFiles &applicationFiles)
{
    const SpooledProgram spooled = spool.programs.value(program);
    KILN_TRY(const ProgramDraft draft, OriginalProgram(spool, spooled, applicationFiles).draft());
    return withOrigin(draft, spool, spooled);
}

Expected<ProgramDraft> draftOfReplacement(const Spool &spool, const QString &program, const BuildRequest &edit)
{
    const Project original{.folder = edit.project.folder,
                           .sources = edit.project.sources,
                           .headers = edit.project.headers,
                           .output = edit.project.output,
                           .optionSets = {edit.options}};
    CapturedProject made;
    KILN_TRY(const Project project, copyProgram(original, edit.unsaved, made));
    made.notes.prepend(Tr::tr("This is the edit that the application ran in place of its own program."));
    const QString name = identifierOf(QFileInfo(edit.project.path).baseName()) + "_edited";
    return withOrigin({name, project, made.files, {.notes = made.notes}}, spool, spool.programs.value(program));
}

QString recordedLog(const Spool &spool, const SpooledOutcome &outcome)
{
    QStringList logs;
    for (const QString &data : outcome.logs)
        logs << QString::fromUtf8(spool.read(data, limits::logBytes).value_or("")).remove(QChar(0)).trimmed();
    logs.removeAll(QString());
    logs.removeDuplicates();
    return logs.isEmpty() ? QString() : logs.join('\n') + '\n';
}

} // namespace kiln
