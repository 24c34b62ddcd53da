#include "core/compare/assembly_reader.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// The shapes of one language's lines. An empty pattern matches nothing.
struct AssemblySyntax {
    const char *begin; ///< Of a function: captures `name`.
    const char *end;
    const char *place; ///< Holds for the lines after it: captures `line`, and `file` or its `id`.
    const char *file;  ///< Anywhere in the text: captures `id`, `file` and perhaps `folder`.
    const char *entry; ///< Captures a `kernel` and the `name` of its function.
    const char *noise; ///< What to cut out of a line. One that is blank then is left out.
};

constexpr auto locDirective = R"(^\s*\.loc\s+(?<id>\d+)\s+(?<line>\d+))";
constexpr auto fileDirective = R"re(^\s*\.file\s+(?<id>\d+)\s+(?:"(?<folder>[^"]*)" +)?"(?<file>[^"]*)")re";

// In the order of CodeLanguage.
// clang-format off
constexpr std::array assemblySyntaxes{
    AssemblySyntax{R"(^(?:\.visible |\.weak )?\.(?:entry|func)\s+(?:\([^)]*\)\s*)?(?<name>[\w$]+))", "^[};]", locDirective, fileDirective, "",
                   R"(^\$?L_*(func_begin|func_end|tmp)\d+:|^\s*//.*|\s*// callseq.*)"},
    AssemblySyntax{R"(^define [^@]*(?<name>@[\w.$]+))", "^}", "", "", R"(^define [^@]*(?<name>@(?<kernel>[\w.$]+)))",
                   R"(.*(@llvm\.dbg\.|#dbg_).*|,? ![\w.]+ !\d+)"},
    AssemblySyntax{R"(^<(?<name>[\w.$]+)>:)", "^$", R"(^(?<file>\S.*):(?<line>\d+)(?: \(discriminator \d+\))?$)", "",
                   R"(^<(?<name>_pocl_kernel_(?<kernel>\w+))>:)", R"(^\S.*\(\):$|\s+# <.*)"},
    AssemblySyntax{R"(^(?<name>[\w.$]+):\s+; @)", R"(^\.Lfunc_end)", locDirective, fileDirective, "",
                   R"(^\s*\.(?!LBB).*|\s*;.*)"},
    AssemblySyntax{R"(^//\.kernel (?<name>\S+))", "", R"(^// (?:File: (?<file>.*)|Line (?<line>\d+)))", "", "",
                   R"(^//.*|\s*(//|;) +(\$\d+)?$)"},
    AssemblySyntax{R"(^\.text\.(?<name>\S+):)", "^//---", R"re(^\s*//## File "(?<file>[^"]*)", line (?<line>\d+)|^\$__internal)re", "", "",
                   R"(^\.text\.|^\s+\..*|^//.*|(?<=^    ) +/\*[0-9a-f]+\*/ {0,13})"},
    AssemblySyntax{R"(^\s*(?<name>%\w+) = OpFunction )", R"(^\s*OpFunctionEnd)", R"(^\s*Op(?:Line (?<id>%\w+) (?<line>\d+)|NoLine))",
                   R"re(^\s*(?<id>%\w+) = OpString "(?<file>[^"]*)")re", R"re(^\s*OpEntryPoint Kernel (?<name>%\w+) "(?<kernel>[^"]*)")re",
                   R"(.* Debug(Scope|NoScope)\b.*)"},
};
// clang-format on

QRegularExpression shapeOf(const char *pattern)
{
    return QRegularExpression(*pattern ? pattern : "(?!)", QRegularExpression::MultilineOption);
}

/// LLVM IR has a line's place in a chain of numbered nodes at its end.
class IrPlaces {
public:
    explicit IrPlaces(const QString &text)
    {
        static const QRegularExpression node(
            R"((?m)^!(\d+) = (?:distinct )?!DI(?:Location|Subprogram|LexicalBlock|File).*)");
        for (const QRegularExpressionMatch &match : node.globalMatch(text))
            m_nodes.insert(match.captured(1), match.captured());
    }

    Place of(const QString &instruction) const
    {
        static const QRegularExpression own(R"(!dbg !(\d+))");
        static const QRegularExpression scope(R"(\bscope: !(\d+))");
        static const QRegularExpression file(R"(\bfile: !(\d+))");
        static const QRegularExpression line(R"(\bline: (\d+))");
        static const QRegularExpression name(R"re(filename: "([^"]*)")re");
        const auto follow = [&](const QString &from, const QRegularExpression &link) {
            return m_nodes.value(link.match(from).captured(1));
        };
        const QString location = follow(instruction, own);
        const QString owner = location.contains(file) ? location : follow(location, scope);
        return {name.match(follow(owner, file)).captured(1), line.match(location).captured(1).toInt()};
    }

private:
    QHash<QString, QString> m_nodes;
};

} // namespace

AssemblyFunctions readAssembly(const Assembly &assembly)
{
    AssemblyFunctions functions;
    if (size_t(assembly.language) >= assemblySyntaxes.size())
        return functions;
    const AssemblySyntax &syntax = assemblySyntaxes.at(size_t(assembly.language));
    QHash<QString, QString> files;
    for (const QRegularExpressionMatch &match : shapeOf(syntax.file).globalMatch(assembly.text))
        files.insert(match.captured("id"), match.captured("folder") + '/' + match.captured("file"));
    for (const QRegularExpressionMatch &match : shapeOf(syntax.entry).globalMatch(assembly.text))
        functions.entries.insert(match.captured("kernel"), match.captured("name"));
    const bool isIr = assembly.language == CodeLanguage::LlvmIr;
    const IrPlaces irPlaces(isIr ? assembly.text : QString());

    const QRegularExpression begin = shapeOf(syntax.begin);
    const QRegularExpression end = shapeOf(syntax.end);
    const QRegularExpression placing = shapeOf(syntax.place);
    const QRegularExpression noise = shapeOf(syntax.noise);
    QString function;
    Place place;
    for (const QString &line : assembly.text.split('\n')) {
        if (const QRegularExpressionMatch match = begin.match(line); match.hasMatch()) {
            function = match.captured("name");
            functions.bodies[function].clear(); // That was its prototype.
            place = {};
        }
        if (function.isEmpty())
            continue;
        if (const QRegularExpressionMatch match = placing.match(line); match.hasMatch()) {
            if (match.hasCaptured("id") || match.hasCaptured("file"))
                place.file = match.hasCaptured("id") ? files.value(match.captured("id")) : match.captured("file");
            place.line = match.captured("line").toInt();
            if (!line.endsWith(':')) // A label ends the place before it, and stays.
                continue;
        }
        const QString text = QString(line).remove(noise).replace('\t', "    ");
        if (const QString bare = text.trimmed(); !bare.isEmpty())
            functions.bodies[function] << CodeLine{text, isIr                 ? irPlaces.of(line)
                                                         : bare.endsWith(':') ? Place()
                                                                              : place};
        if (line.contains(end))
            function.clear();
    }
    return functions;
}

} // namespace kiln
