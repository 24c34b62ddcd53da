// bare-build FILE OPTIONS: builds the file on the first device.
// bare-build - OPTIONS: builds each file named on stdin in one process, and prints each call's milliseconds.
#include <CL/cl.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

static double nowMs(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int build(cl_context context, cl_device_id device, const char *path, const char *options)
{
    static char text[1 << 24];
    FILE *file = fopen(path, "rb");
    if (!file)
        return 2;
    const size_t size = fread(text, 1, sizeof text, file);
    fclose(file);

    const double start = nowMs();
    const char *source = text;
    cl_program program = clCreateProgramWithSource(context, 1, &source, &size, NULL);
    const cl_int error = clBuildProgram(program, 1, &device, options, NULL, NULL);
    printf("%f\n", nowMs() - start);
    fflush(stdout);
    clReleaseProgram(program);
    return error == CL_SUCCESS ? 0 : 1;
}

int main(int argc, char **argv)
{
    cl_platform_id platform = NULL;
    cl_device_id device = NULL;
    if (argc != 3 || clGetPlatformIDs(1, &platform, NULL) != CL_SUCCESS ||
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) != CL_SUCCESS)
        return 2;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    if (strcmp(argv[1], "-") != 0)
        return build(context, device, argv[1], argv[2]);

    int status = 0;
    for (char path[4096]; status != 2 && fgets(path, sizeof path, stdin);) {
        path[strcspn(path, "\n")] = '\0';
        status = build(context, device, path, argv[2]);
    }
    return status;
}
