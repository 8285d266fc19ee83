#include "brush.h"

#include "vrstudio/world/face_map.h"
#include "vrstudio/world/transform.h"

#include <string.h>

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

void brush_dip(Brush *brush, const Bitmap *bitmap)
{
    brush->of_picture = true;
    brush->skin = skin_of_picture(bitmap->id);
    brush->skin.fitted = memchr(bitmap->pixels.items, CLEAR_ENTRY, (size_t)bitmap->pixels.count) != NULL;
}

/* Only a box or a pyramid needs it: a round shape is lit already, and a flat one lies on what is behind it.
 */
static Numbers sunlight(const Object *object, int face, int32_t values[MOST_POINTS])
{
    static const int32_t percents[DIRECTION_COUNT] = {
        [MINUS_X] = 80,         [PLUS_X] = 70,           [MINUS_Y] = 50,
        [PLUS_Y] = PLAIN_LIGHT, [MINUS_Z] = PLAIN_LIGHT, [PLUS_Z] = 75
    };
    Vec3 points[MOST_POINTS];
    int32_t percent = percents[object_face_side(object, face)];
    int count = percent == PLAIN_LIGHT ? 0 : face_points(object, face, points);
    for (int i = 0; i < count; i++)
        values[i] = percent;
    return (Numbers){ values, count, count };
}

static void dress(const Brush *brush, Object *object, int face)
{
    const Skin *old = skins_find(&object->skins, face);
    if ((!old && !brush->of_picture) || !object_can_wear(object))
        return;
    Skin skin = brush->of_picture ? brush->skin : skin_of_picture(0);
    if (old) {
        skin.uv = brush->of_picture ? old->uv : skin.uv;
        skin.light = old->light;
        skin.comments = old->comments;
    }
    int32_t values[MOST_POINTS];
    if (brush->of_picture && brush->sunlit && shape_of(object->type)->faces == MOST_FACES)
        skin.light = sunlight(object, face, values);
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
