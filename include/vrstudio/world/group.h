/* group.h: objects taken together. Groups may hold groups; missing members and circles are harmless. */
#pragma once

#include "vrstudio/world/area.h"

enum { NO_GROUP = -1 };

/* Returns the indices, rising, of the objects with those ids and of all within them, for ARRAY_FREE. */
Numbers group_expand(const Area *area, const Numbers *ids);

/* Does the same for one object after another, each in a time that depends only on what it holds. */
typedef struct GroupWalk GroupWalk;
/* Returns one for the caller to pass to group_walk_free. It is stale when the area changes. */
GroupWalk *group_walk_new(const Area *area);
/* Releases it; NULL is allowed. */
void group_walk_free(GroupWalk *walk);
/* Returns the index of the object with that id, or -1. */
int group_walk_find(const GroupWalk *walk, int32_t id);
/* Returns the indices, rising, of the object with that id and of all within it, for ARRAY_FREE. */
Numbers group_walk_within(GroupWalk *walk, int32_t id);

/* Writes a list of members as a world needs it. With nested_groups that leaves out what is within another
 * member; without, a game does not look there, so all of that is listed too. */
void group_relist(const Area *area, bool nested, Numbers *members);
/* Does that to every group from an index on. */
void groups_relist(Area *area, bool nested, int first);
/* Gives all within the object at that index the same mark as it has. There is a mark for each object. */
void group_spread_mark(const Area *area, int index, bool *marks);
/* Finds the box around the objects at those indices; false if all are groups. */
bool group_bounds(const Area *area, const Numbers *indices, Box *bounds);
/* Returns, by index, the index of each object's parent or NO_GROUP, for ARRAY_FREE. That is the group with
 * the least within it of those that list the object, or the later of equals. No object is its own ancestor.
 */
Numbers group_parents(const Area *area);
/* Returns the id of the object's furthest ancestor, or its own if it has no parent. */
int32_t group_outermost(const Area *area, int32_t id);
