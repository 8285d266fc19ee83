/* caption.h: words in a table that only the editor shows. */
#pragma once

#include <stdbool.h>

/* The engine that a web page carries keeps only whether there are any, since every player downloads it. */
#ifdef ENGINE_ALONE
typedef bool Caption;
#else
typedef const char *Caption;
#endif
