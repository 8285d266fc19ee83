/* stand_ins.h: the copies in GLOBALS_AREA that instances show for as long as their sources are cut out. */
#pragma once

#include "vrstudio/base/affine.h"
#include "vrstudio/world/belongings.h"
#include "vrstudio/world/references.h"

typedef struct {
    int32_t area;            /* of the sources */
    Numbers copies, sources; /* ids, in pairs */
    ARRAY(Affine) lacks;     /* for each pair: what groups round both source and instance did to the source */
    Numbers procedures;      /* the ids of those that were added for the copies */
    int before[RECORD_KIND_COUNT]; /* how many of each the globals had without them */
    bool had_globals;
    uint64_t hash; /* of that area, with them */
} StandIns;

/* Makes them for the objects at those indices. Pass the result to stand_ins_free. */
StandIns stand_ins_make(Edit *edit, int32_t area, const Numbers *indices);
/* Notes how the world is once the sources and their belongings have been removed. */
void stand_ins_settle(StandIns *stand_ins, const World *world, const RecordRefs *removed);
/* Removes them, unless they have been changed or put to another use, and returns for each instance that shows
 * one a reference to its source. The `from` has the instance's id in place of its index. The sources are
 * `framed` if they come back with the turn of groups that they have left. */
References stand_ins_dismiss(Edit *edit, const StandIns *stand_ins, int32_t area_in_use, bool framed);
void stand_ins_free(StandIns *stand_ins);
