/* hinges.h: how objects stand once animators have turned them. A handle is an object, group or instance that
 * an INCLUDE has named. Its spin is added to its design's `rot`, so no error builds up, and turns every
 * moveable shape within it. A shape's offset applies after all that. */
#pragma once

#include "vrstudio/game/game.h"
#include "vrstudio/world/standing.h"

enum { MOMENT_NOW = -1 /* later than the latest picture: as scripts have left things */ };

/* What a handle turns about. */
typedef struct {
    Affine frame;      /* what its groups and instances do to it */
    Vec3 pivot;        /* within that, in PIVOT_PARTS */
    Vec3 rot;          /* the design's, in units of DEGREE */
    Numbers parts;     /* its moveable shapes */
    bool spinning;     /* it is listed in Hinges.spinning */
    Vec3 earlier_spin; /* in the picture before the latest */
    Vec3 known_spin;   /* that was last asked for */
    Affine swing;      /* and what that does to the parts */
} Hinge;

/* All zeros is how it starts. It follows from the state, and is filled in as it is needed. */
typedef struct {
    Standings *standings;
    ARRAY(Hinge *) by_handle;
    Numbers spinning;           /* the handles that have ever had a spin */
    ARRAY(Numbers) over;        /* by shape: those of them that it is in, the innermost first */
    ARRAY(Numbers) by_animator; /* its handles, rising */
} Hinges;

/* Releases all that it owns. */
void hinges_free(Hinges *hinges);
/* Brings them in step with a state that has been reset or replaced. */
void hinges_reindex(Game *game);
/* Returns an animator's handles. */
Numbers *animator_handles(const Game *game, int animator);

/* Returns a handle's hinge, which lasts as long as the game. */
Hinge *hinge_of(Game *game, int handle);
/* As hinge_of, for a handle whose spin is about to change. */
Hinge *hinge_to_spin(Game *game, int handle);
/* Returns a handle's frame, with the spins of any other handles that it is in. */
Affine hinge_frame(Game *game, int handle);

/* Returns by how much an animator's axes are turned, in units of DEGREE. */
Vec3 animator_rot(const Game *game, int animator);
/* Returns what takes the steps and places that an animator's commands give to the area. */
Affine animator_frame(Game *game, int animator);

/* Returns the object's Script.turn with its spins at a moment, which may be in `room`; NULL if there is none.
 */
const Affine *object_turn(const Game *game, int object, int32_t moment, Affine *room);
/* Returns what takes the object from its Script.pos to where it is now. */
Affine object_placing(const Game *game, int object);
/* Returns the box round where that takes the object's own box. */
Box object_box_spun(const Game *game, int object);
/* Whether an animator has turned the shape from how the design has it. */
bool object_is_spun(const Game *game, int object);
/* Whether a handle over it has turned between the last two pictures. */
bool object_is_swinging(const Game *game, int object);
