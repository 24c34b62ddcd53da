/* The extension's function serves every version of OpenCL. */
static cl_program from_module(cl_context context, cl_device_id device)
{
    typedef cl_program(CL_API_CALL *create_function)(cl_context, const void *, size_t, cl_int *);
    cl_platform_id platform = NULL;
    clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL);
    void *address = clGetExtensionFunctionAddressForPlatform(platform, "clCreateProgramWithILKHR");
    create_function create;
    memcpy(&create, &address, sizeof create);

    const struct array module = new_array("module", NULL, 1, @size@);
    load_array(&module, "@file@");
    cl_program program = create ? create(context, module.bytes, module.size, NULL) : NULL;
    free(module.bytes);
    if (!program)
        stop(EXIT_NO_DEVICE, "this device does not take the SPIR-V of ", "@file@");
    return program;
}

