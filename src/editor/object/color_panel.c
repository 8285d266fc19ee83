/* The Color panel: choose a shade, then click faces, in the view or in the panel. */
#include "../state.h"
#include "../view/view.h"
#include "object_commands.h"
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
    return object_is_flat(object->type) ? (face ? "SIDE 2" : "SIDE 1")
                                        : sides[object_face_side(object, face)];
}

static int faces_of(const Object *object)
{
    return !object ? 0 : object->type == OBJECT_LINE ? 1 : object_face_count(object->type);
}

static void paint_face(Editor *editor, Place place, int face, uint8_t shade)
{
    Edit edit = editor_edit(editor);
    ((Object *)edit_change(&edit, place))->shades[face] = shade;
    editor_apply(editor, &edit);
}

static void paint_whole(const Editor *editor, Object *object, uint8_t shade)
{
    Colors colors;
    colors_resolve(&colors, &editor->world, editor_area(editor));
    object_shade(object, &colors, shade);
}

static void paint_selection(Editor *editor, uint8_t shade)
{
    Numbers indices = editor_selected_indices(editor);
    Edit edit = editor_edit(editor);
    ARRAY_EACH (const int32_t, index, &indices)
        paint_whole(editor, edit_change(&edit, (Place){ RECORD_OBJECT, editor->camera.area, *index }), shade);
    editor_apply(editor, &edit);
    ARRAY_FREE(&indices);
}

static void brush(Editor *editor, ColorPanel *panel, Pick pick)
{
    Modifiers modifiers = editor->ui.event.modifiers;
    const Object *object = place_record(&editor->world, pick.place);
    int face = pick.face < faces_of(object) && object->type != OBJECT_SENSOR ? pick.face : 0;
    if (modifiers & KEY_CTRL) {
        panel->shade = object->shades[face];
        return;
    }
    if (pick.place.area != editor->camera.area) {
        editor_notice(editor, "That is global object %d. Go to area %d to change it", object->id,
                      GLOBALS_AREA);
        return;
    }
    if (!view_shows(editor, SHOW_EXCLUSIVE))
        editor_select(editor, object->id);
    Edit edit = editor_edit(editor);
    Object *painted = edit_change(&edit, pick.place);
    if (modifiers & KEY_SHIFT)
        paint_whole(editor, painted, panel->shade);
    else
        painted->shades[panel->face = face] = panel->shade;
    editor_apply(editor, &edit);
}

static bool run_brush(Editor *editor, void *state, Touch touch)
{
    Pick pick;
    if (touch.pressed && view_pick(editor, editor->ui.x, editor->ui.y, &pick) &&
        pick.place.kind == RECORD_OBJECT && !view_refuses(editor, pick))
        brush(editor, state, pick);
    return true;
}

static void run_face(Editor *editor, ColorPanel *panel, Rect rect, UiShades shades, int face)
{
    Ui *ui = &editor->ui;
    const Object *object = editor_selected(editor);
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
        paint_face(editor, editor_selected_place(editor), face, panel->shade);
}

static void take_keys(Editor *editor, ColorPanel *panel)
{
    Ui *ui = &editor->ui;
    int count = faces_of(editor_selected(editor));
    int step = ui_key(ui, KEY_TAB) - ui_key(ui, KEY_SHIFT | KEY_TAB);
    panel->face = floor_mod(panel->face + step, max32(count, 1));
    if (ui_key(ui, KEY_SPACE) && count)
        paint_face(editor, editor_selected_place(editor), panel->face, panel->shade);
}

/* Returns whether the panel stays open. */
static bool run_answers(Editor *editor, const ColorPanel *panel, Rect row, UiShades shades)
{
    Ui *ui = &editor->ui;
    bool closed = ui_button(ui, cut_right(&row, BUTTON_WIDTH, GAP),
                            (UiButton){ "OKAY", .hint = "Close the panel (Enter)" });
    UiButton all = { "ALL", "Paint all that is selected, from light to dark (Shift+Space)",
                     .disabled = !editor_has_selection(editor) };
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
    Rect rect = pane_dock(PANEL_HEIGHT);
    ColorPanel *panel = state;
    Ui *ui = &editor->ui;
    Colors colors;
    colors_resolve(&colors, &editor->world, editor_area(editor));
    UiShades shades = { "Shades", "Choose a shade, then click a face", &colors, .columns = COLUMNS };
    take_keys(editor, panel);
    canvas_raised(&ui->canvas, rect, COLOR_FACE);
    rect = rect_inset(rect, 6);
    Rect grid = cut_left(&rect, SHADES_WIDTH, MARGIN);
    Rect faces = cut_top(&rect, FACES_HEIGHT, GAP);
    int count = faces_of(editor_selected(editor));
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
    colors_resolve(&colors, &editor->world, editor_area(editor));
    panel->shade = (uint8_t)(RAMP_SHADE(RAMP_GOLD, 6) % colors.count);
    editor_start_tool(
        editor,
        (Pane){
            run_panel, .height = PANEL_HEIGHT,
            .hint =
                "Click a face to paint it. Shift+click paints the whole object, and Ctrl+click takes a shade",
            .view = run_brush, .release = free, .state = panel });
}
