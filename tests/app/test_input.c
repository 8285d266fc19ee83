#include "support/testing.h"

#include "../../src/app/window/input.h"

static const Rect whole = { 0, 0, DISPLAY_WIDTH, DISPLAY_HEIGHT };

static Event translate(SDL_Event from, Rect picture)
{
    InputState state = { 0 };
    Event event;
    require(input_translate(&state, &from, picture, &event));
    return event;
}

static Event press(SDL_Scancode ref, SDL_Keycode symbol, uint16_t modifiers)
{
    return translate(
        (SDL_Event){
            .key = { .type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = { ref, symbol, modifiers, 0 } } },
        whole);
}

static Event click(int32_t x, int32_t y, int32_t width, int32_t height)
{
    SDL_MouseButtonEvent from = {
        .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .state = SDL_PRESSED, .x = x, .y = y
    };
    return translate((SDL_Event){ .button = from }, picture_place(width, height));
}

TEST(ctrl_s_works_on_a_russian_layout)
{
    Event event = press(SDL_SCANCODE_S, 0x044B, KMOD_LCTRL);
    assert_true(event_is_key(&event, KEY_CTRL | 'S'));
}

TEST(a_french_layout_keeps_its_letters_its_digits_and_the_places_of_wasd)
{
    Event event = press(SDL_SCANCODE_W, SDLK_z, 0);
    assert_int_equal(event.key, 'Z');
    assert_int_equal(event.physical, 'W');
    assert_int_equal(press(SDL_SCANCODE_1, SDLK_AMPERSAND, 0).key, '1');
}

TEST(alt_with_a_letter_types_nothing)
{
    SDL_Event typed = { .text = { .type = SDL_TEXTINPUT, .text = "f" } };
    InputState alt = { .modifiers = KEY_ALT };
    Event event;
    assert_false(input_translate(&alt, &typed, whole, &event));
    assert_int_equal(translate(typed, whole).type, EVENT_TEXT);
}

/* Returns whether the text that follows the key's press gets through. */
static bool types(SDL_Scancode ref, SDL_Keycode symbol, uint16_t modifiers)
{
    SDL_Event down = {
        .key = { .type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = { ref, symbol, modifiers, 0 } }
    };
    InputState state = { 0 };
    Event event;
    input_translate(&state, &down, whole, &event);
    return input_translate(&state, &(SDL_Event){ .text = { .type = SDL_TEXTINPUT, .text = "ф" } }, whole,
                           &event);
}

TEST(ctrl_with_a_russian_letter_types_nothing_but_altgr_does)
{
    assert_false(types(SDL_SCANCODE_A, 0x0444, KMOD_LCTRL));
    assert_false(types(SDL_SCANCODE_A, 0x0444, KMOD_RCTRL | KMOD_LSHIFT));
    assert_true(types(SDL_SCANCODE_A, 0x0444, KMOD_RALT));
    assert_true(types(SDL_SCANCODE_A, 0x0444, KMOD_RALT | KMOD_LCTRL));
}

TEST(with_num_lock_off_the_keypad_moves_and_has_no_digits)
{
    static const Key moves[] = { KEY_END,  KEY_DOWN, KEY_PAGE_DOWN, KEY_LEFT,   KEY_NONE,  KEY_RIGHT,
                                 KEY_HOME, KEY_UP,   KEY_PAGE_UP,   KEY_INSERT, KEY_DELETE };
    for (int i = 0; i < (int)SDL_arraysize(moves); i++) {
        SDL_Scancode ref = (SDL_Scancode)(SDL_SCANCODE_KP_1 + i);
        SDL_Event down = { .key = { .type = SDL_KEYDOWN, .keysym = { ref, SDLK_KP_1 + i, 0, 0 } } };
        Event event;
        input_translate(&(InputState){ 0 }, &down, whole, &event);
        assert_int_equal(event.key, moves[i]);
        assert_int_equal(event.physical, moves[i]);
        assert_int_equal(press(ref, SDLK_KP_1 + i, KMOD_NUM).key, "1234567890."[i]);
    }
}

TEST(a_key_is_what_the_layout_has_made_it)
{
    Event event = press(SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE, 0);
    assert_int_equal(event.key, KEY_BACKSPACE);
    assert_int_equal(event.physical, KEY_BACKSPACE);
    assert_int_equal(press(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, 0).key, KEY_ESC);
    assert_int_equal(press(SDL_SCANCODE_CAPSLOCK, SDLK_LCTRL, KMOD_LCTRL).key, KEY_MODIFIER);
    assert_int_equal(press(SDL_SCANCODE_INSERT, SDLK_F5, 0).key, KEY_F5);
    SDL_Event swapped = { .key = { .type = SDL_KEYDOWN,
                                   .keysym = { SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK, 0, 0 } } };
    assert_false(input_translate(&(InputState){ 0 }, &swapped, whole, &event));
}

TEST(altgr_is_neither_alt_nor_ctrl)
{
    assert_int_equal(press(SDL_SCANCODE_Q, SDLK_q, KMOD_RALT).modifiers, 0);
    assert_int_equal(press(SDL_SCANCODE_Q, SDLK_q, KMOD_RALT | KMOD_LCTRL).modifiers, 0);
    assert_int_equal(press(SDL_SCANCODE_Q, SDLK_q, KMOD_LALT | KMOD_RSHIFT | KMOD_NUM).modifiers,
                     KEY_ALT | KEY_SHIFT);
}

TEST(every_key_of_a_us_keyboard_is_in_its_place)
{
    const struct {
        SDL_Scancode ref;
        Key key;
    } keys[] = {
        { SDL_SCANCODE_A, 'A' },         { SDL_SCANCODE_0, '0' },       { SDL_SCANCODE_BACKSLASH, '\\' },
        { SDL_SCANCODE_SEMICOLON, ';' }, { SDL_SCANCODE_SLASH, '/' },   { SDL_SCANCODE_KP_ENTER, KEY_ENTER },
        { SDL_SCANCODE_KP_0, '0' },      { SDL_SCANCODE_F12, KEY_F12 }, { SDL_SCANCODE_DELETE, KEY_DELETE }
    };
    for (int i = 0; i < (int)SDL_arraysize(keys); i++)
        assert_int_equal(press(keys[i].ref, SDLK_UNKNOWN, KMOD_NUM).key, keys[i].key);
}

TEST(the_picture_is_4_to_3_in_the_middle_of_any_window)
{
    assert_memory_equal(&(Rect[]){ picture_place(1920, 1080) }, (&(Rect){ 240, 0, 1440, 1080 }),
                        sizeof(Rect));
    assert_memory_equal(&(Rect[]){ picture_place(800, 1000) }, (&(Rect){ 0, 200, 800, 600 }), sizeof(Rect));
}

TEST(clicks_land_on_the_pixel_shown_at_any_scale)
{
    for (int32_t height = 480; height <= 2160; height += 35) {
        Rect place = picture_place(3000, height);
        for (int32_t x = 0; x < DISPLAY_WIDTH; x += 71) {
            int32_t middle = place.left + (2 * x + 1) * place.width / (2 * DISPLAY_WIDTH);
            assert_int_equal(click(middle, 0, 3000, height).x, x);
        }
        assert_int_equal(click(0, height - 1, 3000, height).y, DISPLAY_HEIGHT - 1);
        assert_true(click(place.left - 1, 0, 3000, height).x < 0);
    }
}

TEST(gamepads_and_dropped_files_come_through)
{
    Event stick = translate((SDL_Event){ .caxis = { .type = SDL_CONTROLLERAXISMOTION,
                                                    .axis = SDL_CONTROLLER_AXIS_RIGHTY,
                                                    .value = INT16_MIN } },
                            whole);
    assert_int_equal(stick.pad, PAD_LOOK_Y);
    assert_int_equal(stick.value, -PAD_FULL);
    Event button = translate((SDL_Event){ .cbutton = { .type = SDL_CONTROLLERBUTTONDOWN,
                                                       .button = SDL_CONTROLLER_BUTTON_A,
                                                       .state = SDL_PRESSED } },
                             whole);
    assert_int_equal(button.pad, PAD_SOUTH);
    assert_int_equal(button.value, PAD_FULL);
    char path[] = "/worlds/castle.vrw";
    assert_string_equal(translate((SDL_Event){ .drop = { .type = SDL_DROPFILE, .file = path } }, whole).text,
                        path);
}

TEST(the_close_box_is_told_from_a_signal)
{
    SDL_Event box = { .window = { .type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE } };
    assert_int_equal(translate(box, whole).type, EVENT_CLOSE);
    assert_int_equal(translate((SDL_Event){ .type = SDL_QUIT }, whole).type, EVENT_TERMINATE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ctrl_s_works_on_a_russian_layout),
        cmocka_unit_test(a_french_layout_keeps_its_letters_its_digits_and_the_places_of_wasd),
        cmocka_unit_test(alt_with_a_letter_types_nothing),
        cmocka_unit_test(ctrl_with_a_russian_letter_types_nothing_but_altgr_does),
        cmocka_unit_test(with_num_lock_off_the_keypad_moves_and_has_no_digits),
        cmocka_unit_test(a_key_is_what_the_layout_has_made_it),
        cmocka_unit_test(altgr_is_neither_alt_nor_ctrl),
        cmocka_unit_test(every_key_of_a_us_keyboard_is_in_its_place),
        cmocka_unit_test(the_picture_is_4_to_3_in_the_middle_of_any_window),
        cmocka_unit_test(clicks_land_on_the_pixel_shown_at_any_scale),
        cmocka_unit_test(gamepads_and_dropped_files_come_through),
        cmocka_unit_test(the_close_box_is_told_from_a_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
