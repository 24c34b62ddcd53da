#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace kiln::layer {

/// What Kiln asks for, through the environment.
struct Request {
    std::string spool;
    std::vector<std::string> kernels;
    std::uint64_t skip = 0;
    std::uint64_t count = 0;
    std::uint64_t limit = 0;
    bool timesKernels = false;
};

const Request &request();

/// Both leave out the empty parts.
std::vector<std::string> partsOf(std::string text, char separator);
std::vector<std::string> listInVariable(const char *variable, char separator);

} // namespace kiln::layer
