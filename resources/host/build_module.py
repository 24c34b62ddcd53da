def build_program(context: cl.Context) -> cl.Program:
    if "cl_khr_il_program" not in context.devices[0].extensions:
        stop(EXIT_NO_DEVICE, "this device does not take the SPIR-V of @file@")
    return cl.Program(context, Path("@file@").read_bytes()).build([@options@], cache_dir=False)
