#include "core/model/buffer.h"

#include <QStringList>

namespace kiln {

qint64 productOf(const QList<qint64> &extents)
{
    qint64 product = 1;
    for (const qint64 extent : extents) {
        if (qMulOverflow(product, extent, &product))
            return std::numeric_limits<qint64>::max();
    }
    return product;
}

QString extentsText(const QList<qint64> &extents)
{
    QStringList numbers;
    for (const qint64 extent : extents)
        numbers << QString::number(extent);
    return numbers.join(" × ");
}

} // namespace kiln
