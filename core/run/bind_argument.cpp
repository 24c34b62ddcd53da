#include "core/run/bind_argument.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/data/buffer_file.h"
#include "core/data/fill.h"
#include "core/data/lanes.h"
#include "core/inspect/layout.h"
#include "core/project/launch_json.h"
#include "core/run/values.h"

#include <QJsonObject>

#include <array>

namespace kiln {
namespace {

using ArgumentKind = BoundArgument::Kind;

/// One of `words`, in any letter case.
Expected<QString> wordOf(const QString &key, const std::optional<QString> &given, const QStringList &words,
                         const QString &fallback)
{
    const QString word = given.value_or(fallback).trimmed().toLower();
    if (!words.contains(word))
        return failure(subst(Tr::tr("\"%1\" must be one of: %2"), key, words.join(", ")));
    return word;
}

Expected<Sampler> samplerOf(const LaunchArgument &given)
{
    Sampler sampler{.normalized = given.normalized.value_or(false)};
    KILN_TRY(sampler.addressing,
             wordOf("addressing", given.addressing, Sampler::addressingModes(), sampler.addressing));
    KILN_TRY(sampler.filter, wordOf("filter", given.filter, Sampler::filters(), sampler.filter));
    if (!sampler.normalized && sampler.addressing.endsWith("repeat"))
        return failure(subst(Tr::tr("The addressing '%1' needs \"normalized\": true."), sampler.addressing));
    return sampler;
}

constexpr std::array bufferAccesses{Access::ReadWrite, Access::ReadOnly, Access::WriteOnly};

Expected<Access> accessOf(const LaunchArgument &given)
{
    const QStringList words = accessWords();
    KILN_TRY(const QString word, wordOf("access", given.access, words, words.first()));
    return bufferAccesses.at(words.indexOf(word));
}

Expected<QString> fillNumberOf(const QString &key, const Written &value, const Scope &scope)
{
    if (!value.isGiven())
        return QString();
    KILN_TRY(const Number number, under(key, numberOf(value, scope)));
    const bool isInteger = number != 0 && checkRange(number < 0 ? Scalar::Long : Scalar::ULong, number);
    return numberText(isInteger ? Scalar::Long : Scalar::Double, number);
}

Expected<Fill> fillOf(const LaunchArgument &given, const DataType &type, const Scope &scope)
{
    Fill fill;
    const QString word = given.fill.isGiven() ? given.fill.toString().trimmed().toLower() : "zero";
    if (word == "ramp") {
        fill.kind = Fill::Kind::Ramp;
    } else if (word == "random") {
        fill.kind = Fill::Kind::Random;
        KILN_TRY(fill.min, fillNumberOf("min", given.min, scope));
        KILN_TRY(fill.max, fillNumberOf("max", given.max, scope));
        if (given.seed.isGiven()) {
            KILN_TRY(fill.seed, under("seed", integerOf(given.seed, scope, 0)));
        }
    } else if (word == "uninitialized") {
        fill.isUninitialized = true;
    } else if (word != "zero") {
        const Expected<QString> value = fillNumberOf("fill", given.fill, scope);
        if (!value)
            return failure(
                subst(Tr::tr("A fill is zero, ramp, random or a number, or uninitialized. %1"), value.error()));
        fill = {.kind = Fill::Kind::Constant, .value = *value};
    }
    KILN_CHECK(under("fill", checkFill(fill, type)));
    return fill;
}

/// Of "size" or "count"; empty if there is neither.
Expected<QList<qint64>> statedShapeOf(const LaunchArgument &given, const Scope &scope)
{
    QList<qint64> shape;
    if (given.size.isGiven()) {
        KILN_TRY(shape, under("size", extentsOf(given.size, scope, 1)));
    }
    if (!given.count.isGiven())
        return shape;
    KILN_TRY(const qint64 count, under("count", integerOf(given.count, scope, 1)));
    if (!shape.isEmpty() && productOf(shape) != count)
        return failure(subst(Tr::tr("The size %1 is not the count %2. Give one of them."), extentsText(shape), count));
    return shape.isEmpty() ? QList<qint64>{count} : shape;
}

/// From a file's name or a list of values.
Expected<Buffer> contentsOf(const QJsonValue &value, const BoundArgument &bound, const ArgumentContext &context)
{
    if (value.isString()) {
        if (value.toString().isEmpty())
            return failure(Tr::tr("Choose a file."));
        const QString path = absolutePath(value.toString().replace('\\', '/'), context.folder);
        if (const auto shape = announcedShape(path, bound.type);
            shape && context.admits && !context.admits(path, productOf({productOf(*shape), bound.type.size})))
            return Buffer{.type = bound.type, .shape = *shape};
        return loadBuffer(path, bound.type, bound.holding({}).format);
    }
    KILN_TRY(const QByteArray bytes, encodeValues(value, bound.type, context.scope));
    return Buffer{.type = bound.type, .shape = {bytes.size() / bound.type.size}, .bytes = bytes};
}

/// Returns the shape that the data have by themselves; none for a fill.
Expected<QList<qint64>> bindContents(BoundArgument &bound, const LaunchArgument &given, const ArgumentContext &context,
                                     const std::optional<BoundArgument> &earlier)
{
    QStringList sources;
    for (const auto &[key, isGiven] :
         {std::pair("file", given.file.has_value()), std::pair("values", given.values.isGiven()),
          std::pair("from", given.from.has_value()), std::pair("fill", given.fill.isGiven())}) {
        if (isGiven)
            sources << key;
    }
    if (sources.size() > 1)
        return failure(subst(Tr::tr("\"%1\" and \"%2\" exclude each other."), sources[0], sources[1]));

    if (earlier) {
        KILN_CHECK(checkSameNumbers(*given.from, *earlier, bound.type));
        bound.fromStep = earlier->fromStep;
        bound.fromArgument = earlier->fromArgument;
        return earlier->type.size == bound.type.size ? earlier->shape : QList{earlier->byteSize() / bound.type.size};
    }
    if (!given.file && !given.values.isGiven()) {
        KILN_TRY(bound.fill, fillOf(given, bound.type, context.scope));
        return QList<qint64>();
    }
    if (given.values.isString())
        return failure(Tr::tr("\"file\" takes the name of a file, and \"values\" a list."));
    KILN_TRY(const Buffer contents,
             under(sources[0], contentsOf(given.file ? Written(*given.file) : given.values, bound, context)));
    bound.bytes = contents.bytes;
    return contents.shape;
}

Expected<> bindImageFormat(BoundArgument &bound, const LaunchArgument &given,
                           const std::optional<BoundArgument> &earlier)
{
    if (dimensionsOfImage(bound.imageType) == 0)
        return failure(subst(Tr::tr("Kiln cannot pass an argument of the type %1."), bound.imageType));
    if (earlier && earlier->kind == ArgumentKind::Image)
        bound.format = earlier->format;
    else if (isPictureFile(given.file.value_or(QString())))
        bound.format.channel = "unorm_int8";
    KILN_TRY(bound.format.order, wordOf("order", given.order, ImageFormat::orders(), bound.format.order));
    KILN_TRY(bound.format.channel, wordOf("channel", given.channel, ImageFormat::channels(), bound.format.channel));
    bound.type = bound.format.pixelType();
    return {};
}

Expected<> bindMemory(BoundArgument &bound, const LaunchArgument &given, const ArgumentContext &context)
{
    std::optional<BoundArgument> earlier;
    if (given.from) {
        KILN_TRY(earlier, under("from", context.earlier(*given.from)));
    }
    const bool isImage = bound.kind == ArgumentKind::Image;
    if (isImage) {
        KILN_CHECK(bindImageFormat(bound, given, earlier));
    } else {
        KILN_TRY(bound.access, accessOf(given));
    }

    KILN_TRY(const QList<qint64> stated, statedShapeOf(given, context.scope));
    KILN_TRY(const QList<qint64> own, bindContents(bound, given, context, earlier));
    const bool bothAreShaped = stated.size() > 1 && stated.size() == own.size();
    if (!stated.isEmpty() && !own.isEmpty() && (bothAreShaped ? stated != own : productOf(stated) != productOf(own))) {
        return failure(subst(Tr::tr("The launch asks for %1 elements, and the data have %2."), extentsText(stated),
                             extentsText(own)));
    }
    bound.shape = stated.isEmpty() || (!isImage && own.size() > stated.size()) ? own : stated;
    if (const int dimensions = dimensionsOfImage(bound.imageType); isImage && bound.shape.size() != dimensions)
        return failure(
            subst(Tr::tr("An %1 needs a \"size\" of %2 numbers, width first."), bound.imageType, dimensions));
    if (bound.shape.isEmpty())
        return failure(Tr::tr("A buffer needs a \"count\", \"values\", a \"file\" or \"from\"."));

    if (given.expect.isObject() && (!given.expectedFrom() || given.expect.toObject().size() > 1))
        return failure(Tr::tr("\"expect\" takes the name of a file, a list, or {\"from\": \"LAUNCH.ARGUMENT\"}."));
    if (!given.expect.isGiven() || given.expectedFrom())
        return {};
    KILN_TRY(const Buffer expected, under("expect", contentsOf(given.expect, bound, context)));
    if (productOf(expected.shape) != bound.count()) {
        return failure(subst(Tr::tr("\"expect\" has %1 elements, and the buffer has %2."), productOf(expected.shape),
                             bound.count()));
    }
    bound.expected = expected.bytes;
    return {};
}

Expected<QByteArray> bytesOfValue(const BoundArgument &bound, const LaunchArgument &given,
                                  const ArgumentContext &context)
{
    const bool hasFileField = std::ranges::count(bound.type.members, QString("file"), &DataType::field) > 0;
    if (!given.file || hasFileField)
        return encodeValue(toJson(given), bound.type, context.scope);
    KILN_TRY(const Buffer contents, contentsOf(*given.file, bound, context));
    if (productOf(contents.shape) != 1)
        return failure(
            subst(Tr::tr("The launch asks for %1 elements, and the data have %2."), 1, productOf(contents.shape)));
    return contents.bytes;
}

} // namespace

QStringList accessWords()
{
    QStringList words;
    for (const Access access : bufferAccesses)
        words << keyOf(access);
    return words;
}

Expected<> checkSameNumbers(const QString &name, const BoundArgument &source, const DataType &type)
{
    if (source.byteSize() % type.size != 0 ||
        (source.type.size == type.size ? lanesOf(source.type) != lanesOf(type)
                                       : innermostElement(source.type).scalar != innermostElement(type).scalar)) {
        return failure(subst(Tr::tr("%1 holds %2 elements of %3, which do not make elements of %4."), name,
                             source.count(), source.type.name, type.name));
    }
    return {};
}

Expected<DataType> dataTypeOf(const Argument &argument, const LaunchArgument &given)
{
    if (argument.qualifiers.contains("pipe"))
        return failure(subst(Tr::tr("Kiln cannot pass an argument of the type %1."), "pipe " + argument.type));
    if (argument.data) {
        if (argument.data->size <= 0 || !isSoundLayout(*argument.data))
            return failure(subst(Tr::tr("Kiln passes types of 1 byte to 4 MiB, and %1 is none."), argument.data->name));
        return *argument.data;
    }
    if (argument.resolvedType != "void*" && !given.type) {
        return failure(subst(Tr::tr("The layout of %1 is not known. Build from source, or give the argument a "
                                    "\"type\" such as \"float4\"."),
                             argument.type));
    }
    const std::optional<DataType> type = builtInType(given.type.value_or("uchar"));
    if (!type || !isSoundLayout(*type))
        return failure(Tr::tr("\"type\" must be a scalar or vector type, such as \"float4\"."));
    return *type;
}

Expected<BoundArgument> bindArgument(const Argument &argument, const LaunchArgument &given,
                                     const ArgumentContext &context)
{
    BoundArgument bound{.kind = kindOf(argument), .name = argument.name, .isOutput = isWritable(argument)};
    if (bound.kind == ArgumentKind::Buffer && given.value.isNull())
        return BoundArgument{.kind = ArgumentKind::Null, .name = argument.name};
    if (bound.kind != ArgumentKind::Value && given.value.isGiven()) {
        return failure(subst(Tr::tr("An argument of the type %1 takes an object, with keys such as: %2"), argument.type,
                             keysOf(bound.kind).join(", ")));
    }
    if (bound.kind == ArgumentKind::Sampler) {
        KILN_TRY(bound.sampler, samplerOf(given));
        return bound;
    }
    if (bound.kind == ArgumentKind::Image) {
        bound.imageType = argument.resolvedType;
    } else {
        KILN_TRY(bound.type, dataTypeOf(argument, given));
    }

    if (bound.kind == ArgumentKind::Value) {
        KILN_TRY(bound.bytes, bytesOfValue(bound, given, context));
    } else if (bound.kind == ArgumentKind::Local) {
        KILN_TRY(bound.shape.emplace_back(), under("count", integerOf(given.count, context.scope, 1)));
    } else {
        KILN_CHECK(bindMemory(bound, given, context));
    }
    return bound;
}

} // namespace kiln
