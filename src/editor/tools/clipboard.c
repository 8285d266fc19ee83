/* Cut, Copy and Paste. The clipboard holds the text of a saved object, so another editor can paste it. */
#include "clipboard.h"

#include "../objects/copy_delete.h"
#include "../search/find_problems.h"
#include "../shell/message_box.h"
#include "../viewport/vehicles.h"
#include "../workbench.h"
#include "sketch.h"
#include "vrstudio/formats/record_file.h"
#include "vrstudio/world/edition.h"

#include <string.h>

typedef struct {
    World piece;
    bool foreign; /* its variables mean nothing in this world */
    bool aimed;   /* the pointer is on something for it to stand on */
    Vec3 offset;
} Pasting;

void clipboard_copy(Editor *editor)
{
    World piece =
        piece_extract(&editor->document.world, editor->document.area, &editor->document.selection.objects);
    Text text = { 0 };
    world_write(&piece, FORMAT_PIECE, &text);
    editor->shell.host->set_clipboard(editor->shell.host->context, text.items);
    editor->document.copied = bytes_hash(text.items, (size_t)text.count);
    shell_notice(&editor->shell, "Copied. Ctrl+V pastes it, in any area or in another editor");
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
    Vec3 room = vec3_sub(world_bounds(&editor->document.world).max, box.max);
    Axis out = direction_axis(patch.side);
    int32_t grid = step_of_grid(&editor->viewport);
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
    pasting->aimed = rect_contains(view_rect(&editor->viewport), editor->shell.ui.x, editor->shell.ui.y) &&
                     patch_under_pointer(editor, &patch);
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

static bool run(Editor *editor, void *state, MouseState mouse)
{
    Pasting *pasting = state;
    if (mouse.pressed)
        aim(editor, pasting);
    if (pasting->aimed)
        sketch_box(&editor->viewport, box_offset(piece_bounds(&pasting->piece), pasting->offset),
                   (LineColors){ COLOR_YELLOW, 0 });
    bool in_place = ui_key(&editor->shell.ui, KEY_ENTER);
    if (!in_place && !(mouse.pressed && pasting->aimed))
        return true;
    Placing placing = { editor->document.area, in_place ? vec3(0, 0, 0) : pasting->offset, pasting->foreign };
    Error err;
    if (!objects_put(&editor->document, &pasting->piece, placing, 1, &err)) {
        alert(&editor->shell, "%s", err.message);
        return false;
    }
    if (pasting->foreign || placing.area != pasting->piece.areas.items->id)
        list_dangling(editor, &pasting->piece);
    if (in_place && !view_has_in_sight(&editor->viewport, piece_bounds(&pasting->piece)))
        camera_face_selection(&editor->viewport);
    return false;
}

static void release(void *state)
{
    world_free(&((Pasting *)state)->piece);
    free(state);
}

void clipboard_paste(Editor *editor)
{
    char *text = editor->shell.host->get_clipboard(editor->shell.host->context);
    size_t size = strlen(string_or_empty(text));
    Pasting *pasting = memory_new(sizeof *pasting);
    LoadReport report = { 0 };
    Error err;
    if (!file_fits(size, MOST_FILE_BYTES, NULL)) {
        shell_notice(&editor->shell, "What is on the clipboard is too large to paste");
        release(pasting);
    } else if (text && world_read((const uint8_t *)text, size, &pasting->piece, &report, &err) &&
               report.format == FORMAT_PIECE) {
        pasting->foreign = bytes_hash(text, size) != editor->document.copied;
        tool_start(
            &editor->shell,
            (Pane){ .hint = "Click to put it down, or press Enter to put it just where it was. Esc leaves",
                    .view = run,
                    .release = release,
                    .state = pasting,
                    .stage = stage });
    } else {
        shell_notice(&editor->shell, "The clipboard holds no objects. Select some and press Ctrl+C");
        release(pasting);
    }
    ARRAY_FREE(&report.notes);
    free(text);
}
