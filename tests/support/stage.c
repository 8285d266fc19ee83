#include "support/stage.h"

Stage *stage_new(void)
{
    Stage *stage = memory_new(sizeof *stage);
    stage->spans = spans_new();
    colors_resolve(&stage->colors, NULL, NULL);
    return stage;
}

void stage_free(Stage *stage)
{
    ARRAY_FREE(&stage->objects);
    ARRAY_FREE(&stage->pixels);
    scene_free(&stage->scene);
    spans_free(stage->spans);
    free(stage);
}

Object *stage_add(Stage *stage, ObjectType type, Vec3 pos, Vec3 size, int shade)
{
    Object object = object_blank(type, stage->objects.count + 1);
    object.pos = pos;
    object.size = size;
    for (int face = 0; face < MOST_FACES; face++)
        object.shades[face] = (uint8_t)(shade + face);
    ARRAY_PUSH(&stage->objects, object);
    return &stage->objects.items[stage->objects.count - 1];
}

static void shape_tip(Object *object, Random *random)
{
    object->towards = (Direction)random_between(random, 0, DIRECTION_COUNT - 1);
    for (int which = 0; which < 2; which++) {
        int32_t size = object->size.axis[pyramid_axis(object->towards, which)];
        object->tip[which] = random_between(random, 0, size);
        object->tip[which + 2] =
            random_between(random, object->tip[which], random_one_in(random, 2) ? size : object->tip[which]);
    }
}

/* The points are on a lattice that crosses the box, level with two of its sides or leaning between them. */
static void scatter_points(Object *object, Random *random)
{
    enum { STEPS = 8 };
    int across = random_between(random, 0, 2), up = (across + 1) % 3, deep = (across + 2) % 3;
    int lean = random_between(random, 0, 1);
    int u[MOST_POINTS], v[MOST_POINTS];
    do {
        for (int i = 0; i < MOST_POINTS; i++) {
            u[i] = random_between(random, 0, STEPS);
            v[i] = random_between(random, 0, STEPS);
        }
    } while ((u[1] - u[0]) * (v[2] - v[0]) == (u[2] - u[0]) * (v[1] - v[0]));
    for (int i = 0; i < object_point_count(object->type); i++) {
        object->points[i].axis[across] = object->size.axis[across] / STEPS * u[i];
        object->points[i].axis[up] = object->size.axis[up] / STEPS * v[i];
        object->points[i].axis[deep] = object->size.axis[deep] / STEPS * v[i] * lean;
    }
}

Object *stage_add_random(Stage *stage, Random *random, ObjectType type, Box box)
{
    Object *object = stage_add(stage, type, box.min, box_size(box), random_between(random, 16, 250));
    if (type == OBJECT_PYRAMID)
        shape_tip(object, random);
    else if (type == OBJECT_RECTANGLE && !random_one_in(random, 4))
        object->size.axis[random_between(random, 0, 2)] = 0;
    else if (object_point_count(type))
        scatter_points(object, random);
    return object;
}

void stage_fill_scene(Stage *stage)
{
    scene_clear(&stage->scene);
    for (int i = 0; i < stage->objects.count; i++)
        scene_add(&stage->scene, &stage->objects.items[i], fine_from_units(stage->objects.items[i].pos), i);
}

void stage_draw(Stage *stage, Viewpoint view)
{
    stage->view = view;
    stage_fill_scene(stage);
    spans_draw(stage->spans, &stage->scene, &view);
    ARRAY_RESIZE(&stage->pixels, view.lens.width * view.lens.height);
    paint_indexed(stage->spans, &stage->colors, stage->pixels.items, view.lens.width);
}

int stage_pixel(const Stage *stage, int x, int y)
{
    return stage->pixels.items[y * stage->view.lens.width + x];
}

int stage_count(const Stage *stage, int entry)
{
    int count = 0;
    ARRAY_EACH (const uint8_t, pixel, &stage->pixels)
        count += *pixel == entry;
    return count;
}
