#include "area.h"

#include "../state.h"
#include "vrstudio/editor/dialogs.h"
#include "vrstudio/world/references.h"

#include <stdio.h>

/* The selected one, or else the first. */
static Place likely_entrance(const Editor *editor)
{
    Place selected = editor_selected_place(editor);
    return selected.kind == RECORD_ENTRANCE && selected.index >= 0
               ? selected
               : (Place){ RECORD_ENTRANCE, editor->camera.area, 0 };
}

void create_entrance(Editor *editor)
{
    Entrance entrance = editor_here(editor);
    entrance.id = references_free_number(&editor->world, RECORD_ENTRANCE, editor->camera.area);
    if (!entrance.id) {
        alert(editor, "This area has no unused number left for an entrance.");
        return;
    }
    Edit edit = editor_edit(editor);
    edit_add(&edit, RECORD_ENTRANCE, editor->camera.area, &entrance);
    if (editor_apply(editor, &edit)) {
        editor_select_entrance(editor, entrance.id);
        editor_notice(editor,
                      world_edition(&editor->world)->language->brackets
                          ? "Entrance %d is where you stand; GOTO (%d,%d) leads here"
                          : "Entrance %d is where you stand; GOTO %d %d leads here",
                      entrance.id, entrance.id, editor->camera.area);
    }
}

void open_entrance_dialog(Editor *editor, Place place)
{
    static const char *const keys[] = { "name", "pos", "rot", "keeps", NULL };
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, "Entrance %d of area %d", place_number(&editor->world, place), place.area);
    edit_fields(editor, title, place, keys);
}

void edit_entrance(Editor *editor)
{
    choose_record(editor, "Edit entrance", likely_entrance(editor), open_entrance_dialog);
}

void delete_entrance(Editor *editor)
{
    choose_record(editor, "Delete entrance", likely_entrance(editor), delete_record);
}

static void go_to_chosen(Editor *editor, Place place)
{
    editor_go(editor, place.area, place_record(&editor->world, place));
}

void goto_entrance(Editor *editor)
{
    choose_record(editor, "Goto entrance", likely_entrance(editor), go_to_chosen);
}
