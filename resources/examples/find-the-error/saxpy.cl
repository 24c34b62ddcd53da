// This kernel has a mistake on purpose. Build it, click the problem, and fix it.
kernel void saxpy(float factor, global const float *x, global float *y)
{
    const size_t i = get_global_id(0);
    y[i] += scale * x[i];
}
