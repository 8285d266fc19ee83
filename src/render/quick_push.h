/* quick_push.h: ARRAY_PUSH for the busiest loops. It takes more code, and makes no call while there is room.
 */
#pragma once

#include "vrstudio/base/array.h"

#define QUICK_PUSH(array, ...)                                                             \
    ((array)->count < (array)->capacity ? NULL : ARRAY_RESERVE(array, (array)->count + 1), \
     (array)->items[(array)->count++] = (__VA_ARGS__))
