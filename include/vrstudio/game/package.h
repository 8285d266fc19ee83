/* package.h: all that a game needs once it has left the editor. record_pack turns it into bytes. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/world/world.h"

typedef struct {
    World world;
    Font font; /* 8x8 */
} Package;

extern const RecordType package_record;
