/* game_driver.h: a world typed as text, played without a window. Each fails the test if it cannot do its job.
 */
#pragma once

#include "support/files.h"
#include "vrstudio/game/compose.h"
#include "vrstudio/game/recording.h"

/* Pieces of .vrw text. In ONE_AREA the eye starts at 4000, 290, 4000 and looks along +Z. */
#define ENTERED_AREA(id, entrance) "- id: " #id "\n  entrances: [{id: 1, " entrance "}]\n"
#define AREA_ENTERED_AT(entrance) "areas:\n" ENTERED_AREA(1, entrance)
#define ONE_AREA AREA_ENTERED_AT("pos: [4000,0,4000]")
#define OBJECTS "  objects:\n"
#define SHAPE(id, type, rest) "  - {id: " #id ", type: " #type ", " rest "}\n"
#define CUBOID(id, pos, size, rest) SHAPE(id, cuboid, "pos: [" pos "], size: [" size "], " rest)
#define FCL(text) "fcl: '" text "'"
#define ANIMATOR(text) "  animators: [{id: 1, " FCL(text) "}]\n"
#define EVERY_FRAME(text) "conditions: [{" FCL(text) "}]\n"
#define AT_THE_START(text) "initial_condition: 1\n" EVERY_FRAME(text)
/* A wall across the view of ONE_AREA, 500 ahead. */
#define WALL_AHEAD(id, rest) CUBOID(id, "3500,0,4500", "1000,600,100", rest)

typedef struct {
    World world;
    Game *game;
    Text trace; /* of the last call of playing_run */
    uint8_t screen[SCREEN_PIXELS];
} Playing;

/* Returns the instruments' font, which is loaded once and kept. */
const Font *playing_font(void);

/* Returns a game of the world, which it takes over, before its first frame. Pass it to playing_free. */
Playing *playing_of(World world);
/* As playing_of, from the .vrw text that follows the version line. */
PRINTF_LIKE(1) Playing *playing_new(const char *format, ...);
/* As playing_new, from pieces of text. */
#define PLAYING(...) playing_joined(__VA_ARGS__, NULL)
Playing *playing_joined(const char *piece, ...);
void playing_free(Playing *playing);

/* Plays the text of an input file, whose frame 1 is the game's next. False if the game faults. */
bool playing_try(Playing *playing, const char *input);
/* As playing_try, but it must not fault. Returns the trace, whose first line has every variable that is set.
 */
const char *playing_run(Playing *playing, const char *input);
/* Plays the input, returns a variable and frees the game. */
int32_t variable_after(Playing *playing, const char *input, int number);
/* Plays the input, returns V0 to V2 and frees the game. */
Vec3 eye_after(Playing *playing, const char *input);
/* Returns a variable. */
int32_t playing_variable(const Playing *playing, int number);
/* Returns V0 to V2. */
Vec3 playing_eye(const Playing *playing);
/* Paints the screen, without the cross-hair, and returns one of its pixels. */
uint8_t playing_pixel(Playing *playing, int x, int y);
