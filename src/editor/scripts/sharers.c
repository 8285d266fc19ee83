#include "sharers.h"

#include "vrstudio/world/scripts.h"

#include <string.h>

Numbers script_sharers(const Document *document, RecordRef ref)
{
    const Numbers *ids = &document->selection.objects;
    Numbers indices = { 0 };
    if (ref.kind != RECORD_OBJECT || ref.area != document->area || ids->count < 2 ||
        numbers_find(ids, ref_number(&document->world, ref)) < 0)
        return indices;
    const char *text = script_text(&document->world, ref);
    if (strcmp(string_or_empty(area_object(document_area(document), ids->items[0])->fcl), text) != 0)
        return indices; /* which spares a look at thousands in each pass */
    ObjectIndex index = object_index_new(document_area(document));
    bool same = true;
    ARRAY_EACH (const int32_t, id, ids) {
        const Object *object = object_index_find(&index, *id);
        same = same && strcmp(string_or_empty(object->fcl), text) == 0;
        if (object != ref_record(&document->world, ref))
            ARRAY_PUSH(&indices, (int32_t)(object - index.area->objects.items));
    }
    object_index_free(&index);
    if (!same)
        ARRAY_FREE(&indices);
    return indices;
}

void script_store_shared(const Document *document, Edit *edit, RecordRef ref, const char *text)
{
    Numbers sharers = script_sharers(document, ref);
    ARRAY_EACH (const int32_t, index, &sharers)
        script_store(edit, (RecordRef){ RECORD_OBJECT, ref.area, *index }, text);
    script_store(edit, ref, text);
    ARRAY_FREE(&sharers);
}
