#include "core/inspect/argument_warnings.h"

#include "core/base/tr.h"
#include "core/inspect/layout.h"
#include "core/options/option_line.h"

namespace kiln {
namespace {

/// The same members as a host's C compiler lays them out: with no attributes, and with an array for each vector.
DataType asPlainC(DataType type)
{
    if (type.members.empty() && !type.isRecord()) {
        type.alignment = sizeOf(type.scalar);
        type.size = type.alignment * type.count;
        return type;
    }
    type.size = 0;
    type.alignment = 1;
    for (DataType &member : type.members) {
        member = asPlainC(std::move(member));
        member.offset = type.kind == DataType::Kind::Struct ? alignedUp(type.size, member.alignment) : 0;
        type.size = qMax(type.size, member.offset + member.size);
        type.alignment = qMax(type.alignment, member.alignment);
    }
    type.size = alignedUp(type.size, type.alignment) * type.count;
    return type;
}

QList<LayoutRow> namedRows(const DataType &record)
{
    QList<LayoutRow> rows = layoutRows(record);
    rows.removeIf([](const LayoutRow &row) { return row.path.isEmpty(); });
    return rows;
}

/// Empty if a plain C struct would match.
QString plainCMismatch(const DataType &record)
{
    const DataType plain = asPlainC(record);
    const QList<LayoutRow> device = namedRows(record);
    const QList<LayoutRow> host = namedRows(plain);
    for (qsizetype index = 0; index < qMin(device.size(), host.size()); ++index) {
        const LayoutRow &row = device[index];
        if (row.offset != host[index].offset) {
            return subst(Tr::tr("'%1' (%2) lies at offset %3 on the device, and would lie at %4."), row.path, row.type,
                         row.offset, host[index].offset);
        }
        // A vector that is only followed by padding does no harm, but an array has another stride.
        const bool isFollowed = index + 1 < device.size() && device[index + 1].offset != host[index + 1].offset;
        if (row.size != host[index].size && (row.type.contains('[') || (row.isLeaf && isFollowed))) {
            return subst(Tr::tr("'%1' (%2) takes %3 bytes on the device, and would take %4."), row.path, row.type,
                         row.size, host[index].size);
        }
    }
    if (record.size == plain.size)
        return {};
    return subst(Tr::tr("It takes %1 bytes on the device, and would take %2."), record.size, plain.size);
}

class ArgumentChecker {
public:
    ArgumentChecker(const Kernel &kernel, const Device &device) : m_kernel(kernel), m_device(device) {}

    QList<Diagnostic> check(bool isUnoptimised)
    {
        for (const Argument &argument : m_kernel.arguments) {
            // The host never sees what lies in local memory.
            if (const DataType *record = recordOf(argument); record && argument.address != AddressSpace::Local) {
                checkLayout(argument, *record);
                checkFields(argument, *record, {});
                if (isUnoptimised && !argument.isPointer())
                    warnOfUnoptimisedCopy(argument);
            }
        }
        checkParameterSize();
        checkConstantArguments();
        checkLocalMemory();
        return m_warnings;
    }

private:
    void warn(const Place &place, const QString &message, const QString &hint)
    {
        m_warnings << Diagnostic{Severity::Warning, place, message, hint};
    }

    void checkLayout(const Argument &argument, const DataType &record)
    {
        if (const QString mismatch = plainCMismatch(record); !mismatch.isEmpty()) {
            warn(argument.place,
                 subst(Tr::tr("Argument '%1': a plain C struct on the host would not match %2. %3"), argument.name,
                       record.name, mismatch),
                 Tr::tr("Declare the host's struct with the cl_ types, such as cl_float3, and with the same packing "
                        "and alignment."));
        }
    }

    void checkFields(const Argument &argument, const DataType &record, const QString &prefix)
    {
        static const QStringList addressSized{"size_t", "ptrdiff_t", "intptr_t", "uintptr_t"};
        for (const DataType &member : record.members) {
            const DataType &element = innermostElement(member);
            const QString path = prefix + member.field;
            if (element.isRecord()) {
                checkFields(argument, element, member.field.isEmpty() ? prefix : path + '.');
            } else if (element.kind == DataType::Kind::Pointer) {
                warn(argument.place,
                     subst(Tr::tr("Argument '%1': the field '%2' of %3 is a pointer, and the host's addresses mean "
                                  "nothing on the device."),
                           argument.name, path, record.name),
                     Tr::tr("Pass the buffer as an argument of its own, or store an index. Only shared virtual memory "
                            "keeps pointers valid."));
            } else if (element.resolved == "bool" || addressSized.contains(element.resolved)) {
                warn(argument.place,
                     subst(Tr::tr("Argument '%1': the field '%2' of %3 is a %4, whose size can differ between host "
                                  "and device."),
                           argument.name, path, record.name, element.resolved),
                     subst(Tr::tr("Use a type of fixed size, such as %1."), keyOf(element.scalar)));
            }
        }
    }

    void warnOfUnoptimisedCopy(const Argument &argument)
    {
        warn(argument.place,
             subst(Tr::tr("Argument '%1' is a struct passed by value, which a driver has been reported to corrupt "
                          "under -cl-opt-disable."),
                   argument.name),
             Tr::tr("Putting the by-value arguments before the pointers cured that. A constant pointer avoids the "
                    "copy altogether."));
    }

    void checkParameterSize()
    {
        qint64 total = 0;
        const Argument *firstOver = nullptr;
        for (const Argument &argument : m_kernel.arguments) {
            const bool isValue = argument.data && !argument.isPointer();
            total = alignedUp(total, isValue ? argument.data->alignment : m_device.addressBits / 8) + argument.size;
            if (total > m_device.maxParameterSize && !firstOver)
                firstOver = &argument;
        }
        if (firstOver && m_device.maxParameterSize > 0) {
            warn(firstOver->place,
                 subst(Tr::tr("The arguments of '%1' take %2 bytes, and the parameter size of %3 is %4."),
                       m_kernel.name, total, m_device.label(), m_device.maxParameterSize),
                 Tr::tr("Pass large values through a constant or global pointer."));
        }
    }

    void checkConstantArguments()
    {
        QList<Argument> constants = m_kernel.arguments;
        constants.removeIf([](const Argument &argument) { return argument.address != AddressSpace::Constant; });
        if (m_device.maxConstantArgs > 0 && constants.size() > m_device.maxConstantArgs) {
            warn(constants[m_device.maxConstantArgs].place,
                 subst(Tr::tr("'%1' has %2 constant arguments, and %3 allows %4."), m_kernel.name, constants.size(),
                       m_device.label(), m_device.maxConstantArgs),
                 Tr::tr("Make some of them 'global const', or merge them into one buffer."));
        }
    }

    void checkLocalMemory()
    {
        if (!m_device.isTarget() && m_device.localMemSize > 0 && m_kernel.localMemory > m_device.localMemSize) {
            warn(m_kernel.place,
                 subst(Tr::tr("'%1' uses %2 bytes of local memory, and %3 has %4."), m_kernel.name,
                       m_kernel.localMemory, m_device.label(), m_device.localMemSize),
                 m_device.traits().isSimulator
                     ? Tr::tr("For a launch, Oclgrind takes the limit of your device if that is larger.")
                     : Tr::tr("A launch will fail. Use smaller tiles or narrower types."));
        }
    }

    const Kernel &m_kernel;
    const Device &m_device;
    QList<Diagnostic> m_warnings;
};

} // namespace

QList<Diagnostic> argumentWarnings(const Kernel &kernel, const Device &device, const QString &options)
{
    return ArgumentChecker(kernel, device).check(OptionLine(options).has("-cl-opt-disable"));
}

} // namespace kiln
