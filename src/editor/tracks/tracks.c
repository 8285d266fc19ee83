#include "tracks.h"

#include "../dialogs/confirm_delete.h"
#include "../dialogs/record_chooser.h"
#include "../shell/apply.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "track_panel.h"
#include "vrstudio/world/references.h"

bool add_track(Editor *editor, Track track)
{
    int32_t area = editor->document.area;
    track.id = references_free_number(&editor->document.world, RECORD_TRACK, area);
    Edit edit = document_edit(&editor->document);
    edit_add(&edit, RECORD_TRACK, area, &track);
    if (!shell_apply(&editor->shell, &edit))
        return false;
    open_track_panel(editor, ref_find(&editor->document.world, RECORD_TRACK, area, track.id));
    return true;
}

void create_track(Editor *editor)
{
    Track track = { 0 };
    track_insert_point(&track, 0, placement_in_view(&editor->viewport, vec3(GRID, GRID, GRID)).min);
    add_track(editor, track);
    ARRAY_FREE(&track.points);
}

static RecordRef first_offered(const Document *document)
{
    return selected_track(document) ? document->selection.record
                                    : (RecordRef){ RECORD_TRACK, document->area, 0 };
}

void edit_track(Editor *editor)
{
    choose_record(editor, "Edit track", first_offered(&editor->document), open_track_panel);
}

void delete_track(Editor *editor)
{
    choose_record(editor, "Delete track", first_offered(&editor->document), delete_record);
}
