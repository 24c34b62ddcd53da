#pragma once

#include <QRandomGenerator>
#include <QStringList>

namespace kiln::test {

/// Up to `most` of the pieces, one after another: input for property tests that is near enough to be understood.
inline QString randomText(QRandomGenerator &random, const QStringList &pieces, int most)
{
    QString text;
    for (int count = random.bounded(most + 1); count > 0; --count)
        text += pieces[random.bounded(pieces.size())];
    return text;
}

} // namespace kiln::test
