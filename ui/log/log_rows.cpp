#include "ui/log/log_rows.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/diagnostics/log_parser.h"
#include "core/report/build_text.h"

#include <QDir>
#include <QRegularExpression>

namespace kiln::ui {
namespace {

/// Files are named from the source's folder.
QString withUsersNames(const LogRow &row, const Unit &unit)
{
    static const QRegularExpression copy(subst(R"((?:(?<![^\s"'(<=])[^\s"'(<=]*/)?(?:%1(\d+)|(%2)|%3)/)",
                                               QString(folderAliasPrefix), QString(embeddedFolder),
                                               QString(rootAlias)));
    static const QRegularExpression firstPlace(R"((?<![^\s"(])[^\s"(]+?(?=:(\d+)\b))");
    const QDir home(folderOf(unit.source.path));
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : copy.globalMatch(row.text)) {
        QString folder = match.hasCaptured(2) ? "" : "/";
        if (match.hasCaptured(1)) {
            const QString real = unit.folders.value(match.captured(1).toInt());
            if (real.isEmpty())
                continue;
            const QString relative = home.relativeFilePath(real);
            folder = relative == "." ? QString() : (relative.startsWith("../..") ? real : relative) + '/';
        }
        text += row.text.sliced(done, match.capturedStart() - done) + folder;
        done = match.capturedEnd();
    }
    text += row.text.sliced(done);
    // Each driver has names of its own for the source and the embedded headers, such as those of temporary files.
    const QString name = home.relativeFilePath(row.place.file);
    if (done == 0 && (row.place.file == unit.source.path || !name.contains(' ')) && row.place.file.startsWith('/')) {
        if (const auto match = firstPlace.match(text); match.hasMatch() && match.captured(1).toInt() == row.place.line)
            text.replace(match.capturedStart(), match.capturedLength(), name);
    }
    return text;
}

/// One log, with the lines that name a place made links.
QList<LogRow> linkedRowsOf(const QString &log, const SourceMap &sources)
{
    QList<LogRow> rows;
    for (const QString &line : log.chopped(log.endsWith('\n') ? 1 : 0).split('\n'))
        rows << LogRow{line};
    for (const LogLink &link : parseLog(log, sources).links)
        rows[link.logLine].place = link.place;
    return rows;
}

QList<LogRow> rowsOfStage(const QString &log, const Unit &unit)
{
    static const QRegularExpression includer(R"(^In file included from (.+?):(\d+):)");
    const SourceMap sources(unit);
    QList<LogRow> rows = linkedRowsOf(log, sources);
    for (LogRow &row : rows) {
        if (const auto match = includer.match(row.text); match.hasMatch())
            row.place = sources.resolve({match.captured(1), match.captured(2).toInt()}, {});
        row.untouched = std::exchange(row.text, withUsersNames(row, unit));
    }
    return rows;
}

} // namespace

QList<LogRow> logRowsOf(const BuildResult &result)
{
    QList<LogRow> rows;
    for (const QString &note : result.notes)
        rows << LogRow{note, LogRow::Kind::Remark};
    for (const Stage &stage : result.stages) {
        rows << LogRow{titleOf(stage, result), LogRow::Kind::Heading};
        if (stage.log.trimmed().isEmpty())
            rows << LogRow{Tr::tr("The driver's log is empty."), LogRow::Kind::Remark};
        else
            rows << rowsOfStage(stage.log, result.job ? result.job->unitOf(stage) : Unit());
    }
    if (!result.lastWords.isEmpty())
        rows << LogRow{Tr::tr("The last words of the driver or the compiler"), LogRow::Kind::Heading}
             << printedRowsOf(result.lastWords, false);
    if (rows.isEmpty())
        rows << LogRow{Tr::tr("The driver wrote no log."), LogRow::Kind::Remark};
    return rows;
}

QList<LogRow> printedRowsOf(const QString &text, bool isCut)
{
    constexpr qsizetype mostRows = 200'000;
    constexpr qsizetype longestRow = 4000;
    QList<LogRow> rows;
    qsizetype start = 0;
    while (start < text.size() && rows.size() < mostRows) {
        const QStringView rest = QStringView(text).mid(start, longestRow);
        const qsizetype end = rest.indexOf('\n');
        rows << LogRow{rest.left(end).toString()};
        start += end < 0 ? rest.size() : end + 1;
    }
    if (start < text.size())
        rows << LogRow{Tr::tr("More lines follow. Run > Save printf Output has them."), LogRow::Kind::Remark};
    if (isCut)
        rows << LogRow{Tr::tr("The printf output was cut at 16 MiB."), LogRow::Kind::Remark};
    return rows;
}

} // namespace kiln::ui
