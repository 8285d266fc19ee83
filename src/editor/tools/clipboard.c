/* Cut, Copy and Paste. The clipboard holds the text of a saved object, so another editor can paste it. */
#include "clipboard.h"

#include "../document/reshape.h"
#include "../objects/copy_delete.h"
#include "../search/find_problems.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../viewport/vehicles.h"
#include "../workbench.h"
#include "sketch.h"
#include "vrstudio/formats/record_file.h"
#include "vrstudio/world/edition.h"

#include <string.h>

typedef struct {
    World piece;
    World preview; /* the same, as it is drawn meanwhile */
    uint64_t hash; /* of the text that it was read from */
    Box bounds;
    bool aimed; /* the pointer is on something for it to stand on */
    Vec3 offset;
} Pasting;

void clipboard_copy(Editor *editor)
{
    Document *document = &editor->document;
    World piece = piece_export(&document->world, document->area, &document->selection.objects);
    Text text = { 0 };
    world_write(&piece, FORMAT_PIECE, &text);
    editor->shell.host->set_clipboard(editor->shell.host->context, text.items);
    clip_free(&document->clip);
    document->clip.piece = piece_extract(&document->world, document->area, &document->selection.objects);
    document->clip.hash = bytes_hash(text.items, (size_t)text.count);
    shell_notice(&editor->shell, "Copied. Ctrl+V pastes it, in any area or in another editor");
    ARRAY_FREE(&text);
    world_free(&piece);
}

void clipboard_cut(Editor *editor)
{
    Document *document = &editor->document;
    Edit edit = document_edit(document);
    clipboard_copy(editor);
    Cutout *cutout = cutout_take(&edit, document->area, &document->selection.objects);
    if (!shell_apply(&editor->shell, &edit)) {
        cutout_free(cutout);
        return;
    }
    document->clip.cutout = cutout;
    document->clip.cut_at = document_version(document);
    shell_notice(&editor->shell, "%s",
                 document->area == GLOBALS_AREA && cutout_left_copies(cutout)
                     ? "Cut. A copy stays here for its instances until Ctrl+V puts it down"
                     : "Cut. Ctrl+V puts it down in any area, and whatever refers to it follows");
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
        pasting->offset = standing_on(editor, pasting->bounds, patch);
}

static void stage(Editor *editor, void *state, Scene *scene)
{
    Pasting *pasting = state;
    aim(editor, pasting);
    if (!pasting->aimed)
        return;
    Contents contents = area_contents(&pasting->preview, pasting->preview.areas.items);
    ARRAY_EACH (Occupant, occupant, &contents) {
        Affine turn = affine_shifted(occupant->turn ? occupant->turn : &affine_none, pasting->offset, 1);
        if (occupant->turn)
            occupant->turn = &turn;
        else
            occupant->pos = vec3_add(occupant->pos, pasting->offset);
        scene_add_occupant(scene, occupant, 0);
    }
    contents_free(&contents);
}

/* What goes back into a turned group is put where it was, and moved from there as a drag would move it. */
static bool put_back(Document *document, Placing placing, Problems *lost, Error *err)
{
    int64_t version = document_version(document);
    Vec3 step = { 0 };
    if (cutout_rejoins_turned(document->clip.cutout, &document->world, placing.area))
        memory_swap(&step, &placing.offset, sizeof step);
    Edit edit = document_edit(document);
    Numbers added = { 0 };
    bool made = cutout_put(&edit, document->clip.cutout, placing, &added, lost, err);
    if (!objects_finish_putting(document, &edit, made, &added, err))
        return false;
    if (!vec3_equal(step, vec3(0, 0, 0))) {
        Haul haul = haul_by(&affine_none, step);
        edit = document_edit(document);
        reshape_stretch(document, &edit, &haul.frame, haul.to);
        if (!document_commit(document, &edit, err)) {
            document_retract(document);
            return false;
        }
        document_merge_steps(document, version);
    }
    document->clip.pasted_at = document_version(document);
    return true;
}

/* An instance whose source has gone meanwhile needs the copy that is in the clipboard's text. */
static bool is_from_here(const Document *document, const Pasting *pasting)
{
    return pasting->hash == document->clip.hash && piece_has_sources(&document->world, &document->clip.piece);
}

/* Its pictures are not in the world yet, and their numbers may be those of others. */
static void undress(World *piece)
{
    ARRAY_EACH (Area, area, &piece->areas)
        ARRAY_EACH (Object, object, &area->objects)
            skins_free(&object->skins);
}

/* Returns whether it went down. */
static bool put_down(Editor *editor, const Pasting *pasting, Vec3 offset)
{
    Document *document = &editor->document;
    Placing placing = { document->area, offset, .foreign = !is_from_here(document, pasting) };
    const World *piece = placing.foreign ? &pasting->piece : &document->clip.piece;
    int globals = ref_count(&document->world, RECORD_OBJECT, GLOBALS_AREA);
    Problems lost = { 0 };
    Error err;
    bool good = !placing.foreign && clip_awaits_paste(document) ? put_back(document, placing, &lost, &err)
                                                                : objects_put(document, piece, placing, &err);
    if (!good) {
        alert(&editor->shell, "%s", err.message);
        problems_free(&lost);
        return false;
    }
    if (placing.foreign || placing.area != piece->areas.items->id) {
        bool with_sources = globals < ref_count(&document->world, RECORD_OBJECT, GLOBALS_AREA);
        Problems dangling = piece_dangling(&document->world, placing, piece, with_sources);
        ARRAY_EACH (const Problem, problem, &dangling)
            ARRAY_PUSH(&lost, *problem);
        ARRAY_FREE(&dangling);
    }
    list_loose_ends(editor, lost);
    return true;
}

static bool run(Editor *editor, void *state, MouseState mouse)
{
    Pasting *pasting = state;
    if (mouse.pressed)
        aim(editor, pasting);
    if (pasting->aimed)
        sketch_box(&editor->viewport, box_offset(pasting->bounds, pasting->offset),
                   (LineColors){ COLOR_YELLOW, 0 });
    bool in_place = ui_key(&editor->shell.ui, KEY_ENTER);
    if (!in_place && !(mouse.pressed && pasting->aimed))
        return true;
    if (put_down(editor, pasting, in_place ? vec3(0, 0, 0) : pasting->offset) && in_place &&
        !view_has_in_sight(&editor->viewport, pasting->bounds))
        camera_face_selection(&editor->viewport);
    return false;
}

static void release(void *state)
{
    world_free(&((Pasting *)state)->piece);
    world_free(&((Pasting *)state)->preview);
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
        pasting->hash = bytes_hash(text, size);
        pasting->bounds = piece_bounds(&pasting->piece);
        record_copy(&world_record, &pasting->preview, &pasting->piece);
        if (!is_from_here(&editor->document, pasting))
            undress(&pasting->preview);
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
