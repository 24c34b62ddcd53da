#pragma once

#include "core/base/limits.h"
#include "core/model/build.h"

#include <QSettings>

namespace kiln {

/// A setting's name in kiln.conf, which is for ever, and its value until the user changes it.
template <typename T>
struct Preference {
    const char *key;
    T fallback;
};

namespace preference {

inline const Preference<QString> language{"language", {}}; ///< Such as "zh_CN"; empty follows the system.
inline const Preference<QString> theme{"theme", "system"}; ///< Or "light" or "dark".
inline const Preference<QString> fontFamily{"editor/fontFamily", {}};
constexpr Preference<int> fontSize{"editor/fontSize", 10};
constexpr Preference<int> indentWidth{"editor/indentWidth", 4};
constexpr Preference<bool> indentWithTabs{"editor/indentWithTabs", false};
constexpr Preference<bool> closeBrackets{"editor/closeBrackets", true};
constexpr Preference<bool> wordWrap{"editor/wordWrap", false};
constexpr Preference<bool> liveCheck{"liveCheck/enabled", true};
constexpr Preference<bool> liveCheckOnDevices{"liveCheck/onDevices", true};
constexpr Preference<int> buildTimeoutSeconds{"timeouts/build", int(defaultTimeout.count() / 1000)};
constexpr Preference<int> runTimeoutSeconds{"timeouts/run", int(defaultTimeout.count() / 1000)};
constexpr Preference<int> cacheMebibytes{"cache/mebibytes", int(limits::cacheBytes / limits::mebibyte)};

} // namespace preference

/// The user's settings. Use it on the main thread.
class Preferences : public QObject {
    Q_OBJECT
public:
    template <typename T>
    T get(const Preference<T> &preference) const
    {
        return m_store.value(preference.key, preference.fallback).template value<T>();
    }

    template <typename T>
    void set(const Preference<T> &preference, const std::type_identity_t<T> &value)
    {
        if (value == get(preference))
            return;
        m_store.setValue(preference.key, value);
        emit changed();
    }

    qint64 cacheBytes() const { return get(preference::cacheMebibytes) * limits::mebibyte; }

    /// For what is remembered and not chosen, such as the window's layout.
    QSettings &store() { return m_store; }

signals:
    void changed();

private:
    QSettings m_store{"kiln", "kiln"};
};

} // namespace kiln
