int absent(int x);
kernel void k(global int *out) { *out = absent(1); }
