#include "core/language/source_interface.h"

#include "core/language/type_layout.h"

#include <QRegularExpression>

namespace kiln::language {
namespace {

AddressSpace addressSpaceOf(CXType pointee)
{
    // Clang's own numbering of OpenCL's spaces.
    static const QList<AddressSpace> spaces{AddressSpace::Private, AddressSpace::Global, AddressSpace::Local,
                                            AddressSpace::Constant};
    return spaces.value(clang_getAddressSpace(pointee), AddressSpace::Private);
}

Access accessOf(const QString &canonicalSpelling)
{
    if (canonicalSpelling.contains("write_only"))
        return Access::WriteOnly;
    return canonicalSpelling.contains("read_write") ? Access::ReadWrite : Access::ReadOnly;
}

class InterfaceReader {
public:
    explicit InterfaceReader(const TranslationUnit &unit) : m_unit(unit)
    {
        const auto target = own(clang_getTranslationUnitTargetInfo(unit.handle()), clang_TargetInfo_dispose);
        m_pointerSize = clang_TargetInfo_getPointerWidth(target.get()) / 8;
    }

    SourceInterface read()
    {
        visitChildren(m_unit.root(), [this](CXCursor cursor) {
            if (cursor.kind == CXCursor_FunctionDecl && !m_unit.placeOf(cursor).file.isEmpty())
                readFunction(cursor);
            return false;
        });
        if (!m_undefined.isEmpty())
            findExternalCalls();
        m_interface.oversizedTypes.removeDuplicates();
        return m_interface;
    }

private:
    void readFunction(CXCursor function)
    {
        const QString name = nameOf(function);
        const bool isDefinition = clang_isCursorDefinition(function);
        const bool isEntry = isKernel(function);
        if (isDefinition && isEntry)
            m_interface.kernels << readKernel(function);

        // These are linked under another name, which may well be one of the driver's library.
        static const QRegularExpression renamed(R"(\b(overloadable|weak|asm)\b)");
        if (clang_Cursor_hasAttrs(function) && printed(function).contains(renamed))
            return;
        // C99: a body is no definition if every declaration says "inline" and none says "extern".
        static const QRegularExpression inlineKeyword(R"(^(?:__attribute__(\((?:[^()]++|(?1))*\))|[^(])*?\binline\b)");
        if (clang_Cursor_getStorageClass(function) != CX_SC_None || isEntry ||
            !clang_Cursor_isFunctionInlined(function) || !printed(function).contains(inlineKeyword))
            m_notOnlyInline << name;

        const bool hasBody = !clang_Cursor_isNull(clang_getCursorDefinition(function));
        if (hasBody && m_notOnlyInline.contains(name))
            m_undefined.remove(name);
        else
            m_undefined.insert(name, hasBody);
        if (isDefinition && !m_undefined.contains(name) && clang_getCursorLinkage(function) == CXLinkage_External)
            m_interface.definitions << FunctionUse{name, m_unit.placeOf(function)};
    }

    void findExternalCalls()
    {
        visitChildren(m_unit.root(), [this](CXCursor cursor) {
            if (cursor.kind == CXCursor_CallExpr && m_undefined.contains(nameOf(cursor))) {
                const QString name = nameOf(cursor);
                m_interface.externalCalls << FunctionUse{name, m_unit.placeOf(cursor), m_undefined.take(name)};
            }
            return !m_undefined.isEmpty();
        });
    }

    Kernel readKernel(CXCursor function)
    {
        Kernel kernel{.name = nameOf(function), .place = m_unit.placeOf(function)};
        for (int index = 0; index < clang_Cursor_getNumArguments(function); ++index)
            kernel.arguments << readArgument(clang_Cursor_getArgument(function, index));
        return kernel;
    }

    Argument readArgument(CXCursor parameter)
    {
        Argument argument{.name = nameOf(parameter), .size = m_pointerSize, .place = m_unit.placeOf(parameter)};
        if (clang_isInvalidDeclaration(parameter) || isBroken(clang_getCursorType(parameter)))
            return {.place = argument.place};
        argument.origin = Origin::Source;

        const CXType spelled = clang_getCursorType(parameter);
        const CXType type = desugared(spelled);
        const CXType canonical = clang_getCanonicalType(spelled);
        if (type.kind == CXType_Pointer) {
            readPointer(argument, clang_getPointeeType(type), clang_getPointeeType(canonical));
            if (clang_isRestrictQualifiedType(canonical))
                argument.qualifiers.insert(argument.qualifiers.count("const"), "restrict");
        } else if (const CXType element = clang_getArrayElementType(type); element.kind != CXType_Invalid) {
            readPointer(argument, element, canonical); // a canonical array has its element's qualifiers
        } else {
            readValue(argument, spelled);
        }
        return argument;
    }

    void readPointer(Argument &argument, CXType pointee, CXType qualified)
    {
        argument.data = dataOf(pointee);
        argument.type = plainSpelling(pointee) + '*';
        argument.resolvedType =
            (argument.data ? argument.data->resolved : plainSpelling(clang_getCanonicalType(pointee))) + '*';
        argument.address = addressSpaceOf(qualified);
        if (clang_isConstQualifiedType(qualified) || argument.address == AddressSpace::Constant)
            argument.qualifiers << "const";
        if (clang_isVolatileQualifiedType(qualified))
            argument.qualifiers << "volatile";
    }

    void readValue(Argument &argument, CXType spelled)
    {
        const CXType canonical = clang_getCanonicalType(spelled);
        argument.data = dataOf(spelled);
        argument.type = plainSpelling(spelled);
        argument.resolvedType = argument.data ? argument.data->resolved : plainSpelling(canonical);
        if (argument.data || canonical.kind == CXType_Record)
            argument.size = qMax(0LL, clang_Type_getSizeOf(spelled));

        const bool isPipe = canonical.kind == CXType_Pipe;
        if (isPipe || argument.isImage()) {
            argument.address = AddressSpace::Global;
            argument.access = accessOf(take(clang_getTypeSpelling(canonical)));
        }
        if (isPipe) {
            argument.qualifiers << "pipe";
            argument.type = argument.type.section("pipe ", -1);
            argument.resolvedType = argument.resolvedType.section("pipe ", -1);
        }
    }

    std::optional<DataType> dataOf(CXType type)
    {
        const auto layout = layoutOf(type);
        if (!layout)
            m_interface.oversizedTypes << layout.error();
        return layout.value_or(std::nullopt);
    }

    const TranslationUnit &m_unit;
    qint64 m_pointerSize = 0;
    SourceInterface m_interface;
    QSet<QString> m_notOnlyInline;
    QHash<QString, bool> m_undefined; ///< By name: whether it has an inline body.
};

} // namespace

SourceInterface interfaceOf(const TranslationUnit &unit)
{
    return InterfaceReader(unit).read();
}

} // namespace kiln::language
