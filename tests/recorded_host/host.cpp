// Applications for the tests of the recorder: `kiln-recorded-host SCENE [WORD]`. Each prints all that it can observe,
// so a run under the recorder must print the same as one without it.
#include <CL/cl.h>

#include <array>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <future>
#include <map>
#include <numeric>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace {

constexpr size_t items = 4;
using Numbers = std::array<cl_int, items>;

const char *const addSource = "kernel void add(global int *data, int step) { data[get_global_id(0)] += step; }\n";
std::string word;

void check(cl_int status)
{
    if (status != CL_SUCCESS) {
        std::printf("unexpected error %d\n", status);
        std::exit(99);
    }
}

void show(const char *what, long long value)
{
    std::printf("%s %lld\n", what, value);
}

void setArguments(cl_kernel kernel, const auto &...values)
{
    cl_uint index = 0;
    (check(clSetKernelArg(kernel, index++, sizeof values, &values)), ...); // NOLINT(bugprone-*): handles are pointers.
}

struct Host {
    explicit Host(cl_command_queue_properties properties = 0)
    {
        cl_platform_id platform = nullptr;
        check(clGetPlatformIDs(1, &platform, nullptr));
        check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr));
        context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
        queue = clCreateCommandQueue(context, device, properties, nullptr);
    }

    cl_program program(const char *source) const
    {
        return clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
    }

    cl_kernel kernel(const char *source = addSource, const char *name = "add", const char *options = "") const
    {
        cl_program built = program(source);
        check(clBuildProgram(built, 0, nullptr, options, nullptr, nullptr));
        cl_kernel made = clCreateKernel(built, name, nullptr);
        clReleaseProgram(built);
        return made;
    }

    cl_mem buffer(Numbers numbers = {1, 2, 3, 4}, cl_mem_flags flags = 0) const
    {
        return clCreateBuffer(context, flags | CL_MEM_COPY_HOST_PTR, sizeof numbers, numbers.data(), nullptr);
    }

    void launch(cl_kernel kernel, cl_event after = nullptr, cl_event *event = nullptr) const
    {
        check(clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &items, nullptr, after ? 1 : 0,
                                     after ? &after : nullptr, event));
    }

    void print(cl_mem memory) const
    {
        Numbers numbers{};
        check(clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, sizeof numbers, numbers.data(), 0, nullptr, nullptr));
        std::printf("numbers %d %d %d %d\n", numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    void add(cl_kernel kernel, int times = 1) const
    {
        cl_mem data = buffer();
        for (int time = 0; time < times; ++time) {
            setArguments(kernel, data, 10);
            launch(kernel);
        }
        print(data);
    }

    cl_device_id device = nullptr;
    cl_context context = nullptr;
    cl_command_queue queue = nullptr;
};

void showEvent(cl_event event)
{
    cl_command_type type = 0;
    cl_int status = 0;
    cl_ulong start = 0;
    clGetEventInfo(event, CL_EVENT_COMMAND_TYPE, sizeof type, &type, nullptr);
    clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
    show("is a kernel", type == CL_COMMAND_NDRANGE_KERNEL);
    show("status", status);
    show("profiling", clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, nullptr));
}

void addOften()
{
    const Host host;
    host.add(host.kernel(), word.empty() ? 1 : std::stoi(word));
}

void passEveryKind()
{
    const Host host;
    cl_kernel kernel = host.kernel(R"(
        typedef struct { int a; float b; } Pair;
        kernel void mix_up(global int *out, global const int *again, global const int *hidden, global int *part, Pair pair,
                        read_only image2d_t image, sampler_t sampler, global int *none, local int *scratch)
        {
            size_t i = get_global_id(0);
            scratch[i] = again[i] + hidden[i] + pair.a + read_imageui(image, sampler, (int2)(i % 2, i / 2)).x;
            out[i] = scratch[i];
            part[i] = none ? 0 : -part[i];
        })",
                                   "mix_up");
    std::vector<cl_int> counted(2048);
    std::iota(counted.begin(), counted.end(), 0);
    cl_mem whole = clCreateBuffer(host.context, CL_MEM_COPY_HOST_PTR, counted.size() * 4, counted.data(), nullptr);
    const cl_buffer_region region{4096, sizeof(Numbers)};
    cl_mem part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, nullptr);

    std::array<cl_uchar, 24> rows{1, 0, 0, 0, 2, 0, 0, 0, 9, 9, 9, 9, 3, 0, 0, 0, 4, 0, 0, 0, 9, 9, 9, 9};
    const cl_image_format format{CL_RGBA, CL_UNSIGNED_INT8};
    const cl_image_desc shape{CL_MEM_OBJECT_IMAGE2D, 2, 2};
    cl_mem image = clCreateImage(host.context, CL_MEM_READ_ONLY, &format, &shape, nullptr, nullptr);
    const std::array<size_t, 3> origin{};
    const std::array<size_t, 3> pixels{2, 2, 1};
    check(clEnqueueWriteImage(host.queue, image, CL_TRUE, origin.data(), pixels.data(), 12, 0, rows.data(), 0, nullptr,
                              nullptr));

    cl_mem out = host.buffer();
    setArguments(kernel, out, out, host.buffer({1, 2, 3, 4}, CL_MEM_READ_ONLY | CL_MEM_HOST_NO_ACCESS), part,
                 std::pair(100, 0.5F), image,
                 clCreateSampler(host.context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST, nullptr), cl_mem());
    check(clSetKernelArg(kernel, 8, 64, nullptr));
    check(clEnqueueNDRangeKernel(host.queue, kernel, 1, origin.data(), &items, &items, 0, nullptr, nullptr));
    host.print(out);
    host.print(part);
}

void passSvm()
{
    const Host host;
    cl_kernel kernel = host.kernel();
    auto *shared = static_cast<cl_int *>(clSVMAlloc(host.context, CL_MEM_READ_WRITE, 6 * sizeof(cl_int), 0));
    std::array<cl_int, 6> numbers{7, 7, 1, 2, 3, 4};
    check(clEnqueueSVMMemcpy(host.queue, CL_TRUE, shared, numbers.data(), sizeof numbers, 0, nullptr, nullptr));
    const cl_int step = 10;
    check(clSetKernelArgSVMPointer(kernel, 0, shared + 2));
    check(clSetKernelArg(kernel, 1, sizeof step, &step));
    host.launch(kernel);
    check(clEnqueueSVMMemcpy(host.queue, CL_TRUE, numbers.data(), shared, sizeof numbers, 0, nullptr, nullptr));
    clSVMFree(host.context, shared);
    show("last", numbers.back());
}

/// The input is written only after the launch is enqueued, and the output is wiped as soon as the launch has ended.
void waitOnUserEvent()
{
    const Host host(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | (word == "profiled" ? CL_QUEUE_PROFILING_ENABLE : 0));
    cl_kernel kernel = host.kernel();
    cl_mem data = host.buffer({});
    cl_event gate = clCreateUserEvent(host.context, nullptr);
    cl_event launched = nullptr;
    setArguments(kernel, data, 10);
    host.launch(kernel, gate, &launched);
    const cl_int zero = 0;
    check(clEnqueueFillBuffer(host.queue, data, &zero, sizeof zero, 0, sizeof(Numbers), 1, &launched, nullptr));

    static std::promise<void> called;
    const auto notify = [](cl_event event, cl_int, void *) {
        showEvent(event);
        called.set_value();
    };
    check(clSetEventCallback(launched, CL_COMPLETE, notify, nullptr));
    clReleaseEvent(launched);

    const Numbers late{1, 2, 3, 4};
    cl_command_queue other = clCreateCommandQueue(host.context, host.device, 0, nullptr);
    check(clEnqueueWriteBuffer(other, data, CL_TRUE, 0, sizeof late, late.data(), 0, nullptr, nullptr));
    check(clSetUserEventStatus(gate, CL_COMPLETE));
    check(clFinish(host.queue));
    called.get_future().wait();
    host.print(data);
}

void cancelLaunch()
{
    const Host host;
    cl_kernel kernel = host.kernel();
    cl_event gate = clCreateUserEvent(host.context, nullptr);
    cl_event launched = nullptr;
    setArguments(kernel, host.buffer({}), 10);
    host.launch(kernel, gate, &launched);
    check(clSetUserEventStatus(gate, -1));
    show("wait", clWaitForEvents(1, &launched));
    showEvent(launched);
    host.add(kernel);
}

void askAboutQueue()
{
    Host host;
    const std::array<cl_queue_properties, 3> asked{CL_QUEUE_PROPERTIES, 0, 0};
    host.queue = clCreateCommandQueueWithProperties(host.context, host.device, asked.data(), nullptr);
    cl_command_queue_properties bits = 0;
    check(clGetCommandQueueInfo(host.queue, CL_QUEUE_PROPERTIES, sizeof bits, &bits, nullptr));
    show("bits", static_cast<long long>(bits));
    std::array<cl_queue_properties, 8> list{};
    size_t size = 0;
    check(clGetCommandQueueInfo(host.queue, CL_QUEUE_PROPERTIES_ARRAY, sizeof list, list.data(), &size));
    show("list", static_cast<long long>(size) + static_cast<long long>(list[1]));

    cl_kernel kernel = host.kernel();
    setArguments(kernel, host.buffer(), 10);
    for (int time = 0; time < 2; ++time) {
        cl_event event = nullptr;
        host.launch(kernel, nullptr, &event);
        check(clWaitForEvents(1, &event));
        showEvent(event);
        clReleaseEvent(event);
    }
}

/// 3 threads with a context each, a child that runs this program again, and one that only exits.
void spread()
{
    const Host first;
    first.add(first.kernel());
    std::array<std::future<void>, 3> threads;
    for (std::future<void> &thread : threads) {
        const Host host;
        thread = std::async(std::launch::async, [host, kernel = host.kernel()] { host.add(kernel, 500); });
    }
    for (const bool runsAgain : {false, true}) {
        const pid_t child = ::fork();
        if (child == 0 && runsAgain)
            ::execl("/proc/self/exe", "host", "add", "500", nullptr);
        if (child == 0)
            ::_exit(0);
        int status = -1;
        ::waitpid(child, &status, 0);
        check(status);
    }
}

void crash()
{
    const rlimit noCore = {};
    ::setrlimit(RLIMIT_CORE, &noCore);
    const Host host;
    host.add(host.kernel());
    cl_kernel wild = host.kernel("kernel void wild(global int *data, long far) { data[far] = 1; }", "wild");
    setArguments(wild, host.buffer({5, 6, 7, 8}), cl_long(1) << 50);
    host.launch(wild);
    clFinish(host.queue);
}

void addToLargeBuffer()
{
    const Host host;
    host.add(host.kernel());
    std::vector<cl_int> large(1 << 18, 5);
    cl_kernel kernel = host.kernel(addSource, "add", "-DLARGE");
    cl_mem data = clCreateBuffer(host.context, CL_MEM_COPY_HOST_PTR, large.size() * 4, large.data(), nullptr);
    setArguments(kernel, data, 10);
    host.launch(kernel);
    check(clFinish(host.queue));
    const rlimit files{1 << 16, 1 << 16};
    if (word == "cramped")
        ::setrlimit(RLIMIT_FSIZE, &files);
    host.launch(kernel);
    host.print(data);
}

void makeMistakes()
{
    const Host host;
    cl_program broken = host.program("kernel void add(global int *data, int step) { data[0] = missing; }");
    const auto notify = [](cl_program, void *) { std::puts("called back"); };
    const cl_int status = clBuildProgram(broken, 1, &host.device, "-DA=\"b\"", notify, nullptr);
    show("build", status);
    if (status == CL_SUCCESS)
        host.add(clCreateKernel(broken, "add", nullptr));

    cl_kernel kernel = host.kernel();
    const char tiny = 0;
    for (int time = 0; time < 3; ++time)
        show("argument", clSetKernelArg(kernel, 1, sizeof tiny, &tiny));
    setArguments(kernel, host.buffer({}), 10);
    const size_t odd = 3;
    show("launch", clEnqueueNDRangeKernel(host.queue, kernel, 1, nullptr, &items, &odd, 0, nullptr, nullptr));
    show("buffer", clCreateBuffer(host.context, 0, 0, nullptr, nullptr) != nullptr);
    host.add(kernel);
}

/// Its header on disk is in a folder with a new name in each run, and is gone when the run ends.
void compileAndLink()
{
    const Host host;
    const std::string folder = "made" + std::to_string(::getpid());
    std::filesystem::create_directory(folder);
    std::ofstream(folder + "/outer.h") << "#include \"inner.h\"\n";
    std::ofstream(folder + "/inner.h") << "#define FACTOR 2\n";
    cl_program header = host.program("int twice(int x);\n");
    const char *name = "twice.h";
    const std::array units{
        host.program("#include \"twice.h\"\n"
                     "kernel void add(global int *data, int step) { data[get_global_id(0)] += twice(step); }\n"),
        host.program("# include <outer.h>\nint twice(int x) { return FACTOR * x; }\n"),
    };
    check(clCompileProgram(units[0], 0, nullptr, "", 1, &header, &name, nullptr, nullptr));
    check(clCompileProgram(units[1], 0, nullptr, ("-I " + folder).c_str(), 0, nullptr, nullptr, nullptr, nullptr));
    std::filesystem::remove_all(folder);
    cl_program linked = clLinkProgram(host.context, 0, nullptr, "", 2, units.data(), nullptr, nullptr, nullptr);
    cl_kernel kernel = nullptr;
    check(clCreateKernelsInProgram(linked, 1, &kernel, nullptr));
    cl_program owner = nullptr;
    clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof(cl_program), static_cast<void *>(&owner), nullptr);
    show("is its own", owner == linked);
    clReleaseProgram(linked);
    host.add(kernel);
}

std::string fileBytes(const std::string &path)
{
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

void addWith(const Host &host, cl_program program)
{
    check(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr));
    host.add(clCreateKernel(program, "add", nullptr));
}

void useBinaryCache()
{
    const Host host;
    std::string binary = fileBytes("cache.bin");
    size_t size = binary.size();
    if (binary.empty()) {
        cl_program program = host.program(addSource);
        check(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr));
        check(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, nullptr));
        binary.resize(size);
        char *place = binary.data();
        check(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof place, static_cast<void *>(&place), nullptr));
        std::ofstream("cache.bin", std::ios::binary) << binary;
    }
    const auto *bytes = reinterpret_cast<const unsigned char *>(binary.data());
    addWith(host, clCreateProgramWithBinary(host.context, 1, &host.device, &size, &bytes, nullptr, nullptr));
}

void useIl()
{
    const Host host;
    const std::string il = fileBytes(word);
    addWith(host, clCreateProgramWithIL(host.context, il.data(), il.size(), nullptr));
}

void buildFileWithOptions()
{
    const Host host;
    host.add(host.kernel(fileBytes("k.cl").c_str(), "add", word.c_str()));
}

} // namespace

int main(int count, char **words)
{
    const std::map<std::string, void (*)()> scenes{
        {"add", addOften},
        {"arguments", passEveryKind},
        {"svm", passSvm},
        {"gated", waitOnUserEvent},
        {"cancelled", cancelLaunch},
        {"queue", askAboutQueue},
        {"spread", spread},
        {"crash", crash},
        {"large", addToLargeBuffer},
        {"mistakes", makeMistakes},
        {"link", compileAndLink},
        {"cache", useBinaryCache},
        {"il", useIl},
        {"file", buildFileWithOptions},
        {"idle", [] { Host(); }},
        {"options", [] { Host().kernel(addSource, "add", word.c_str()); }},
    };
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    word = count > 2 ? words[2] : "";
    const auto scene = scenes.find(count > 1 ? words[1] : "");
    if (scene == scenes.end())
        return 98;
    scene->second();
}
