// Ten arguments, with two 12-byte structs passed by value between the pointers. The
// kernel prints what it got.
typedef struct {
    uint width;
    uint height;
    uint row_stride;
} Plane;

// Smooths one row of the inner part of a plane, and sums it. The launch does the
// first 16 rows, so that Check is quick.
kernel void smooth_rows(global const uchar *source, Plane source_plane,
                        global float *target, Plane target_plane,
                        constant float *weights, int radius, int2 margin, float gain,
                        global float *row_sums, global uint *received)
{
    const uint y = get_global_id(0);
    if (y == 0) {
        printf("source: %u x %u, stride %u\n", source_plane.width, source_plane.height,
               source_plane.row_stride);
        printf("target: %u x %u, stride %u\n", target_plane.width, target_plane.height,
               target_plane.row_stride);
        vstore3(
            (uint3)(source_plane.width, source_plane.height, source_plane.row_stride),
            0, received);
        vstore3(
            (uint3)(target_plane.width, target_plane.height, target_plane.row_stride),
            1, received);
    }
    if (y >= target_plane.height)
        return;

    global const uchar *row =
        source + (y + margin.y) * source_plane.row_stride + margin.x;
    float total = 0.0f;
    for (int x = 0; x < (int)target_plane.width; ++x) {
        float sum = 0.0f;
        for (int tap = -radius; tap <= radius; ++tap)
            sum += weights[tap + radius] * row[x + tap];
        target[y * target_plane.row_stride + x] = gain * sum;
        total += gain * sum;
    }
    row_sums[y] = total;
}
