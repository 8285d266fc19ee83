/* threads.h: a crew of SDL's threads. */
#pragma once

#include "vrstudio/base/crew.h"

enum { USUAL_THREADS = 4 }; /* more would mostly wait for memory */

/* Returns a crew of up to so many, the caller being one, for the caller to pass to threads_free. It is no
 * larger than the computer has cores. */
Crew *threads_new(int most);
/* Ends its threads; NULL is allowed. */
void threads_free(Crew *crew);
