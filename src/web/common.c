#include "common.h"

#include "page.h"
#include "vrstudio/game/sound.h"

static Bytes room;
void (*web_send)(Event event);

uint8_t *web_room(int size)
{
    ARRAY_RESERVE(&room, size + 1);
    return room.items;
}

static void capture_mouse(void *context, bool captured)
{
    (void)context;
    page_capture_mouse(captured);
}

static void play_sound(void *context, const World *world, int32_t slot)
{
    (void)context;
    Bytes samples = sound_samples(world, slot);
    if (samples.count > 0)
        page_play_sound(sound_channel(world, slot), samples.items, samples.count / 2, SOUND_RATE);
    ARRAY_FREE(&samples);
}

static void play_music(void *context, const Tune *tune)
{
    (void)context;
    page_play_music(tune ? tune->file.items : NULL, tune ? tune->file.count : 0);
}

static void set_volumes(void *context, Volumes volumes)
{
    (void)context;
    page_set_volumes(volumes.music, volumes.effects);
}

static bool store_position(void *context, const char *name, const Bytes *position, Error *err)
{
    (void)context;
    return page_store(name, position->items, position->count) ||
           error_set(err, "The browser's storage is full or closed to this page");
}

static bool fetch_position(void *context, const char *name, Bytes *position)
{
    (void)context;
    int size = page_fetch(name);
    bytes_append(position, room.items, (size_t)size);
    return size > 0;
}

static int64_t date_now(void *context)
{
    (void)context;
    return (int64_t)page_date();
}

static void spell_date(void *context, int64_t date, char *text, size_t size)
{
    (void)context;
    string_fit(text, size, page_spell_date((double)date));
}

const Host page_host = { .capture_mouse = capture_mouse,
                         .play_sound = play_sound,
                         .play_music = play_music,
                         .set_volumes = set_volumes,
                         .store_position = store_position,
                         .fetch_position = fetch_position,
                         .date = date_now,
                         .spell_date = spell_date };

/* The browser's bits for the buttons are ours. */
void send_buttons(int32_t *held, int32_t buttons, Event like)
{
    for (like.button = BUTTON_LEFT; like.button <= BUTTON_MIDDLE; like.button *= 2) {
        like.type = buttons & (int32_t)like.button ? EVENT_BUTTON_DOWN : EVENT_BUTTON_UP;
        if ((buttons ^ *held) & (int32_t)like.button)
            web_send(like);
    }
    *held = buttons;
}

static void send_pad(PadControl pad, double value)
{
    web_send((Event){ .type = EVENT_PAD, .pad = pad, .value = (int32_t)(value * PAD_FULL) });
}

void web_pad_axis(int axis, double value)
{
    if (axis <= PAD_LOOK_Y)
        send_pad((PadControl)axis, value);
}

void web_pad_button(int button, double value)
{
    enum { UNUSED = PAD_CONTROL_COUNT }; /* pressing a stick */
    static const uint8_t controls[] = { PAD_SOUTH,
                                        PAD_EAST,
                                        PAD_WEST,
                                        PAD_NORTH,
                                        PAD_LEFT_SHOULDER,
                                        PAD_RIGHT_SHOULDER,
                                        PAD_LEFT_TRIGGER,
                                        PAD_RIGHT_TRIGGER,
                                        PAD_BACK,
                                        PAD_START,
                                        UNUSED,
                                        UNUSED,
                                        PAD_UP,
                                        PAD_DOWN,
                                        PAD_LEFT,
                                        PAD_RIGHT };
    if (button < COUNT_OF(controls) && controls[button] != UNUSED)
        send_pad(controls[button], value);
}
