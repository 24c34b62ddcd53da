#pragma once

#include "core/protocol/debug_record.h"

#include <llvm/Support/LEB128.h>

#include <array>
#include <string>

namespace kiln::simulator {

/// The events of a record, in their encoding.
class EventLog {
public:
    /// Each part is a number or a std::string_view.
    template <typename... Parts>
    void add(debug::Event event, Parts... parts)
    {
        m_bytes += char(event);
        (append(parts), ...);
    }

    const std::string &bytes() const { return m_bytes; }

private:
    template <typename Number>
    void append(Number number)
    {
        std::array<uint8_t, 10> digits{};
        const unsigned count = llvm::encodeULEB128(uint64_t(number), digits.data());
        m_bytes.append(reinterpret_cast<const char *>(digits.data()), count);
    }
    void append(std::string_view bytes)
    {
        append(bytes.size());
        m_bytes += bytes;
    }

    std::string m_bytes;
};

} // namespace kiln::simulator
