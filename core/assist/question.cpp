#include "core/assist/question.h"

#include "core/base/tr.h"
#include "core/options/language.h"
#include "core/sources/include_scanner.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// Few versions of Clang know OpenCL C 3.1, so it is read as 3.0 under its own number.
QStringList languageArguments(const Language &language, const Device &device)
{
    if (language.version <= 300)
        return {"-x", "cl", "-cl-std=" + language.name()};
    QStringList arguments{"-x",
                          "cl",
                          "-cl-std=CL3.0",
                          "-U__OPENCL_C_VERSION__",
                          subst("-D__OPENCL_C_VERSION__=%1", language.version),
                          "-DCL_VERSION_3_1=310"};
    if (device.name.isEmpty()) { // Clang's header claims these for 3.0 alone
        for (const QString feature : {"work_group_collective_functions", "atomic_order_seq_cst", "atomic_scope_device",
                                      "atomic_scope_all_devices", "read_write_images"})
            arguments << "-D__opencl_c_" + feature;
    }
    return arguments;
}

QStringList capabilityArguments(const Device &device, const Language &language)
{
    QStringList names = device.extensions;
    if (language.version >= 300) {
        names << device.features;
        if (language.isCpp) // `this` and constexpr need these, whatever the device has
            names << "__opencl_c_generic_address_space" << "__opencl_c_program_scope_global_variables";
        // Clang refuses to start where one of these extensions and its feature disagree.
        for (const QString pair : {"fp64", "3d_image_writes"}) {
            if (names.contains("cl_khr_" + pair) || names.contains("__opencl_c_" + pair))
                names << "cl_khr_" + pair << "__opencl_c_" + pair;
        }
        if (device.imageSupport || names.contains("cl_khr_3d_image_writes"))
            names << "__opencl_c_images";
    }
    static const QRegularExpression identifier(R"(^[A-Za-z_]\w*$)");
    names = names.filter(identifier);
    names.removeDuplicates();

    // For SPIR, Clang's header would claim every extension that the compiler itself has no part in.
    QStringList arguments{"-U__SPIR__", "-U__SPIR32__", "-U__SPIR64__", "-Xclang",
                          (QStringList("-cl-ext=-all") + names).join(",+")};
    for (const QString &name : std::as_const(names))
        arguments << "-D" + name;
    return arguments;
}

QStringList deviceArguments(const Device &device, const Language &language)
{
    if (!device.clangArguments.isEmpty())
        return device.clangArguments;
    const QString width = device.addressBits == 32 ? "" : "64";
    const QString architecture = device.traits().clangArchitecture;
    QStringList arguments{"-target", architecture + width + (architecture == "nvptx" ? "-nvidia-nvcl" : "")};
    if (device.traits().hasInlineAssembly)
        arguments << "-fasm";
    if (!device.name.isEmpty())
        arguments << capabilityArguments(device, language);
    if (device.imageSupport || device.name.isEmpty())
        arguments << "-D__IMAGE_SUPPORT__";
    const int number = qRound(device.version.section(' ', 1, 1).toDouble() * 100);
    arguments << subst("-D__OPENCL_VERSION__=%1", number > 0 ? number : 300);
    return arguments;
}

} // namespace

Question questionAbout(const Unit &unit, const Device &device, Question::Kind kind)
{
    const OptionLine options(unit.options);
    const Language language = languageOf(options, device);
    Question question{.kind = kind, .unit = unit, .arguments = languageArguments(language, device)};
    question.unit.cachedObject.clear();
    question.arguments << deviceArguments(device, language);

    // Only what changes the meaning of the text: whether the rest is valid is for the driver to say.
    static const QRegularExpression meaningful(
        R"(^-(w|W[a-z][\w+-]*=?|cl-(fast-relaxed-math|finite-math-only|single-precision-constant))$)");
    for (const Option &option : options.options()) {
        if ((option.flag == "-D" || option.flag == "-U" || option.flag == "-include") && !option.value.isEmpty())
            question.arguments << option.flag << option.value;
        else if (option.flag.contains(meaningful))
            question.arguments << option.flag + option.value;
    }
    return question;
}

QByteArray surroundingsOf(Unit unit)
{
    QByteArray names;
    for (const Include &include : scanIncludes(unit.source.text).includes)
        names += include.name.toUtf8() + '\n';
    unit.source.text = names;
    return digest(pack(unit));
}

bool reaches(const Unit &unit, const QString &file)
{
    return unit.source.path == file || std::ranges::count(unit.headers, file, &SourceFile::path) > 0;
}

Job jobOf(const Question &question)
{
    return {.kind = JobKind::Language, .payload = pack(question)};
}

QString titleOf(Symbol::Kind kind)
{
    const QStringList titles{Tr::tr("kernel"), Tr::tr("function"), Tr::tr("variable"), Tr::tr("field"),
                             Tr::tr("type"),   Tr::tr("constant"), Tr::tr("macro")};
    return titles.value(int(kind));
}

QString keyOf(const Place &place)
{
    return QString::number(place.line) + ':' + QString::number(place.column) + ':' + place.file;
}

QString whyUnanswered(const Reply &reply)
{
    if (reply.outcome == Reply::Outcome::Crashed)
        return subst(Tr::tr("%1 crashed on this source."), languageProgram);
    if (reply.outcome == Reply::Outcome::TimedOut)
        return subst(Tr::tr("%1 did not finish in time and was stopped."), languageProgram);
    return reply.explanation();
}

} // namespace kiln
