#include "core/layer/spool_writer.h"

#include "core/layer/request.h"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <fcntl.h>
#include <map>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace kiln::layer {
namespace {

spool::Totals *mappedTotals()
{
    static const MappedFile &file =
        *new MappedFile(request().spool + '/' + spool::totalsFile, MappedFile::Access::Share);
    return file.as<spool::Totals>();
}

/// Returns an errno.
int writeNewFile(const std::string &path, std::string_view bytes)
{
    // To go past this limit would raise SIGXFSZ in the application.
    if (rlimit limit = {}; ::getrlimit(RLIMIT_FSIZE, &limit) == 0 && bytes.size() > limit.rlim_cur)
        return EFBIG;
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0)
        return errno;
    int error = 0;
    while (!bytes.empty() && error == 0) {
        if (const ssize_t written = ::write(file, bytes.data(), bytes.size()); written >= 0)
            bytes.remove_prefix(size_t(written));
        else if (errno != EINTR)
            error = errno;
    }
    return ::close(file) != 0 && error == 0 ? errno : error;
}

enum class Existing { Replace, Keep };

bool writeWhole(const char *folder, const std::string &name, std::string_view bytes, Existing existing)
{
    const std::string unfinished = spoolPath(folder, '.' + uniqueName());
    const std::string path = spoolPath(folder, name);
    int error = writeNewFile(unfinished, bytes);
    // Where the file system has no links, a rename must do.
    const bool isLinked =
        error == 0 && existing == Existing::Keep && (::link(unfinished.c_str(), path.c_str()) == 0 || errno == EEXIST);
    if (error == 0 && !isLinked && std::rename(unfinished.c_str(), path.c_str()) != 0)
        error = errno;
    ::unlink(unfinished.c_str());
    if (error != 0)
        shared(totals().writeError) = std::uint64_t(error);
    return error == 0;
}

/// The application may need the disk too, and Kiln does for the projects.
bool leavesRoomOnDisk(std::uint64_t bytes)
{
    struct statvfs disk = {};
    return ::statvfs(request().spool.c_str(), &disk) != 0 || disk.f_blocks == 0 ||
           bytes <= disk.f_bavail * disk.f_frsize / 2;
}

} // namespace

bool openSpool()
{
    static const bool isOpen = !request().spool.empty() && mappedTotals() && ++shared(totals().processes);
    return isOpen;
}

spool::Totals &totals()
{
    return *mappedTotals();
}

std::string spoolPath(const char *folder, const std::string &name)
{
    return request().spool + '/' + folder + '/' + name;
}

bool isInSpool(const char *folder, const std::string &name)
{
    return ::access(spoolPath(folder, name).c_str(), F_OK) == 0;
}

SpoolWriter::~SpoolWriter()
{
    usedBytes() -= m_setAside;
}

std::vector<std::string> SpoolWriter::store(std::span<const std::string_view> contents, std::uint64_t later)
{
    std::vector<std::string> names;
    std::map<std::string, std::string_view> missing;
    std::uint64_t missingBytes = 0;
    for (const std::string_view content : contents) {
        // The hash only says where to look: the bytes decide.
        for (size_t number = std::hash<std::string_view>()(content);; ++number) {
            const std::string name = std::to_string(number) + '-' + std::to_string(content.size());
            const MappedFile stored(spoolPath(spool::dataFolder, name));
            if (!stored.exists() && missing.emplace(name, content).second)
                missingBytes += content.size();
            else if ((stored.exists() ? stored.bytes() : missing[name]) != content)
                continue;
            names.push_back(name);
            break;
        }
    }
    if (!spend(missingBytes, later))
        return names;
    for (const auto &[name, content] : missing) {
        if (m_losses == 0 && !writeWhole(spool::dataFolder, name, content, Existing::Keep))
            lose(spool::WriteFailed);
    }
    return names;
}

void SpoolWriter::publish(const char *folder, const std::string &name, const Json &json)
{
    if (spend(json.text().size()) && !writeWhole(folder, name + ".json", json.text(), Existing::Replace))
        lose(spool::WriteFailed);
}

std::atomic_ref<std::uint64_t> SpoolWriter::usedBytes() const
{
    return shared(m_account == Account::Launches ? totals().launchBytes : totals().programBytes);
}

bool SpoolWriter::spend(std::uint64_t bytes, std::uint64_t later)
{
    if (m_losses != 0)
        return false;
    const bool isLaunch = m_account == Account::Launches;
    const std::uint64_t lacking = std::max(bytes + later, m_setAside) - m_setAside;
    if (isLaunch && !leavesRoomOnDisk(lacking)) {
        shared(totals().writeError) = ENOSPC;
        lose(spool::WriteFailed);
        return false;
    }
    for (std::uint64_t used = usedBytes(); used + lacking <= (isLaunch ? request().limit : spool::programLimit);) {
        if (usedBytes().compare_exchange_weak(used, used + lacking)) {
            m_setAside = m_setAside + lacking - bytes;
            return true;
        }
    }
    lose(spool::OverLimit);
    return false;
}

void SpoolWriter::lose(spool::Loss loss)
{
    m_losses |= loss;
    if (m_account == Account::Programs)
        shared(totals().programLosses) |= loss;
}

std::string makeCountsFile(const char *folder, const std::string &name, size_t zeros, const Json &description)
{
    if (!isInSpool(folder, name))
        writeWhole(folder, name, std::string(zeros, 0) + description.text(), Existing::Keep);
    return spoolPath(folder, name);
}

std::string uniqueName()
{
    static std::atomic<std::uint64_t> calls = 0;
    // A process ID is used again after exec.
    const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
    return std::to_string(now) + '-' + std::to_string(::getpid()) + '-' + std::to_string(++calls);
}

} // namespace kiln::layer
