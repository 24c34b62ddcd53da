#include "core/diagnostics/log_parser.h"

#include "core/base/tr.h"
#include "core/diagnostics/log_shapes.h"

#include <QRegularExpression>
#include <QSet>

namespace kiln {
namespace {

bool isCaretLine(QStringView line)
{
    return line.contains('^') &&
           std::ranges::all_of(line, [](QChar c) { return c.isSpace() || QStringView(u"^~|").contains(c); });
}

/// Newer versions of Clang put "12 | " before the quoted line.
QString withoutMargin(QStringView snippet)
{
    static const QRegularExpression margin(R"(^ *\d+ \| )");
    return snippet.toString().remove(margin);
}

/// Clang calls a nameless struct "(unnamed struct at FILE:3:5)", with the driver's name for the file.
QString withUsersFileNames(QString message, const SourceMap &sources)
{
    static const QRegularExpression mention(R"( at ([^()']+):(\d{1,9}):(\d{1,9})\))");
    qsizetype from = 0;
    for (QRegularExpressionMatch match; message.indexOf(mention, from, &match) >= 0;) {
        const Place place =
            sources.resolve({match.captured(1), match.captured(2).toInt(), match.captured(3).toInt()}, {});
        const QString renamed = subst(" at %1:%2:%3)", place.file.section('/', -1), place.line, place.column);
        from = match.capturedStart() + renamed.size();
        message.replace(match.capturedStart(), match.capturedLength(), renamed);
    }
    return message;
}

/// A log that is copied from a web page or a bug report is often indented as a whole.
QList<QStringView> withoutCommonIndent(QList<QStringView> lines)
{
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    for (const QStringView line : std::as_const(lines)) {
        if (const QStringView text = line.trimmed(); !text.isEmpty())
            indent = qMin<qsizetype>(indent, text.data() - line.data());
    }
    for (QStringView &line : lines)
        line = line.sliced(qMin(indent, line.size()));
    return lines;
}

class LogParser {
public:
    LogParser(const QString &log, const SourceMap &sources) : m_sources(sources)
    {
        static const QRegularExpression colour("\x1b\\[[0-9;]*[mK]");
        m_log = QString(log).remove(colour).replace(QChar::Nbsp, ' ');
        m_lines = withoutCommonIndent(QStringView(m_log).split('\n'));
    }

    ParsedLog parse()
    {
        bool isIncluded = false;
        for (m_index = 0; m_index < m_lines.size(); ++m_index) {
            // Quoted source can hold anything, the word "error:" too.
            if (isCaretLine(m_lines.value(m_index + 1)) && m_afterProblem) {
                m_afterProblem = false;
                continue;
            }
            const LogLine line = readLogLine(m_lines[m_index]);
            m_afterProblem = line.kind == LogLine::Kind::Problem;
            if (line.kind == LogLine::Kind::Problem)
                addProblem(line, isIncluded);
            else if (line.kind == LogLine::Kind::Summary && m_parsed.summary.isEmpty())
                m_parsed.summary = line.message;
            isIncluded = line.kind == LogLine::Kind::IncludedFrom;
        }
        return m_parsed;
    }

private:
    void addProblem(LogLine line, bool isIncluded)
    {
        const int logLine = int(m_index);
        constexpr QStringView wrapIndent = u"          ";
        while (line.wraps && m_lines.value(m_index + 1).startsWith(wrapIndent) &&
               !isCaretLine(m_lines.value(m_index + 1)) && !isCaretLine(m_lines.value(m_index + 2)))
            line.message += ' ' + m_lines[++m_index].trimmed().toString();

        Diagnostic diagnostic{.severity = line.severity, .message = withUsersFileNames(line.message, m_sources)};
        if (line.place.line > 0) {
            const bool quotes = isCaretLine(m_lines.value(m_index + 2));
            diagnostic.place =
                m_sources.resolve(line.place, {isIncluded, quotes ? withoutMargin(m_lines[m_index + 1]) : QString()});
            m_parsed.links << LogLink{logLine, diagnostic.place};
        }

        // PoCL logs a #warning twice. The notes of a repeat go with it.
        if (diagnostic.severity != Severity::Note) {
            const Place &place = diagnostic.place;
            const QString identity = subst("%1:%2:%3:%4:%5", place.file, place.line, place.column,
                                           int(diagnostic.severity), diagnostic.message);
            m_isRepeat = m_seen.contains(identity);
            m_seen << identity;
        }
        if (m_isRepeat)
            return;
        m_parsed.diagnostics << diagnostic;
        if (line.spelling.line > 0 && line.spelling.file != "<scratch space>")
            m_parsed.diagnostics << Diagnostic{Severity::Note, m_sources.resolve(line.spelling, {}),
                                               "expanded from here"};
    }

    const SourceMap &m_sources;
    QString m_log;
    QList<QStringView> m_lines;
    qsizetype m_index = 0;
    bool m_afterProblem = false;
    bool m_isRepeat = false;
    QSet<QString> m_seen;
    ParsedLog m_parsed;
};

} // namespace

ParsedLog parseLog(const QString &log, const SourceMap &sources)
{
    return LogParser(log, sources).parse();
}

QList<Diagnostic> diagnosticsOfLog(const QString &log, const SourceMap &sources)
{
    ParsedLog parsed = parseLog(log, sources);
    if (!parsed.summary.isEmpty() && countOf(Severity::Error, parsed.diagnostics) == 0)
        parsed.diagnostics << Diagnostic{.message = parsed.summary};
    return parsed.diagnostics;
}

} // namespace kiln
