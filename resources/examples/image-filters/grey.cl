// Each source of this folder is a program. Build > Build All builds them with
// the options in kiln-folder.json. Go to the definition of `brightness` next.
#include "pixels.h"

kernel void grey(read_only image2d_t source, write_only image2d_t target)
{
    const int2 place = (int2)(get_global_id(0), get_global_id(1));
    const float4 pixel = read_imagef(source, place);
    write_imagef(target, place, (float4)((float3)brightness(pixel), pixel.w));
}
