#include "tracks.h"

#include "../object/room.h"
#include "../state.h"
#include "../view/view.h"
#include "vrstudio/editor/dialogs.h"
#include "vrstudio/game/route.h"
#include "vrstudio/world/references.h"

bool add_track(Editor *editor, Track track)
{
    int32_t area = editor->camera.area;
    track.id = references_free_number(&editor->world, RECORD_TRACK, area);
    Edit edit = editor_edit(editor);
    edit_add(&edit, RECORD_TRACK, area, &track);
    if (!editor_apply(editor, &edit))
        return false;
    open_track_panel(editor, place_find(&editor->world, RECORD_TRACK, area, track.id));
    return true;
}

void create_track(Editor *editor)
{
    Track track = { 0 };
    track_insert_point(&track, 0, room_in_view(editor, vec3(GRID, GRID, GRID)).min);
    add_track(editor, track);
    ARRAY_FREE(&track.points);
}

void edit_track(Editor *editor)
{
    choose_record(editor, "Edit track", (Place){ RECORD_TRACK, editor->camera.area, 0 }, open_track_panel);
}

void delete_track(Editor *editor)
{
    choose_record(editor, "Delete track", (Place){ RECORD_TRACK, editor->camera.area, 0 }, delete_record);
}
