/* Select, Copy, Delete and what Cut takes away. */
#include "../state.h"
#include "object_commands.h"
#include "room.h"
#include "vrstudio/editor/dialogs.h"
#include "vrstudio/world/references.h"

#include <string.h>

typedef ARRAY(Place) Places;

void object_choose(Editor *editor)
{
    int first = editor_has_selection(editor) ? editor_selected_place(editor).index : 0;
    choose_record(editor, "Select object", (Place){ RECORD_OBJECT, editor->camera.area, first }, editor_show);
}

bool objects_put(Editor *editor, const World *piece, Placing placing, int copies, Error *err)
{
    if (!editor_has_room(editor, copies * record_size(&area_record, piece->areas.items), err))
        return false;
    Vec3 step = placing.offset;
    Edit edit = editor_edit(editor);
    Numbers added = { 0 };
    bool good = true;
    for (int copy = 0; copy < copies && good; copy++, placing.offset = vec3_add(placing.offset, step))
        good = piece_put(&edit, piece, placing, &added, err);
    if (!good)
        edit_cancel(&edit);
    good = good && editor_commit(editor, &edit, err);
    if (good)
        editor_select_all(editor, &added);
    ARRAY_FREE(&added);
    return good;
}

void object_copy(Editor *editor)
{
    int32_t area = editor->camera.area;
    World piece = piece_take(&editor->world, area, &editor->selection.objects);
    Placing placing = { .area = area, .offset = room_beside(editor, piece_bounds(&piece)) };
    Error err;
    if (!objects_put(editor, &piece, placing, 1, &err))
        alert(editor, "%s", err.message);
    world_free(&piece);
}

static bool names_any(const Numbers *ids, const bool *gone)
{
    ARRAY_EACH (const int32_t, id, ids)
        if (gone[*id])
            return true;
    return false;
}

static void strike_out(Numbers *ids, const bool *gone)
{
    int kept = 0;
    ARRAY_EACH (const int32_t, id, ids)
        if (!gone[*id])
            ids->items[kept++] = *id;
    ids->count = kept;
}

void objects_remove(Edit *edit, int32_t area, const Numbers *indices)
{
    const World *world = edit->world;
    const Area *home = world_area(world, area);
    bool *gone = memory_new(MOST_ID + 1);
    for (int i = indices->count - 1; i >= 0; i--) {
        gone[home->objects.items[indices->items[i]].id] = true;
        edit_remove(edit, (Place){ RECORD_OBJECT, area, indices->items[i] });
    }
    for (int i = 0; i < home->objects.count; i++)
        if (names_any(&home->objects.items[i].members, gone))
            strike_out(&((Object *)edit_change(edit, (Place){ RECORD_OBJECT, area, i }))->members, gone);
    for (int i = 0; i < world->areas.count && area == GLOBALS_AREA; i++)
        if (names_any(&world->areas.items[i].globals, gone))
            strike_out(&((Area *)edit_change(edit, (Place){ RECORD_AREA, 0, i }))->globals, gone);
    free(gone);
}

/* The objects come first, and each list's places rise. */
static void remove_places(Editor *editor, const Place *places, int count)
{
    Edit edit = editor_edit(editor);
    for (; places[count - 1].kind != RECORD_OBJECT; count--)
        edit_remove(&edit, places[count - 1]);
    Numbers indices = { 0 };
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&indices, places[i].index);
    objects_remove(&edit, places->area, &indices);
    if (editor_apply(editor, &edit))
        editor_notice(editor, "Deleted %d object%s; Ctrl+Z undoes that", count, count == 1 ? "" : "s");
    ARRAY_FREE(&indices);
}

static void remove_cut(Editor *editor, const Place *places, int count)
{
    remove_places(editor, places, count);
    editor_notice(editor, "Cut. Ctrl+V pastes it, in any area or in another editor");
}

static Places selected_places(const Editor *editor)
{
    Numbers indices = editor_selected_indices(editor);
    Places places = { 0 };
    ARRAY_EACH (const int32_t, index, &indices)
        ARRAY_PUSH(&places, (Place){ RECORD_OBJECT, editor->camera.area, *index });
    ARRAY_FREE(&indices);
    return places;
}

static bool has_place(const Places *places, Place place)
{
    ARRAY_EACH (const Place, other, places)
        if (other->kind == place.kind && other->area == place.area && other->index == place.index)
            return true;
    return false;
}

static bool is_used_only_by(const World *world, Referent referent, const Places *users)
{
    References references = references_to(world, referent);
    bool only = true;
    ARRAY_EACH (const Reference, reference, &references)
        only = only && has_place(users, reference->from);
    ARRAY_FREE(&references);
    return only;
}

/* Returns the selected objects, and then the animators and tracks that only they have. An animator that also
 * moves something else is rewritten for a piece, and so differs there. */
static Places places_with_belongings(const Editor *editor)
{
    const World *world = &editor->world;
    const Area *area = editor_area(editor);
    Places places = selected_places(editor);
    World piece = piece_take(world, area->id, &editor->selection.objects);
    ARRAY_EACH (const Animator, animator, &piece.areas.items->animators)
        if (strcmp(animator->fcl, area_animator(area, animator->id)->fcl) == 0)
            ARRAY_PUSH(&places, place_find(world, RECORD_ANIMATOR, area->id, animator->id));
    ARRAY_EACH (const Track, track, &piece.areas.items->tracks)
        if (is_used_only_by(world, (Referent){ RECORD_TRACK, area->id, track->id }, &places))
            ARRAY_PUSH(&places, place_find(world, RECORD_TRACK, area->id, track->id));
    world_free(&piece);
    return places;
}

void object_cut_out(Editor *editor)
{
    Places places = places_with_belongings(editor);
    confirm_delete(editor, places.items, places.count, remove_cut);
    ARRAY_FREE(&places);
}

static void delete_selection(Editor *editor, int objects_only, const void *context)
{
    (void)context;
    Places places = objects_only ? selected_places(editor) : places_with_belongings(editor);
    confirm_delete(editor, places.items, places.count, remove_places);
    ARRAY_FREE(&places);
}

static void ask_about_belongings(Editor *editor, const References *belongings)
{
    Text text = { 0 };
    text_print(&text, "This leaves nothing to move for ");
    references_describe(&editor->world, belongings, &text);
    text_print(&text, ".\n\nDelete that too?");
    ask(editor,
        (Question){
            "Delete object", text.items, { "DELETE ALL", "OBJECTS ONLY" }, .answered = delete_selection });
    ARRAY_FREE(&text);
}

void object_delete(Editor *editor)
{
    if (editor->selection.on_entrance) {
        delete_record(editor, editor_selected_place(editor));
        return;
    }
    Places places = places_with_belongings(editor);
    References belongings = { 0 };
    ARRAY_EACH (const Place, place, &places)
        if (place->kind != RECORD_OBJECT)
            ARRAY_PUSH(&belongings, (Reference){ .from = *place });
    if (belongings.count)
        ask_about_belongings(editor, &belongings);
    else
        confirm_delete(editor, places.items, places.count, remove_places);
    ARRAY_FREE(&belongings);
    ARRAY_FREE(&places);
}
