#ifndef IMAGE_UTILS_H
#define IMAGE_UTILS_H

static inline int2 pixel_of_work_item(void)
{
    return (int2)(get_global_id(0), get_global_id(1));
}

// Not normalised: divide by the sum of the weights.
static inline float gaussian_weight(int2 offset, float sigma)
{
    const float2 d = convert_float2(offset);
    return exp(-dot(d, d) / (2.0f * sigma * sigma));
}

#endif
