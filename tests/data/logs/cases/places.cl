#include "mydir/embedded.h"
#include "on disk.h"
kernel void k(global int *out)
{
	/* 中文 */ *out = in_source;
}
