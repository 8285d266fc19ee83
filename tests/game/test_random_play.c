/* Properties that hold for any world and any input. */
#include "support/game_driver.h"
#include "vrstudio/fcl/kit16.h"

#include <string.h>

enum { OBJECTS_IN_AREA = 12, CALLS = 60, CHECKSUM_BYTES = 8 };

static Vec3 random_vec3(Random *random, int32_t low, int32_t high)
{
    Vec3 vec;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        vec.axis[axis] = random_between(random, low, high);
    return vec;
}

static void add_operand(Random *random, OperandKind kind, Text *text)
{
    static const int32_t extremes[] = { INT32_MIN, INT32_MAX, -1, 32767, 65535, 8191, -300 };
    if (kind == OPERAND_TEMPLATE)
        text_print(text, "\"Some {V30 + 1}\\Ntext\"");
    else if (kind == OPERAND_STRING)
        text_print(text, "\"Some\\Ntext\"");
    else if (random_one_in(random, kind == OPERAND_TARGET ? 1 : 8))
        text_print(text, "V%d", random_between(random, 0, 40));
    else if (kind == OPERAND_VALUE && random_one_in(random, 6))
        text_print(text, "%d", extremes[random_between(random, 0, COUNT_OF(extremes) - 1)]);
    else
        text_print(text, "%d",
                   random_between(random, 0,
                                  kind == OPERAND_VALUE    ? 60
                                  : kind == OPERAND_OBJECT ? OBJECTS_IN_AREA
                                                           : 2));
}

/* Whatever jumps back waits first, since a runaway takes long to be stopped. */
static char *random_script(Random *random, const char *opening)
{
    Text text = { 0 };
    text_print(&text, "%s", opening);
    for (int left = random_between(random, 0, 10); left > 0; left--) {
        const FclCommand *command =
            &kit16_language.commands[random_between(random, 0, kit16_language.command_count - 1)];
        bool jumps =
            command->opcode == OP_AGAIN || command->opcode == OP_RESTART || command->opcode == OP_EXECUTE;
        if (command->role == ROLE_LET || command->role == ROLE_NOT) {
            text_print(&text, " %s", command->example);
            continue;
        }
        const char *before = jumps ? "WAIT " : command->class == CLASS_FUNCTION ? "LET V30 = V31 + " : "";
        text_print(&text, " %s%s", before, command->name);
        int count = command_parameter_count(command) - random_between(random, 0, command->optional);
        for (int i = 0; i < count; i++) {
            text_print(&text, i ? "," : " (");
            add_operand(random, command->parameters[i].kind, &text);
        }
        text_print(&text, "%s", count ? ")" : "");
    }
    return text.items;
}

static Object random_object(Random *random, int32_t id)
{
    static const ObjectType types[] = { OBJECT_CUBOID, OBJECT_CUBOID, OBJECT_RECTANGLE, OBJECT_SENSOR,
                                        OBJECT_GROUP };
    Object object = object_blank(types[random_between(random, 0, COUNT_OF(types) - 1)], id);
    object.moveable = random_one_in(random, 2);
    object.speed = random_between(random, 0, 9);
    object.effect = (SensorEffect)random_between(random, 0, 1);
    if (object.type == OBJECT_GROUP) {
        for (int left = random_between(random, 0, 3); left > 0; left--)
            ARRAY_PUSH(&object.members, random_between(random, 0, OBJECTS_IN_AREA));
        return object;
    }
    object.pos = random_vec3(random, -100, 700);
    object.size = random_vec3(random, 0, random_one_in(random, 20) ? INT16_MAX : 300);
    object.fcl = random_script(random, "");
    return object;
}

static Area random_area(Random *random, int32_t id)
{
    Area area;
    record_init(&area_record, &area);
    area.id = id;
    area.scale = random_one_in(random, 5) ? random_between(random, 1, 255) : 1;
    Entrance entrance = { .id = 1, .pos = random_vec3(random, -20, 600) };
    entrance.rot = random_vec3(random, -400, 400);
    ARRAY_PUSH(&area.entrances, entrance);
    ARRAY_PUSH(&area.globals, random_between(random, 1, OBJECTS_IN_AREA));
    for (int32_t i = 1; i <= OBJECTS_IN_AREA; i++)
        ARRAY_PUSH(&area.objects, random_object(random, i));
    ARRAY_PUSH(
        &area.animators,
        (Animator){ .id = 1, .fcl = random_script(random, "INCLUDE (1) INCLUDE (2) MOVE (20,9,-30)") });
    ARRAY_PUSH(&area.animators, (Animator){ .id = 2, .fcl = random_script(random, "INCLUDE (3)") });
    Track track = { .id = 1, .cyclic = random_one_in(random, 2), .smooth = random_one_in(random, 2) };
    for (int left = random_between(random, 1, 4); left > 0; left--)
        track_insert_point(&track, 0, random_vec3(random, -100, random_one_in(random, 9) ? INT16_MAX : 700));
    ARRAY_PUSH(&area.tracks, track);
    ARRAY_PUSH(&area.conditions, (Condition){ .fcl = random_script(random, "STARTANIM (1)") });
    return area;
}

static void add_random_views(Random *random, World *world)
{
    world->figure = random_between(random, 0, OBJECTS_IN_AREA);
    world->walking[1] = random_between(random, 0, OBJECTS_IN_AREA + 1);
    world->camera_distance = random_between(random, 1, 4096);
    world->stride = random_between(random, 1, 4096);
    world->head_bob = random_between(random, 0, 32);
    ARRAY_EACH (Instrument, lens, &world->instruments) {
        lens->looks = (Outlook)random_between(random, LOOKS_AHEAD, LOOKS_FROM_CAMERA);
        lens->area = random_between(random, 1, 3);
        lens->entrance = 1;
        lens->zoom = random_one_in(random, 2) ? 5 : 3200;
        lens->round = random_one_in(random, 2);
    }
    Area *area = &world->areas.items[0];
    area->fog_density = random_between(random, 0, 1000);
    area->far_limit = random_between(random, 0, 900);
    area->sky_shape = (SkyShape)random_between(random, SKY_PANORAMA, SKY_SIX_SIDED);
    area->sky_width = random_between(random, 1, 9);
    ARRAY_RESIZE(&area->sky_picture, DIRECTION_COUNT * area->sky_width * area->sky_width);
}

static World random_world(Random *random)
{
    World world = world_blank();
    world.slide = random_one_in(random, 2);
    world.carry = random_one_in(random, 2);
    world.start_mode = (Mode)random_between(random, MODE_WALK, MODE_FLY2);
    world.projection = (Projection)random_between(random, PROJECTION_NATURAL, PROJECTION_SCALED);
    world.view = (Rect){ 100, 60, random_between(random, 1, 220), 1 };
    world.view.height = random_between(random, 1, 140);
    world.initial_condition = 1;
    for (int i = 0; i < 2; i++) {
        Vec3 place = random_vec3(random, 0, 330);
        Instrument instrument = { .type = (InstrumentType)random_between(random, 0, INSTRUMENT_LENS),
                                  .rect = { place.x, place.y, place.z, 20 },
                                  .ends = { -9, 500 },
                                  .ink = 1,
                                  .zoom = USUAL_ZOOM };
        ARRAY_PUSH(&world.instruments, instrument);
        ARRAY_PUSH(&world.conditions, (Condition){ .fcl = random_script(random, "") });
    }
    static const int32_t ids[] = { 1, 2, GLOBALS_AREA };
    for (int i = 0; i < COUNT_OF(ids); i++)
        ARRAY_PUSH(&world.areas, random_area(random, ids[i]));
    if (random_one_in(random, 2))
        add_random_views(random, &world);
    return world;
}

static GameInput random_input(Random *random)
{
    static const char keys[] = "OOOOOKJHRFQWPLNMIUVB ACT\x1B";
    GameInput input = { .key_count = random_between(random, 0, 2) };
    for (int i = 0; i < input.key_count; i++)
        input.keys[i] = (KitKey)keys[random_between(random, 0, COUNT_OF(keys) - 2)];
    input.buttons = random_one_in(random, 4) ? (Buttons)random_between(random, 1, 3) : BUTTONS_NONE;
    input.pointer_x = random_between(random, 90, 200);
    input.pointer_y = random_between(random, 50, 130);
    input.look_yaw = random_one_in(random, 9) ? random_between(random, -999, 999) : 0;
    return input;
}

/* Returns a fingerprint of all that a trace would show, and of the last screen. */
static uint64_t play_on(Playing *playing, Random random, int calls)
{
    Bytes seen = { 0 };
    for (int i = 0; i < calls; i++) {
        GameInput input = random_input(&random);
        FrameResult result = game_frame(playing->game, &input);
        bytes_append(&seen, game_variables(playing->game), sizeof(int32_t[VARIABLE_COUNT]));
        bytes_append(&seen, result.sounds, sizeof *result.sounds * (size_t)result.sound_count);
    }
    game_paint(playing->game, MOMENT_LATEST, true, playing->screen);
    bytes_append(&seen, playing->screen, sizeof playing->screen);
    uint64_t hash = bytes_hash(seen.items, (size_t)seen.count);
    ARRAY_FREE(&seen);
    return hash;
}

TEST(a_position_saved_at_any_moment_plays_on_the_same_in_another_game)
{
    for (uint64_t seed = 1; seed <= 150; seed++) {
        Random random = { seed }, twin_random = { seed };
        Playing *playing = playing_of(random_world(&random)), *twin = playing_of(random_world(&twin_random));
        play_on(playing, (Random){ seed + 1000 }, random_between(&random, 0, CALLS));
        play_on(twin, (Random){ seed + 2000 }, 7);
        Bytes saved = { 0 };
        game_save(playing->game, &saved);
        Error err;
        assert_ok(game_load(twin->game, saved.items, (size_t)saved.count, &err), &err);
        assert_int_equal(play_on(playing, random, CALLS), play_on(twin, random, CALLS));
        ARRAY_FREE(&saved);
        playing_free(playing);
        playing_free(twin);
    }
}

/* Moves everything to another index, and changes nothing that play can tell. */
static void rearrange(World *world)
{
    memory_swap(&world->areas.items[0], &world->areas.items[2], sizeof(Area));
    ARRAY_EACH (Area, area, &world->areas) {
        ARRAY_INSERT(&area->conditions, 0, (Condition){ .name = "New" });
        ARRAY_INSERT(&area->animators, 0, (Animator){ .id = 9 });
        ARRAY_INSERT(&area->objects, 0, object_blank(OBJECT_GROUP, 100));
        area->objects.items[0].invisible = true;
    }
    ARRAY_INSERT(&world->conditions, 0, (Condition){ .name = "New" });
    world->initial_condition++;
}

static void load_from(const Playing *playing, Playing *other)
{
    Bytes saved = { 0 };
    game_save(playing->game, &saved);
    Error err;
    assert_ok(game_load(other->game, saved.items, (size_t)saved.count, &err), &err);
    ARRAY_FREE(&saved);
}

TEST(a_position_plays_on_the_same_in_a_world_that_has_only_been_rearranged)
{
    for (uint64_t seed = 1; seed <= 150; seed++) {
        Random random = { seed }, twin_random = { seed };
        World world = random_world(&twin_random);
        rearrange(&world);
        Playing *playing = playing_of(random_world(&random)), *twin = playing_of(world);
        play_on(playing, (Random){ seed + 1000 }, random_between(&random, 0, CALLS));
        load_from(playing, twin);
        assert_int_equal(play_on(playing, random, CALLS), play_on(twin, random, CALLS));
        playing_free(playing);
        playing_free(twin);
    }
}

/* Drops a record from a list, or exchanges it for the other world's. */
static void edit_list(Random *random, const Field *list, void *ours, void *theirs)
{
    AnyArray array = field_array(list, ours);
    int count = min32(array.count, field_array(list, theirs).count);
    if (count == 0 || random_one_in(random, 2))
        return;
    int index = random_between(random, 0, count - 1);
    void *item = field_item(list, ours, index);
    if (random_one_in(random, 2)) {
        memory_swap(item, field_item(list, theirs, index), list->type->size);
        return;
    }
    record_free(list->type, item);
    array_close(array.items, &array.count, index, list->type->size);
    field_set_array(list, ours, array);
}

static void edit_at_random(Random *random, World *world)
{
    World other = random_world(random);
    for (int i = 0; i < world->areas.count; i++) {
        Area *ours = &world->areas.items[i], *theirs = &other.areas.items[i];
        ours->scale = random_one_in(random, 4) ? theirs->scale : ours->scale;
        FIELD_EACH (field, &area_record)
            if (field->kind == FIELD_LIST)
                edit_list(random, field, ours, theirs);
    }
    FIELD_EACH (field, &world_record)
        if (field->kind == FIELD_LIST)
            edit_list(random, field, world, &other);
    world->view = random_one_in(random, 2) ? other.view : world->view;
    world_free(&other);
}

TEST(after_any_edit_a_position_loads_keeps_its_variables_and_can_be_saved_again)
{
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Random random = { seed }, twin_random = { seed }, third_random = { seed };
        World world = random_world(&twin_random), same = random_world(&third_random);
        edit_at_random(&twin_random, &world);
        edit_at_random(&third_random, &same);
        Playing *playing = playing_of(random_world(&random)), *edited = playing_of(world);
        Playing *again = playing_of(same);
        play_on(playing, (Random){ seed + 1000 }, random_between(&random, 0, CALLS));
        load_from(playing, edited);
        for (int i = FIRST_FREE_VARIABLE; i < VARIABLE_COUNT; i++)
            if (playing_variable(playing, i) != 0)
                assert_int_equal(playing_variable(edited, i), playing_variable(playing, i));
        load_from(edited, again);
        assert_int_equal(play_on(edited, random, 20), play_on(again, random, 20));
        playing_free(playing);
        playing_free(edited);
        playing_free(again);
    }
}

/* Changes a value and not a key. The checksum is made good, so that the contents are looked at. */
static void corrupt(Random *random, Bytes *saved)
{
    int size = saved->count - CHECKSUM_BYTES;
    int at = random_between(random, 20, size - 1);
    while (at < size - 1 && saved->items[at] >= '_' && saved->items[at] <= 'z')
        at++;
    saved->items[min32(at + 1, size - 1)] = (uint8_t)random_between(random, 0, 127);
    uint64_t hash = bytes_hash(saved->items, (size_t)size);
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        saved->items[size + i] = (uint8_t)(hash >> 8 * i);
}

TEST(a_position_with_wrong_contents_is_refused_or_plays_safely)
{
    int loaded = 0, refused = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        Random random = { seed };
        Playing *playing = playing_of(random_world(&random));
        play_on(playing, random, 9);
        Bytes saved = { 0 };
        game_save(playing->game, &saved);
        corrupt(&random, &saved);
        Error err;
        if (game_load(playing->game, saved.items, (size_t)saved.count, &err))
            loaded++;
        else
            refused++;
        play_on(playing, random, 9);
        ARRAY_FREE(&saved);
        playing_free(playing);
    }
    assert_true(loaded > 20 && refused > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_saved_at_any_moment_plays_on_the_same_in_another_game),
        cmocka_unit_test(a_position_plays_on_the_same_in_a_world_that_has_only_been_rearranged),
        cmocka_unit_test(after_any_edit_a_position_loads_keeps_its_variables_and_can_be_saved_again),
        cmocka_unit_test(a_position_with_wrong_contents_is_refused_or_plays_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
