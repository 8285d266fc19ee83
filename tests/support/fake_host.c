#include "fake_host.h"

#include "vrstudio/base/text.h"

#include <stdio.h>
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

static void play_music(void *context, const Tune *tune)
{
    FakeHost *fake = context;
    fake->tune = tune ? tune->id : 0;
    fake->tunes_started += tune != NULL;
}

static void set_volumes(void *context, Volumes volumes)
{
    FakeHost *fake = context;
    fake->volumes = volumes;
}

static Bytes *stored_under(const FakeHost *fake, const char *name)
{
    ARRAY_EACH (Stored, stored, &fake->stored)
        if (strcmp(stored->name, name) == 0)
            return &stored->bytes;
    return NULL;
}

static bool store_position(void *context, const char *name, const Bytes *position, Error *err)
{
    FakeHost *fake = context;
    if (fake->disk_full)
        return error_set(err, "No space left on device");
    if (!stored_under(fake, name))
        ARRAY_PUSH(&fake->stored, (Stored){ .name = string_copy(name) });
    Bytes *bytes = stored_under(fake, name);
    bytes->count = 0;
    bytes_append(bytes, position->items, (size_t)position->count);
    return true;
}

static bool fetch_position(void *context, const char *name, Bytes *position)
{
    const Bytes *bytes = stored_under(context, name);
    if (bytes)
        bytes_append(position, bytes->items, (size_t)bytes->count);
    return bytes;
}

static int64_t date_now(void *context)
{
    const FakeHost *fake = context;
    return fake->date;
}

static void spell_date(void *context, int64_t date, char *text, size_t size)
{
    (void)context;
    snprintf(text, size, "second %d", (int)date);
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
                         .play_music = play_music,
                         .set_volumes = set_volumes,
                         .store_position = store_position,
                         .fetch_position = fetch_position,
                         .date = date_now,
                         .spell_date = spell_date,
                         .get_clipboard = get_clipboard,
                         .set_clipboard = set_clipboard,
                         .set_full_screen = set_full_screen };
    fake->date = 1;
    return fake;
}

void fake_host_free(FakeHost *fake)
{
    free(fake->clipboard);
    ARRAY_EACH (Stored, stored, &fake->stored) {
        free(stored->name);
        ARRAY_FREE(&stored->bytes);
    }
    ARRAY_FREE(&fake->stored);
    free(fake);
}
