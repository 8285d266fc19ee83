/* typed.h: the two ways in which YAML loses part of a text without a word. Only the text as typed
 * shows them. */
#pragma once

#include "events.h"

/* Whether the present value is unquoted and ends at a # that seems to belong to it, as in Room #1. */
bool typed_hash_cuts(Events *in);
/* Whether YAML has joined a line of the present script to a ; comment on the line before. */
bool typed_comment_swallows(Events *in);
