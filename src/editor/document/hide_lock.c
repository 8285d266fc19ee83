#include "hide_lock.h"

enum { IDS_TO_A_KIND = MOST_ID + 1 };

int32_t hide_lock_id(RecordKind kind, int32_t number)
{
    return ((int32_t)kind - RECORD_OBJECT) * IDS_TO_A_KIND + number;
}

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

static StatusEntry entry_of(const Statuses *statuses, int32_t area, int32_t id)
{
    int slot = find_slot(statuses, area, id);
    return holds(statuses, slot, area, id) ? statuses->items[slot] : (StatusEntry){ .area = area, .id = id };
}

static void store(Statuses *statuses, StatusEntry entry)
{
    int slot = find_slot(statuses, entry.area, entry.id);
    if (holds(statuses, slot, entry.area, entry.id))
        ARRAY_REMOVE(statuses, slot);
    if (entry.changed || entry.hide_lock != HIDE_LOCK_NONE)
        ARRAY_INSERT(statuses, slot, entry);
}

Status status_of(const Statuses *statuses, int32_t area, const Object *object)
{
    StatusEntry entry = entry_of(statuses, area, object->id);
    return entry.changed ? entry.status : initial_status(object);
}

void status_set(Statuses *statuses, int32_t area, const Object *object, Status status)
{
    StatusEntry entry = entry_of(statuses, area, object->id);
    entry.status = status;
    entry.changed = status != initial_status(object);
    store(statuses, entry);
}

HideLock hide_lock_of(const Statuses *statuses, int32_t area, int32_t id)
{
    return entry_of(statuses, area, id).hide_lock;
}

void hide_lock_set(Statuses *statuses, int32_t area, int32_t id, HideLock hide_lock)
{
    StatusEntry entry = entry_of(statuses, area, id);
    entry.hide_lock = hide_lock;
    store(statuses, entry);
}

void statuses_prune(Statuses *statuses, const World *world)
{
    ObjectIndex index = { 0 };
    int kept = 0;
    ARRAY_EACH (const StatusEntry, entry, statuses) {
        const Area *area = world_area(world, entry->area);
        if (area && area != index.area) {
            object_index_free(&index);
            index = object_index_new(area);
        }
        RecordKind kind = (RecordKind)(RECORD_OBJECT + entry->id / IDS_TO_A_KIND);
        if (area &&
            (kind == RECORD_OBJECT ? object_index_find(&index, entry->id) != NULL
                                   : ref_find(world, kind, area->id, entry->id % IDS_TO_A_KIND).index >= 0))
            statuses->items[kept++] = *entry;
    }
    statuses->count = kept;
    object_index_free(&index);
}
