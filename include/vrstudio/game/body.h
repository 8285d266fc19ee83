/* body.h: how a walker or flyer moves among solids. Needs no Game, so the editor's view can move likewise. */
#pragma once

#include "vrstudio/game/input.h"
#include "vrstudio/game/solids.h"
#include "vrstudio/world/world.h"

enum {
    BODY_MARGIN = 10, /* kept round every solid; a walker's eye is also this much above its height */
    MOST_TOUCHED = 3,
};

typedef struct {
    Vec3 eye;
    Mode mode;
    int32_t height; /* with the area's scale */
    int32_t climb;  /* likewise */
    bool slide;
} Body;

typedef enum { MOVE_FREE, MOVE_BUMPED, MOVE_CLIMBED, MOVE_FELL } MoveOutcome;

typedef struct {
    MoveOutcome outcome;
    int32_t drop;              /* of a fall */
    int touched[MOST_TOUCHED]; /* solids hit or trodden on; more than one only when sliding */
    int touched_count;
} Move;

/* Returns how far above an entrance the eye of a body of that height is. */
int32_t body_eye_height(Mode mode, int32_t height);
/* As that, for a player who starts the world in that area. */
int32_t entrance_eye_height(const World *world, const Area *area);
/* Returns a body as the world's settings make it in that area. */
Body body_new(const World *world, const Area *area, Mode mode, Vec3 eye);
/* Returns the displacement of one step: ACTION_FORWARD to ACTION_FALL. `rot` is in units of DEGREE. */
Vec3 body_step(Mode mode, Vec3 rot, Action action, int32_t length);
/* Moves by the displacement as far as the solids let it. A walker's should be level. */
Move body_move(Body *body, const Solids *solids, Vec3 displacement);
/* Drops a walker onto whatever is under its feet. */
Move body_settle(Body *body, const Solids *solids);
/* Keeps the body on its side of every solid. The eye stays where it is, unless a flyer who begins to walk is
 * too near a floor: then it stands on that, and stoops under a low ceiling. */
void body_change_mode(Body *body, const Solids *solids, Mode mode);
