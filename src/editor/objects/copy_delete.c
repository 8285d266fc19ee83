/* Select, Copy and Delete. */
#include "copy_delete.h"

#include "../dialogs/confirm_delete.h"
#include "../dialogs/record_chooser.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "vrstudio/world/belongings.h"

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

bool objects_finish_putting(Document *document, Edit *edit, bool made, Numbers *added, Error *err)
{
    if (!made)
        edit_cancel(edit);
    bool good = made && document_commit(document, edit, err);
    if (good)
        select_objects(document, added);
    ARRAY_FREE(added);
    return good;
}

bool objects_put(Document *document, const World *piece, Placing placing, Error *err)
{
    if (!document_has_room(document, record_size(&area_record, piece->areas.items), err))
        return false;
    Edit edit = document_edit(document);
    Numbers added = { 0 };
    bool good = piece_insert(&edit, piece, placing, &added, err);
    return objects_finish_putting(document, &edit, good, &added, err);
}

void object_copy(Editor *editor)
{
    Document *document = &editor->document;
    Box box = { 0 };
    selected_bounds(document, &box);
    World piece = piece_extract(&document->world, document->area, &document->selection.objects);
    ARRAY_EACH (const Track, track, &piece.areas.items->tracks)
        box = box_union(box, track_bounds(track));
    Placing placing = { .area = document->area, .offset = placement_beside(&editor->viewport, box) };
    Error err;
    if (!objects_put(document, &piece, placing, &err))
        alert(&editor->shell, "%s", err.message);
    world_free(&piece);
}

/* The objects come first, and each list's indices rise. */
static void remove_refs(Editor *editor, const RecordRef *refs, int count)
{
    Edit edit = document_edit(&editor->document);
    Numbers indices = { 0 };
    for (int i = 0; i < count && refs[i].kind == RECORD_OBJECT; i++)
        ARRAY_PUSH(&indices, refs[i].index);
    Error err;
    if (objects_spare_sources(&edit, refs->area, &indices, &err)) {
        while (count > indices.count)
            edit_remove(&edit, refs[--count]);
        objects_remove(&edit, refs->area, &indices);
        if (shell_apply(&editor->shell, &edit))
            shell_notice(&editor->shell, "Deleted %d object%s; Ctrl+Z undoes that", count,
                         count == 1 ? "" : "s");
    } else {
        edit_cancel(&edit);
        alert(&editor->shell, "What its instances show cannot be kept. %s", err.message);
    }
    ARRAY_FREE(&indices);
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

static RecordRefs refs_with_belongings(const Document *document)
{
    Belongings belongings = belongings_of(&document->world, document->area, &document->selection.objects);
    RecordRefs refs = belongings_refs(&belongings);
    belongings_free(&belongings);
    return refs;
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
    text_print(&text, "With this goes ");
    references_describe(&editor->document.world, belongings, &text);
    text_print(&text, ".\n\nDelete that too?");
    ask(&editor->shell,
        (Question){
            "Delete object", text.items, { "DELETE ALL", "OBJECTS ONLY" }, .answered = delete_selection });
    ARRAY_FREE(&text);
}

static void delete_objects(Editor *editor, int answer, const void *context)
{
    (void)answer;
    (void)context;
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

/* In the globals area there is nowhere else to keep what they show. */
static void ask_about_instances(Editor *editor, const References *instances)
{
    Text text = { 0 };
    text_print(&text, "This is the source of ");
    references_describe(&editor->document.world, instances, &text);
    if (editor->document.area == GLOBALS_AREA) {
        alert(&editor->shell, "%s.\n\nDelete those first.", text.items);
    } else {
        text_print(
            &text,
            ".\n\nInstances will look and work the same, since a copy of it is kept in the Globals area.");
        ask(&editor->shell,
            (Question){ "Delete object", text.items, { "DELETE" }, .answered = delete_objects });
    }
    ARRAY_FREE(&text);
}

void object_delete(Editor *editor)
{
    const Document *document = &editor->document;
    if (!selection_has_objects(document)) {
        delete_record(editor, selected_or_area(document));
        return;
    }
    Numbers indices = selected_indices(document);
    References instances = instances_bereft(&document->world, document->area, &indices);
    if (instances.count)
        ask_about_instances(editor, &instances);
    else
        delete_objects(editor, 0, NULL);
    ARRAY_FREE(&instances);
    ARRAY_FREE(&indices);
}

bool can_delete(const Document *document)
{
    return selection_has_any(document) || selected_track(document);
}
