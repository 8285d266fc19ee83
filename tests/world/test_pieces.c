#include "support/files.h"
#include "vrstudio/world/colors.h"
#include "vrstudio/world/pieces.h"

#define BOX "type: cuboid, pos: [64, 0, 128], size: [64, 64, 64], moveable: true"

static const char *const house =
    "vrstudio: 1\n"
    "instruments: [{type: number, variable: 40}, {type: text, rect: [8, 8, 80, 8]}]\n"
    "variables: [{id: 30, name: Open}, {id: 41, name: Unrelated}]\n"
    "areas:\n"
    "  - id: 1\n"
    "    objects:\n"
    "      - {id: 1, " BOX "}\n"
    "      - id: 2\n"
    "        type: cuboid\n"
    "        pos: [0, 0, 0]\n"
    "        size: [64, 64, 64]\n"
    "        shades: [0, 20, 20, 20, 20, 20]\n"
    "        fcl: |\n"
    "          tog( 2 , 1 ) ; door 2\n"
    "          STARTANIM (1) VIS (1) VIS (2,2) ADDVAR (2,v30) SETVAR (V0,V255) PRINT (\"2\",2)\n"
    "      - {id: 3, " BOX "}\n"
    "      - {id: 4, type: group, members: [2, 3]}\n"
    "    animators:\n"
    "      - {id: 1, fcl: 'INCLUDE (4) INCLUDE (1) MOVETO (10,V30,30)'}\n"
    "      - {id: 2, fcl: INCLUDE (1) VIS (2)}\n"
    "  - id: 2\n";

static World take(const World *world, int32_t id)
{
    return piece_extract(world, 1, &(Numbers){ &id, 1, 1 });
}

/* Puts the piece in, and returns the id of the one object that is in none of its groups. */
static int32_t put(World *world, const World *piece, Placing placing)
{
    Edit edit = edit_begin(world);
    Numbers added = { 0 };
    Error err;
    assert_ok(piece_insert(&edit, piece, placing, &added, &err) && edit_commit(&edit, &err), &err);
    require(added.count == 1);
    int32_t id = added.items[0];
    ARRAY_FREE(&added);
    edit_free(&edit);
    return id;
}

TEST(a_copy_works_itself_and_keeps_its_comments_and_outside_references)
{
    World world = world_from_text(house);
    World piece = take(&world, 2);
    assert_int_equal(put(&world, &piece, (Placing){ 1, vec3(100, 0, 200), false }), 5);
    const Area *area = world_area(&world, 1);
    assert_string_equal(area_object(area, 5)->fcl,
                        "tog( 5 , 1 ) ; door 2\n"
                        "STARTANIM (3) VIS (1) VIS (2,2) ADDVAR (2,v30) SETVAR (V0,V255) PRINT (\"2\",2)");
    assert_vec3(area_object(area, 5)->pos, 100, 0, 200);
    assert_int_equal(area->animators.count, 3);
    assert_string_equal(area_animator(area, 3)->fcl, "INCLUDE (5)  MOVETO (110,V30,230)");
    assert_true(world.instruments.count == 2 && world.variables.count == 2);
    world_free(&piece);
    world_free(&world);
}

TEST(a_group_brings_its_members_to_another_area)
{
    World world = world_from_text(house);
    World piece = take(&world, 4);
    assert_vec3(piece_bounds(&piece).max, 128, 64, 192);
    int32_t group = put(&world, &piece, (Placing){ .area = 2 });
    const Area *area = world_area(&world, 2);
    /* 1 and 2 are passed over, since the door's script would capture them. */
    assert_int_equal(group, 5);
    assert_memory_equal(area_object(area, group)->members.items, ((int32_t[]){ 3, 4 }), sizeof(int32_t[2]));
    assert_contains(area_object(area, 3)->fcl, "tog( 3 , 2 ) ; door 2\nSTARTANIM (1) VIS (1,1) VIS (2,2)");
    assert_contains(area_animator(area, 1)->fcl, "INCLUDE (5)  MOVETO");
    world_free(&piece);
    world_free(&world);
}

TEST(a_loaded_piece_gets_unused_variables_and_brings_their_names_and_its_instruments)
{
    World source = world_from_text(house);
    World piece = take(&source, 2);
    World world = world_from_text("{vrstudio: 1, conditions: [{fcl: NOTV (V30)}], areas: [{id: 1}]}");
    int32_t id = put(&world, &piece, (Placing){ .area = 1, .foreign = true });
    assert_contains(area_object(world.areas.items, id)->fcl,
                    "ADDVAR (2,V31) SETVAR (V0,V255) PRINT (\"2\",1)");
    assert_contains(area_animator(world.areas.items, 1)->fcl, "(10,V31,30)");
    require(world.variables.count == 1 && world.instruments.count == 1);
    assert_int_equal(world.variables.items[0].id, 31);
    assert_string_equal(world.variables.items[0].name, "Open");
    assert_int_equal(world.instruments.items[0].rect.width, 80);

    id = put(&world, &piece, (Placing){ .area = 1, .foreign = true });
    assert_contains(area_object(world.areas.items, id)->fcl,
                    "ADDVAR (2,V32) SETVAR (V0,V255) PRINT (\"2\",1)");
    world_free(&world);
    world_free(&piece);
    world_free(&source);
}

TEST(shades_keep_their_look_in_another_palette)
{
    World source = world_from_text(house);
    World plain = take(&source, 2);
    assert_true(plain.palette.count == 0 && plain.patterns.count == 0);

    Colors colors;
    colors_resolve(&colors, NULL, NULL);
    colors.palette[20] = colors.palette[77];
    bytes_append(&source.areas.items[0].palette, colors.palette, sizeof colors.palette);
    World piece = take(&source, 2);
    int32_t id = put(&source, &piece, (Placing){ .area = 2 });
    assert_memory_equal(area_object(world_area(&source, 2), id)->shades,
                        ((uint8_t[]){ 0, 77, 77, 77, 77, 77 }), 6);
    id = put(&source, &piece, (Placing){ .area = 1 });
    assert_int_equal(area_object(world_area(&source, 1), id)->shades[1], 20);
    world_free(&plain);
    world_free(&piece);
    world_free(&source);
}

TEST(a_piece_is_refused_when_the_variables_have_run_out)
{
    World world = world_from_text(house);
    World piece = take(&world, 2);
    Text greedy = { 0 };
    for (int variable = FIRST_FREE_VARIABLE; variable < LASTING_VARIABLE; variable++)
        text_print(&greedy, "NOTV (V%d) ", variable);
    ARRAY_PUSH(&world.conditions, (Condition){ .fcl = greedy.items });
    Edit edit = edit_begin(&world);
    Error err;
    assert_false(piece_insert(&edit, &piece, (Placing){ .area = 1, .foreign = true }, NULL, &err));
    assert_contains(err.message, "too few unused variable numbers");
    assert_int_equal(edit.changes.count, 0);
    world_free(&piece);
    world_free(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_works_itself_and_keeps_its_comments_and_outside_references),
        cmocka_unit_test(a_group_brings_its_members_to_another_area),
        cmocka_unit_test(a_loaded_piece_gets_unused_variables_and_brings_their_names_and_its_instruments),
        cmocka_unit_test(shades_keep_their_look_in_another_palette),
        cmocka_unit_test(a_piece_is_refused_when_the_variables_have_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
