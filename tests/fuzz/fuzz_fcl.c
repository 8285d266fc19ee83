/* FCL text: what compiles must list as text that compiles and lists the same. In a world with names it must
 * be checked, completed, copied and played safely, and mean the same after a renaming. */
#include "fuzz.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/game/game.h"
#include "vrstudio/world/names.h"
#include "vrstudio/world/pieces.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

/* Returns the listing for the caller to free. */
static char *list_and_free(FclCode *code)
{
    char *listing = fcl_list(&kit16_language, code);
    fcl_free(code);
    return listing;
}

static const RecordRef door = { RECORD_OBJECT, 1, 0 };

static World world_with(const char *text)
{
    World world = world_new();
    Object *object = world.areas.items->objects.items;
    string_fit(object->name, NAME_SIZE, "Door");
    object->fcl = string_copy(text);
    string_fit(world.areas.items->name, NAME_SIZE, "Yard");
    string_fit(world.areas.items->entrances.items->name, NAME_SIZE, "Start");
    ARRAY_PUSH(&world.variables, (Variable){ .id = 30, .name = "Coins" });
    ARRAY_PUSH(&world.variables, (Variable){ .id = 31, .name = "a" });
    ARRAY_PUSH(&world.procedures,
               (Procedure){ .id = 1, .name = "Chime", .fcl = string_copy("LET a = coins WAIT TOG (door)") });
    record_tidy(&world_record, &world);
    return world;
}

static bool is_sound(const World *world)
{
    Problems problems = { 0 };
    check_design(world, &problems);
    bool sound = !problems_first_error(&problems);
    problems_free(&problems);
    return sound;
}

static void copy_and_rename(World *world)
{
    int32_t id = ref_number(world, door);
    World piece = piece_extract(world, 1, &(Numbers){ &id, 1, 1 });
    Edit edit = edit_begin(world);
    if (piece_insert(&edit, &piece, (Placing){ 1, vec3(0, 64, 0), true }, NULL, NULL))
        promise(scripts_commit(&edit, NULL));
    edit_free(&edit);
    string_fit(((Object *)edit_change(&edit, door))->name, NAME_SIZE, "Bob's gate");
    edit_remove(&edit, (RecordRef){ RECORD_VARIABLE, 0, 0 });
    promise(scripts_commit(&edit, NULL));
    edit_free(&edit);
    world_free(&piece);
}

/* Only what cannot jump back is played, since a runaway takes long to be stopped. */
static void play(World *world, const FclCode *code)
{
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions)
        if (instruction->opcode == OP_AGAIN || instruction->opcode == OP_EXECUTE)
            return;
    ARRAY_PUSH(&world->areas.items->conditions, (Condition){ .fcl = string_copy(script_text(world, door)) });
    static const Font font = { .width = 8, .height = 8 };
    GameProblem problem;
    Game *game = game_new(world, &font, NULL, &problem);
    if (game)
        game_frame(game, &(GameInput){ 0 });
    game_free(game);
}

static void use_in_a_world(const char *text, const FclCode *code)
{
    World world = world_with(text);
    NameOffers offers = names_offer(&world, door, text, (int)strlen(text), "d");
    ARRAY_FREE(&offers);
    bool was_sound = is_sound(&world);
    copy_and_rename(&world);
    promise(!was_sound || is_sound(&world));
    if (was_sound)
        play(&world, code);
    world_free(&world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text text = { 0 };
    text_append(&text, (const char *)data, size);
    FclCode code = { 0 };
    fcl_skim(&kit16_language, text.items, &code, NULL);
    use_in_a_world(text.items, &code);
    fcl_free(&code);

    Error err;
    if (fcl_compile(&kit16_language, text.items, &code, &err)) {
        char *first = list_and_free(&code);
        promise(fcl_compile(&kit16_language, first, &code, NULL));
        char *second = list_and_free(&code);
        promise(strcmp(string_or_empty(first), string_or_empty(second)) == 0);
        free(first);
        free(second);
    } else {
        promise(err.line > 0);
    }
    ARRAY_FREE(&text);
    return 0;
}
