#include "support/game_driver.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/contents.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"

#include <math.h>
#include <string.h>

#define YARD PROJECT_DIR "/tests/formats/yard.wld"

#define DESIGN(body) "BEGIN_DESIGN:\n" body "END_DESIGN:\n"
#define MODULE(name, body) "BEGIN_MODULE: " name "\n" body "END_MODULE: " name "\n"
#define MAIN(body) DESIGN(MODULE("main", body))
#define PLACE(module, rest) "OBJECT:\nMODULE_NAME: " module "\n" rest "END_OBJECT:\n"
#define POLYGON(rest, points) "POLYGON: p\n" rest points
#define SAIL "0 0 0\n0 0 10\n0 20 0\n"
#define SAIL_MODULE MODULE("sail", POLYGON("", SAIL))
/* With this in it, a unit of the file is 10 of the area, and its origin is at 4096, 64, 4096. */
#define RULER POLYGON("", "-358.4 -358.4 0\n-358.4 358.4 0\n358.4 358.4 0\n")

typedef struct {
    World world;
    LoadReport report;
    const Area *area;
    const Object *objects;
    const char *notes;
} Opened;

static Opened open_text(const char *text)
{
    Opened opened;
    Error err;
    assert_ok(world_read((const uint8_t *)text, strlen(text), &opened.world, &opened.report, &err), &err);
    assert_int_equal(opened.report.format, FORMAT_MORFIT);
    opened.area = opened.world.areas.items;
    opened.objects = opened.area->objects.items;
    opened.notes = string_or_empty(opened.report.notes.items);
    ARRAY_EACH (const Object, object, &opened.area->objects)
        assert_true(box_contains(world_bounds(&opened.world), object_box(object)));
    Problems problems = { 0 };
    check_design(&opened.world, &problems);
    assert_int_equal(problems.count, 0);
    return opened;
}

static void let_go(Opened *opened)
{
    world_free(&opened->world);
    ARRAY_FREE(&opened->report.notes);
}

static void assert_refused(const char *text, int line, const char *cause)
{
    World world;
    Error err;
    assert_false(world_read((const uint8_t *)text, strlen(text), &world, NULL, &err));
    assert_contains(err.message, cause);
    assert_int_equal(err.line, line);
}

static Bytes yard_text(void)
{
    Bytes text;
    require(file_read(YARD, 1 << 20, &text, NULL));
    return text;
}

static Rgb color_of(const Opened *opened, uint8_t entry)
{
    return ((const Rgb *)opened->world.palette.items)[entry];
}

static void assert_color(const Opened *opened, uint8_t entry, Rgb expected)
{
    assert_int_equal(rgb_pixel(color_of(opened, entry)), rgb_pixel(expected));
}

TEST(a_world_is_turned_to_our_axes_and_fitted)
{
    Opened opened = open_text(MAIN(RULER POLYGON("", "-30 5 1\n-30 5 11\n-30 25 1\n")));
    assert_vec3(opened.objects[0].pos, 512, 64, 512);
    assert_vec3(opened.objects[0].size, 7168, 0, 7168);
    assert_vec3(opened.objects[1].pos, 4146, 74, 4396);
    assert_vec3(opened.objects[1].size, 200, 100, 0);
    assert_int_equal(opened.area->entrances.count, 1);
    assert_string_equal(opened.notes, "");
    let_go(&opened);
}

/* Returns the box round the corners of all that an object shows, as they stand. */
static Box shown_by(const Opened *opened, int index)
{
    Contents contents = area_contents(&opened->world, opened->area);
    Box box = { vec3(INT16_MAX, INT16_MAX, INT16_MAX), vec3(0, 0, 0) };
    ARRAY_EACH (const Occupant, occupant, &contents)
        for (int i = 0; occupant->ref.index == index && i < shape_of(occupant->object->type)->points; i++) {
            Vec3 corner = occupant_point(occupant, occupant->object->points[i], 1);
            for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
                box.min.axis[axis] = min32(box.min.axis[axis], corner.axis[axis]);
                box.max.axis[axis] = max32(box.max.axis[axis], corner.axis[axis]);
            }
        }
    contents_free(&contents);
    return box;
}

TEST(modules_are_scaled_then_turned_then_moved_and_become_instances)
{
    Opened opened = open_text(
        DESIGN(MODULE("main", RULER "DYNAMIC: boat\nMODULE_NAME: Mast\nLOCATION: 0 100 0\nSCALE: 1 2 3\n"
                                    "MATRIX:\n0 1 0\n-1 0 0\n0 0 1\nEND_OBJECT: boat\n" PLACE("sail", "")
                                        PLACE("hut", ""))
                   MODULE("mast", PLACE("sail", "MATRIX:\n1 0 0 0\n0 1 0 0\n0 0 1 0\n0 5 1 1\n"))
                       SAIL_MODULE MODULE("hut", POLYGON("", SAIL))));
    const Object *boat = &opened.objects[1], *sail = &opened.objects[2];
    assert_int_equal(opened.area->objects.count, 5);
    assert_true(boat->type == OBJECT_INSTANCE && boat->moveable && !sail->moveable);
    assert_string_equal(boat->name, "boat");
    assert_vec3(boat->rot, 0, 270, 0);
    assert_vec3(shown_by(&opened, 1).min, 5096, 94, 4196);
    assert_vec3(box_size(shown_by(&opened, 1)), 0, 300, 400);
    assert_vec3(sail->scale, 50, 33, 100);
    assert_string_equal(area_object(world_area(&opened.world, GLOBALS_AREA), sail->of)->name, "sail");
    assert_int_equal(group_outermost(opened.area, opened.objects[3].id), opened.objects[4].id);
    let_go(&opened);
}

/* The same matrix places a module that is used once, and is so built in place, and one that is used twice. */
TEST(an_instance_stands_where_a_plain_copy_would_however_it_is_turned)
{
    Random random = { 5 };
    int instances = 0;
    for (int round = 0; round < 200; round++) {
        int32_t pitch = round % 4 ? random_between(&random, 0, 359) : 90 * (round / 4);
        Vec3 rot = vec3(pitch, random_between(&random, 0, 359), random_between(&random, 0, 359));
        Matrix turn = affine_turn(vec3_scale(rot, DEGREE)).forth;
        Text matrix = { 0 }, text = { 0 };
        text_print(&matrix, "LOCATION: 9 -80 70\nSCALE: %d 1.3 0.7\nMATRIX:", round % 10 ? 2 : -2);
        for (const Vec3 *row = turn.to; row < turn.to + AXIS_COUNT; row++)
            for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
                text_print(&matrix, " %f", (double)row->axis[axis] / AFFINE_ONE);
        text_print(
            &text,
            DESIGN(MODULE("main", RULER PLACE("once", "%s\n") PLACE("twice", "%s\n") PLACE("twice", ""))
                       MODULE("once", POLYGON("", "9 0 0\n0 0 10\n0 20 0\n"))
                           MODULE("twice", POLYGON("", "9 0 0\n0 0 10\n0 20 0\n"))),
            matrix.items, matrix.items);
        Opened opened = open_text(text.items);
        Box plain = shown_by(&opened, 1), other = shown_by(&opened, 3);
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            assert_true(abs(plain.min.axis[axis] - other.min.axis[axis]) <= 5 &&
                        abs(plain.max.axis[axis] - other.max.axis[axis]) <= 5);
        instances += opened.objects[3].type == OBJECT_INSTANCE;
        let_go(&opened);
        ARRAY_FREE(&matrix);
        ARRAY_FREE(&text);
    }
    assert_int_equal(instances, 180); /* all that are not mirrored */
}

TEST(cameras_become_entrances_and_the_atmosphere_fog)
{
    Bytes text = yard_text();
    Opened opened = open_text((char *)text.items);
    const Entrance *entrances = opened.area->entrances.items;
    assert_string_equal(entrances[0].name, "Gate");
    assert_vec3(entrances[0].rot, 14, 0, 0);
    assert_vec3(entrances[1].rot, 0, 90, 0);
    assert_vec3(eye_after(playing_of(world_from_file(YARD)), "1 end"), 4096, 64 + 1024, 512);
    assert_int_equal(opened.world.fov, 80);
    assert_int_equal(opened.area->far_limit, 0);
    assert_int_equal(opened.area->fog_density, 5);
    assert_int_equal(opened.area->light, 110);
    assert_color(&opened, opened.area->fog_color, (Rgb){ 170, 190, 220 });
    assert_true(!opened.objects[0].fogless && opened.objects[1].fogless);
    assert_contains(opened.notes, "Skipped the picture C:\\bitmaps\\water: It is not beside the file");
    assert_contains(opened.notes, "there\nLights left out: 1\n");
    let_go(&opened);
    ARRAY_FREE(&text);
}

TEST(a_far_camera_comes_in_and_does_not_shrink_the_world_away)
{
    Opened opened = open_text(DESIGN("CAMERA: c\nLOCATION: 1e9 0 0\nCULLING_DEPTH: 100\nEND_CAMERA:\n"
                                     "ATMOSPHERE: 1 2 3 FOG: 0 LIGHT: 0\n" MODULE("main", RULER)));
    assert_in_range(opened.objects[0].size.x, 1500, 1700);
    assert_int_equal(opened.area->entrances.items->pos.z, GRID);
    assert_int_equal(opened.area->far_limit, 222);
    assert_int_equal(opened.area->light, USUAL_LIGHT);
    assert_contains(opened.notes, "Far cameras brought into the area: 1");
    let_go(&opened);
}

TEST(the_start_is_the_first_camera_that_faces_something)
{
    Opened opened =
        open_text(DESIGN("CAMERA: away LOCATION: 50 0 0 DIRECTION: 1 0 0 END_CAMERA:\n"
                         "CAMERA: towards LOCATION: 50 0 0 END_CAMERA:\n"
                         "CAMERA: too LOCATION: 60 0 0 END_CAMERA:\n" MODULE("main", POLYGON("", SAIL))));
    assert_int_equal(opened.world.start_entrance, 2);
    let_go(&opened);
}

/* V30 to V32 have the place of the first, and V33 the X of the second. */
static Playing *watching(World world, int first, int second)
{
    Text watch = { 0 };
    text_print(&watch, "GETXPOS (V30,%d) GETYPOS (V31,%d) GETZPOS (V32,%d) GETXPOS (V33,%d)", first, first,
               first, second);
    ARRAY_PUSH(&world.conditions, (Condition){ .fcl = watch.items });
    return playing_of(world);
}

TEST(dynamic_objects_follow_their_tracks_and_chase)
{
    World world = world_from_file(YARD);
    assert_contains(world.areas.items->animators.items->fcl, "INCLUDE (6)\nSTEER (1)\n");
    Playing *playing = watching(world, 6, 7);
    playing_run(playing, "15 end"); /* by when the cart has turned to face along its track */
    Vec3 start =
        vec3(playing_variable(playing, 30), playing_variable(playing, 31), playing_variable(playing, 32));
    playing_run(playing, "50 end");
    int32_t cart = playing_variable(playing, 30);
    assert_in_range(cart - start.x, 1000, 1050); /* 50 of the file's units a second, for two seconds */
    assert_int_equal(playing_variable(playing, 31), start.y);
    assert_int_equal(playing_variable(playing, 32), start.z);
    assert_in_range(cart - playing_variable(playing, 33), 400, 700);
    playing_free(playing);
}

TEST(physics_throws_an_object_and_the_camera_at_the_start_moves)
{
    Opened opened = open_text(DESIGN(
        "CAMERA: a TRACK: t 0 0 5 CHASE_TYPE: CHASE_TRACK_AIRPLANE SPEED: 9 0 0 END_CAMERA:\n"
        "CAMERA: b CHASE: ball CHASE_TYPE: CHASE_LOCATION END_CAMERA:\nTRACK: t\n0 0 9\n0 99 9\n" MODULE(
            "main",
            RULER "DYNAMIC: ball\nMODULE_NAME: sail\nLOCATION: 0 0 100\nCHASE_TYPE: CHASE_PHYSICS\n"
                  "PHYSICS: SPEED: 0 30 0 FORCE: 0 0 -20 MAX_SPEED: 90 FRICTION: 0.03 ELASTICITY: 0.5\n"
                  "END_OBJECT:\n") SAIL_MODULE));
    const Animator *animators = opened.area->animators.items;
    assert_string_equal(animators[0].fcl, "CAMERA (2)\nOFFSET (0,50,0)\nSTART\nFOLLOW (1,90)\nRESTART");
    assert_contains(animators[1].fcl, "CHASE (0,0,2)");
    assert_true(animators[0].autostart && !animators[1].autostart);
    assert_contains(animators[2].fcl, "FRICTION (3)\nTOPSPEED (900)\nBOUNCE (50)");
    Playing *playing = watching(opened.world, 2, 2);
    playing_run(playing, "26 end");
    assert_in_range(playing_variable(playing, 30) - 4096, 285, 315);
    assert_in_range(1064 - playing_variable(playing, 31), 90, 115);
    playing_free(playing);
    ARRAY_FREE(&opened.report.notes);
}

TEST(a_module_is_built_facing_the_way_that_objects_steer)
{
    Opened opened = open_text(DESIGN(MODULE("main", RULER "DYNAMIC: d MODULE_NAME: car END_OBJECT:\n") MODULE(
        "car", POLYGON("ORIENTATION: FRONT\n", "0 0 0\n0 0 9\n-9 0 0\n"))));
    assert_vec3(opened.objects[1].rot, 0, 90, 0);
    let_go(&opened);
}

TEST(sides_are_lit_by_direction_and_bitmaps_get_colours_of_their_own)
{
    Opened opened =
        open_text(MAIN(POLYGON("COLOR: 200 100 50\nBITMAP: a\n", "0 0 0\n0 9 0\n9 0 0\n")
                           POLYGON("BITMAP: a\n", SAIL) POLYGON("COLOR: 0 0 0\nBITMAP: DeepWater2\n", SAIL)
                               POLYGON("BITMAP: A\n", SAIL) POLYGON("COLOR: 0 0 0\n", SAIL)));
    const Object *objects = opened.objects;
    assert_color(&opened, objects[0].shades[1], (Rgb){ 200, 100, 50 });
    assert_color(&opened, objects[0].shades[0], (Rgb){ 104, 52, 26 });
    assert_int_equal(objects[1].shades[1], objects[3].shades[1]);
    assert_int_not_equal(objects[1].shades[0], objects[1].shades[1]);
    assert_true(rgb_difference(color_of(&opened, objects[1].shades[1]),
                               color_of(&opened, objects[2].shades[1])) > 9000);
    Rgb water = color_of(&opened, objects[2].shades[1]);
    assert_true(water.blue > 200 && water.red < 150);
    assert_int_not_equal(objects[4].shades[1], 0);
    assert_color(&opened, objects[4].shades[1], (Rgb){ 0, 0, 0 });
    let_go(&opened);
}

/* Returns the shade seen on a group's two polygons from the side of -Z. */
static uint8_t shade_from_the_front(const Object *pair)
{
    uint8_t seen[2];
    for (int i = 0; i < 2; i++) {
        Vec3 a = vec3_sub(pair[i].points[1], pair[i].points[0]),
             b = vec3_sub(pair[i].points[2], pair[i].points[0]);
        seen[i] = pair[i].shades[a.x * b.y < a.y * b.x];
    }
    assert_true(!seen[0] != !seen[1]);
    return seen[0] | seen[1];
}

TEST(polygons_back_to_back_each_show_their_own_side_even_when_mirrored)
{
    Opened opened = open_text(DESIGN(MODULE("main", PLACE("sign", "") PLACE("sign", "SCALE: 1 -1 1\n"))
                                         MODULE("sign", POLYGON("COLOR: 200 0 0\n", SAIL) POLYGON(
                                                            "COLOR: 0 0 200\n", "0 20 0\n0 0 10\n0 0 0\n"))));
    assert_color(&opened, shade_from_the_front(world_area(&opened.world, GLOBALS_AREA)->objects.items),
                 (Rgb){ 188, 0, 0 });
    assert_color(&opened, shade_from_the_front(&opened.objects[1]), (Rgb){ 188, 0, 0 });
    let_go(&opened);
}

static int64_t twice_the_area(const Vec3 *points, int count)
{
    int64_t sum = 0;
    for (int from = count - 1, to = 0; to < count; from = to++)
        sum += points[from].x * points[to].y - points[to].x * points[from].y;
    return llabs(sum);
}

TEST(the_parts_of_a_large_polygon_cover_it_exactly_however_it_is_dented)
{
    Random random = { 11 };
    for (int round = 0; round < 200; round++) {
        Vec3 points[60];
        int count = random_between(&random, 7, COUNT_OF(points));
        Text text = { 0 };
        text_print(&text, "BEGIN_DESIGN:\nBEGIN_MODULE: main\n" RULER "POLYGON: star\n");
        for (int i = 0; i < count; i++) {
            double radius = round % 4 ? random_between(&random, 60, 300) : 300, angle = 2 * M_PI * i / count;
            points[i] = vec3((int32_t)(radius * cos(angle)), 300 + (int32_t)(radius * sin(angle)), 0);
            text_print(&text, "0 %d %d\n", points[i].x, points[i].y);
        }
        text_print(&text, "END_MODULE:\nEND_DESIGN:");
        Opened opened = open_text(text.items);
        int64_t sum = 0;
        for (int i = 1; i < opened.area->objects.count; i++)
            sum += twice_the_area(opened.objects[i].points, shape_of(opened.objects[i].type)->points);
        assert_int_equal(sum, 100 * twice_the_area(points, count));
        let_go(&opened);
        ARRAY_FREE(&text);
    }
}

TEST(what_has_no_shape_or_no_number_is_left_out_and_counted)
{
    Opened opened = open_text(DESIGN(
        "CAMERA: c\nLOCATION: nan 0 0\nEND_CAMERA:\nATMOSPHERE: inf 0 nan FOG: nan LIGHT: inf\n" MODULE(
            "main", RULER POLYGON("", "") POLYGON("", "1 1 1\n2 2 2\n3 3 3\n")
                        POLYGON("", "1 1 1\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n1 1 1\n") POLYGON(
                            "", SAIL "0 1e999 0\n") POLYGON("", SAIL "-1.#IND 0 0\n")
                            PLACE("sail", "SCALE: 0 0 0\n") PLACE("sail", "SCALE: 1e300 1e300 1\n") POLYGON(
                                "COLOUR: 1 2 3\nROTATED: no\n", "0 0 0 1.#QNAN 0 0\n0 0 0\n0 0 10\n0 20 0\n"))
            SAIL_MODULE MODULE("spare", "") "BACKGROUND: hills\nANIMATION: fire\nTIMES: 1 2\nflame 0\n"));
    assert_int_equal(opened.area->objects.count, 2);
    assert_vec3(opened.objects[0].size, 7168, 0, 7168);
    assert_int_equal(opened.objects[1].type, OBJECT_TRIANGLE);
    assert_contains(opened.notes, "Skipped the picture hills: ");
    assert_contains(opened.notes, "too little to show: 4\n");
    assert_contains(opened.notes, "undefined number: 4\n");
    assert_contains(opened.notes, "nothing places: 1\n");
    assert_contains(opened.notes, "keywords skipped: 1, the first being COLOUR on line 44\n");
    let_go(&opened);
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char *const changes[][2] = {
        { "\n", "\r\n" },
        { "\n", "\r" },
        { "\n", "\r\r\n" },
        { "\n", " // note: 1\n\n" },
        { "\n", "\n/* a\nb: */" },
        { " ", " \t " },
        { ": ", " : " },
        { ": ", ":" },
        { "\t", "" },
        { "0 ", "0, " },
        { "BEGIN_", "begin " },
        { "MODULE_NAME: hut", "Module Name: HUT" },
        { "YES", "yes" },
        { "// A", "\xEF\xBB\xBF//" },
        { "END_DESIGN:\n", "End Design:\x1A" },
    };
    Bytes clean = yard_text();
    Opened expected = open_text((char *)clean.items);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Text text = { 0 };
        const char *at = (char *)clean.items;
        for (const char *found; (found = strstr(at, changes[i][0])); at = found + strlen(changes[i][0]))
            text_print(&text, "%.*s%s", (int)(found - at), at, changes[i][1]);
        require(text.count > 0);
        text_print(&text, "%s", at);
        Opened opened = open_text(text.items);
        assert_true(record_equal(&world_record, &opened.world, &expected.world));
        assert_string_equal(opened.notes, expected.notes);
        let_go(&opened);
        ARRAY_FREE(&text);
    }
    let_go(&expected);
    ARRAY_FREE(&clean);
}

TEST(a_fault_is_named_with_its_line)
{
    assert_refused(MODULE("main", ""), 1, "must begin with BEGIN_DESIGN");
    assert_refused("BEGIN_DESIGN:\r\r\n\r\r\nPOLYGON:\r\r\n", 3, "POLYGON must be inside a module");
    assert_refused("BEGIN_DESIGN:\n" MODULE("main", ""), 3, "ends without END_DESIGN");
    assert_refused("\n/* notes\n" MAIN(""), 2, "comment has no */");
    assert_refused(MAIN("") MAIN(""), 5, "Only comments may follow");
    assert_refused(DESIGN(SAIL_MODULE), 0, "no module called main");
    assert_refused(DESIGN("BEGIN_MODULE: main\n" SAIL_MODULE), 2, "main has no END_MODULE");
    assert_refused(DESIGN(MODULE("main", "") MODULE("Main", "")), 4, "defined twice, first on line 2");
    assert_refused(DESIGN("CAMERA: eye\n" MODULE("main", "")), 2, "CAMERA eye has no END_CAMERA");
    assert_refused(MAIN("END_OBJECT:\n"), 3, "END_OBJECT has no OBJECT");
    assert_refused(MAIN("1 2 3\n"), 3, "belong to no POLYGON");
    assert_refused(MAIN(PLACE("tree", "")), 3, "no module tree");
    assert_refused(MAIN("OBJECT:\nEND_OBJECT:\n"), 3, "no MODULE_NAME");
    assert_refused(MAIN(PLACE("main", "LOCATION: 1,5 2 3\n")), 5, "LOCATION takes 3 numbers, not 4");
    assert_refused(DESIGN(MODULE("main", PLACE("sail", "MATRIX: 1 0\n0\n")) SAIL_MODULE), 5,
                   "9 or 16 numbers, not 3");
    assert_refused(MAIN(POLYGON("", "1 2 x3\n")), 4, "\"x3\" is not a number");
    assert_refused(MAIN(POLYGON("", "1 2\n")), 4, "3 to 6 numbers on a line, not 2");
    assert_refused(MAIN(POLYGON("NUM_OF_POINTS: 4\n", SAIL)), 3, "has 3 points, but its NUM_OF_POINTS is 4");
}

/* Module m1 is placed in main, m2 in m1 and so on, each so many times. */
static Text nest(int levels, int copies)
{
    Text text = { 0 };
    text_print(&text, "BEGIN_DESIGN:\nBEGIN_MODULE: main\n");
    for (int level = 1; level < levels; level++) {
        for (int i = 0; i < copies; i++)
            text_print(&text, "OBJECT: MODULE_NAME: m%d LOCATION: %d 0 0 END_OBJECT: ", level, i);
        text_print(&text, "END_MODULE:\nBEGIN_MODULE: m%d\n", level);
    }
    text_print(&text, POLYGON("", SAIL) "END_MODULE:\nEND_DESIGN:");
    return text;
}

TEST(modules_that_contain_themselves_or_multiply_are_refused_by_name)
{
    assert_refused(DESIGN(MODULE("main", PLACE("egg", "")) MODULE("egg", PLACE("hen", ""))
                              MODULE("hen", PLACE("EGG", ""))),
                   13, "Module egg contains itself");
    Text texts[] = { nest(60, 10), nest(2, 16001), nest(5000, 1), nest(2, 16000), nest(64, 1) };
    assert_refused(texts[0].items, 110, "Module m54 comes to more than the limit of 250000 objects");
    assert_refused(texts[1].items, 2, "Module main comes to more than the limit of 16000 objects");
    assert_refused(texts[2].items, 129, "Module m64 takes nesting past the limit of 64");
    for (int i = 3; i < COUNT_OF(texts); i++) {
        Opened opened = open_text(texts[i].items);
        assert_int_equal(opened.area->objects.count, i == 3 ? MOST_OBJECTS : 64);
        let_go(&opened);
    }
    for (int i = 0; i < COUNT_OF(texts); i++)
        ARRAY_FREE(&texts[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_is_turned_to_our_axes_and_fitted),
        cmocka_unit_test(modules_are_scaled_then_turned_then_moved_and_become_instances),
        cmocka_unit_test(an_instance_stands_where_a_plain_copy_would_however_it_is_turned),
        cmocka_unit_test(cameras_become_entrances_and_the_atmosphere_fog),
        cmocka_unit_test(a_far_camera_comes_in_and_does_not_shrink_the_world_away),
        cmocka_unit_test(the_start_is_the_first_camera_that_faces_something),
        cmocka_unit_test(dynamic_objects_follow_their_tracks_and_chase),
        cmocka_unit_test(physics_throws_an_object_and_the_camera_at_the_start_moves),
        cmocka_unit_test(a_module_is_built_facing_the_way_that_objects_steer),
        cmocka_unit_test(sides_are_lit_by_direction_and_bitmaps_get_colours_of_their_own),
        cmocka_unit_test(polygons_back_to_back_each_show_their_own_side_even_when_mirrored),
        cmocka_unit_test(the_parts_of_a_large_polygon_cover_it_exactly_however_it_is_dented),
        cmocka_unit_test(what_has_no_shape_or_no_number_is_left_out_and_counted),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(modules_that_contain_themselves_or_multiply_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
