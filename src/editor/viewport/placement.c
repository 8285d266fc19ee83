#include "placement.h"

#include "pick.h"
#include "vehicles.h"
#include "vrstudio/world/edition.h"

enum { USUAL_DISTANCE = 16 * GRID, LEAST_DISTANCE = 4 * GRID, DISTANCES_TRIED = 8 };

static int32_t up_to_grid(int32_t length)
{
    return (int32_t)-floor_div(-length, GRID) * GRID;
}

/* Something built in the area. */
typedef struct {
    Box box;
    bool bears; /* a thing could stand on it */
} Obstacle;

typedef ARRAY(Obstacle) Obstacles;

/* They are listed once, since a crowded area may need a hundred tries. For ARRAY_FREE. */
static Obstacles obstacles_of(const Document *document)
{
    Contents contents = area_contents(&document->world, document_area(document));
    Obstacles obstacles = { 0 };
    ARRAY_RESERVE(&obstacles, contents.count);
    ARRAY_EACH (const Occupant, occupant, &contents) {
        ObjectType type = occupant->object->type;
        if (occupant->ref.area == document->area && !shape_of(type)->holder)
            ARRAY_PUSH(&obstacles, (Obstacle){ occupant_box(occupant),
                                               shape_of(type)->volume || type == OBJECT_RECTANGLE });
    }
    contents_free(&contents);
    return obstacles;
}

/* Returns those that touch a box as seen from above, for ARRAY_FREE. */
static Obstacles obstacles_within_plan(const Obstacles *obstacles, Box box)
{
    Obstacles within = { 0 };
    ARRAY_EACH (const Obstacle, obstacle, obstacles)
        if (obstacle->box.min.z <= box.max.z && obstacle->box.max.z >= box.min.z &&
            obstacle->box.min.x <= box.max.x && obstacle->box.max.x >= box.min.x)
            ARRAY_PUSH(&within, *obstacle);
    return within;
}

static bool has_room(const Document *document, const Obstacles *obstacles, Box box)
{
    ARRAY_EACH (const Obstacle, obstacle, obstacles)
        if (box_overlaps(box, obstacle->box))
            return false;
    return box_contains(world_bounds(&document->world), box);
}

/* Returns a box on the grid, within the area, whose middle is near the point. */
static Box box_near(Vec3 point, Vec3 size)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        point.axis[axis] = clamp32(round_div(point.axis[axis] - size.axis[axis] / 2, GRID) * GRID, 0,
                                   max32(0, AREA_SIZE - up_to_grid(size.axis[axis])));
    return box_at(point, size);
}

static int32_t girth_of(Vec3 size)
{
    return max32(size.x, max32(size.y, size.z));
}

/* Whether an object is a floor, wall or table to something of that girth, and not just a neighbour. */
static bool is_large(Box box, int32_t girth)
{
    return max32(box_size(box).x, box_size(box).z) > 2 * girth;
}

/* Whether the other box is all the way round this one, seen from above. */
static bool is_within_plan(Box box, Box other)
{
    other.min.y = box.min.y;
    other.max.y = box.max.y;
    return box_contains(other, box);
}

/* Returns the box standing on the highest floor whose top is under its middle. What lies wholly within it,
 * such as a chest's own base, is no floor. */
static Box dropped(const Obstacles *obstacles, Box box, int32_t girth)
{
    Box shaft = { vec3(box.min.x, -1, box.min.z), box.max };
    int32_t level = 0;
    ARRAY_EACH (const Obstacle, obstacle, obstacles) {
        const Box *under = &obstacle->box;
        if (obstacle->bears && box_overlaps(shaft, *under) && !box_contains(box, *under) &&
            (is_large(*under, girth) || is_within_plan(box, *under)) && under->max.y <= box_centre(box).y)
            level = max32(level, under->max.y);
    }
    return box_offset(box, vec3(0, up_to_grid(level) - box.min.y, 0));
}

/* Returns a distance along the line of sight, short of anything large. Ground that is looked down on draws it
 * further off than usual. */
static int32_t best_distance(Viewport *viewport, int32_t girth)
{
    Rect rect = view_rect(viewport);
    Vec3 eye = viewport->camera.pose.eye;
    int32_t distance = USUAL_DISTANCE + 2 * girth;
    Pick pick;
    ViewPixel hit;
    if (view_pick_face(viewport, rect.left + rect.width / 2, rect.top + rect.height / 2, &pick) &&
        is_large(occupant_box(&pick.occupant), girth) && view_project(viewport, pick.point, &hit)) {
        int32_t clear = hit.depth / FINE - girth * 3 / 4;
        if (clear < distance || (eye.y > pick.point.y + girth && clear < 2 * distance))
            distance = max32(clear, LEAST_DISTANCE);
    }
    return distance;
}

static Vec3 point_ahead(const Viewport *viewport, int32_t distance)
{
    if (viewport->camera.ortho.across)
        return viewport->camera.ortho.pose.eye;
    Viewpoint viewpoint = view_viewpoint(viewport);
    return vec3_add(viewport->camera.pose.eye, viewpoint_step(&viewpoint, vec3(0, 0, distance)));
}

/* What a place may lack. They are tried in this order, alone and together. */
enum { MAY_FLOAT = 1, MAY_OVERLAP = 2, MOST_LENIENT = MAY_FLOAT | MAY_OVERLAP };

/* Where it overlaps something its very middle must show, or it could be sunk in a wall. */
static bool suits(Viewport *viewport, const Obstacles *obstacles, Box box, int leniency)
{
    if (!viewport->camera.ortho.across && box_contains(box, box_of_point(viewport->camera.pose.eye)))
        return false;
    return leniency & MAY_OVERLAP
               ? view_had_in_sight(viewport, box_of_point(box_centre(box)))
               : has_room(viewport->document, obstacles, box) && view_had_in_sight(viewport, box);
}

/* Finds a place at the point or beside it. */
static bool find_abreast(Viewport *viewport, const Obstacles *obstacles, Vec3 point, Vec3 size, int leniency,
                         Box *box)
{
    static const int sideways[] = { 0, 1, -1, 2, -2, 3, -3 };
    Direction right = camera_direction(&viewport->camera, PLUS_X);
    int32_t spacing = up_to_grid(size.axis[direction_axis(right)]) + GRID;
    Vec3 reach = vec3_towards(right, sideways[COUNT_OF(sideways) - 1] * spacing);
    Obstacles near = obstacles_within_plan(
        obstacles, box_union(box_near(vec3_add(point, reach), size), box_near(vec3_sub(point, reach), size)));
    bool found = false;
    for (int i = 0; i < COUNT_OF(sideways) && !found; i++) {
        *box = box_near(vec3_add(point, vec3_towards(right, sideways[i] * spacing)), size);
        *box = leniency & MAY_FLOAT ? *box : dropped(&near, *box, girth_of(size));
        found = suits(viewport, &near, *box, leniency);
    }
    ARRAY_FREE(&near);
    return found;
}

/* From high up, the ground that is in sight lies further off than the best distance. */
static bool find_further(Viewport *viewport, const Obstacles *obstacles, int32_t distance, Vec3 size,
                         Box *box)
{
    for (; distance < 2 * AREA_SIZE; distance += distance / 4)
        if (find_abreast(viewport, obstacles, point_ahead(viewport, distance + distance / 4), size, 0, box))
            return true;
    return false;
}

/* Indoors the best distance may be beyond the walls, so nearer ones are tried too. */
static Box find_in_view(Viewport *viewport, const Obstacles *obstacles, Vec3 size)
{
    bool has_depth = !viewport->camera.ortho.across;
    if (!has_depth) /* or else best_distance picks */
        view_gather(viewport);
    int32_t distance = has_depth ? best_distance(viewport, girth_of(size)) : 0;
    Box box;
    for (int leniency = 0; leniency <= (has_depth ? MOST_LENIENT : MAY_FLOAT); leniency++) {
        for (int nearer = 0; nearer < (has_depth ? DISTANCES_TRIED : 1); nearer++)
            if (find_abreast(viewport, obstacles,
                             point_ahead(viewport, distance - distance * nearer / DISTANCES_TRIED), size,
                             leniency, &box))
                return box;
        if (has_depth && !leniency && find_further(viewport, obstacles, distance, size, &box))
            return box;
    }
    return box_near(point_ahead(viewport, distance), size);
}

Box placement_in_view(Viewport *viewport, Vec3 size)
{
    Obstacles obstacles = obstacles_of(viewport->document);
    Box box = find_in_view(viewport, &obstacles, size);
    ARRAY_FREE(&obstacles);
    return box;
}

Box placement_scaled(const Viewport *viewport, const OwnFrame *frame, int32_t from, int32_t to)
{
    Box box = frame->box;
    int32_t grid = step_of_grid(viewport);
    Vec3 size = box_size(box), most = world_bounds(&viewport->document->world).max;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t was = size.axis[axis], *low = &box.min.axis[axis];
        size.axis[axis] = max32((int32_t)round_div((int64_t)was * to, from), was > 0);
        int32_t shift = axis == AXIS_Y ? 0 : (was - size.axis[axis]) / 2 / grid * grid;
        *low = turn_is_none(&frame->turn)
                   ? max32(min32(*low + shift, most.axis[axis] - size.axis[axis]), min32(*low, 0))
                   : *low + shift;
    }
    return box_at(box.min, size);
}

/* A tilted thing often dips into the ground. */
bool placement_fits(const Document *document, const OwnFrame *frame, Box to)
{
    Box room = box_union(world_bounds(&document->world), affine_bounds(&frame->turn, frame->box, 1));
    room.min.y -= turn_is_none(&frame->turn) ? 0 : AREA_SIZE;
    return box_contains(room, affine_bounds(&frame->turn, to, 1));
}

Box placement_on_floor(const Document *document, Box from, Box to)
{
    int32_t girth = girth_of(box_size(from));
    Obstacles obstacles = obstacles_of(document);
    Box settled = dropped(&obstacles, to, girth);
    bool stood = dropped(&obstacles, from, girth).min.y == from.min.y;
    ARRAY_FREE(&obstacles);
    return stood && box_contains(world_bounds(&document->world), settled) ? settled : to;
}

static Vec3 find_beside(const Viewport *viewport, const Obstacles *obstacles, Box box)
{
    static const Direction tried[] = { PLUS_X, MINUS_X, PLUS_Z, MINUS_Z, PLUS_Y, MINUS_Y };
    for (int crowded = 0; crowded < 2; crowded++)
        for (int i = 0; i < COUNT_OF(tried); i++) {
            Direction side = camera_direction(&viewport->camera, tried[i]);
            Vec3 offset =
                vec3_towards(side, max32(GRID, up_to_grid(box_size(box).axis[direction_axis(side)])));
            Box there = box_offset(box, offset);
            if (crowded ? box_contains(world_bounds(&viewport->document->world), there)
                        : has_room(viewport->document, obstacles, there))
                return offset;
        }
    return vec3(0, 0, 0);
}

Vec3 placement_beside(const Viewport *viewport, Box box)
{
    Obstacles obstacles = obstacles_of(viewport->document);
    Vec3 offset = find_beside(viewport, &obstacles, box);
    ARRAY_FREE(&obstacles);
    return offset;
}
