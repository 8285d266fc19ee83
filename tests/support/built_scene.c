#include "support/built_scene.h"

BuiltScene *built_scene_new(void)
{
    BuiltScene *built = memory_new(sizeof *built);
    built->spans = spans_new();
    colors_resolve(&built->colors, NULL, NULL);
    return built;
}

void built_scene_free(BuiltScene *built)
{
    ARRAY_EACH (Object, object, &built->objects)
        skins_free(&object->skins);
    ARRAY_EACH (Bitmap, picture, &built->pictures)
        record_free(&bitmap_record, picture);
    ARRAY_FREE(&built->objects);
    ARRAY_FREE(&built->turns);
    ARRAY_FREE(&built->pictures);
    ARRAY_FREE(&built->pixels);
    scene_free(&built->scene);
    spans_free(built->spans);
    free(built);
}

Object *built_scene_add(BuiltScene *built, ObjectType type, Vec3 pos, Vec3 size, int shade)
{
    Object object = object_blank(type, built->objects.count + 1);
    object.pos = pos;
    object.size = size;
    for (int face = 0; face < MOST_FACES; face++)
        object.shades[face] = (uint8_t)(shade + face);
    ARRAY_PUSH(&built->objects, object);
    return &built->objects.items[built->objects.count - 1];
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

static void shape_round(Object *object, Random *random)
{
    object->towards = (Direction)random_between(random, 0, DIRECTION_COUNT - 1);
    object->front = (Direction)random_between(random, 0, DIRECTION_COUNT - 1);
    object->sides = random_between(random, 3, 9);
    object->steps = random_between(random, 2, 5);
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
    for (int i = 0; i < shape_of(object->type)->points; i++) {
        object->points[i].axis[across] = object->size.axis[across] / STEPS * u[i];
        object->points[i].axis[up] = object->size.axis[up] / STEPS * v[i];
        object->points[i].axis[deep] = object->size.axis[deep] / STEPS * v[i] * lean;
    }
}

Object *built_scene_add_random(BuiltScene *built, Random *random, ObjectType type, Box box)
{
    Object *object = built_scene_add(built, type, box.min, box_size(box), random_between(random, 16, 250));
    if (type == OBJECT_PYRAMID)
        shape_tip(object, random);
    else if (type == OBJECT_RECTANGLE && !random_one_in(random, 4))
        object->size.axis[random_between(random, 0, 2)] = 0;
    else if (shape_of(type)->points)
        scatter_points(object, random);
    else if (shape_of(type)->facets)
        shape_round(object, random);
    return object;
}

Bitmap *built_scene_add_picture(BuiltScene *built, int32_t width, int32_t height)
{
    Bitmap picture = bitmap_new(built->pictures.count + 1, width, height);
    ARRAY_PUSH(&built->pictures, picture);
    built->scene.pictures = &built->pictures;
    return &built->pictures.items[built->pictures.count - 1];
}

void built_scene_show(BuiltScene *built, const Contents *contents)
{
    scene_clear(&built->scene);
    ARRAY_EACH (const Occupant, occupant, contents)
        scene_add_occupant(&built->scene, occupant, built->scene.items.count);
}

void built_scene_put(BuiltScene *built, int index)
{
    const Object *object = &built->objects.items[index];
    scene_put(&built->scene, index, object, fine_from_units(object->pos),
              built->turns.count ? &built->turns.items[index] : NULL, index);
}

void built_scene_fill(BuiltScene *built)
{
    scene_clear(&built->scene);
    for (int i = 0; i < built->objects.count; i++)
        built_scene_put(built, i);
}

void built_scene_draw(BuiltScene *built, Viewpoint view)
{
    built_scene_fill(built);
    built_scene_paint(built, view);
}

void built_scene_paint(BuiltScene *built, Viewpoint view)
{
    built->view = view;
    spans_draw(built->spans, &built->scene, &view);
    ARRAY_RESIZE(&built->pixels, view.lens.width * view.lens.height);
    paint_indexed(built->spans, &built->colors, built->pixels.items, view.lens.width);
}

int built_scene_pixel(const BuiltScene *built, int x, int y)
{
    return built->pixels.items[y * built->view.lens.width + x];
}

int built_scene_count(const BuiltScene *built, int entry)
{
    int count = 0;
    ARRAY_EACH (const uint8_t, pixel, &built->pixels)
        count += *pixel == entry;
    return count;
}
