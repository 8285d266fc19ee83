/* Each axis is cut into slabs, and each slab has a bit for every solid. ORing the slabs that a region
 * reaches, and ANDing the three axes, tests 64 solids at a time and yields them in the order of the list.
 * A solid that moves only changes its own bits. */
#include "vrstudio/game/solids.h"

#include "vrstudio/world/area.h"

enum { SLABS = 32, SLAB_SIZE = AREA_SIZE / SLABS, WORD_BITS = 64, WORD_SLABS = AXIS_COUNT * SLABS };

Solid object_solid(const Object *object)
{
    return (Solid){ object_box(object), object->type != OBJECT_GROUP, object_is_flat(object->type) };
}

/* The outermost slabs also hold whatever lies outside the area. A region that ends before it begins
 * still finds the solids that span it. */
static Box slabs_reached(Box box)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        box.min.axis[axis] = clamp32(box.min.axis[axis] / SLAB_SIZE, 0, SLABS - 1);
        box.max.axis[axis] = clamp32(box.max.axis[axis] / SLAB_SIZE, box.min.axis[axis], SLABS - 1);
    }
    return box;
}

static uint64_t *slab_row(const Solids *solids, int word, Axis axis)
{
    return &solids->slabs.items[word * WORD_SLABS + (int)axis * SLABS];
}

static void flip_bits(Solids *solids, int index)
{
    const Solid *solid = &solids->list.items[index];
    if (!solid->present)
        return;
    Box slabs = slabs_reached(solid->box);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        uint64_t *row = slab_row(solids, index / WORD_BITS, axis);
        for (int slab = slabs.min.axis[axis]; slab <= slabs.max.axis[axis]; slab++)
            row[slab] ^= UINT64_C(1) << index % WORD_BITS;
    }
}

void solids_reset(Solids *solids, int count)
{
    solids->list.count = solids->slabs.count = 0;
    ARRAY_RESIZE(&solids->list, count);
    ARRAY_RESIZE(&solids->slabs, (count + WORD_BITS - 1) / WORD_BITS * WORD_SLABS);
}

void solids_set(Solids *solids, int index, Solid solid)
{
    flip_bits(solids, index);
    solids->list.items[index] = solid;
    flip_bits(solids, index);
}

void solids_free(Solids *solids)
{
    ARRAY_FREE(&solids->list);
    ARRAY_FREE(&solids->slabs);
}

SolidSearch solids_near(const Solids *solids, Box region)
{
    return (SolidSearch){ .solids = solids, .region = region, .slabs = slabs_reached(region), .word = -1 };
}

static uint64_t candidates(const SolidSearch *search)
{
    uint64_t bits = UINT64_MAX;
    for (Axis axis = AXIS_X; bits && axis < AXIS_COUNT; axis++) {
        const uint64_t *row = slab_row(search->solids, search->word, axis);
        uint64_t reached = 0;
        for (int slab = search->slabs.min.axis[axis]; slab <= search->slabs.max.axis[axis]; slab++)
            reached |= row[slab];
        bits &= reached;
    }
    return bits;
}

static bool boxes_touch(Box a, Box b)
{
    return a.min.x <= b.max.x && a.max.x >= b.min.x && a.min.z <= b.max.z && a.max.z >= b.min.z &&
           a.min.y <= b.max.y && a.max.y >= b.min.y;
}

bool solids_next(SolidSearch *search)
{
    do {
        while (!search->bits) {
            if (++search->word * WORD_BITS >= search->solids->list.count)
                return false;
            search->bits = candidates(search);
        }
        search->index = search->word * WORD_BITS + __builtin_ctzll(search->bits);
        search->solid = &search->solids->list.items[search->index];
        search->bits &= search->bits - 1;
    } while (!boxes_touch(search->solid->box, search->region));
    return true;
}
