/* The Color panel: choose a shade, then click faces, in the view or in the panel. */
#include "color_panel.h"

#include "../shell/apply.h"
#include "../shell/layout.h"
#include "../viewport/pick.h"
#include "../workbench.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/transform.h"

#include <stdio.h>

enum {
    PANEL_HEIGHT = 94,
    COLUMNS = 32,
    SHADES_WIDTH = COLUMNS * 11 + 2,
    FACES_HEIGHT = 50,
    CAPTION_HEIGHT = 12,
    BUTTON_WIDTH = 48,
};

typedef struct {
    uint8_t shade;
    int face; /* that Space paints */
} ColorPanel;

static const char *face_name(const Object *object, int face)
{
    static const char *const sides[DIRECTION_COUNT] = { "LEFT", "RIGHT", "BELOW", "TOP", "FRONT", "BACK" };
    if (object->type == OBJECT_SENSOR)
        return face ? "BEAM" : "DOT";
    if (object->type == OBJECT_LINE)
        return "LINE";
    return shape_of(object->type)->flat ? (face ? "SIDE 2" : "SIDE 1")
                                        : sides[object_face_side(object, face)];
}

static int faces_of(const Object *object)
{
    return !object ? 0 : object->type == OBJECT_LINE ? 1 : shape_of(object->type)->faces;
}

static void paint_face(Editor *editor, RecordRef ref, int face, uint8_t shade)
{
    Edit edit = document_edit(&editor->document);
    ((Object *)edit_change(&edit, ref))->shades[face] = shade;
    shell_apply(&editor->shell, &edit);
}

static void paint_whole(const Document *document, Object *object, uint8_t shade)
{
    Colors colors;
    colors_resolve(&colors, &document->world, document_area(document));
    object_shade(object, &colors, shade);
}

static void paint_selection(Editor *editor, uint8_t shade)
{
    Numbers indices = selected_indices(&editor->document);
    Edit edit = document_edit(&editor->document);
    ARRAY_EACH (const int32_t, index, &indices)
        paint_whole(&editor->document,
                    edit_change(&edit, (RecordRef){ RECORD_OBJECT, editor->document.area, *index }), shade);
    shell_apply(&editor->shell, &edit);
    ARRAY_FREE(&indices);
}

static void brush(Editor *editor, ColorPanel *panel, Pick pick)
{
    Modifiers modifiers = editor->shell.ui.event.modifiers;
    const Object *object = ref_record(&editor->document.world, pick.ref);
    int face = pick.face < faces_of(object) && object->type != OBJECT_SENSOR ? pick.face : 0;
    if (modifiers & KEY_CTRL) {
        panel->shade = object->shades[face];
        return;
    }
    if (pick.ref.area != editor->document.area) {
        shell_notice(&editor->shell, "That is global object %d. Go to area %d to change it", object->id,
                     GLOBALS_AREA);
        return;
    }
    if (!view_shows(&editor->viewport, SHOW_EXCLUSIVE))
        select_object(&editor->document, object->id);
    Edit edit = document_edit(&editor->document);
    Object *painted = edit_change(&edit, pick.ref);
    if (modifiers & KEY_SHIFT)
        paint_whole(&editor->document, painted, panel->shade);
    else
        painted->shades[panel->face = face] = panel->shade;
    shell_apply(&editor->shell, &edit);
}

static bool run_brush(Editor *editor, void *state, MouseState mouse)
{
    Pick pick;
    if (mouse.pressed && view_pick(&editor->viewport, editor->shell.ui.x, editor->shell.ui.y, &pick) &&
        pick.ref.kind == RECORD_OBJECT && !view_refuses(&editor->viewport, pick))
        brush(editor, state, pick);
    return true;
}

static void run_face(Editor *editor, ColorPanel *panel, Rect rect, UiShades shades, int face)
{
    Ui *ui = &editor->shell.ui;
    const Object *object = selected_object(&editor->document);
    uint8_t shade = object->shades[face];
    char hint[HINT_SIZE];
    snprintf(hint, sizeof hint,
             "Shade %d. Click to paint this face (Tab, Space), or right-click to take its shade", shade);
    UiButton button = { face_name(object, face), hint, .blank = true, .on = panel->face == face };
    Button pressed = ui_button(ui, rect, button);
    rect = rect_inset(rect, 2);
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], cut_bottom(&rect, CAPTION_HEIGHT, 0), button.label,
                 button.on ? COLOR_YELLOW : COLOR_INK, ALIGN_CENTRE);
    ui_swatch(ui, rect_inset(rect, 2), shades, shade);
    if (pressed)
        panel->face = face;
    if (pressed == BUTTON_RIGHT)
        panel->shade = shade;
    else if (pressed)
        paint_face(editor, selected_ref(&editor->document), face, panel->shade);
}

static void take_keys(Editor *editor, ColorPanel *panel)
{
    Ui *ui = &editor->shell.ui;
    int count = faces_of(selected_object(&editor->document));
    int step = ui_key(ui, KEY_TAB) - ui_key(ui, KEY_SHIFT | KEY_TAB);
    panel->face = floor_mod(panel->face + step, max32(count, 1));
    if (ui_key(ui, KEY_SPACE) && count)
        paint_face(editor, selected_ref(&editor->document), panel->face, panel->shade);
}

/* Returns whether the panel stays open. */
static bool run_answers(Editor *editor, const ColorPanel *panel, Rect row, UiShades shades)
{
    Ui *ui = &editor->shell.ui;
    bool closed = ui_button(ui, cut_right(&row, BUTTON_WIDTH, GAP),
                            (UiButton){ "OKAY", .hint = "Close the panel (Enter)" });
    UiButton all = { "ALL", "Paint all that is selected, from light to dark (Shift+Space)",
                     .disabled = !selection_has_objects(&editor->document) };
    if (ui_button(ui, cut_right(&row, BUTTON_WIDTH, GAP), all) || ui_key(ui, KEY_SHIFT | KEY_SPACE))
        paint_selection(editor, panel->shade);
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, panel->shade ? "Shade %d" : "%d: invisible", panel->shade);
    ui_swatch(ui, cut_left(&row, BUTTON_WIDTH - GAP, MARGIN), shades, panel->shade);
    ui_label(ui, row, label);
    return !closed && !ui_key(ui, KEY_ENTER);
}

static bool run_panel(Editor *editor, void *state)
{
    Rect rect = pane_dock(&editor->shell, PANEL_HEIGHT);
    ColorPanel *panel = state;
    Ui *ui = &editor->shell.ui;
    Colors colors;
    colors_resolve(&colors, &editor->document.world, document_area(&editor->document));
    UiShades shades = { "Shades", "Choose a shade, then click a face", &colors, .columns = COLUMNS };
    take_keys(editor, panel);
    canvas_raised(&ui->canvas, rect, COLOR_FACE);
    rect = rect_inset(rect, 6);
    Rect grid = cut_left(&rect, SHADES_WIDTH, MARGIN);
    Rect faces = cut_top(&rect, FACES_HEIGHT, GAP);
    int count = faces_of(selected_object(&editor->document));
    for (int face = 0; face < count; face++)
        run_face(editor, panel, rect_column(faces, face, MOST_FACES, 0), shades, face);
    bool stays = run_answers(editor, panel, rect, shades);
    ui_use_keyboard(ui); /* only now, so that the arrow keys always belong to the shades */
    ui_shades(ui, grid, shades, &panel->shade);
    return stays;
}

void object_color(Editor *editor)
{
    ColorPanel *panel = memory_new(sizeof *panel);
    Colors colors;
    colors_resolve(&colors, &editor->document.world, document_area(&editor->document));
    panel->shade = (uint8_t)(RAMP_SHADE(RAMP_GOLD, 6) % colors.count);
    tool_start(
        &editor->shell,
        (Pane){
            run_panel, .height = PANEL_HEIGHT,
            .hint =
                "Click a face to paint it. Shift+click paints the whole object, and Ctrl+click takes a shade",
            .view = run_brush, .release = free, .state = panel });
}
