// Bound by arithmetic. With the project's ITEMS and ROUNDS it takes about a millisecond on a large GPU.
kernel void iterate(global const float *in, global float *out)
{
    float value = in[get_global_id(0)];
    for (int round = 0; round < ROUNDS; ++round)
        value = fma(value, 0.999f, 0.5f);
    out[get_global_id(0)] = value;
}
