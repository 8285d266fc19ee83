#include "status.h"

/* Returns where the entry is, or would go. */
static int find_slot(const Statuses *statuses, int32_t area, int32_t id)
{
    int low = 0;
    int high = statuses->count;
    while (low < high) {
        int middle = (low + high) / 2;
        const StatusEntry *entry = &statuses->items[middle];
        if (entry->area < area || (entry->area == area && entry->id < id))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool holds(const Statuses *statuses, int slot, int32_t area, int32_t id)
{
    return slot < statuses->count && statuses->items[slot].area == area && statuses->items[slot].id == id;
}

static Status initial_status(const Object *object)
{
    return object->invisible ? STATUS_INVISIBLE : STATUS_VISIBLE;
}

Status status_of(const Statuses *statuses, int32_t area, const Object *object)
{
    int slot = find_slot(statuses, area, object->id);
    return holds(statuses, slot, area, object->id) ? statuses->items[slot].status : initial_status(object);
}

void status_forget(Statuses *statuses, int32_t area, int32_t id)
{
    int slot = find_slot(statuses, area, id);
    if (holds(statuses, slot, area, id))
        ARRAY_REMOVE(statuses, slot);
}

void status_set(Statuses *statuses, int32_t area, const Object *object, Status status)
{
    status_forget(statuses, area, object->id);
    int slot = find_slot(statuses, area, object->id);
    if (status != initial_status(object))
        ARRAY_INSERT(statuses, slot, (StatusEntry){ area, object->id, status });
}
