/* typed.h: what only the text as typed shows: its comments, and where YAML loses part of it without a word.
 */
#pragma once

#include "events.h"

/* Hands the reader's collector the comments up to the present event. Call it at every event. */
void typed_collect_comments(Events *in);
/* Returns the number of the first line that marks a merge conflict, or 0. */
int typed_conflict_line(const uint8_t *data, size_t size);
/* Whether the present value is unquoted and ends at a # that seems to belong to it, as in Room #1. */
bool typed_hash_cuts(Events *in);
/* Whether YAML has joined a line of the present script to a ; comment on the line before. */
bool typed_comment_swallows(Events *in);
