// Neither header lies under its include name: the project gives each file
// the name that the driver sees.
#include <foo.h>
#include <mydir/myinc.h>

kernel void scale_and_shift(global float *values)
{
    const size_t i = get_global_id(0);
    values[i] = shifted(values[i] * SCALE);
}
