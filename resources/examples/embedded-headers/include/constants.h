#ifndef FOO_H
#define FOO_H

#define SCALE 2.0f

#endif
