/* Tracker modules, by libxmp. */
#include "decoders.h"

#include <xmp.h>

/* The Amiga had each channel in one ear only, which is hard to bear in headphones. */
enum { AMIGA_SEPARATION = 50, FOR_EVER = 0 };

static void close_module(void *context)
{
    xmp_release_module(context);
    xmp_free_context(context);
}

static bool start(xmp_context context, Slice file, Error *err)
{
    xmp_set_player(context, XMP_PLAYER_DEFPAN, AMIGA_SEPARATION);
    if (xmp_load_module_from_memory(context, file.data, (long)file.size) != 0)
        return error_set(err, "The module is damaged or cut short");
    struct xmp_module_info info;
    xmp_get_module_info(context, &info);
    if (info.mod->len == 0 || info.mod->chn == 0 || info.mod->smp == 0)
        return error_set(err, "The module has no music in it");
    return xmp_start_player(context, MUSIC_RATE, 0) == 0 || error_set(err, "The module cannot be played");
}

static void *open_module(Slice file, Error *err)
{
    xmp_context context = xmp_create_context();
    if (!context)
        memory_run_out();
    if (start(context, file, err))
        return context;
    close_module(context);
    return NULL;
}

static void fill_module(void *context, Stereo *out, int count)
{
    if (xmp_play_buffer(context, out, count * (int)sizeof *out, FOR_EVER) != 0)
        xmp_restart_module(context);
}

const Decoder module_decoder = { open_module, fill_module, close_module };
