#include "core/diagnostics/log_shapes.h"

#include <QRegularExpression>

namespace kiln {
namespace {

struct Shape {
    LogLine::Kind kind;
    QRegularExpression pattern;
};

/// The first shape that matches decides. A line with no severity is an error, and with no text is its own message.
QList<Shape> makeShapes()
{
    using enum LogLine::Kind;
    const QString severity =
        "(?<severity>(?i:fatal error|catastrophic error|internal error|error|fatal|warning|note|remark))";
    const QString numbers = R"(:(?<line>\d{1,9})(?::(?<column>\d{1,9}))?)";
    const QString text = " *(?<text>.*)";
    // clang-format off
    const QList<std::pair<LogLine::Kind, QString>> table{
        {IncludedFrom, "In file included from "},

        // No problem of the user's
        {Other, R"(\(\): Warning: Function \S+ is a kernel, so overriding noinline)"}, // NVIDIA
        {Other, "remark: |ptxas info"},
        {Other, R"(\d+ (warning|diagnostic)\(?s?\)? generated)"},

        // Closing lines
        {Summary, "Device .* failed to build the program"}, // PoCL
        {Summary, R"(Error\(s\) while linking)"},
        {Summary, R"((\d+ warnings? and )?\d+ errors? (generated|detected))"},
        {Summary, "Error: (Failed to compile|Compiling CL to IR|Creating the executable)"}, // AMD
        {Summary, "(error: Clang front-end|Frontend phase failed) compilation"},
        {Summary, "error: backend compiler failed build"}, // Intel GPU
        {Summary, "(Compilation|Linking) failed"}, // Intel CPU
        {Summary, "error: Compiler frontend failed"}, // Mali
        {Summary, R"(Error executing LLVM compilation action|Missing module\.)"}, // rusticl
        {Summary, "ptxas fatal +: Ptx assembly aborted"},

        // No place, though it looks like one
        {Problem, "(?:" + severity + ": )?<(?:unknown>:0:0|invalid loc>):" + text},
        {Problem, R"((?=ptxas application ptx input, line \d+; )" + severity + ")"}, // counts lines of PTX
        {Problem, R"(\(file=[^)]*\):)" + text}, // rusticl's linker

        // With a place
        {Problem, severity + R"(: (?<file>[^'"]*?))" + numbers + // PoCL
                  R"((?: <Spelling=(?<spelling>.*?):(?<spellingLine>\d{1,9}):(?<spellingColumn>\d{1,9})>)?: )" + text},
        {Problem, R"((?<file>(?:\S.*?)??))" + numbers + ": " + severity + ":" + text}, // Clang
        {Problem, R"re("(?<file>[^"]*)", line (?<line>\d{1,9}): )re" + severity + "(?<wraps>)[^:]*:" + text}, // EDG

        // With none
        {Problem, R"((?:[\w.+-]+:? |\(\): )?)" + severity + " *:" + text},
        {Problem, "Invalid (build )?option|Unrecognized build options|Error in processing command line"},
        {Problem, "Error parsing value of -|JIT session error: "}, // NVIDIA, Intel CPU
        {Problem, "Couldn't create Clang invocation|Cannot find symbol |CVMS_ERROR|Error returned by "},
    };
    // clang-format on
    QList<Shape> shapes;
    for (const auto &[kind, pattern] : table)
        shapes << Shape{kind, QRegularExpression("^(?:" + pattern + ')')};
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
    static const QList<Shape> shapes = makeShapes();
    constexpr qsizetype longestLine = 4096;
    line = line.left(longestLine);
    if (line.isEmpty() || line.front().isSpace())
        return {};
    for (const Shape &shape : shapes) {
        const QRegularExpressionMatch match = shape.pattern.matchView(line);
        if (!match.hasMatch())
            continue;
        const auto number = [&](QStringView name) { return match.capturedView(name).toInt(); };
        const QStringView text = match.capturedView(u"text").trimmed();
        return {.kind = shape.kind,
                .severity = severityOf(match.capturedView(u"severity")),
                .place = {match.captured(u"file"), number(u"line"), number(u"column")},
                .message = (text.isEmpty() ? line.trimmed() : text).toString(),
                .spelling = {match.captured(u"spelling"), number(u"spellingLine"), number(u"spellingColumn")},
                .wraps = match.hasCaptured(u"wraps")};
    }
    return {};
}

} // namespace kiln
