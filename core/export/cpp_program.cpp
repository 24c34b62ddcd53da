#include "core/base/tr.h"
#include "core/export/c_family.h"
#include "core/export/host_template.h"

namespace kiln {
namespace {

QString cppString(const QString &text)
{
    return stringLiteral(text, HostLanguage::Cpp);
}

QString cppBuild(const HostProgram &program)
{
    if (program.module) {
        return hostTemplate("build_plain.cpp", {{"source", "from_module(context(), device())"},
                                                {"options", cppString(program.module->options)}});
    }
    if (!program.isStaged()) {
        const HostText &source = program.sources[0];
        return hostTemplate("build_plain.cpp",
                            {{"source", "context, " + source.variable}, {"options", cppString(source.options)}});
    }
    QStringList headers;
    QStringList names;
    for (const HostText &header : program.headers) {
        headers << subst("program_of(%1)", header.variable);
        names << cppString(header.name);
    }
    QStringList compiles;
    for (const HostText &source : program.sources)
        compiles << subst("compile(%1, %2);", source.variable, cppString(source.options));
    return hostTemplate("build_staged.cpp",
                        {{"headers", headers.join(", ")},
                         {"names", names.join(", ")},
                         {"compiles", indented(compiles)},
                         {"link_options", program.linkOptions.isEmpty() ? "nullptr" : cppString(program.linkOptions)}});
}

QStringList cppImage(const HostArgument &image)
{
    const BoundArgument &bound = image.bound;
    const bool isArray = bound.imageType.contains("array");
    QList<qint64> sizes = bound.shape;
    if (isArray)
        sizes.move(sizes.size() - 1, 0);
    sizes << QList<qint64>(bound.shape.size() - 1, 0); // the pitches
    return {subst("const cl::Image%1D%2 %3_handle(context, CL_MEM_READ_%4 | CL_MEM_COPY_HOST_PTR,",
                  bound.imageType.mid(5, 1), isArray ? "Array" : "", image.variable, bound.isOutput ? "WRITE" : "ONLY"),
            subst("    cl::ImageFormat(CL_%1, CL_%2), %3, %4_data.bytes);", bound.format.order.toUpper(),
                  bound.format.channel.toUpper(), sizeList(sizes), image.variable)};
}

QStringList cppArgument(const HostArgument &argument, const QString &kernel, qsizetype index)
{
    using Kind = BoundArgument::Kind;
    const BoundArgument &bound = argument.bound;
    const QString &name = argument.variable;
    QString value = name + "_handle";
    QStringList lines{"", "// " + argumentComment(bound)};
    if (bound.isMemory() || bound.kind == Kind::Value)
        lines << cHostData(argument, HostLanguage::Cpp);
    if (bound.kind == Kind::Buffer) {
        lines << subst("const cl::Buffer %1_handle(context, CL_MEM_%2 | CL_MEM_COPY_HOST_PTR, %1_data.size, "
                       "%1_data.bytes);",
                       name, keyOf(bound.access).toUpper());
    } else if (bound.kind == Kind::Image) {
        lines << cppImage(argument);
    } else if (bound.kind == Kind::Sampler) {
        lines << subst("const cl::Sampler %1_handle(context, %2);", name, cSamplerParameters(bound.sampler));
    } else if (bound.kind == Kind::Value) {
        value = name + "_value";
    } else if (bound.kind != Kind::Same) {
        value = bound.kind == Kind::Local ? subst("cl::Local(%1)", bound.byteSize()) : "sizeof(cl_mem), nullptr";
    }
    return lines << subst("%1.setArg(%2, %3);", kernel, index, value);
}

QStringList cppStep(const HostStep &step)
{
    const BoundLaunch &launch = step.launch;
    const QString kernel = step.prefix + "kernel";
    QStringList lines{"// The launch " + commentText(launch.name),
                      subst("cl::Kernel %1(program, %2);", kernel, cppString(launch.kernel))};
    for (const int index : launch.settingOrder())
        lines << cppArgument(step.arguments[index], kernel, index);

    const auto range = [](const QList<qint64> &sizes) {
        return sizes.isEmpty() ? "cl::NullRange" : subst("cl::NDRange(%1)", sizeList(sizes));
    };
    lines << ""
          << subst("queue.enqueueNDRangeKernel(%1, %2, %3, %4);", kernel, range(launch.offset), range(launch.global),
                   range(launch.local))
          << "queue.finish();";
    for (const HostArgument &argument : step.arguments) {
        if (argument.isReadBack && argument.bound.kind == BoundArgument::Kind::Image) {
            lines << subst("queue.enqueueReadImage(%1_handle, CL_TRUE, {0, 0, 0}, {%2}, 0, 0, %1_data.bytes);",
                           argument.variable, cImageRegion(argument.bound));
        } else if (argument.isReadBack) {
            lines << subst("queue.enqueueReadBuffer(%1_handle, CL_TRUE, 0, %1_data.size, %1_data.bytes);",
                           argument.variable);
        }
    }
    return lines << "";
}

} // namespace

QString cppProgram(const HostProgram &program)
{
    QString texts;
    for (const HostText &text : program.headers + program.sources) {
        texts += subst("static const char %1[] =\n%2\n", text.variable,
                       indented({stringLiterals(text.text, HostLanguage::Cpp).join('\n') + ';'}));
    }
    QStringList body;
    for (const HostStep &step : program.steps)
        body << cppStep(step);
    body << cResults(program.steps.last(), HostLanguage::Cpp);
    return hostTemplate("main.cpp", {{"kernel", commentText(program.steps.last().launch.kernel)},
                                     {"definitions", texts + cDefinitions(program)},
                                     {"build", cppBuild(program)},
                                     {"enter_folder", cEnterFolder(program)},
                                     {"launches", indented(body)}});
}

} // namespace kiln
