#include "core/layer/mapped_file.h"

#include <cstdio>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace kiln::layer {

MappedFile::MappedFile(const std::string &path, Access access)
{
    const bool writes = access == Access::Share;
    const int file = ::open(path.c_str(), (writes ? O_RDWR : O_RDONLY) | O_CLOEXEC);
    if (file < 0)
        return;
    if (struct stat status = {}; ::fstat(file, &status) == 0) {
        void *start =
            ::mmap(nullptr, size_t(status.st_size), PROT_READ | (writes ? PROT_WRITE : 0), MAP_SHARED, file, 0);
        m_exists = start != MAP_FAILED || status.st_size == 0;
        if (start != MAP_FAILED) {
            m_start = start;
            m_size = size_t(status.st_size);
        }
    }
    ::close(file);
}

MappedFile::~MappedFile()
{
    if (m_start)
        ::munmap(m_start, m_size);
}

std::optional<std::string> readSmallFile(const std::string &path)
{
    constexpr off_t largest = 64 << 20;
    struct stat status = {};
    if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > largest)
        return std::nullopt;
    std::FILE *file = std::fopen(path.c_str(), "rbe");
    if (!file)
        return std::nullopt;
    std::string bytes(size_t(status.st_size), 0);
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
    std::fclose(file);
    return bytes;
}

} // namespace kiln::layer
