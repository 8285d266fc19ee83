/* paste_rig.h: a yard with a gate and a lever, and the keys that cut, copy and paste them. */
#pragma once

#include "support/editor_driver.h"
#include "support/game_driver.h"

#define BLOCK(id, rest) CUBOID(id, "3584,0,4608", "256,256,256", "moveable: true, " rest)
#define GATE BLOCK(2, "name: Gate")
#define LEVER(text) CUBOID(3, "3904,0,4608", "256,512,256", "name: Lever, " FCL(text))
#define YARD "vrstudio: 2\n" ONE_AREA "  name: Yard\n" OBJECTS
#define CELLAR ENTERED_AREA(2, "pos: [4000,0,4000]") "  name: Cellar\n"
#define TRACK "  tracks: [{id: 1, points: [[3712,0,4736], [3712,0,6000]]}]\n"

void cut_object(Driver *driver, int32_t id);
void duplicate_object(Driver *driver, int32_t id);
/* Goes to the area, and pastes at the place that the piece came from. */
void paste_in(Driver *driver, int32_t area);
/* Copies an object into area 1 of a new editor of that world, and returns that. Frees the source. */
Driver *loaded_from(Driver *source, int32_t id, const char *world);

const char *script_in(const Driver *driver, RecordKind kind, int32_t area, int32_t number);
/* Returns a game of the world as it now is, for playing_free. */
Playing *playing_copy(const Driver *driver);
/* Fails if Check has an error or a warning. */
void assert_no_problems(const Driver *driver);
