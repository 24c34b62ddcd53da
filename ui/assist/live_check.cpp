#include "ui/assist/live_check.h"

#include "core/base/tr.h"

namespace kiln::ui {
namespace {

constexpr std::chrono::milliseconds shortestPause(25);
constexpr std::chrono::milliseconds longestPause(300);

} // namespace

LiveCheck::LiveCheck(const Shell &shell) : QObject(&shell.owner), m_shell(shell)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(shortestPause);
    m_pause.callOnTimeout(this, [this] { checkNow(); });
    m_devicePause.setSingleShot(true);
    m_devicePause.setInterval(longestPause);
    m_devicePause.callOnTimeout(this, &LiveCheck::checkOnDevices);
    connect(&shell.workspace, &Workspace::inputsChanged, this, &LiveCheck::waitForPause);
    connect(&shell.editors, &EditorTabs::currentChanged, this, &LiveCheck::waitForPause);
    connect(&shell.workspace, &Workspace::programSwitched, this, [this] {
        m_analysis = {};
        m_revision = 0;
    });
    connect(&shell.preferences, &Preferences::changed, this, [this] {
        if (!m_shell.preferences.get(preference::liveCheck)) {
            for (Program *program : m_shell.workspace.programs())
                program->problems().withdraw("clang");
        }
        waitForPause();
    });
}

void LiveCheck::waitForPause()
{
    m_pause.start();
    m_devicePause.start();
}

void LiveCheck::checkOnDevices()
{
    if (m_shell.workspace.buildsWhileTyping())
        m_shell.program().builds().build(Builds::Trigger::Typing);
}

BuildRequest LiveCheck::request() const
{
    return m_shell.program().request(m_shell.workspace.readingDevice());
}

QString LiveCheck::viewedFile() const
{
    const Document *document = m_shell.editors.currentDocument();
    return document && !document->isLoading() && !isProjectFile(document->path()) ? document->path() : QString();
}

QFuture<void> LiveCheck::checkNow()
{
    m_pause.stop();
    const Revision revision = m_shell.program().revision();
    const auto start = std::chrono::steady_clock::now();
    const Expected<Analysis> analysis = co_await m_assistant.check(request(), viewedFile());
    if (revision != m_shell.program().revision() || (!analysis && analysis.error().isEmpty()))
        co_return;

    const auto took = std::chrono::round<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    m_pause.setInterval(std::clamp(took, shortestPause, longestPause));
    m_revision = revision;
    m_analysis = analysis.value_or(Analysis());
    report(analysis);
    dimInactiveCode();
    emit analysed();
}

void LiveCheck::report(const Expected<Analysis> &analysis)
{
    const QString trouble =
        analysis ? QString()
                 : subst(Tr::tr("Clang's checks, its completion and navigation are off; building still works. %1"),
                         analysis.error());
    if (trouble != m_trouble) {
        // What a driver or a file has to say matters more.
        if (!trouble.isEmpty() && m_shell.notices.isHidden())
            m_shell.notices.post(Severity::Warning, trouble);
        else if (m_shell.notices.text() == m_trouble)
            m_shell.notices.hide();
        m_trouble = trouble;
    }
    if (!analysis || !m_shell.preferences.get(preference::liveCheck) || m_shell.program().project().sources.isEmpty()) {
        m_shell.program().problems().withdraw("clang");
        return;
    }

    QList<Diagnostic> diagnostics = m_analysis.diagnostics;
    const QString keys = m_shell.actions.find("edit.applyFix")->shortcut().toString(QKeySequence::NativeText);
    for (Diagnostic &diagnostic : diagnostics) {
        if (!diagnostic.fix.isEmpty() && !keys.isEmpty())
            diagnostic.hint =
                (diagnostic.hint + ' ' + subst(Tr::tr("%1 on its line applies the fix."), keys)).trimmed();
    }
    m_shell.program().problems().report("clang", {"Clang", diagnostics}, m_revision);
}

void LiveCheck::dimInactiveCode()
{
    constexpr qsizetype mostRanges = 1000; // each is moved at every keystroke
    QTextCharFormat dim;
    dim.setForeground(QColor(0x90, 0x94, 0x98)); // reads as faint on a light and on a dark background
    for (Document *document : m_shell.workspace.documents().all()) {
        QList<QTextEdit::ExtraSelection> selections;
        for (const LineRange &range : std::as_const(m_analysis.inactive)) {
            if (range.file != document->path() || selections.size() == mostRanges)
                continue;
            QTextCursor cursor(&document->text());
            cursor.setPosition(document->positionOf(range.first, 1));
            cursor.setPosition(document->positionOf(range.last, INT_MAX), QTextCursor::KeepAnchor);
            selections << QTextEdit::ExtraSelection{cursor, dim};
        }
        if (EditorPage *page = m_shell.editors.pageOf(document))
            page->editor().setLayer("inactive", selections);
    }
}

} // namespace kiln::ui
