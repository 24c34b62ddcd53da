/* Runs the kernel @kernel@ and checks its results. Exported by Kiln.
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

@definitions@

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

static inline cl_program from_lines(cl_context context, const char **lines, size_t count)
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
@build@
}

int main(int argc, char **argv)
{
    const struct flags flags = read_flags(argc, argv);
@enter_folder@
    cl_device_id device = choose_device(flags.device);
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

@launches@
    clReleaseProgram(program);
    clReleaseCommandQueue(queue);
    clReleaseContext(context);
    return mismatches > 0 ? EXIT_KERNEL_FAULT : EXIT_SUCCESS;
}
