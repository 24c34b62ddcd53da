// This reduction lacks a barrier. Run may be right by luck; Check finds the race.
kernel void reduce(global const uint *values, global uint *sums, local uint *scratch)
{
    const size_t item = get_local_id(0);
    scratch[item] = values[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);

    for (size_t distance = get_local_size(0) / 2; distance > 0; distance /= 2) {
        if (item < distance)
            scratch[item] += scratch[item + distance];
#ifdef FIXED // the option set "fixed" defines it
        barrier(CLK_LOCAL_MEM_FENCE);
#endif
    }
    if (item == 0)
        sums[get_group_id(0)] = scratch[0];
}
