#include "reshape.h"

#include "vrstudio/world/belongings.h"
#include "vrstudio/world/entrances.h"

static Object *change_object(const Document *document, Edit *edit, int index)
{
    return edit_change(edit, (RecordRef){ RECORD_OBJECT, document->area, index });
}

bool reshape_can_stretch(const Document *document, Axis axis)
{
    const Area *area = document_area(document);
    Numbers indices = selected_indices(document);
    bool can = false;
    ARRAY_EACH (const int32_t, index, &indices)
        can = can || object_can_stretch(&area->objects.items[*index], axis);
    ARRAY_FREE(&indices);
    return can;
}

void reshape_stretch(const Document *document, Edit *edit, Box from, Box to)
{
    if (document->selection.on_entrance) {
        Entrance *entrance = edit_change(edit, selected_ref(document));
        entrance->pos = vec3_add(entrance->pos, vec3_sub(to.min, from.min));
    }
    if (selected_track(document))
        track_carry(edit_change(edit, document->selection.record), (Carriage){ from, .to = to });
    belongings_carry(edit, document->area, &document->selection.objects, (Carriage){ from, .to = to });
    Numbers indices = selected_indices(document);
    ARRAY_EACH (const int32_t, index, &indices)
        object_stretch(change_object(document, edit, *index), from, to);
    ARRAY_FREE(&indices);
}

void reshape_reorient(const Document *document, Edit *edit, Box from, Orientation orientation, int32_t grid)
{
    Box to = orientation_frame(orientation, from, grid);
    belongings_carry(edit, document->area, &document->selection.objects,
                     (Carriage){ from, to, &orientation });
    Numbers indices = selected_indices(document);
    ARRAY_EACH (const int32_t, index, &indices)
        object_reorient(change_object(document, edit, *index), orientation, from, to);
    entrances_reorient(edit, document->area, &indices, orientation, from, to);
    ARRAY_FREE(&indices);
}

int32_t grid_pull(int32_t edge, int32_t pull, int32_t grid)
{
    return abs(pull) * 2 < grid ? edge : (int32_t)round_div(edge + pull, grid) * grid;
}
