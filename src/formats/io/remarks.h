/* remarks.h: what a writer of 1991 files has to say; see vintage.h. */
#pragma once

#include "vrstudio/world/check.h"

#define WHOLE_WORLD ((RecordRef){ .kind = RECORD_WORLD })

/* Adds a sentence about a place in a record's script. */
PRINTF_LIKE(5)
void remark(Problems *problems, Severity severity, RecordRef ref, FclSpan span, const char *format, ...);

/* The file cannot be written until this is put right. */
PRINTF_LIKE(3) void refuse(Problems *problems, RecordRef ref, const char *format, ...);
/* The old machine will, or may, do this differently. */
PRINTF_LIKE(3) void differ(Problems *problems, RecordRef ref, const char *format, ...);
