// The square root of a negative number is NaN, and only NaN differs from itself. A
// compiler that may assume finite numbers drops the test, and the NaNs get through.
// Compare shows which flag lets it.
kernel void guarded_root(global const float *values, global float *roots)
{
    const size_t i = get_global_id(0);
    const float root = sqrt(values[i]);
    roots[i] = root != root ? 0.0f : root;
}
