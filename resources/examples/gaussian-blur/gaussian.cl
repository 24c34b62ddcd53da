// Blurs a picture. image_utils.h is embedded: it goes to clCompileProgram,
// and the driver needs no file.
#include "image_utils.h"

#ifndef RADIUS
#define RADIUS 3
#endif

kernel void gaussian_blur(read_only image2d_t source, write_only image2d_t blurred,
                          sampler_t sampler, float sigma)
{
    const int2 centre = pixel_of_work_item();
    float4 sum = 0.0f;
    float total = 0.0f;
    for (int y = -RADIUS; y <= RADIUS; ++y) {
        for (int x = -RADIUS; x <= RADIUS; ++x) {
            const float weight = gaussian_weight((int2)(x, y), sigma);
            sum += weight * read_imagef(source, sampler, centre + (int2)(x, y));
            total += weight;
        }
    }
    write_imagef(blurred, centre, sum / total);
}
