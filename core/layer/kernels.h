#pragma once

#include "core/layer/programs.h"

namespace kiln::layer {

/// As the application set it. Whether the bytes are a handle is settled only if a launch is kept.
struct Argument {
    enum class Kind { Unset, Bytes, Local, SvmPointer };

    Kind kind = Kind::Unset;
    std::string bytes;
    size_t localSize = 0;
};

/// OpenCL lets several threads launch a kernel, but only one change it.
class Kernel {
public:
    Kernel(cl_kernel handle, cl_program program);
    ~Kernel();
    Kernel(const Kernel &) = delete;
    Kernel &operator=(const Kernel &) = delete;

    /// {program, kernel}
    Json describe() const;
    /// It is made on first use, so that only kernels that are launched have a file.
    const std::shared_ptr<KernelCounter> &counter();

    const cl_program program; ///< The application's own, even if it was replaced.
    const std::string programId;
    const std::string name;
    const bool isWanted; ///< Whether any of its launches may be kept.
    std::vector<Argument> arguments;
    bool reachesOtherMemory = false;

private:
    std::atomic<bool> m_hasCounter = false;
    std::shared_ptr<KernelCounter> m_counter;
};

Registry<cl_kernel, Kernel> &kernels();

void hookKernels(cl_icd_dispatch &hooks);

} // namespace kiln::layer
