// Each work-item adds up one row, and carries along what rounding has cost so far. On
// paper `lost` is always 0, and a compiler that may reorder arithmetic knows that.
// Compare shows which flag lets it.
kernel void kahan_sum(global const float *values, global float *sums, uint width)
{
    global const float *row = values + get_global_id(0) * width;
    float sum = 0;
    float lost = 0;
    for (uint i = 0; i < width; ++i) {
        const float term = row[i] - lost;
        const float next = sum + term;
        lost = (next - sum) - term;
        sum = next;
    }
    sums[get_global_id(0)] = sum;
}
