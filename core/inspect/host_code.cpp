#include "core/inspect/host_code.h"

#include "core/base/tr.h"
#include "core/inspect/layout.h"

#include <QSet>

namespace kiln {
namespace {

/// Its typedef or its tag; empty if it has neither.
QString hostNameOf(const DataType &record)
{
    const QString name = record.name.section(' ', -1);
    return name == "struct" || name == "union" ? QString() : name;
}

QString hostTypeOf(const DataType &type)
{
    if (type.isRecord())
        return hostNameOf(type);
    return "cl_" + keyOf(type.scalar) + (type.kind == DataType::Kind::Vector ? QString::number(type.count) : "");
}

/// The most that a host's compiler may align it to.
qint64 hostAlignmentOf(const DataType &type)
{
    qint64 alignment = type.members.empty() ? qMax<qint64>(1, type.size) : 1;
    for (const DataType &member : type.members)
        alignment = qMax(alignment, hostAlignmentOf(member));
    return alignment;
}

bool needsPacking(const DataType &type)
{
    const auto isMisplaced = [](const DataType &member) {
        return member.offset % hostAlignmentOf(member) != 0 || needsPacking(member);
    };
    return type.size % hostAlignmentOf(type) != 0 || std::ranges::any_of(type.members, isMisplaced);
}

/// Writes every gap out as a field, so that the layout does not depend on how the host aligns the cl_ vectors.
class HostStructWriter {
public:
    QString text() const { return m_text; }

    void define(const DataType &type)
    {
        for (const DataType &member : type.members)
            define(member);
        const QString name = hostNameOf(type);
        if (!type.isRecord() || name.isEmpty() || m_defined.contains(name))
            return;
        m_defined << name;
        m_paddings = 0;

        const QString definition = subst("typedef %1 %2;\n", body(type, {}), name);
        m_text += needsPacking(type) ? "#pragma pack(push, 1)\n" + definition + "#pragma pack(pop)\n" : definition;
        m_text += subst("static_assert(sizeof(%1) == %2, \"%1\");\n", name, type.size);
        for (const LayoutRow &row : layoutRows(type)) {
            if (!row.path.isEmpty())
                m_text += subst("static_assert(offsetof(%1, %2) == %3, \"%1.%2\");\n", name, row.path, row.offset);
        }
        m_text += '\n';
    }

private:
    QString body(const DataType &record, const QString &margin)
    {
        const bool isUnion = record.kind == DataType::Kind::Union;
        const QString indent = margin + "    ";
        QString text = isUnion ? "union {\n" : "struct {\n";
        qint64 end = 0;
        const auto padUpTo = [&](qint64 offset) {
            if (offset > end)
                text +=
                    subst("%1cl_uchar kiln_padding%2[%3];\n", indent, m_paddings++, isUnion ? offset : offset - end);
        };
        for (const DataType &member : record.members) {
            padUpTo(member.offset);
            text += indent + field(member, indent) + '\n';
            end = qMax(end, member.offset + member.size);
        }
        padUpTo(record.size);
        return text + margin + '}';
    }

    QString field(const DataType &member, const QString &margin)
    {
        const DataType &element = innermostElement(member);
        const QString type = hostTypeOf(element).isEmpty() ? body(element, margin) : hostTypeOf(element);
        const qsizetype bracket =
            member.kind == DataType::Kind::Array ? member.resolved.indexOf('[') : member.resolved.size();
        const QString declaration = (type + ' ' + member.field).trimmed() + member.resolved.mid(bracket) + ';';
        const bool standsIn = !element.isRecord() && type != "cl_" + element.resolved;
        return standsIn ? declaration + " // " + element.resolved : declaration;
    }

    QString m_text;
    QSet<QString> m_defined;
    int m_paddings = 0;
};

struct HostParameter {
    QString declaration;
    QString size;
    QString address;
};

HostParameter hostParameterOf(const Argument &argument, const QString &name)
{
    const auto byValue = [&](const QString &type) {
        return HostParameter{type + ' ' + name, "sizeof(" + type + ')', '&' + name};
    };
    if (argument.address == AddressSpace::Local)
        return {"size_t " + name + "_bytes", name + "_bytes", "NULL"};
    if (argument.address != AddressSpace::Private)
        return byValue("cl_mem");
    if (argument.isSampler())
        return byValue("cl_sampler");
    if (argument.resolvedType == "queue_t")
        return byValue("cl_command_queue");
    if (!argument.data || hostTypeOf(*argument.data).isEmpty())
        return {subst("size_t %1_bytes, const void *%1", name), name + "_bytes", name};
    if (argument.data->isRecord())
        return {subst("const %1 *%2", hostTypeOf(*argument.data), name), "sizeof *" + name, name};
    return byValue(hostTypeOf(*argument.data));
}

} // namespace

QString hostCodeOf(const Kernel &kernel)
{
    HostStructWriter structs;
    QStringList parameters{"cl_kernel kernel"};
    QString calls;
    for (qsizetype index = 0; index < kernel.arguments.size(); ++index) {
        const Argument &argument = kernel.arguments[index];
        if (argument.data)
            structs.define(*argument.data);
        const HostParameter parameter =
            hostParameterOf(argument, argument.name.isEmpty() ? subst("arg%1", index) : argument.name);
        parameters << parameter.declaration;
        calls +=
            subst("    if (kiln_status == CL_SUCCESS)\n        kiln_status = clSetKernelArg(kernel, %1, %2, %3);\n",
                  index, parameter.size, parameter.address);
    }
    const QString includes = structs.text().isEmpty() ? "" : "#include <assert.h>\n#include <stddef.h>\n";
    return subst(
        "#include <CL/cl.h>\n%1\n%2static inline cl_int set_%3_args(%4)\n{\n    cl_int kiln_status = CL_SUCCESS;\n%5"
        "    return kiln_status;\n}\n",
        includes, structs.text(), kernel.name, parameters.join(", "), calls);
}

} // namespace kiln
