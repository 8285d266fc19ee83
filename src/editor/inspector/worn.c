#include "worn.h"

#include "../objects/brush.h"
#include "../pictures/pictures.h"
#include "../shell/apply.h"
#include "../workbench.h"
#include "vrstudio/ui/pictures.h"
#include "vrstudio/world/edition.h"

enum { SHED_WIDTH = 40 };

static int32_t picture_on(const Object *object, int face)
{
    const Skin *skin = skins_find(&object->skins, face);
    return skin && object->shades[face] ? skin->picture : 0;
}

static bool has_picture(const Object *object)
{
    bool any = false;
    for (int face = 0; face < shape_of(object->type)->faces; face++)
        any |= picture_on(object, face) != 0;
    return any;
}

Worn worn_by_selection(const Document *document)
{
    Worn worn = { 0 };
    if (!features_have(world_offers(&document->world), FEATURE_PICTURES))
        return worn;
    const Area *area = document_area(document);
    Numbers indices = selected_indices(document);
    ARRAY_EACH (const int32_t, index, &indices) {
        const Object *object = &area->objects.items[*index];
        worn.can_wear = worn.can_wear || object_can_wear(object);
        for (int face = 0; object->skins.count && face < shape_of(object->type)->faces; face++) {
            int32_t picture = picture_on(object, face);
            worn.picture = worn.picture ? worn.picture : picture;
            worn.several |= picture && picture != worn.picture;
            worn.can_shed |= picture && object->type != OBJECT_SPRITE;
        }
    }
    ARRAY_FREE(&indices);
    return worn;
}

/* Each face that has a picture keeps the way that it is laid out and lit. */
static void exchange_pictures(Object *object, int32_t picture)
{
    int faces = shape_of(object->type)->faces;
    for (int face = 0; face < faces; face++) {
        if (!picture_on(object, face))
            continue;
        Skin skin = *skins_find(&object->skins, face);
        skin.picture = picture;
        skins_set(&object->skins, faces, face, &skin);
    }
}

/* A face that is not drawn stays so, unless none is. */
static void cover(Object *object, const Brush *brush)
{
    int faces = shape_of(object->type)->faces;
    bool any_drawn = false;
    for (int face = 0; face < faces; face++)
        any_drawn |= object->shades[face] != 0;
    for (int face = 0; face < faces; face++)
        if (object->shades[face] || !any_drawn)
            brush_paint(brush, object, face);
}

/* It takes the place of the pictures that are worn, so a house's doors stay bare when its walls change. Only
 * if there are none does it cover everything. With 0 they are taken off. */
static void wear(Editor *editor, int32_t picture)
{
    Document *document = &editor->document;
    bool bare = !worn_by_selection(document).picture;
    Brush brush = { 0 };
    if (picture)
        brush_dip(&brush, bitmap_find(&document->world.pictures, picture));
    Numbers indices = selected_indices(document);
    Edit edit = document_edit(document);
    ARRAY_EACH (const int32_t, index, &indices) {
        RecordRef ref = { RECORD_OBJECT, document->area, *index };
        const Object *object = ref_record(&document->world, ref);
        if (bare && object_can_wear(object))
            cover(edit_change(&edit, ref), &brush);
        else if (has_picture(object) && (picture || object->type != OBJECT_SPRITE))
            exchange_pictures(edit_change(&edit, ref), picture);
    }
    shell_apply(&editor->shell, &edit);
    ARRAY_FREE(&indices);
}

static void describe(Worn worn, const Bitmap *bitmap, Text *out)
{
    if (!worn.picture)
        text_print(out, "None");
    else if (worn.several)
        text_print(out, "Several");
    else
        text_print(out, "%d %s", worn.picture, bitmap ? bitmap->name : "is missing");
}

void worn_row(Editor *editor, Rect row, int32_t label_width, Worn worn, const Colors *colors)
{
    Ui *ui = &editor->shell.ui;
    const Bitmap *bitmap = bitmap_find(&editor->document.world.pictures, worn.picture);
    bool animated = bitmap && !worn.several && bitmap_frames(bitmap) > 1;
    if (label_width)
        ui_label(ui, cut_left(&row, label_width, 0), animated ? "Animation" : "Picture");
    UiButton shed = { "OFF", "Take the picture off, and show the shades again", .captioned = true };
    if (worn.can_shed && ui_button(ui, cut_right(&row, SHED_WIDTH, GAP), shed))
        wear(editor, 0);
    UiButton choose = { "Wears", "Click to choose the picture or animation that it wears", .blank = true };
    if (ui_button(ui, row, choose))
        choose_picture(editor, (PictureErrand){ "Picture to wear", "WEAR", wear }, worn.picture);
    row = rect_inset(row, 2);
    if (bitmap)
        canvas_cel_sample(&ui->canvas, cut_left(&row, row.height, GAP), bitmap, bitmap->pixels.items, colors);
    Text text = { 0 };
    describe(worn, bitmap, &text);
    ui_text(ui, row, text.items, COLOR_INK, bitmap ? ALIGN_LEFT : ALIGN_CENTRE);
    ARRAY_FREE(&text);
}
