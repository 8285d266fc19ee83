#include "state.h"
#include "vrstudio/world/group.h"

void editor_select_none(Editor *editor)
{
    editor->selection.objects.count = 0;
    editor->selection.on_entrance = false;
}

void editor_select(Editor *editor, int32_t id)
{
    editor_select_none(editor);
    ARRAY_PUSH(&editor->selection.objects, id);
}

void editor_select_all(Editor *editor, const Numbers *ids)
{
    editor_select_none(editor);
    ARRAY_EACH (const int32_t, id, ids)
        ARRAY_PUSH(&editor->selection.objects, *id);
}

void editor_toggle_selected(Editor *editor, int32_t id)
{
    Numbers *objects = &editor->selection.objects;
    int index = numbers_find(objects, id);
    editor->selection.on_entrance = false;
    if (index >= 0)
        ARRAY_REMOVE(objects, index);
    else
        ARRAY_PUSH(objects, id);
}

void editor_select_entrance(Editor *editor, int32_t id)
{
    editor_select_none(editor);
    editor->selection.on_entrance = true;
    editor->selection.entrance = id;
}

bool editor_has_selection(const Editor *editor)
{
    return editor->selection.objects.count > 0;
}

bool editor_has_target(const Editor *editor)
{
    return editor_has_selection(editor) || editor->selection.on_entrance;
}

const Object *editor_selected(const Editor *editor)
{
    const Numbers *objects = &editor->selection.objects;
    return objects->count ? area_object(editor_area(editor), objects->items[objects->count - 1]) : NULL;
}

Place editor_selected_place(const Editor *editor)
{
    const Area *area = editor_area(editor);
    const Object *object = editor_selected(editor);
    if (editor->selection.on_entrance)
        return place_find(&editor->world, RECORD_ENTRANCE, area->id, editor->selection.entrance);
    return (Place){ RECORD_OBJECT, area->id, object ? (int)(object - area->objects.items) : -1 };
}

Numbers editor_selected_indices(const Editor *editor)
{
    return group_expand(editor_area(editor), &editor->selection.objects);
}

bool editor_selected_bounds(const Editor *editor, Box *bounds)
{
    if (editor->selection.on_entrance) {
        *bounds = entrance_figure(editor, area_entrance(editor_area(editor), editor->selection.entrance));
        return true;
    }
    Numbers indices = editor_selected_indices(editor);
    bool found = group_bounds(editor_area(editor), &indices, bounds);
    ARRAY_FREE(&indices);
    return found;
}

bool editor_is_locked(const Editor *editor, int32_t id)
{
    const Area *area = editor_area(editor);
    Numbers indices = group_expand(area, &(Numbers){ &id, 1, 1 });
    bool locked = false;
    ARRAY_EACH (const int32_t, index, &indices)
        locked |=
            restraint_of(&editor->statuses, area->id, area->objects.items[*index].id) == RESTRAINT_LOCKED;
    ARRAY_FREE(&indices);
    return locked;
}

void selection_prune(Editor *editor)
{
    Selection *selection = &editor->selection;
    const Area *area = editor_area(editor);
    ObjectIndex index = object_index_new(area);
    int kept = 0;
    ARRAY_EACH (const int32_t, id, &selection->objects)
        if (object_index_find(&index, *id))
            selection->objects.items[kept++] = *id;
    selection->objects.count = kept;
    selection->on_entrance = selection->on_entrance && area_entrance(area, selection->entrance);
    object_index_free(&index);
}
