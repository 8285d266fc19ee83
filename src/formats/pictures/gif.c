/* A frame is held back until a different one comes, so that a still scene is one frame with a long delay. */
#include "vrstudio/formats/picture_output.h"

#include "vrstudio/formats/file.h"

#include <cgif.h>
#include <string.h>

enum { HUNDREDTHS_PER_TICK = 2, MOST_FRAME_TICKS = UINT16_MAX / HUNDREDTHS_PER_TICK, MOST_MEGABYTES = 512 };

struct Gif {
    CGIF *encoder;
    Bytes file;
    bool too_long;
    Rgb first_palette[PALETTE_SIZE];

    Bytes held; /* pixels */
    Rgb held_palette[PALETTE_SIZE];
    int64_t held_ticks;
};

Gif *gif_new(void)
{
    return memory_new(sizeof(Gif));
}

static int append_to_file(void *context, const uint8_t *data, size_t size)
{
    Gif *gif = context;
    gif->too_long |= (size_t)gif->file.count + size > (size_t)MOST_MEGABYTES << 20;
    if (!gif->too_long)
        bytes_append(&gif->file, data, size);
    return 0;
}

static void start(Gif *gif, IndexedPicture first)
{
    memcpy(gif->first_palette, first.palette, sizeof gif->first_palette);
    gif->encoder = cgif_newgif(&(CGIF_Config){
        .pGlobalPalette = (uint8_t *)gif->first_palette,
        .numGlobalPaletteEntries = PALETTE_SIZE,
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .width = (uint16_t)first.width,
        .height = (uint16_t)first.height,
        .pWriteFn = append_to_file,
        .pContext = gif,
    });
}

/* The encoder remembers a failure, and reports it when it is closed. */
static void write_held_frame(Gif *gif)
{
    CGIF_FrameConfig frame = { .pImageData = gif->held.items, .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW };
    if (memcmp(gif->held_palette, gif->first_palette, sizeof gif->held_palette) != 0) {
        frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
        frame.pLocalPalette = (uint8_t *)gif->held_palette;
        frame.numLocalPaletteEntries = PALETTE_SIZE;
    }
    while (gif->encoder && gif->held_ticks > 0) {
        int32_t ticks = clamp32(gif->held_ticks, 1, MOST_FRAME_TICKS);
        frame.delay = (uint16_t)(ticks * HUNDREDTHS_PER_TICK);
        cgif_addframe(gif->encoder, &frame);
        gif->held_ticks -= ticks;
    }
}

void gif_add(Gif *gif, IndexedPicture frame, int32_t ticks)
{
    size_t size = (size_t)frame.width * (size_t)frame.height;
    bool first = gif->held.count == 0;
    if (first)
        start(gif, frame);
    if (first || memcmp(gif->held.items, frame.pixels, size) != 0 ||
        memcmp(gif->held_palette, frame.palette, sizeof gif->held_palette) != 0) {
        write_held_frame(gif);
        gif->held.count = 0;
        bytes_append(&gif->held, frame.pixels, size);
        memcpy(gif->held_palette, frame.palette, sizeof gif->held_palette);
    }
    gif->held_ticks += ticks;
}

static bool finish(Gif *gif)
{
    bool finished = gif->encoder && cgif_close(gif->encoder) == CGIF_OK;
    gif->encoder = NULL;
    return finished;
}

bool gif_save(Gif *gif, const char *path, Error *err)
{
    write_held_frame(gif);
    if (!finish(gif))
        return error_set(err, "There are no frames to make a GIF of");
    if (gif->too_long)
        return error_set(err, "The recording is too long: a GIF may have up to %d MB", MOST_MEGABYTES);
    return file_save(path, gif->file.items, (size_t)gif->file.count, SAVE_PLAIN, err);
}

void gif_free(Gif *gif)
{
    if (!gif)
        return;
    finish(gif);
    ARRAY_FREE(&gif->file);
    ARRAY_FREE(&gif->held);
    free(gif);
}
