#include "core/language/type_layout.h"

#include <QRegularExpression>

namespace kiln::language {
namespace {

std::optional<CXType> withoutOneName(CXType type)
{
    if (type.kind == CXType_Elaborated)
        return clang_Type_getNamedType(type);
    if (type.kind == CXType_Typedef)
        return clang_getTypedefDeclUnderlyingType(clang_getTypeDeclaration(type));
    return std::nullopt;
}

/// "size_t" or one of its kin, if the type is named after it; else empty.
QString addressSizedName(CXType type)
{
    static const QStringList names{"size_t", "ptrdiff_t", "intptr_t", "uintptr_t"};
    for (std::optional<CXType> step = type; step; step = withoutOneName(*step)) {
        if (step->kind == CXType_Typedef && names.contains(take(clang_getTypedefName(*step))))
            return take(clang_getTypedefName(*step));
    }
    return {};
}

std::optional<Scalar> scalarOf(CXType type)
{
    static const QHash<int, Scalar> scalars{
        {CXType_Bool, Scalar::UChar},    {CXType_Char_S, Scalar::Char}, {CXType_SChar, Scalar::Char},
        {CXType_Char_U, Scalar::UChar},  {CXType_UChar, Scalar::UChar}, {CXType_Short, Scalar::Short},
        {CXType_UShort, Scalar::UShort}, {CXType_Int, Scalar::Int},     {CXType_UInt, Scalar::UInt},
        {CXType_Long, Scalar::Long},     {CXType_ULong, Scalar::ULong}, {CXType_Half, Scalar::Half},
        {CXType_Float16, Scalar::Half},  {CXType_Float, Scalar::Float}, {CXType_Double, Scalar::Double}};
    type = clang_getCanonicalType(type);
    if (type.kind == CXType_Enum)
        return scalarOf(clang_getEnumDeclIntegerType(clang_getTypeDeclaration(type)));
    if (type.kind == CXType_Atomic)
        return scalarOf(clang_Type_getValueType(type));
    return scalars.contains(type.kind) ? std::optional(scalars[type.kind]) : std::nullopt;
}

QList<CXCursor> fieldsOf(CXType record)
{
    QList<CXCursor> fields;
    const auto collect = [](CXCursor field, CXClientData list) {
        static_cast<QList<CXCursor> *>(list)->append(field);
        return CXVisit_Continue;
    };
    clang_Type_visitFields(record, collect, &fields);
    return fields;
}

class LayoutReader {
public:
    bool isPastLimits() const { return m_isPastLimits; }

    std::optional<DataType> read(CXType spelled, int depth)
    {
        m_isPastLimits |= ++m_members > mostLayoutMembers || depth > deepestLayout;
        const CXType type = desugared(spelled);
        DataType data{.name = plainSpelling(spelled),
                      .size = qMax(0LL, clang_Type_getSizeOf(spelled)),
                      .alignment = clang_Type_getAlignOf(spelled)};
        if (m_isPastLimits || data.alignment <= 0 || isBroken(spelled))
            return std::nullopt;

        if (type.kind == CXType_Record)
            return readRecord(data, type, depth);
        if (type.kind == CXType_ConstantArray || type.kind == CXType_IncompleteArray)
            return readArray(data, type, depth);
        if (type.kind == CXType_Pointer) {
            data.kind = DataType::Kind::Pointer;
            data.resolved = plainSpelling(clang_getCanonicalType(type));
            data.scalar = data.size == 4 ? Scalar::UInt : Scalar::ULong;
            return data;
        }

        const bool isVector = type.kind == CXType_ExtVector || type.kind == CXType_Vector;
        const std::optional<Scalar> scalar = scalarOf(isVector ? clang_getElementType(type) : type);
        if (!scalar)
            return std::nullopt;
        data.scalar = *scalar;
        data.resolved = type.kind == CXType_Bool ? "bool" : addressSizedName(spelled);
        if (data.resolved.isEmpty())
            data.resolved = keyOf(*scalar);
        if (isVector) {
            data.kind = DataType::Kind::Vector;
            data.count = clang_getNumElements(type);
            data.resolved += QString::number(data.count);
        }
        return data;
    }

private:
    std::optional<DataType> readArray(DataType data, CXType type, int depth)
    {
        const std::optional<DataType> element = read(clang_getArrayElementType(type), depth + 1);
        if (!element)
            return std::nullopt;
        data.kind = DataType::Kind::Array;
        data.count = qMax(0LL, clang_getArraySize(type));
        data.resolved = element->resolved;
        const qsizetype inner = data.resolved.indexOf('[');
        data.resolved.insert(inner < 0 ? data.resolved.size() : inner, '[' + QString::number(data.count) + ']');
        data.members.push_back(*element);
        return data;
    }

    std::optional<DataType> readRecord(DataType data, CXType type, int depth)
    {
        const bool isUnion = clang_getTypeDeclaration(type).kind == CXCursor_UnionDecl;
        const QString keyword = isUnion ? "union" : "struct";
        data.kind = isUnion ? DataType::Kind::Union : DataType::Kind::Struct;
        data.resolved = plainSpelling(clang_getCanonicalType(type));
        if (data.resolved.section(' ', 0, 0) != keyword)
            data.resolved.prepend(keyword + ' ');

        const QList<CXCursor> fields = fieldsOf(type);
        for (const CXCursor &field : fields) {
            std::optional<DataType> member = read(clang_getCursorType(field), depth + 1);
            if (!member || clang_isInvalidDeclaration(field))
                return std::nullopt;
            if (const QString name = nameOf(field); !name.contains('(')) // newer Clangs describe an anonymous one
                member->field = name;
            data.members.push_back(std::move(*member));
        }
        // Each of these calls walks the whole struct, so they wait until that is known to be within the limits.
        for (qsizetype index = 0; index < fields.size(); ++index) {
            const qint64 bits = clang_Cursor_getOffsetOfField(fields[index]);
            if (bits < 0)
                return std::nullopt;
            data.members[index].offset = bits / 8;
        }
        return data;
    }

    int m_members = 0;
    bool m_isPastLimits = false;
};

} // namespace

CXType desugared(CXType type)
{
    while (const std::optional<CXType> next = withoutOneName(type))
        type = *next;
    return type.kind == CXType_Unexposed ? clang_getCanonicalType(type) : type;
}

bool isBroken(CXType type)
{
    for (std::optional<CXType> step = type; step; step = withoutOneName(*step)) {
        if (clang_isInvalidDeclaration(clang_getTypeDeclaration(*step)))
            return true;
        if (step->kind == CXType_Pointer)
            return isBroken(clang_getPointeeType(*step));
    }
    return false;
}

QString plainSpelling(CXType type)
{
    static const QRegularExpression qualifier(
        R"(\b(const|volatile|restrict|__(restrict|private|global|local|constant|generic|read_only|write_only|read_write))\b)");
    static const QRegularExpression unnamed(R"((\w+::)*\((unnamed|anonymous) .*:\d+:\d+\))");
    static const QRegularExpression spaceBeforeMark(R"( (?=[*\[]))");
    QString text = take(clang_getTypeSpelling(type)).remove(unnamed).remove(qualifier).simplified();
    return text.remove(spaceBeforeMark).replace("unsigned ", "u").replace("signed char", "char");
}

Expected<std::optional<DataType>> layoutOf(CXType type)
{
    LayoutReader reader;
    const std::optional<DataType> data = reader.read(type, 0);
    if (reader.isPastLimits())
        return failure(plainSpelling(type));
    return data;
}

} // namespace kiln::language
