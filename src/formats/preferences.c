#include "vrstudio/formats/preferences.h"

#include "vrstudio/formats/file.h"
#include "vrstudio/formats/record_file.h"

#define FILE_NAME "preferences.yaml"
#define HOLDS "preferences"

static const Field preference_fields[] = {
    { KEY("move_step", 1), ROW_NUMBERS(Preferences, move_step, 2, 1, AREA_SIZE), .label = "Move step",
      .parts = "LR", .initial = { GRID, 4 * GRID },
      .hint = "How far the view moves, with the left and right button" },
    { KEY("angle_step", 1), ROW_NUMBERS(Preferences, angle_step, 2, 1, 180), .label = "Angle step",
      .parts = "LR", .initial = { 5, 30 },
      .hint = "Degrees that the view turns, with the left and right button" },
    { KEY("object_step", 1), ROW_NUMBERS(Preferences, object_step, 2, 1, AREA_SIZE), .label = "Object step",
      .parts = "LR", .initial = { GRID, 4 * GRID },
      .hint = "How far objects move and grow, with the left and right button" },
    { KEY("look_speed", 1), ROW_NUMBER(Preferences, look_speed, 10, 500), .label = "Look speed",
      .initial = { 100 }, .hint = "How fast dragging turns the view, in percent" },
    { KEY("invert_look", 1), ROW_FLAG(Preferences, invert_look), .label = "Drag up to look down",
      .hint = "As a pilot's stick does" },
    { KEY("full_resolution", 1), ROW_FLAG(Preferences, full_resolution), .label = "Full-resolution view",
      .hint = "Draw the 3D view with every pixel of the window" },
    { KEY("classic_screen", 2), ROW_FLAG(Preferences, classic_screen), .label = "Classic screen",
      .hint = "Magnify the 640x480 screen to fit the window, with no panes beside the view" },
    { KEY("full_screen", 1), ROW_FLAG(Preferences, full_screen), .label = "Full screen",
      .hint = "Fill the screen, now and at every start" },
};

const RecordType preferences_record = { RECORD_OF(Preferences, HOLDS, preference_fields) };

bool preferences_load(Preferences *preferences, const Host *host, Error *err)
{
    record_init(&preferences_record, preferences);
    if (!host->preferences_folder)
        return true;
    char *path = path_join(host->preferences_folder, FILE_NAME);
    bool good = !file_exists(path) || record_load(path, &preferences_record, preferences, HOLDS, err);
    if (!good) {
        error_name_file(err, path);
        record_init(&preferences_record, preferences);
    }
    free(path);
    return good;
}

bool preferences_save(const Preferences *preferences, const Host *host, Error *err)
{
    if (!host->preferences_folder)
        return true;
    char *path = path_join(host->preferences_folder, FILE_NAME);
    bool good = record_save(path, &preferences_record, preferences, HOLDS, err) || error_name_file(err, path);
    free(path);
    return good;
}
