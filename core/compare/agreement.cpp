#include "core/compare/agreement.h"

#include "core/data/difference.h"
#include "core/data/lanes.h"

namespace kiln {
namespace {

QList<QStringView> sortedLinesOf(const QString &text)
{
    QList<QStringView> lines = QStringView(text).split('\n');
    std::ranges::sort(lines);
    return lines;
}

/// Macros can change a buffer's type, or which buffers there are. Then no element has a counterpart.
Difference differenceOfCounterparts(const Buffer &reference, const Buffer *found, const Tolerance &tolerance)
{
    if (found && found->type.size == reference.type.size && lanesOf(found->type) == lanesOf(reference.type))
        return differenceOf(reference, *found, tolerance);
    return {.unequal = reference.count(), .mismatches = reference.count(), .firstMismatch = 0};
}

void takeDifference(Agreement &agreement, const QString &buffer, const Difference &difference)
{
    agreement.difference = combined(agreement.difference, difference);
    if (difference.mismatches > 0)
        agreement.buffers << buffer;
}

Agreement withVerdict(Agreement agreement)
{
    if (agreement.difference.mismatches > 0 || agreement.printfDiffers)
        agreement.verdict = Verdict::Different;
    else
        agreement.verdict = agreement.difference.unequal > 0 ? Verdict::WithinTolerance : Verdict::Identical;
    return agreement;
}

} // namespace

Agreement agreementOf(const RunResult &reference, const RunResult &found)
{
    if (!reference.completed || !found.completed)
        return {};
    Agreement agreement;
    for (const Buffer &buffer : reference.buffers) {
        takeDifference(agreement, buffer.name,
                       differenceOfCounterparts(buffer, found.buffer(buffer.name), reference.tolerance));
    }
    for (const Buffer &buffer : found.buffers) {
        if (!reference.buffer(buffer.name))
            takeDifference(agreement, buffer.name, differenceOfCounterparts(buffer, nullptr, {}));
    }
    // Which lines survive the cut is up to their order, so two cut outputs say nothing.
    if (!(reference.printedIsCut && found.printedIsCut))
        agreement.printfDiffers = sortedLinesOf(reference.printed) != sortedLinesOf(found.printed);
    return withVerdict(agreement);
}

Agreement agreementWithExpected(const RunResult &run)
{
    if (!run.completed || run.expectations.isEmpty())
        return {};
    Agreement agreement;
    for (const auto &[expected, difference] : run.expectations)
        takeDifference(agreement, expected.name, difference);
    return withVerdict(agreement);
}

} // namespace kiln
