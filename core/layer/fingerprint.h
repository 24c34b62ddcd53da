#pragma once

#include "core/layer/json.h"

#include <cstdint>

namespace kiln::layer {

/// A hash of some texts, FNV-1a. Projects keep the keys that are made with it, so it must stay as it is.
class Fingerprint {
public:
    Fingerprint &add(std::string_view text)
    {
        mix(std::to_string(text.size()) + ':');
        mix(text);
        return *this;
    }

    std::string text() const
    {
        std::string bytes;
        for (int shift = 56; shift >= 0; shift -= 8)
            bytes += char(m_hash >> shift);
        return hexOf(bytes);
    }

private:
    void mix(std::string_view bytes)
    {
        for (const unsigned char byte : bytes)
            m_hash = (m_hash ^ byte) * 0x100000001b3;
    }

    std::uint64_t m_hash = 0xcbf29ce484222325;
};

} // namespace kiln::layer
