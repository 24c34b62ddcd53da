#include "core/profile/profile.h"

namespace kiln {

double Profile::waste() const
{
    double sum = 0;
    for (const LineProfile &line : lines)
        sum += line.waste;
    return sum;
}

} // namespace kiln
