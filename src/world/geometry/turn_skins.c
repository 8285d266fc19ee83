#include "turn_skins.h"

#include "../model/face_axes.h"
#include "vrstudio/world/face_map.h"

/* Returns the degrees by which a picture must be turned for its columns to run as they did. */
static int32_t turn_after(const Object *before, const Object *after, int face, const Skin *skin,
                          Orientation orientation)
{
    Facet old = face_triangle(before, after->shades[face]), now = face_triangle(after, face);
    Real3 was = face_axes(&old, skin->turn, false).down, down = { 0 };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        down.axis[direction_axis(orientation.to[axis])] =
            was.axis[axis] * direction_sign(orientation.to[axis]);
    FaceAxes upright = face_axes(&now, 0, false);
    return angle_to_degrees(angle_towards(-linear_at(&(Linear){ upright.right, 0 }, down),
                                          linear_at(&(Linear){ upright.down, 0 }, down)));
}

/* A polygon's points keep their order. Any other's values go to wherever their corners have gone. */
static void follow_corners(Skin *skin, const Skin *old, const Object *before, const Object *after, int face,
                           Orientation orientation)
{
    Vec3 from[MOST_POINTS], to[MOST_POINTS];
    int count = shape_of(before->type)->points ? 0 : face_points(before, after->shades[face], from);
    face_points(after, face, to);
    for (int was = 0; was < count; was++)
        for (int now = 0; now < count; now++) {
            if (!vec3_equal(orientation_point(orientation, from[was], before->size), to[now]))
                continue;
            for (int which = 0; skin->uv.count && which < 2; which++)
                skin->uv.items[2 * now + which] = old->uv.items[2 * was + which];
            if (skin->light.count)
                skin->light.items[now] = old->light.items[was];
        }
}

Skins skins_turned(const Object *before, const Object *after, Orientation orientation)
{
    const Shape *shape = shape_of(after->type);
    Skins skins = { 0 };
    for (int face = 0; face < shape->faces; face++) {
        const Skin *old = skins_find(&before->skins, after->shades[face]);
        if (!old)
            continue;
        Skin skin;
        record_copy(&skin_record, &skin, old);
        follow_corners(&skin, old, before, after, face, orientation);
        if (skin.picture && !skin.uv.count) {
            skin.mirrored ^= orientation_mirrors(orientation);
            skin.turn = shape->facets ? skin.turn : turn_after(before, after, face, old, orientation);
        }
        skins_set(&skins, shape->faces, face, &skin);
        record_free(&skin_record, &skin);
    }
    return skins;
}
