// Build > Check Portability builds this for AMD, Intel and NVIDIA, with no GPU.
// Intel's refuses the double: make it a float.
// Then add an AMD target in Devices, and open View > Code. The option set
// "long" needs more registers, so fewer waves fit.
kernel void moving_average(global const float *samples, global float *averages, int steps)
{
    const size_t series = get_global_id(0);
    const size_t stride = get_global_size(0);
    float window[WINDOW] = {0};
    double sum = 0;

    for (int t = 0; t < steps; ++t) {
        sum -= window[0];
#pragma unroll
        for (int i = 1; i < WINDOW; ++i)
            window[i - 1] = window[i];
        window[WINDOW - 1] = samples[t * stride + series];
        sum += window[WINDOW - 1];
        averages[t * stride + series] = sum / WINDOW;
    }
}
