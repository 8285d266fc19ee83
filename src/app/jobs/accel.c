/* `motion` and `merge`. */
#include "call.h"

#include "vrstudio/formats/accel.h"

#include <stdio.h>

bool job_motion(Call *call)
{
    Positions positions;
    Error err;
    if (!accel_run(call->path, call->skip, &positions, &err))
        return complain(call->path, &err);
    Text table = { 0 };
    accel_write(&positions, &table);
    fputs(table.items, stdout);
    ARRAY_FREE(&table);
    ARRAY_FREE(&positions);
    return true;
}

bool job_merge(Call *call)
{
    Error err;
    bool merged = accel_merge(call->path, call->operands[1], call->operands[2], &err);
    if (!merged)
        fprintf(stderr, "%s\n", err.message);
    return merged;
}
