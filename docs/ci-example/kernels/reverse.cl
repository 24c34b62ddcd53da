// Reverses the values of each work-group.
kernel void reverse(global const int *in, global int *out, local int *tile)
{
    const size_t i = get_local_id(0);
    tile[i] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = tile[get_local_size(0) - 1 - i];
}
