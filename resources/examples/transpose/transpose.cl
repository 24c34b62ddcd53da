// Three ways to transpose an N x N matrix. Choose a launch, and Profile shows what is
// wrong with it; Run on a GPU shows what that costs. A work-group of TILE x ROWS
// work-items moves one TILE x TILE block.
#define TILE 32
#define ROWS 8

// Neighbours read one row, and so write one column.
kernel void naive(global const float *in, global float *out)
{
    const int x = get_group_id(0) * TILE + get_local_id(0);
    const int y = get_group_id(1) * TILE + get_local_id(1);
    for (int r = 0; r < TILE; r += ROWS) {
        const float value = in[(y + r) * N + x];
        out[x * N + y + r] = value;
    }
}

// The block turns in local memory, where a whole column lies on one bank.
kernel void tiled(global const float *in, global float *out)
{
    local float tile[TILE][TILE];
    const int x = get_local_id(0), left = get_group_id(0) * TILE;
    const int y = get_local_id(1), top = get_group_id(1) * TILE;
    for (int r = 0; r < TILE; r += ROWS)
        tile[y + r][x] = in[(top + y + r) * N + left + x];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int r = 0; r < TILE; r += ROWS)
        out[(left + y + r) * N + top + x] = tile[x][y + r];
}

// One more word in each row spreads a column over all banks.
kernel void padded(global const float *in, global float *out)
{
    local float tile[TILE][TILE + 1];
    const int x = get_local_id(0), left = get_group_id(0) * TILE;
    const int y = get_local_id(1), top = get_group_id(1) * TILE;
    for (int r = 0; r < TILE; r += ROWS)
        tile[y + r][x] = in[(top + y + r) * N + left + x];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int r = 0; r < TILE; r += ROWS)
        out[(left + y + r) * N + top + x] = tile[x][y + r];
}
