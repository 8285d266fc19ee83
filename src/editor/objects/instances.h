/* instances.h: making instances, finding what they show, and making plain copies of them. */
#pragma once

#include "../document/document.h"
#include "vrstudio/editor/editor.h"

/* Adds an instance of each of the objects with those ids, just where that is, and appends their ids to
 * *added. One that is an instance already gets another of the same source. Fails if numbers run out. */
bool instances_add(Edit *edit, int32_t area, const Numbers *ids, Numbers *added, Error *err);
/* Has an instance show another source, standing where the last did. */
void instance_show(Edit *edit, RecordRef ref, int32_t from, int32_t of);
/* Appends the name of an instance's source, or else its type and number. */
void instance_describe_source(const World *world, RecordRef ref, Text *out);

/* Whether any of the selected objects is an instance. */
bool selection_has_instance(const Document *document);
/* Linked copy: add an instance of each selected object, beside them. */
void linked_copy(Editor *editor);
/* Go to source: select what the selected instance shows, in whatever area that is. */
void go_to_source(Editor *editor);
/* Unlink: put a plain copy in the place of each selected instance. */
void unlink_selection(Editor *editor);
