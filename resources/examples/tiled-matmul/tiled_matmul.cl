// c = a * b for N x N matrices. A work-group makes one TILE x TILE block of c from
// blocks of a and b that it keeps in local memory, and each work-item makes ROWS
// numbers of it. Tune finds the best TILE and ROWS for a device.
#if TILE % ROWS != 0
#error "ROWS must divide TILE"
#endif

kernel void matmul(global const float *a, global const float *b, global float *c)
{
    local float aTile[TILE][TILE];
    local float bTile[TILE][TILE];
    const int x = get_local_id(0);
    const int y = get_local_id(1) * ROWS;
    const int column = get_global_id(0);
    const int row = get_global_id(1) * ROWS;

    float sums[ROWS] = {0};
    for (int start = 0; start < N; start += TILE) {
        for (int r = 0; r < ROWS; ++r) {
            aTile[y + r][x] = a[(row + r) * N + start + x];
            bTile[y + r][x] = b[(start + y + r) * N + column];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < TILE; ++k) {
            for (int r = 0; r < ROWS; ++r)
                sums[r] += aTile[y + r][k] * bTile[k][x];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    for (int r = 0; r < ROWS; ++r)
        c[(row + r) * N + column] = sums[r];
}
