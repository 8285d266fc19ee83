/* viewpoint.h: where the eye is, which way it looks, and how what it sees lies on the pixels.
 * Places in this layer are in fine units, FINE to a world unit, so that slow motion is smooth. */
#pragma once

#include "vrstudio/base/geometry.h"

enum {
    FINE = 16,
    FARTHEST = 1 << 23, /* fine units from the origin on each axis; a place beyond is taken to be here */
    SUBPIXELS = 256,    /* to a pixel */
    MOST_VIEW_WIDTH = 3840,
    MOST_VIEW_HEIGHT = 2160,
    SQUARE_PIXELS = 100, /* a pixel's height, in hundredths of its width */
    TEST_SCREEN_PIXELS = 120,
    PARALLEL_DEPTH = 1024 * FINE,
};

/* A point x to the right, y up and z ahead shows at centre_x + focal_x * x / z, centre_y - focal_y * y / z.
 * A parallel lens takes PARALLEL_DEPTH for every z, and sees what is behind the eye too.
 * Fields of view narrower than about 1 degree or wider than 179 are taken to be those. */
typedef struct {
    int32_t width, height;      /* pixels, up to the MOST_VIEW ones */
    int32_t focal_x, focal_y;   /* subpixels */
    int32_t centre_x, centre_y; /* subpixels from the top left corner, within the picture */
    bool parallel;
} Lens;

/* Unturned, the view is along +Z. Yaw turns right, then pitch looks down, then roll tilts the head left. */
typedef struct {
    Vec3 eye;
    Angle pitch, yaw, roll;
    Lens lens;
} Viewpoint;

/* The pixel that a point falls on, which may be far outside the picture. */
typedef struct {
    int32_t x, y;
    int32_t depth; /* fine units ahead of the eye */
} ViewPixel;

/* Returns a place in world units as one in fine units. */
static inline Vec3 fine_from_units(Vec3 units)
{
    enum { MOST = FARTHEST / FINE };
    return vec3(clamp32(units.x, -MOST, MOST) * FINE, clamp32(units.y, -MOST, MOST) * FINE,
                clamp32(units.z, -MOST, MOST) * FINE);
}

/* Returns the nearest place in world units. */
static inline Vec3 fine_to_units(Vec3 fine)
{
    return vec3((int32_t)round_div(fine.x, FINE), (int32_t)round_div(fine.y, FINE),
                (int32_t)round_div(fine.z, FINE));
}

/* Returns a lens that sees 1 to 179 degrees across, in true proportions on pixels of that shape. */
Lens lens_natural(int32_t width, int32_t height, int32_t degrees, int32_t pixel_height);
/* Returns the lens of the 1991 runners for a view window and a world's three projection scales. */
Lens lens_1991(int32_t width, int32_t height, Vec3 scales);
/* Returns the scales that the DOS runner works out from its window, whatever the world says. */
Vec3 lens_dos_scales(int32_t width, int32_t height);
/* Returns a lens without perspective that shows so many world units across, on square pixels. */
Lens lens_parallel(int32_t width, int32_t height, int32_t units_across);
/* Returns a lens that shows the same picture on another number of pixels. */
Lens lens_resized(Lens lens, int32_t width, int32_t height);

/* Returns a viewpoint from a place in world units and pitch, yaw and roll in degrees. */
Viewpoint viewpoint_at(Vec3 pos, Vec3 rot, Lens lens);
/* Returns a step of x to the eye's right, y above it and z ahead of it, on the world's axes. */
Vec3 viewpoint_step(const Viewpoint *view, Vec3 step);
/* Finds where a point shows; false if it is not ahead of the eye. A sensor's dot is drawn on that pixel. */
bool viewpoint_project(const Viewpoint *view, Vec3 point, ViewPixel *pixel);
/* Returns the point at that depth on the ray through a pixel, which may be outside the picture. */
Vec3 viewpoint_unproject(const Viewpoint *view, ViewPixel pixel);
/* Finds where the ray through a pixel meets the plane on which `axis` equals `level`; false if it does not,
 * or only beyond FARTHEST. */
bool viewpoint_meet_plane(const Viewpoint *view, int32_t x, int32_t y, Axis axis, int32_t level, Vec3 *point);
