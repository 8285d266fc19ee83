/* Cut, Copy and Paste. The clipboard holds the text of a saved object, so another editor can paste it. */
#include "../insight/findings.h"
#include "../object/object_commands.h"
#include "build.h"
#include "sketch.h"
#include "vrstudio/editor/dialogs.h"
#include "vrstudio/formats/record_file.h"
#include "vrstudio/formats/world_file.h"

#include <string.h>

typedef struct {
    World piece;
    bool foreign; /* its variables mean nothing in this world */
    bool aimed;   /* the pointer is on something for it to stand on */
    Vec3 offset;
} Pasting;

void clipboard_copy(Editor *editor)
{
    World piece = piece_take(&editor->world, editor->camera.area, &editor->selection.objects);
    Text text = { 0 };
    world_write(&piece, FORMAT_PIECE, &text);
    editor->host->set_clipboard(editor->host->context, text.items);
    editor->copied = bytes_hash(text.items, (size_t)text.count);
    editor_notice(editor, "Copied. Ctrl+V pastes it, in any area or in another editor");
    ARRAY_FREE(&text);
    world_free(&piece);
}

void clipboard_cut(Editor *editor)
{
    clipboard_copy(editor);
    object_cut_out(editor);
}

/* Returns the offset, in whole grid steps along the face, at which the box stands on the patch. */
static Vec3 standing_on(const Editor *editor, Box box, Patch patch)
{
    Vec3 offset = vec3_sub(patch.to, box_centre(box));
    Vec3 room = vec3_sub(world_bounds(&editor->world).max, box.max);
    Axis out = direction_axis(patch.side);
    int32_t grid = editor_grid(editor);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t step = round_div(offset.axis[axis], grid) * grid;
        if (axis == out)
            step = patch.to.axis[out] - (direction_sign(patch.side) > 0 ? box.min : box.max).axis[out];
        offset.axis[axis] = clamp32(step, -box.min.axis[axis], max32(-box.min.axis[axis], room.axis[axis]));
    }
    return offset;
}

static void aim(Editor *editor, Pasting *pasting)
{
    Patch patch;
    pasting->aimed =
        rect_contains(view_rect(editor), editor->ui.x, editor->ui.y) && patch_under_pointer(editor, &patch);
    if (pasting->aimed)
        pasting->offset = standing_on(editor, piece_bounds(&pasting->piece), patch);
}

static void stage(Editor *editor, void *state, Scene *scene)
{
    Pasting *pasting = state;
    aim(editor, pasting);
    if (!pasting->aimed)
        return;
    ARRAY_EACH (const Object, object, &pasting->piece.areas.items->objects)
        scene_add(scene, object, fine_from_units(vec3_add(object->pos, pasting->offset)), 0);
}

static bool run(Editor *editor, void *state, Touch touch)
{
    Pasting *pasting = state;
    if (touch.pressed)
        aim(editor, pasting);
    if (pasting->aimed)
        sketch_box(editor, box_offset(piece_bounds(&pasting->piece), pasting->offset),
                   (LineColors){ COLOR_YELLOW, 0 });
    bool in_place = ui_key(&editor->ui, KEY_ENTER);
    if (!in_place && !(touch.pressed && pasting->aimed))
        return true;
    Placing placing = { editor->camera.area, in_place ? vec3(0, 0, 0) : pasting->offset, pasting->foreign };
    Error err;
    if (!objects_put(editor, &pasting->piece, placing, 1, &err)) {
        alert(editor, "%s", err.message);
        return false;
    }
    if (pasting->foreign || placing.area != pasting->piece.areas.items->id)
        list_loose_ends(editor, &pasting->piece);
    if (in_place && !view_has_in_sight(editor, piece_bounds(&pasting->piece)))
        camera_face_selection(editor);
    return false;
}

static void release(void *state)
{
    world_free(&((Pasting *)state)->piece);
    free(state);
}

void clipboard_paste(Editor *editor)
{
    char *text = editor->host->get_clipboard(editor->host->context);
    size_t size = strlen(string_or_empty(text));
    Pasting *pasting = memory_new(sizeof *pasting);
    LoadReport report = { 0 };
    Error err;
    if (!file_fits(size, MOST_FILE_BYTES, NULL)) {
        editor_notice(editor, "What is on the clipboard is too large to paste");
        release(pasting);
    } else if (text && world_read((const uint8_t *)text, size, &pasting->piece, &report, &err) &&
               report.format == FORMAT_PIECE) {
        pasting->foreign = bytes_hash(text, size) != editor->copied;
        editor_start_tool(
            editor,
            (Pane){ .hint = "Click to put it down, or press Enter to put it just where it was. Esc leaves",
                    .view = run,
                    .release = release,
                    .state = pasting,
                    .stage = stage });
    } else {
        editor_notice(editor, "The clipboard holds no objects. Select some and press Ctrl+C");
        release(pasting);
    }
    ARRAY_FREE(&report.notes);
    free(text);
}
