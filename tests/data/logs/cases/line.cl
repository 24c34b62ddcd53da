#line 100 "generated.cl"
kernel void k(global int *out)
{
    *out = renumbered;
}
