#include "core/base/tr.h"
#include "core/export/c_family.h"

namespace kiln {
namespace {

constexpr const char *cppFrame = R"c(// Runs the kernel %1 and checks its results. Exported by Kiln.
//
//   c++ -std=c++17 main.cpp -o main -lOpenCL -lm
//   ./main [--device NAME] [--save FOLDER]
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include "host.h"

#include <string>
#include <vector>

%2
struct Array : array {
    Array(const array &made) : array(made) {}
    Array(const Array &) = delete;
    Array &operator=(const Array &) = delete;
    ~Array() { free(bytes); }
};

// Of the devices whose name or platform's name contains `wanted`: the first GPU, else the first one.
static cl::Device choose_device(const char *wanted)
{
    std::vector<cl::Platform> platforms;
    cl_uint count = 0;
    if (clGetPlatformIDs(0, nullptr, &count) == CL_SUCCESS && count > 0)
        cl::Platform::get(&platforms);
    cl::Device first;
    for (const cl::Platform &platform : platforms) {
        std::vector<cl::Device> devices;
        if (clGetDeviceIDs(platform(), CL_DEVICE_TYPE_ALL, 0, nullptr, &count) == CL_SUCCESS)
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        for (const cl::Device &device : devices) {
            if (!contains_ignoring_case(device.getInfo<CL_DEVICE_NAME>().c_str(), wanted) &&
                !contains_ignoring_case(platform.getInfo<CL_PLATFORM_NAME>().c_str(), wanted))
                continue;
            const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
            if ((type & CL_DEVICE_TYPE_GPU) && !(type & CL_DEVICE_TYPE_CPU)) // a simulator claims to be both
                return device;
            if (!first())
                first = device;
        }
    }
    if (!first())
        stop(EXIT_NO_DEVICE, *wanted ? "no OpenCL device matches " : "there is no OpenCL device", wanted);
    return first;
}

%3
int main(int argc, char **argv)
try {
    const struct flags flags = read_flags(argc, argv);
%4    const cl::Device device = choose_device(flags.device);
    printf("device: %s\n", device.getInfo<CL_DEVICE_NAME>().c_str());
    fflush(stdout);

    const cl::Context context(device);
    const cl::CommandQueue queue(context, device);
    const cl::Program program = build_program(context, device);

%5    return mismatches > 0 ? EXIT_KERNEL_FAULT : EXIT_SUCCESS;
} catch (const cl::Error &error) {
    if (const auto *failed = dynamic_cast<const cl::BuildError *>(&error)) {
        for (const auto &entry : failed->getBuildLog())
            fprintf(stderr, "%s\n", entry.second.c_str());
    }
    fprintf(stderr, "error: OpenCL error %d in %s\n", error.err(), error.what());
    return EXIT_KERNEL_FAULT;
}
)c";

constexpr const char *cppPlainBuild =
    R"c(static cl::Program build_program(const cl::Context &context, const cl::Device &device)
{
    const cl::Program program(context, %1);
    program.build({device}, %2);
    return program;
}
)c";

constexpr const char *cppStagedBuild =
    R"c(static void check_build(cl_int error, const char *call, const cl::Program &program)
{
    if (error != CL_SUCCESS)
        throw cl::BuildError(error, call, program() ? program.getBuildInfo<CL_PROGRAM_BUILD_LOG>() : cl::BuildLogType());
}

// With the C calls, since opencl.hpp has long had no embedded headers and keeps no log of a failed link.
static cl::Program build_program(const cl::Context &context, const cl::Device &device)
{
    std::vector<cl::Program> owners;
    const auto program_of = [&](const std::string &text) { return owners.emplace_back(context, text)(); };
    const std::vector<cl_program> headers{%1};
    std::vector<const char *> names{%2};
    std::vector<cl_program> objects;
    const auto compile = [&](const char *text, const char *options) {
        objects.push_back(program_of(text));
        const cl_int error =
            clCompileProgram(objects.back(), 1, &device(), options, cl_uint(headers.size()),
                             headers.empty() ? nullptr : headers.data(), names.empty() ? nullptr : names.data(),
                             nullptr, nullptr);
        check_build(error, "clCompileProgram", owners.back());
    };
%3
    cl_int error = CL_SUCCESS;
    const cl::Program program(clLinkProgram(context(), 1, &device(), %4, cl_uint(objects.size()), objects.data(),
                                            nullptr, nullptr, &error));
    check_build(error, "clLinkProgram", program);
    return program;
}
)c";

QString cppString(const QString &text)
{
    return stringLiteral(text, HostLanguage::Cpp);
}

QString cppBuild(const HostProgram &program)
{
    if (!program.isStaged())
        return subst(cppPlainBuild, program.sources[0].variable, cppString(program.sources[0].options));
    QStringList headers;
    QStringList names;
    for (const HostText &header : program.headers) {
        headers << subst("program_of(%1)", header.variable);
        names << cppString(header.name);
    }
    QStringList compiles;
    for (const HostText &source : program.sources)
        compiles << subst("compile(%1, %2);", source.variable, cppString(source.options));
    return subst(cppStagedBuild, headers.join(", "), names.join(", "), indented(compiles),
                 program.linkOptions.isEmpty() ? "nullptr" : cppString(program.linkOptions));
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
        lines << subst("const cl::Buffer %1_handle(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, %1_data.size, "
                       "%1_data.bytes);",
                       name);
    } else if (bound.kind == Kind::Image) {
        lines << cppImage(argument);
    } else if (bound.kind == Kind::Sampler) {
        lines << subst("const cl::Sampler %1_handle(context, %2);", name, cSamplerParameters(bound.sampler));
    } else if (bound.kind == Kind::Value) {
        value = name + "_value";
    } else {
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
    for (qsizetype index = 0; index < step.arguments.size(); ++index)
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
    return subst(cppFrame, commentText(program.steps.last().launch.kernel), texts + cDefinitions(program),
                 cppBuild(program), cEnterFolder(program), indented(body));
}

} // namespace kiln
