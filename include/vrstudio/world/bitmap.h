/* bitmap.h: the pictures of a world, which faces, sprites and instruments show. An animation is a picture
 * with more than one frame, so that whatever can show the one can show the other. */
#pragma once

#include "vrstudio/world/object.h"

enum {
    MOST_BITMAP_SIDE = 1024,
    MOST_BITMAP_FRAMES = 256,
    MOST_BITMAP_PIXELS = 16 << 20, /* of all its frames in all its views */
    MOST_FRAME_TIME = 60000,
    USUAL_FRAME_TIME = 10,
    CLEAR_ENTRY = 0, /* a pixel of this is not there: what is behind it is seen, shot and clicked */
};

/* Where a thing is seen from, 45 degrees apart. Those between front and back show it facing to the right. */
typedef enum { VIEW_FRONT, VIEW_FRONT_SIDE, VIEW_SIDE, VIEW_BACK_SIDE, VIEW_BACK, VIEW_COUNT } BitmapView;

/* A cel is one frame in one view: width x height palette entries, row by row from the top left. */
typedef struct {
    int32_t id;
    int32_t width, height; /* any, not only powers of two */
    Numbers times; /* hundredths of a second for each frame; a still picture has none, and one frame */
    bool once;     /* it stays at its last frame, and does not start again */
    uint8_t views; /* bit 1 << BitmapView for each that it has; at least one */
    Bytes pixels;  /* the cels of its first view in order, then those of its next */
    char name[NAME_SIZE];
    Bytes comments;
} Bitmap;

typedef ARRAY(Bitmap) Bitmaps;

/* A cel to show. */
typedef struct {
    const uint8_t *pixels; /* borrowed from the picture */
    bool mirrored;         /* column x is to be read from column width - 1 - x */
} Cel;

extern const RecordType bitmap_record;
extern const char *const bitmap_view_names[VIEW_COUNT];

/* Returns a still picture that is all clear, for record_free. */
Bitmap bitmap_new(int32_t id, int32_t width, int32_t height);
/* Returns the picture with that id, or NULL. The list may be NULL. */
const Bitmap *bitmap_find(const Bitmaps *bitmaps, int32_t id);

static inline int bitmap_frames(const Bitmap *bitmap)
{
    return max32(bitmap->times.count, 1);
}

/* Returns how many of its views come before that one; with VIEW_COUNT, how many it has. */
int bitmap_views_before(const Bitmap *bitmap, BitmapView view);
/* Returns the pixels of a frame in one of its views, as constant as the picture is. */
uint8_t *bitmap_pixels(const Bitmap *bitmap, BitmapView view, int frame);
/* Returns the frame that shows so many hundredths of a second after it starts; before that, the first. */
int bitmap_frame_at(const Bitmap *bitmap, int64_t time);
/* Returns a frame as it is seen from a bearing: the angle about the thing's own Y axis from its front to the
 * eye, in the sense of a yaw. That is the nearest view that it has, or of two the one nearer the front. Past
 * half a turn it is the same mirrored, though the front and the back never are. */
Cel bitmap_cel(const Bitmap *bitmap, int frame, Angle bearing);
