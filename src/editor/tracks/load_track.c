/* Load track. ACCEL's units are anyone's, so a dialog asks how large the track is to be, and where. */
#include "load_track.h"

#include "../dialogs/file_selector.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "tracks.h"
#include "vrstudio/formats/accel.h"
#include "vrstudio/ui/form.h"
#include "vrstudio/world/edition.h"

enum { LEAST_TRUE_SIZE = 4 * GRID, USUAL_SIZE = 12 * GRID };

typedef struct {
    char name[NAME_SIZE];
    int32_t size;
    Vec3 start;
    Positions positions;
    Real extent; /* of the longest side of the box around them */
    Form form;
} Loading;

static const Field fields[] = {
    { KEY("name", 1), ROW_NAME(Loading, name), .label = "Name" },
    { KEY("size", 1), ROW_NUMBER(Loading, size, 0, AREA_SIZE), .label = "Size",
      .hint = "The track is scaled to be this long, wide or high, whichever is most" },
    { KEY("start", 1), ROW_NUMBERS(Loading, start, 3, 0, AREA_SIZE), .label = "Start",
      .hint = "Where its first point goes" },
};
static const RecordType loading_record = { RECORD_OF(Loading, "track", fields) };
static const char *const keys[] = { "name", "size", "start", NULL };

static Real longest_side(const Positions *positions)
{
    Real longest = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Real least = REAL_MOST, most = -REAL_MOST;
        ARRAY_EACH (const Real3, position, positions) {
            least = position->axis[axis] < least ? position->axis[axis] : least;
            most = position->axis[axis] > most ? position->axis[axis] : most;
        }
        longest = most - least > longest ? most - least : longest;
    }
    return longest;
}

/* At its own size, to the nearest unit, it is not scaled at all. Free its points. */
static Track fitted_track(const Loading *loading)
{
    Track track = { 0 };
    string_fit(track.name, sizeof track.name, loading->name);
    Real size = real_round(loading->extent) == loading->size ? loading->extent : real_from(loading->size);
    Real3 first = real3_from(real3_round(loading->positions.items[0]));
    first = size == loading->extent ? first : loading->positions.items[0];
    for (int i = 0; i < loading->positions.count; i++) {
        Vec3 point =
            real3_round(real3_scale(real3_sub(loading->positions.items[i], first), size, loading->extent));
        track_insert_point(&track, i, vec3_add(loading->start, point));
    }
    return track;
}

static Box fitted_bounds(const Loading *loading)
{
    Track track = fitted_track(loading);
    Box bounds = track_bounds(&track);
    ARRAY_FREE(&track.points);
    return bounds;
}

/* Positions that are already in the area's units are left as they are; others are brought into view. */
static void suggest_fit(Editor *editor, Loading *loading)
{
    loading->size = real_round(loading->extent);
    loading->start = real3_round(loading->positions.items[0]);
    if (loading->size >= LEAST_TRUE_SIZE &&
        box_contains(world_bounds(&editor->document.world), fitted_bounds(loading)))
        return;
    loading->size = USUAL_SIZE;
    loading->start = vec3(0, 0, 0);
    Box bounds = fitted_bounds(loading);
    loading->start = vec3_sub(placement_in_view(&editor->viewport, box_size(bounds)).min, bounds.min);
}

static bool run_dialog(Editor *editor, void *state)
{
    Loading *loading = state;
    Ui *ui = &editor->shell.ui;
    Rect size = form_size(&loading->form, loading);
    Rect inside = ui_dialog(ui, "Load track", size.width, size.height + MARGIN + BUTTON_HEIGHT);
    ui_form(ui, cut_top(&inside, size.height, MARGIN), &loading->form, loading);
    Answer answer = ui_answer(ui, inside, "OKAY", "CANCEL");
    if (answer != ANSWER_OKAY)
        return answer == ANSWER_NONE;
    Track track = fitted_track(loading);
    bool added = add_track(editor, track);
    ARRAY_FREE(&track.points);
    return !added;
}

static void release_dialog(void *state)
{
    ARRAY_FREE(&((Loading *)state)->positions);
    free(state);
}

static bool load_positions(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    Positions positions;
    if (!accel_load(path, &positions, err))
        return false;
    if (positions.count > MOST_TRACK_POINTS) {
        error_write(err, "This has %d frames, and a track at most %d points", positions.count,
                    MOST_TRACK_POINTS);
        ARRAY_FREE(&positions);
        return false;
    }
    Loading *loading = memory_new(sizeof *loading);
    *loading = (Loading){ .positions = positions,
                          .extent = longest_side(&positions),
                          .form = { .type = &loading_record, .keys = keys } };
    string_fit(loading->name, sizeof loading->name, path_name(path));
    suggest_fit(editor, loading);
    dialog_open(&editor->shell, (Pane){ run_dialog, release_dialog, .state = loading });
    return true;
}

void load_track(Editor *editor)
{
    select_file(&editor->shell,
                (FileRequest){ "Load an ACCEL script or table", "LOAD", .chosen = load_positions });
}
