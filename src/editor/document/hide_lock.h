/* hide_lock.h: objects' current status. It is the editor's own, for looking behind things, and is neither
 * saved nor taken into TEST. */
#pragma once

#include "vrstudio/world/record_ref.h"

typedef enum { STATUS_VISIBLE, STATUS_INVISIBLE, STATUS_DESTROYED, STATUS_COUNT } Status;

/* A locked object cannot be picked in the view. A hidden one is not there at all, not even as an outline. */
typedef enum { HIDE_LOCK_NONE, HIDE_LOCK_LOCKED, HIDE_LOCK_HIDDEN } HideLock;

typedef struct {
    int32_t area, id; /* see hide_lock_id */
    bool changed;     /* without this it has its initial status */
    Status status;
    HideLock hide_lock;
} StatusEntry;

/* Those that have been set, by rising area and id. Release them with ARRAY_FREE. */
typedef ARRAY(StatusEntry) Statuses;

/* Returns the id under which a record is kept here. An object's is its own. */
int32_t hide_lock_id(RecordKind kind, int32_t number);
Status status_of(const Statuses *statuses, int32_t area, const Object *object);
void status_set(Statuses *statuses, int32_t area, const Object *object, Status status);
HideLock hide_lock_of(const Statuses *statuses, int32_t area, int32_t id);
void hide_lock_set(Statuses *statuses, int32_t area, int32_t id, HideLock hide_lock);
/* Forgets those of records that are gone, so that a new one of the same number does not inherit them. */
void statuses_prune(Statuses *statuses, const World *world);
