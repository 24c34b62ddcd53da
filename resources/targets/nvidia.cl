// Built-in functions that libclc lacks for NVIDIA's chips. Code with them is measured and never run, so each only has to
// take the instructions and the registers that the driver's takes.
#define BUILT_IN __attribute__((overloadable))
#define HANDLE(image) __builtin_astype(image, ulong)

constant uint kiln_launch[4] = {1};
BUILT_IN uint get_work_dim(void) { return *(volatile constant uint *)kiln_launch; }
BUILT_IN size_t get_global_offset(uint axis) { return axis < 3 ? ((volatile constant uint *)kiln_launch)[1 + axis] : 0; }

ulong kiln_sampler(int bits) __asm("__translate_sampler_initializer");
ulong kiln_sampler(int bits) { return bits; }

// The end of a read's instruction, and its operands.
#define LANES_2(kind, at) "{%5, %6}];" : RESULT : "l"(HANDLE(image)), kind(at.x), kind(at.y)
#define LANES_4(kind, at) "{%5, %6, %7, %7}];" : RESULT : "l"(HANDLE(image)), kind(at.x), kind(at.y), kind(at.z)
#define RESULT "=r"(bits.x), "=r"(bits.y), "=r"(bits.z), "=r"(bits.w)

#define READ(suffix, type, ptxType, imageType, shape, lanes, coordinate, ptxCoordinate, kind, ...) \
    BUILT_IN type##4 read_image##suffix(read_only imageType image, ##__VA_ARGS__, coordinate##lanes at) \
    { \
        struct { uint x, y, z, w; } bits; \
        __asm("tex." shape ".v4." ptxType "." ptxCoordinate " {%0, %1, %2, %3}, [%4, " LANES_##lanes(kind, at)); \
        return as_##type##4((uint4)(bits.x, bits.y, bits.z, bits.w)); \
    }

#define ACCESS(suffix, type, ptxType, imageType, shape, lanes, ptxLanes) \
    READ(suffix, type, ptxType, imageType, shape, lanes, int, "s32", "r") \
    READ(suffix, type, ptxType, imageType, shape, lanes, int, "s32", "r", sampler_t sampler) \
    READ(suffix, type, ptxType, imageType, shape, lanes, float, "f32", "f", sampler_t sampler) \
    BUILT_IN void write_image##suffix(write_only imageType image, int##lanes at, type##4 value) \
    { \
        const uint4 bits = as_uint4(value); \
        __asm volatile("sust.p." shape ".v4.b32.trap [%0, " ptxLanes "], {%4, %5, %6, %7};" \
                       : \
                       : "l"(HANDLE(image)), "r"(at.x), "r"(at.y), "r"(at[lanes / 2]), "r"(bits.x), "r"(bits.y), \
                         "r"(bits.z), "r"(bits.w)); \
    }

#define EXTENT(name, imageType) \
    BUILT_IN int get_image_##name(read_only imageType image) \
    { \
        int extent; \
        __asm("txq." #name ".b32 %0, [%1];" : "=r"(extent) : "l"(HANDLE(image))); \
        return extent; \
    } \
    BUILT_IN int get_image_##name(write_only imageType image) \
    { \
        int extent; \
        __asm("suq." #name ".b32 %0, [%1];" : "=r"(extent) : "l"(HANDLE(image))); \
        return extent; \
    }

#define IMAGE(imageType, ...) \
    ACCESS(f, float, "f32", imageType, __VA_ARGS__) \
    ACCESS(i, int, "s32", imageType, __VA_ARGS__) \
    ACCESS(ui, uint, "u32", imageType, __VA_ARGS__) \
    EXTENT(width, imageType) \
    EXTENT(height, imageType)

IMAGE(image2d_t, "2d", 2, "{%1, %2}")
IMAGE(image3d_t, "3d", 4, "{%1, %2, %3, %3}")
EXTENT(depth, image3d_t)

// libclc makes these of intrinsics for which Clang has no instruction.
#define JOINED(name, n, low, high) \
    BUILT_IN float##n name(float##n x) { return (float##n)(name(x.low), name(x.high)); }
#define JOINED_2(name, n, low, high) \
    BUILT_IN float##n name(float##n x, float##n y) { return (float##n)(name(x.low, y.low), name(x.high, y.high)); }
#define VECTORS(join, name) \
    join(name, 2, lo, hi) join(name, 3, xy, z) join(name, 4, lo, hi) join(name, 8, lo, hi) join(name, 16, lo, hi)
#define FAST(name, join, value, ...) \
    BUILT_IN float native_##name(__VA_ARGS__) { return value; } \
    BUILT_IN float half_##name(__VA_ARGS__) { return value; } \
    VECTORS(join, native_##name) \
    VECTORS(join, half_##name)

FAST(exp2, JOINED, __nvvm_ex2_approx_f(x), float x)
FAST(exp, JOINED, __nvvm_ex2_approx_f(x * M_LOG2E_F), float x)
FAST(exp10, JOINED, __nvvm_ex2_approx_f(x * (M_LN10_F / M_LN2_F)), float x)
FAST(log2, JOINED, __nvvm_lg2_approx_f(x), float x)
FAST(log, JOINED, __nvvm_lg2_approx_f(x) * M_LN2_F, float x)
FAST(log10, JOINED, __nvvm_lg2_approx_f(x) * (M_LN2_F / M_LN10_F), float x)
FAST(sin, JOINED, __nvvm_sin_approx_f(x), float x)
FAST(cos, JOINED, __nvvm_cos_approx_f(x), float x)
FAST(tan, JOINED, __nvvm_div_approx_f(__nvvm_sin_approx_f(x), __nvvm_cos_approx_f(x)), float x)
FAST(powr, JOINED_2, __nvvm_ex2_approx_f(y * __nvvm_lg2_approx_f(x)), float x, float y)
