#include "core/profile/advice.h"

#include "core/base/tr.h"
#include "core/protocol/profile_counts.h"

#include <QLocale>

namespace kiln {
namespace {

using Trouble = LineProfile::Trouble;

// A GPU's core starts a few instructions while its banks take one turn, and memory gives it a sector in about two.
// Unoptimised code has several instructions for each that a GPU would run.
constexpr double pointsOfSector = 2;
constexpr double pointsOfBankTurn = 1;
constexpr double pointsOfInstruction = 1.0 / 16;

// Below these lie the edges of tiles and of launches, which are not worth a word.
constexpr double leastExcess = 1.75;
constexpr double leastStranded = 0.25;

QString factorText(double factor)
{
    return QLocale().toString(std::round(factor * 10) / 10);
}

QString arrayNameOf(const AccessCounts &access)
{
    if (!access.name.isEmpty())
        return '\'' + access.name + '\'';
    return access.isLocal ? Tr::tr("local memory") : Tr::tr("global memory");
}

/// Of each of the structs in a row.
bool takesOneField(const AccessCounts &access)
{
    return access.stride == access.structSize && access.stride > access.size;
}

QString fieldAdvice(const QString &cost, const AccessCounts &access)
{
    return subst(
        Tr::tr("%1 Each work-item uses one field of a struct of %2 bytes: keep that field in an array of its own."),
        cost, access.structSize);
}

QString coalescingAdvice(const AccessCounts &access, int lanes, qint64 groupWidth)
{
    const QString name = arrayNameOf(access);
    const QString factor = factorText(access.taken / access.needed);
    const QString cost = subst(access.isWrite ? Tr::tr("Writing %1 touches %2 times the sectors that the data needs.")
                                              : Tr::tr("Reading %1 touches %2 times the sectors that the data needs."),
                               name, factor);
    if (takesOneField(access))
        return fieldAdvice(cost, access);
    if (access.stride > access.size) {
        return subst(Tr::tr("%1 Neighbouring work-items are %2 bytes apart: give them neighbouring elements, if need "
                            "be through a tile in local memory."),
                     cost, QLocale().toString(access.stride));
    }
    if (groupWidth < lanes && groupWidth > 1 && groupWidth * access.size < qint64(sectorSize) &&
        access.stride == access.size) {
        return subst(Tr::tr("%1 A row of the work-group has only %2 work-items: make it wider in dimension 0."), cost,
                     groupWidth);
    }
    return subst(
        Tr::tr("%1 Order the data or the work so that neighbouring work-items use one unbroken stretch of it."), cost);
}

QString bankAdvice(const AccessCounts &access)
{
    const QString cost =
        subst(access.isWrite ? Tr::tr("Writing %1 puts up to %2 words on one bank, which serves them in turn.")
                             : Tr::tr("Reading %1 takes up to %2 words from one bank, which serves them in turn."),
              arrayNameOf(access), access.worstTaken);
    if (takesOneField(access))
        return fieldAdvice(cost, access);
    const qint64 unit = std::max<qint64>(access.size, bankWidth);
    if (access.stride > 0 && access.stride % (2 * unit) == 0) {
        return subst(Tr::tr("%1 Neighbouring work-items are %2 bytes apart: pad each row by %3 bytes, or give them "
                            "neighbouring elements."),
                     cost, QLocale().toString(access.stride), unit);
    }
    return subst(Tr::tr("%1 Lay it out so that neighbouring work-items use neighbouring words."), cost);
}

QString divergenceAdvice(const LineCounts &line)
{
    return subst(Tr::tr("On average %1% of neighbouring work-items run this line together, while the others wait. "
                        "Order the work so that neighbours take the same branches and loop equally often."),
                 qRound(100 * line.active / line.present));
}

} // namespace

Verdict judgeLine(const LineCounts &line, int lanes, qint64 groupWidth)
{
    Verdict verdict;
    double largest = 0;
    const auto add = [&](double waste, Trouble trouble, const QString &advice) {
        verdict.waste += waste;
        if (waste > largest) {
            largest = waste;
            verdict.trouble = trouble;
            verdict.advice = advice;
        }
    };
    for (const AccessCounts &access : line.accesses) {
        if (access.needed <= 0 || access.taken < leastExcess * access.needed)
            continue;
        const double excess = access.taken - access.needed;
        if (access.isLocal)
            add(excess * pointsOfBankTurn, Trouble::BankConflicts, bankAdvice(access));
        else
            add(excess * pointsOfSector, Trouble::Coalescing, coalescingAdvice(access, lanes, groupWidth));
    }
    if (line.stranded >= leastStranded * line.present)
        add(line.stranded / lanes * pointsOfInstruction, Trouble::Divergence, divergenceAdvice(line));
    return verdict;
}

} // namespace kiln
