#include "core/export/c_family.h"

#include "core/base/tr.h"
#include "core/data/lanes.h"
#include "core/export/host_template.h"

#include <cmath>

namespace kiln {
namespace {

QString cTypeName(const DataType &type)
{
    if (type.isRecord())
        return type.name;
    return "cl_" + keyOf(type.scalar) + (type.kind == DataType::Kind::Vector ? QString::number(type.count) : "");
}

QString cDeclaration(const DataType &type, const QString &name)
{
    if (type.kind == DataType::Kind::Array)
        return cDeclaration(type.members.front(), subst("%1[%2]", name, type.count));
    return cTypeName(type) + ' ' + name;
}

qint64 hostAlignmentOf(const DataType &type)
{
    qint64 alignment = type.members.empty() && !type.isRecord() ? type.size : 1;
    for (const DataType &member : type.members)
        alignment = std::max(alignment, hostAlignmentOf(member));
    return alignment;
}

/// Every gap is spelled out, so that no compiler has a choice.
QString cRecord(const DataType &record)
{
    const bool isUnion = record.kind == DataType::Kind::Union;
    bool isPacked = false;
    qint64 end = 0;
    QStringList fields;
    const auto padTo = [&](qint64 offset) {
        if (offset > end)
            fields << subst("cl_uchar padding_at_%1[%2];", end, isUnion ? offset : offset - end);
    };
    for (const DataType &member : record.members) {
        padTo(member.offset);
        fields << cDeclaration(member, member.field) + ';';
        end = std::max(end, member.offset + member.size);
        isPacked |= member.offset % hostAlignmentOf(member) != 0 || record.size % hostAlignmentOf(member) != 0;
    }
    padTo(record.size);
    const QString definition =
        subst("typedef %1 {\n%2} %3;\n", isUnion ? "union" : "struct", indented(fields), record.name);
    return (isPacked ? "#pragma pack(push, 1)\n" + definition + "#pragma pack(pop)\n" : definition) +
           subst("static_assert(sizeof(%1) == %2, \"the size on the device\");\n\n", record.name, record.size);
}

QString cLayoutName(const DataType &type)
{
    if (type.kind == DataType::Kind::Array)
        return subst("layout_of_%1_times_%2", type.count, cLayoutName(type.members.front()).section('_', 2));
    return "layout_of_" + cTypeName(type);
}

QString cLayout(const DataType &type)
{
    const QList<Lane> lanes = lanesOf(type);
    QStringList runs;
    for (qsizetype first = 0, count = 1; first < lanes.size(); first += std::exchange(count, 1)) {
        const Lane &lane = lanes[first];
        while (first + count < lanes.size() &&
               lanes[first + count] == Lane{lane.scalar, lane.offset + count * sizeOf(lane.scalar)})
            ++count;
        const char *integer = lowestOf(lane.scalar) < 0 ? "SIGNED" : "UNSIGNED";
        runs << subst("{%1, %2, %3, %4}", isFloating(lane.scalar) ? "FLOATING" : integer, sizeOf(lane.scalar),
                      lane.offset, count);
    }
    runs << "{END, 0, 0, 0}";
    const QString list = runs.size() > 3 ? '\n' + indented({runs.join(",\n")}) : runs.join(", ");
    return subst("static const struct lanes %1[] = {%2};\n", cLayoutName(type), list);
}

/// A long double holds every 64-bit integer. Other numbers are doubles.
QString cFillNumber(const QString &text, const QString &fallback)
{
    const std::optional<Number> number = parseNumber(text);
    if (!number)
        return fallback;
    if (std::abs(*number) > 0x1p53L && *number >= -0x1p63L && *number < 0x1p64L)
        return numberText(Scalar::Long, *number) + ".0L";
    const auto value = double(*number);
    return numberLiteral(Scalar::Double, reinterpret_cast<const char *>(&value), HostLanguage::C);
}

QStringList cArray(const HostArgument &argument, const QString &variable, const HostContents &contents,
                   HostLanguage language)
{
    QStringList lines{subst("const %1 %2 = new_array(%3, %4, sizeof(%5), %6);",
                            language == HostLanguage::C ? "struct array" : "Array", variable,
                            stringLiteral(argument.bound.name, language), cLayoutName(argument.type),
                            cDeclaration(argument.type, {}).remove(' '), argument.bound.count())};
    if (!contents.earlier.isEmpty())
        lines << subst("fill_copy(&%1, %2_data.bytes);", variable, contents.earlier);
    if (!contents.file.isEmpty())
        lines << subst("load_array(&%1, %2);", variable, stringLiteral(contents.file, language));
    if (!contents.listed.isEmpty()) {
        lines << subst("static const cl_%1 %2_list[] = {%3};", keyOf(argument.type.scalar), variable,
                       numberList(argument.type.scalar, contents.listed, language))
              << subst("fill_copy(&%1, %1_list);", variable);
    }
    return lines;
}

} // namespace

QByteArray hostSupportHeader()
{
    return hostTemplate("host.h").toUtf8();
}

QString hostCMakeLists(HostLanguage language)
{
    const bool isC = language == HostLanguage::C;
    return hostTemplate("CMakeLists.txt", {{"language", isC ? "C" : "CXX"},
                                           {"program", isC ? "main.c" : "main.cpp"},
                                           {"standard", isC ? "c_std_11" : "cxx_std_17"}});
}

QString cDefinitions(const HostProgram &program)
{
    QString text;
    if (const std::optional<HostModule> &module = program.module)
        text = hostTemplate("from_module.c", {{"file", module->file}, {"size", QString::number(module->size)}});
    for (const DataType &record : program.types.records())
        text += cRecord(record);
    QStringList layouts;
    for (const HostStep &step : program.steps) {
        for (const HostArgument &argument : step.arguments) {
            if (argument.bound.isMemory())
                layouts << cLayout(argument.type);
        }
    }
    layouts.removeDuplicates();
    return text + layouts.join("");
}

QString cEnterFolder(const HostProgram &program)
{
    if (program.anyFile.isEmpty())
        return {};
    return subst("    enter_folder_with(%1, __FILE__, argv[0]);\n", stringLiteral(program.anyFile, HostLanguage::C));
}

QStringList cHostData(const HostArgument &argument, HostLanguage language)
{
    const BoundArgument &bound = argument.bound;
    if (bound.kind == BoundArgument::Kind::Value) {
        const QString variable = argument.variable + "_value";
        const QString declaration = cDeclaration(argument.type, variable);
        if (!argument.type.isRecord()) {
            const QString numbers = numberList(argument.type.scalar, bound.bytes, language);
            const bool isVector = argument.type.kind == DataType::Kind::Vector;
            return {subst(isVector ? "const %1 = {{%2}};" : "const %1 = %2;", declaration, numbers)};
        }
        QStringList lines{declaration + ';', subst("memset(&%1, 0, sizeof %1);", variable)};
        for (const HostLane &lane : hostLanes(argument.type, bound.bytes.constData(), ".%1"))
            lines << subst("%1%2 = %3;", variable, lane.path, numberLiteral(lane.scalar, lane.memory, language));
        return lines;
    }

    const QString variable = argument.variable + "_data";
    QStringList lines = cArray(argument, variable, argument.contents, language);
    const Fill &fill = bound.fill;
    if (fill.kind == Fill::Kind::Ramp) {
        lines << subst("fill_ramp(&%1);", variable);
    } else if (fill.kind == Fill::Kind::Constant) {
        lines << subst("fill_constant(&%1, %2);", variable, cFillNumber(fill.value, "0"));
    } else if (fill.kind == Fill::Kind::Random) {
        lines << subst("fill_random(&%1, %2, %3, %4);", variable, cFillNumber(fill.min, "0"),
                       cFillNumber(fill.max, "USUAL_MAX"), fill.seed);
    }
    return lines;
}

QString cImageRegion(const BoundArgument &image)
{
    return sizeList({image.shape.value(0), image.shape.value(1, 1), image.shape.value(2, 1)});
}

QString cSamplerParameters(const Sampler &sampler)
{
    return subst("%1, CL_ADDRESS_%2, CL_FILTER_%3", sampler.normalized ? "CL_TRUE" : "CL_FALSE",
                 sampler.addressing.toUpper(), sampler.filter.toUpper());
}

QStringList cResults(const HostStep &step, HostLanguage language)
{
    QStringList lines{"size_t mismatches = 0;"};
    for (const HostArgument &argument : step.arguments) {
        if (argument.isReadBack)
            lines << subst("show_array(&%1_data, &flags);", argument.variable);
        if (argument.expected.isEmpty())
            continue;
        lines << cArray(argument, argument.variable + "_expected", argument.expected, language)
              << subst("mismatches += count_mismatches(&%1_data, &%1_expected, %2);", argument.variable,
                       toleranceList(step.launch.tolerance));
    }
    return lines;
}

} // namespace kiln
