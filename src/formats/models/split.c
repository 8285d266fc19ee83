/* Goes round the outline and cuts off ears: runs of corners that are convex and have no other
 * corner inside. */
#include "split.h"

typedef struct {
    Points left;     /* the corners still to be covered */
    Numbers indices; /* of those */
    Point normal;
} Outline;

/* Returns above 0 if the place is on the inner side of the edge, and 0 if it is in line with it. */
static double inwardness(const Outline *outline, Point from, Point to, Point place)
{
    return point_dot(outline->normal, point_cross(point_sub(to, from), point_sub(place, from)));
}

static bool covers(const Outline *outline, const Shard *shard, Point place)
{
    for (int from = shard->count - 1, to = 0; to < shard->count; from = to++)
        if (point_length(point_sub(place, shard->corners[to])) == 0 ||
            inwardness(outline, shard->corners[from], shard->corners[to], place) < 0)
            return false;
    return true;
}

static bool is_ear(const Outline *outline, const Shard *shard)
{
    const Point *corners = shard->corners;
    for (int from = shard->count - 1, to = 0; to < shard->count; from = to++)
        for (int i = 0; i < shard->count; i++)
            if (i != from && i != to && inwardness(outline, corners[from], corners[to], corners[i]) < 0)
                return false;
    ARRAY_EACH (const Point, corner, &outline->left)
        if (covers(outline, shard, *corner))
            return false;
    return true;
}

static Shard run_from(const Outline *outline, int first, int count)
{
    Shard shard = { .count = count };
    for (int i = 0; i < count; i++) {
        shard.corners[i] = outline->left.items[(first + i) % outline->left.count];
        shard.indices[i] = outline->indices.items[(first + i) % outline->left.count];
    }
    return shard;
}

/* Returns the largest ear at the first corner from *first that has one; or no corners if none has. */
static Shard find_ear(const Outline *outline, int *first)
{
    for (int tries = 0; tries < outline->left.count; tries++, *first = (*first + 1) % outline->left.count)
        for (int count = MOST_POINTS; count >= 3; count--) {
            Shard shard = run_from(outline, *first, count);
            if (is_ear(outline, &shard))
                return shard;
        }
    return (Shard){ 0 };
}

Shards polygon_split(const Points *points)
{
    Outline outline = { .normal = polygon_normal(points->items, points->count) };
    for (int i = 0; i < points->count; i++) {
        ARRAY_PUSH(&outline.left, points->items[i]);
        ARRAY_PUSH(&outline.indices, i);
    }
    Shards shards = { 0 };
    bool tangled = false; /* an outline that crosses itself may have no ear, and is then cut anyhow */
    for (int first = 0; outline.left.count > MOST_POINTS;) {
        Shard shard = tangled ? (Shard){ 0 } : find_ear(&outline, &first);
        tangled = !shard.count;
        if (tangled)
            shard = run_from(&outline, first, MOST_POINTS);
        ARRAY_PUSH(&shards, shard);
        for (int i = 2; i < shard.count; i++) {
            int inner = (first + 1) % outline.left.count;
            ARRAY_REMOVE(&outline.left, inner);
            ARRAY_REMOVE(&outline.indices, inner);
            first -= inner < first;
        }
        first = (first + 1) % outline.left.count;
    }
    ARRAY_PUSH(&shards, run_from(&outline, 0, outline.left.count));
    ARRAY_FREE(&outline.left);
    ARRAY_FREE(&outline.indices);
    return shards;
}
