#pragma once

#include <map>
#include <string>
#include <vector>

namespace kiln::layer {

struct SplitOptions {
    std::vector<std::string> includeFolders;
    std::vector<std::string> others;
};

SplitOptions splitOptions(std::string_view options);

/// The contents, by clean absolute path, of what the #include lines of some texts may reach from the current folder.
/// It knows nothing of comments and conditions, as a file too many does no harm: Kiln gathers the headers properly
/// later, and this only saves them from an application that deletes or rewrites them.
std::map<std::string, std::string> includedFiles(const std::vector<std::string_view> &texts,
                                                 const std::vector<std::string> &includeFolders);

} // namespace kiln::layer
