#include "fake_host.h"

#include "vrstudio/base/text.h"

#include <string.h>

static void capture_mouse(void *context, bool captured)
{
    FakeHost *fake = context;
    fake->mouse_captured = captured;
}

static void play_sound(void *context, const World *world, int32_t slot)
{
    FakeHost *fake = context;
    (void)world;
    fake->sounds_played++;
    fake->last_sound = slot;
}

static bool store_position(void *context, const char *name, const Bytes *position, Error *err)
{
    FakeHost *fake = context;
    if (fake->disk_full)
        return error_set(err, "No space left on device");
    string_replace(&fake->position_name, name);
    fake->position.count = 0;
    bytes_append(&fake->position, position->items, (size_t)position->count);
    return true;
}

static bool fetch_position(void *context, const char *name, Bytes *position)
{
    const FakeHost *fake = context;
    if (strcmp(name, string_or_empty(fake->position_name)) != 0)
        return false;
    bytes_append(position, fake->position.items, (size_t)fake->position.count);
    return true;
}

static char *get_clipboard(void *context)
{
    const FakeHost *fake = context;
    return string_copy(fake->clipboard);
}

static void set_clipboard(void *context, const char *text)
{
    FakeHost *fake = context;
    string_replace(&fake->clipboard, text);
}

static void set_full_screen(void *context, bool full)
{
    FakeHost *fake = context;
    fake->full_screen = full;
}

FakeHost *fake_host_new(void)
{
    FakeHost *fake = memory_new(sizeof *fake);
    fake->host = (Host){ .context = fake,
                         .capture_mouse = capture_mouse,
                         .play_sound = play_sound,
                         .store_position = store_position,
                         .fetch_position = fetch_position,
                         .get_clipboard = get_clipboard,
                         .set_clipboard = set_clipboard,
                         .set_full_screen = set_full_screen };
    return fake;
}

void fake_host_free(FakeHost *fake)
{
    free(fake->clipboard);
    free(fake->position_name);
    ARRAY_FREE(&fake->position);
    free(fake);
}
