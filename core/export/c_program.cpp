#include "core/base/tr.h"
#include "core/export/c_family.h"

namespace kiln {
namespace {

constexpr const char *cFrame = R"c(/* Runs the kernel %1 and checks its results. Exported by Kiln.
 *
 *   cc -std=c11 main.c -o main -lOpenCL -lm
 *   ./main [--device NAME] [--save FOLDER]
 */
#define CL_TARGET_OPENCL_VERSION 120
#ifdef __APPLE__
#include <OpenCL/opencl.h>
#else
#include <CL/cl.h>
#endif

#include "host.h"

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define CHECK(call) check(call, #call)

%2
static void check(cl_int error, const char *call)
{
    if (error != CL_SUCCESS) {
        fprintf(stderr, "error: OpenCL error %d in %s\n", error, call);
        exit(EXIT_KERNEL_FAULT);
    }
}

/* Of the devices whose name or platform's name contains `wanted`: the first GPU, else the first one. */
static cl_device_id choose_device(const char *wanted)
{
    cl_platform_id platforms[32];
    cl_uint platform_count = 0;
    clGetPlatformIDs(COUNT(platforms), platforms, &platform_count);
    cl_device_id first = NULL;
    for (cl_uint p = 0; p < platform_count && p < COUNT(platforms); ++p) {
        char platform_name[1024] = "";
        clGetPlatformInfo(platforms[p], CL_PLATFORM_NAME, sizeof platform_name, platform_name, NULL);
        cl_device_id devices[64];
        cl_uint device_count = 0;
        clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, COUNT(devices), devices, &device_count);
        for (cl_uint d = 0; d < device_count && d < COUNT(devices); ++d) {
            char name[1024] = "";
            cl_device_type type = 0;
            CHECK(clGetDeviceInfo(devices[d], CL_DEVICE_NAME, sizeof name, name, NULL));
            CHECK(clGetDeviceInfo(devices[d], CL_DEVICE_TYPE, sizeof type, &type, NULL));
            if (!contains_ignoring_case(name, wanted) && !contains_ignoring_case(platform_name, wanted))
                continue;
            if ((type & CL_DEVICE_TYPE_GPU) && !(type & CL_DEVICE_TYPE_CPU)) /* a simulator claims to be both */
                return devices[d];
            if (!first)
                first = devices[d];
        }
    }
    if (!first)
        stop(EXIT_NO_DEVICE, *wanted ? "no OpenCL device matches " : "there is no OpenCL device", wanted);
    return first;
}

static cl_program from_lines(cl_context context, const char **lines, size_t count)
{
    cl_int error;
    cl_program program = clCreateProgramWithSource(context, (cl_uint)count, lines, NULL, &error);
    check(error, "clCreateProgramWithSource");
    return program;
}

static void check_build(cl_int error, const char *call, cl_program program, cl_device_id device)
{
    size_t size = 0;
    if (error != CL_SUCCESS && program)
        clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *text = size > 0 ? malloc(size) : NULL;
    if (text && clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, text, NULL) == CL_SUCCESS)
        fprintf(stderr, "%s\n", text);
    free(text);
    check(error, call);
}

static cl_program build_program(cl_context context, cl_device_id device)
{
%3}

int main(int argc, char **argv)
{
    const struct flags flags = read_flags(argc, argv);
%4    cl_device_id device = choose_device(flags.device);
    char name[1024];
    CHECK(clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof name, name, NULL));
    printf("device: %s\n", name);
    fflush(stdout);

    cl_int error;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &error);
    check(error, "clCreateContext");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &error);
    check(error, "clCreateCommandQueue");
    cl_program program = build_program(context, device);

%5    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return mismatches > 0 ? EXIT_KERNEL_FAULT : EXIT_SUCCESS;
}
)c";

QString cString(const QString &text)
{
    return stringLiteral(text, HostLanguage::C);
}

QStringList cBuild(const HostProgram &program)
{
    const auto create = [](const HostText &text) { return subst("from_lines(context, %1, COUNT(%1))", text.variable); };
    if (!program.isStaged()) {
        return {subst("cl_program program = %1;", create(program.sources[0])),
                subst("const cl_int error = clBuildProgram(program, 1, &device, %1, NULL, NULL);",
                      cString(program.sources[0].options)),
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
            lines << subst("cl_mem %1_handle = clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR,\n"
                           "    %1_data.size, %1_data.bytes, &error);\ncheck(error, \"clCreateBuffer\");",
                           name);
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
        } else {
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
        for (qsizetype index = 0; index < step.arguments.size(); ++index)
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
    return subst(cFrame, commentText(program.steps.last().launch.kernel), texts + cDefinitions(program),
                 indented(cBuild(program)), cEnterFolder(program), indented(body.lines));
}

} // namespace kiln
