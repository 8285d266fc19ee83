/* A designer turns, groups, flips, copies and links some moving things by chance. Then whatever should change
 * nothing, or only move them, is tried on each object, and the game is played to see that it did. */
#include "../../src/editor/document/reshape.h"
#include "../../src/editor/document/turn.h"
#include "../../src/editor/objects/groups.h"
#include "../../src/editor/objects/instances.h"
#include "../../src/editor/viewport/camera.h"
#include "support/paste_rig.h"
#include "support/random.h"
#include "vrstudio/world/group.h"

#include <string.h>

enum { CORNERS = 8, LEEWAY = 24, SEEDS = 9 };

#define MOVER "type: cuboid, moveable: true, yields: true}\n"

static const char *const workshop =
    "vrstudio: 2\n"
    "pictures: [{id: 1, width: 1, height: 1, pixels: '51'}]\n"
    "areas:\n"
    "- id: 1\n"
    "  entrances: [{id: 1, pos: [100,0,100]}]\n"
    "  objects:\n"
    "  - {id: 1, pos: [3600,512,3600], size: [128,64,256], wears: [{picture: 1}], " MOVER
    "  - {id: 2, pos: [3600,576,3600], size: [64,64,64], rot: [0,20,0], " MOVER
    "  - {id: 3, type: group, name: Cart, members: [1, 2], fcl: 'IF SHOT? THEN INVIS (SELF) ENDIF'}\n"
    "  - {id: 4, pos: [4400,512,3600], size: [128,256,128], " MOVER
    "  - {id: 5, pos: [4336,704,3568], size: [256,32,32], name: Sails, " MOVER
    "  - {id: 6, type: group, members: [4, 5]}\n"
    "  - {id: 7, pos: [4000,512,4400], size: [128,256,128], " MOVER
    "  - {id: 8, pos: [4080,768,4480], size: [32,32,32], " MOVER
    "  - {id: 9, type: group, name: Guard, members: [7, 8]}\n"
    "  - {id: 10, type: sprite, pos: [3400,512,4400], size: [64,128,64], yields: true, wears: [{picture: "
    "1}]}\n"
    "  tracks: [{id: 1, points: [[4064,512,4464], [4400,512,4464], [4400,512,4800]]}]\n"
    "  animators:\n"
    "  - {id: 1, autostart: true, fcl: 'INCLUDE (cart) MOVETO (3600,512,3700) LOOP (9) MOVE (20,0,8) "
    "AGAIN'}\n"
    "  - {id: 2, autostart: true, fcl: 'INCLUDE (sails) START TURN (0,5,0) RESTART'}\n"
    "  - {id: 3, autostart: true, fcl: 'INCLUDE (guard) STEER (1) START FOLLOW (1,400) RESTART'}\n"
    "- id: 2\n"
    "  entrances: [{id: 1, pos: [100,0,100]}]\n"
    "- id: 255\n";

typedef struct {
    Vec3 corners[CORNERS];
    bool dressed;
} Body;

typedef ARRAY(Body) Bodies;

/* Returns what is seen in an area after some frames of play. */
static Bodies shapes_in(const Driver *driver, int32_t area, const char *input)
{
    World world;
    record_copy(&world_record, &world, driver->world);
    world.start_area = area;
    Playing *playing = playing_of(world);
    playing_run(playing, input);
    const Scene *scene = game_scene(playing->game, MOMENT_LATEST, &(Viewpoint){ 0 });
    Bodies shapes = { 0 };
    ARRAY_EACH (const SceneItem, item, &scene->items) {
        Vec3 size = item->object->size;
        Body shape = { .dressed = item->object->skins.count > 0 };
        for (int i = 0; i < CORNERS; i++)
            shape.corners[i] = fine_to_units(
                scene_corner(scene, item, vec3(i & 1 ? size.x : 0, i & 2 ? size.y : 0, i & 4 ? size.z : 0)));
        ARRAY_PUSH(&shapes, shape);
    }
    playing_free(playing);
    return shapes;
}

static int32_t gap_between(const Body *a, const Body *b, const Affine *motion)
{
    int32_t widest = a->dressed == b->dressed ? 0 : INT32_MAX;
    for (int i = 0; i < CORNERS; i++) {
        int32_t gap = INT32_MAX;
        for (int j = 0; j < CORNERS; j++)
            gap = min32(gap, vec3_distance(affine_apply(motion, a->corners[i], 1), b->corners[j]));
        widest = max32(widest, gap);
    }
    return widest;
}

/* Returns how far the worst of the later shapes is from where either motion takes any earlier one. */
static int32_t worst_gap(const Bodies *earlier, const Bodies *later, const Affine *motion,
                         const Affine *other)
{
    int32_t worst = 0;
    ARRAY_EACH (const Body, shape, later) {
        int32_t gap = INT32_MAX;
        ARRAY_EACH (const Body, old, earlier)
            gap = min32(gap, min32(gap_between(old, shape, motion), gap_between(old, shape, other)));
        worst = max32(worst, gap);
    }
    return worst;
}

static Document *document_of(Driver *driver)
{
    return &driver->editor->document;
}

static void answer_all(Driver *driver)
{
    while (open_dialogs(driver))
        press_key(driver, strstr(open_message(driver), "line ") ? KEY_ESC : KEY_ENTER);
}

static Affine swing(Driver *driver, int32_t degrees)
{
    Affine motion = rot_as_turn(vec3(0, degrees, 0));
    motion = affine_about(&motion, vec3(4000, 0, 4000), 1);
    Edit edit = document_edit(document_of(driver));
    objects_swing(&edit, 1, &document_of(driver)->selection.objects, &motion);
    document_commit(document_of(driver), &edit, NULL);
    return motion;
}

static Affine reorient(Driver *driver, Orientation orientation)
{
    Haul haul = { .turn = &orientation };
    require(selected_frame(document_of(driver), &haul.frame));
    haul.to = orientation_frame(orientation, haul.frame.box, GRID);
    Edit edit = document_edit(document_of(driver));
    reshape_reorient(document_of(driver), &edit, &haul.frame, orientation, GRID);
    document_commit(document_of(driver), &edit, NULL);
    return haul_as_motion(&haul);
}

static Affine shift(Driver *driver)
{
    OwnFrame frame;
    require(selected_frame(document_of(driver), &frame));
    Edit edit = document_edit(document_of(driver));
    reshape_stretch(document_of(driver), &edit, &frame, box_offset(frame.box, vec3(192, 64, -128)));
    document_commit(document_of(driver), &edit, NULL);
    return affine_shifted(&affine_none, matrix_apply(&frame.turn.forth, vec3(192, 64, -128)), 1);
}

static int32_t any_outermost(Driver *driver, Random *random)
{
    const Area *area = document_area(document_of(driver));
    return group_outermost(area, area->objects.items[random_between(random, 0, area->objects.count - 1)].id);
}

static bool is_part_of_a_mover(const Area *area, int32_t id)
{
    ARRAY_EACH (const Object, group, &area->objects)
        if (*group->name && numbers_find(&group->members, id) >= 0)
            return true;
    return false;
}

static void change_by_chance(Driver *driver, Random *random)
{
    int way = random_between(random, 0, 8);
    int32_t id = any_outermost(driver, random), other = any_outermost(driver, random);
    const Area *area = document_area(document_of(driver));
    int32_t inner = area->objects.items[random_between(random, 0, area->objects.count - 1)].id;
    if (way < 6 && random_one_in(random, 2) && !is_part_of_a_mover(area, inner))
        id = inner;
    select_object(document_of(driver), id);
    if (way < 2) {
        linked_copy(driver->editor);
        if (id == group_outermost(document_area(document_of(driver)), id) && way) {
            select_toggle(document_of(driver), id);
            group_create(driver->editor);
        }
    } else if (way < 4) {
        swing(driver, 5 * random_between(random, 1, 71));
    } else if (way == 4) {
        press_key(driver, KEY_CTRL | 'D');
    } else if (way == 5 && selected_object(document_of(driver))->type == OBJECT_INSTANCE) {
        Edit edit = document_edit(document_of(driver));
        ((Object *)edit_change(&edit, selected_ref(document_of(driver))))->scale = vec3(150, 150, 150);
        document_commit(document_of(driver), &edit, NULL);
    } else if (way == 5) {
        reorient(driver, orientation_flip(random_one_in(random, 2) ? AXIS_X : AXIS_Z));
    } else if (id != other) {
        select_toggle(document_of(driver), other);
        group_create(driver->editor);
    }
    answer_all(driver);
}

/* Each returns the area to look at, or 0 if it does not apply, and may say what motion it made. */
typedef struct {
    const char *name;
    int32_t (*act)(Driver *driver, Affine *motion);
    bool keeps_all; /* so nothing may go missing */
    enum { FOR_ALL, FOR_OUTERMOST, FOR_ANY } scope;
} Trial;

static int32_t cut_and_paste(Driver *driver, Affine *motion)
{
    (void)motion;
    press_key(driver, KEY_CTRL | 'X');
    paste_in(driver, 1);
    return 1;
}

static int32_t copy_away(Driver *driver, Affine *motion)
{
    (void)motion;
    press_key(driver, KEY_CTRL | 'C');
    paste_in(driver, 2);
    return 2;
}

static int32_t cut_away(Driver *driver, Affine *motion)
{
    (void)motion;
    press_key(driver, KEY_CTRL | 'X');
    paste_in(driver, 2);
    return 2;
}

static int32_t cut_away_and_look_back(Driver *driver, Affine *motion)
{
    return cut_away(driver, motion) - 1;
}

static int32_t cut_by_way_of_the_globals(Driver *driver, Affine *motion)
{
    (void)motion;
    press_key(driver, KEY_CTRL | 'X');
    paste_in(driver, GLOBALS_AREA);
    answer_all(driver);
    press_key(driver, KEY_CTRL | 'X');
    paste_in(driver, 1);
    return 1;
}

static int32_t cut_only(Driver *driver, Affine *motion)
{
    (void)motion;
    press_key(driver, KEY_CTRL | 'X');
    return 1;
}

static int32_t load_away(Driver *driver, Affine *motion)
{
    (void)motion;
    press_key(driver, KEY_CTRL | 'C');
    clip_free(&document_of(driver)->clip);
    paste_in(driver, 2);
    answer_all(driver);
    paste_in(driver, 2);
    return 2;
}

static int32_t delete_it(Driver *driver, Affine *motion)
{
    (void)motion;
    press_key(driver, KEY_DELETE);
    return 1;
}

static int32_t unlink_it(Driver *driver, Affine *motion)
{
    (void)motion;
    if (!selection_has_instance(document_of(driver)))
        return 0;
    unlink_selection(driver->editor);
    return 1;
}

static int32_t ungroup(Driver *driver, Affine *motion)
{
    (void)motion;
    const Object *group = selected_object(document_of(driver));
    if (group->type != OBJECT_GROUP || *group->name)
        return 0;
    object_edit_group(driver->editor);
    click(driver, "UNGROUP");
    return 1;
}

static int32_t swing_all(Driver *driver, Affine *motion)
{
    press_key(driver, KEY_CTRL | 'A');
    *motion = swing(driver, 35);
    return 1;
}

static int32_t shift_all(Driver *driver, Affine *motion)
{
    press_key(driver, KEY_CTRL | 'A');
    *motion = shift(driver);
    return 1;
}

static int32_t flip_all(Driver *driver, Affine *motion)
{
    press_key(driver, KEY_CTRL | 'A');
    *motion = reorient(driver, orientation_flip(AXIS_Z));
    return 1;
}

static int32_t quarter_all(Driver *driver, Affine *motion)
{
    press_key(driver, KEY_CTRL | 'A');
    *motion = reorient(driver, orientation_turn(PLUS_Z, PLUS_X));
    return 1;
}

/* What is changed within a source shows in its instances, each in its own way. */
static bool is_within_a_source(Driver *driver)
{
    const Area *area = document_area(document_of(driver));
    int32_t index = selected_ref(document_of(driver)).index;
    bool within = false;
    ARRAY_EACH (const Object, object, &area->objects) {
        Numbers shown =
            object->of ? group_expand(area, &(Numbers){ &(int32_t){ object->of }, 1, 1 }) : (Numbers){ 0 };
        within |= shown.count > 1 && object->of != area->objects.items[index].id &&
                  numbers_find(&shown, index) >= 0;
        ARRAY_FREE(&shown);
    }
    return within;
}

static int32_t shift_one(Driver *driver, Affine *motion)
{
    if (is_within_a_source(driver))
        return 0;
    *motion = shift(driver);
    return 1;
}

static int32_t swing_one(Driver *driver, Affine *motion)
{
    if (is_within_a_source(driver))
        return 0;
    *motion = swing(driver, -50);
    return 1;
}

static Vec3 witness_of(Driver *driver)
{
    return bearing_of(driver->world, selected_ref(document_of(driver))).witness;
}

static int32_t paste_by_click(Driver *driver, Affine *motion, int key)
{
    if (is_within_a_source(driver))
        return 0;
    Vec3 before = witness_of(driver);
    press_key(driver, KEY_CTRL | key);
    driver->editor->viewport.camera.pose = (Pose){ vec3(2560, 1500, 1000), vec3(30, 0, 0) };
    press_key(driver, KEY_CTRL | 'V');
    point_at_place(driver, vec3(2560, 0, 3072));
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    answer_all(driver);
    *motion = affine_shifted(&affine_none, vec3_sub(witness_of(driver), before), FINE);
    return 1;
}

static int32_t cut_aside(Driver *driver, Affine *motion)
{
    return paste_by_click(driver, motion, 'X');
}

static int32_t copy_aside(Driver *driver, Affine *motion)
{
    return paste_by_click(driver, motion, 'C');
}

static int32_t link_one(Driver *driver, Affine *motion)
{
    Vec3 before = witness_of(driver);
    linked_copy(driver->editor);
    *motion = affine_shifted(&affine_none, vec3_sub(witness_of(driver), before), FINE);
    return 1;
}

static const Trial trials[] = {
    { "swing all", swing_all, true, FOR_ALL },
    { "shift all", shift_all, true, FOR_ALL },
    { "flip all", flip_all, true, FOR_ALL },
    { "quarter all", quarter_all, true, FOR_ALL },
    { "cut and paste", cut_and_paste, true, FOR_ANY },
    { "shift one", shift_one, true, FOR_ANY },
    { "swing one", swing_one, true, FOR_ANY },
    { "cut aside", cut_aside, true, FOR_ANY },
    { "copy aside", copy_aside, false, FOR_ANY },
    { "link one", link_one, false, FOR_ANY },
    { "unlink", unlink_it, true, FOR_ANY },
    { "ungroup", ungroup, true, FOR_ANY },
    { "copy away", copy_away, false, FOR_ANY },
    { "cut away", cut_away, false, FOR_ANY },
    { "cut away, what is left", cut_away_and_look_back, false, FOR_ANY },
    { "by way of the globals", cut_by_way_of_the_globals, false, FOR_ANY },
    { "cut only", cut_only, false, FOR_ANY },
    { "load away", load_away, false, FOR_ANY },
    { "delete", delete_it, false, FOR_OUTERMOST },
};

static const char *const moments[] = { "1 end", "12 end" };

static void try_on(Driver *driver, const Trial *trial, int32_t id, const Bodies *before, int seed)
{
    int64_t version = document_version(document_of(driver));
    select_object(document_of(driver), id);
    Affine motion = affine_none;
    int32_t area = trial->act(driver, &motion);
    answer_all(driver);
    for (int i = 0; area && i < COUNT_OF(moments); i++) {
        Bodies now = shapes_in(driver, area, moments[i]);
        int32_t gap = worst_gap(&before[i], &now, &motion, trial->scope == FOR_ALL ? &motion : &affine_none);
        if (gap > LEEWAY || (trial->keeps_all && now.count != before[i].count) || (area == 2 && !now.count))
            fail_msg("Seed %d, %s, object %d: %d astray, with %d shapes of %d", seed, trial->name, id, gap,
                     now.count, before[i].count);
        ARRAY_FREE(&now);
    }
    while (document_version(document_of(driver)) != version)
        document_undo(document_of(driver));
    camera_go(&driver->editor->viewport, 1, NULL);
}

static void try_on_each(Driver *driver, const Trial *trial, const Bodies *before, int seed)
{
    for (int i = 0; i < (trial->scope == FOR_ALL ? 1 : ref_count(driver->world, RECORD_OBJECT, 1)); i++) {
        const Area *area = world_area(driver->world, 1);
        int32_t id = area->objects.items[i].id;
        if (trial->scope == FOR_ALL ||
            (trial->scope == FOR_ANY ? !is_part_of_a_mover(area, id) : group_outermost(area, id) == id))
            try_on(driver, trial, id, before, seed);
    }
}

#define POST(rest)                                                                                        \
    "vrstudio: 2\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [100,0,100]}, {id: 2, pos: [4064,0,3800], " \
    "with: 2}]\n" OBJECTS CUBOID(2, "4000,0,4000", "128,256,128", FCL("IF TOUCHED? THEN GOTO (2) ENDIF")) \
        rest

static const Entrance *last_entrance(const Driver *driver)
{
    const Area *area = driver->world->areas.items;
    return &area->entrances.items[area->entrances.count - 1];
}

TEST(what_is_unlinked_has_its_entrance_where_the_instance_had_it)
{
    Driver *driver = driver_new(POST(SHAPE(3, instance, "of: 2, move: [1000,0,0], rot: [0,90,0]")));
    select_object(document_of(driver), 3);
    unlink_selection(driver->editor);
    assert_vec3(last_entrance(driver)->pos, 4800, 0, 4064);
    assert_int_equal(last_entrance(driver)->rot.y, 90);
    driver_free(driver);
}

TEST(what_is_unlinked_goes_as_far_as_the_larger_instance_did)
{
    Driver *driver = driver_new(
        "vrstudio: 2\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [100,0,100]}]\n  objects:\n"
        "  - {id: 2, pos: [3000,512,3000], size: [128,64,256], " MOVER
        "  - {id: 3, type: instance, of: 2, move: [1000,0,0], rot: [0,90,0], scale: [200,100,50]}\n"
        "  animators: [{id: 1, autostart: true, fcl: 'INCLUDE (2) LET V30 = 40 MOVETO (3100 + V30,512,3200) "
        "MOVE (V30 - 10,8,-40) TURN (0,0,0) VELOCITY (900,0,0) BOUNCEX (3400,0) START DRIFT RESTART'}]\n");
    Bodies before = shapes_in(driver, 1, "20 end");
    select_object(document_of(driver), 3);
    unlink_selection(driver->editor);
    Bodies after = shapes_in(driver, 1, "20 end");
    assert_int_equal(after.count, 2);
    assert_in_range(worst_gap(&after, &before, &affine_none, &affine_none), 0, 3);
    ARRAY_FREE(&before);
    ARRAY_FREE(&after);
    driver_free(driver);
}

TEST(an_instance_lets_animators_by_if_it_is_ticked_to_and_so_does_its_plain_copy)
{
    Driver *driver = driver_new(
        "vrstudio: 2\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [100,0,100]}]\n  objects:\n"
        "  - {id: 1, pos: [3000,0,3000], size: [64,64,64], " MOVER
        "  - {id: 2, type: cuboid, pos: [3200,0,2000], size: [64,64,64]}\n"
        "  - {id: 3, type: instance, of: 2, move: [0,0,1000]}\n"
        "  animators: [{id: 1, autostart: true, fcl: 'INCLUDE (1) LOOP (10) MOVE (40,0,0) AGAIN'}]\n");
    resize_window(driver, 1280, 720);
    select_object(document_of(driver), 3);
    assert_false(has_widget(driver, "Exempt from fog")); /* that is its source's to say */
    for (int step = 0; step < 3; step++) {
        if (step == 1)
            click(driver, "Lets animators by");
        if (step == 2)
            unlink_selection(driver->editor);
        Bodies bodies = shapes_in(driver, 1, "20 end");
        assert_int_equal(bodies.items->corners[0].x > 3300, step > 0);
        ARRAY_FREE(&bodies);
    }
    driver_free(driver);
}

TEST(each_copy_in_a_ring_has_its_entrance_on_the_same_side)
{
    Driver *driver = driver_new(POST(""));
    select_object(document_of(driver), 2);
    press_key(driver, KEY_SHIFT | 'R');
    click(driver, "Ring");
    press_key(driver, KEY_ENTER);
    const Entrance *entrance = last_entrance(driver);
    Poise poise = poise_at(driver->world, ref_find(driver->world, RECORD_OBJECT, 1, entrance->with));
    Vec3 wanted = affine_apply(&poise.whole, vec3_add(poise.box.min, vec3(64, 0, -200)), 1);
    assert_in_range(vec3_distance(entrance->pos, wanted), 0, 2);
    assert_int_equal(entrance->rot.y, 315);
    driver_free(driver);
}

TEST(what_should_change_nothing_in_play_does_not)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = { (uint64_t)seed };
        Driver *driver = driver_new(workshop);
        driver->editor->viewport.camera.pose.eye = vec3(4000, 600, 2000);
        int32_t mover = 3 * (1 + seed % 3);
        select_object(document_of(driver), mover);
        linked_copy(driver->editor);
        select_toggle(document_of(driver), mover);
        group_create(driver->editor);
        swing(driver, 40);
        for (int i = 0; i < seed / 3 * 3; i++)
            change_by_chance(driver, &random);
        char *text = saved_text(driver);
        Bodies before[] = { shapes_in(driver, 1, moments[0]), shapes_in(driver, 1, moments[1]) };
        for (int i = 0; i < COUNT_OF(trials); i++)
            try_on_each(driver, &trials[i], before, seed);
        assert_saved_as(driver, text);
        ARRAY_FREE(&before[0]);
        ARRAY_FREE(&before[1]);
        driver_free(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_unlinked_has_its_entrance_where_the_instance_had_it),
        cmocka_unit_test(what_is_unlinked_goes_as_far_as_the_larger_instance_did),
        cmocka_unit_test(an_instance_lets_animators_by_if_it_is_ticked_to_and_so_does_its_plain_copy),
        cmocka_unit_test(each_copy_in_a_ring_has_its_entrance_on_the_same_side),
        cmocka_unit_test(what_should_change_nothing_in_play_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
