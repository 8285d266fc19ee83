#include "entrances.h"

#include "../dialogs/confirm_delete.h"
#include "../dialogs/form_dialog.h"
#include "../dialogs/record_chooser.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/references.h"

#include <stdio.h>

/* The selected one, or else the first. */
static RecordRef likely_entrance(const Document *document)
{
    RecordRef selected = selected_ref(document);
    return selected.kind == RECORD_ENTRANCE && selected.index >= 0
               ? selected
               : (RecordRef){ RECORD_ENTRANCE, document->area, 0 };
}

void create_entrance(Editor *editor)
{
    Entrance entrance = camera_as_entrance(&editor->viewport);
    entrance.id = references_free_number(&editor->document.world, RECORD_ENTRANCE, editor->document.area);
    if (!entrance.id) {
        alert(&editor->shell, "This area has no unused number left for an entrance.");
        return;
    }
    Edit edit = document_edit(&editor->document);
    edit_add(&edit, RECORD_ENTRANCE, editor->document.area, &entrance);
    if (shell_apply(&editor->shell, &edit)) {
        select_entrance(&editor->document, entrance.id);
        shell_notice(&editor->shell,
                     world_edition(&editor->document.world)->language->brackets
                         ? "Entrance %d is where you stand; GOTO (%d,%d) leads here"
                         : "Entrance %d is where you stand; GOTO %d %d leads here",
                     entrance.id, entrance.id, editor->document.area);
    }
}

void open_entrance_dialog(Editor *editor, RecordRef ref)
{
    static const char *const keys[] = { "name", "pos", "rot", "keeps", NULL };
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, "Entrance %d of area %d", ref_number(&editor->document.world, ref),
             ref.area);
    edit_fields(editor, title, ref, keys);
}

void edit_entrance(Editor *editor)
{
    choose_record(editor, "Edit entrance", likely_entrance(&editor->document), open_entrance_dialog);
}

void delete_entrance(Editor *editor)
{
    choose_record(editor, "Delete entrance", likely_entrance(&editor->document), delete_record);
}

static void go_to_chosen(Editor *editor, RecordRef ref)
{
    camera_go(&editor->viewport, ref.area, ref_record(&editor->document.world, ref));
}

void goto_entrance(Editor *editor)
{
    choose_record(editor, "Goto entrance", likely_entrance(&editor->document), go_to_chosen);
}
