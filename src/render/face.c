#include "face.h"

#include "facet.h"
#include "sprite.h"

Surface surface_backdrop(const Scene *scene, const Projector *projector, Backdrop face)
{
    int64_t limit = scene->area && !projector->lens.parallel ? scene->area->far_limit : 0;
    int64_t nearness = limit ? projector_nearness(projector, limit * FINE << DEPTH_BITS) : INT64_MIN / 2;
    uint8_t shade = face == BACKDROP_SKY ? scene->sky : scene->ground;
    return (Surface){ .plane.at = nearness + face, /* the ground is before the sky */
                      .rank = -1,
                      .far = INT32_MAX,
                      .face = (uint8_t)face,
                      .shade = scene->horizon ? shade : 0 };
}

Hit surface_hit(const Surface *surface, const Projector *projector, int x, int y)
{
    return (Hit){ surface->tag, surface->face, surface->facet,
                  projector_depth(projector, plane_at(&surface->plane, x, y)) };
}

const Projector *item_projector(const Projector *projector, const Scene *scene, const SceneItem *item,
                                Projector *room)
{
    if (item->object->type == OBJECT_SPRITE) {
        Affine facing = sprite_facing(scene, item, projector->yaw);
        projector_turned(room, projector, &facing);
    } else if (item->turn) {
        projector_turned(room, projector, &scene->turns.items[item->turn - 1]);
    } else {
        return projector;
    }
    return room;
}

static inline Vector from_eye(const Projector *projector, const SceneItem *item, Vec3 corner)
{
    return projector_place(projector, widened(vec3_add(item->pos, vec3_scale(corner, FINE))));
}

/* Whether the eye sees the outside of that side of the item's box. */
static inline bool sees_side(const Projector *projector, const SceneItem *item, Direction side)
{
    Axis axis = direction_axis(side);
    int sign = direction_sign(side);
    int64_t level = item->pos.axis[axis] + (sign > 0 ? item->object->size.axis[axis] * FINE : 0);
    int64_t sight = projector->lens.parallel ? projector->ahead.axis[axis]
                                             : level * (1 << projector->finer) - projector->origin.axis[axis];
    return sight * sign < 0;
}

int rectangle_face(const Projector *projector, const SceneItem *item)
{
    return !sees_side(projector, item, direction_along(rectangle_axis(item->object), false));
}

/* Adds the piece inside corners that run anticlockwise, unless it has no pixels. */
static void add_piece(Face *face, const Projector *projector, const SceneItem *item, const Vec3 *corners,
                      int count, Rect window)
{
    Region piece;
    region_start(&piece, window);
    for (int from = count - 1, to = 0; to < count; from = to++) {
        Vector edge = widened(vec3_sub(corners[to], corners[from]));
        Gradient inside = projector_left_of(projector, from_eye(projector, item, corners[from]), edge);
        region_cut(&piece, cut_keeping(&inside));
    }
    face->slab_count += region_slabs(&piece, face->slabs + face->slab_count);
}

/* However a polygon is dented, crossed or bent, a pixel is inside its outline if it is in an odd
 * number of the triangles that fan out from one corner. */
static void add_fan(Face *face, const Projector *projector, const SceneItem *item, const Facet *facet,
                    Rect window)
{
    Vec3 hub = facet->corners[0];
    Vector place = from_eye(projector, item, hub);
    for (const Vec3 *rim = facet->corners + 1; rim + 1 < facet->corners + facet->count; rim++)
        for (int first = 0; first < 2; first++)
            if (projector_faces(projector, normal_of(hub, rim[first], rim[!first]), place))
                add_piece(face, projector, item, (Vec3[]){ hub, rim[first], rim[!first] }, 3, window);
}

static int32_t far_of(const Projector *projector, const SceneItem *item, const Facet *facet)
{
    int32_t farthest = INT32_MIN;
    for (int i = 0; i < facet->count; i++)
        farthest = max32(farthest, far_beyond(projector, from_eye(projector, item, facet->corners[i])));
    return farthest;
}

bool face_build(Face *face, const Projector *projector, const SceneItem *item, int side, Rect window)
{
    const Object *object = item->object;
    if (object->type == OBJECT_CUBOID && !sees_side(projector, item, (Direction)side))
        return false;
    Facet *facet = &face->facet;
    if (!shape_facet(object, side, facet))
        return false;
    if (object->type == OBJECT_RECTANGLE)
        facet->face = rectangle_face(projector, item);
    Vector normal = facet_normal(facet);
    Vector place = from_eye(projector, item, facet->corners[0]);
    if (!object->shades[facet->face] || !projector_faces(projector, normal, place))
        return false;

    face->slab_count = 0;
    face->convex = !shape_of(object->type)->free_form || facet_is_convex(facet);
    if (face->convex)
        add_piece(face, projector, item, facet->corners, facet->count, window);
    else
        add_fan(face, projector, item, facet, window);
    if (!face->slab_count)
        return false;
    face->surface = surface_of(item, facet->face);
    face->surface.facet = (uint16_t)side;
    face->surface.darker = (int8_t)facet->darker;
    face->surface.plane = projector_plane(projector, normal, place);
    face->surface.doubt = projector_doubt(projector, normal, place);
    if (face->convex)
        face->surface.far = far_of(projector, item, facet);
    return true;
}

/* Puts a column into a rising list, or takes it out if it is there. */
static void toggle(int32_t *columns, int *count, int32_t column)
{
    int at = 0;
    while (at < *count && columns[at] < column)
        at++;
    if (at < *count && columns[at] == column) {
        array_close(columns, count, at, sizeof *columns);
    } else {
        array_open(columns, count, at, sizeof *columns);
        columns[at] = column;
    }
}

int face_runs(const Face *face, int y, Run runs[MOST_PIECES])
{
    int32_t changes[2 * MOST_PIECES];
    int count = 0;
    for (const Slab *slab = face->slabs; slab < face->slabs + face->slab_count; slab++) {
        if (y < slab->top || y >= slab->bottom)
            continue;
        Run run = slab_run(slab, y);
        if (face->convex) {
            runs[0] = run;
            return run.left < run.right;
        }
        toggle(changes, &count, run.left);
        toggle(changes, &count, run.right);
    }
    for (int i = 0; i + 1 < count; i += 2)
        runs[i / 2] = (Run){ changes[i], changes[i + 1] };
    return count / 2;
}
