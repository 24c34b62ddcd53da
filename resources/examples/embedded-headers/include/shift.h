#ifndef MYINC_H
#define MYINC_H

#include <foo.h>

static inline float shifted(float value)
{
    return value + 1.0f / SCALE;
}

#endif
