/* Turned, scaled and nested shapes, read from worlds, against a ray caster. Where each stands is worked out
 * here in floating point, from the rules in docs/reference/files.md. */
#include "support/random_scene.h"

#include <math.h>

enum { NONE = -1, MOST_RECORDS = 64, REACH = 512 };

/* A world of one area, whose ids are its indices plus 1, and what ought to be seen of it. */
typedef struct {
    BuiltScene *built;
    World world;
    int parents[MOST_RECORDS];
    Scene expected;
    ARRAY(Placing) placings;
} Yard;

typedef struct {
    Point least, most;
} Extent;

static Object *object_at(const Yard *yard, int index)
{
    return &yard->built->objects.items[index];
}

static bool is_within(const Yard *yard, int index, int outer)
{
    return index != NONE && (index == outer || is_within(yard, yard->parents[index], outer));
}

static Placing standing(const Yard *yard, int index, int anchor);

/* A group or an instance has the box of whole units round the boxes that it holds or shows. */
static Extent extent_of(const Yard *yard, int index)
{
    const Object *object = object_at(yard, index);
    if (!shape_of(object->type)->holder)
        return (Extent){ point_of(object->pos), point_of(vec3_add(object->pos, object->size)) };
    Extent all = { { { INFINITY, INFINITY, INFINITY } }, { { -INFINITY, -INFINITY, -INFINITY } } };
    for (int part = 0; part < index; part++) {
        if (object_at(yard, part)->type == OBJECT_GROUP ||
            !is_within(yard, part, object->of ? object->of - 1 : index))
            continue;
        Extent box = extent_of(yard, part);
        Placing placing = standing(yard, part, index);
        for (int corner = 0; corner < 8; corner++) {
            Point place;
            for (int axis = 0; axis < AXIS_COUNT; axis++)
                place.axis[axis] = (corner >> axis & 1 ? box.most : box.least).axis[axis];
            place = placing_apply(&placing, place);
            for (int axis = 0; axis < AXIS_COUNT; axis++) {
                all.least.axis[axis] = fmin(all.least.axis[axis], floor(place.axis[axis] + 1e-9));
                all.most.axis[axis] = fmax(all.most.axis[axis], ceil(place.axis[axis] - 1e-9));
            }
        }
    }
    return all;
}

static Placing own_placing(const Yard *yard, int index)
{
    const Object *object = object_at(yard, index);
    bool instance = object->type == OBJECT_INSTANCE;
    Point pivot = point_of(object->pivot), factors;
    Extent box = object->pivot.x == OWN_MIDDLE ? extent_of(yard, index) : (Extent){ pivot, pivot };
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        pivot.axis[axis] = (box.least.axis[axis] + box.most.axis[axis]) / 2;
        factors.axis[axis] = instance ? object->scale.axis[axis] / 100.0 : 1;
    }
    Placing placing = placing_about(pivot, factors, point_of(object->rot));
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        placing.shift.axis[axis] += object->move.axis[axis];
    return placing;
}

/* Each ancestor's turn applies once, so those that the anchor has too are left to it. */
static Placing standing(const Yard *yard, int index, int anchor)
{
    Placing placing = own_placing(yard, index);
    for (int up = yard->parents[index]; up != NONE && !is_within(yard, anchor, up); up = yard->parents[up]) {
        Placing turn = own_placing(yard, up);
        placing = placing_then(&placing, &turn);
    }
    return placing;
}

static void expect(Yard *yard, int index, int shown_by, const Placing *outer)
{
    const Object *object = object_at(yard, index);
    Placing placing = standing(yard, index, shown_by);
    placing = placing_then(&placing, outer);
    if (!shape_of(object->type)->holder) {
        scene_add(&yard->expected, object, fine_from_units(object->pos), 0);
        ARRAY_PUSH(&yard->placings, placing);
    }
    for (int part = 0; part < object->of; part++)
        if (is_within(yard, part, object->of - 1))
            expect(yard, part, index, &placing);
}

static Yard yard_new(void)
{
    Yard yard = { built_scene_new(), .world = world_blank() };
    Area area = area_new_in(&yard.world, 1);
    ARRAY_PUSH(&yard.world.areas, area);
    yard.built->scene = (Scene){ .horizon = true, .sky = SKY, .ground = GROUND };
    for (int i = 0; i < MOST_RECORDS; i++)
        yard.parents[i] = NONE;
    return yard;
}

/* Gives the world its objects, and fills both scenes. */
static void yard_open(Yard *yard)
{
    Area *area = yard->world.areas.items;
    area->objects.count = 0; /* no floor */
    for (int i = 0; i < yard->built->objects.count; i++) {
        ARRAY_PUSH(&area->objects, *object_at(yard, i));
        expect(yard, i, NONE, &placing_none);
    }
    Contents contents = area_contents(&yard->world, area);
    built_scene_show(yard->built, &contents);
    contents_free(&contents);
    assert_int_equal(yard->built->scene.items.count, yard->expected.items.count);
}

static int yard_check(Yard *yard, Viewpoint view, int scene, int every)
{
    built_scene_paint(yard->built, view);
    RayCaster caster = ray_caster_placed(&yard->expected, yard->placings.items, &view);
    caster.doubt = fmax(0.05, view.lens.width / 4000.0); /* ties move the lines where faces cross */
    int shown = assert_drawn_as_cast(yard->built, &caster, scene, every).shown;
    ray_caster_free(&caster);
    assert_picked_as_drawn(yard->built, 13 * every);
    return shown;
}

static void yard_free(Yard *yard)
{
    built_scene_free(yard->built);
    world_free(&yard->world);
    scene_free(&yard->expected);
    ARRAY_FREE(&yard->placings);
}

static Object *add_holder(Yard *yard, ObjectType type)
{
    return built_scene_add(yard->built, type, vec3(0, 0, 0), vec3(0, 0, 0), 0);
}

static Object *add_instance(Yard *yard, int32_t of, Vec3 scale, Vec3 move)
{
    Object *instance = add_holder(yard, OBJECT_INSTANCE);
    instance->of = of;
    instance->scale = scale;
    instance->move = move;
    return instance;
}

/* It lists the record before it and some others that have no parent, and at times all within those too. */
static Object *add_group(Yard *yard, Random *random)
{
    Object *group = add_holder(yard, OBJECT_GROUP);
    int index = group->id - 1;
    bool lists_all = random_one_in(random, 2);
    for (int i = index - 1; i >= 0; i--) {
        if (yard->parents[i] == NONE && (i == index - 1 || random_one_in(random, 3)))
            yard->parents[i] = index;
        if (lists_all ? is_within(yard, i, index) : yard->parents[i] == index)
            ARRAY_PUSH(&group->members, i + 1);
    }
    /* An instance of what is outside it might depend on its middle, and so leave it none. */
    for (int i = 0; i < index; i++)
        if (is_within(yard, i, index) && object_at(yard, i)->of &&
            !is_within(yard, object_at(yard, i)->of - 1, index))
            group->pivot = vec3(0, 0, 0);
    return group;
}

static Object *add_shape(Yard *yard, Random *random, int32_t reach)
{
    static const ObjectType types[] = { OBJECT_CUBOID,   OBJECT_CUBOID,  OBJECT_PYRAMID,  OBJECT_RECTANGLE,
                                        OBJECT_TRIANGLE, OBJECT_HEXAGON, OBJECT_CYLINDER, OBJECT_CONE,
                                        OBJECT_SPHERE,   OBJECT_DOME,    OBJECT_WEDGE,    OBJECT_STAIRS,
                                        OBJECT_ARCH };
    int32_t grid = random_one_in(random, 2) ? reach / 4 : 1;
    Vec3 pos = random_place(random, -reach, reach / 2, grid);
    Box box = box_at(pos, random_place(random, reach / 4, reach, grid));
    return built_scene_add_random(yard->built, random, types[random_between(random, 0, COUNT_OF(types) - 1)],
                                  box);
}

static void turn_somehow(Object *object, Random *random, int32_t reach)
{
    if (random_one_in(random, 4))
        return;
    object->rot = random_place(random, 0, 359, random_one_in(random, 4) ? 90 : 1);
    if (random_one_in(random, 3))
        object->rot.x = object->rot.z = 0;
    if (random_one_in(random, 2))
        object->pivot = random_place(random, -reach / 2, reach / 2, 1);
}

static void add_records(Yard *yard, Random *random, int count)
{
    for (int i = 0; i < count; i++) {
        Object *object;
        if (i < 2 || random_one_in(random, 3)) {
            object = add_shape(yard, random, REACH);
        } else if (random_one_in(random, 2)) {
            object = add_group(yard, random);
        } else {
            Vec3 scale = random_one_in(random, 3) ? vec3(100, 100, 100) : random_place(random, 25, 175, 25);
            Vec3 move = random_place(random, -REACH, REACH, 1);
            object = add_instance(yard, random_between(random, i / 2, i), scale, move);
        }
        turn_somehow(object, random, REACH);
    }
}

TEST(turned_scaled_and_nested_shapes_are_drawn_and_picked_as_a_ray_caster_sees_them)
{
    Random random = { 1 };
    int shown = 0, pixels = 0, copies = 0;
    for (int scene = 0; scene < 300; scene++) {
        Yard yard = yard_new();
        add_records(&yard, &random, random_between(&random, 1, 12));
        yard_open(&yard);
        shown += yard_check(&yard, random_view(&random, REACH), scene, 3);
        pixels += yard.built->pixels.count / 3;
        copies += yard.expected.items.count > yard.built->objects.count;
        yard_free(&yard);
    }
    assert_true(shown > pixels / 8);
    assert_true(copies > 10);
}

/* Each is turned about its own middle, so no two share a frame, though they share a plane. */
static void add_posters(Yard *yard, Random *random, int32_t yaw, Vec3 along)
{
    Object *wall = built_scene_add(yard->built, OBJECT_CUBOID, vec3(-400, -300, 0), vec3(800, 600, 0), 20);
    wall->rot.y = yaw;
    for (int i = 0; i < 6; i++) {
        Vec3 pos = vec3_add(vec3(-150, random_between(random, -300, 100), 0),
                            vec3_scale(along, random_between(random, -200, 200)));
        built_scene_add(yard->built, i % 2 ? OBJECT_RECTANGLE : OBJECT_CUBOID, pos, vec3(300, 200, 0),
                        30 + 6 * i)
            ->rot.y = yaw;
        add_instance(yard, yard->built->objects.count, random_place(random, 30, 170, 1),
                     vec3_scale(along, random_between(random, -99, 99)));
        object_at(yard, yard->built->objects.count - 1)->scale.z =
            object_at(yard, yard->built->objects.count - 1)->scale.x;
    }
}

/* All that is scaled or turned about a point of the floor stays in its plane. */
static void add_rugs(Yard *yard, Random *random)
{
    built_scene_add(yard->built, OBJECT_CUBOID, vec3(-500, -264, -500), vec3(1000, 64, 1000), 20);
    for (int i = 0; i < 6; i++) {
        Vec3 pos = vec3(random_between(random, -400, 100), -200, random_between(random, -400, 100));
        int32_t id = built_scene_add(yard->built, i % 2 ? OBJECT_RECTANGLE : OBJECT_CUBOID, pos,
                                     vec3(300, 0, 300), 30 + 6 * i)
                         ->id;
        add_instance(yard, id, random_place(random, 30, 300, 1), vec3(100, 0, -70))->rot.y =
            random_between(random, 0, 359);
    }
}

TEST(of_turned_faces_in_one_plane_a_flat_one_shows_and_otherwise_the_later)
{
    Random random = { 2 };
    int shown = 0;
    for (int scene = 0; scene < 150; scene++) {
        Yard yard = yard_new();
        if (scene % 3)
            add_posters(&yard, &random, scene % 3 == 1 ? 45 : 135, vec3(1, 0, scene % 3 == 1 ? -1 : 1));
        else
            add_rugs(&yard, &random);
        if (scene % 2) {
            Object *all = add_holder(&yard, OBJECT_GROUP);
            for (int i = 0; i < all->id - 1; i++) {
                yard.parents[i] = all->id - 1;
                ARRAY_PUSH(&all->members, i + 1);
            }
            all->rot = random_place(&random, 0, 359, 1);
            all->pivot = vec3(0, 0, 0);
        }
        yard_open(&yard);
        shown += yard_check(&yard, random_view(&random, REACH), scene, 2);
        yard_free(&yard);
    }
    assert_true(shown > 15000);
}

TEST(a_line_shows_on_the_turned_wall_that_it_lies_in)
{
    Random random = { 3 };
    for (int scene = 0; scene < 60; scene++) {
        Yard yard = yard_new();
        built_scene_add(yard.built, OBJECT_LINE, vec3(0, -20, 0), vec3(0, 40, 0), 9)->points[1] =
            vec3(0, 40, 0);
        built_scene_add(yard.built, OBJECT_CUBOID, vec3(-200, -200, 0), vec3(400, 400, 64), 20);
        int32_t yaw = random_between(&random, 0, 359);
        ARRAY_EACH (Object, object, &yard.built->objects) {
            object->rot.y = yaw;
            object->pivot = vec3(7, 0, 3);
        }
        yard_open(&yard);
        Viewpoint view = viewpoint_at(vec3(0, 0, 0), vec3(0, yaw + random_between(&random, -75, 75), 0),
                                      lens_natural(640, 400, 70, SQUARE_PIXELS));
        view.eye = vec3_add(box_centre(yard.built->scene.items.items->bounds),
                            viewpoint_step(&view, vec3(0, 0, -60 * FINE)));
        built_scene_paint(yard.built, view);
        assert_in_range(built_scene_count(yard.built, 9), 300, 310);
        yard_free(&yard);
    }
}

TEST(the_largest_and_smallest_scales_are_right_in_the_largest_picture)
{
    static const struct {
        int32_t reach, least, most, seen_from;
    } extremes[] = {
        { INT16_MAX, 100, 100, INT16_MAX },
        { INT16_MAX, 1, 2, REACH },
        { 64, 9000, MOST_PERCENT, 6400 },
        { 2048, 1, MOST_PERCENT, INT16_MAX },
    };
    Random random = { 4 };
    int shown = 0;
    for (int scene = 0; scene < 24; scene++) {
        Yard yard = yard_new();
        int kind = scene % COUNT_OF(extremes);
        for (int i = 0; i < 4; i++) {
            Object *source = add_shape(&yard, &random, extremes[kind].reach);
            source->pos = vec3(-20000, 20000, -20000);
            Vec3 pivot = box_centre(object_box(source));
            pivot.y = min32(pivot.y, INT16_MAX);
            Vec3 scale = random_place(&random, extremes[kind].least, extremes[kind].most, 1);
            scale.axis[i % AXIS_COUNT] = extremes[kind].least;
            Object *instance = add_instance(&yard, source->id, scale, vec3_scale(pivot, -1));
            instance->rot = random_place(&random, 0, 359, 1);
            instance->pivot = pivot;
        }
        yard_open(&yard);
        Viewpoint view = random_view(&random, extremes[kind].seen_from);
        view.lens = lens_resized(view.lens, MOST_VIEW_WIDTH, MOST_VIEW_HEIGHT);
        shown += yard_check(&yard, view, scene, 2999);
        yard_free(&yard);
    }
    assert_true(shown > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turned_scaled_and_nested_shapes_are_drawn_and_picked_as_a_ray_caster_sees_them),
        cmocka_unit_test(of_turned_faces_in_one_plane_a_flat_one_shows_and_otherwise_the_later),
        cmocka_unit_test(a_line_shows_on_the_turned_wall_that_it_lies_in),
        cmocka_unit_test(the_largest_and_smallest_scales_are_right_in_the_largest_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
