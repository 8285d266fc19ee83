/* copies.h: what instances show, as objects and animators of the WorldIndex. A copy has a state of its own
 * and runs its original's code. Within an instance, whatever names a part of the source means its own copy.
 */
#pragma once

#include "world_index.h"

/* Adds the copy that an occupant is, shown by the instance at that index, and returns its index. */
int copies_add_object(WorldIndex *world_index, const Occupant *occupant, int instance);
/* Gives the copies of groups their members, once the originals have theirs. */
void copies_join_groups(WorldIndex *world_index);
/* Gives each instance a copy of every animator that includes a part of its source. Those must be compiled. */
void copies_add_animators(WorldIndex *world_index);

/* Returns an instance's copy of an object or animator, or that of an instance which shows it in turn; or else
 * the original. The copy of a whole source is known as the instance. Either may be NOBODY. */
int copy_within(const WorldIndex *world_index, int instance, int original);
/* Returns the object that a copy is known as. */
int copy_known_as(const WorldIndex *world_index, int object);
/* Returns an instance's own copy of the object or animator with that id, or NOBODY. */
int copy_with_id(const WorldIndex *world_index, const World *world, int instance, RecordKind kind,
                 int32_t id);
/* Returns what takes a place in the source of a script's instance to the instance; nothing if it is no copy.
 */
Affine copy_placing(const WorldIndex *world_index, int script);
