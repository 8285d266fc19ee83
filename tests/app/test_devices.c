/* The window in this process, on SDL's stand-ins for a display, a loudspeaker and a gamepad. */
#include "support/files.h"

#include "../../src/app/window/window.h"

#include <SDL.h>

static Window *open_window(Folder *folder, const char *audio_driver)
{
    setenv("XDG_DATA_HOME", folder->path, true);
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", audio_driver, true);
    setenv("SDL_DISKAUDIOFILE", folder_path(folder, "heard"), true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    Error err;
    Window *window = window_open(&err);
    assert_ok(window, &err);
    return window;
}

static bool has_heard_something(Folder *folder)
{
    Bytes heard;
    bool loud = false;
    if (file_read(folder_path(folder, "heard"), INT32_MAX, &heard, NULL))
        ARRAY_EACH (const uint8_t, byte, &heard)
            loud |= *byte != 0;
    ARRAY_FREE(&heard);
    return loud;
}

static void play_a_shot(const Window *window)
{
    World world = world_new();
    window_host(window)->play_sound(window_host(window)->context, &world, 4);
    world_free(&world);
}

TEST(a_sound_reaches_the_device)
{
    Folder folder = folder_new();
    Window *window = open_window(&folder, "disk");
    play_a_shot(window);
    for (int tries = 0; !has_heard_something(&folder); tries++) {
        require(tries < 5000);
        SDL_Delay(20);
    }
    window_close(window);
    folder_remove(&folder);
}

TEST(no_audio_device_means_silence)
{
    Folder folder = folder_new();
    Window *window = open_window(&folder, "none");
    play_a_shot(window);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
    window_close(window);
    folder_remove(&folder);
}

/* Returns the last event of a type among those that are waiting. */
static Event last_event(Window *window, EventType type)
{
    Event last = { 0 };
    SDL_PumpEvents();
    for (Event event; window_poll(window, &event);)
        if (event.type == type)
            last = event;
    return last;
}

TEST(a_gamepad_that_is_plugged_in_during_a_game_is_heard)
{
    Folder folder = folder_new();
    Window *window = open_window(&folder, "none");
    window_set_playing(window, true);
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    last_event(window, EVENT_PAD);
    last_event(window, EVENT_PAD);

    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)),
                                 SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    Event event = last_event(window, EVENT_PAD);
    assert_int_equal(event.pad, PAD_START);
    assert_int_equal(event.value, PAD_FULL);
    window_close(window);
    folder_remove(&folder);
}

TEST(the_clipboard_gives_back_what_it_was_given)
{
    Folder folder = folder_new();
    Window *window = open_window(&folder, "none");
    const Host *host = window_host(window);
    assert_null(host->get_clipboard(host->context));
    host->set_clipboard(host->context, "PRINT (\"Привет\",1)");
    char *text = host->get_clipboard(host->context);
    assert_string_equal(text, "PRINT (\"Привет\",1)");
    free(text);
    window_close(window);
    folder_remove(&folder);
}

TEST(f11_switches_full_screen_and_goes_no_further)
{
    Folder folder = folder_new();
    Window *window = open_window(&folder, "none");
    for (int presses = 1; presses <= 2; presses++) {
        SDL_PushEvent(&(SDL_Event){ .key = { .type = SDL_KEYDOWN,
                                             .state = SDL_PRESSED,
                                             .keysym = { .scancode = SDL_SCANCODE_F11 } } });
        assert_int_equal(last_event(window, EVENT_KEY_DOWN).type, EVENT_NONE);
        SDL_Window *handle = NULL;
        for (uint32_t id = 1; !handle; id++)
            handle = SDL_GetWindowFromID(id);
        assert_int_equal(SDL_GetWindowFlags(handle) & SDL_WINDOW_FULLSCREEN, presses % 2);
    }
    window_close(window);
    folder_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_reaches_the_device),
        cmocka_unit_test(no_audio_device_means_silence),
        cmocka_unit_test(a_gamepad_that_is_plugged_in_during_a_game_is_heard),
        cmocka_unit_test(the_clipboard_gives_back_what_it_was_given),
        cmocka_unit_test(f11_switches_full_screen_and_goes_no_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
