#include "brush.h"

#include "vrstudio/world/transform.h"

bool object_can_wear(const Object *object)
{
    return field_used(field_find(&object_record, "wears"), object) > 0;
}

void brush_take(Brush *brush, const Object *object, int face)
{
    const Skin *skin = skins_find(&object->skins, face);
    brush->shade = object->shades[face];
    brush->of_picture = brush->shade && skin && skin->picture;
    if (!brush->of_picture)
        return;
    brush->skin = *skin;
    brush->skin.uv = brush->skin.light = (Numbers){ 0 };
    brush->skin.comments = (Bytes){ 0 };
}

static void dress(const Brush *brush, Object *object, int face)
{
    const Skin *old = skins_find(&object->skins, face);
    if (!object_can_wear(object) || (!old && !brush->of_picture))
        return;
    Skin skin = brush->of_picture ? brush->skin : skin_of_picture(0);
    if (old) {
        skin.uv = brush->of_picture ? old->uv : skin.uv;
        skin.light = old->light;
        skin.comments = old->comments;
    }
    skins_set(&object->skins, shape_of(object->type)->faces, face, &skin);
    if (brush->of_picture && !object->shades[face])
        object->shades[face] = RAMP_SHADE(RAMP_GREY, 6); /* or it would not be drawn */
}

void brush_paint(const Brush *brush, Object *object, int face)
{
    if (!brush->of_picture)
        object->shades[face] = brush->shade;
    dress(brush, object, face);
}

void brush_paint_whole(const Brush *brush, Object *object, const Colors *colors)
{
    if (!brush->of_picture)
        object_shade(object, colors, brush->shade);
    for (int face = 0; face < shape_of(object->type)->faces; face++)
        dress(brush, object, face);
}
