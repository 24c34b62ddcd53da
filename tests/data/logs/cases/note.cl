kernel void k(global int *out)
{
    int twice = 1;
    int twice = 2;
    *out = twice;
}
