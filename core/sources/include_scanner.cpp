#include "core/sources/include_scanner.h"

#include "core/sources/logical_lines.h"

namespace kiln {
namespace {

/// A directive's line, with the way back from its bytes to the file's.
class PlacedLine {
public:
    PlacedLine(QByteArrayView text, qsizetype start)
        : m_line(QString::fromLatin1(LogicalLines(text, start).next(&m_offsets)))
    {
    }

    qsizetype operandStart() const { return matchDirective(m_line.toLatin1()).capturedStart(2); }

    QList<Token> tokensFrom(qsizetype column) const
    {
        static const QRegularExpression token(R"re("(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|)re"
                                              R"(\.?\d(?:[eEpP][+-]|[\w.])*+|[\w$\x80-\xff]+|##|%:%:|%:|\.\.\.|\S)");
        QList<Token> tokens;
        for (const QRegularExpressionMatch &match : token.globalMatch(m_line, column)) {
            const QByteArray text = match.captured().toLatin1();
            tokens << Token{text.startsWith("%:") ? QByteArray(text.size() / 2, '#') : text,
                            match.capturedStart() > column,
                            m_offsets[match.capturedStart() + (text.size() > 1 && text.startsWith('"') ? 1 : 0)]};
            column = match.capturedEnd();
        }
        return tokens;
    }

    /// Completes `include` with the name at this column, or else with the tokens there.
    void readName(qsizetype column, Include &include) const
    {
        static const QRegularExpression headerName(R"re(\G(?:"([^"]+)"|<([^>]+)>))re");
        if (const QRegularExpressionMatch name = headerName.match(m_line, column); name.hasMatch()) {
            include.name = QString::fromUtf8(name.captured(name.lastCapturedIndex()).toLatin1());
            include.angled = name.hasCaptured(2);
            include.offset = m_offsets[column + 1];
        } else {
            include.operand = tokensFrom(column);
        }
    }

private:
    QList<qsizetype> m_offsets;
    QString m_line;
};

} // namespace

ScannedIncludes scanIncludes(QByteArrayView text)
{
    static const QRegularExpression probe(R"((?<!define )__has_include(_next)?\s*\(\s*)");

    ScannedIncludes scanned;
    if (!text.contains('#') && !text.contains("%:") && !text.contains("?\?="))
        return scanned;
    int depth = 0;
    for (LogicalLines lines(text); !lines.atEnd();) {
        lines.skipPlainLines();
        const int number = lines.nextLineNumber();
        const qsizetype start = lines.nextLineStart();
        const QByteArray line = lines.next();
        if (!mayBeDirective(line))
            continue;
        const QRegularExpressionMatch match = matchDirective(line);
        const QStringView word = match.capturedView(1);
        std::optional<PlacedLine> placed;
        const auto add = [&](qsizetype column, bool conditional, bool next) {
            Include include{.line = number, .conditional = conditional, .next = next};
            (placed ? *placed : placed.emplace(text, start)).readName(column, include);
            if (word == u"define")
                include.operand.clear();
            (include.name.isEmpty() ? scanned.computed : scanned.includes) << include;
        };

        if (word == u"include" || word == u"include_next" || word == u"import")
            add(match.capturedStart(2), depth > 0 || word != u"include", word == u"include_next");
        else if (word == u"if" || word == u"ifdef" || word == u"ifndef")
            ++depth;
        else if (word == u"endif")
            --depth;
        else if (word == u"define")
            scanned.definitions.insert(match.capturedView(3).toLatin1(), start);
        else if (word == u"pragma" && match.capturedView(3) == u"once")
            scanned.hasPragmaOnce = true;
        if (match.capturedView(2).contains(u"__has_include")) {
            for (const QRegularExpressionMatch &asked : probe.globalMatch(match.captured()))
                add(asked.capturedEnd(), true, asked.hasCaptured(1));
        }
    }
    return scanned;
}

QList<Token> tokensOfDefinition(QByteArrayView text, qsizetype start)
{
    const PlacedLine line(text, start);
    return line.tokensFrom(line.operandStart());
}

} // namespace kiln
