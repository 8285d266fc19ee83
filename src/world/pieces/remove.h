/* remove.h: taking objects out of an area. */
#pragma once

#include "vrstudio/world/edit.h"

/* As objects_remove, but instances are left to wait for their sources. */
void objects_lift(Edit *edit, int32_t area, const Numbers *indices);
