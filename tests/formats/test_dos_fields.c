/* No value is dropped on the way to 1991. This goes by the tables of fields, so a new row is tried by itself.
 */
#include "support/game_driver.h"
#include "support/vintage_files.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/edition.h"

#include <string.h>

/* Every kind of record that can be saved, and nothing that is a difference already but the silence. */
static const char base[] =
    "vrstudio: 2\nedition: dos\nview: [32, 16, 256, 128]\nnested_groups: false\n"
    "controls: [{action: forward, key: X, rect: [8, 8, 8, 8]}]\nvariables: [{id: 30}]\n"
    "instruments: [{type: text, rect: [0, 0, 80, 16]}, {type: number}, {type: horizontal bar}]\n"
    "conditions: [{fcl: 'PRINT (\"One two three four\",1) TOGVIS (9)'}]\n"
    "areas:\n- id: 1\n  entrances: [{id: 1, pos: [4000, 0, 3000]}, {id: 5, pos: [0, 0, 0]}]\n"
    "  animators: [{id: 1, fcl: START WAIT RESTART}]\n  conditions: [{fcl: NOP}]\n  objects:\n"
    "  - {id: 1, type: cuboid, pos: [4000, 0, 4000], size: [64, 128, 192], rot: [0, 90, 0]}\n"
    "  - {id: 3, type: pyramid, pos: [5000, 0, 4000], size: [64, 64, 64], tip: [0, 0, 8, 8]}\n"
    "  - {id: 20, type: rectangle, pos: [6000, 0, 4000], size: [64, 64, 0]}\n"
    "  - {id: 5, type: triangle, pos: [7000, 0, 4000], size: [64, 64, 0], points: [[0,0,0], [64,0,0], "
    "[0,64,0]]}\n"
    "  - {id: 7, type: sensor, pos: [3000, 0, 4000]}\n"
    "  - {id: 9, type: group, members: [11, 20]}\n"
    "  - {id: 11, type: group, members: [3]}\n"
    "  - {id: 13, type: instance, of: 3, move: [0, 0, 1000], rot: [0, 90, 0]}\n"
    "- {id: 7, entrances: [{id: 1, pos: [0, 0, 0]}], objects: [{id: 3, type: sensor, pos: [1, 1, 1]}]}\n";

/* What only helps the designer, and is left out as comments are. */
static bool is_for_the_designer(const RecordType *type, const Field *field)
{
    return type == &variable_record || strcmp(field->key, "with") == 0 ||
           (type != &condition_record && strcmp(field->key, "name") == 0) ||
           (type == &world_record && (strcmp(field->key, "id") == 0 || strcmp(field->key, "edition") == 0));
}

/* Gives the field another value, of which there are several to try; false when there are no more. */
static bool change(const Field *field, void *record, int attempt)
{
    if (field_is_plain(field)) {
        int index = attempt / 2;
        if (index >= field_used(field, record))
            return false;
        int64_t value = field_get(field, record, index), step = field->kind == FIELD_NUMBER ? 6 : 1;
        value = attempt % 2 ? value - step : value + step;
        field_set(field, record, index,
                  value < field->min   ? field->min
                  : value > field->max ? field->max
                                       : value);
        return true;
    }
    if (attempt > 0)
        return false;
    void *member = field_member(field, record);
    if (field->kind == FIELD_NAME) {
        string_fit(member, field->size, "x");
    } else if (field->kind == FIELD_TEXT) {
        string_replace(member, "SOUND (1) START WAIT RESTART");
    } else if (field->kind == FIELD_NUMBERS) {
        ARRAY_PUSH((Numbers *)member, 1);
    } else if (field->kind == FIELD_BYTES) {
        ARRAY_RESIZE((Bytes *)member, min32(field->limit, SCREEN_PIXELS));
        memset(((Bytes *)member)->items, 7, (size_t)((Bytes *)member)->count);
    } else if (field->kind == FIELD_RECORD) {
        change(field->type->fields, member, 0);
    } else {
        void *item = field_add_item(field, record);
        if (field->type->numbered)
            field_set(field->type->fields, item, 0, min32(100, (int32_t)field->type->fields->max));
    }
    return true;
}

/* The file and all that is said of it. */
static uint64_t outcome(const World *world)
{
    Bytes file;
    Problems problems = { 0 };
    vintage_write(vintage_of("game.run"), world, &file, &problems);
    ARRAY_EACH (const Problem, problem, &problems)
        bytes_append(&file, problem->text, strlen(problem->text));
    uint64_t hash = bytes_hash(file.items, (size_t)file.count);
    problems_free(&problems);
    ARRAY_FREE(&file);
    return hash;
}

/* Only text is cleared, a start that is missing stands for the first, and a pivot does not matter with no
 * turn or along its axis.
 */
static bool makes_no_difference_here(const Field *field, const void *record, int attempt)
{
    return (strcmp(field->key, "clears") == 0 && ((const Instrument *)record)->type != INSTRUMENT_TEXT) ||
           strcmp(field->key, "start_entrance") == 0 || strcmp(field->key, "start_area") == 0 ||
           (strcmp(field->key, "pivot") == 0 &&
            (attempt / 2 == AXIS_Y || !object_is_turned((const Object *)record)));
}

static int count_dropped(const World *world, RecordRef ref, int *tried)
{
    const RecordType *type = ref_type(ref.kind);
    uint64_t before = outcome(world);
    int dropped = 0;
    FIELD_EACH (field, type) {
        bool more = field_used(field, ref_record(world, ref)) && !is_for_the_designer(type, field) &&
                    !(field->type == &variable_record);
        for (int attempt = 0; more; attempt++) {
            World changed;
            record_copy(&world_record, &changed, world);
            void *record = (void *)ref_record(&changed, ref);
            more = change(field, record, attempt);
            bool differs = more && !record_equal(&world_record, &changed, world);
            *tried += differs;
            if (differs && outcome(&changed) == before && !makes_no_difference_here(field, record, attempt)) {
                print_error("%s %d: \"%s\" is dropped\n", ref_noun(ref.kind), ref.index, field->key);
                dropped++;
            }
            world_free(&changed);
        }
    }
    return dropped;
}

/* A kind of record that the world above has none of is tried as a new item of its list. */
TEST(any_change_to_any_field_changes_the_file_or_is_a_difference_or_a_refusal)
{
    World world = world_from_text(base);
    world.edition = EDITION_16_BIT;
    ARRAY_EACH (Area, area, &world.areas)
        area->step = 20;
    Bytes file = vintage_bytes(&world, ".run");
    int dropped = 0, tried = 0;
    for (RecordKind kind = RECORD_WORLD; kind < RECORD_KIND_COUNT; kind++)
        for (RecordRef ref = { kind, ref_in_area(kind), 0 }; ref.index < ref_count(&world, kind, 1);
             ref.index++)
            dropped += count_dropped(&world, ref, &tried);
    print_message("%d changes tried\n", tried);
    assert_int_equal(dropped, 0);
    assert_true(tried > 400);
    ARRAY_FREE(&file);
    world_free(&world);
}

TEST(every_type_of_object_and_instrument_comes_back_or_is_refused_by_name)
{
    const RecordRef refs[] = { { RECORD_OBJECT, 1, 2 }, { RECORD_INSTRUMENT, 0, 1 } };
    for (int i = 0; i < COUNT_OF(refs); i++) {
        const Field *field = field_find(ref_type(refs[i].kind), "type");
        for (int64_t type = 0; type <= field->max; type++) {
            World world = world_from_text(base);
            field_set(field, (void *)ref_record(&world, refs[i]), 0, type);
            char *refusals = vintage_remarks(&world, ".kit", PROBLEM_ERROR);
            if (*refusals) {
                assert_contains(strstr(refusals, "1991 has no"), field->names[type]);
            } else if (strcmp(field->names[type], "instance") != 0) {
                Bytes file = vintage_bytes(&world, ".kit");
                World back = world_from_bytes(&file);
                assert_int_equal(field_get(field, ref_record(&back, refs[i]), 0), type);
                world_free(&back);
                ARRAY_FREE(&file);
            }
            free(refusals);
            world_free(&world);
        }
    }
}

TEST(every_command_added_since_1991_is_translated_or_refused_by_name)
{
    static const char *const translated[] = { "LET", "NOT", "SELF" };
    for (int i = 0; i < kit16_language.command_count; i++) {
        const FclCommand *command = &kit16_language.commands[i];
        World world = world_from_text(base);
        string_replace(&world.areas.items->objects.items->fcl, command->example);
        char *refusals = vintage_remarks(&world, ".kit", PROBLEM_ERROR), name[NAME_SIZE] = "1991 has no ";
        string_fit(name + strlen(name), sizeof name - strlen(name), command->name);
        bool is_said = command->opcode <= OP_END;
        for (int j = 0; j < COUNT_OF(translated); j++)
            is_said |= strcmp(command->name, translated[j]) == 0;
        if (is_said)
            assert_null(strstr(refusals, name));
        else
            assert_contains(refusals, name);
        free(refusals);
        world_free(&world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_change_to_any_field_changes_the_file_or_is_a_difference_or_a_refusal),
        cmocka_unit_test(every_type_of_object_and_instrument_comes_back_or_is_refused_by_name),
        cmocka_unit_test(every_command_added_since_1991_is_translated_or_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
