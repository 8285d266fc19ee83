#include "vrstudio/world/point_wear.h"

#include "vrstudio/world/colors.h"

FaceMap face_map_of(const Object *object, int face, const Bitmaps *bitmaps)
{
    Facet facet = { .index = face, .face = face };
    Vec3 points[MOST_POINTS];
    int count = face_points(object, face, points);
    bool behind = face == 1 && shape_of(object->type)->flat;
    for (facet.count = 0; facet.count < count; facet.count++)
        facet.corners[facet.count] = points[behind ? count - 1 - facet.count : facet.count];
    FaceMap map;
    face_map(&map, object, &facet, bitmaps, 0);
    return map;
}

static int32_t share_of(const Linear *linear, Vec3 point, int32_t whole, int32_t parts)
{
    return clamp32(round_div(real_scale(linear_at(linear, real3_from(point)), parts, whole), REAL_ONE),
                   -MOST_UV, MOST_UV);
}

PointWear face_map_wear(const FaceMap *map, Vec3 point)
{
    const Patch *patch = face_map_patch(map, real3_from(point));
    return (
        PointWear){ share_of(&patch->u, point, map->bitmap ? map->bitmap->width : 1, UV_ONE),
                    share_of(&patch->v, point, map->bitmap ? map->bitmap->height : 1, UV_ONE),
                    clamp32(share_of(&patch->light, point, PLAIN_LEVEL, PLAIN_LIGHT), 0, BRIGHTEST_LIGHT) };
}

/* Tiles stay tiles, so that the part can still be resized without stretching them. */
static void shift_tiles(Skin *skin, const FaceMap *whole, const FaceMap *part, Vec3 shift)
{
    const Patch *was = whole->patches, *now = part->patches;
    Real across = now->u.at - linear_at(&was->u, real3_from(shift));
    Real down = now->v.at - linear_at(&was->v, real3_from(shift));
    skin->offset[0] = floor_mod(skin->offset[0] + round_div(across, REAL_ONE), whole->bitmap->width);
    skin->offset[1] = floor_mod(skin->offset[1] + round_div(down, REAL_ONE), whole->bitmap->height);
}

static void suit_part(Skin *skin, const Object *whole, const Object *part, int face, const Bitmaps *bitmaps)
{
    FaceMap map = face_map_of(whole, face, bitmaps), own = face_map_of(part, face, bitmaps);
    Vec3 points[MOST_POINTS], shift = vec3_sub(part->pos, whole->pos);
    int count = face_points(part, face, points);
    bool pinned = map.bitmap && (skin->fitted || skin->uv.count);
    if (pinned)
        skin->uv.count = 0;
    else if (map.bitmap)
        shift_tiles(skin, &map, &own, shift);
    for (int i = 0; i < count; i++) {
        PointWear wear = face_map_wear(&map, vec3_add(points[i], shift));
        if (pinned) {
            ARRAY_PUSH(&skin->uv, wear.u);
            ARRAY_PUSH(&skin->uv, wear.v);
        }
        if (skin->light.count)
            skin->light.items[i] = wear.light;
    }
}

Skins skins_of_part(const Object *whole, const Object *part, const Bitmaps *bitmaps)
{
    Skins skins = { 0 };
    int faces = shape_of(whole->type)->faces;
    for (int face = 0; face < faces; face++) {
        if (!skins_find(&whole->skins, face))
            continue;
        Skin skin;
        record_copy(&skin_record, &skin, skins_find(&whole->skins, face));
        suit_part(&skin, whole, part, face, bitmaps);
        skins_set(&skins, faces, face, &skin);
        record_free(&skin_record, &skin);
    }
    return skins;
}
