#include "sprite.h"

#include "projection.h"

typedef struct {
    Box own;            /* fine units, before its turn */
    Vec3 middle;        /* after */
    int64_t across, up; /* its scale, times AFFINE_ONE */
} Pose;

static int64_t scale_along(const Affine *turn, Axis axis)
{
    Vector way = widened(turn->forth.to[axis]);
    return clamp32(square_root(wide_dot(way, way)), AFFINE_ONE / 127, INT32_MAX);
}

static Pose pose_of(const Scene *scene, const SceneItem *item)
{
    Box own = shape_of(OBJECT_SPRITE)->bounds(item->object);
    own = box_offset((Box){ vec3_scale(own.min, FINE), vec3_scale(own.max, FINE) }, item->pos);
    if (!item->turn)
        return (Pose){ own, box_centre(own), AFFINE_ONE, AFFINE_ONE };
    const Affine *turn = &scene->turns.items[item->turn - 1];
    return (Pose){ own, within_reach(affine_apply(turn, box_centre(own), FINE)), scale_along(turn, AXIS_X),
                   scale_along(turn, AXIS_Y) };
}

/* In a box of an odd size the facet is half a unit from the middle. */
Box sprite_reach(const Scene *scene, const SceneItem *item)
{
    Pose pose = pose_of(scene, item);
    Vec3 size = box_size(pose.own);
    int32_t radius = (int32_t)((size.x + FINE) / 2 * pose.across >> AFFINE_BITS) + 1;
    Vec3 half = vec3(radius, (int32_t)((size.y / 2 * pose.up + AFFINE_ONE - 1) >> AFFINE_BITS), radius);
    return (Box){ within_reach(vec3_sub(pose.middle, half)), within_reach(vec3_add(pose.middle, half)) };
}

static Matrix yawed(Angle yaw, int64_t across, int64_t up)
{
    int32_t sine = (int32_t)round_div(angle_sin(yaw) * across, TRIG_ONE);
    int32_t cosine = (int32_t)round_div(angle_cos(yaw) * across, TRIG_ONE);
    return (Matrix){ { vec3(cosine, 0, -sine), vec3(0, (int32_t)up, 0), vec3(sine, 0, cosine) } };
}

Affine sprite_facing(const Scene *scene, const SceneItem *item, Angle yaw)
{
    const int64_t square = (int64_t)AFFINE_ONE * AFFINE_ONE;
    Pose pose = pose_of(scene, item);
    Affine facing = { .forth = yawed(yaw, pose.across, pose.up),
                      .back = yawed((Angle)-yaw, square / pose.across, square / pose.up) };
    facing = affine_about(&facing, box_centre(pose.own), FINE);
    return affine_shifted(&facing, vec3_sub(pose.middle, box_centre(pose.own)), FINE);
}
