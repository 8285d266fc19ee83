/* Saved positions: one that loads must play. Random bytes would never pass the checksum, so the input is a
 * list of changes to a real position, which is then sealed again. */
#include "fuzz.h"
#include "vrstudio/game/screen.h"

enum { FRAMES_PLAYED = 3, CHECKSUM_BYTES = 8, CHANGE_BYTES = 3 };

static const char world_text[] =
    "vrstudio: 1\n"
    "instruments: [{type: number, rect: [0, 0, 32, 8], variable: 30}, {type: lens, rect: [40, 0, 16, 16]}]\n"
    "conditions: [{fcl: 'STARTANIM (1) STARTANIM (2) LOOP (9) ADDVAR (1,V30) WAIT REDRAW AGAIN'}]\n"
    "areas:\n"
    "- id: 1\n"
    "  entrances: [{id: 1, pos: [500, 0, 100]}]\n"
    "  objects:\n"
    "  - {id: 1, type: cuboid, pos: [400, 0, 600], size: [200, 400, 64], moveable: true}\n"
    "  - {id: 2, type: cuboid, pos: [900, 500, 900], size: [64, 64, 64], moveable: true}\n"
    "  - {id: 3, type: sensor, pos: [500, 300, 400], effect: shoot, speed: 2}\n"
    "  tracks: [{id: 1, points: [[500, 0, 600], [900, 0, 2000], [200, 0, 2000]], cyclic: true, smooth: "
    "true}]\n"
    "  animators:\n"
    "  - {id: 1, fcl: 'INCLUDE (1) START FOLLOW (1,200) CHASE (300,90) RESTART'}\n"
    "  - {id: 2, fcl: 'INCLUDE (2) ACCEL (0,-1600,0) BOUNCE (80) START DRIFT RESTART'}\n"
    "- {id: 2}\n";

static void play(Game *game)
{
    for (int i = 0; i < FRAMES_PLAYED; i++)
        game_frame(game, &(GameInput){ .actions = action_bit(ACTION_FORWARD) | action_bit(ACTION_FIRE) });
}

/* A change is an offset and a byte. The screen fills the middle of a position, so an offset that is negative
 * counts from the end. */
static void alter(Bytes *position, const uint8_t *changes, size_t size)
{
    int body = position->count - CHECKSUM_BYTES;
    for (size_t i = 0; i + CHANGE_BYTES <= size; i += CHANGE_BYTES) {
        int offset = (int8_t)changes[i] / 16 * 256 + changes[i + 1];
        position->items[(offset + body) % body] = changes[i + 2];
    }
    uint64_t hash = bytes_hash(position->items, (size_t)body);
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        position->items[body + i] = (uint8_t)(hash >> 8 * i);
}

/* Returns a game that is under way, and saves it. */
static Game *begin(Bytes *saved)
{
    static const Font font = { .width = 8, .height = 8 };
    static World world;
    promise(world_read((const uint8_t *)world_text, sizeof world_text - 1, &world, NULL, NULL));
    GameProblem problem;
    Game *game = game_new(&world, &font, NULL, &problem);
    promise(game);
    play(game);
    game_save(game, saved);
    return game;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static uint8_t pixels[SCREEN_PIXELS];
    static Bytes saved;
    static Game *game;
    game = game ? game : begin(&saved);

    Bytes position = { 0 };
    bytes_append(&position, saved.items, (size_t)saved.count);
    alter(&position, data, size);
    Error err = { 0 };
    if (game_load(game, position.items, (size_t)position.count, &err)) {
        play(game);
        game_paint(game, MOMENT_LATEST, true, pixels);
    } else {
        promise(size >= CHANGE_BYTES && *err.message);
    }
    ARRAY_FREE(&position);
    return 0;
}
