#include "material.h"

enum { FINE_BITS = 4 };
_Static_assert(FINE == 1 << FINE_BITS, "A Linear is by world units");

/* Returns the way from the middle of an item's box to the eye, on the item's own axes. */
static Vec3 way_to_eye(const Projector *world, const Scene *scene, const SceneItem *item)
{
    enum { LONGEST_BITS = 20 }; /* so that it is still in range after a turn */
    Vec3 middle = scene_corner(scene, item, box_centre(box_at(vec3(0, 0, 0), item->object->size)));
    Vector sight = projector_sight(world, projector_place(world, widened(middle)));
    int shift = max32(bit_length(vector_reach(sight)) - LONGEST_BITS, 0);
    Vec3 way = vec3((int32_t)(-sight.x >> shift), (int32_t)(-sight.y >> shift), (int32_t)(-sight.z >> shift));
    return item->turn ? matrix_apply(&scene->turns.items[item->turn - 1].back, way) : way;
}

static Cel cel_shown(const Bitmap *bitmap, const Projector *world, const Scene *scene, const SceneItem *item,
                     const Facet *facet)
{
    bool has_sides = bitmap->views != 1 << VIEW_FRONT;
    return bitmap_cel(bitmap, bitmap_frame_at(bitmap, (int64_t)scene->time - item->costume.since),
                      has_sides ? face_bearing(item->object, facet, way_to_eye(world, scene, item)) : 0);
}

/* Returns what a quantity is where each ray starts, given the item's place from the eye. */
static Plane start_of(const Projector *own, Vector per, Real at, Vector place)
{
    const int64_t steepest = REAL_MOST / (2 * MOST_VIEW_WIDTH);
    int bits = FINE_BITS + own->finer;
    if (!own->lens.parallel)
        return (Plane){ .at = real_limited(at - (wide_dot(per, place) >> bits)) };
    Gradient starts = projector_along(own, per, place);
    bits += START_BITS;
    return (Plane){ limited(starts.dx >> bits, steepest), limited(starts.dy >> bits, steepest),
                    real_limited(at + (starts.at >> bits)) };
}

/* Measures a quantity in units of `whole`. */
static Measure measure_of(const Projector *own, const SceneItem *item, const Linear *linear, int32_t whole)
{
    enum { REACH_BITS = 61, LEAST_SHIFT = 2, MOST_SHIFT = 63 };
    Vector per = vector(linear->per.x / whole, linear->per.y / whole, linear->per.z / whole);
    Measure measure = { .start = start_of(own, per, linear->at / whole,
                                          projector_place(own, widened(item->pos))) };
    Gradient growth = projector_onwards(own, per);
    int spare = REACH_BITS - bit_length(gradient_reach(&growth, 2 * own->lens.width, own->lens.height));
    int shift = RAY_BITS - GROWTH_SHIFT + MEASURE_DEPTH_BITS + FINE_BITS + own->finer + spare;
    int64_t gain = INT64_C(1) << max32(spare, 0);
    Plane narrow = gradient_narrowed(&growth, max32(-spare, 0));
    measure.growth = (Plane){ narrow.dx * gain, narrow.dy * gain, narrow.at * gain };
    measure.shift = clamp32(shift, LEAST_SHIFT, MOST_SHIFT);
    return measure;
}

static void lay_coat(Coat *coat, const FaceMap *map, const Patch *patch, bool mirrored, const Projector *own,
                     const SceneItem *item)
{
    if (map->bitmap) {
        Linear u = patch->u;
        if (mirrored)
            u = (Linear){ real3_scale(u.per, -1, 1), real_from(map->bitmap->width) - u.at };
        coat->u = measure_of(own, item, &u, map->bitmap->width);
        coat->v = measure_of(own, item, &patch->v, map->bitmap->height);
    }
    if (map->lit)
        coat->light = measure_of(own, item, &patch->light, 1);
    if (map->count > 1)
        coat->past = measure_of(own, item, &patch->past, INT16_MAX);
}

/* A picture is equally sharp all along a stretch, so that must not span more than a few degrees. */
static int32_t longest_stretch(const Lens *lens)
{
    enum { LONGEST = 64, TO_A_FOCAL_LENGTH = 10 };
    return clamp32(lens->parallel ? LONGEST : lens->focal_x / (SUBPIXELS * TO_A_FOCAL_LENGTH), 1,
                   min32(lens->width, LONGEST));
}

bool material_build(Material *material, const Projector *world, const Projector *own, const Scene *scene,
                    const SceneItem *item, const Face *face)
{
    FaceMap map;
    if (!face_map(&map, item->object, &face->facet, scene->pictures, item->costume.picture))
        return false;
    Cel cel = { 0 };
    if (map.bitmap) {
        cel = cel_shown(map.bitmap, world, scene, item, &face->facet);
        material->texture = (Texture){ cel.pixels, map.bitmap->width, map.bitmap->height };
    }
    material->nearness = face->surface.plane;
    material->parallel = own->lens.parallel;
    material->longest = bit_length(longest_stretch(&own->lens)) - 1;
    material->bitmap = map.bitmap;
    material->repeats = map.repeats;
    material->lit = map.lit;
    material->count = map.count;
    for (int i = 0; i < map.count; i++)
        lay_coat(&material->coats[i], &map, &map.patches[i], cel.mirrored, own, item);
    return true;
}
