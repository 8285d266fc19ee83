#include "vrstudio/world/skin.h"

#include "vrstudio/world/object.h"

static const Field skin_fields[] = {
    { KEY("face", 2), ROW_NUMBER(Skin, face, EVERY_FACE, MOST_FACES), .label = "Face" },
    { KEY("picture", 2), ROW_NUMBER(Skin, picture, 0, MOST_BITMAPS), .label = "Picture" },
    { KEY("fitted", 2), ROW_FLAG(Skin, fitted), .label = "Fitted",
      .hint = "The picture covers the face once; otherwise it is tiled, 4 units to a pixel" },
    { KEY("mirrored", 2), ROW_FLAG(Skin, mirrored), .label = "Mirrored", .hint = "Left for right" },
    { KEY("turn", 2), ROW_NUMBER(Skin, turn, -359, 359), .label = "Turn", .hint = "Degrees clockwise" },
    { KEY("scale", 2), ROW_NUMBERS(Skin, scale, 2, 1, 10000), .label = "Scale", .parts = "UV",
      .hint = "Percent, across and down", .timeless = true, .spreads = true,
      .initial = { USUAL_SCALE, USUAL_SCALE } },
    { KEY("offset", 2), ROW_NUMBERS(Skin, offset, 2, INT16_MIN, INT16_MAX), .label = "Offset", .parts = "UV",
      .hint = "Pixels of the picture, to its right and down" },
    { KEY("uv", 2), ROW_NUMBER_LIST(Skin, uv, 2 * MOST_POINTS, -MOST_UV, MOST_UV), .label = "U and V" },
    { KEY("light", 2), ROW_NUMBER_LIST(Skin, light, MOST_POINTS, 0, BRIGHTEST_LIGHT), .label = "Light" },
};

const RecordType skin_record = { COMMENTED_RECORD_OF(Skin, "skin", skin_fields) };

Skin skin_of_picture(int32_t picture)
{
    return (Skin){ .picture = picture, .scale = { USUAL_SCALE, USUAL_SCALE } };
}

const Skin *skins_find(const Skins *skins, int face)
{
    const Skin *common = NULL;
    ARRAY_EACH (const Skin, skin, skins) {
        if (skin->face == face + 1)
            return skin;
        if (skin->face == EVERY_FACE)
            common = skin;
    }
    return common;
}

static bool are_alike(const Skin *one, Skin other)
{
    other.face = one->face;
    return record_equal(&skin_record, one, &other);
}

void skins_set(Skins *skins, int faces, int face, const Skin *skin)
{
    Skins fresh = { 0 };
    bool alike = true;
    for (int each = 0; each < faces; each++) {
        const Skin *worn = each == face ? skin : skins_find(skins, each);
        if (!worn || (!worn->picture && !worn->light.count))
            continue;
        Skin copy;
        record_copy(&skin_record, &copy, worn);
        copy.face = (uint8_t)(each + 1);
        ARRAY_PUSH(&fresh, copy);
        alike = alike && are_alike(fresh.items, copy);
    }
    if (alike && fresh.count && fresh.count == faces) {
        while (fresh.count > 1)
            record_free(&skin_record, &fresh.items[--fresh.count]);
        fresh.items->face = EVERY_FACE;
    }
    skins_free(skins);
    *skins = fresh;
}

void skins_free(Skins *skins)
{
    ARRAY_EACH (Skin, skin, skins)
        record_free(&skin_record, skin);
    ARRAY_FREE(skins);
}
