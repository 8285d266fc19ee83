/* group.h: objects taken together. Groups may hold groups; missing members and circles are harmless. */
#pragma once

#include "vrstudio/world/area.h"

/* Returns the indices, rising, of the objects with those ids and of all within them, for ARRAY_FREE. */
Numbers group_expand(const Area *area, const Numbers *ids);
/* Appends to a list of members all that is within them and not yet listed, since a game does not look into a
 * group within a group. */
void group_complete(const Area *area, Numbers *members);
/* Gives all within the object at that index the same mark as it has. There is a mark for each object. */
void group_spread_mark(const Area *area, int index, bool *marks);
/* Finds the box around the objects at those indices; false if all are groups. */
bool group_bounds(const Area *area, const Numbers *indices, Box *bounds);
/* Returns the id of the outermost group that the object is in, or its own if it is in none. Of two groups
 * that share a member, the later has it. */
int32_t group_outermost(const Area *area, int32_t id);
