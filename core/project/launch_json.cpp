#include "core/project/launch_json.h"

#include "core/base/tr.h"

namespace kiln {
namespace {

using LaunchArguments = QMap<QString, LaunchArgument>;

template <typename T, typename Part>
concept PartOf = std::same_as<std::remove_const_t<T>, Part>;

void eachKey(PartOf<LaunchArgument> auto &argument, auto visit)
{
    visit("fields", argument.fields);
    visit("count", argument.count);
    visit("size", argument.size);
    visit("type", argument.type);
    visit("access", argument.access);
    visit("sameAs", argument.sameAs);
    visit("fill", argument.fill);
    visit("min", argument.min);
    visit("max", argument.max);
    visit("seed", argument.seed);
    visit("values", argument.values);
    visit("file", argument.file);
    visit("from", argument.from);
    visit("expect", argument.expect);
    visit("order", argument.order);
    visit("channel", argument.channel);
    visit("normalized", argument.normalized);
    visit("addressing", argument.addressing);
    visit("filter", argument.filter);
}

void eachKey(PartOf<Launch::Tolerance> auto &tolerance, auto visit)
{
    visit("absolute", tolerance.absolute);
    visit("relative", tolerance.relative);
    visit("ulp", tolerance.ulp);
}

void eachKey(PartOf<Launch::Tune> auto &tune, auto visit)
{
    visit("macros", tune.macros);
    visit("local", tune.locals);
    visit("budget", tune.budget);
    visit("seed", tune.seed);
}

void eachKey(PartOf<Launch> auto &launch, auto visit)
{
    visit("name", launch.name);
    visit("kernel", launch.kernel);
    visit("global", launch.global);
    visit("local", launch.local);
    visit("offset", launch.offset);
    visit("args", launch.arguments);
    visit("tolerance", launch.tolerance);
    visit("repeat", launch.repeat);
    visit("warmup", launch.warmUps);
    visit("bytes", launch.bytes);
    visit("tune", launch.tune);
}

template <typename Part>
Part partOfJson(const QJsonObject &json);

/// False if the value is of another kind. An empty object counts as such, and so stays in the file.
template <typename T>
bool readMember(const QJsonValue &json, T &member)
{
    if constexpr (std::is_same_v<T, Written>) {
        member = json;
    } else if constexpr (std::is_same_v<T, std::optional<bool>>) {
        if (!json.isBool())
            return false;
        member = json.toBool();
    } else if constexpr (std::is_assignable_v<T &, QString>) {
        if (!json.isString())
            return false;
        member = json.toString();
    } else if (const QJsonObject object = json.toObject(); object.isEmpty()) {
        return false;
    } else if constexpr (std::is_same_v<T, LaunchArguments>) {
        for (auto each = object.begin(); each != object.end(); ++each)
            member.insert(each.key(), argumentOfJson(each.value()));
    } else {
        member = partOfJson<T>(object);
    }
    return true;
}

template <typename Part>
Part partOfJson(const QJsonObject &json)
{
    Part part;
    part.unknown = json;
    eachKey(part, [&](const char *key, auto &member) {
        if (readMember(json.value(key), member))
            part.unknown.remove(key);
    });
    return part;
}

QJsonObject jsonOfPart(const auto &part);

/// Undefined for a member that is not given.
template <typename T>
QJsonValue jsonOfMember(const T &member)
{
    if constexpr (std::is_convertible_v<T, QJsonValue>) {
        return member;
    } else if constexpr (requires { member.has_value(); }) {
        return member ? QJsonValue(*member) : QJsonValue::Undefined;
    } else {
        QJsonObject object;
        if constexpr (std::is_same_v<T, LaunchArguments>) {
            for (const auto &[name, argument] : member.asKeyValueRange())
                object.insert(name, toJson(argument));
        } else {
            object = jsonOfPart(member);
        }
        return object.isEmpty() ? QJsonValue::Undefined : QJsonValue(object);
    }
}

QJsonObject jsonOfPart(const auto &part)
{
    QJsonObject json = part.unknown;
    eachKey(part, [&](const char *key, const auto &member) {
        if (const QJsonValue value = jsonOfMember(member); !value.isUndefined())
            json.insert(key, value);
    });
    return json;
}

/// Fails for the first of `keys` that was left unread, and has not been given anew since.
Expected<> checkKindsOfValues(const auto &part, const QStringList &keys)
{
    Expected<> checked;
    eachKey(part, [&]<typename T>(const char *key, const T &member) {
        if (!checked || !part.unknown.contains(key) || !keys.contains(key) || !jsonOfMember(member).isUndefined())
            return;
        if (std::is_same_v<T, std::optional<bool>>)
            checked = failure(subst(Tr::tr("\"%1\" must be one of: %2"), key, "true, false"));
        else if (std::is_same_v<T, std::optional<QString>>)
            checked = failure(subst(Tr::tr("\"%1\" must be %2."), key, Tr::tr("a string")));
        else if (!part.unknown[key].isObject())
            checked = failure(subst(Tr::tr("\"%1\" must be %2."), key, Tr::tr("an object, in braces")));
    });
    return checked;
}

} // namespace

Launch launchOfJson(const QJsonObject &json)
{
    return partOfJson<Launch>(json);
}

QJsonObject toJson(const Launch &launch)
{
    return jsonOfPart(launch);
}

LaunchArgument argumentOfJson(const QJsonValue &json)
{
    return json.isObject() ? partOfJson<LaunchArgument>(json.toObject()) : LaunchArgument{.value = json};
}

QJsonValue toJson(const LaunchArgument &argument)
{
    return argument.value.isGiven() ? QJsonValue(argument.value) : jsonOfPart(argument);
}

QStringList keysOf(BoundArgument::Kind kind)
{
    const QStringList contents{"size", "fill", "min", "max", "seed", "values", "file", "from", "expect", "sameAs"};
    switch (kind) {
    case BoundArgument::Kind::Buffer:
        return QStringList{"count"} + contents + QStringList{"type", "access"};
    case BoundArgument::Kind::Image:
        return contents + QStringList{"order", "channel"};
    case BoundArgument::Kind::Local:
        return {"count", "type"};
    case BoundArgument::Kind::Sampler:
        return {"normalized", "addressing", "filter"};
    default:
        return {};
    }
}

Expected<QStringList> strayKeysOf(const Launch &launch)
{
    KILN_CHECK(checkKindsOfValues(launch, {"kernel", "args", "tolerance"}));
    QStringList stray = launch.unknown.keys();
    eachKey(launch, [&](const char *key, const auto &) { stray.removeAll(key); });
    return stray;
}

Expected<QStringList> strayKeysOf(const LaunchArgument &argument, BoundArgument::Kind kind)
{
    if (kind == BoundArgument::Kind::Value)
        return QStringList();
    const QStringList known = keysOf(kind);
    KILN_CHECK(checkKindsOfValues(argument, known));
    QStringList stray = jsonOfPart(argument).keys();
    stray.removeIf([&](const QString &key) { return known.contains(key); });
    return stray;
}

} // namespace kiln
