/* Hollow and Cut opening. */
#include "../../src/editor/document/document.h"
#include "../../src/editor/document/history.h"
#include "../../src/editor/document/selection.h"
#include "../../src/editor/files/open_world.h"
#include "../../src/editor/menus/commands.h"
#include "../../src/editor/tools/carve.h"
#include "../../src/editor/viewport/camera.h"
#include "../../src/editor/viewport/pick.h"
#include "support/yard_world.h"

#include <stdio.h>

enum { SEEDS = 150, CUTS = 4, BLOCK = 1, GROUP = 2 };

static const uint8_t block_shades[MOST_FACES] = { 21, 22, 23, 24, 25, 26 };

static int64_t volume(Box box)
{
    Vec3 size = box_size(box);
    return (int64_t)size.x * size.y * size.z;
}

/* Returns the volume of the block that is in none of the holes, by inclusion and exclusion. */
static int64_t volume_left(Box block, const Box *holes, int count)
{
    int64_t sum = 0;
    for (unsigned set = 0; set < 1U << count; set++) {
        Box common = block;
        for (int i = 0; i < count; i++)
            for (Axis axis = AXIS_X; axis < AXIS_COUNT && set >> i & 1; axis++) {
                common.min.axis[axis] = max32(common.min.axis[axis], holes[i].min.axis[axis]);
                common.max.axis[axis] =
                    max32(common.min.axis[axis], min32(common.max.axis[axis], holes[i].max.axis[axis]));
            }
        sum += __builtin_parity(set) ? -volume(common) : volume(common);
    }
    return sum;
}

/* Pieces that are in the block, in no hole and in no other piece, and have all the volume, leave no gap. */
static void check_tiling(const Area *area, Box block, const Box *holes, int count)
{
    int64_t filled = 0;
    ARRAY_EACH (const Object, piece, &area->objects) {
        if (piece->type == OBJECT_GROUP)
            continue;
        Box box = object_box(piece);
        assert_true(volume(box) > 0 && box_contains(block, box));
        for (Direction side = MINUS_X; side < DIRECTION_COUNT; side++) {
            Axis axis = direction_axis(side);
            if (direction_sign(side) > 0 ? box.max.axis[axis] == block.max.axis[axis]
                                         : box.min.axis[axis] == block.min.axis[axis])
                assert_int_equal(piece->shades[side], block_shades[side]);
        }
        assert_string_equal(piece->fcl, "SOUND (1)");
        assert_true(numbers_find(&area_object(area, GROUP)->members, piece->id) >= 0);
        for (int i = 0; i < count; i++)
            assert_false(box_overlaps(box, holes[i]));
        for (const Object *other = area->objects.items; other < piece; other++)
            assert_false(box_overlaps(box, object_box(other)));
        filled += volume(box);
    }
    assert_int_equal(filled, volume_left(block, holes, count));
}

static void start_with_block(Driver *driver, Box block)
{
    Vec3 size = box_size(block);
    char text[512];
    snprintf(text, sizeof text,
             "vrstudio: 1\nareas:\n- id: 1\n  objects:\n"
             "  - {id: 1, type: cuboid, pos: [%d, %d, %d], size: [%d, %d, %d], shades: [21, 22, 23, 24, 25, "
             "26], fcl: SOUND (1)}\n"
             "  - {id: 2, type: group, members: [1]}\n",
             block.min.x, block.min.y, block.min.z, size.x, size.y, size.z);
    replace_world(driver->editor, world_from_text(text));
}

/* Half of them are off the grid. */
static Box random_block(Random *random)
{
    int32_t unit = random_one_in(random, 2) ? GRID : 1;
    Box block;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        block.min.axis[axis] = random_between(random, 2048 / unit, 4096 / unit) * unit;
        block.max.axis[axis] = block.min.axis[axis] + random_between(random, 448 / unit, 1280 / unit) * unit;
    }
    return block;
}

static Vec3 random_grid_point(Random *random, Box box, int32_t margin)
{
    Vec3 point;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        point.axis[axis] = random_between(random, (box.min.axis[axis] - margin) / GRID + 1,
                                          (box.max.axis[axis] + margin - 1) / GRID) *
                           GRID;
    return point;
}

/* Drags on the front wall, often past its edge or over an earlier opening. False if it found nowhere to drag.
 */
static bool cut_at_random(Driver *driver, Random *random, Box wall, Box *hole)
{
    Vec3 from = random_grid_point(random, (Box){ wall.min, vec3_add(wall.max, vec3(0, 0, GRID)) }, 0);
    Vec3 to = random_grid_point(random, wall, 2 * GRID);
    from.z = to.z = wall.min.z;
    point_at_place(driver, from);
    Pick pick;
    if (!view_pick_face(&driver->editor->viewport, driver->x, driver->y, &pick) ||
        pick.point.z > wall.min.z + 1 || from.x == to.x || from.y == to.y)
        return false;
    hold_button(driver, BUTTON_LEFT);
    point_at_place(driver, to);
    release_button(driver, BUTTON_LEFT);
    to.z = wall.max.z;
    *hole = box_union((Box){ from, from }, (Box){ to, to });
    return true;
}

TEST(hollowing_and_cutting_leave_neither_gap_nor_overlap)
{
    int cuts = 0;
    Driver *driver = driver_new(NULL);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Random random = { seed };
        Box block = random_block(&random);
        start_with_block(driver, block);
        select_object(&driver->editor->document, BLOCK);
        press_key(driver, '8');
        press_key(driver, 'O');
        int32_t thickness = GRID;
        for (; thickness < 3 * GRID && random_one_in(&random, 2); thickness += GRID)
            press_key(driver, '=');
        press_key(driver, KEY_ENTER);
        Vec3 walls = vec3(thickness, thickness, thickness);
        Box holes[1 + CUTS] = { { vec3_add(block.min, walls), vec3_sub(block.max, walls) } };
        int count = 1;
        check_tiling(document_area(&driver->editor->document), block, holes, count);
        driver->editor->viewport.camera.ortho.across = 4096;
        press_key(driver, 'K');
        Box front = { block.min, vec3(block.max.x, block.max.y, block.min.z + thickness) };
        for (int i = 0; i < CUTS; i++) {
            if (cut_at_random(driver, &random, front, &holes[count]))
                count += volume_left(block, holes, count + 1) < volume_left(block, holes, count);
            check_tiling(document_area(&driver->editor->document), block, holes, count);
        }
        assert_int_equal(driver->editor->document.history.done, count);
        cuts += count - 1;
    }
    driver_free(driver);
    assert_true(cuts > 2 * SEEDS);
}

TEST(any_hole_on_any_side_is_carved_exactly)
{
    Driver *driver = driver_new(NULL);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Random random = { seed };
        Box block = random_block(&random);
        Vec3 within = random_grid_point(&random, block, 0);
        Vec3 anywhere = random_grid_point(&random, block, 8 * GRID);
        Box hole = box_union((Box){ vec3_sub(within, vec3(1, 1, 1)), within }, (Box){ anywhere, anywhere });
        start_with_block(driver, block);
        assert_true(carve(driver->editor, &(Numbers){ (int32_t[]){ BLOCK }, 1, 1 }, hole, NULL));
        check_tiling(document_area(&driver->editor->document), block, &hole, 1);
    }
    driver_free(driver);
}

TEST(a_script_that_named_the_cuboid_names_all_its_pieces)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    press_key(driver, 'O');
    press_key(driver, KEY_ENTER);
    const Object *crate = object_numbered(driver, YARD_CRATE);
    assert_int_equal(crate->type, OBJECT_GROUP);
    assert_string_equal(crate->name, "Crate");
    assert_int_equal(crate->members.count, 6);
    assert_contains(crate->fcl, "INVIS (2)");
    assert_null(object_numbered(driver, crate->members.items[5])->fcl);
    driver_free(driver);
}

TEST(the_pieces_of_a_global_object_appear_where_it_did)
{
    Driver *driver = driver_new("vrstudio: 1\nareas:\n- {id: 1, globals: [7]}\n- id: 255\n  objects:\n"
                                "  - {id: 7, type: cuboid, pos: [0, 0, 0], size: [512, 512, 512]}\n");
    camera_go(&driver->editor->viewport, GLOBALS_AREA, NULL);
    select_object(&driver->editor->document, 7);
    press_key(driver, 'O');
    press_key(driver, KEY_ENTER);
    assert_int_equal(object_numbered(driver, 7)->members.count, 6);
    ARRAY_EACH (const int32_t, piece, &object_numbered(driver, 7)->members)
        assert_true(numbers_find(&world_area(driver->world, 1)->globals, *piece) >= 0);
    driver_free(driver);
}

static void cut_door(Driver *driver, Vec3 from, Vec3 to)
{
    press_key(driver, 'K');
    driver->modifiers = KEY_SHIFT;
    point_at_place(driver, from);
    hold_button(driver, BUTTON_LEFT);
    point_at_place(driver, to);
    release_button(driver, BUTTON_LEFT);
    driver->modifiers = 0;
}

TEST(a_door_fills_its_opening_and_joins_the_house)
{
    Driver *driver = yard_open();
    cut_door(driver, vec3(4864, 10, 5120), vec3(5056, 320, 5120));
    const Numbers *members = &object_numbered(driver, YARD_HUT)->members;
    const Object *door = object_numbered(driver, members->items[members->count - 1]);
    assert_string_equal(door->name, "Door");
    assert_vec3(door->pos, 4864, 0, 5120);
    assert_vec3(door->size, 192, 320, 640);
    assert_int_equal(driver->editor->document.history.done, 1);
    driver_free(driver);
}

TEST(an_8_bit_world_gets_loose_pieces)
{
    Driver *driver = driver_new("vrstudio: 1\nedition: spectrum\nareas:\n- id: 1\n  objects:\n"
                                "  - {id: 2, type: cuboid, pos: [3584, 0, 6144], size: [1024, 512, 512]}\n");
    select_object(&driver->editor->document, 2);
    press_key(driver, 'O');
    press_key(driver, KEY_ENTER);
    cut_door(driver, vec3(3968, 10, 6144), vec3(4160, 320, 6144));
    assert_string_equal(open_message(driver), "");
    assert_int_equal(document_area(&driver->editor->document)->objects.count, 5 + 3 + 1);
    assert_false(command_enabled(&driver->editor->document, command_named("tools.link")));
    driver_free(driver);
}

TEST(a_cuboid_too_small_for_its_walls_is_left_alone)
{
    Driver *driver = yard_open();
    select_object(&driver->editor->document, YARD_CRATE);
    press_key(driver, 'O');
    press_key(driver, '=');
    press_key(driver, KEY_ENTER);
    assert_false(document_is_unsaved(&driver->editor->document));
    driver_free(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hollowing_and_cutting_leave_neither_gap_nor_overlap),
        cmocka_unit_test(any_hole_on_any_side_is_carved_exactly),
        cmocka_unit_test(a_script_that_named_the_cuboid_names_all_its_pieces),
        cmocka_unit_test(the_pieces_of_a_global_object_appear_where_it_did),
        cmocka_unit_test(a_door_fills_its_opening_and_joins_the_house),
        cmocka_unit_test(an_8_bit_world_gets_loose_pieces),
        cmocka_unit_test(a_cuboid_too_small_for_its_walls_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
