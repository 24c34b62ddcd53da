#include "core/codebase/explorer.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>

namespace kiln {

QFuture<SymbolIndex> Explorer::index(Codebase codebase, std::stop_token stop, Progress progress)
{
    const auto complete = [codebase] { return withReachedFiles(codebase); };
    const Codebase whole = co_await inBackground(complete);
    co_return co_await indexFiles(whole, stop, progress);
}

QFuture<SymbolIndex> Explorer::indexFiles(Codebase codebase, std::stop_token stop, Progress progress)
{
    const QStringList files = codeFilesOf(codebase);
    SymbolIndex index;
    // In short steps on one thread, which leaves the others to the editor.
    while (index.files.size() < files.size() && !stop.stop_requested()) {
        const auto step = [files, start = index.files.size(), texts = codebase.texts, former = m_entries] {
            const QDeadlineTimer deadline(std::chrono::milliseconds(100));
            QList<IndexEntry> entries;
            for (qsizetype next = start; next < files.size() && (entries.isEmpty() || !deadline.hasExpired()); ++next)
                entries << indexFile(files[next], texts, former.value(files[next]));
            return entries;
        };
        const QList<IndexEntry> entries = co_await inBackground(step);
        index.files << entries;
        for (const IndexEntry &entry : entries)
            m_entries[entry->path] = entry;
        if (progress)
            progress(index.files.size(), files.size());
    }
    m_entries.removeIf([&](const auto &entry) { return !std::ranges::binary_search(files, entry.key()); });
    co_return index;
}

QFuture<Expected<Explorer::Search>> Explorer::findUses(Codebase codebase, Place place, QString name,
                                                       std::stop_token stop, Progress progress)
{
    const auto complete = [codebase, file = place.file] {
        Codebase whole = withReachedFiles(codebase);
        // A file that the program in front does not reach is seen with one that does, or else by itself.
        const auto owner =
            std::ranges::find_if(whole.programs, [&](const CodeProgram &each) { return each.files.contains(file); });
        if (owner != whole.programs.end()) {
            std::iter_swap(whole.programs.begin(), owner);
            return whole;
        }
        CodeProgram alone{.request = whole.programs.value(0).request, .hasOwnSetUp = false};
        alone.request.project.sources = {file};
        whole.programs.prepend(alone);
        return withReachedFiles(whole);
    };
    const Codebase whole = co_await inBackground(complete);
    const SymbolIndex index = co_await indexFiles(whole, stop, nullptr);
    const auto begin = [whole, index, place, name] { return std::make_shared<UseSearch>(whole, index, place, name); };
    const std::shared_ptr<UseSearch> search = co_await inBackground(begin);

    std::optional<UseSearch::Source> source = search->nextSource();
    while (source && !stop.stop_requested()) {
        const Expected<QList<NameUse>> uses = co_await m_assistant.uses(source->request, source->file, name);
        if (!uses)
            co_return failure(uses.error());
        const auto step = [search, uses] {
            search->take(*uses);
            return search->nextSource();
        };
        source = co_await inBackground(step);
        if (progress)
            std::apply(progress, search->progress());
    }
    if (stop.stop_requested())
        co_return failure(Tr::tr("The search was cancelled."));
    co_return search;
}

QFuture<std::optional<Refusal>> Explorer::checkNewName(Search search, QString name, Codebase now)
{
    const SymbolIndex present = co_await index(now);
    const QStringList former = search->index().filesWith(search->name().toUtf8());
    for (const QString &file : present.filesWith(search->name().toUtf8())) {
        if (!former.contains(file))
            co_return Refusal{
                subst(Tr::tr("%1 has changed since this list was made. Search again."), fileNameOf(file))};
    }
    const Expected<QList<NameUse>> known =
        co_await m_assistant.uses(search->codebase().programs[0].request, search->origin().file, name);
    if (!known)
        co_return Refusal{known.error()};
    const auto check = [search, name, known] { return clashOf(*search, name, *known); };
    co_return co_await inBackground(check);
}

} // namespace kiln
