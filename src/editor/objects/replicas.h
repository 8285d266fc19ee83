/* replicas.h: a plain copy of the source of each of many instances, standing where the source does. */
#pragma once

#include "vrstudio/world/edit.h"

enum { REPLICA_OBJECTS, REPLICA_TRACKS, REPLICA_ENTRANCES, REPLICA_LISTS };

typedef struct {
    int instance;                 /* its index */
    RecordRef source;             /* which must exist */
    Numbers parts[REPLICA_LISTS]; /* the indices, rising, of what was added for it */
} Replica;

typedef ARRAY(Replica) Replicas;

/* Adds the parts of each to the instances' area, and sorts the list by source. On failure the caller cancels
 * the edit. */
bool replicas_make(Edit *edit, int32_t area, Replicas *replicas, Error *err);
void replicas_free(Replicas *replicas);
