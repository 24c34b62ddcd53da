#include "core/layer/included_files.h"

#include "core/layer/mapped_file.h"

#include <algorithm>
#include <deque>
#include <filesystem>

namespace kiln::layer {
namespace {

std::vector<std::string> optionWords(std::string_view options)
{
    std::vector<std::string> words(1);
    bool isQuoted = false;
    for (const char character : options) {
        if (character == '"')
            isQuoted = !isQuoted;
        else if (isQuoted || static_cast<unsigned char>(character) > ' ')
            words.back() += character;
        else
            words.emplace_back();
    }
    std::erase(words, "");
    return words;
}

std::vector<std::string_view> includedNames(std::string_view text)
{
    const auto take = [&](std::string_view word) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
        const bool isThere = text.starts_with(word);
        text.remove_prefix(isThere ? word.size() : 0);
        return isThere;
    };
    std::vector<std::string_view> names;
    for (size_t hash = 0; (hash = text.find('#')) != std::string_view::npos;) {
        text.remove_prefix(hash + 1);
        if (!take("include") || !(take("\"") || take("<")))
            continue;
        names.push_back(text.substr(0, text.find_first_of("\">\n")));
        text.remove_prefix(names.back().size());
    }
    return names;
}

} // namespace

SplitOptions splitOptions(std::string_view options)
{
    SplitOptions split;
    const std::vector<std::string> words = optionWords(options);
    for (size_t index = 0; index < words.size(); ++index) {
        if (words[index] == "-I" && index + 1 < words.size())
            split.includeFolders.push_back(words[++index]);
        else if (words[index].starts_with("-I"))
            split.includeFolders.push_back(words[index].substr(2));
        else
            split.others.push_back(words[index]);
    }
    return split;
}

std::map<std::string, std::string> includedFiles(const std::vector<std::string_view> &texts,
                                                 const std::vector<std::string> &includeFolders)
{
    namespace fs = std::filesystem;
    constexpr size_t mostFiles = 4096;
    std::error_code error;
    const fs::path current = fs::current_path(error);

    std::deque<std::pair<fs::path, std::string_view>> unread;
    for (const std::string_view text : texts)
        unread.emplace_back(current, text);
    std::map<std::string, std::string> files;
    for (; !unread.empty(); unread.pop_front()) {
        // Drivers search these in different orders, so each file of that name is taken.
        std::vector<fs::path> folders{unread.front().first, current};
        for (const std::string &folder : includeFolders)
            folders.push_back(current / folder);
        for (const std::string_view name : includedNames(unread.front().second)) {
            for (const fs::path &folder : folders) {
                const fs::path path = (folder / name).lexically_normal();
                if (files.size() >= mostFiles || files.contains(path))
                    continue;
                if (std::optional<std::string> text = readSmallFile(folder / name))
                    unread.emplace_back(path.parent_path(), files[path] = *std::move(text));
            }
        }
    }
    return files;
}

} // namespace kiln::layer
