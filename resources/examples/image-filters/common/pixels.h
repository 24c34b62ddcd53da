// grey.cl and threshold.cl share this. Break it, and Files shows which programs fail.
// Edit > Rename Symbol on `brightness` reaches them both.
#ifndef PIXELS_H
#define PIXELS_H

static float brightness(float4 pixel)
{
    return dot(pixel.xyz, (float3)(0.2126f, 0.7152f, 0.0722f));
}

#endif
