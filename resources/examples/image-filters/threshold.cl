#include "pixels.h"

kernel void threshold(read_only image2d_t source, write_only image2d_t target, float level)
{
    const int2 place = (int2)(get_global_id(0), get_global_id(1));
    const float4 pixel = read_imagef(source, place);
    write_imagef(target, place, (float4)((float3)step(level, brightness(pixel)), pixel.w));
}
