#include "core/compilers/spirv_module.h"

#include "core/base/tr.h"

#include <QHash>
#include <QSet>
#include <QtEndian>

namespace kiln {
namespace {

// The numbers are those of the specification.
enum SpirVOpcode : quint32 {
    OpName = 5,
    OpString = 7,
    OpMemoryModel = 14,
    OpEntryPoint = 15,
    OpExecutionMode = 16,
    OpTypeInt = 21,
    OpTypeFloat = 22,
    OpTypeVector = 23,
    OpTypeImage = 25,
    OpTypeSampler = 26,
    OpTypeArray = 28,
    OpTypeStruct = 30,
    OpTypePointer = 32,
    OpConstant = 43,
    OpFunction = 54,
    OpFunctionParameter = 55,
    OpFunctionEnd = 56,
    OpFunctionCall = 57,
    OpDecorate = 71,
    OpGroupDecorate = 74
};
enum SpirVDecoration : quint32 { CPacked = 10, FuncParamAttr = 38, LinkageAttributes = 41 };
constexpr quint32 openClMemoryModel = 2;
constexpr quint32 localSizeMode = 17;
constexpr quint32 importLinkage = 1;
constexpr quint32 byValueAttribute = 2;
constexpr qsizetype wordBytes = 4;
constexpr qsizetype headerWords = 5;
constexpr qint64 mostMembersOfModule = 100 * qint64(mostLayoutMembers);

/// A type, as an argument of it would be described.
struct SpirVType {
    Argument argument;
    qint64 weight = 1; ///< Its members, nested ones included.
    int depth = 0;
    bool hasIntegers = false;
};

SpirVType typeOfValue(const std::optional<DataType> &data)
{
    if (!data)
        return {};
    return {.argument = {.type = data->name, .resolvedType = data->resolved, .size = data->size, .data = data},
            .hasIntegers = !data->isRecord() && !isFloating(data->scalar)};
}

class SpirVReader {
public:
    SpirVModule read(const QByteArray &bytes)
    {
        m_instruction = bytes.left(headerWords * wordBytes);
        m_module.version = subst("%1.%2", word(1) >> 16 & 0xff, word(1) >> 8 & 0xff);
        for (qsizetype at = headerWords * wordBytes; at < bytes.size(); at += m_instruction.size()) {
            m_instruction = bytes.mid(at, wordBytes);
            const qsizetype size = words() * wordBytes;
            if (size == 0 || at + size > bytes.size())
                return m_module;
            m_instruction = bytes.mid(at, size);
            readDeclaration();
            readType();
        }
        m_module.isWhole = opcode() == OpFunctionEnd && m_functions.contains(m_neededFunctions);
        return m_module;
    }

private:
    quint32 word(qsizetype index) const
    {
        const bool isThere = (index + 1) * wordBytes <= m_instruction.size();
        return isThere ? qFromLittleEndian<quint32>(m_instruction.constData() + index * wordBytes) : 0;
    }
    quint32 opcode() const { return word(0) & 0xffff; }
    qsizetype words() const { return word(0) >> 16; }
    QString textFrom(qsizetype index) const
    {
        return QString::fromUtf8(m_instruction.mid(index * wordBytes).constData());
    }

    /// A few words can stand for a huge layout, so all copies of one module share a limit.
    SpirVType copyOfType(quint32 id)
    {
        SpirVType type = m_members > mostMembersOfModule ? SpirVType() : m_types.value(id);
        m_members += type.weight;
        return type;
    }

    void readDeclaration()
    {
        switch (opcode()) {
        case OpName:
            m_names[word(1)] = textFrom(2);
            break;
        case OpString: // such as "kernel_arg_type.blur.float*,uint,"
            m_strings[textFrom(2).section('.', 0, 1)] = textFrom(2).section('.', 2).split(',');
            break;
        case OpMemoryModel:
            m_module.addressBits = qint64(word(1)) * 32;
            m_module.isForOpenCl = word(2) == openClMemoryModel;
            break;
        case OpEntryPoint:
            m_kernelOfId[word(2)] = m_module.kernels.size();
            m_module.kernels << Kernel{.name = textFrom(3)};
            m_neededFunctions << word(2);
            break;
        case OpExecutionMode:
            if (word(2) == localSizeMode && m_kernelOfId.contains(word(1)))
                m_module.kernels[m_kernelOfId[word(1)]].requiredWorkGroupSize = {word(3), word(4), word(5)};
            break;
        case OpDecorate:
            if (word(2) == LinkageAttributes && word(words() - 1) == importLinkage)
                m_imports[word(1)] = textFrom(3);
            else if (word(2) == CPacked || (word(2) == FuncParamAttr && word(3) == byValueAttribute))
                m_decorations[word(1)] = word(2);
            break;
        case OpGroupDecorate:
            for (qsizetype index = 2; index < words() && m_decorations.contains(word(1)); ++index)
                m_decorations.insert(word(index), m_decorations.value(word(1)));
            break;
        case OpConstant:
            m_constants[word(2)] = word(3);
            break;
        case OpFunction:
            m_function = word(2);
            m_functions << m_function;
            if (m_imports.contains(m_function))
                m_module.importedFunctions << m_imports[m_function];
            break;
        case OpFunctionCall:
            m_neededFunctions << word(3);
            break;
        case OpFunctionParameter:
            if (m_kernelOfId.contains(m_function))
                readArgument(m_module.kernels[m_kernelOfId[m_function]]);
            break;
        default:
            break;
        }
    }

    void readType()
    {
        static const QHash<quint32, QString> integers{{8, "char"}, {16, "short"}, {32, "int"}, {64, "long"}};
        static const QHash<quint32, QString> floats{{16, "half"}, {32, "float"}, {64, "double"}};
        SpirVType type;
        switch (opcode()) {
        case OpTypeInt:
        case OpTypeFloat:
            type = typeOfValue(builtInType((opcode() == OpTypeInt ? integers : floats).value(word(2))));
            break;
        case OpTypeVector:
            type = typeOfValue(builtInType(copyOfType(word(2)).argument.type + QString::number(word(3))));
            break;
        case OpTypeArray:
        case OpTypeStruct:
            type = aggregate();
            break;
        case OpTypePointer:
            type = pointer();
            break;
        case OpTypeImage:
        case OpTypeSampler:
            type.argument = opcode() == OpTypeImage ? image() : Argument{.type = "sampler_t"};
            type.argument.resolvedType = type.argument.type;
            type.argument.size = m_module.addressBits / 8;
            break;
        default:
            return;
        }
        m_types[word(1)] = type;
    }

    Argument image() const
    {
        const QString shape = QStringList{"1d", "2d", "3d", {}, {}, "1d_buffer"}.value(word(3));
        return {.type = "image" + shape + (word(5) ? "_array" : "") + (word(4) == 1 ? "_depth" : "") + "_t",
                .address = AddressSpace::Global,
                .access = QList{Access::ReadOnly, Access::WriteOnly, Access::ReadWrite}.value(word(9))};
    }

    SpirVType pointer()
    {
        static const QHash<quint32, AddressSpace> spaces{
            {0, AddressSpace::Constant}, {4, AddressSpace::Local}, {5, AddressSpace::Global}};
        SpirVType type = copyOfType(word(3));
        Argument &argument = type.argument;
        if (argument.isPointer() || !argument.data)
            type = {.argument = {.type = "void", .resolvedType = "void"}};
        argument.type += '*';
        argument.resolvedType += '*';
        argument.size = m_module.addressBits / 8;
        argument.address = spaces.value(word(2), AddressSpace::Private);
        return type;
    }

    /// An array or a struct. It gets no layout if one of its parts has none, or past the limits of a layout.
    SpirVType aggregate()
    {
        constexpr qint64 largest = qint64(1) << 30;
        const bool isArray = opcode() == OpTypeArray;
        const bool isPacked = m_decorations.value(word(1)) == CPacked;
        DataType data{.kind = isArray ? DataType::Kind::Array : DataType::Kind::Struct, .alignment = 1};
        SpirVType sum;
        const auto aligned = [&](qint64 to) { return (data.size + to - 1) / to * to; };
        for (qsizetype index = 2; index < (isArray ? 3 : words()); ++index) {
            const SpirVType part = copyOfType(word(index));
            if (!part.argument.data || part.argument.isPointer())
                return {};
            sum.weight += part.weight;
            sum.depth = qMax(sum.depth, part.depth + 1);
            sum.hasIntegers |= part.hasIntegers;
            if (sum.weight > mostLayoutMembers || sum.depth > deepestLayout)
                return {};
            DataType &member = data.members.emplace_back(*part.argument.data);
            member.field = isArray ? QString() : subst("field%1", index - 2);
            member.offset = aligned(isPacked ? 1 : member.alignment);
            data.size = member.offset + member.size;
            data.alignment = qMax(data.alignment, isPacked ? 1 : member.alignment);
        }
        data.count = isArray ? m_constants.value(word(3)) : 1;
        data.size = aligned(data.alignment) * data.count;
        if (data.size == 0 || data.size > largest)
            return {};
        if (isArray) {
            data.name = data.resolved = subst("%1[%2]", data.members[0].name, data.count);
        } else {
            const QString name = m_names.value(word(1)).section('.', 1, 1); // of "struct.Body"
            data.name = name.isEmpty() ? subst("type%1", word(1)) : name;
            data.resolved = "struct " + data.name;
        }
        sum.argument = typeOfValue(data).argument;
        return sum;
    }

    void readArgument(Kernel &kernel)
    {
        const qsizetype index = kernel.arguments.size();
        SpirVType type = copyOfType(word(1));
        if (m_decorations.value(word(2)) == FuncParamAttr)
            type.argument = typeOfValue(type.argument.data).argument;
        Argument &argument = kernel.arguments.emplace_back(type.argument);
        argument.name = m_names.value(word(2), subst("arg%1", index));
        argument.origin = argument.type.isEmpty() ? Origin::Unknown : Origin::Source;
        argument.qualifiers =
            m_strings.value("kernel_arg_type_qual." + kernel.name).value(index).split(' ', Qt::SkipEmptyParts);

        const QString spelled = m_strings.value("kernel_arg_type." + kernel.name).value(index);
        // Types have no sign, and LLVM 19's translator knows what a pointer leads to only from its use.
        const bool arePointers = spelled.endsWith('*') && argument.isPointer();
        const std::optional<DataType> declared = builtInType(spelled.chopped(arePointers ? 1 : 0));
        if (declared && (arePointers || spelled == 'u' + argument.type)) {
            argument.type = argument.resolvedType = spelled;
            argument.data = declared;
        }
        const bool isRecord = argument.data && argument.data->isRecord();
        m_module.guessesSigns |= type.hasIntegers && (isRecord || spelled != argument.type);
    }

    SpirVModule m_module;
    QByteArray m_instruction;
    quint32 m_function = 0;
    qint64 m_members = 0;
    QHash<quint32, QString> m_names;
    QHash<quint32, QString> m_imports;
    QHash<QString, QStringList> m_strings;
    QHash<quint32, quint32> m_decorations;
    QHash<quint32, quint32> m_constants;
    QHash<quint32, SpirVType> m_types;
    QHash<quint32, qsizetype> m_kernelOfId;
    QSet<quint32> m_functions;
    QSet<quint32> m_neededFunctions;
};

} // namespace

bool isSpirV(const QByteArray &bytes)
{
    return bytes.startsWith("\x03\x02\x23\x07");
}

SpirVModule readSpirV(const QByteArray &bytes)
{
    return isSpirV(bytes) ? SpirVReader().read(bytes) : SpirVModule();
}

} // namespace kiln
