#include "ui/debug/breakpoints.h"

#include "ui/workspace/moved_lines.h"
#include "ui/workspace/setting_for.h"

namespace kiln::ui {
namespace {

constexpr QLatin1StringView breakpointsGroup("breakpoints");

Breakpoints::Conditions movedBy(const Breakpoints::Conditions &conditions, const MovedLines &moves)
{
    Breakpoints::Conditions moved;
    // Where two come to one line, that of the line itself stays, and not that of a deleted one above.
    for (const auto &[line, condition] : conditions.asKeyValueRange())
        moved.insert(moves.lineAfter(line), condition);
    return moved;
}

/// The file may have changed while it was closed, or the edits that moved the line may have been discarded.
int nearestLineWith(const QString &text, int line, const QStringList &lines)
{
    const qsizetype index = std::clamp<qsizetype>(line, 1, lines.size()) - 1;
    const qsizetype above = lines.lastIndexOf(text, index);
    const qsizetype below = lines.indexOf(text, index);
    if (above < 0 && below < 0)
        return int(index + 1);
    return int(above >= 0 && (below < 0 || index - above < below - index) ? above : below) + 1;
}

} // namespace

Breakpoints::Breakpoints(Documents &documents, QSettings &store) : m_documents(documents), m_store(store)
{
    connect(&documents, &Documents::opened, this, &Breakpoints::take);
    connect(&documents, &Documents::edited, this, &Breakpoints::follow);
    connect(&documents, &Documents::closed, this, [this](const Document *document) { m_open.remove(document); });
}

Breakpoints::Conditions Breakpoints::stored(const QString &path, const QStringList &lines) const
{
    Conditions conditions;
    for (const QVariant &each : m_store.value(settingFor(breakpointsGroup, path)).toList()) {
        const QVariantMap entry = each.toMap();
        conditions.insert(nearestLineWith(entry["text"].toString(), entry["line"].toInt(), lines),
                          entry["condition"].toString());
    }
    return conditions;
}

Breakpoints::Conditions Breakpoints::placedIn(const QString &path, const QStringList &lines) const
{
    const Document *document = m_documents.find(path);
    if (!document)
        return stored(path, lines);
    const File file = m_open.value(document);
    return file.conditions.isEmpty() ? Conditions() : movedBy(file.conditions, {file.lines, lines});
}

void Breakpoints::take(Document *document)
{
    if (m_store.contains(settingFor(breakpointsGroup, document->path())))
        mark(*document, stored(document->path(), trimmedLinesOf(document->plainText())));
    connect(document, &Document::stateChanged, this, [this, document] {
        if (m_open.contains(document) && m_open[document].path != document->path())
            keep(*document, of(*document));
    });
}

void Breakpoints::follow(const Document *document)
{
    const File file = m_open.value(document);
    if (file.conditions.isEmpty())
        return;
    const QStringList lines = trimmedLinesOf(document->plainText());
    const MovedLines moves(file.lines, lines);
    Conditions moved;
    for (const auto &[line, condition] : file.conditions.asKeyValueRange()) {
        const int now = moves.lineAfter(line);
        // A new statement was typed in front of the marked one, and Return has parted them.
        const bool isPushedDown = !moves.isKept(line) && lines.size() > file.lines.size() &&
                                  !file.marked.contains(lines[now - 1]) && file.marked.contains(lines.value(now));
        moved.insert(isPushedDown ? now + 1 : now, condition);
    }
    keep(*document, moved);
}

void Breakpoints::mark(const Document &document, const Conditions &conditions)
{
    QSet<QString> &marked = m_open[&document].marked;
    const QStringList lines = trimmedLinesOf(document.plainText());
    for (const int line : conditions.keys())
        marked << lines.value(line - 1);
    marked.remove({});
    keep(document, conditions);
}

void Breakpoints::keep(const Document &document, const Conditions &conditions)
{
    const QString setting = settingFor(breakpointsGroup, document.path());
    if (conditions.isEmpty()) {
        m_open.remove(&document);
        m_store.remove(setting);
    } else {
        File &file = m_open[&document];
        file = {document.path(), conditions, trimmedLinesOf(document.plainText()), file.marked};
        QVariantList entries;
        for (const auto &[line, condition] : conditions.asKeyValueRange())
            entries << QVariantMap{{"line", line}, {"text", file.lines.value(line - 1)}, {"condition", condition}};
        if (m_store.value(setting).toList() != entries)
            m_store.setValue(setting, entries);
    }
    emit changed();
}

void Breakpoints::set(const Document &document, int line, const QString &condition)
{
    Conditions conditions = of(document);
    conditions.insert(line, condition);
    mark(document, conditions);
}

void Breakpoints::toggle(const Document &document, int line)
{
    Conditions conditions = of(document);
    if (conditions.remove(line) == 0)
        conditions.insert(line, {});
    mark(document, conditions);
}

void Breakpoints::removeAll()
{
    m_open.clear();
    m_store.remove(breakpointsGroup);
    emit changed();
}

} // namespace kiln::ui
