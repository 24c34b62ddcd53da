// bare-run FILE ITEMS ROUNDS: launches run.cl on the first device as run.kiln.json does, and prints the median of the
// kernel's milliseconds.
#include <CL/cl.h>

#include <stdio.h>
#include <stdlib.h>

enum { WarmUps = 100, Repeats = 200 };

static void require(cl_int error, const char *what)
{
    if (error != CL_SUCCESS) {
        fprintf(stderr, "%s failed with %d\n", what, error);
        exit(1);
    }
}

static int ascending(const void *first, const void *second)
{
    const double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static double launchMs(cl_command_queue queue, cl_kernel kernel, size_t items)
{
    const size_t local = 256;
    cl_event event = NULL;
    cl_ulong start = 0;
    cl_ulong end = 0;
    require(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, &local, 0, NULL, &event), "the launch");
    require(clWaitForEvents(1, &event), "the kernel");
    clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL);
    clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL);
    clReleaseEvent(event);
    return (double)(end - start) / 1e6;
}

int main(int argc, char **argv)
{
    static char text[1 << 16];
    FILE *file = argc == 4 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    const size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    const size_t items = strtoul(argv[2], NULL, 10);
    char options[200];
    snprintf(options, sizeof options, "-cl-kernel-arg-info -DITEMS=%s -DROUNDS=%s", argv[2], argv[3]);

    cl_platform_id platform = NULL;
    cl_device_id device = NULL;
    cl_int error = CL_SUCCESS;
    require(clGetPlatformIDs(1, &platform, NULL), "clGetPlatformIDs");
    require(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL), "clGetDeviceIDs");
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, NULL);
    const char *source = text;
    cl_program program = clCreateProgramWithSource(context, 1, &source, &size, NULL);
    require(clBuildProgram(program, 1, &device, options, NULL, NULL), "clBuildProgram");
    cl_kernel kernel = clCreateKernel(program, "iterate", NULL);

    float *ramp = malloc(items * sizeof(float));
    if (!ramp)
        return 2;
    for (size_t index = 0; index < items; ++index)
        ramp[index] = (float)index;
    for (cl_uint index = 0; index < 2; ++index) {
        cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, items * sizeof(float), ramp, &error);
        require(error, "clCreateBuffer");
        require(clSetKernelArg(kernel, index, sizeof(cl_mem), (const void *)&buffer), "clSetKernelArg");
    }
    free(ramp);

    double times[WarmUps + Repeats];
    for (int index = 0; index < WarmUps + Repeats; ++index)
        times[index] = launchMs(queue, kernel, items);
    qsort(times + WarmUps, Repeats, sizeof(double), ascending);
    printf("%f\n", times[WarmUps + Repeats / 2]);
    return 0;
}
