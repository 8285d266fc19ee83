#include "schedule.h"

#include "facet.h"
#include "survey.h"

static int slice_of(const Schedule *schedule, int32_t depth)
{
    return max32(depth - schedule->nearest, 0) >> schedule->slice_bits;
}

/* Slices that were very thin for their distance would hide no more, and would scatter the work over the
 * picture. */
static void cut_slices(Schedule *schedule, int32_t nearest, int32_t farthest)
{
    enum { THINNEST = 64 }; /* the distance over a slice's thickness */
    schedule->nearest = nearest;
    schedule->slice_bits = 0;
    while (slice_of(schedule, farthest) >= SLICES || nearest >> schedule->slice_bits > THINNEST)
        schedule->slice_bits++;
    schedule->last_slice = slice_of(schedule, farthest);
}

static void sight_items(Schedule *schedule, const Scene *scene, const Camera *camera)
{
    Frustum frustum = frustum_of(camera, camera_picture(camera));
    int32_t least = camera->lens.parallel ? INT32_MIN : 0;
    int32_t nearest = 4 * FARTHEST;
    int32_t farthest = -4 * FARTHEST;
    int count = 0;
    ARRAY_RESERVE(&schedule->sightings, scene->items.count);
    ARRAY_EACH (const SceneItem, item, &scene->items) {
        if (!frustum_meets(&frustum, &item->bounds))
            continue;
        int32_t near = max32(frustum_near(&frustum, &item->bounds), least);
        nearest = min32(nearest, near);
        farthest = max32(farthest, near);
        schedule->sightings.items[count++] = (Sighting){ .item = item, .near = near };
    }
    schedule->sightings.count = count;
    cut_slices(schedule, nearest, farthest);
}

/* A bent polygon takes a plane that may come far nearer than its corners do, so it goes first. */
void schedule_scene(Schedule *schedule, const Scene *scene, const Camera *camera)
{
    sight_items(schedule, scene, camera);
    schedule->blinds.count = 0;
    for (int slice = 0; slice < SLICES; slice++)
        schedule->first_sighting[slice] = schedule->first_blind[slice] = LIST_END;
    for (int i = schedule->sightings.count; i--;) {
        Sighting *sighting = &schedule->sightings.items[i];
        const Object *object = sighting->item->object;
        int slice =
            object->type > OBJECT_TRIANGLE && shape_is_bent(object) ? 0 : slice_of(schedule, sighting->near);
        sighting->thin = shape_is_thin(object);
        sighting->next = schedule->first_sighting[slice];
        schedule->first_sighting[slice] = i;
    }
}

/* The margin is for ties, which rank must settle, and for the bias of lines. */
void schedule_blind(Schedule *schedule, const Slab *slab, int32_t far)
{
    int slice = slice_of(schedule, far + FINE + (abs(far) >> 12)) + 1;
    if (slice > schedule->last_slice)
        return;
    ARRAY_PUSH(&schedule->blinds, (Blind){ *slab, schedule->first_blind[slice] });
    schedule->first_blind[slice] = schedule->blinds.count - 1;
}

void schedule_free(Schedule *schedule)
{
    ARRAY_FREE(&schedule->sightings);
    ARRAY_FREE(&schedule->blinds);
}
