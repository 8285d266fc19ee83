/* piece_jobs.h: what each piece of the library is for. */
#pragma once

#include "support/piece_trial.h"

extern const int piece_job_count;

/* Returns the job of an asset such as "library/door.vro", or NULL. */
const PieceJob *job_of(const char *asset);
