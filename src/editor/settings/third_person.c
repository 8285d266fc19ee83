/* Third person: the player's figure, the camera that follows it, and the walk. */
#include "third_person.h"

#include "../dialogs/form_dialog.h"
#include "vrstudio/game/sound.h"

static const char *const keys[] = {
    "figure",        "standing", "walking",  "third_person", "camera_distance",
    "camera_height", "stride",   "head_bob", "footstep",     NULL
};

static const Object *global_object(const World *world, int32_t id)
{
    const Area *globals = world_area(world, GLOBALS_AREA);
    return globals ? area_object(globals, id) : NULL;
}

static bool check_group(const World *world, int32_t before, int32_t id, Error *err)
{
    return !id || id == before || global_object(world, id) ||
           error_set(err, "The globals area has no group %d. Build the figure there, or give 0 for none.",
                     id);
}

static bool check_figure(const World *world, const Draft *draft, Error *err)
{
    const World *wanted = draft->record;
    bool sound = check_group(world, world->figure, wanted->figure, err);
    for (int i = 0; i < FIGURE_FRAMES; i++)
        sound = sound && check_group(world, world->standing[i], wanted->standing[i], err) &&
                check_group(world, world->walking[i], wanted->walking[i], err);
    return sound;
}

static const char *sound_name(const World *world, int32_t slot)
{
    const Sound *own = world_sound(world, slot);
    return own ? own->name : sound_standard_name(world, slot) ? sound_standard_name(world, slot) : "(silent)";
}

static void note_name(const void *world, const void *record, const Field *field, Text *out)
{
    int32_t number = (int32_t)field_get(field, record, 0);
    const Object *group = global_object(world, number);
    if (string_same(field->key, "figure"))
        text_print(out, "%s", !number ? "(none)" : group ? group->name : "(there is none)");
    else if (string_same(field->key, "footstep"))
        text_print(out, "%s", number ? sound_name(world, number) : "(none)");
}

void edit_figure(Editor *editor)
{
    Draft *draft = open_draft_dialog(editor, "Third person", (RecordRef){ .kind = RECORD_WORLD }, keys);
    draft->check = check_figure;
    draft->form.note = note_name;
}
