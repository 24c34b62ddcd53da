#include "core/export/exporter.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/compilers/module_compiler.h"
#include "core/export/c_family.h"
#include "core/sources/header_files.h"
#include "core/sources/include_scanner.h"

namespace kiln {
namespace {

/// Oclgrind and rusticl find an embedded header by "name" but not by <name>.
bool mayMissEmbeddedHeader(const Unit &unit)
{
    return unit.hasEmbeddedHeaders() &&
           std::ranges::any_of(unit.headers + QList{unit.source}, [&](const SourceFile &file) {
               const ScannedIncludes scanned = scanIncludes(file.text);
               return !scanned.computed.isEmpty() || std::ranges::any_of(scanned.includes, [&](const Include &include) {
                   return include.angled && unit.embeddedSpellings.contains(include.name);
               });
           });
}

/// PyOpenCL takes an array's length from the third number of its shape, which an array of 1D images does not have.
Expected<> checkPyOpenClPasses(const HostProgram &program)
{
    for (const HostStep &step : program.steps) {
        for (const BoundArgument &argument : step.launch.arguments) {
            if (argument.imageType == "image1d_array_t") {
                return failure(subst(Tr::tr("%1 is an image1d_array_t, which PyOpenCL does not create correctly. "
                                            "Export it as C or C++."),
                                     argument.name));
            }
        }
    }
    return {};
}

class HostProgramDraft {
public:
    explicit HostProgramDraft(Export &made) : m_made(made) {}

    void addSources(const BuildJob &job)
    {
        const HeaderFiles headers = headerFilesOf(job.units);
        m_made.files.add(headers.files);
        const bool asFiles = std::ranges::any_of(job.units, mayMissEmbeddedHeader);
        if (asFiles) {
            m_made.notes << Tr::tr("Some drivers find an embedded header only if it is included with quotes, so the "
                                   "program reads them from the folder 'embedded' instead.");
        }
        const auto textOf = [this](const QString &name, const QByteArray &text, const QString &options) {
            return HostText{claimName(identifierOf(name), m_textNames) + "_text", name, text, options};
        };
        for (qsizetype index = 0; index < job.units.size(); ++index) {
            const Unit &unit = job.units[index];
            const QString options = ((asFiles ? "-I embedded " : "") + headers.options[index]).trimmed();
            m_program.sources << textOf(fileNameOf(unit.source.path), unit.textForDriver(), options);
            for (const SourceFile &header : unit.headers) {
                if (header.includeName.isEmpty())
                    continue;
                if (asFiles)
                    m_made.files["embedded/" + header.includeName] = header.text;
                else if (std::ranges::count(m_program.headers, header.includeName, &HostText::name) == 0)
                    m_program.headers << textOf(header.includeName, header.text, {});
            }
        }
        m_program.linkOptions = job.linkOptions;
    }

    void addModule(const BuildJob &job)
    {
        const QByteArray &bytes = job.units[0].source.text;
        m_program.module = HostModule{"program.spv", bytes.size(), optionsForModule(job, ModuleFormat::SpirV)};
        m_made.files[m_program.module->file] = bytes;
        m_made.notes << Tr::tr("The program loads SPIR-V, so it needs a device with cl_khr_il_program.");
    }

    void addPlan(const LaunchPlan &plan)
    {
        QHash<QString, QString> references;
        for (const ReferenceLaunch &reference : plan.references) {
            addChain(reference.steps, false);
            for (const auto &[argument, source] : reference.expectedOf.asKeyValueRange())
                references[plan.launch().arguments[argument].name] = m_program.steps.last().arguments[source].variable;
        }
        addChain(plan.steps, true);
        for (HostArgument &argument : m_program.steps.last().arguments) {
            argument.expected.earlier = references.value(argument.bound.name);
            argument.isReadBack |= !argument.expected.isEmpty();
        }
    }

    const HostProgram &finish()
    {
        m_program.anyFile = m_made.files.isEmpty() ? QString() : m_made.files.firstKey();
        return m_program;
    }

private:
    void addChain(const QList<BoundLaunch> &steps, bool isLast)
    {
        const qsizetype first = m_program.steps.size();
        for (const BoundLaunch &launch : steps)
            addStep(launch, first, isLast && &launch == &steps.last());
    }

    /// The launch's `fromStep`s count from `first`.
    void addStep(const BoundLaunch &launch, qsizetype first, bool isLast)
    {
        HostStep step{.launch = launch, .prefix = isLast ? "" : subst("step%1_", m_program.steps.size() + 1)};
        for (const BoundArgument &bound : launch.arguments) {
            HostArgument argument{.bound = bound,
                                  .variable = claimName(step.prefix + identifierOf(bound.name), m_argumentNames)};
            if (bound.isMemory() || bound.kind == BoundArgument::Kind::Value)
                argument.type = m_program.types.add(bound.type);
            if (bound.isMemory()) {
                argument.contents = place(bound.bytes, bound.type, argument.variable + ".bin");
                if (bound.fromStep >= 0)
                    argument.contents.earlier =
                        m_program.steps[first + bound.fromStep].arguments[bound.fromArgument].variable;
                argument.expected =
                    place(isLast ? bound.expected : QByteArray(), bound.type, argument.variable + ".expected.bin");
                argument.isReadBack = bound.isOutput;
            }
            step.arguments << argument;
        }
        for (HostArgument &argument : step.arguments) {
            if (argument.bound.kind == BoundArgument::Kind::Same)
                argument.variable = step.arguments.at(argument.bound.sameAs).variable;
        }
        m_program.steps << step;
    }

    HostContents place(const QByteArray &bytes, const DataType &type, const QString &fileName)
    {
        constexpr qint64 mostListedNumbers = 256;
        const bool isNumbers = type.kind == DataType::Kind::Scalar || type.kind == DataType::Kind::Vector;
        if (bytes.isEmpty() || (isNumbers && bytes.size() <= mostListedNumbers * sizeOf(type.scalar)))
            return {.listed = bytes};
        m_made.files["data/" + fileName] = bytes;
        return {.file = "data/" + fileName};
    }

    Export &m_made;
    HostProgram m_program;
    QSet<QString> m_textNames;
    QSet<QString> m_argumentNames;
};

} // namespace

std::optional<HostLanguage> hostLanguageOf(const QString &key)
{
    const qsizetype index = QStringList{"c", "cpp", "python"}.indexOf(key.toLower());
    return index < 0 ? std::nullopt : std::optional(HostLanguage(index));
}

Expected<Export> exportLaunch(const PreparedRun &prepared, const BuildRequest &request, HostLanguage language)
{
    const BuildResult &build = prepared.result.build;
    const bool isModule = isLoneSpirV(*build.job);
    if (!isModule && (hasCppSource(*build.job) || hasSpirVSource(*build.job))) {
        return failure(Tr::tr("An exported program has no compiler for C++ for OpenCL, and links no SPIR-V. Make one "
                              "module of the sources with 'kiln-cli build --target spirv --output k.spv', put that in "
                              "their place, and export again."));
    }
    for (const Unit &unit : build.job->units) {
        if (unit.isBinary && !isModule) {
            return failure(subst(Tr::tr("%1 is a saved binary, which fits one driver only. Put its sources into the "
                                        "project to export it."),
                                 unit.source.path));
        }
    }
    if (!prepared.plan)
        return failure(prepared.result.diagnostics.first().message);
    const LaunchPlan &plan = *prepared.plan;
    if (!plan.refusal.isEmpty())
        return failure(plan.refusal);
    Export made{.notes = plan.warnings};
    if (build.options.simplified() != request.options.options.simplified())
        made.notes << subst(Tr::tr("The device's macros in the options have the values of %1."), build.device.label());

    HostProgramDraft draft(made);
    if (isModule)
        draft.addModule(*build.job);
    else
        draft.addSources(*build.job);
    draft.addPlan(plan);
    const HostProgram &program = draft.finish();

    if (language == HostLanguage::Python) {
        KILN_CHECK(checkPyOpenClPasses(program));
        made.program = "main.py";
        made.files[made.program] = pythonProgram(program).toUtf8();
        return made;
    }
    made.program = language == HostLanguage::C ? "main.c" : "main.cpp";
    made.files[made.program] = (language == HostLanguage::C ? cProgram(program) : cppProgram(program)).toUtf8();
    made.files["host.h"] = hostSupportHeader();
    made.files["CMakeLists.txt"] = hostCMakeLists(language).toUtf8();
    return made;
}

} // namespace kiln
