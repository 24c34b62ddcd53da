// A launch as the user wrote it (docs/running.md). It may be incomplete or wrong: only a kernel's signature and a
// build's macros give it a meaning, which is a BoundLaunch. core/project/launch_json.h alone knows how it is stored.
#pragma once

#include <QJsonObject>
#include <QMap>

#include <optional>

namespace kiln {

/// A number, an expression such as "1024 / TILE", or a list of those. At first it is not given.
class Written : public QJsonValue {
public:
    using QJsonValue::QJsonValue;
    Written() : QJsonValue(Undefined) {}
    Written(const QJsonValue &value) : QJsonValue(value) {}

    bool isGiven() const { return !isUndefined(); }
};

/// What a launch says about one argument. Which members count depends on the argument's type.
struct LaunchArgument {
    Written value;  ///< A scalar, a vector, or null for a pointer. With it, nothing else is given.
    Written fields; ///< Of a struct.

    Written count;
    Written size;
    std::optional<QString> type;
    std::optional<QString> access; ///< Of a buffer.
    /// Another argument of this launch, whose very buffer or image this one is. With it, nothing else is given.
    std::optional<QString> sameAs;

    // What memory starts with: a fill, or one of the next three.
    Written fill;
    Written min;
    Written max;
    Written seed;
    Written values;
    std::optional<QString> file;
    std::optional<QString> from; ///< LAUNCH.ARGUMENT
    Written expect;              ///< A file's name, values, or {"from": "LAUNCH.ARGUMENT"}.

    std::optional<QString> order;
    std::optional<QString> channel;

    std::optional<bool> normalized;
    std::optional<QString> addressing;
    std::optional<QString> filter;

    QJsonObject unknown;

    std::optional<QString> expectedFrom() const;
    void expectFrom(const QString &reference) { expect = QJsonObject{{"from", reference}}; }

    bool operator==(const LaunchArgument &) const = default;
};

struct Launch {
    struct Tolerance {
        Written absolute;
        Written relative;
        Written ulp;
        QJsonObject unknown;

        bool operator==(const Tolerance &) const = default;
    };

    struct Tune {
        Written macros;
        Written locals;
        Written budget;
        Written seed;
        QJsonObject unknown;

        bool operator==(const Tune &) const = default;
    };

    QString name = "default";
    std::optional<QString> kernel; ///< The only one needs no name.
    Written global;
    Written local;
    Written offset;
    QMap<QString, LaunchArgument> arguments;
    Tolerance tolerance;
    Written repeat;
    Written warmUps;
    Written bytes; ///< Moved by one execution, or "buffers".
    Tune tune;
    /// Here and in the parts: keys of a later version, and known ones with a value of the wrong kind. They are saved.
    QJsonObject unknown;

    /// Gives `change` the name of each data file, to replace.
    void changeFiles(const std::function<QString(const QString &)> &change);
    /// Follows the renaming of this launch, or of one that it takes buffers or expected results from.
    void followRenaming(const QString &former, const QString &renamed);

    bool operator==(const Launch &) const = default;
};

} // namespace kiln
