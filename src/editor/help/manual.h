/* manual.h: the pages of docs/ that the build puts into the studio, and the links between them. */
#pragma once

#include "markdown.h"

#define MANUAL_CONTENTS "README.md"

typedef struct {
    const char *name; /* its path under docs/ */
    Markdown text;
} ManualPage;

typedef ARRAY(ManualPage) Manual;

/* A stretch of a page's letters. It is empty for the top of the page. */
typedef struct {
    int page, start, end;
} Passage;

/* Reads every page, for the caller to pass to manual_free. Links that lead out of them become plain text. */
Manual manual_read(void);
void manual_free(Manual *manual);
/* Returns the index of the page with that name, or -1. */
int manual_page(const Manual *manual, const char *name);
/* Finds where a link on a page leads, such as "../reference/fcl.md#tests"; false if that is not in the
 * manual. */
bool manual_follow(const Manual *manual, int page, const char *link, Passage *found);
/* Appends the page's first heading. */
void manual_title(const Manual *manual, int page, Text *out);
