#include "reshape.h"

#include "../state.h"

static Object *change_object(const Editor *editor, Edit *edit, int index)
{
    return edit_change(edit, (Place){ RECORD_OBJECT, editor->camera.area, index });
}

bool reshape_can_stretch(const Editor *editor, Axis axis)
{
    const Area *area = editor_area(editor);
    Numbers indices = editor_selected_indices(editor);
    bool can = false;
    ARRAY_EACH (const int32_t, index, &indices)
        can = can || object_can_stretch(&area->objects.items[*index], axis);
    ARRAY_FREE(&indices);
    return can;
}

void reshape_stretch(const Editor *editor, Edit *edit, Box from, Box to)
{
    if (editor->selection.on_entrance) {
        Entrance *entrance = edit_change(edit, editor_selected_place(editor));
        entrance->pos = vec3_add(entrance->pos, vec3_sub(to.min, from.min));
    }
    Numbers indices = editor_selected_indices(editor);
    ARRAY_EACH (const int32_t, index, &indices)
        object_stretch(change_object(editor, edit, *index), from, to);
    ARRAY_FREE(&indices);
}

void reshape_reorient(const Editor *editor, Edit *edit, Box from, Orientation orientation)
{
    Box to = orientation_frame(orientation, from, editor_grid(editor));
    Numbers indices = editor_selected_indices(editor);
    ARRAY_EACH (const int32_t, index, &indices)
        object_reorient(change_object(editor, edit, *index), orientation, from, to);
    ARRAY_FREE(&indices);
}

int32_t grid_pull(int32_t edge, int32_t pull, int32_t grid)
{
    return abs(pull) * 2 < grid ? edge : (int32_t)round_div(edge + pull, grid) * grid;
}
