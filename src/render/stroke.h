/* stroke.h: a line or dot in the picture, one pixel wide at any distance. */
#pragma once

#include "face.h"
#include "facet.h"

/* It has one pixel in each column that it reaches, or in each row if it is steep. */
typedef struct {
    bool steep;
    int32_t from, to; /* its ends along that way, in subpixels and in rising order */
    int32_t aside;    /* where it starts the other way, in subpixels */
    int64_t slope;
    Plane plane;
} Stroke;

/* The point of a stroke that one of its pixels stands for. */
typedef struct {
    int32_t x, y;         /* the pixel */
    int32_t off_x, off_y; /* subpixels from its middle */
} StrokePixel;

/* Whether an item is drawn as a dot, which unlike a line can be picked. */
static inline bool item_is_dot(const SceneItem *item)
{
    return vec3_equal(item->bounds.min, item->bounds.max) && item->object->type != OBJECT_LINE &&
           shape_is_thin(item->object);
}

/* Works out the line between two places in fine units; false if none of it is in the picture. */
bool stroke_build(Stroke *stroke, const Projector *projector, Vec3 from, Vec3 to);
/* Works out a thin item and its surface; false if none of it shows in the picture. */
bool stroke_of_item(Stroke *stroke, Surface *surface, const Projector *projector, const Scene *scene,
                    const SceneItem *item);

/* Returns how many pixels it has. */
int stroke_length(const Stroke *stroke);
/* Returns one of them, counted from 0. */
StrokePixel stroke_pixel(const Stroke *stroke, int index);
/* Whether the stroke is before or on a surface, at that pixel. */
bool stroke_shows(const Stroke *stroke, StrokePixel pixel, const Surface *surface);
