#include "ui/run/output_panel.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/debug/finding.h"
#include "core/report/build_text.h"
#include "core/report/run_report.h"
#include "ui/log/log_view.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/notice_bar.h"

#include <QFileDialog>
#include <QSplitter>
#include <QTextBrowser>

namespace kiln::ui {
namespace {

struct PrintedText {
    QString device;
    QString text;
    bool isCut = false;
};

QList<PrintedText> printedTextsOf(const QList<RunResult> &results)
{
    QList<PrintedText> texts;
    for (const RunResult &result : results) {
        if (!result.printed.isEmpty())
            texts << PrintedText{result.build.device.label(), result.printed, result.printedIsCut};
    }
    return texts;
}

QString colouredHtml(const QColor &colour, const QString &text)
{
    return subst("<span style='color:%1'>%2</span>", colour.name(), text.toHtmlEscaped());
}

} // namespace

OutputPanel::OutputPanel(const Shell &shell) : m_shell(shell), m_report(new QTextBrowser), m_printed(new LogView({}))
{
    m_report->setAccessibleName(Tr::tr("Report of the run"));
    m_report->setOpenLinks(false);
    m_report->setFrameShape(QFrame::NoFrame);
    m_printed->setAccessibleName(Tr::tr("printf output"));
    auto *splitter = new QSplitter;
    splitter->addWidget(m_report);
    splitter->addWidget(m_printed);
    splitter->setSizes({1000, 1000});
    column(this)->addWidget(splitter);
    setFocusProxy(m_report);

    const auto showAll = [this] {
        showReport();
        showPrinted();
    };
    connect(&shell.workspace, &Workspace::runsChanged, this, showAll);
    connect(&shell.workspace, &Workspace::inputsChanged, this, [this] {
        if (runs().isOutdated() != m_saysOutdated)
            showReport();
    });
    connect(m_report, &QTextBrowser::anchorClicked, this, &OutputPanel::follow);
    showAll();
}

void OutputPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showReport();
}

void OutputPanel::showReport()
{
    QString html;
    m_saysOutdated = runs().isOutdated();
    if (const RunResult first = runs().results().value(0); !first.kernel.isEmpty()) {
        const QString title =
            subst(Tr::tr("Kernel %1 of %2, launch '%3'"), first.kernel, m_shell.program().title(), first.launch);
        html += "<p style='margin:0 0 4px 0'>" + colouredHtml(dimTextColour(), title) + "</p>";
    }
    if (m_saysOutdated) {
        html +=
            "<p style='margin:0 0 4px 0'>" +
            colouredHtml(colourOf(Severity::Warning), Tr::tr("Out of date: the source has changed since this run.")) +
            "</p>";
    }
    for (qsizetype run = 0; run < runs().results().size(); ++run)
        html += "<p style='margin:0 0 8px 0'>" + reportOf(run) + "</p>";
    if (runs().isRunning() || html.isEmpty()) {
        html += colouredHtml(dimTextColour(),
                             runs().isRunning()
                                 ? Tr::tr("Running…")
                                 : Tr::tr("After a run, its time, its verdict and what it prints appear here."));
    }
    m_report->setHtml(html);
}

QString OutputPanel::reportOf(qsizetype run) const
{
    const RunResult &result = runs().results()[run];
    const QColor verdict = result.overallStatus() == Status::Success ? successColour() : colourOf(Severity::Error);
    QStringList lines{
        subst("<b>%1: %2</b>", result.build.device.label().toHtmlEscaped(), colouredHtml(verdict, summaryOf(result)))};

    constexpr qsizetype mostErrors = 10; // Problems has them all
    const QList<Diagnostic> diagnostics = result.overall().diagnostics;
    for (qsizetype index = 0; index < diagnostics.size() && lines.size() < mostErrors; ++index) {
        const Diagnostic &diagnostic = diagnostics[index];
        if (diagnostic.severity != Severity::Error || result.overallStatus() == Status::Cancelled)
            continue;
        const Place &place = diagnostic.place;
        const QString link =
            subst("<a href='place:%1/%2'>%3:%4</a> ", run, index, fileNameOf(place.file).toHtmlEscaped(), place.line);
        lines << (place.line > 0 ? link : QString()) + diagnostic.message.toHtmlEscaped();
        if (!diagnostic.hint.isEmpty())
            lines.last() += "<br>" + colouredHtml(dimTextColour(), diagnostic.hint);
        if (debug::isFindingOf(result, diagnostic))
            lines.last() += subst(" <a href='finding:%1/%2'>%3</a>", run, index, Tr::tr("Debug This Finding"));
    }
    for (qsizetype index = 0; index < result.expectations.size(); ++index) {
        if (const auto &[expected, difference] = result.expectations[index]; difference.mismatches > 0) {
            const QString question = subst(Tr::tr("Who wrote %1[%2]?"), expected.name, difference.firstMismatch);
            lines << subst("<a href='mismatch:%1/%2'>%3</a>", run, index, question.toHtmlEscaped());
        }
    }
    for (const QString &line : describeMeasurements(result) + result.overall().notes)
        lines << line.toHtmlEscaped();

    QStringList buffers;
    for (qsizetype index = 0; index < result.buffers.size(); ++index)
        buffers << subst("<a href='buffer:%1/%2'>%3</a>", run, index, result.buffers[index].name.toHtmlEscaped());
    if (!buffers.isEmpty())
        lines << subst(Tr::tr("Buffers: %1"), buffers.join(", "));
    return lines.join("<br>");
}

void OutputPanel::follow(const QUrl &link)
{
    const int run = link.path().section('/', 0, 0).toInt();
    const int index = link.path().section('/', 1).toInt();
    const RunResult result = runs().results().value(run);
    const Expectation expectation = result.expectations.value(index);
    if (link.scheme() == "buffer")
        emit bufferChosen(run, result.buffers.value(index).name);
    else if (link.scheme() == "mismatch")
        emit mismatchChosen(expectation.expected.name, expectation.difference.firstMismatch);
    else if (link.scheme() == "finding")
        emit findingChosen(result.overall().diagnostics.value(index));
    else
        m_shell.editors.goTo(result.overall().diagnostics.value(index).place);
}

QFuture<void> OutputPanel::showPrinted()
{
    const Latest::Turn turn = m_latest.begin();
    const auto split = [texts = printedTextsOf(runs().results()), several = runs().results().size() > 1] {
        QList<LogRow> rows;
        for (const auto &[device, text, isCut] : texts) {
            if (several)
                rows << LogRow{device, LogRow::Kind::Heading};
            rows << printedRowsOf(text, isCut);
        }
        return rows;
    };
    const QList<LogRow> rows = co_await inBackground(split);
    if (!turn.isLatest())
        co_return;
    m_printed->setRows(rows);
    m_printed->setVisible(!rows.isEmpty());
}

QFuture<void> OutputPanel::savePrinted()
{
    const QList<PrintedText> texts = printedTextsOf(runs().results());
    const QString path = QFileDialog::getSaveFileName(this, Tr::tr("Save printf Output"),
                                                      m_shell.program().project().folder + "/printf.txt");
    if (path.isEmpty())
        co_return;
    const auto write = [path, texts] {
        QString all;
        for (const PrintedText &each : texts)
            all += texts.size() > 1 ? subst("== %1 ==\n%2\n", each.device, each.text) : each.text;
        return writeFile(path, all.toUtf8());
    };
    const Expected<> saved = co_await inBackground(write);
    if (!saved)
        m_shell.notices.post(Severity::Error, saved.error());
}

} // namespace kiln::ui
