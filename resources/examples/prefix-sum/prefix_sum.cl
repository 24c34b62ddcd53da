// Each group should turn 3 1 4 1 into 3 4 8 9. Two things are wrong.
// Run it, and ask in Buffers who wrote the first wrong element.
kernel void prefix_sum(global const int *in, global int *out)
{
    local int sums[GROUP];
    const int item = get_local_id(0);
    sums[item] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int gap = 1; gap < GROUP; gap *= 2) {
        int left = 0;
        if (item > gap)
            left = sums[item - gap];
        sums[item] += left;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = sums[item];
}
