// Sums 16384 numbers in two passes: the second launch starts from the buffer that the
// first one left.
kernel void reduce(global const uint *values, global uint *sums, local uint *scratch,
                   uint count)
{
    const size_t item = get_local_id(0);
    scratch[item] = get_global_id(0) < count ? values[get_global_id(0)] : 0;

    // The size of the work-group must be a power of two.
    for (size_t distance = get_local_size(0) / 2; distance > 0; distance /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < distance)
            scratch[item] += scratch[item + distance];
    }
    if (item == 0)
        sums[get_group_id(0)] = scratch[0];
}
