#include "core/layer/request.h"

#include "core/protocol/spool.h"

#include <cstdlib>

namespace kiln::layer {
namespace {

std::string textInVariable(const char *variable)
{
    const char *text = ::secure_getenv(variable);
    return text ? text : "";
}

std::uint64_t numberInVariable(const char *variable, std::uint64_t otherwise)
{
    const std::string text = textInVariable(variable);
    return text.empty() ? otherwise : std::strtoull(text.c_str(), nullptr, 10);
}

} // namespace

const Request &request()
{
    static const Request &asked = *new Request{
        .spool = textInVariable(spool::folderVariable),
        .kernels = listInVariable(spool::kernelsVariable, ','),
        .skip = numberInVariable(spool::skipVariable, 0),
        .count = numberInVariable(spool::countVariable, 1),
        .limit = numberInVariable(spool::limitVariable, spool::defaultLimit),
        .timesKernels = numberInVariable(spool::timeVariable, 0) != 0,
    };
    return asked;
}

std::vector<std::string> partsOf(std::string text, char separator)
{
    text += separator;
    std::vector<std::string> parts;
    for (size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = text.find(separator, start);
        if (end > start)
            parts.push_back(text.substr(start, end - start));
    }
    return parts;
}

std::vector<std::string> listInVariable(const char *variable, char separator)
{
    return partsOf(textInVariable(variable), separator);
}

} // namespace kiln::layer
