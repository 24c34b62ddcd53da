#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kiln::layer {

/// A plain file in memory. It keeps no descriptor open, since the application may close or count them.
class MappedFile {
public:
    enum class Access { Read, Share };

    explicit MappedFile(const std::string &path, Access access = Access::Read);
    ~MappedFile();
    MappedFile(const MappedFile &) = delete;
    MappedFile &operator=(const MappedFile &) = delete;

    bool exists() const { return m_exists; }
    std::string_view bytes() const { return {static_cast<const char *>(m_start), m_size}; }
    /// What the file starts with; null if it is too short.
    template <typename T>
    T *as() const
    {
        return m_size >= sizeof(T) ? static_cast<T *>(m_start) : nullptr;
    }

private:
    void *m_start = nullptr;
    size_t m_size = 0;
    bool m_exists = false;
};

/// For files that others may change, where a mapping could raise SIGBUS. Nothing if it is no plain file of at most 64
/// MiB.
std::optional<std::string> readSmallFile(const std::string &path);

} // namespace kiln::layer
