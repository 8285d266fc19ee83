/* turn_skins.h: how what an object wears follows it through a quarter turn or a flip. */
#pragma once

#include "vrstudio/world/transform.h"

/* Returns the skins for `after`, whose shades say which face of `before` each of its own was. */
Skins skins_turned(const Object *before, const Object *after, Orientation orientation);
