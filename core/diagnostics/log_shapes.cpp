#include "core/diagnostics/log_shapes.h"

#include <QRegularExpression>

namespace kiln {
namespace {

struct Shape {
    LogLine::Kind kind;
    QRegularExpression pattern;
    bool hasPlace;
};

/// The first shape that matches decides. A line with no severity is an error. One whose shape has no text is its own
/// message.
QList<Shape> makeShapes()
{
    using enum LogLine::Kind;
    const QString severity = severityPattern();
    const QString numbers = R"(:(?<line>\d{1,9})(?::(?<column>\d{1,9}))?)";
    const QString text = " *(?<text>.*)";
    // clang-format off
    const QList<std::pair<LogLine::Kind, QString>> table{
        {IncludedFrom, "In file included from (?:(?<file>.*?)" + numbers + "[:,]? *$)?"},

        // No problem of the user's
        {Noise, R"(\(\): Warning: Function \S+ is a kernel, so overriding noinline)"}, // NVIDIA
        {Noise, "remark: |ptxas info|(Compilation|Linking) (started|done)"},
        {Noise, R"(\d+ (warning|diagnostic)\(?s?\)? generated)"},

        // Closing lines
        {Summary, "Device .* failed to build the program"}, // PoCL
        {Summary, R"(Error\(s\) while linking)"},
        {Summary, R"re((\d+ warnings? and )?\d+ errors? (generated|detected( in the compilation of "(?<file>[^"]*)")?))re"},
        {Summary, "Error: (Failed to compile|Compiling CL to IR|Creating the executable)"}, // AMD
        {Summary, "(error: Clang front-end|Frontend phase failed) compilation"},
        {Summary, "Internal error: clc compiler invocation failed"},
        {Summary, "error: backend compiler failed build|Error: Translation has failed! IGC returned"}, // Intel GPU
        {Summary, "(Compilation|Linking) failed"}, // Intel CPU
        {Summary, "error: Compiler frontend failed"}, // Mali
        {Summary, R"(Error executing LLVM compilation action|Missing module\.)"}, // rusticl
        {Summary, R"(UNSUPPORTED \(log once\): buildComputeProgram: cl2Metal failed)"}, // Apple
        {Summary, "ptxas fatal +: Ptx assembly aborted"},

        // No place, though it looks like one
        {Problem, "(?:" + severity + ": )?<(?:unknown>:0:0|invalid loc>):" + text},
        {Problem, R"((?=ptxas (?:application ptx input|\S+\.ptx), line \d+; )" + severity + ")"}, // counts lines of PTX
        {Problem, R"(\(file=[^)]*\):)" + text}, // rusticl's linker

        // With a place
        {Problem, severity + R"(: (?<file>[^'"]*?))" + numbers + // PoCL
                  R"((?: <Spelling=(?<spelling>.*?):(?<spellingLine>\d{1,9}):(?<spellingColumn>\d{1,9})>)?: )" + text},
        {Problem, R"((?<file>(?:\S.*?)??))" + numbers + ": " + severity + ":" + text}, // Clang
        {Problem, R"re("(?<file>[^"]*)", line (?<line>\d{1,9}): )re" + severity + "(?<wraps>)[^:]*:" + text}, // EDG
        {Problem, R"(\((?<line>\d{1,9}):(?<column>\d{1,9})\) : )" + severity + " :" + text}, // Vivante
        {Problem, R"((?<file>[^\s(].*?)\((?<line>\d{1,9})(?:, ?(?<column>\d{1,9}))?\) ?: )" + severity + ":" + text},

        // With none
        {Problem, "LLVM ERROR: |(?i:internal (?:compil\\w+ )?error)|(?:Error: ?)?SC failed"}, // AMD's shader compiler
        {Problem, R"((?:[\w.+-]+:? |\(\): )?)" + severity + " *:" + text},
        {Problem, "Illegal instruction detected: |Compiler threw exception: |SPIR-V parsing FAILED"},
        {Problem, "No kernels or only kernel prototypes|Compile Server Error"}, // Apple
        {Problem, "unsupported (?:initializer for address space|call to function) "}, // Clover
        {Problem, R"(for the -\S+ option: may only occur)"}, // LLVM
        {Problem, R"((?:\S*/)?ld: (?:cannot find -l|library (?:'\w+' )?not found))"},
        {Problem, "Invalid (build )?option|Unrecognized build options|Error in processing command line"},
        {Problem, "Error parsing value of -|JIT session error: "}, // NVIDIA, Intel CPU
        {Problem, "Couldn't create Clang invocation|Cannot find symbol |CVMS_ERROR|Error returned by "},
    };
    // clang-format on
    QList<Shape> shapes;
    for (const auto &[kind, pattern] : table)
        shapes << Shape{kind, QRegularExpression("^(?:" + pattern + ')'), pattern.contains("(?<line>")};
    return shapes;
}

const QList<Shape> &shapeTable()
{
    static const QList<Shape> shapes = makeShapes();
    return shapes;
}

Severity severityOf(QStringView word)
{
    if (word.compare(u"warning", Qt::CaseInsensitive) == 0)
        return Severity::Warning;
    return word.compare(u"note", Qt::CaseInsensitive) == 0 || word == u"remark" ? Severity::Note : Severity::Error;
}

} // namespace

LogLine readLogLine(QStringView line)
{
    line = line.left(longestLogLine);
    if (line.isEmpty() || line.front().isSpace())
        return {};
    for (const Shape &shape : shapeTable()) {
        const QRegularExpressionMatch match = shape.pattern.matchView(line);
        if (!match.hasMatch())
            continue;
        const auto number = [&](QStringView name) { return match.capturedView(name).toInt(); };
        return {.kind = shape.kind,
                .severity = severityOf(match.capturedView(u"severity")),
                .place = {match.captured(u"file"), number(u"line"), number(u"column")},
                .message = (match.hasCaptured(u"text") ? match.capturedView(u"text") : line).trimmed().toString(),
                .spelling = {match.captured(u"spelling"), number(u"spellingLine"), number(u"spellingColumn")},
                .wraps = match.hasCaptured(u"wraps")};
    }
    return {};
}

qsizetype findPlacelessShape(const QString &line, qsizetype from)
{
    static const QRegularExpression any = [] {
        QStringList patterns;
        for (const Shape &shape : shapeTable()) {
            if (!shape.hasPlace)
                patterns << shape.pattern.pattern().sliced(1).replace(QRegularExpression(R"(\(\?<\w+>)"), "(?:");
        }
        return QRegularExpression(R"((?<![^\s"':\]])(?:)" + patterns.join('|') + ')');
    }();
    return line.indexOf(any, from);
}

QString severityPattern()
{
    return "(?<severity>(?i:fatal error|catastrophic error|internal error|error|fatal|warning|note|remark))";
}

bool isCaretLine(QStringView line)
{
    return line.contains('^') &&
           std::ranges::all_of(line, [](QChar c) { return c.isSpace() || QStringView(u"^~|").contains(c); });
}

QString withoutColours(QString text)
{
    static const QRegularExpression colour("\x1b\\[[0-9;]*[mK]");
    return text.remove(colour);
}

} // namespace kiln
