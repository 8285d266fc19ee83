/* group.h: objects taken together. Groups may hold groups; missing members and circles are harmless. */
#pragma once

#include "vrstudio/world/area.h"

/* Returns the indices, rising, of the objects with those ids and of all within them, for ARRAY_FREE. */
Numbers group_expand(const Area *area, const Numbers *ids);
/* Finds the box around the objects at those indices; false if all are groups. */
bool group_bounds(const Area *area, const Numbers *indices, Box *bounds);
/* Returns the id of the outermost group that the object is in, or its own if it is in none. Of two groups
 * that share a member, the later has it. */
int32_t group_outermost(const Area *area, int32_t id);
