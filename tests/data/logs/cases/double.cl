kernel void k(global double *out) { *out = 1; }
