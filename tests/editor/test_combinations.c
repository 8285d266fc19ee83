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

enum { CORNERS = 8, LEEWAY = 24, SELECTION_LEEWAY = 8, SEEDS = 9 };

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

/* Returns what the selection is, holds or shows in the editor. */
static Bodies selected_shapes(const Document *document)
{
    Numbers indices = selected_indices(document);
    Contents contents = contents_at(&document->world, document_area(document), &indices);
    Bodies shapes = { 0 };
    ARRAY_EACH (const Occupant, occupant, &contents) {
        Vec3 size = occupant->object->size;
        Body shape = { .dressed = occupant->object->skins.count > 0 };
        for (int i = 0; i < CORNERS; i++)
            shape.corners[i] =
                occupant_point(occupant, vec3(i & 1 ? size.x : 0, i & 2 ? size.y : 0, i & 4 ? size.z : 0), 1);
        if (!shape_of(occupant->object->type)->holder)
            ARRAY_PUSH(&shapes, shape);
    }
    contents_free(&contents);
    ARRAY_FREE(&indices);
    return shapes;
}

/* It stops looking once the gap is known to be `enough`. */
static int32_t gap_between(const Body *a, const Body *b, const Affine *motion, int32_t enough)
{
    int32_t widest = a->dressed == b->dressed ? 0 : INT32_MAX;
    for (int i = 0; i < CORNERS && widest < enough; i++) {
        Vec3 corner = affine_apply(motion, a->corners[i], 1);
        int32_t gap = INT32_MAX;
        for (int j = 0; j < CORNERS; j++)
            gap = min32(gap, vec3_distance(corner, b->corners[j]));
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
            gap =
                min32(gap, min32(gap_between(old, shape, motion, gap), gap_between(old, shape, other, gap)));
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
    } else if (way == 6 && id != group_outermost(area, inner) && !is_part_of_a_mover(area, inner)) {
        select_toggle(document_of(driver), inner); /* which is then in two groups that overlap */
        group_create(driver->editor);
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
    bool selects; /* what is selected afterwards is just what was, taken through the motion */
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

static int32_t unlink_all(Driver *driver, Affine *motion)
{
    select_none(document_of(driver));
    ARRAY_EACH (const Object, object, &document_area(document_of(driver))->objects)
        if (object->type == OBJECT_INSTANCE)
            select_toggle(document_of(driver), object->id);
    return unlink_it(driver, motion);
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
    *motion = swing(driver, 35);
    return 1;
}

static int32_t shift_all(Driver *driver, Affine *motion)
{
    *motion = shift(driver);
    return 1;
}

static int32_t flip_all(Driver *driver, Affine *motion)
{
    *motion = reorient(driver, orientation_flip(AXIS_Z));
    return 1;
}

static int32_t quarter_all(Driver *driver, Affine *motion)
{
    *motion = reorient(driver, orientation_turn(PLUS_Z, PLUS_X));
    return 1;
}

/* What is changed within a source shows in its instances, each in its own way. */
static bool is_within_a_source(Driver *driver)
{
    const Area *area = document_area(document_of(driver));
    Numbers selected = selected_indices(document_of(driver));
    bool within = false;
    ARRAY_EACH (const Object, object, &area->objects) {
        Numbers shown =
            object->of ? group_expand(area, &(Numbers){ &(int32_t){ object->of }, 1, 1 }) : (Numbers){ 0 };
        int source = ref_find(driver->world, RECORD_OBJECT, 1, object->of).index;
        ARRAY_EACH (const int32_t, part, &shown)
            within |= numbers_find(&selected, *part) >= 0 && numbers_find(&selected, source) < 0;
        ARRAY_FREE(&shown);
    }
    ARRAY_FREE(&selected);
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
    Bodies shapes = selected_shapes(document_of(driver));
    require(shapes.items);
    Vec3 corner = fine_from_units(shapes.items->corners[0]);
    ARRAY_FREE(&shapes);
    return corner;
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
    { "swing all", swing_all, true, FOR_ALL, true },
    { "shift all", shift_all, true, FOR_ALL, true },
    { "flip all", flip_all, true, FOR_ALL, true },
    { "quarter all", quarter_all, true, FOR_ALL, true },
    { "unlink all", unlink_all, true, FOR_ALL, false },
    { "cut and paste", cut_and_paste, true, FOR_ANY, true },
    { "shift one", shift_one, true, FOR_ANY, true },
    { "swing one", swing_one, true, FOR_ANY, true },
    { "cut aside", cut_aside, true, FOR_ANY, true },
    { "copy aside", copy_aside, false, FOR_ANY, true },
    { "link one", link_one, false, FOR_ANY, true },
    { "unlink", unlink_it, true, FOR_ANY, true },
    { "ungroup", ungroup, true, FOR_ANY, false },
    { "copy away", copy_away, false, FOR_ANY, true },
    { "cut away", cut_away, false, FOR_ANY, true },
    { "cut away, what is left", cut_away_and_look_back, false, FOR_ANY, false },
    { "by way of the globals", cut_by_way_of_the_globals, false, FOR_ANY, false },
    { "cut only", cut_only, false, FOR_ANY, false },
    { "load away", load_away, false, FOR_ANY, false },
    { "delete", delete_it, false, FOR_OUTERMOST, false },
};

static const char *const moments[] = { "1 end", "12 end" };

static void check_selection(Driver *driver, const Trial *trial, const Bodies *held, const Affine *motion,
                            int32_t id, int seed)
{
    Bodies now = selected_shapes(document_of(driver));
    int32_t gap = worst_gap(held, &now, motion, motion);
    if (gap > SELECTION_LEEWAY || now.count != held->count)
        fail_msg("Seed %d, %s, object %d: the selection is %d astray, with %d shapes of %d", seed,
                 trial->name, id, gap, now.count, held->count);
    ARRAY_FREE(&now);
}

static void try_on(Driver *driver, const Trial *trial, int32_t id, const Bodies *before, int seed)
{
    int64_t version = document_version(document_of(driver));
    select_object(document_of(driver), id);
    if (trial->scope == FOR_ALL)
        press_key(driver, KEY_CTRL | 'A');
    Bodies held = selected_shapes(document_of(driver));
    bool stays_whole = !is_within_a_source(driver);
    Affine motion = affine_none;
    int32_t area = trial->act(driver, &motion);
    answer_all(driver);
    if (area && trial->selects && stays_whole)
        check_selection(driver, trial, &held, &motion, id, seed);
    ARRAY_FREE(&held);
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

static void try_everything(Driver *driver, int seed)
{
    char *text = saved_text(driver);
    Bodies before[] = { shapes_in(driver, 1, moments[0]), shapes_in(driver, 1, moments[1]) };
    for (int i = 0; i < COUNT_OF(trials); i++)
        try_on_each(driver, &trials[i], before, seed);
    assert_saved_as(driver, text);
    ARRAY_FREE(&before[0]);
    ARRAY_FREE(&before[1]);
    driver_free(driver);
}

#define BLOCKS(rest)                                                                                        \
    "vrstudio: 2\nnested_groups: true\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [100,0,100]}]\n" OBJECTS \
        CUBOID(1, "3600,0,3600", "128,64,256", "") CUBOID(2, "4000,0,3600", "64,128,192", "")               \
            CUBOID(3, "3600,0,4200", "256,192,64", "")                                                      \
                SHAPE(4, instance, "of: 1, move: [800,0,300], rot: [0,25,0]") rest                          \
        "- id: 2\n  entrances: [{id: 1, pos: [100,0,100]}]\n- id: 255\n"
#define PLAIN(id, members) SHAPE(id, group, "members: [" members "]")
#define TURNED(id, yaw, x, members) \
    SHAPE(id, group, "rot: [0," #yaw ",0], pivot: [" #x ",0,4000], members: [" members "]")

TEST(groups_that_overlap_or_whose_turns_cancel_lead_nothing_astray)
{
    static const char *const scenes[] = {
        /* The instance's parent is first the plain group, and then the turned one. */
        BLOCKS(TURNED(5, 40, 4000, "1,4") PLAIN(6, "2,4") SHAPE(7, instance, "of: 5, move: [0,0,900]")),
        BLOCKS(PLAIN(5, "2,4") TURNED(6, 40, 4000, "1,4") SHAPE(7, instance, "of: 5, move: [0,0,900]")),
        /* The source has a part that is not in the group which turns both it and its instance. */
        BLOCKS(PLAIN(5, "1,2") PLAIN(6, "2,3") SHAPE(7, instance, "of: 5, move: [0,0,900]")
                   TURNED(8, 70, 4000, "5,7")),
        /* The source holds an instance of something else in the turned group. */
        BLOCKS(PLAIN(5, "2,4") SHAPE(6, instance, "of: 5, move: [0,0,900]") TURNED(7, 65, 4000, "1,5,6")),
        /* All that the turned group has is in a larger one too. */
        BLOCKS(PLAIN(5, "1,2,3") TURNED(6, 40, 4000, "2")),
        BLOCKS(TURNED(5, 40, 4000, "1,4") TURNED(6, -40, 3500, "5,2")),
    };
    for (int i = 0; i < COUNT_OF(scenes); i++)
        try_everything(driver_new(scenes[i]), i);
}

TEST(a_linked_copy_is_put_where_its_track_is_within_the_area)
{
    Driver *driver = driver_new(
        "vrstudio: 2\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [100,0,100]}]\n  objects:\n"
        "  - {id: 1, pos: [7808,0,4000], size: [128,64,128], " MOVER
        "  tracks: [{id: 1, points: [[7872,0,4064], [8120,0,4064]]}]\n"
        "  animators: [{id: 1, autostart: true, fcl: 'INCLUDE (1) START FOLLOW (1,400) RESTART'}]\n");
    select_object(document_of(driver), 1);
    Affine motion;
    link_one(driver, &motion);
    for (int frames = 2; frames < 20; frames += 2) {
        Text input = { 0 };
        text_print(&input, "%d end", frames);
        Bodies bodies = shapes_in(driver, 1, input.items);
        assert_int_equal(bodies.count, 2);
        assert_in_range(gap_between(&bodies.items[0], &bodies.items[1], &motion, INT32_MAX), 0, 2);
        ARRAY_FREE(&bodies);
        ARRAY_FREE(&input);
    }
    driver_free(driver);
}

TEST(many_instances_are_unlinked_at_once_and_each_plays_as_it_did)
{
    for (int nested = 0; nested < 2; nested++) {
        Driver *driver = driver_new(workshop);
        driver->editor->document.world.nested_groups = nested;
        static const int32_t sources[] = { 3, 6, 9, 10, 4, 7, 11 };
        Edit edit = document_edit(document_of(driver));
        Object group = object_blank(OBJECT_GROUP, 100);
        for (int i = 0; i < 5 * COUNT_OF(sources); i++) {
            Object instance = object_blank(OBJECT_INSTANCE, 11 + i);
            instance.of = sources[i % COUNT_OF(sources)];
            instance.move = vec3(i % 7 * 500 - 1200, 0, i / 7 * 700 - 1200);
            instance.rot.y = 10 * i;
            instance.scale = i % 3 ? instance.scale : vec3(150, 150, 150);
            edit_add(&edit, RECORD_OBJECT, 1, &instance);
            if (i % 4 == 1)
                ARRAY_PUSH(&group.members, instance.id);
        }
        edit_add(&edit, RECORD_OBJECT, 1, &group);
        ARRAY_FREE(&group.members);
        assert_true(document_commit(document_of(driver), &edit, NULL));
        Bodies before = shapes_in(driver, 1, moments[1]);
        unlink_all(driver, NULL);
        if (open_dialogs(driver))
            fail_msg("%s", open_message(driver));
        assert_int_equal(document_of(driver)->selection.objects.count, 5 * COUNT_OF(sources));
        ARRAY_EACH (const Object, object, &document_area(document_of(driver))->objects)
            assert_int_not_equal(object->type, OBJECT_INSTANCE);
        Bodies after = shapes_in(driver, 1, moments[1]);
        assert_int_equal(after.count, before.count);
        assert_in_range(worst_gap(&after, &before, &affine_none, &affine_none), 0, LEEWAY);
        ARRAY_FREE(&before);
        ARRAY_FREE(&after);
        driver_free(driver);
    }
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
        try_everything(driver, seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_unlinked_has_its_entrance_where_the_instance_had_it),
        cmocka_unit_test(what_is_unlinked_goes_as_far_as_the_larger_instance_did),
        cmocka_unit_test(an_instance_lets_animators_by_if_it_is_ticked_to_and_so_does_its_plain_copy),
        cmocka_unit_test(each_copy_in_a_ring_has_its_entrance_on_the_same_side),
        cmocka_unit_test(groups_that_overlap_or_whose_turns_cancel_lead_nothing_astray),
        cmocka_unit_test(a_linked_copy_is_put_where_its_track_is_within_the_area),
        cmocka_unit_test(many_instances_are_unlinked_at_once_and_each_plays_as_it_did),
        cmocka_unit_test(what_should_change_nothing_in_play_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
