/* soundtracker.h: the oldest modules, which have 15 samples and no signature. */
#pragma once

#include "../io/words.h"

/* Whether the header and every note are such as those trackers wrote. */
bool soundtracker_recognise(Slice file);
/* Returns a file that is recognised as a ProTracker module of 31 samples, for ARRAY_FREE. */
Bytes soundtracker_convert(Slice file);
