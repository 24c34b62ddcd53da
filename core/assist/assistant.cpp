#include "core/assist/assistant.h"

#include "core/assist/built_ins.h"
#include "core/assist/candidates.h"

namespace kiln {

struct Assistant::ProjectQuestions {
    QList<Question> all;      ///< One for each source that can be read. First comes the one that has the file.
    bool isFileApart = false; ///< No source reaches the file, which was taken for a source itself.
    QHash<QString, KeptUnit> units;

    /// Unless `wantsAll`, it stops at the source that has the file.
    Expected<> fill(const BuildRequest &request, const Place &place, Question::Kind kind, bool wantsAll)
    {
        const auto questionOf = [&](const QString &source) -> Expected<Question> {
            KeptUnit &kept = units[source];
            KILN_CHECK(kept.update(source, request));
            Question question = questionAbout(kept.unit(), request.device, kind);
            question.place = place;
            question.surroundings = kept.surroundings();
            return question;
        };

        QStringList sources = request.project.sources;
        if (sources.removeAll(place.file) > 0)
            sources.prepend(place.file);
        bool isFound = place.file.isEmpty();
        for (const QString &source : std::as_const(sources)) {
            if (isBinaryFile(source) || (isFound && !wantsAll))
                continue;
            const Expected<Question> question = questionOf(source);
            if (question && !isFound && reaches(question->unit, place.file)) {
                all.prepend(*question);
                isFound = true;
            } else if (question) {
                all << *question;
            }
        }
        if (!isFound) {
            KILN_TRY(const Question question, questionOf(place.file));
            all.prepend(question);
            isFileApart = true;
        }
        return {};
    }
};

QFuture<Expected<Assistant::ProjectQuestions>> Assistant::prepare(BuildRequest request, Place place,
                                                                  Question::Kind kind, bool wantsAll)
{
    constexpr qsizetype mostOtherSources = 8;
    if (m_units.size() > request.project.sources.size() + mostOtherSources) {
        m_units.clear();
        m_heads.clear();
    }
    const auto work = [=, units = m_units]() -> Expected<ProjectQuestions> {
        ProjectQuestions questions{.units = units};
        KILN_CHECK(questions.fill(request, place, kind, wantsAll));
        return questions;
    };
    const Expected<ProjectQuestions> questions = co_await inBackground(work);
    if (questions)
        m_units = questions->units;
    co_return questions;
}

template <typename Answer>
QFuture<Expected<Answer>> Assistant::ask(Turn turn, Question question)
{
    bool &isBusy = question.kind == Question::Kind::Check ? m_isChecking : m_isAnswering;
    while (isBusy)
        co_await QtFuture::connect(this, &Assistant::helperFreed);
    if (!turn.isLatest())
        co_return failure(QString());

    isBusy = true;
    Question abridged = question;
    abridged.unit = {.source = question.unit.source};
    abridged.isAbridged = true;
    Job job = jobOf(abridged);
    Reply reply = co_await m_pool.submit(job);
    if (reply.outcome == Reply::Outcome::Done && reply.payload.cbor == unknownSurroundings().cbor) {
        const auto packWhole = [question] { return jobOf(question); };
        job = co_await inBackground(packWhole);
        reply = co_await m_pool.submit(job);
    }
    isBusy = false;
    emit helperFreed();

    const auto read = [reply = reply]() mutable -> Expected<Answer> {
        if (const std::optional<Answer> answer = reply.answer<Answer>())
            return *answer;
        return failure(whyUnanswered(reply));
    };
    const Expected<Answer> answer = co_await inBackground(read);
    if (!turn.isLatest())
        co_return failure(QString());
    co_return answer;
}

QFuture<Expected<Reading>> Assistant::read(Turn turn, Question question)
{
    const Head known = m_heads.value(question.unit.source.path);
    question.knownHead = known.key;
    Expected<Reading> reading = co_await ask<Reading>(turn, question);
    if (!reading || reading->head.key.isEmpty())
        co_return reading;
    if (reading->head.key == known.key)
        reading->head = known;
    m_heads[question.unit.source.path] = reading->head;
    co_return reading;
}

QFuture<Expected<Analysis>> Assistant::check(BuildRequest request, QString viewed)
{
    const Turn turn = m_checks.begin();
    const Place place{viewed};
    const Expected<ProjectQuestions> questions = co_await prepare(request, place, Question::Kind::Check, true);
    if (!questions)
        co_return failure(questions.error());
    QList<Reading> readings;
    for (const Question &question : questions->all) {
        const Expected<Reading> reading = co_await read(turn, question);
        if (!reading)
            co_return failure(reading.error());
        readings << *reading;
    }
    if (questions->isFileApart)
        readings[0].diagnostics.clear();
    const auto join = [all = questions->all, readings, device = request.device] {
        return joinReadings(all, readings, device);
    };
    co_return co_await inBackground(join);
}

QFuture<QList<Symbol>> Assistant::complete(BuildRequest request, Place place, TypedWord word)
{
    const Turn turn = m_completions.begin();
    Reading reading;
    if (word.kind == TypedWord::Kind::Name || word.kind == TypedWord::Kind::Member) {
        const Expected<ProjectQuestions> questions = co_await prepare(request, place, Question::Kind::Complete, false);
        if (questions) {
            const Expected<Reading> answer = co_await read(turn, questions->all.first());
            reading = answer.value_or(Reading());
        }
    }
    if (word.kind == TypedWord::Kind::Name && (m_standing.isEmpty() || m_standingHead != reading.head.key)) {
        const auto rank = [head = reading.head] { return standingCandidates(head); };
        m_standing = co_await inBackground(rank);
        m_standingHead = reading.head.key;
    }
    const auto list = [=, standing = m_standing] {
        return word.kind == TypedWord::Kind::Header ? headerCandidates(request, place.file, word.prefix)
                                                    : candidatesFor(word, reading.symbols, standing);
    };
    co_return co_await inBackground(list);
}

QFuture<Expected<Symbol>> Assistant::describe(BuildRequest request, Place place)
{
    return symbolAt(m_descriptions.begin(), std::move(request), std::move(place));
}

QFuture<Expected<Symbol>> Assistant::definition(BuildRequest request, Place place)
{
    return symbolAt(m_definitions.begin(), std::move(request), std::move(place));
}

QFuture<Expected<Symbol>> Assistant::symbolAt(Turn turn, BuildRequest request, Place place)
{
    const Expected<ProjectQuestions> questions = co_await prepare(request, place, Question::Kind::Describe, true);
    if (!questions)
        co_return failure(questions.error());
    Expected<Symbol> symbol = co_await ask<Symbol>(turn, questions->all.first());
    if (!symbol)
        co_return symbol;

    if (const BuiltIn *builtIn = findBuiltIn(symbol->name); builtIn && symbol->place.file.isEmpty()) {
        symbol->declaration = builtIn->signature;
        symbol->description = symbolOf(*builtIn).description;
    } else if (symbol->isOnlyDeclared()) {
        for (qsizetype index = 1; index < questions->all.size(); ++index) {
            Question question = questions->all[index];
            question.kind = Question::Kind::Interface;
            const Expected<SourceInterface> interface = co_await ask<SourceInterface>(turn, question);
            const QList<FunctionUse> definitions = interface ? interface->definitions : QList<FunctionUse>();
            if (const auto found = std::ranges::find(definitions, symbol->name, &FunctionUse::name);
                found != definitions.end()) {
                symbol->place = found->place;
                symbol->isDefinition = true;
            }
        }
    }
    co_return symbol;
}

QFuture<Expected<QList<NameUse>>> Assistant::uses(BuildRequest request, QString file, QString name)
{
    const Turn turn = m_uses.begin();
    const Place place{file};
    Expected<ProjectQuestions> questions = co_await prepare(request, place, Question::Kind::Uses, false);
    if (!questions)
        co_return failure(questions.error());
    Question &question = questions->all.first();
    question.identity = name;
    co_return co_await ask<QList<NameUse>>(turn, question);
}

QFuture<Expected<Preprocessed>> Assistant::preprocess(BuildRequest request, QString file)
{
    const Turn turn = m_preprocessings.begin();
    const Place place{file};
    const Expected<ProjectQuestions> questions = co_await prepare(request, place, Question::Kind::Preprocess, false);
    if (!questions)
        co_return failure(questions.error());
    if (questions->all.isEmpty())
        co_return Preprocessed();
    co_return co_await ask<Preprocessed>(turn, questions->all.first());
}

} // namespace kiln
