#include "ui/log/log_rows.h"

#include "core/base/tr.h"
#include "core/diagnostics/log_parser.h"
#include "core/report/build_text.h"

namespace kiln::ui {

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
            rows << linkedRowsOf(stage.log, SourceMap(result.job ? result.job->unitOf(stage) : Unit()));
    }
    if (!result.lastWords.isEmpty())
        rows << LogRow{Tr::tr("The driver's last words"), LogRow::Kind::Heading}
             << printedRowsOf(result.lastWords, false);
    if (rows.isEmpty())
        rows << LogRow{Tr::tr("The driver wrote no log."), LogRow::Kind::Remark};
    return rows;
}

QList<LogRow> linkedRowsOf(const QString &log, const SourceMap &sources)
{
    QList<LogRow> rows;
    for (const QString &line : log.chopped(log.endsWith('\n') ? 1 : 0).split('\n'))
        rows << LogRow{line};
    for (const LogLink &link : parseLog(log, sources).links)
        rows[link.logLine].place = link.place;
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
