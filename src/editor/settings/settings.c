/* The dialogs that are only a form: Preferences, Defaults and World settings. */
#include "settings.h"

#include "../dialogs/form_dialog.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/world/edition.h"

#include <stdio.h>

static const char *const preference_keys[] = { "move_step",      "angle_step",  "object_step",
                                               "look_speed",     "invert_look", "full_resolution",
                                               "classic_screen", "full_screen", NULL };
static const char *const default_keys[] = {
    "climb",      "safe_fall",      "activate_range", "walk_speed",        "turn_speed", "timer",
    "start_area", "start_entrance", "start_mode",     "initial_condition", NULL
};
static const char *const setting_keys[] = { "name",
                                            "ticks_per_frame",
                                            "height",
                                            "tallest",
                                            "largest_activated",
                                            "projection",
                                            "fov",
                                            "projection_scales",
                                            "slide",
                                            "carry",
                                            "nested_groups",
                                            "swept_moves",
                                            "true_shapes",
                                            "instruments_on_top",
                                            "invert_cross_hair",
                                            "id",
                                            NULL };

static void adopt_preferences(Shell *shell, const Preferences *preferences)
{
    if (preferences->full_screen != shell->preferences.full_screen)
        shell->host->set_full_screen(shell->host->context, preferences->full_screen);
    shell->preferences = *preferences;
    Error err;
    if (!preferences_save(preferences, shell->host, &err))
        alert(shell, "The preferences hold until you quit, but could not be saved.\n%s", err.message);
}

static bool run_preferences(Editor *editor, void *state)
{
    Ui *ui = &editor->shell.ui;
    Form form = { .type = &preferences_record, .keys = preference_keys };
    Rect size = form_size(&form, state);
    Rect inside = ui_dialog(ui, "Preferences", size.width, size.height + MARGIN + BUTTON_HEIGHT);
    ui_form(ui, cut_top(&inside, size.height, MARGIN), &form, state);
    UiButton reset = { .label = "RESET", .hint = "Go back to the standard preferences" };
    if (ui_button(ui, cut_left(&inside, ui_button_width(reset.label), 0), reset))
        record_init(&preferences_record, state);
    Answer answer = ui_answer(ui, inside, "OKAY", "CANCEL");
    if (answer == ANSWER_OKAY)
        adopt_preferences(&editor->shell, state);
    return answer == ANSWER_NONE;
}

void edit_preferences(Editor *editor)
{
    void *copy = memory_copy(&editor->shell.preferences, sizeof editor->shell.preferences);
    dialog_open(&editor->shell, (Pane){ run_preferences, free, .state = copy });
}

/* Only what was changed is checked, since a 1991 world may start at an entrance that it does not have. */
static bool check_defaults(const World *world, const Draft *draft, Error *err)
{
    const World *wanted = draft->record;
    const Area *area = world_area(world, wanted->start_area);
    bool moved = wanted->start_area != world->start_area || wanted->start_entrance != world->start_entrance;
    if (moved && !area)
        return error_set(err, "There is no area %d to start in.", wanted->start_area);
    if (moved && !area_entrance(area, wanted->start_entrance))
        return error_set(err, "Area %d has no entrance %d to start at.", area->id, wanted->start_entrance);
    if (wanted->initial_condition != world->initial_condition &&
        wanted->initial_condition > world->conditions.count)
        return error_set(err, "There is no general condition %d. Give 0 for none.",
                         wanted->initial_condition);
    return true;
}

static void note_default(const void *world, const void *record, const Field *field, Text *out)
{
    RecordKind kind = string_same(field->key, "start_area")          ? RECORD_AREA
                      : string_same(field->key, "start_entrance")    ? RECORD_ENTRANCE
                      : string_same(field->key, "initial_condition") ? RECORD_GENERAL_CONDITION
                                                                     : RECORD_WORLD;
    int32_t number = (int32_t)field_get(field, record, 0);
    const void *named = ref_record(world, ref_find(world, kind, ((const World *)record)->start_area, number));
    if (!named)
        text_print(out, "%s", number ? "(there is none)" : "(none)");
    else if (kind != RECORD_WORLD)
        text_print(out, "%s", field_string(field_find(ref_type(kind), "name"), named));
}

void edit_defaults(Editor *editor)
{
    Draft *draft = open_draft_dialog(editor, "Defaults", (RecordRef){ .kind = RECORD_WORLD }, default_keys);
    draft->check = check_defaults;
    draft->form.note = note_default;
}

static bool check_settings(const World *world, const Draft *draft, Error *err)
{
    const World *wanted = draft->record;
    if ((wanted->height != world->height || wanted->tallest != world->tallest) &&
        wanted->height > wanted->tallest)
        return error_set(err, "The height at the start, %d, is more than the tallest, %d.", wanted->height,
                         wanted->tallest);
    return true;
}

void edit_world_settings(Editor *editor)
{
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, "World settings (%s)", world_edition(&editor->document.world)->title);
    Draft *draft = open_draft_dialog(editor, title, (RecordRef){ .kind = RECORD_WORLD }, setting_keys);
    draft->check = check_settings;
}
