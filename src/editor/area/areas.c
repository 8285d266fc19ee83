#include "area.h"

#include "../state.h"
#include "vrstudio/editor/dialogs.h"
#include "vrstudio/world/references.h"

static Place area_in_view(const Editor *editor)
{
    return place_find(&editor->world, RECORD_AREA, 0, editor->camera.area);
}

/* Takes over the area, puts it in order of number, and goes there. */
static bool add_area(Editor *editor, Area area)
{
    const World *world = &editor->world;
    Place place = { .kind = RECORD_AREA };
    while (place.index < world->areas.count && world->areas.items[place.index].id < area.id)
        place.index++;
    Edit edit = editor_edit(editor);
    edit_insert(&edit, place, &area);
    bool added = editor_apply(editor, &edit);
    if (added)
        editor_go(editor, area.id, NULL);
    record_free(&area_record, &area);
    return added;
}

void create_area(Editor *editor)
{
    int32_t id = references_free_number(&editor->world, RECORD_AREA, 0);
    if (id == 0)
        alert(editor, "All %d area numbers are in use, or named in scripts.", GLOBALS_AREA - 1);
    else if (add_area(editor, area_new_in(&editor->world, id)))
        editor_notice(editor, "This is the new area %d; Goto area takes you back", id);
}

void goto_globals(Editor *editor)
{
    if (world_area(&editor->world, GLOBALS_AREA)) {
        editor_go(editor, GLOBALS_AREA, NULL);
    } else {
        Area area = area_new_in(&editor->world, GLOBALS_AREA);
        string_fit(area.name, sizeof area.name, "Globals");
        add_area(editor, area);
    }
    editor_notice(editor,
                  "Objects built here appear in each area that ticks them under Globals in Edit area");
}

void edit_area(Editor *editor)
{
    choose_record(editor, "Edit area", area_in_view(editor), open_area_dialog);
}

static void delete_chosen(Editor *editor, Place place)
{
    const World *world = &editor->world;
    int playable = world->areas.count - (world_area(world, GLOBALS_AREA) != NULL);
    if (playable == 1 && place_number(world, place) != GLOBALS_AREA)
        alert(editor, "This is the last area, and a world must have one. Clear all starts afresh.");
    else
        delete_record(editor, place);
}

void delete_area(Editor *editor)
{
    choose_record(editor, "Delete area", area_in_view(editor), delete_chosen);
}

void go_to_area(Editor *editor, Place place)
{
    editor_go(editor, place_number(&editor->world, place), NULL);
}

void goto_area(Editor *editor)
{
    choose_record(editor, "Goto area", area_in_view(editor), go_to_area);
}

void edit_atmosphere(Editor *editor)
{
    static const char *const keys[] = { "fog_density", "fog_color", "light", "far_limit", NULL };
    edit_fields(editor, "Atmosphere", place_find(&editor->world, RECORD_AREA, 0, editor->camera.area), keys);
}
