#include "face_dialog.h"

#include "../shell/apply.h"
#include "../workbench.h"
#include "vrstudio/ui/form.h"
#include "vrstudio/world/point_wear.h"

#include <stdio.h>

enum {
    ROW = WIDGET_HEIGHT + GAP,
    HEIGHT = 4 * ROW + BUTTON_HEIGHT + 2 * MARGIN,
    TITLE_WIDTH = 86,
    POINT_WIDTH = 50,
    TOGGLE_WIDTH = 112,
    TAG_SIDE = 12,
};

typedef struct {
    RecordRef ref;
    int face;
    Skin skin;
    bool every_face;
} FaceDialog;

static const char *const laying_keys[] = { "fitted", "mirrored", "turn", "scale", "offset", NULL };

/* The other faces keep their own pictures. */
static void make_skins(const Document *document, const void *owner, Edit *edit)
{
    (void)document;
    const FaceDialog *dialog = owner;
    Object *object = edit_change(edit, dialog->ref);
    int faces = shape_of(object->type)->faces;
    for (int face = 0; face < faces; face++) {
        Skin skin = dialog->skin;
        skin.picture = face_picture(object, face, 0);
        if (dialog->every_face || face == dialog->face)
            skins_set(&object->skins, faces, face, &skin);
    }
}

/* They start from where the picture lies now, so that nothing moves. */
static void begin_uv(const World *world, FaceDialog *dialog)
{
    const Object *object = ref_record(world, dialog->ref);
    Vec3 points[MOST_POINTS];
    int count = face_points(object, dialog->face, points);
    FaceMap map = face_map_of(object, dialog->face, &world->pictures);
    for (int i = 0; i < count; i++) {
        PointWear wear = face_map_wear(&map, points[i]);
        ARRAY_PUSH(&dialog->skin.uv, wear.u);
        ARRAY_PUSH(&dialog->skin.uv, wear.v);
    }
}

/* Lays out every `stride`th of the values, one for each point. */
static bool run_values(Ui *ui, Rect row, UiNumber number, int32_t *values, int stride, int count)
{
    bool changed = false;
    const char *name = number.label;
    for (int i = 0; i < count; i++, values += stride) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%s %d", name, i + 1);
        number.label = label;
        int64_t value = *values;
        changed |= ui_number(ui, rect_column(row, i, count, 2), number, &value);
        *values = (int32_t)value;
    }
    return changed;
}

static bool run_uv(Editor *editor, Rect *table, FaceDialog *dialog, int count)
{
    Ui *ui = &editor->shell.ui;
    Numbers *uv = &dialog->skin.uv;
    Rect across = cut_top(table, WIDGET_HEIGHT, GAP), down = cut_top(table, WIDGET_HEIGHT, GAP);
    bool on = uv->count > 0;
    bool changed = ui_toggle(ui, cut_left(&across, TITLE_WIDTH, 0), "U and V",
                             "Pin a place in the picture to each point", &on);
    cut_left(&down, TITLE_WIDTH, 0);
    if (!on)
        ARRAY_FREE(uv);
    else if (changed)
        begin_uv(&editor->document.world, dialog);
    UiNumber u = { "U", "U: thousandths of the picture from its left. Beyond 0 to 1000 it repeats", -MOST_UV,
                   MOST_UV, .step = 10 };
    UiNumber v = { "V", "V: thousandths of the picture from its top. Beyond 0 to 1000 it repeats", -MOST_UV,
                   MOST_UV, .step = 10 };
    if (on) {
        changed |= run_values(ui, across, u, uv->items, 2, count);
        changed |= run_values(ui, down, v, uv->items + 1, 2, count);
    }
    return changed;
}

static bool run_light(Ui *ui, Rect row, Numbers *light, int count)
{
    bool on = light->count > 0;
    bool changed = ui_toggle(ui, cut_left(&row, TITLE_WIDTH, 0), "Light",
                             "Give each point a light of its own, which blends across the face", &on);
    light->count = on ? light->count : 0;
    while (on && light->count < count)
        ARRAY_PUSH(light, PLAIN_LIGHT);
    UiNumber number = { "Light", "Percent: 0 is dark, 100 is plain and 200 is bright", 0, BRIGHTEST_LIGHT,
                        .step = 5 };
    return (on && run_values(ui, row, number, light->items, 1, count)) || changed;
}

static void tag_point(const Ui *ui, const Canvas *canvas, int32_t x, int32_t y, int index)
{
    Rect tag = { x - TAG_SIDE / 2, y - TAG_SIDE / 2, TAG_SIDE, TAG_SIDE };
    canvas_fill(canvas, tag, COLOR_NAVY);
    canvas_label(canvas, &ui->fonts[FONT_SMALL], tag, (char[]){ (char)('1' + index), '\0' }, COLOR_YELLOW,
                 ALIGN_CENTRE);
}

static void tag_in_view(Editor *editor, RecordRef ref, const Vec3 *points, int count)
{
    const Ui *ui = &editor->shell.ui;
    Canvas view = canvas_within(&ui->canvas, view_rect(&editor->viewport));
    Contents contents = contents_at(&editor->document.world, document_area(&editor->document),
                                    &(Numbers){ &ref.index, 1, 1 });
    for (int i = 0; contents.count && i < count; i++) {
        ViewPixel at;
        if (view_project(&editor->viewport, occupant_point(contents.items, points[i], 1), &at))
            tag_point(ui, &view, at.x, at.y, i);
    }
    contents_free(&contents);
}

static bool run_points(Editor *editor, Rect table, FaceDialog *dialog)
{
    Ui *ui = &editor->shell.ui;
    const Object *object = ref_record(&editor->document.world, dialog->ref);
    Vec3 points[MOST_POINTS];
    int count = face_points(object, dialog->face, points);
    if (!count) {
        ui_paragraph(ui, table,
                     "A round shape has no points of its own. It is lit by the way that it faces.");
        return false;
    }
    table.width = min32(table.width, TITLE_WIDTH + count * (POINT_WIDTH + MARGIN));
    Rect heads = cut_top(&table, WIDGET_HEIGHT, GAP);
    ui_label(ui, cut_left(&heads, TITLE_WIDTH, 0), "Point");
    for (int i = 0; i < count; i++)
        tag_point(ui, &ui->canvas, heads.left + (2 * i + 1) * heads.width / (2 * count),
                  heads.top + heads.height / 2, i);
    if (ui_painting(ui) && object->type != OBJECT_SPRITE)
        tag_in_view(editor, dialog->ref, points, count);
    bool changed = dialog->skin.picture && run_uv(editor, &table, dialog, count);
    return run_light(ui, cut_top(&table, WIDGET_HEIGHT, 0), &dialog->skin.light, count) || changed;
}

static bool run_face_dialog(Editor *editor, void *state)
{
    FaceDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    Rect rect = pane_dock(&editor->shell, HEIGHT);
    ui_use_keyboard(ui);
    canvas_raised(&ui->canvas, rect, COLOR_FACE);
    rect = rect_inset(rect, MARGIN);
    Form form = { &skin_record, .keys = laying_keys };
    Rect laying = cut_left(&rect, form_size(&form, &dialog->skin).width, 2 * MARGIN);
    Rect answers = cut_bottom(&rect, BUTTON_HEIGHT, 0);
    bool changed = false;
    if (!dialog->skin.picture)
        ui_paragraph(ui, laying, "This face has no picture to lay out.");
    else if (dialog->skin.uv.count)
        ui_paragraph(ui, laying, "U and V say where the picture lies.");
    else
        changed = ui_form(ui, laying, &form, &dialog->skin);
    changed |= run_points(editor, rect, dialog);
    changed |= ui_toggle(ui, cut_left(&answers, TOGGLE_WIDTH, 0), "Every face",
                         "Set the object's other faces in the same way", &dialog->every_face);
    if (changed)
        transaction_update(&editor->document, make_skins, dialog);
    Answer answer = ui_answer(ui, answers, "OKAY", "CANCEL");
    return answer == ANSWER_OKAY ? !shell_finish(&editor->shell, dialog) : answer == ANSWER_NONE;
}

static void release(void *state)
{
    record_free(&skin_record, &((FaceDialog *)state)->skin);
    free(state);
}

void open_face_dialog(Editor *editor, RecordRef object, int face)
{
    const Skin *worn =
        skins_find(&((const Object *)ref_record(&editor->document.world, object))->skins, face);
    FaceDialog dialog = { object, face, .skin = skin_of_picture(0) };
    if (worn)
        record_copy(&skin_record, &dialog.skin, worn);
    dialog_open(&editor->shell,
                (Pane){ run_face_dialog, release, memory_copy(&dialog, sizeof dialog), .height = HEIGHT });
}
