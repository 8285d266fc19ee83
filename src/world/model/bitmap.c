#include "vrstudio/world/bitmap.h"

const char *const bitmap_view_names[VIEW_COUNT] = { "front", "front side", "side", "back side", "back" };

static const Field bitmap_fields[] = {
    { KEY("id", 2), ROW_NUMBER(Bitmap, id, 1, MOST_BITMAPS), .label = "Number", .required = field_always },
    { KEY("name", 2), ROW_NAME(Bitmap, name), .label = "Name" },
    { KEY("width", 2), ROW_NUMBER(Bitmap, width, 1, MOST_BITMAP_SIDE), .label = "Width",
      .required = field_always },
    { KEY("height", 2), ROW_NUMBER(Bitmap, height, 1, MOST_BITMAP_SIDE), .label = "Height",
      .required = field_always },
    { KEY("times", 2), ROW_NUMBER_LIST(Bitmap, times, MOST_BITMAP_FRAMES, 1, MOST_FRAME_TIME),
      .label = "Times" },
    { KEY("once", 2), ROW_FLAG(Bitmap, once), .label = "Plays once" },
    { KEY("views", 2), ROW_SET(Bitmap, views, bitmap_view_names), .label = "Views", .timeless = true,
      .initial = { 1 << VIEW_FRONT } },
    { KEY("pixels", 2), ROW_BYTES(Bitmap, pixels, 1, MOST_BITMAP_PIXELS), .label = "Pixels", .packs = true,
      .required = field_always },
};

static bool check_bitmap(const void *record, Error *err)
{
    const Bitmap *bitmap = record;
    int wanted =
        bitmap->width * bitmap->height * bitmap_frames(bitmap) * bitmap_views_before(bitmap, VIEW_COUNT);
    if (!bitmap->views)
        return error_set(err, "A picture needs at least one of the views");
    return bitmap->pixels.count == wanted ||
           error_set(err, "Picture %d%s%s must have %d pixels, not %d", bitmap->id, *bitmap->name ? ", " : "",
                     bitmap->name, wanted, bitmap->pixels.count);
}

const RecordType bitmap_record = { COMMENTED_RECORD_OF(Bitmap, "picture", bitmap_fields), .numbered = true,
                                   .check = check_bitmap };

Bitmap bitmap_new(int32_t id, int32_t width, int32_t height)
{
    Bitmap bitmap = { id, width, height, .views = 1 << VIEW_FRONT };
    ARRAY_RESIZE(&bitmap.pixels, width * height);
    return bitmap;
}

/* Most worlds number their pictures in order. */
const Bitmap *bitmap_find(const Bitmaps *bitmaps, int32_t id)
{
    if (!bitmaps || id < 1)
        return NULL;
    if (id <= bitmaps->count && bitmaps->items[id - 1].id == id)
        return &bitmaps->items[id - 1];
    ARRAY_EACH (const Bitmap, bitmap, bitmaps)
        if (bitmap->id == id)
            return bitmap;
    return NULL;
}

int bitmap_views_before(const Bitmap *bitmap, BitmapView view)
{
    int count = 0;
    for (BitmapView other = VIEW_FRONT; other < view; other++)
        count += bitmap->views >> other & 1;
    return count;
}

uint8_t *bitmap_pixels(const Bitmap *bitmap, BitmapView view, int frame)
{
    int cel = bitmap_views_before(bitmap, view) * bitmap_frames(bitmap) + frame;
    return &bitmap->pixels.items[cel * bitmap->width * bitmap->height];
}

int bitmap_frame_at(const Bitmap *bitmap, int64_t time)
{
    int32_t length = 0;
    ARRAY_EACH (const int32_t, each, &bitmap->times)
        length += *each;
    if (length && !bitmap->once)
        time %= length;
    int frame = 0;
    while (frame + 1 < bitmap->times.count && time >= bitmap->times.items[frame])
        time -= bitmap->times.items[frame++];
    return frame;
}

Cel bitmap_cel(const Bitmap *bitmap, int frame, Angle bearing)
{
    enum { APART = ANGLE_QUARTER / 2 };
    int from_front = min32(bearing, ANGLE_TURN - bearing), least = ANGLE_TURN;
    BitmapView nearest = VIEW_FRONT;
    for (BitmapView view = VIEW_FRONT; view < VIEW_COUNT; view++) {
        int off = abs(from_front - (int)view * APART);
        if (bitmap->views >> view & 1 && off < least) {
            least = off;
            nearest = view;
        }
    }
    return (Cel){ bitmap_pixels(bitmap, nearest, frame),
                  bearing > ANGLE_HALF && nearest != VIEW_FRONT && nearest != VIEW_BACK };
}
