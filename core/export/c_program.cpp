#include "core/base/tr.h"
#include "core/export/c_family.h"
#include "core/export/host_template.h"

namespace kiln {
namespace {

QString cString(const QString &text)
{
    return stringLiteral(text, HostLanguage::C);
}

QStringList cBuild(const HostProgram &program)
{
    const auto create = [](const HostText &text) { return subst("from_lines(context, %1, COUNT(%1))", text.variable); };
    if (!program.isStaged()) {
        const std::optional<HostModule> &module = program.module;
        return {subst("cl_program program = %1;", module ? "from_module(context, device)" : create(program.sources[0])),
                subst("const cl_int error = clBuildProgram(program, 1, &device, %1, NULL, NULL);",
                      cString(module ? module->options : program.sources[0].options)),
                R"(check_build(error, "clBuildProgram", program, device);)", "return program;"};
    }

    QStringList lines;
    QStringList release;
    const auto declare = [&](const QString &variable, const QList<HostText> &texts) {
        lines << subst("cl_program %1[] = {", variable);
        for (const HostText &text : texts)
            lines << "    " + create(text) + ',';
        lines << "};";
        release << subst("for (size_t i = 0; i < COUNT(%1); ++i)\n    clReleaseProgram(%1[i]);", variable);
    };
    if (!program.headers.isEmpty()) {
        declare("headers", program.headers);
        QStringList names;
        for (const HostText &header : program.headers)
            names << cString(header.name);
        lines << subst("const char *names[] = {%1};", names.join(", "));
    }
    declare("objects", program.sources);
    lines << "cl_int error;";
    for (qsizetype index = 0; index < program.sources.size(); ++index) {
        lines << subst("error = clCompileProgram(objects[%1], 1, &device, %2, %3, NULL, NULL);", index,
                       cString(program.sources[index].options),
                       program.headers.isEmpty() ? "0, NULL, NULL" : "COUNT(headers), headers, names")
              << subst(R"(check_build(error, "clCompileProgram", objects[%1], device);)", index);
    }
    lines << subst("cl_program program = clLinkProgram(context, 1, &device, %1, COUNT(objects), objects, NULL, NULL, "
                   "&error);",
                   program.linkOptions.isEmpty() ? "NULL" : cString(program.linkOptions))
          << R"(check_build(error, "clLinkProgram", program, device);)";
    return lines << release << "return program;";
}

QStringList cImageDescription(const HostArgument &image)
{
    const BoundArgument &bound = image.bound;
    const QString variable = image.variable + "_description";
    QStringList lines{subst("const cl_image_format %1_format = {CL_%2, CL_%3};", image.variable,
                            bound.format.order.toUpper(), bound.format.channel.toUpper()),
                      subst("cl_image_desc %1 = {0};", variable),
                      subst("%1.image_type = CL_MEM_OBJECT_%2;", variable, bound.imageType.chopped(2).toUpper())};
    QStringList extents{"width", "height", "depth"};
    if (bound.imageType.contains("array"))
        extents[bound.shape.size() - 1] = "array_size";
    for (qsizetype index = 0; index < bound.shape.size(); ++index)
        lines << subst("%1.image_%2 = %3;", variable, extents[index], bound.shape[index]);
    return lines;
}

struct CMainBody {
    QStringList lines;
    QStringList release;

    void addArgument(const HostArgument &argument, const QString &kernel, qsizetype index)
    {
        using Kind = BoundArgument::Kind;
        const BoundArgument &bound = argument.bound;
        const QString &name = argument.variable;
        QString value = subst("sizeof %1_handle, &%1_handle", name);
        lines << "" << subst("/* %1 */", argumentComment(bound));
        if (bound.isMemory() || bound.kind == Kind::Value)
            lines << cHostData(argument, HostLanguage::C);
        if (bound.isMemory())
            release << subst("clReleaseMemObject(%1_handle);\nfree(%1_data.bytes);", name);
        if (!argument.expected.isEmpty())
            release << subst("free(%1_expected.bytes);", name);

        if (bound.kind == Kind::Buffer) {
            lines << subst("cl_mem %1_handle = clCreateBuffer(context, CL_MEM_%2 | CL_MEM_COPY_HOST_PTR,\n"
                           "    %1_data.size, %1_data.bytes, &error);\ncheck(error, \"clCreateBuffer\");",
                           name, keyOf(bound.access).toUpper());
        } else if (bound.kind == Kind::Image) {
            lines << cImageDescription(argument)
                  << subst("cl_mem %1_handle = clCreateImage(context, CL_MEM_READ_%2 | CL_MEM_COPY_HOST_PTR,\n"
                           "    &%1_format, &%1_description, %1_data.bytes, &error);\ncheck(error, \"clCreateImage\");",
                           name, bound.isOutput ? "WRITE" : "ONLY");
        } else if (bound.kind == Kind::Sampler) {
            lines << subst("cl_sampler %1_handle = clCreateSampler(context, %2, &error);", name,
                           cSamplerParameters(bound.sampler))
                  << R"(check(error, "clCreateSampler");)";
            release << subst("clReleaseSampler(%1_handle);", name);
        } else if (bound.kind == Kind::Value) {
            value = subst("sizeof %1_value, &%1_value", name);
        } else if (bound.kind != Kind::Same) {
            value = bound.kind == Kind::Local ? subst("%1, NULL", bound.byteSize()) : "sizeof(cl_mem), NULL";
        }
        lines << subst("CHECK(clSetKernelArg(%1, %2, %3));", kernel, index, value);
    }

    void addStep(const HostStep &step)
    {
        const BoundLaunch &launch = step.launch;
        const QString kernel = step.prefix + "kernel";
        lines << subst("/* The launch %1 */", commentText(launch.name))
              << subst("cl_kernel %1 = clCreateKernel(program, %2, &error);", kernel, cString(launch.kernel))
              << R"(check(error, "clCreateKernel");)";
        for (const int index : launch.settingOrder())
            addArgument(step.arguments[index], kernel, index);
        release << subst("clReleaseKernel(%1);", kernel);

        lines << "";
        const auto declare = [&](const QString &name, const QList<qint64> &sizes) -> QString {
            if (sizes.isEmpty())
                return "NULL";
            lines << subst("const size_t %1[] = {%2};", step.prefix + name, sizeList(sizes));
            return step.prefix + name;
        };
        const QStringList sizes{declare("offset", launch.offset), declare("global_size", launch.global),
                                declare("local_size", launch.local)};
        lines << subst("CHECK(clEnqueueNDRangeKernel(queue, %1, %2, %3, 0, NULL, NULL));", kernel, launch.global.size(),
                       sizes.join(", "))
              << "CHECK(clFinish(queue));";
        for (const HostArgument &argument : step.arguments) {
            if (argument.isReadBack && argument.bound.kind == BoundArgument::Kind::Image) {
                lines << subst("const size_t %1_origin[3] = {0}, %1_region[] = {%2};\n"
                               "CHECK(clEnqueueReadImage(queue, %1_handle, CL_TRUE, %1_origin, %1_region, 0, 0,\n"
                               "    %1_data.bytes, 0, NULL, NULL));",
                               argument.variable, cImageRegion(argument.bound));
            } else if (argument.isReadBack) {
                lines << subst("CHECK(clEnqueueReadBuffer(queue, %1_handle, CL_TRUE, 0, %1_data.size, %1_data.bytes, "
                               "0, NULL, NULL));",
                               argument.variable);
            }
        }
        lines << "";
    }
};

} // namespace

QString cProgram(const HostProgram &program)
{
    QString texts;
    for (const HostText &text : program.headers + program.sources) {
        texts += subst("static const char *%1[] = {\n%2};\n\n", text.variable,
                       indented({stringLiterals(text.text, HostLanguage::C).join(",\n")}));
    }
    CMainBody body;
    for (const HostStep &step : program.steps)
        body.addStep(step);
    body.lines << cResults(program.steps.last(), HostLanguage::C) << "" << body.release;
    return hostTemplate("main.c", {{"kernel", commentText(program.steps.last().launch.kernel)},
                                   {"definitions", texts + cDefinitions(program)},
                                   {"build", indented(cBuild(program))},
                                   {"enter_folder", cEnterFolder(program)},
                                   {"launches", indented(body.lines)}});
}

} // namespace kiln
