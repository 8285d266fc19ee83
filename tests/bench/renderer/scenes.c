#include "scenes.h"

#include <math.h>

enum { MIDDLE = AREA_SIZE / 2, PATH_RADIUS = 2560, PATH_CLEARANCE = 64, EYE_HEIGHT = 128, FOV = 70 };

static bool is_on_path(Box box)
{
    Vec3 centre = box_centre(box);
    Vec3 size = box_size(box);
    double from_path = fabs(hypot(centre.x - MIDDLE, centre.z - MIDDLE) - PATH_RADIUS);
    return from_path < hypot(size.x, size.z) / 2 + PATH_CLEARANCE;
}

static Box scattered_box(Random *random)
{
    for (;;) {
        Vec3 size = vec3(0, random_between(random, 32, 512), 0);
        size.x = random_between(random, 32, 256);
        size.z = random_between(random, 32, 256);
        Vec3 pos = vec3(random_between(random, 0, AREA_SIZE - size.x), 0, 0);
        pos.z = random_between(random, 0, AREA_SIZE - size.z);
        if (!is_on_path(box_at(pos, size)))
            return box_at(pos, size);
    }
}

/* In rows that fill the view from above, low enough and far enough apart that none hides another. */
static Box ranked_box(Random *random, int index)
{
    enum { COLUMNS = 100, ROWS = 50, PITCH = 80 };
    Vec3 pos = vec3(MIDDLE + (index % COLUMNS - COLUMNS / 2) * PITCH, 0,
                    MIDDLE + (index / COLUMNS - ROWS / 2) * PITCH);
    Vec3 size;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        size.axis[axis] = random_between(random, 32, 56);
    return box_at(pos, size);
}

/* OpenGL fills only convex polygons, so these take their corners from a hexagon. */
static void make_convex(Object *object)
{
    static const int corners[MOST_POINTS][2] = { { 1, 0 }, { 3, 0 }, { 4, 2 }, { 3, 4 }, { 1, 4 }, { 0, 2 } };
    int count = shape_of(object->type)->points;
    for (int i = 0; i < count; i++) {
        const int *corner = corners[i * MOST_POINTS / count];
        object->points[i] = vec3(object->size.x / 4 * corner[0], object->size.y / 4 * corner[1],
                                 object->size.z / 4 * corner[0]);
    }
}

/* Each is turned any way about its upright, and leans by up to 15 degrees. The floor stays. */
static void turn_all(BuiltScene *built, Random *random)
{
    ARRAY_EACH (const Object, object, &built->objects) {
        Vec3 rot = vec3(random_between(random, -15, 15), 0, 0);
        rot.y = random_between(random, 0, 359);
        Affine turn = affine_turn(vec3_scale(rot, object->id == 1 ? 0 : DEGREE));
        ARRAY_PUSH(&built->turns, affine_about(&turn, box_centre(object_box(object)), 1));
    }
}

/* Bricks, each of its own colour, in mortar. */
static void dress_all(BuiltScene *built, Random *random)
{
    enum { SIDE = 64, BRICK = 16, PICTURES = 8 };
    for (int ramp = RAMP_GREY; ramp < RAMP_GREY + PICTURES; ramp++) {
        uint8_t *pixels = built_scene_add_picture(built, SIDE, SIDE)->pixels.items;
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                bool mortar = x % BRICK == 0 || y % (BRICK / 2) == 0;
                pixels[y * SIDE + x] =
                    (uint8_t)RAMP_SHADE(ramp, mortar ? 11 : 4 + (x / BRICK + y / (BRICK / 2)) % 4);
            }
    }
    ARRAY_EACH (Object, object, &built->objects)
        ARRAY_PUSH(&object->skins, skin_of_picture(random_between(random, 1, PICTURES)));
}

BuiltScene *recipe_stage(const Recipe *recipe)
{
    Random random = { 1991 };
    BuiltScene *built = built_scene_new();
    built->scene = (Scene){ .horizon = true, .sky = 9, .ground = 9 };
    built_scene_add(built, OBJECT_CUBOID, vec3(0, -GRID, 0), vec3(AREA_SIZE, GRID, AREA_SIZE), 1);
    for (int i = 0; i < recipe->count; i++) {
        ObjectType type = recipe->kind == ALL_SHAPES ? (ObjectType)(i % OBJECT_GROUP) : OBJECT_CUBOID;
        Box box = recipe->kind == FROM_ABOVE ? ranked_box(&random, i) : scattered_box(&random);
        /* A depth buffer cannot tell which of two faces in one plane should show. */
        if (shape_of(type)->flat)
            box = box_offset(box, vec3(0, random_between(&random, 8, 64), 0));
        make_convex(built_scene_add_random(built, &random, type, box));
    }
    if (recipe->kind == TURNED)
        turn_all(built, &random);
    if (recipe->kind == PICTURED)
        dress_all(built, &random);
    built_scene_fill(built);
    return built;
}

/* From the path the eye looks across the middle and along the path in turn. From above it sways a
 * little, so that no edge is level. */
Viewpoint recipe_view(const Recipe *recipe, int index, int width, int height)
{
    Lens lens = lens_natural(width, height, FOV, SQUARE_PIXELS);
    if (recipe->kind == FROM_ABOVE)
        return viewpoint_at(vec3(MIDDLE, 6400, MIDDLE), vec3(88, 2 * (index % 4) - 3, 0), lens);
    Viewpoint view =
        viewpoint_at(vec3(MIDDLE, EYE_HEIGHT, MIDDLE), vec3(0, 7 + index * 360 / BENCH_VIEWS, 0), lens);
    view.eye = vec3_add(view.eye, viewpoint_step(&view, vec3(0, 0, -PATH_RADIUS * FINE)));
    view.yaw += (Angle)(index % 2 * ANGLE_QUARTER);
    return view;
}
