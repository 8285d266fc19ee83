/* The Color panel: choose a shade or a picture, then click faces, in the view or in the panel. */
#include "color_panel.h"

#include "../dialogs/file_selector.h"
#include "../dialogs/folder_listing.h"
#include "../media/border.h"
#include "../pictures/add_picture.h"
#include "../pictures/pictures.h"
#include "../shell/apply.h"
#include "../shell/layout.h"
#include "../shell/message_box.h"
#include "../viewport/pick.h"
#include "../workbench.h"
#include "brush.h"
#include "face_dialog.h"
#include "vrstudio/ui/pictures.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/transform.h"

#include <stdio.h>

enum {
    PANEL_HEIGHT = 94,
    COLUMNS = 32,
    SHADES_WIDTH = COLUMNS * 11 + 2,
    FACES_HEIGHT = 50,
    CAPTION_HEIGHT = 12,
    BUTTON_WIDTH = 48,
    TAB_WIDTH = 64,
    PICTURE_CELL = 40,
};

typedef struct {
    Brush brush;
    int face; /* that Space paints */
    ListState pictures;
} ColorPanel;

static const char *face_name(const Object *object, int face)
{
    static const char *const sides[DIRECTION_COUNT] = { "LEFT", "RIGHT", "BELOW", "TOP", "FRONT", "BACK" };
    if (object->type == OBJECT_SENSOR)
        return face ? "BEAM" : "DOT";
    if (object->type == OBJECT_LINE)
        return "LINE";
    if (object->type == OBJECT_SPRITE)
        return "SPRITE";
    return shape_of(object->type)->flat ? (face ? "SIDE 2" : "SIDE 1")
                                        : sides[object_face_side(object, face)];
}

static int faces_of(const Object *object)
{
    return !object ? 0 : object->type == OBJECT_LINE ? 1 : shape_of(object->type)->faces;
}

static void paint_face(Editor *editor, RecordRef ref, int face, const Brush *brush)
{
    Edit edit = document_edit(&editor->document);
    brush_paint(brush, edit_change(&edit, ref), face);
    shell_apply(&editor->shell, &edit);
}

static void paint_whole(const Document *document, Object *object, const Brush *brush)
{
    Colors colors;
    colors_resolve(&colors, &document->world, document_area(document));
    brush_paint_whole(brush, object, &colors);
}

static void paint_selection(Editor *editor, const Brush *brush)
{
    Document *document = &editor->document;
    Colors colors;
    colors_resolve(&colors, &document->world, document_area(document));
    Numbers indices = selected_indices(document);
    Edit edit = document_edit(document);
    ARRAY_EACH (const int32_t, index, &indices) {
        RecordRef ref = { RECORD_OBJECT, document->area, *index };
        bool only_shades = !brush->of_picture && !document_area(document)->objects.items[*index].skins.count;
        brush_paint_whole(brush, only_shades ? edit_adjust(&edit, ref) : edit_change(&edit, ref), &colors);
    }
    shell_apply(&editor->shell, &edit);
    ARRAY_FREE(&indices);
}

static void click_face(Editor *editor, ColorPanel *panel, Pick pick)
{
    Modifiers modifiers = editor->shell.ui.event.modifiers;
    const Object *object = ref_record(&editor->document.world, pick.shape);
    int32_t id = ref_number(&editor->document.world, pick.ref);
    int face = pick.face < faces_of(object) && object->type != OBJECT_SENSOR ? pick.face : 0;
    bool here = pick.ref.area == editor->document.area;
    if (here && !view_shows(&editor->viewport, SHOW_EXCLUSIVE))
        select_object(&editor->document, id);
    panel->face = face;
    if (modifiers & KEY_CTRL) {
        brush_take(&panel->brush, object, face);
        return;
    }
    if (!here) {
        shell_notice(&editor->shell, "That is global object %d. Go to area %d to change it", id,
                     GLOBALS_AREA);
        return;
    }
    if (pick.occupant.shown_by != NO_INSTANCE)
        shell_notice(&editor->shell, "That paints the source of instance %d, and so all its instances", id);
    Edit edit = document_edit(&editor->document);
    Object *painted = edit_change(&edit, pick.shape);
    if (modifiers & KEY_SHIFT)
        paint_whole(&editor->document, painted, &panel->brush);
    else
        brush_paint(&panel->brush, painted, face);
    shell_apply(&editor->shell, &edit);
}

static bool run_brush(Editor *editor, void *state, MouseState mouse)
{
    Pick pick;
    if (mouse.pressed && view_pick(&editor->viewport, editor->shell.ui.x, editor->shell.ui.y, &pick) &&
        pick.ref.kind == RECORD_OBJECT && !view_refuses(&editor->viewport, pick))
        click_face(editor, state, pick);
    return true;
}

static void paint_sample(Editor *editor, Rect rect, UiShades shades, const Brush *brush)
{
    Ui *ui = &editor->shell.ui;
    const Bitmap *bitmap = bitmap_find(&editor->document.world.pictures, brush->skin.picture);
    ui_swatch(ui, rect, shades, brush->shade);
    if (!brush->of_picture || !bitmap)
        return;
    canvas_clear_check(&ui->canvas, rect_inset(rect, 1));
    canvas_cel(&ui->canvas, rect_inset(rect, 1), bitmap, bitmap->pixels.items, shades.colors);
}

static void run_face(Editor *editor, ColorPanel *panel, Rect rect, UiShades shades, int face)
{
    Ui *ui = &editor->shell.ui;
    const Object *object = selected_object(&editor->document);
    Brush own = { 0 };
    brush_take(&own, object, face);
    char hint[HINT_SIZE];
    snprintf(hint, sizeof hint,
             "%s %d. Click to paint this face (Tab, Space), or right-click to take what it has",
             own.of_picture ? "Picture" : "Shade", own.of_picture ? own.skin.picture : own.shade);
    UiButton button = { face_name(object, face), hint, .blank = true, .on = panel->face == face };
    Button pressed = ui_button(ui, rect, button);
    rect = rect_inset(rect, 2);
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], cut_bottom(&rect, CAPTION_HEIGHT, 0), button.label,
                 button.on ? COLOR_YELLOW : COLOR_INK, ALIGN_CENTRE);
    paint_sample(editor, rect_inset(rect, 2), shades, &own);
    if (pressed)
        panel->face = face;
    if (pressed == BUTTON_RIGHT)
        brush_take(&panel->brush, object, face);
    else if (pressed)
        paint_face(editor, selected_ref(&editor->document), face, &panel->brush);
}

static void take_keys(Editor *editor, ColorPanel *panel)
{
    Ui *ui = &editor->shell.ui;
    int count = faces_of(selected_object(&editor->document));
    int step = ui_key(ui, KEY_TAB) - ui_key(ui, KEY_SHIFT | KEY_TAB);
    panel->face = floor_mod(panel->face + step, max32(count, 1));
    if (ui_key(ui, KEY_SPACE) && count)
        paint_face(editor, selected_ref(&editor->document), panel->face, &panel->brush);
}

/* Returns whether the panel stays open. */
static bool run_answers(Editor *editor, const ColorPanel *panel, Rect row, UiShades shades)
{
    Ui *ui = &editor->shell.ui;
    const Brush *brush = &panel->brush;
    bool closed = ui_button(ui, cut_right(&row, BUTTON_WIDTH, GAP),
                            (UiButton){ "OKAY", .hint = "Close the panel (Enter)" });
    UiButton all = { "ALL", "Paint all that is selected, from light to dark (Shift+Space)",
                     .disabled = !selection_has_objects(&editor->document) };
    if (ui_button(ui, cut_right(&row, BUTTON_WIDTH, GAP), all) || ui_key(ui, KEY_SHIFT | KEY_SPACE))
        paint_selection(editor, brush);
    char label[LABEL_SIZE];
    if (brush->of_picture)
        snprintf(label, sizeof label, "Picture %d", brush->skin.picture);
    else
        snprintf(label, sizeof label, brush->shade ? "Shade %d" : "%d: invisible", brush->shade);
    paint_sample(editor, cut_left(&row, BUTTON_WIDTH - GAP, MARGIN), shades, brush);
    ui_label(ui, row, label);
    return !closed && !ui_key(ui, KEY_ENTER);
}

static void run_tabs(Editor *editor, ColorPanel *panel, Rect row)
{
    Ui *ui = &editor->shell.ui;
    Brush *brush = &panel->brush;
    const Bitmaps *pictures = &editor->document.world.pictures;
    const Object *object = selected_object(&editor->document);
    UiButton shades = { "SHADES", "Paint with flat shades", .captioned = true, .on = !brush->of_picture };
    UiButton own = { "PICTURES", "Paint with pictures", .captioned = true, .on = brush->of_picture };
    UiButton more = { "MORE", "Take a picture from the library, load one or draw one", .captioned = true };
    UiButton face = { "LAY OUT AND LIGHT",
                      "Scale, turn and move the picture on the lit face, or light its points",
                      .captioned = true, .disabled = !object || !object_can_wear(object) };
    if (ui_button(ui, cut_left(&row, TAB_WIDTH, 0), shades))
        brush->of_picture = false;
    if (ui_button(ui, cut_left(&row, TAB_WIDTH, MARGIN), own)) {
        brush->of_picture = true;
        if (!pictures->count)
            edit_pictures(editor);
    }
    if (own.on && ui_button(ui, cut_left(&row, TAB_WIDTH, MARGIN), more))
        edit_pictures(editor);
    if (own.on) {
        ui_toggle(ui, cut_left(&row, 2 * TAB_WIDTH, 0), "Fit to face",
                  "Paint the picture once over the face; otherwise it is tiled", &brush->skin.fitted);
        ui_toggle(ui, cut_left(&row, TAB_WIDTH + 2 * MARGIN, 0), "Sunlit",
                  "Darken the sides of a cuboid or pyramid, so that its corners show", &brush->sunlit);
    }
    if (ui_button(ui, cut_right(&row, 2 * TAB_WIDTH, 0), face))
        open_face_dialog(editor, selected_ref(&editor->document), panel->face);
}

/* The brush's picture may have been deleted, or its loading undone. */
static void keep_brush_real(const World *world, ColorPanel *panel)
{
    panel->pictures.cursor = ref_find(world, RECORD_PICTURE, 0, panel->brush.skin.picture).index;
    panel->brush.of_picture &= world->pictures.count > 0;
    if (panel->brush.of_picture && panel->pictures.cursor < 0)
        brush_dip(&panel->brush, &world->pictures.items[panel->pictures.cursor = 0]);
}

static void run_pictures(Editor *editor, ColorPanel *panel, Rect rect, const Colors *colors)
{
    const Bitmaps *pictures = &editor->document.world.pictures;
    UiPictures grid = { "Paint", "Choose it, then click a face", "", pictures, colors, .cell = PICTURE_CELL };
    if (ui_pictures(&editor->shell.ui, rect, grid, &panel->pictures) != LIST_IDLE)
        brush_dip(&panel->brush, &pictures->items[panel->pictures.cursor]);
}

static int32_t panel_height(const World *world)
{
    return PANEL_HEIGHT + (features_have(world_offers(world), FEATURE_PICTURES) ? WIDGET_HEIGHT + GAP : 0);
}

static bool run_panel(Editor *editor, void *state)
{
    Rect rect = pane_dock(&editor->shell, editor->shell.tool.height);
    ColorPanel *panel = state;
    Ui *ui = &editor->shell.ui;
    Colors colors;
    colors_resolve(&colors, &editor->document.world, document_area(&editor->document));
    UiShades shades = { "Shades", "Choose a shade, then click a face", &colors, .columns = COLUMNS };
    take_keys(editor, panel);
    canvas_raised(&ui->canvas, rect, COLOR_FACE);
    rect = rect_inset(rect, 6);
    if (editor->shell.tool.height > PANEL_HEIGHT)
        run_tabs(editor, panel, cut_top(&rect, WIDGET_HEIGHT, GAP));
    keep_brush_real(&editor->document.world, panel);
    Rect grid = cut_left(&rect, SHADES_WIDTH, MARGIN);
    Rect faces = cut_top(&rect, FACES_HEIGHT, GAP);
    int count = faces_of(selected_object(&editor->document));
    for (int face = 0; face < count; face++)
        run_face(editor, panel, rect_column(faces, face, MOST_FACES, 0), shades, face);
    bool stays = run_answers(editor, panel, rect, shades);
    ui_use_keyboard(ui); /* only now, so that the arrow keys always belong to the shades */
    if (panel->brush.of_picture)
        run_pictures(editor, panel, grid, &colors);
    else
        ui_shades(ui, grid, shades, &panel->brush.shade);
    return stays;
}

void object_color(Editor *editor)
{
    ColorPanel *panel = memory_new(sizeof *panel);
    Colors colors;
    colors_resolve(&colors, &editor->document.world, document_area(&editor->document));
    panel->brush.shade = (uint8_t)(RAMP_SHADE(RAMP_GOLD, 6) % colors.count);
    tool_start(&editor->shell, (Pane){ run_panel, .height = panel_height(&editor->document.world),
                                       .hint = "Click a face to paint it. Shift+click paints the whole "
                                               "object, and Ctrl+click takes what it has",
                                       .view = run_brush, .release = free, .state = panel });
}

static ColorPanel *open_panel(const Editor *editor)
{
    return editor->shell.tool.run == run_panel ? editor->shell.tool.state : NULL;
}

static void paint_with(Editor *editor, int32_t picture)
{
    if (!open_panel(editor))
        object_color(editor);
    brush_dip(&open_panel(editor)->brush, bitmap_find(&editor->document.world.pictures, picture));
}

void edit_pictures(Editor *editor)
{
    const ColorPanel *panel = open_panel(editor);
    choose_picture(editor, (PictureErrand){ "Pictures", "PAINT", paint_with },
                   panel ? panel->brush.skin.picture : 0);
}

bool color_panel_take_dropped(Editor *editor, const char *path)
{
    const World *world = &editor->document.world;
    if (!open_panel(editor) || editor->shell.dialogs.count || !world_has(world, FEATURE_PICTURES) ||
        !has_extension(path, PICTURE_EXTENSIONS))
        return false;
    Error err;
    if (picture_add_file(&editor->document, path, NEW_PICTURE, &err))
        paint_with(editor, world->pictures.items[world->pictures.count - 1].id);
    else
        alert_of_file(&editor->shell, path, &err);
    return true;
}
