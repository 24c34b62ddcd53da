#include "ui/debug/visit.h"

#include "core/base/tr.h"

namespace kiln::ui {
namespace {

QString whyNoWriteOf(const debug::Value &value)
{
    if (value.state != debug::Value::State::Known)
        return subst(Tr::tr("No write made %1: %2."), value.expression, value.text);
    if (!value.location)
        return subst(Tr::tr("%1 is computed, and stored nowhere. Ask for one of its parts."), value.expression);
    return subst(Tr::tr("This work-group has not written %1. It is as the group found it."), value.expression);
}

} // namespace

Visit visitOf(const debug::Stop &stop)
{
    using enum debug::Stop::Reason;
    const bool isTrouble = stop.reason == BadCondition || stop.reason == EndOfRecord;
    // A fault is told whenever its line is current, however the user came there.
    return {stop.moment, stop.reason == Fault ? QString() : stop.message,
            isTrouble ? Severity::Warning : Severity::Note};
}

Visit visitOfLine(const debug::Record &record, debug::Moment from, const Place &place, debug::Direction direction,
                  const QList<debug::Breakpoint> &breakpoints, const std::stop_token &stop)
{
    const debug::Stop reached = debug::runTo(record, from, place, direction, breakpoints, stop);
    if (reached.reason == debug::Stop::Reason::Start)
        return {from, Tr::tr("The work-item has not run that line before this step.")};
    if (reached.reason == debug::Stop::Reason::End)
        return {from, Tr::tr("The work-item does not run that line after this step.")};
    return visitOf(reached);
}

Visit visitOfWrite(const debug::Record &record, debug::Moment from, const debug::Value &value,
                   std::optional<debug::Write> write)
{
    if (!write)
        write = debug::lastWriteOf(record, from, value);
    if (!write)
        return {from, whyNoWriteOf(value)};
    const QString writer = debug::idText(record.globalId(write->moment.item));
    if (write->isUnordered) {
        return {
            write->moment,
            subst(Tr::tr("Work-item %1 writes %2 here, and no barrier stands between this and work-item %3 using it."),
                  writer, value.expression, debug::idText(record.globalId(from.item))),
            Severity::Warning};
    }
    return {write->moment,
            subst(Tr::tr("%1 = %2 comes from this line of work-item %3."), value.expression, value.text, writer)};
}

Visit visitOfWrite(const debug::Record &record, debug::Moment from, int barrier, const debug::LocalArray &array,
                   qint64 index)
{
    const std::optional<debug::Moment> write = debug::writerOf(record, barrier, array, index);
    if (!write)
        return {from, subst(Tr::tr("No work-item has written that element of %1 by then."), array.buffer.name)};
    return {*write, subst(Tr::tr("That element of %1 comes from this line of work-item %2."), array.buffer.name,
                          debug::idText(record.globalId(write->item)))};
}

Visit visitOfItem(const debug::Record &record, debug::Moment from, int item)
{
    const std::optional<debug::Counterpart> counterpart = debug::counterpartOf(record, from, item);
    if (!counterpart)
        return {.moment = {item, 0}, .needsAnotherRecord = true};
    if (counterpart->isOnSameLine)
        return {counterpart->moment};
    return {counterpart->moment, subst(Tr::tr("Work-item %1 does not run line %2 this time. It goes on here."),
                                       debug::idText(record.globalId(item)), record.placeAt(from).line)};
}

} // namespace kiln::ui
