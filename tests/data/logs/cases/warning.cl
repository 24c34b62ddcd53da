#warning mind the gap
kernel void k(global int *out) { *out = 1; }
