#include "core/layer/json.h"

#include <bit>

namespace kiln::layer {
namespace {

/// Of the character that the text starts with; 0 if that is not UTF-8.
size_t characterLength(std::string_view text)
{
    const auto first = static_cast<unsigned char>(text[0]);
    const auto length = size_t(std::countl_one(first));
    if (length == 0)
        return 1;
    if (length == 1 || length > 4 || length > text.size())
        return 0;
    char32_t code = first & (0x7fU >> length);
    for (const char following : text.substr(1, length - 1)) {
        if ((following & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (following & 0x3f);
    }
    constexpr char32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    return code >= smallest[length] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? length : 0;
}

} // namespace

Json::Json(std::string_view text) : m_text(1, '"')
{
    while (!text.empty()) {
        const std::string_view character = text.substr(0, characterLength(text));
        if (character.empty())
            m_text += "\\ufffd";
        else if (character < " " || character == "\"" || character == "\\")
            m_text.append("\\u00").append(hexOf(character));
        else
            m_text += character;
        text.remove_prefix(character.empty() ? 1 : character.size());
    }
    m_text += '"';
}

Json &Json::reset(const char *text)
{
    m_text = text;
    return *this;
}

Json &Json::insert(const std::string &member)
{
    m_text.insert(m_text.size() - 1, m_text.size() > 2 ? ',' + member : member);
    return *this;
}

std::string hexOf(std::string_view bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const unsigned char byte : bytes) {
        hex += digits[byte >> 4];
        hex += digits[byte & 15];
    }
    return hex;
}

} // namespace kiln::layer
