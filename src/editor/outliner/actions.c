#include "actions.h"

#include "../dialogs/confirm_delete.h"
#include "../objects/regroup.h"
#include "../scripts/script_commands.h"
#include "../scripts/script_editor.h"
#include "../shell/apply.h"
#include "../tracks/track_panel.h"
#include "../workbench.h"
#include "vrstudio/world/group.h"

static RecordRef ref_at(const Outliner *outliner, int index)
{
    return outliner->outline.rows.items[index].ref;
}

/* Returns the id of the area that the record is or is in; for any other, that of the one in view. */
static int32_t home_of(const Document *document, RecordRef ref)
{
    return ref.kind == RECORD_AREA ? ref_number(&document->world, ref)
           : ref_in_area(ref.kind) ? ref.area
                                   : document->area;
}

void outliner_scroll_to(Outliner *outliner, int index)
{
    outliner->top = clamp32(outliner->top, index - outliner->page + 1, index);
}

static void select_range(Document *document, const Outliner *outliner)
{
    Numbers ids = { 0 };
    int way = outliner->cursor < outliner->anchor ? -1 : 1;
    for (int i = outliner->anchor; i != outliner->cursor + way; i += way)
        if (ref_at(outliner, i).kind == RECORD_OBJECT && ref_at(outliner, i).area == document->area)
            ARRAY_PUSH(&ids, ref_number(&document->world, ref_at(outliner, i)));
    select_objects(document, &ids);
    ARRAY_FREE(&ids);
}

void outliner_choose(Editor *editor, Outliner *outliner, int index, Modifiers modifiers)
{
    Document *document = &editor->document;
    RecordRef ref = ref_at(outliner, index);
    if (home_of(document, ref) != document->area) {
        tool_end(&editor->shell);
        camera_go(&editor->viewport, home_of(document, ref), NULL);
    }
    bool several = ref.kind == RECORD_OBJECT && modifiers & (KEY_SHIFT | KEY_CTRL);
    outliner->cursor = index;
    if (!several || !(modifiers & KEY_SHIFT))
        outliner->anchor = index;
    if (!several)
        select_record(document, ref);
    else if (modifiers & KEY_SHIFT)
        select_range(document, outliner);
    else
        select_toggle(document, ref_number(&document->world, ref));
    outliner->followed = selected_or_area(document);
    outliner_scroll_to(outliner, index);
}

void outliner_visit(Editor *editor, Outliner *outliner, int index)
{
    RecordRef ref = ref_at(outliner, index);
    outliner_choose(editor, outliner, index, 0);
    editor->shell.typing_in = SIDE_COUNT;
    if (ref.kind == RECORD_AREA) {
        camera_go(&editor->viewport, editor->document.area, NULL);
        outline_set_open(&outliner->outline, &editor->document.world, ref, true);
        outliner->stale = true;
    } else if (ref.kind == RECORD_TRACK) {
        open_track_panel(editor, ref);
    } else if (selection_has_any(&editor->document)) {
        camera_visit_selection(&editor->viewport);
    } else {
        script_editor_open(editor, ref, 0);
    }
}

void outliner_drop(Editor *editor, Outliner *outliner, int index)
{
    const OutlineRow *row = &outliner->outline.rows.items[index];
    const Object *object =
        row->ref.kind == RECORD_OBJECT ? ref_record(&editor->document.world, row->ref) : NULL;
    if (home_of(&editor->document, row->ref) != editor->document.area) {
        shell_notice(&editor->shell, "To move objects to another area, cut them here and paste them there");
        return;
    }
    Numbers parents = group_parents(document_area(&editor->document));
    int group = !object                        ? NO_GROUP
                : object->type == OBJECT_GROUP ? row->ref.index
                                               : parents.items[row->ref.index];
    ARRAY_FREE(&parents);
    regroup_selection(&editor->shell, group);
    outline_reveal(&outliner->outline, &editor->document.world, selected_or_area(&editor->document));
    outliner->stale = true;
}

void outliner_delete_record(Editor *editor)
{
    RecordRef ref = editor->document.selection.record;
    select_none(&editor->document); /* or the next condition would take over its number, and be selected */
    (ref.kind == RECORD_TRACK ? delete_record : delete_script_at)(editor, ref);
}

void outliner_begin_renaming(Editor *editor, Outliner *outliner, int index)
{
    outliner_choose(editor, outliner, index, 0);
    outliner->renaming = field_find(ref_type(ref_at(outliner, index).kind), "name");
    string_fit(outliner->name, sizeof outliner->name,
               ref_name(&editor->document.world, ref_at(outliner, index)));
    *ui_typing(&editor->shell.ui) = (Typing){ 0 };
}

void outliner_end_renaming(Editor *editor, Outliner *outliner)
{
    RecordRef ref = ref_at(outliner, outliner->cursor);
    const Field *field = field_find(ref_type(ref.kind), "name");
    Edit edit = document_edit(&editor->document);
    string_fit(field_member(field, edit_change(&edit, ref)), field->size, outliner->name);
    shell_apply(&editor->shell, &edit);
    outliner->renaming = false;
    *ui_typing(&editor->shell.ui) = (Typing){ 0 };
}
