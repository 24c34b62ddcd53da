// Turns plain values into CBOR and back, for helper processes and the cache. A struct takes part by listing its
// members in KILN_WIRE. Members go by position, so a change to any list needs a new protocolVersion (frame.h).
#pragma once

#include <QCborArray>
#include <QCborStreamWriter>
#include <QCborValue>
#include <QList>

#include <optional>
#include <tuple>

#define KILN_WIRE(...)                                                                                                 \
    auto wireMembers()                                                                                                 \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    auto wireMembers() const                                                                                           \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

namespace kiln {

/// An encoded value. Large byte arrays lie beside the CBOR, so that a buffer is never copied on its way.
struct Packet {
    QByteArray cbor;
    QList<QByteArray> blobs;
    KILN_WIRE(cbor, blobs)
};

namespace detail {

constexpr qsizetype smallestBlob = 65536;

template <typename T>
concept WireStruct = requires(T value) { value.wireMembers(); };
template <typename T>
concept WireOptional = std::same_as<T, std::optional<typename T::value_type>>;

template <typename T>
void encode(const T &value, QCborStreamWriter &out, QList<QByteArray> &blobs)
{
    if constexpr (std::is_same_v<T, QByteArray>) {
        if (value.size() < smallestBlob) {
            out.append(value);
        } else {
            out.append(qint64(blobs.size()));
            blobs << value;
        }
    } else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, bool> || std::is_same_v<T, double>) {
        out.append(value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        out.append(qint64(value));
    } else if constexpr (WireOptional<T>) {
        value ? encode(*value, out, blobs) : out.appendNull();
    } else if constexpr (WireStruct<T>) {
        out.startArray(std::tuple_size_v<decltype(value.wireMembers())>);
        std::apply([&](const auto &...member) { (encode(member, out, blobs), ...); }, value.wireMembers());
        out.endArray();
    } else {
        out.startArray(quint64(value.size()));
        for (const auto &element : value)
            encode(element, out, blobs);
        out.endArray();
    }
}

template <typename T>
bool decode(const QCborValue &cbor, const QList<QByteArray> &blobs, T &value)
{
    if constexpr (std::is_same_v<T, QByteArray>) {
        value = cbor.isInteger() ? blobs.value(cbor.toInteger()) : cbor.toByteArray();
        return cbor.isByteArray() || !value.isEmpty();
    } else if constexpr (std::is_same_v<T, QString>) {
        value = cbor.toString();
        return cbor.isString();
    } else if constexpr (std::is_same_v<T, bool>) {
        value = cbor.toBool();
        return cbor.isBool();
    } else if constexpr (std::is_same_v<T, double>) {
        value = cbor.toDouble();
        return cbor.isDouble();
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        value = T(cbor.isInteger() ? cbor.toInteger() : 0); // a huge double would overflow
        return cbor.isInteger();
    } else if constexpr (WireOptional<T>) {
        return cbor.isNull() || decode(cbor, blobs, value.emplace());
    } else if constexpr (WireStruct<T>) {
        const QCborArray array = cbor.toArray();
        qsizetype index = 0;
        const auto members = [&](auto &...member) { return (decode(array.at(index++), blobs, member) && ...); };
        return std::apply(members, value.wireMembers()) && index == array.size();
    } else {
        const QCborArray array = cbor.toArray();
        value.clear();
        for (const auto &element : array) {
            if (!decode(element, blobs, value.emplace_back()))
                return false;
        }
        return cbor.isArray();
    }
}

} // namespace detail

template <typename T>
Packet pack(const T &value)
{
    Packet packet;
    QCborStreamWriter out(&packet.cbor);
    detail::encode(value, out, packet.blobs);
    return packet;
}

/// Empty if the packet does not have the shape of a T. An enum may come back with any value of its underlying type.
template <typename T>
std::optional<T> unpack(const Packet &packet)
{
    std::optional<T> value(std::in_place);
    if (!detail::decode(QCborValue::fromCbor(packet.cbor), packet.blobs, *value))
        value.reset();
    return value;
}

/// A hash of the content, in hexadecimal.
QByteArray digest(const Packet &packet);

} // namespace kiln
