/* The solids are the leaves of a balanced tree, each of whose nodes has a box round all that is below it.
 * Node n's children are 2n and 2n + 1. A solid that moves only refits the boxes above it, which makes them
 * looser than they need be, so after many moves the tree is built afresh. */
#include "vrstudio/game/solids.h"

#include "vrstudio/world/area.h"

enum { ROOT = 1, MOVES_TO_A_SOLID = 2 };

Solid object_solid(const World *world, const Object *object, Vec3 pos, const Affine *turn)
{
    const Shape *shape = shape_of(object->type);
    Solid solid = { box_at(pos, object->size), shape->collision != COLLISION_NONE, shape->flat,
                    .yields = object->yields, .passable = object->passable };
    if (hull_is_needed(world, object, turn)) {
        solid.hull = hull_new(object, pos, 1, turn);
        solid.box = hull_bounds(solid.hull);
    } else if (turn) {
        solid.box = affine_bounds(turn, solid.box, 1);
    }
    return solid;
}

Lumps solid_lumps(const Solid *solid, Lump *box)
{
    *box = lump_of_box(solid->box);
    return solid->hull ? *hull_lumps(solid->hull) : (Lumps){ box, 1, 1 };
}

static bool boxes_touch(const Box *a, const Box *b)
{
    return a->min.x <= b->max.x && a->max.x >= b->min.x && a->min.z <= b->max.z && a->max.z >= b->min.z &&
           a->min.y <= b->max.y && a->max.y >= b->min.y;
}

int32_t solid_depth(const Solid *solid, Vec3 step, const Solid *other)
{
    if (!box_overlaps(box_offset(solid->box, step), other->box))
        return 0;
    Lump our_box, their_box;
    Lumps ours = solid_lumps(solid, &our_box), theirs = solid_lumps(other, &their_box);
    int32_t depth = 0;
    ARRAY_EACH (const Lump, lump, &ours) {
        Flight flight = { lump, .shift = lump_parts(step) };
        Box bounds = box_offset(lump->bounds, flight.shift);
        ARRAY_EACH (const Lump, obstacle, &theirs)
            if (boxes_touch(&bounds, &obstacle->bounds))
                depth = max32(depth, -lump_parting(&flight, obstacle).gap);
    }
    return depth > LUMP_SKIN ? depth : 0;
}

/* A solid's box while the tree is built. */
typedef struct {
    Vec3 middle; /* doubled */
    int32_t solid;
} Leaf;

static Axis widest_axis(const Leaf *leaves, int count)
{
    Axis widest = AXIS_X;
    int32_t most = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t low = INT32_MAX, high = INT32_MIN;
        for (int i = 0; i < count; i++) {
            low = min32(low, leaves[i].middle.axis[axis]);
            high = max32(high, leaves[i].middle.axis[axis]);
        }
        widest = high - low > most ? axis : widest;
        most = max32(most, high - low);
    }
    return widest;
}

/* Hoare's selection: leaves the first half no further along the axis than the second. */
static void halve(Leaf *leaves, int count, Axis axis)
{
    int half = count / 2;
    for (int first = 0, last = count - 1; first < last;) {
        int32_t pivot = leaves[half].middle.axis[axis];
        int low = first, high = last;
        while (low <= high) {
            while (leaves[low].middle.axis[axis] < pivot)
                low++;
            while (leaves[high].middle.axis[axis] > pivot)
                high--;
            if (low <= high) {
                Leaf kept = leaves[low];
                leaves[low++] = leaves[high];
                leaves[high--] = kept;
            }
        }
        first = high < half ? low : first;
        last = low > half ? high : last;
    }
}

static Box around_children(const Solids *solids, int node)
{
    int child = 2 * node;
    return box_union(solids->nodes.items[child].box, solids->nodes.items[child + 1].box);
}

static void build_node(Solids *solids, int node, Leaf *leaves, int count)
{
    if (count == 1) {
        solids->nodes.items[node] = (SolidNode){ solids->list.items[leaves->solid].box, leaves->solid };
        solids->leaves.items[leaves->solid] = node;
        return;
    }
    halve(leaves, count, widest_axis(leaves, count));
    build_node(solids, 2 * node, leaves, count / 2);
    build_node(solids, 2 * node + 1, leaves + count / 2, count - count / 2);
    solids->nodes.items[node] = (SolidNode){ around_children(solids, node), NO_SOLID };
}

static void build(Solids *solids)
{
    int count = solids->list.count;
    Leaf *leaves = memory_new((size_t)(count + 1) * sizeof *leaves);
    for (int i = 0; i < count; i++)
        leaves[i] = (Leaf){ vec3_add(solids->list.items[i].box.min, solids->list.items[i].box.max), i };
    if (count > 0)
        build_node(solids, ROOT, leaves, count);
    solids->moves = 0;
    free(leaves);
}

static void free_hulls(Solids *solids)
{
    for (int i = 0; solids->hulls && i < solids->list.count; i++)
        hull_free(solids->list.items[i].hull);
    solids->hulls = 0;
}

void solids_fill(Solids *solids, const Solid *list, int count)
{
    free_hulls(solids);
    int widest_row = 1;
    while (widest_row < count)
        widest_row *= 2;
    ARRAY_RESIZE(&solids->list, count);
    ARRAY_RESIZE(&solids->nodes, 2 * widest_row);
    ARRAY_RESIZE(&solids->leaves, count);
    ARRAY_RESIZE(&solids->found, count);
    for (int i = 0; i < count; i++) {
        solids->list.items[i] = list[i];
        solids->hulls += list[i].hull != NULL;
    }
    build(solids);
}

void solids_set(Solids *solids, int index, Solid solid)
{
    solids->hulls += (solid.hull != NULL) - (solids->list.items[index].hull != NULL);
    hull_replace(solids->list.items[index].hull, solid.hull);
    solids->list.items[index] = solid;
    Box box = solid.box;
    for (int node = solids->leaves.items[index]; node >= ROOT; node /= 2) {
        SolidNode *refitted = &solids->nodes.items[node];
        box = refitted->solid == NO_SOLID ? around_children(solids, node) : box;
        if (vec3_equal(box.min, refitted->box.min) && vec3_equal(box.max, refitted->box.max))
            break;
        refitted->box = box;
        solids->moves += refitted->solid != NO_SOLID;
    }
    if (solids->moves > MOVES_TO_A_SOLID * solids->list.count)
        build(solids);
}

void solids_free(Solids *solids)
{
    free_hulls(solids);
    ARRAY_FREE(&solids->list);
    ARRAY_FREE(&solids->nodes);
    ARRAY_FREE(&solids->leaves);
    ARRAY_FREE(&solids->found);
}

/* Returns the node that comes after all that is below this one, or 0 at the end. */
static int node_after(int node)
{
    int next = (node + 1) >> __builtin_ctz((unsigned)node + 1);
    return next == ROOT ? 0 : next;
}

static int compare_indices(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

static bool is_wanted(const Solids *solids, const SolidNode *node, bool passable)
{
    return node->solid != NO_SOLID && solids->list.items[node->solid].present &&
           solids->list.items[node->solid].passable == passable;
}

static SolidSearch search_region(const Solids *solids, Box region, bool passable)
{
    SolidSearch search = { .solids = solids };
    for (int at = solids->list.count ? ROOT : 0; at;) {
        const SolidNode *node = &solids->nodes.items[at];
        bool touched = boxes_touch(&node->box, &region);
        if (touched && is_wanted(solids, node, passable))
            solids->found.items[search.count++] = node->solid;
        at = touched && node->solid == NO_SOLID ? 2 * at : node_after(at);
    }
    if (search.count > 1)
        qsort(solids->found.items, (size_t)search.count, sizeof *solids->found.items, compare_indices);
    return search;
}

SolidSearch solids_near(const Solids *solids, Box region)
{
    return search_region(solids, region, false);
}

SolidSearch solids_passed(const Solids *solids, Box region)
{
    return search_region(solids, region, true);
}

bool solids_next(SolidSearch *search)
{
    if (search->taken == search->count)
        return false;
    search->index = search->solids->found.items[search->taken++];
    search->solid = &search->solids->list.items[search->index];
    return true;
}

bool solids_have_hull(const Solids *solids, Box region)
{
    if (solids->hulls)
        for (SolidSearch near = solids_near(solids, region); solids_next(&near);)
            if (near.solid->hull)
                return true;
    return false;
}

/* Whether the ray's line passes the box, as seen along the third axis. */
static inline bool passes(const SolidRay *ray, const Box *box, Axis a, Axis b)
{
    int64_t off_a = box->min.axis[a] + box->max.axis[a] - 2 * ray->from.axis[a];
    int64_t off_b = box->min.axis[b] + box->max.axis[b] - 2 * ray->from.axis[b];
    int64_t size_a = box->max.axis[a] - box->min.axis[a] + 2 * ray->width.axis[a];
    int64_t size_b = box->max.axis[b] - box->min.axis[b] + 2 * ray->width.axis[b];
    return llabs(off_a * ray->way.axis[b] - off_b * ray->way.axis[a]) <=
           size_a * abs(ray->way.axis[b]) + size_b * abs(ray->way.axis[a]);
}

bool solids_along(const Solids *solids, SolidRay *ray)
{
    for (int at = ray->node ? node_after(ray->node) : solids->list.count ? ROOT : 0; at;) {
        const SolidNode *node = &solids->nodes.items[at];
        bool touched = boxes_touch(&node->box, &ray->region) && passes(ray, &node->box, AXIS_X, AXIS_Z) &&
                       passes(ray, &node->box, AXIS_X, AXIS_Y) && passes(ray, &node->box, AXIS_Y, AXIS_Z);
        if (touched && is_wanted(solids, node, false)) {
            ray->node = at;
            ray->index = node->solid;
            return true;
        }
        at = touched && node->solid == NO_SOLID ? 2 * at : node_after(at);
    }
    return false;
}
