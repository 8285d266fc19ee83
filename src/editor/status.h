/* status.h: objects' current status. It is the editor's own, for looking behind things, and is neither saved
 * nor taken into TEST. */
#pragma once

#include "vrstudio/world/object.h"

typedef enum { STATUS_VISIBLE, STATUS_INVISIBLE, STATUS_DESTROYED, STATUS_COUNT } Status;

typedef struct {
    int32_t area, id;
    Status status;
} StatusEntry;

/* Those that differ from the initial status, by rising area and id. Release them with ARRAY_FREE. */
typedef ARRAY(StatusEntry) Statuses;

Status status_of(const Statuses *statuses, int32_t area, const Object *object);
void status_set(Statuses *statuses, int32_t area, const Object *object, Status status);
/* Gives the object with that id its initial status again. */
void status_forget(Statuses *statuses, int32_t area, int32_t id);
