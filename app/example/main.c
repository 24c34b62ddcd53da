/* Zooms into the Mandelbrot set on an OpenCL device, and prints the last frame as text. */
#include <CL/cl.h>

#include <stdio.h>
#include <stdlib.h>

enum { width = 72, height = 14, frames = 300 };

typedef struct {
    cl_float left;
    cl_float span;
} View;

static const char *source = "// Change a line, and then choose Run > Run the Application with This Edit.\n"
                            "typedef struct { float left, span; } View;\n"
                            "\n"
                            "kernel void escape(global int *steps, View view)\n"
                            "{\n"
                            "    const int x = get_global_id(0), y = get_global_id(1);\n"
                            "    const float2 pixel = (float2)(x, 2 * y - HEIGHT + 1);\n"
                            "    const float2 c = (float2)(view.left, 0) + view.span * pixel / WIDTH;\n"
                            "    float2 z = 0;\n"
                            "    int n = 0;\n"
                            "    for (; n < MOST_STEPS && length(z) < 2; ++n) // try 1.2f in place of the 2\n"
                            "        z = (float2)(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;\n"
                            "    steps[y * WIDTH + x] = n;\n"
                            "}\n"
                            "\n"
                            "constant char shades[] = \" .:-=+*%\";\n"
                            "\n"
                            "kernel void shade(global const int *steps, global char *text)\n"
                            "{\n"
                            "    const int i = get_global_id(0);\n"
                            "    text[i] = steps[i] == MOST_STEPS ? '#' : shades[min(steps[i] / 3, 7)];\n"
                            "}\n";

static void check(cl_int error, const char *what)
{
    if (error != CL_SUCCESS) {
        fprintf(stderr, "OpenCL error %d in %s\n", error, what);
        exit(EXIT_FAILURE);
    }
}

static cl_device_id firstDevice(void)
{
    cl_platform_id platforms[16];
    cl_uint count = 0;
    check(clGetPlatformIDs(16, platforms, &count), "clGetPlatformIDs");
    cl_device_id device = NULL;
    for (cl_uint index = 0; !device && index < count && index < 16; ++index)
        clGetDeviceIDs(platforms[index], CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    check(device ? CL_SUCCESS : CL_DEVICE_NOT_FOUND, "clGetDeviceIDs");
    return device;
}

int main(void)
{
    cl_int error = CL_SUCCESS;
    cl_device_id device = firstDevice();
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &error);
    check(error, "clCreateContext");
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, &error);
    check(error, "clCreateCommandQueue");

    char options[64];
    snprintf(options, sizeof options, "-D WIDTH=%d -D HEIGHT=%d -D MOST_STEPS=%d", width, height, 2000);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    check(clBuildProgram(program, 1, &device, options, NULL, NULL), "clBuildProgram");
    cl_kernel escape = clCreateKernel(program, "escape", NULL);
    cl_kernel shade = clCreateKernel(program, "shade", NULL);

    char frame[height][width];
    const size_t grid[] = {width, height};
    const size_t cells = sizeof frame;
    cl_int zeros[height * width] = {0};
    cl_mem steps = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof zeros, zeros, NULL);
    cl_mem text = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof frame, zeros, NULL);
    check(clSetKernelArg(escape, 0, sizeof(cl_mem), (const void *)&steps), "clSetKernelArg");
    check(clSetKernelArg(shade, 0, sizeof(cl_mem), (const void *)&steps), "clSetKernelArg");
    check(clSetKernelArg(shade, 1, sizeof(cl_mem), (const void *)&text), "clSetKernelArg");

    for (int toCome = frames - 1; toCome >= 0; --toCome) {
        const float span = 5 + (float)toCome / frames;
        const View view = {-0.6F - span / 2, span};
        check(clSetKernelArg(escape, 1, sizeof view, &view), "clSetKernelArg");
        check(clEnqueueNDRangeKernel(queue, escape, 2, NULL, grid, NULL, 0, NULL, NULL), "escape");
        check(clEnqueueNDRangeKernel(queue, shade, 1, NULL, &cells, NULL, 0, NULL, NULL), "shade");
        check(clEnqueueReadBuffer(queue, text, CL_TRUE, 0, sizeof frame, frame, 0, NULL, NULL), "clEnqueueReadBuffer");
    }
    for (int row = 0; row < height; ++row)
        printf("%.*s\n", width, frame[row]);
    return EXIT_SUCCESS;
}
