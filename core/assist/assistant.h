#pragma once

#include "core/assist/analysis.h"
#include "core/assist/kept_unit.h"
#include "core/assist/typing_context.h"
#include "core/base/latest.h"
#include "core/worker/worker_pool.h"

namespace kiln {

/// Answers an editor's questions through kiln-language. Use it on the main thread, which it never blocks.
///
/// A request gives the project, its unsaved edits, the options and the device whose view is taken. A call supersedes
/// the earlier ones of its kind, which then fail with an empty message. The helper is never killed for that: it would
/// take longer to start than to finish. Checks have a helper to themselves, so that completion never waits for one.
///
/// An edit below a source's leading directives costs nothing that grows with its headers: those are neither read, nor
/// sent, nor parsed again, and what they declare is not listed again.
class Assistant : public QObject {
    Q_OBJECT
public:
    /// All sources. If none of them reaches `viewed`, that file adds its symbols and inactive lines.
    QFuture<Expected<Analysis>> check(BuildRequest request, QString viewed = {});

    /// The candidates for a word that starts at `place`. Without the helper, those that need no parse.
    QFuture<QList<Symbol>> complete(BuildRequest request, Place place, TypedWord word);

    /// The symbol whose name starts at `place`. A function's place is that of its body, in whichever source.
    QFuture<Expected<Symbol>> describe(BuildRequest request, Place place);

    /// The same for a jump, which no tooltip may supersede.
    QFuture<Expected<Symbol>> definition(BuildRequest request, Place place);
    /// Of all that has this name, in the source that is, or includes, the file.
    QFuture<Expected<QList<NameUse>>> uses(BuildRequest request, QString file, QString name);

    /// Of the source that is, or includes, the file.
    QFuture<Expected<Preprocessed>> preprocess(BuildRequest request, QString file);

    WorkerPool &pool() { return m_pool; }

signals:
    void helperFreed();

private:
    using Turn = Latest::Turn;
    struct ProjectQuestions;

    QFuture<Expected<ProjectQuestions>> prepare(BuildRequest request, Place place, Question::Kind kind, bool wantsAll);
    template <typename Answer>
    QFuture<Expected<Answer>> ask(Turn turn, Question question);
    /// With the whole head, which the helper sends only once.
    QFuture<Expected<Reading>> read(Turn turn, Question question);
    QFuture<Expected<Symbol>> symbolAt(Turn turn, BuildRequest request, Place place);

    WorkerPool m_pool{languageProgram, 2};
    Latest m_checks;
    Latest m_completions;
    Latest m_descriptions;
    Latest m_definitions;
    Latest m_uses;
    Latest m_preprocessings;
    bool m_isChecking = false;
    bool m_isAnswering = false;

    // By source
    QHash<QString, KeptUnit> m_units;
    QHash<QString, Head> m_heads;

    QByteArray m_standingHead;
    QList<Symbol> m_standing; ///< The standingCandidates() of the head with that key.
};

} // namespace kiln
