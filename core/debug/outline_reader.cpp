#include "core/debug/outline_reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace kiln::debug {
namespace {

constexpr qint64 mostItems = 1 << 16;
constexpr int deepestBlock = 1000;

/// In the order of Oclgrind's numbers.
AddressSpace spaceOf(const QJsonValue &json)
{
    return AddressSpace(std::clamp(json.toInt(), 0, int(AddressSpace::Local)));
}

bool isJumpStatement(const QByteArray &line, int column)
{
    static const QRegularExpression keyword(R"(^(break|continue|return|goto)\b)");
    constexpr qsizetype enough = 10;
    return column > 0 && QString::fromLatin1(line.mid(column - 1, enough)).contains(keyword);
}

class OutlineReader {
public:
    OutlineReader(const RecordContext &context, RecordData &data) : m_context(context), m_data(data) {}

    bool read(const QJsonObject &outline)
    {
        m_fileNames = outline["files"].toVariant().toStringList();
        m_data.constants = m_context.macros;
        const QJsonArray constants = outline["constants"].toArray();
        for (const QJsonValue constant : constants)
            addConstant(constant[0].toString(), constant[1].toString());
        const auto each = [&](const char *key, bool (OutlineReader::*readOne)(const QJsonValue &)) {
            const QJsonArray list = outline[QLatin1StringView(key)].toArray();
            return std::all_of(list.begin(), list.end(), [&](const QJsonValue &one) { return (this->*readOne)(one); });
        };
        if (!readLaunch(outline) || !each("types", &OutlineReader::readType))
            return false;
        const auto pointsNowhere = [&](const Type &type) { return type.element >= m_data.types.size(); };
        return std::ranges::none_of(m_data.types, pointsNowhere) && each("scopes", &OutlineReader::readBlock) &&
               each("regions", &OutlineReader::readRegion) && each("variables", &OutlineReader::readVariable) &&
               each("sites", &OutlineReader::readSite);
    }

private:
    bool readLaunch(const QJsonObject &outline)
    {
        const QList<std::pair<QString, Id *>> ids{
            {"group", &m_data.group},         {"groupCount", &m_data.groupCount}, {"groupSize", &m_data.groupSize},
            {"localSize", &m_data.localSize}, {"globalSize", &m_data.globalSize}, {"offset", &m_data.offset}};
        for (const auto &[key, id] : ids) {
            const std::optional<Id> read = idOf(outline[key]);
            if (!read)
                return false;
            *id = *read;
        }
        const qint64 count = productOf({m_data.groupSize.begin(), m_data.groupSize.end()});
        if (count == 0 || count > mostItems || std::ranges::max(m_data.localSize) > mostItems)
            return false;
        m_data.items.resize(count);
        m_data.kernel = m_context.kernel;
        m_data.followsEarlierGroups = m_context.withEarlierGroups || m_data.group == Id{};
        m_data.dimensions = outline["dimensions"].toInt();
        m_data.instructions = outline["instructions"].toInteger();
        const qsizetype ending =
            QStringList{"complete", "limit", "time", "fatal"}.indexOf(outline["ending"].toString());
        m_data.ending = RecordData::Ending(std::max<qsizetype>(ending, 0));
        return ending >= 0;
    }

    bool isType(int index) const { return index >= 0 && index < m_data.types.size(); }
    bool isBlock(int index) const { return index >= 0 && index < m_data.blocks.size(); }

    bool readType(const QJsonValue &json)
    {
        static const QStringList kinds{"scalar", "vector", "array", "struct", "union", "pointer", "image", "opaque"};
        const qsizetype kind = kinds.indexOf(json["kind"].toString());
        Type type{.kind = Type::Kind(std::max<qsizetype>(kind, 0)),
                  .name = json["name"].toString(),
                  .size = json["size"].toInteger(),
                  .count = json["count"].toInteger(1),
                  .element = std::max(json["element"].toInt(-1), -1),
                  .space = spaceOf(json["space"])};
        if (kind < 0 || type.size < 0 || type.size > limits::bufferBytes || type.count < 0)
            return false;
        int depth = 0;
        if (!readParts(json, type, depth) || depth >= deepestLayout)
            return false;
        addType(type, depth + 1);
        return true;
    }

    bool readParts(const QJsonValue &json, Type &type, int &depth)
    {
        if (type.kind == Type::Kind::Scalar) {
            const std::optional<DataType> scalar = builtInType(json["scalar"].toString());
            type.scalar = scalar ? scalar->scalar : Scalar::Int;
            readEnumerators(json["names"].toObject(), type);
            return type.count == 1 && type.size >= sizeOf(type.scalar);
        }
        if (type.kind == Type::Kind::Vector || type.kind == Type::Kind::Array) {
            if (!isType(type.element))
                return false;
            const Type &element = m_data.types[type.element];
            type.scalar = element.scalar;
            depth = m_depths[type.element];
            const bool isVector = element.kind == Type::Kind::Scalar && type.count >= 1 && type.count <= 16;
            return (isVector || type.kind == Type::Kind::Array) && productOf({type.count, element.size}) <= type.size;
        }
        const QJsonArray fields = type.isRecord() ? json["fields"].toArray() : QJsonArray();
        for (const QJsonValue each : fields) {
            const Type::Field field{each["name"].toString(), each["offset"].toInteger(), each["type"].toInt(-1)};
            if (!isType(field.type) || field.offset < 0 || field.offset > type.size - m_data.types[field.type].size)
                return false;
            depth = std::max(depth, m_depths[field.type]);
            type.fields << field;
        }
        return !type.isPointer() || type.size == sizeof(quint64);
    }

    void readEnumerators(const QJsonObject &names, Type &type)
    {
        for (auto each = names.begin(); each != names.end(); ++each) {
            type.names.insert(each->toInteger(), each.key());
            addConstant(each.key(), QString::number(each->toInteger()));
        }
    }

    /// A name with several meanings has none.
    void addConstant(const QString &name, const QString &expression)
    {
        m_data.constants[name] = m_data.constants.value(name, expression) == expression ? expression : QString();
    }

    int addType(const Type &type, int depth)
    {
        m_data.types << type;
        m_depths << depth;
        return int(m_data.types.size()) - 1;
    }

    bool readBlock(const QJsonValue &json)
    {
        const QJsonValue call = json["call"];
        Block block{.parent = std::max(json["parent"].toInt(-1), -1),
                    .body = int(m_data.blocks.size()),
                    .function = json["function"].toString(),
                    .functionLine = json["line"].toInt(),
                    .unit = json["unit"].toString(),
                    .caller = std::max(call["scope"].toInt(-1), -1)};
        if (block.parent >= block.body || block.caller >= block.body)
            return false;
        if (block.parent >= 0) {
            block.body = m_data.blocks[block.parent].body;
            block.inlineDepth = m_data.blocks[block.parent].inlineDepth;
        } else if (block.caller >= 0) {
            block.call = lineOf(call["file"], call["line"]);
            block.inlineDepth = m_data.blocks[block.caller].inlineDepth + 1;
        }
        m_data.blocks << block;
        return block.inlineDepth < deepestBlock;
    }

    bool readRegion(const QJsonValue &json)
    {
        Region region{.name = json["name"].toString(),
                      .space = spaceOf(json["space"]),
                      .address = quint64(json["address"].toInteger()),
                      .image = quint64(json["image"].toInteger()),
                      .size = json["size"].toInteger(),
                      .type = json["type"].toInt(-1),
                      .isArgument = json["argument"].toInt(-1) >= 0};
        if (region.size < 0 || region.size > limits::bufferBytes || (region.type != -1 && !isType(region.type)))
            return false;
        region.startsUnwritten = region.space == AddressSpace::Private || region.space == AddressSpace::Local;
        if (region.isArgument)
            adoptArgument(region, m_context.arguments.value(json["argument"].toInt()));
        if (region.space != AddressSpace::Private)
            m_data.sharedRegions << int(m_data.regions.size());
        m_data.regions << region;
        return true;
    }

    void adoptArgument(Region &region, const BoundArgument &argument)
    {
        const bool mayBeWritten = m_context.withEarlierGroups && m_data.group != Id{};
        region.startsUnwritten |=
            argument.fill.isUninitialized && argument.bytes.isEmpty() && argument.fromStep < 0 && !mayBeWritten;

        int element = region.type;
        if (element < 0 || m_data.types[element].size == 0) { // An image or a void *
            const bool isNumeric = argument.type.kind <= DataType::Kind::Vector && argument.type.size > 0;
            Type type = isNumeric ? numericType(argument.type.scalar, argument.type.count) : numericType(Scalar::UChar);
            element = addType(type, 1);
        }
        const qint64 count = region.size / m_data.types[element].size;
        const Type whole{.kind = Type::Kind::Array,
                         .name = subst("%1[%2]", m_data.types[element].name, count),
                         .size = region.size,
                         .count = count,
                         .element = element};
        region.type = addType(whole, m_depths[element] + 1);
    }

    bool readVariable(const QJsonValue &json)
    {
        const Variable variable{.name = json["name"].toString(),
                                .type = json["type"].toInt(-1),
                                .region = json["region"].toInt(-1),
                                .line = lineOf(json["file"], json["line"]),
                                .unit = json["unit"].toString(),
                                .site = json["site"].toInt(),
                                .isParameter = json["parameter"].toBool(),
                                .isIndirect = json["indirect"].toBool()};
        const int block = json["scope"].toInt(-1);
        if (!isType(variable.type) || variable.region < 0 || variable.region >= m_data.regions.size() ||
            (block != -1 && !isBlock(block)))
            return false;
        (block < 0 ? m_data.programVariables : m_data.blocks[block].variables) << int(m_data.variables.size());
        m_data.variables << variable;
        return true;
    }

    bool readSite(const QJsonValue &json)
    {
        Site site{.line = lineOf(json[0], json[1]), .block = json[4].toInt(-1)};
        if (!isBlock(site.block))
            return false;
        if (site.line.file >= 0) {
            SourceText &file = m_data.files[site.line.file];
            site.isStep = !json[5].toBool() || isJumpStatement(file.lines.value(site.line.number - 1), json[2].toInt());
            if (site.isStep) {
                SourceText::Code &code = file.code[site.line.number];
                const Line last = lineOf(json[0], json[3]);
                const Line head = lineOf(json[0], m_data.blocks[site.block].functionLine);
                code.lastLine =
                    std::max({code.lastLine, site.line.number, last.file == site.line.file ? last.number : 0});
                code.functionLine = head.file == site.line.file ? head.number : site.line.number;
            }
        }
        m_data.sites.push_back(site);
        return true;
    }

    Line lineOf(const QJsonValue &file, const QJsonValue &number)
    {
        const std::pair key(file.toInt(-1), number.toInt());
        if (const auto known = m_lines.constFind(key); known != m_lines.constEnd())
            return *known;
        const Place place = m_context.resolve({m_fileNames.value(key.first), key.second});
        if (place.file.isEmpty() || place.line <= 0)
            return m_lines[key] = Line();
        if (m_data.lineOf(place).file < 0)
            m_data.files << SourceText{place.file, m_context.sources.value(place.file).split('\n')};
        return m_lines[key] = m_data.lineOf(place);
    }

    const RecordContext &m_context;
    RecordData &m_data;
    QStringList m_fileNames;
    QHash<std::pair<int, int>, Line> m_lines;
    QList<int> m_depths; ///< Of each type's nesting.
};

} // namespace

std::optional<Id> idOf(const QJsonValue &json)
{
    constexpr qint64 largest = qint64(1) << 46;
    const Id id{json[0].toInteger(-1), json[1].toInteger(-1), json[2].toInteger(-1)};
    return std::ranges::min(id) >= 0 && std::ranges::max(id) <= largest ? std::optional(id) : std::nullopt;
}

bool readOutline(const QJsonObject &outline, const RecordContext &context, RecordData &data)
{
    return OutlineReader(context, data).read(outline);
}

} // namespace kiln::debug
