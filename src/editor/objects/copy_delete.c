/* Select, Copy, Delete and what Cut takes away. */
#include "copy_delete.h"

#include "../dialogs/confirm_delete.h"
#include "../dialogs/record_chooser.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "vrstudio/world/references.h"

#include <string.h>

typedef ARRAY(RecordRef) RecordRefs;

static void show_chosen(Editor *editor, RecordRef ref)
{
    camera_show(&editor->viewport, ref);
}

void object_choose(Editor *editor)
{
    int first = selection_has_objects(&editor->document) ? selected_ref(&editor->document).index : 0;
    choose_record(editor, "Select object", (RecordRef){ RECORD_OBJECT, editor->document.area, first },
                  show_chosen);
}

bool objects_put(Document *document, const World *piece, Placing placing, int copies, Error *err)
{
    if (!document_has_room(document, copies * record_size(&area_record, piece->areas.items), err))
        return false;
    Vec3 step = placing.offset;
    Edit edit = document_edit(document);
    Numbers added = { 0 };
    bool good = true;
    for (int copy = 0; copy < copies && good; copy++, placing.offset = vec3_add(placing.offset, step))
        good = piece_insert(&edit, piece, placing, &added, err);
    if (!good)
        edit_cancel(&edit);
    good = good && document_commit(document, &edit, err);
    if (good)
        select_objects(document, &added);
    ARRAY_FREE(&added);
    return good;
}

void object_copy(Editor *editor)
{
    int32_t area = editor->document.area;
    World piece = piece_extract(&editor->document.world, area, &editor->document.selection.objects);
    Placing placing = { .area = area, .offset = placement_beside(&editor->viewport, piece_bounds(&piece)) };
    Error err;
    if (!objects_put(&editor->document, &piece, placing, 1, &err))
        alert(&editor->shell, "%s", err.message);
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
        edit_remove(edit, (RecordRef){ RECORD_OBJECT, area, indices->items[i] });
    }
    for (int i = 0; i < home->objects.count; i++)
        if (names_any(&home->objects.items[i].members, gone))
            strike_out(&((Object *)edit_change(edit, (RecordRef){ RECORD_OBJECT, area, i }))->members, gone);
    for (int i = 0; i < world->areas.count && area == GLOBALS_AREA; i++)
        if (names_any(&world->areas.items[i].globals, gone))
            strike_out(&((Area *)edit_change(edit, (RecordRef){ RECORD_AREA, 0, i }))->globals, gone);
    free(gone);
}

/* The objects come first, and each list's indices rise. */
static void remove_refs(Editor *editor, const RecordRef *refs, int count)
{
    Edit edit = document_edit(&editor->document);
    for (; refs[count - 1].kind != RECORD_OBJECT; count--)
        edit_remove(&edit, refs[count - 1]);
    Numbers indices = { 0 };
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&indices, refs[i].index);
    objects_remove(&edit, refs->area, &indices);
    if (shell_apply(&editor->shell, &edit))
        shell_notice(&editor->shell, "Deleted %d object%s; Ctrl+Z undoes that", count, count == 1 ? "" : "s");
    ARRAY_FREE(&indices);
}

static void remove_cut(Editor *editor, const RecordRef *refs, int count)
{
    remove_refs(editor, refs, count);
    shell_notice(&editor->shell, "Cut. Ctrl+V pastes it, in any area or in another editor");
}

static RecordRefs selected_refs(const Document *document)
{
    Numbers indices = selected_indices(document);
    RecordRefs refs = { 0 };
    ARRAY_EACH (const int32_t, index, &indices)
        ARRAY_PUSH(&refs, (RecordRef){ RECORD_OBJECT, document->area, *index });
    ARRAY_FREE(&indices);
    return refs;
}

static bool has_place(const RecordRefs *refs, RecordRef ref)
{
    ARRAY_EACH (const RecordRef, other, refs)
        if (other->kind == ref.kind && other->area == ref.area && other->index == ref.index)
            return true;
    return false;
}

static bool is_used_only_by(const World *world, Referent referent, const RecordRefs *users)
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
static RecordRefs refs_with_belongings(const Document *document)
{
    const World *world = &document->world;
    const Area *area = document_area(document);
    RecordRefs refs = selected_refs(document);
    World piece = piece_extract(world, area->id, &document->selection.objects);
    ARRAY_EACH (const Animator, animator, &piece.areas.items->animators)
        if (strcmp(animator->fcl, area_animator(area, animator->id)->fcl) == 0)
            ARRAY_PUSH(&refs, ref_find(world, RECORD_ANIMATOR, area->id, animator->id));
    ARRAY_EACH (const Track, track, &piece.areas.items->tracks)
        if (is_used_only_by(world, (Referent){ RECORD_TRACK, area->id, track->id }, &refs))
            ARRAY_PUSH(&refs, ref_find(world, RECORD_TRACK, area->id, track->id));
    world_free(&piece);
    return refs;
}

void object_cut_out(Editor *editor)
{
    RecordRefs refs = refs_with_belongings(&editor->document);
    confirm_delete(editor, refs.items, refs.count, remove_cut);
    ARRAY_FREE(&refs);
}

static void delete_selection(Editor *editor, int objects_only, const void *context)
{
    (void)context;
    RecordRefs refs =
        objects_only ? selected_refs(&editor->document) : refs_with_belongings(&editor->document);
    confirm_delete(editor, refs.items, refs.count, remove_refs);
    ARRAY_FREE(&refs);
}

static void ask_about_belongings(Editor *editor, const References *belongings)
{
    Text text = { 0 };
    text_print(&text, "This leaves nothing to move for ");
    references_describe(&editor->document.world, belongings, &text);
    text_print(&text, ".\n\nDelete that too?");
    ask(&editor->shell,
        (Question){
            "Delete object", text.items, { "DELETE ALL", "OBJECTS ONLY" }, .answered = delete_selection });
    ARRAY_FREE(&text);
}

void object_delete(Editor *editor)
{
    if (editor->document.selection.on_entrance) {
        delete_record(editor, selected_ref(&editor->document));
        return;
    }
    RecordRefs refs = refs_with_belongings(&editor->document);
    References belongings = { 0 };
    ARRAY_EACH (const RecordRef, ref, &refs)
        if (ref->kind != RECORD_OBJECT)
            ARRAY_PUSH(&belongings, (Reference){ .from = *ref });
    if (belongings.count)
        ask_about_belongings(editor, &belongings);
    else
        confirm_delete(editor, refs.items, refs.count, remove_refs);
    ARRAY_FREE(&belongings);
    ARRAY_FREE(&refs);
}
