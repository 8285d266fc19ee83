#include "areas.h"

#include "../dialogs/confirm_delete.h"
#include "../dialogs/form_dialog.h"
#include "../dialogs/record_chooser.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "area_dialog.h"
#include "vrstudio/world/pieces.h"

static RecordRef area_in_view(const Document *document)
{
    return ref_find(&document->world, RECORD_AREA, 0, document->area);
}

/* Takes over the area, puts it in order of number, and goes there. */
static bool add_area_in(Editor *editor, Edit *edit, Area area)
{
    const World *world = &editor->document.world;
    RecordRef ref = { .kind = RECORD_AREA };
    while (ref.index < world->areas.count && world->areas.items[ref.index].id < area.id)
        ref.index++;
    edit_insert(edit, ref, &area);
    bool added = shell_apply(&editor->shell, edit);
    if (added)
        camera_go(&editor->viewport, area.id, NULL);
    record_free(&area_record, &area);
    return added;
}

static bool add_area(Editor *editor, Area area)
{
    Edit edit = document_edit(&editor->document);
    return add_area_in(editor, &edit, area);
}

/* Returns 0, after an alert, if there is none. */
static int32_t free_area_number(Editor *editor)
{
    int32_t id = references_free_number(&editor->document.world, RECORD_AREA, 0);
    if (id == 0)
        alert(&editor->shell, "All %d area numbers are in use, or named in scripts.", GLOBALS_AREA - 1);
    return id;
}

void create_area(Editor *editor)
{
    int32_t id = free_area_number(editor);
    if (id && add_area(editor, area_new_in(&editor->document.world, id)))
        shell_notice(&editor->shell, "This is the new area %d; Goto area takes you back", id);
}

void duplicate_area(Editor *editor)
{
    int32_t original = editor->document.area, id = free_area_number(editor);
    if (!id)
        return;
    Edit edit = document_edit(&editor->document);
    if (add_area_in(editor, &edit, area_duplicate(&edit, original, id)))
        shell_notice(&editor->shell, "This is area %d, a copy of area %d; Goto area takes you back", id,
                     original);
}

void goto_globals(Editor *editor)
{
    if (world_area(&editor->document.world, GLOBALS_AREA)) {
        camera_go(&editor->viewport, GLOBALS_AREA, NULL);
    } else {
        Area area = area_new_in(&editor->document.world, GLOBALS_AREA);
        string_fit(area.name, sizeof area.name, "Globals");
        add_area(editor, area);
    }
    shell_notice(&editor->shell,
                 "Objects built here appear in each area that ticks them under Globals in Edit area");
}

void edit_area(Editor *editor)
{
    choose_record(editor, "Edit area", area_in_view(&editor->document), open_area_dialog);
}

static void delete_chosen(Editor *editor, RecordRef ref)
{
    const World *world = &editor->document.world;
    int playable = world->areas.count - (world_area(world, GLOBALS_AREA) != NULL);
    if (playable == 1 && ref_number(world, ref) != GLOBALS_AREA)
        alert(&editor->shell, "This is the last area, and a world must have one. Clear all starts afresh.");
    else
        delete_record(editor, ref);
}

void delete_area(Editor *editor)
{
    choose_record(editor, "Delete area", area_in_view(&editor->document), delete_chosen);
}

void go_to_area(Editor *editor, RecordRef ref)
{
    camera_go(&editor->viewport, ref_number(&editor->document.world, ref), NULL);
}

void goto_area(Editor *editor)
{
    choose_record(editor, "Goto area", area_in_view(&editor->document), go_to_area);
}

void edit_atmosphere(Editor *editor)
{
    static const char *const keys[] = { "fog_density", "fog_color", "light", "far_limit", NULL };
    edit_fields(editor, "Atmosphere",
                ref_find(&editor->document.world, RECORD_AREA, 0, editor->document.area), keys);
}
