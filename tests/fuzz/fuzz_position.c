/* Saved positions: one that loads must play. Random bytes would never pass the checksum, so the input is a
 * list of changes to a real position, which is then sealed again. They are made to one of today, which goes
 * into its own world and into a changed one, and to one that 1.0.0 saved. */
#include "fuzz.h"
#include "vrstudio/formats/file.h"
#include "vrstudio/game/compose.h"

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

/* A change is an offset and a byte. The screen fills the middle of 1.0.0's position, so an offset that is
 * negative counts from the end. */
static void alter(Bytes *position, const uint8_t *changes, size_t size)
{
    int body = position->count - CHECKSUM_BYTES;
    for (size_t i = 0; i + CHANGE_BYTES <= size; i += CHANGE_BYTES) {
        int offset = (int8_t)changes[i] / 16 * 256 + changes[i + 1];
        position->items[floor_mod(offset, body)] = changes[i + 2];
    }
    uint64_t hash = bytes_hash(position->items, (size_t)body);
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        position->items[body + i] = (uint8_t)(hash >> 8 * i);
}

typedef struct {
    World world;
    Game *game;
    Bytes saved;
} Subject;

enum { SAME_WORLD, CHANGED_WORLD, VERSION_1, SUBJECT_COUNT };

static Bytes fixture(const char *path)
{
    Bytes file;
    promise(file_read(path, 1 << 20, &file, NULL));
    return file;
}

static void begin(Subject *subjects)
{
    static const Font font = { .width = 8, .height = 8 };
    for (int i = SAME_WORLD; i <= CHANGED_WORLD; i++)
        promise(
            world_read((const uint8_t *)world_text, sizeof world_text - 1, &subjects[i].world, NULL, NULL));
    World *changed = &subjects[CHANGED_WORLD].world;
    changed->areas.items[0].scale = 2;
    changed->areas.items[0].animators.items[0].id = 3;
    changed->instruments.items[0].rect.top = 8;
    Bytes yard = fixture(FIXTURES "/yard.vrw");
    promise(world_read(yard.items, (size_t)yard.count, &subjects[VERSION_1].world, NULL, NULL));
    ARRAY_FREE(&yard);

    GameProblem problem;
    for (int i = 0; i < SUBJECT_COUNT; i++) {
        subjects[i].game = game_new(&subjects[i].world, &font, NULL, &problem);
        promise(subjects[i].game);
    }
    play(subjects[SAME_WORLD].game);
    game_save(subjects[SAME_WORLD].game, &subjects[SAME_WORLD].saved);
    subjects[CHANGED_WORLD].saved = subjects[SAME_WORLD].saved;
    subjects[VERSION_1].saved = fixture(FIXTURES "/delayed.position");
}

static void try_changes(const Subject *subject, const uint8_t *data, size_t size)
{
    static uint8_t pixels[SCREEN_PIXELS];
    Bytes position = { 0 };
    bytes_append(&position, subject->saved.items, (size_t)subject->saved.count);
    alter(&position, data, size);
    Error err = { 0 };
    if (game_load(subject->game, position.items, (size_t)position.count, &err)) {
        play(subject->game);
        game_paint(subject->game, MOMENT_LATEST, true, pixels);
    } else {
        promise(size >= CHANGE_BYTES && *err.message);
    }
    ARRAY_FREE(&position);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Subject subjects[SUBJECT_COUNT];
    if (!subjects[0].game)
        begin(subjects);
    for (int i = 0; i < SUBJECT_COUNT; i++)
        try_changes(&subjects[i], data, size);
    return 0;
}
