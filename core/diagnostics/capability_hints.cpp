// Hints on what a device or a language version lacks. They name only options that the device takes.
#include "core/base/tr.h"
#include "core/diagnostics/hint_case.h"
#include "core/options/language.h"
#include "core/options/option_table.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// How to do without; empty where there is no short way.
QString substituteFor(const Requirement &requirement)
{
    const auto is = [&](const Requirement &other) { return requirement.text() == other.text(); };
    if (is(needs::halves))
        return Tr::tr("Compute in float, and read and write halves in memory with vload_half and vstore_half.");
    if (is(needs::doubles))
        return Tr::tr(
            "Use float, with constants such as 1.0f and M_PI_F, or choose the type with '#ifdef cl_khr_fp64'.");
    if (is(needs::collectives) || requirement.text().contains("subgroup"))
        return Tr::tr("Share the values through local memory and barrier().");
    if (is(needs::genericPointers))
        return Tr::tr("Give each pointer its address space.");
    if (is(needs::readWriteImages))
        return Tr::tr("Pass a read_only image and a write_only one.");
    return {};
}

QString pragmaAdvice(const QString &extension)
{
    return subst(Tr::tr("Put '#pragma OPENCL EXTENSION %1 : enable' before the first use."), extension);
}

QString adviceForUnknownDevice(const QString &need, const Requirement &requirement)
{
    QString advice;
    if (requirement.version >= 200)
        advice = Tr::tr("Choose the version with -cl-std, without which most drivers compile OpenCL C 1.2.");
    else if (*requirement.extension && !strchr(requirement.extension, '*'))
        advice = pragmaAdvice(requirement.extension);
    QStringList sentences{need, advice};
    if (const QString substitute = substituteFor(requirement); !substitute.isEmpty())
        sentences << subst(Tr::tr("If the device lacks it: %1"), substitute);
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QList<Option> optionsNamedIn(const HintCase &c)
{
    static const QRegularExpression separator("[\\s'\",!]+");
    QStringList words = c.diagnostic.message.split(separator);
    QList<Option> named = c.context.options.options();
    named.removeIf([&](const Option &option) { return !words.contains(option.text); });
    if (!named.isEmpty() || c.hasDevice())
        return named;
    static const QRegularExpression flag("^--?[A-Za-z]");
    return OptionLine(words.filter(flag).mid(0, 8).join(' ')).options();
}

/// For a refusal on a device that Kiln does not know.
QString hintForHostsOptions(const OptionLine &options)
{
    QStringList doubtful;
    for (const Option &option : options.options()) {
        const OptionInfo *info = findOption(option.flag);
        if (!info || info->group == OptionInfo::Group::Vendor || option.flag == "-cl-std=" ||
            option.flag == "-cl-no-subgroup-ifp" || option.value.contains(' '))
            doubtful << option.text;
    }
    const QString causes =
        Tr::tr("Look among the host's options for another vendor's, a -cl-std that the device lacks, "
               "a path with a space, or two spaces in a row, which Apple's driver refuses.");
    return doubtful.isEmpty() ? causes : subst(Tr::tr("Try without %1."), doubtful.mid(0, 8).join(' ')) + ' ' + causes;
}

} // namespace

QString hintForRequirement(const HintCase &c, const QString &what, const Requirement &requirement)
{
    if (requirement.text().isEmpty())
        return {};
    const QString need = subst(Tr::tr("%1 needs %2."), what, requirement.text());
    if (!c.hasDevice())
        return adviceForUnknownDevice(need, requirement);

    const Device &device = c.context.device;
    if (requirement.isMetBy(device, languageOf(c.context.options, device).version)) {
        if (const QString extension = requirement.extensionOf(device); !extension.isEmpty())
            return need + ' ' + pragmaAdvice(extension);
        return need + ' ' + subst(Tr::tr("%1 reports that, yet its compiler does not offer it here."), device.label());
    }
    for (const QString &name : usableLanguages(device)) {
        if (requirement.isMetBy(device, languageNamed(name).value_or(Language()).version))
            return need + ' ' + subst(Tr::tr("Build with -cl-std=%1."), name);
    }
    QString lack = subst(Tr::tr("%1 does not offer that under any -cl-std."), device.label());
    if (requirement.text() == needs::doubles.text())
        lack = subst(Tr::tr("%1 has no double precision."), device.label());
    else if (requirement.version == 0)
        lack = subst(Tr::tr("%1 lacks it."), device.label());
    return QStringList{need, lack, substituteFor(requirement)}.join(' ').trimmed();
}

QString hintForRefusedDouble(const HintCase &c)
{
    const QString lack = c.hasDevice() ? subst(Tr::tr("%1 has no double precision."), c.context.device.label())
                                       : Tr::tr("The device has no double precision.");
    return lack + ' ' + substituteFor(needs::doubles);
}

QString hintForGuardedWord(const HintCase &c)
{
    // OpenCL C 1.2 has static only for functions and constants.
    static const QRegularExpression variable(R"(\b(?:static|extern)\b(?:(?!constant\b)[^(])*?[=;])");
    if (c.sources.lineAt(c.diagnostic.place).contains(variable))
        return hintForProgramVariable(c);
    return hintForRequirement(c, c.subject, requirementOf(c.subject));
}

QString hintForExtensionPragma(const HintCase &c)
{
    if (c.hasDevice() && c.context.device.extensions.contains(c.subject))
        return Tr::tr("This extension needs no pragma here, so the line can go.");
    const QByteArray extension = c.subject.toLatin1();
    return (subst(Tr::tr("This compiler lacks %1. Put the code that needs it under '#ifdef %1'."), c.subject) + ' ' +
            substituteFor(needs::extension(extension.constData())))
        .trimmed();
}

QString hintForProgramVariable(const HintCase &c)
{
    return Tr::tr("If it never changes, declare it 'constant' and give it a value. Else pass a global buffer.") + ' ' +
           hintForRequirement(c, Tr::tr("A variable that outlives a call"), needs::globalVariables);
}

QString hintForRefusedOption(const HintCase &c)
{
    QList<Option> refused = optionsNamedIn(c);
    if (refused.isEmpty() && c.hasDevice())
        refused = suspectOptions(c.context.options, c.context.device);
    else if (refused.isEmpty())
        return hintForHostsOptions(c.context.options);

    QStringList advice;
    for (const Option &option : std::as_const(refused)) {
        const OptionInfo *info = findOption(option.flag);
        if (const QString why = c.hasDevice() ? whyUnsupported(option, c.context.device) : QString(); !why.isEmpty())
            advice << why;
        else if (info && c.context.isLink && info->group != OptionInfo::Group::Link)
            advice << subst(Tr::tr("Move %1 from the link options to the compile options."), option.text);
        else if (const QString nearest = nearestFlag(option.flag); !info && !nearest.isEmpty())
            advice << subst(Tr::tr("Did you mean %1?"), nearest);
        else
            advice << subst(Tr::tr("Try without %1."), option.text);
    }
    return advice.join(' ');
}

QString remarkOnEstimate(const HintCase &c)
{
    static const QRegularExpression generic(
        "passing .* of type '(?:const )?__private .*changes address space|'(?:__)?generic'");
    static const QRegularExpression half(R"(type '[\w ]*half[\w \[\]]*' is not allowed|type name 'half\d+')");
    const QString &target = c.context.device.target;
    const QString &message = c.diagnostic.message;
    if (!target.startsWith("nvidia:"))
        return {};
    const std::optional<Language> asked = languageNamed(c.context.options.value("-cl-std="));
    if (message.contains(generic) && (!asked || asked->version >= 200))
        return Tr::tr("This is an estimate: NVIDIA's driver takes generic pointers, though it does not list them.");
    if (message.contains(half))
        return Tr::tr(
            "This is an estimate: after '#pragma OPENCL EXTENSION cl_khr_fp16 : enable', NVIDIA's driver takes "
            "arithmetic on half, but no built-in function on it.");
    if (target == "nvidia:sm_90" && message.contains("too much shared data"))
        return Tr::tr("This is an estimate: the driver of an H100 lists 48 KiB too, and yet takes a kernel with 64.");
    return {};
}

} // namespace kiln
