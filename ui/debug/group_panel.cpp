#include "ui/debug/group_panel.h"

#include "core/base/tr.h"
#include "core/debug/group_table.h"
#include "ui/debug/shown_value.h"
#include "ui/look/icons.h"

#include <QComboBox>

namespace kiln::ui {
namespace {

QString nextLineTitle()
{
    return Tr::tr("next line");
}

/// Those of the line come first, and then the latest to be declared: the arguments are the same for all.
QStringList expressionsOfInterest(const DebugRecording &recording, debug::Moment moment, int frame)
{
    const QString line = recording.lineAt(recording.record.stackAt(moment).value(frame).place);
    const QStringList names = namesReadIn(line);
    QStringList variables = debug::variablesOfItems(recording.record, moment, frame);
    std::ranges::reverse(variables);
    std::ranges::stable_partition(variables, [&names](const QString &name) { return names.contains(name); });
    return elementsNamedIn(line) + variables;
}

bool isSameForAll(const debug::GroupColumn &column)
{
    const QByteArrayView bytes = column.buffer.bytes;
    const qsizetype size = column.buffer.type.size;
    return column.absent.count(true) == 0 && bytes.sliced(size) == bytes.chopped(size);
}

/// The elements that have their first value, or another one.
QBitArray changesBetween(const debug::LocalArray &before, const debug::LocalArray &after)
{
    QBitArray changed = after.changed;
    for (qint64 index = 0; index < before.written.size(); ++index) {
        if (before.written.testBit(index) &&
            std::memcmp(before.buffer.element(index), after.buffer.element(index), size_t(after.buffer.type.size)) == 0)
            changed.clearBit(index);
    }
    return changed;
}

} // namespace

GroupPanel::GroupPanel(DebugFront &front)
    : BufferViewer(Tr::tr("While you debug, the variables of all work-items and the local memory appear here.")),
      m_front(front), m_subject(new QComboBox),
      m_goToWrite(new QAction(icon("origin"), Tr::tr("Who Wrote This?"), this))
{
    m_subject->setAccessibleName(Tr::tr("Part of the work-group"));
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addLeadingWidget(m_subject);
    addElementAction(m_goToWrite);
    tableAll();
    connect(m_goToWrite, &QAction::triggered, this, &GroupPanel::goToWrite);
    connect(this, &BufferViewer::currentChanged, this,
            [this] { m_goToWrite->setEnabled(current()->buffer.name != nextLineTitle()); });
    connect(m_subject, &QComboBox::activated, this, [this](int index) {
        m_array = index - 1;
        refresh();
    });
    connect(this, &BufferViewer::elementPicked, this, [this](qint64 item) {
        Debugging &debugging = m_front.debugging();
        if (m_question.array < 0 && m_question.recording == debugging.recording() && item != debugging.moment().item)
            debugging.switchItem(debugging.record().globalId(int(item)));
    });
    connect(&front, &DebugFront::changed, this, &GroupPanel::refresh);
}

void GroupPanel::chooseAcross(const QString &expression)
{
    m_array = -1;
    m_wanted = m_asked = expression;
    refresh();
}

void GroupPanel::chooseLocalMemory()
{
    m_array = std::max(m_array, 0);
    refresh();
}

void GroupPanel::showEvent(QShowEvent *event)
{
    BufferViewer::showEvent(event);
    refresh();
}

void GroupPanel::addItems(const Question &question, Answer &found)
{
    const debug::Record &record = question.recording->record;
    QStringList labels;
    for (int item = 0; item < record.itemCount(); ++item)
        labels << shortIdText(record, record.globalId(item));
    const auto add = [&](const debug::GroupColumn &column) {
        found.buffers << ShownBuffer{.buffer = column.buffer, .absent = column.absent, .labels = labels};
    };
    bool goAlike = false;
    if (question.frame == 0) {
        const debug::GroupColumn nextLines = debug::nextLinesOf(record, question.moment, nextLineTitle());
        add(nextLines);
        found.buffers.last().legend =
            Tr::tr("The line that each runs next: 0 at the end, and grey if it does not run this one.");
        goAlike = isSameForAll(nextLines);
    }
    QStringList expressions =
        question.expressions + expressionsOfInterest(*question.recording, question.moment, question.frame);
    expressions.removeDuplicates();
    for (const QString &expression : std::as_const(expressions)) {
        if (const Expected<debug::GroupColumn> column =
                debug::columnOf(record, question.moment, expression, question.frame))
            add(*column);
        else
            found.troubles.insert(expression, column.error());
    }
    found.preferred = found.buffers.value(goAlike ? 1 : 0).buffer.name;
}

void GroupPanel::addBarriers(const Question &question, Answer &found)
{
    constexpr int mostBarriers = 16;
    const debug::Record &record = question.recording->record;
    const int end = int(record.barriers().size());
    const int passed = record.barriersBefore(question.moment);
    const int first = std::clamp(passed - mostBarriers / 2, 0, std::max(0, end + 1 - mostBarriers));
    debug::LocalArray before =
        first > 0 ? debug::localMemoryAt(record, first - 1).value(question.array) : debug::LocalArray();
    for (int barrier = first; barrier <= end && barrier < first + mostBarriers; ++barrier) {
        const debug::LocalArray array = debug::localMemoryAt(record, barrier).value(question.array);
        ShownBuffer shown{
            .buffer = array.buffer, .absent = ~array.written, .highlighted = changesBetween(before, array)};
        before = array;
        shown.buffer.name = barrier == end
                                ? Tr::tr("at the end")
                                : subst(Tr::tr("#%1, line %2"), barrier + 1, record.barriers()[barrier].place.line);
        found.buffers << shown;
        found.barriers.insert(shown.buffer.name, {barrier, array});
        if (barrier == std::max(passed - 1, 0))
            found.preferred = shown.buffer.name;
    }
}

GroupPanel::Answer GroupPanel::answer(const Question &question)
{
    Answer found;
    for (const debug::LocalArray &array : debug::localMemoryAt(question.recording->record, 0))
        found.arrays << array.buffer.name;
    if (question.array >= 0 && question.array < found.arrays.size())
        addBarriers(question, found);
    else
        addItems(question, found);
    return found;
}

QFuture<void> GroupPanel::refresh()
{
    // One answer at a time, and then one to the latest question: a key that is held asks faster than they come.
    while (!m_isRefreshing) {
        const Debugging &debugging = m_front.debugging();
        if (!debugging.isActive() || (!isVisible() && m_question.recording != debugging.recording())) {
            m_question = {};
            m_answer = {};
            if (!debugging.isActive())
                m_asked.clear();
            setBuffers({});
            co_return;
        }
        Question question{debugging.recording(), debugging.anchor(), debugging.frame(), debugging.watches(), m_array};
        if (!m_asked.isEmpty())
            question.expressions.prepend(m_asked);
        if (!isVisible() || (question == m_question && !m_wanted)) {
            markItem();
            co_return;
        }
        m_isRefreshing = true;
        const std::optional<QString> wanted = std::exchange(m_wanted, {});
        const auto find = [question] { return answer(question); };
        m_answer = co_await inBackground(find);
        m_isRefreshing = false;
        m_question = question;
        showAnswer(wanted);
    }
}

void GroupPanel::showAnswer(const std::optional<QString> &wanted)
{
    const bool lacksArray = m_question.array >= m_answer.arrays.size();
    if (lacksArray)
        m_array = m_question.array = -1;
    m_subject->clear();
    m_subject->addItem(Tr::tr("Work-items"));
    for (const QString &array : std::as_const(m_answer.arrays))
        m_subject->addItem(subst(Tr::tr("%1 at each barrier"), array));
    m_subject->setCurrentIndex(m_question.array + 1);
    m_subject->setVisible(m_subject->count() > 1);

    // A variable stays chosen from step to step, and a barrier does not.
    const QString name = wanted.value_or(current() && m_question.array < 0 ? current()->buffer.name : QString());
    const bool isThere = std::ranges::any_of(std::as_const(m_answer.buffers),
                                             [&name](const ShownBuffer &shown) { return shown.buffer.name == name; });
    setBuffers(m_answer.buffers, isThere ? name : m_answer.preferred);
    if (lacksArray && m_answer.arrays.isEmpty())
        notices().post(Severity::Note, Tr::tr("This kernel has no local memory."));
    else if (wanted && m_answer.troubles.contains(name))
        notices().post(Severity::Note, m_answer.troubles[name]);
}

void GroupPanel::markItem()
{
    const Debugging &debugging = m_front.debugging();
    if (current() && m_question.array < 0 && m_question.recording == debugging.recording())
        goTo(debugging.moment().item);
}

void GroupPanel::goToWrite()
{
    Debugging &debugging = m_front.debugging();
    const auto [name, index] = chosenElement();
    if (m_question.recording != debugging.recording() || !debugging.isActive())
        return;
    if (index < 0) {
        notices().post(Severity::Note, Tr::tr("Choose a value first."));
    } else if (m_question.array >= 0) {
        debugging.jump([shown = m_answer.barriers.value(name),
                        element = index](const debug::Record &record, debug::Moment from, const std::stop_token &) {
            return visitOfWrite(record, from, shown.first, shown.second, element);
        });
    } else {
        // After the switch to that work-item, which may still be under way.
        debugging.jump([expression = name, frame = m_question.frame](const debug::Record &record, debug::Moment from,
                                                                     const std::stop_token &) {
            const Expected<debug::Value> value = debug::evaluate(record, from, expression, frame);
            return value ? visitOfWrite(record, from, *value) : Visit{from, value.error()};
        });
    }
}

} // namespace kiln::ui
