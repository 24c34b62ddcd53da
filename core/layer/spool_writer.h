// Writes what core/protocol/spool.h describes. Any thread of any process may do so at any time.
#pragma once

#include "core/layer/json.h"
#include "core/layer/mapped_file.h"
#include "core/protocol/spool.h"

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

namespace kiln::layer {

/// For the numbers that all processes count in.
inline std::atomic_ref<std::uint64_t> shared(std::uint64_t &number)
{
    return std::atomic_ref(number);
}

/// False if Kiln has asked for nothing. Else the process is counted, and the rest may be used.
bool openSpool();
spool::Totals &totals();

std::string spoolPath(const char *folder, const std::string &name);
bool isInSpool(const char *folder, const std::string &name);

/// Writes files against one of the two limits, and remembers why it could not.
class SpoolWriter {
public:
    enum class Account { Programs, Launches };

    explicit SpoolWriter(Account account) : m_account(account) {}
    ~SpoolWriter();
    SpoolWriter(const SpoolWriter &) = delete;
    SpoolWriter &operator=(const SpoolWriter &) = delete;

    /// Returns their names in data/. None is written unless the new ones fit, with `later` bytes more, which are set
    /// aside for this writer.
    std::vector<std::string> store(std::span<const std::string_view> contents, std::uint64_t later = 0);
    std::string store(std::string_view content) { return store({&content, 1})[0]; }

    /// Writes NAME.json, unless something that it may name was lost.
    void publish(const char *folder, const std::string &name, const Json &json);

    /// spool::Loss bits.
    std::uint64_t losses() const { return m_losses; }

private:
    std::atomic_ref<std::uint64_t> usedBytes() const;
    bool spend(std::uint64_t bytes, std::uint64_t later = 0);
    void lose(spool::Loss loss);

    Account m_account;
    std::uint64_t m_setAside = 0;
    std::uint64_t m_losses = 0;
};

/// Makes a file of zeros and a description unless it is there, and returns its path.
std::string makeCountsFile(const char *folder, const std::string &name, size_t zeros, const Json &description);

/// Numbers that live in a file, so that Kiln sees them change and a crash loses none.
template <typename Counts>
class LiveCounts {
public:
    LiveCounts(const char *folder, const std::string &name, const Json &description)
        : m_file(makeCountsFile(folder, name, sizeof(Counts), description), MappedFile::Access::Share)
    {
    }

    Counts *operator->() { return m_file.as<Counts>() ? m_file.as<Counts>() : &m_unwritten; }

private:
    MappedFile m_file;
    Counts m_unwritten;
};

/// No two calls return the same, in whichever process.
std::string uniqueName();

} // namespace kiln::layer
