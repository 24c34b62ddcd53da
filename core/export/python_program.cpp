#include "core/base/tr.h"
#include "core/data/lanes.h"
#include "core/data/npy_header.h"
#include "core/export/host_template.h"
#include "core/export/literals.h"

#include <cmath>

namespace kiln {
namespace {

QString pythonString(const QString &text)
{
    return stringLiteral(text, HostLanguage::Python);
}

QString numpyScalar(Scalar scalar)
{
    return "np." + numpyNameOf(scalar);
}

QString numpyType(const DataType &type)
{
    if (type.isRecord())
        return type.name;
    if (type.kind == DataType::Kind::Array)
        return subst("(%1, (%2,))", numpyType(type.members.front()), type.count);
    if (type.kind == DataType::Kind::Vector)
        return subst("vector(%1, %2)", numpyScalar(type.scalar), type.count);
    return numpyScalar(type.scalar);
}

QString pythonRecords(const HostTypes &types)
{
    QString text;
    for (const DataType &record : types.records()) {
        QStringList fields{subst("%1,", record.size)};
        for (const DataType &member : storedMembers(record))
            fields << subst("(%1, %2, %3),", pythonString(member.field), numpyType(member), member.offset);
        text += subst("%1 = struct(\n%2)\n\n\n", record.name, indented(fields));
    }
    return text;
}

/// The options are a list of one string, which keeps PyOpenCL from splitting them and dropping their quotes.
QString pythonBuild(const HostProgram &program)
{
    if (const std::optional<HostModule> &module = program.module)
        return hostTemplate("build_module.py", {{"file", module->file}, {"options", pythonString(module->options)}});
    if (!program.isStaged()) {
        const HostText &source = program.sources[0];
        return hostTemplate("build_plain.py", {{"source", source.variable}, {"options", pythonString(source.options)}});
    }
    QStringList headers;
    for (const HostText &header : program.headers)
        headers << subst("(%1, cl.Program(context, %2))", pythonString(header.name), header.variable);
    QStringList objects;
    for (const HostText &source : program.sources)
        objects << subst("compile_source(%1, %2)", source.variable, pythonString(source.options));
    return hostTemplate(
        "build_staged.py",
        {{"headers", headers.join(", ")},
         {"objects", objects.join(", ")},
         {"link_options", program.linkOptions.isEmpty() ? QString() : pythonString(program.linkOptions)}});
}

/// PyOpenCL 2025 takes a source only as text. In one that is not UTF-8 the bytes past ASCII become octal escapes, which
/// mean the same in a string and nothing in a comment.
QByteArray asPythonSource(const QByteArray &source)
{
    if (source.isValidUtf8())
        return source;
    QByteArray escaped;
    for (const char byte : source)
        escaped += uchar(byte) < 0x80 ? QByteArray(1, byte) : '\\' + QByteArray::number(uchar(byte), 8);
    return escaped;
}

QString pythonFillNumber(const QString &text, const QString &fallback)
{
    const std::optional<Number> number = parseNumber(text);
    if (!number)
        return fallback;
    const auto value = double(*number);
    if (std::isfinite(value) && value != 0)
        return text;
    return numberLiteral(Scalar::Double, reinterpret_cast<const char *>(&value), HostLanguage::Python);
}

QStringList pythonArray(const HostArgument &argument, const QString &variable, const HostContents &contents)
{
    const Scalar scalar = argument.type.scalar;
    QStringList lines{subst("%1 = np.zeros(%2, %3)", variable, argument.bound.count(), numpyType(argument.type))};
    if (!contents.earlier.isEmpty())
        lines << subst("fill_copy(%1, %2_data)", variable, contents.earlier);
    if (!contents.file.isEmpty())
        lines << subst("load_array(%1, %2)", variable, pythonString(contents.file));
    if (!contents.listed.isEmpty()) {
        lines << subst("fill_copy(%1, np.array([%2], %3))", variable,
                       numberList(scalar, contents.listed, HostLanguage::Python), numpyScalar(scalar));
    }
    return lines;
}

QStringList pythonMemory(const HostArgument &argument)
{
    const BoundArgument &bound = argument.bound;
    const Fill &fill = bound.fill;
    const QString data = argument.variable + "_data";
    QStringList lines = pythonArray(argument, data, argument.contents);
    if (fill.kind == Fill::Kind::Ramp) {
        lines << subst("fill_ramp(%1)", data);
    } else if (fill.kind == Fill::Kind::Constant) {
        lines << subst("fill_constant(%1, %2)", data, pythonFillNumber(fill.value, "0"));
    } else if (fill.kind == Fill::Kind::Random) {
        lines << subst("fill_random(%1, %2, %3, seed=%4)", data, pythonFillNumber(fill.min, "0"),
                       pythonFillNumber(fill.max, "None"), fill.seed);
    }
    if (bound.kind == BoundArgument::Kind::Buffer) {
        return lines << subst("%1_handle = cl.Buffer(context, mem.%2 | mem.COPY_HOST_PTR, hostbuf=%1_data)",
                              argument.variable, keyOf(bound.access).toUpper());
    }
    return lines << subst("%1_format = cl.ImageFormat(cl.channel_order.%2, cl.channel_type.%3)", argument.variable,
                          bound.format.order.toUpper(), bound.format.channel.toUpper())
                 << subst("%1_handle = create_image(\n    context, mem.READ_%2 | mem.COPY_HOST_PTR, %1_format, [%3], "
                          "hostbuf=%1_data%4\n)",
                          argument.variable, bound.isOutput ? "WRITE" : "ONLY", sizeList(bound.shape),
                          bound.imageType.contains("array") ? ", is_array=True" : "");
}

QStringList pythonArgument(const HostArgument &argument, const QString &kernel, qsizetype index)
{
    using Kind = BoundArgument::Kind;
    const BoundArgument &bound = argument.bound;
    QString value = argument.variable + "_handle";
    QStringList lines{"", "# " + argumentComment(bound)};
    if (bound.isMemory()) {
        lines << pythonMemory(argument);
    } else if (bound.kind == Kind::Sampler) {
        lines << subst("%1 = cl.Sampler(context, %2, cl.addressing_mode.%3, cl.filter_mode.%4)", value,
                       bound.sampler.normalized ? "True" : "False", bound.sampler.addressing.toUpper(),
                       bound.sampler.filter.toUpper());
    } else if (bound.kind == Kind::Local || bound.kind == Kind::Null) {
        value = bound.kind == Kind::Local ? subst("cl.LocalMemory(%1)", bound.byteSize()) : "np.uintp(0)"; // null
    } else if (bound.kind == Kind::Value && !argument.type.isRecord()) {
        value = subst(argument.type.kind == DataType::Kind::Vector ? "np.array([%2], %1)" : "%1(%2)",
                      numpyScalar(bound.type.scalar), numberList(bound.type.scalar, bound.bytes, HostLanguage::Python));
    } else if (bound.kind == Kind::Value) {
        value = argument.variable + "_value";
        lines << subst("%1 = np.zeros((), %2)", value, argument.type.name);
        for (const HostLane &lane : hostLanes(argument.type, bound.bytes.constData(), "[\"%1\"]"))
            lines << subst("%1%2 = %3", value, lane.path,
                           numberLiteral(lane.scalar, lane.memory, HostLanguage::Python));
    }
    return lines << subst("%1.set_arg(%2, %3)", kernel, index, value);
}

QStringList pythonStep(const HostStep &step)
{
    const BoundLaunch &launch = step.launch;
    const QString kernel = step.prefix + "kernel";
    QStringList lines{"# The launch " + commentText(launch.name),
                      subst("%1 = cl.Kernel(program, %2)", kernel, pythonString(launch.kernel))};
    for (const int index : launch.settingOrder())
        lines << pythonArgument(step.arguments[index], kernel, index);

    const auto range = [](const QList<qint64> &sizes) {
        return sizes.isEmpty() ? "None" : subst("[%1]", sizeList(sizes));
    };
    lines << ""
          << subst("cl.enqueue_nd_range_kernel(queue, %1, %2, %3, %4)", kernel, range(launch.global),
                   range(launch.local), range(launch.offset))
          << "queue.finish()";
    for (const HostArgument &argument : step.arguments) {
        const BoundArgument &bound = argument.bound;
        if (!argument.isReadBack)
            continue;
        if (bound.kind == BoundArgument::Kind::Buffer) {
            lines << subst("cl.enqueue_copy(queue, %1_data, %1_handle)", argument.variable);
        } else if (bound.imageType == "image2d_t" || bound.imageType == "image3d_t") {
            lines << subst("cl.enqueue_copy(queue, %1_data, %1_handle, origin=[0, 0, 0], region=%2)", argument.variable,
                           range(bound.shape));
        } else {
            lines << "# PyOpenCL's enqueue_copy() refuses this type of image."
                  << subst("cl._cl._enqueue_read_image(queue, %1_handle, [0, 0, 0], %2, %1_data)", argument.variable,
                           range(bound.shape));
        }
    }
    return lines << "";
}

QStringList pythonResults(const HostStep &step)
{
    QStringList lines{"mismatches = 0"};
    for (const HostArgument &argument : step.arguments) {
        const QString name = pythonString(argument.bound.name);
        if (argument.isReadBack)
            lines << subst("show_array(%1, %2_data, flags.save)", name, argument.variable);
        if (argument.expected.isEmpty())
            continue;
        lines << pythonArray(argument, argument.variable + "_expected", argument.expected)
              << subst("mismatches += count_mismatches(%1, %2_data, %2_expected, %3)", name, argument.variable,
                       toleranceList(step.launch.tolerance));
    }
    return lines;
}

} // namespace

QString pythonProgram(const HostProgram &program)
{
    QString texts;
    for (const HostText &text : program.headers + program.sources)
        texts += subst("%1 = (\n%2)\n\n", text.variable,
                       indented(stringLiterals(asPythonSource(text.text), HostLanguage::Python)));
    QStringList body;
    for (const HostStep &step : program.steps)
        body << pythonStep(step);
    body << pythonResults(program.steps.last());
    return hostTemplate("main.py", {{"kernel", commentText(program.steps.last().launch.kernel)},
                                    {"sources", texts},
                                    {"build", pythonBuild(program)},
                                    {"records", pythonRecords(program.types)},
                                    {"launches", indented(body)}});
}

} // namespace kiln
