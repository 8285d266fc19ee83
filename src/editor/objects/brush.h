/* brush.h: what the Color panel paints with, and what that does to a face. */
#pragma once

#include "vrstudio/world/colors.h"

/* It owns nothing. */
typedef struct {
    bool of_picture;
    bool sunlit; /* a picture is lit by the way that its face looks, as a shade goes from light to dark */
    uint8_t shade;
    Skin skin; /* without values at points, which belong to a face */
} Brush;

/* Whether its faces can have pictures and light. */
bool object_can_wear(const Object *object);
/* Makes the brush like a face. */
void brush_take(Brush *brush, const Object *object, int face);
/* Puts a picture on it. One with clear pixels is seldom meant to be tiled, and is fitted. */
void brush_dip(Brush *brush, const Bitmap *bitmap);
/* Paints one face, which keeps its light unless the brush is sunlit. A shade takes its picture off. */
void brush_paint(const Brush *brush, Object *object, int face);
/* Paints every face; a shade goes from light to dark. */
void brush_paint_whole(const Brush *brush, Object *object, const Colors *colors);
