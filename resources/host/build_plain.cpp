static cl::Program build_program(const cl::Context &context, const cl::Device &device)
{
    const cl::Program program(@source@);
    program.build({device}, @options@);
    return program;
}
