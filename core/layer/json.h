#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace kiln::layer {

/// JSON text, which grows at its end. At first it is null.
class Json {
public:
    Json() = default;
    /// What is not UTF-8 becomes U+FFFD.
    Json(std::string_view text);
    Json(const std::string &text) : Json(std::string_view(text)) {}
    Json(const char *text) : Json(std::string_view(text)) {}
    template <std::integral T>
    Json(T number) : m_text(std::same_as<T, bool> ? (number ? "true" : "false") : std::to_string(number))
    {
    }

    static Json object() { return Json().reset("{}"); }
    static Json array() { return Json().reset("[]"); }
    static Json array(const auto &items)
    {
        Json list = array();
        for (const auto &item : items)
            list.append(item);
        return list;
    }

    Json &set(std::string_view key, const Json &value) { return insert(Json(key).m_text + ':' + value.m_text); }
    Json &append(const Json &value) { return insert(value.m_text); }

    const std::string &text() const { return m_text; }

private:
    Json &reset(const char *text);
    Json &insert(const std::string &member);

    std::string m_text = "null";
};

std::string hexOf(std::string_view bytes);

} // namespace kiln::layer
