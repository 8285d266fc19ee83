#include "window.h"

#include "input.h"
#include "screen.h"
#include "speaker.h"
#include "threads.h"

#include "vrstudio/formats/assets.h"
#include "vrstudio/formats/file.h"
#include "vrstudio/formats/picture.h"
#include "vrstudio/platform/platform.h"

#include <SDL.h>

enum { MOST_POSITION_BYTES = 256 << 20, USUAL_REFRESH_RATE = 60, TITLE_BAR_HEIGHT = 40, USUAL_PERCENT = 94 };

struct Window {
    SDL_Window *handle;
    Screen screen;
    Speaker speaker;
    Host host;
    char *folder;

    Fitter *fitter; /* or NULL */
    void *fitter_context;
    InputState input;
    SDL_Event last_event; /* holds the text that was lent out */
    int64_t woken_at;
    bool playing, pointer_lent;
    bool picture_is_whole;
};

static void capture_mouse(void *context, bool captured)
{
    (void)context;
    SDL_SetRelativeMouseMode(captured);
}

static void play_sound(void *context, const World *world, int32_t slot)
{
    Window *window = context;
    speaker_play(&window->speaker, world, slot);
}

static void play_music(void *context, const Tune *tune)
{
    Window *window = context;
    speaker_play_music(&window->speaker, tune);
}

static void set_volumes(void *context, Volumes volumes)
{
    Window *window = context;
    speaker_set_volumes(&window->speaker, volumes);
}

static Text position_path(const Window *window, const char *name)
{
    Text path = { 0 };
    text_print(&path, "%s%s.position", window->folder, name);
    return path;
}

static bool store_position(void *context, const char *name, const Bytes *position, Error *err)
{
    const Window *window = context;
    if (!window->folder)
        return error_set(err, "There is no folder for preferences to keep it in");
    Text path = position_path(window, name);
    bool saved = file_save(path.items, position->items, (size_t)position->count, SAVE_PLAIN, err);
    ARRAY_FREE(&path);
    return saved;
}

static bool fetch_position(void *context, const char *name, Bytes *position)
{
    const Window *window = context;
    if (!window->folder)
        return false;
    Text path = position_path(window, name);
    Bytes stored;
    bool found = file_read(path.items, MOST_POSITION_BYTES, &stored, NULL);
    bytes_append(position, stored.items, (size_t)stored.count);
    ARRAY_FREE(&stored);
    ARRAY_FREE(&path);
    return found;
}

static int64_t date_now(void *context)
{
    (void)context;
    return clock_date();
}

static void spell_date(void *context, int64_t date, char *text, size_t size)
{
    (void)context;
    string_fit(text, size, clock_local_time(date).text);
}

static char *get_clipboard(void *context)
{
    (void)context;
    char *theirs = SDL_GetClipboardText();
    char *ours = string_copy(theirs);
    SDL_free(theirs);
    return ours;
}

static void set_clipboard(void *context, const char *text)
{
    (void)context;
    SDL_SetClipboardText(text);
}

static void set_full_screen(void *context, bool full)
{
    const Window *window = context;
    SDL_SetWindowFullscreen(window->handle, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

/* With no display SDL settles for a driver that shows nothing, and the program would hang unseen. Whoever
 * asks for that driver by name may have it. */
static bool start_video(Error *err)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return error_set(err, "There is no display to open a window on: %s", SDL_GetError());
    const char *driver = SDL_GetCurrentVideoDriver();
    bool blind = string_same(driver, "offscreen") || string_same(driver, "dummy");
    if (blind && !SDL_getenv("SDL_VIDEODRIVER"))
        return error_set(
            err, "There is no display to open a window on; vrstudio --help lists what works without one");
    return true;
}

/* Returns the largest size that fits the desktop, in steps of half the picture. */
static Rect first_size(void)
{
    SDL_Rect desktop = { 0 };
    SDL_GetDisplayUsableBounds(0, &desktop);
    int halves = max32(2, 2 * picture_place(desktop.w, desktop.h - TITLE_BAR_HEIGHT).width / DISPLAY_WIDTH);
    if (halves > 4)
        halves -= halves % 2; /* a large desktop can afford whole pixels */
    return (Rect){ .width = DISPLAY_WIDTH * halves / 2, .height = DISPLAY_HEIGHT * halves / 2 };
}

/* Its clear corners are read as black, which it has nowhere else. */
static void set_icon(SDL_Window *handle)
{
    const Asset *asset = asset_find("icon.png");
    Picture picture;
    if (!picture_decode(asset->data, asset_size(asset), &picture, NULL))
        return;
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormatFrom(picture.pixels, picture.width, picture.height, 24,
                                           picture.width * (int)sizeof(Rgb), SDL_PIXELFORMAT_RGB24);
    SDL_SetColorKey(icon, SDL_TRUE, 0);
    SDL_SetWindowIcon(handle, icon);
    SDL_FreeSurface(icon);
    picture_free(&picture);
}

static bool create(Window *window, Error *err)
{
    Rect size = first_size();
    window->handle =
        SDL_CreateWindow("", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window->handle)
        window->screen.renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->screen.renderer)
        return error_set(err, "Cannot open a window: %s", SDL_GetError());
    set_icon(window->handle);
    SDL_SetWindowMinimumSize(window->handle, DISPLAY_WIDTH / 2, DISPLAY_HEIGHT / 2);
    return true;
}

Window *window_open(Error *err)
{
    Window *window = memory_new(sizeof *window);
    if (!start_video(err) || !create(window, err)) {
        window_close(window);
        return NULL;
    }
    /* SDL_QUIT is left to mean that the system wants the program gone. */
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    signals_end_on_hangup();
    window->folder = folder_of_preferences();
    window->speaker.volumes = USUAL_VOLUMES;
    window->host = (Host){ .context = window,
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
                           .set_full_screen = set_full_screen,
                           .preferences_folder = window->folder,
                           .crew = threads_new(USUAL_THREADS) };
    return window;
}

static void forget_event(Window *window)
{
    if (window->last_event.type == SDL_DROPFILE || window->last_event.type == SDL_DROPTEXT)
        SDL_free(window->last_event.drop.file);
    window->last_event = (SDL_Event){ 0 };
}

void window_close(Window *window)
{
    forget_event(window);
    speaker_close(&window->speaker);
    if (window->screen.renderer)
        SDL_DestroyRenderer(window->screen.renderer);
    free(window->folder);
    threads_free(window->host.crew);
    SDL_Quit();
    free(window);
}

const Host *window_host(const Window *window)
{
    return &window->host;
}

int64_t window_clock(void)
{
    return (int64_t)SDL_GetTicks64();
}

bool window_is_minimised(const Window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED;
}

/* SDL cannot sleep while it watches a gamepad. */
static void watch_gamepads(bool watched)
{
    if (watched && !SDL_WasInit(SDL_INIT_GAMECONTROLLER))
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    else if (!watched && SDL_WasInit(SDL_INIT_GAMECONTROLLER))
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void sleep_unseen(Window *window)
{
    watch_gamepads(false);
    speaker_suspend(&window->speaker, true);
    SDL_WaitEvent(NULL);
    speaker_suspend(&window->speaker, false);
    watch_gamepads(window->playing);
}

/* Showing a picture usually waits for the display, but not on every driver, nor in a hidden window. The sleep
 * is a little short of a refresh, so that it never makes a picture late. */
void window_wait(Window *window, int32_t milliseconds)
{
    SDL_DisplayMode mode = { 0 };
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    int32_t refresh = 1000 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE);
    SDL_Delay((uint32_t)clamp32(window->woken_at + refresh - 1 - window_clock(), 0, refresh));
    if (window_is_minimised(window))
        sleep_unseen(window);
    else if (milliseconds != 0 && !(window->playing && milliseconds == WAIT_FOR_EVER))
        SDL_WaitEventTimeout(NULL, milliseconds);
    window->woken_at = window_clock();
}

/* On a dense display a window and the mouse count in units of several pixels. */
static Rect size_in_units(const Window *window)
{
    Rect size = { 0 };
    SDL_GetWindowSize(window->handle, &size.width, &size.height);
    return (Rect){ .width = max32(1, size.width), .height = max32(1, size.height) };
}

static WindowSize size_in_pixels(const Window *window)
{
    WindowSize size = { .full_screen = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN };
    SDL_GetRendererOutputSize(window->screen.renderer, &size.width, &size.height);
    size.width = max32(1, size.width);
    SDL_Rect desktop = { 0 };
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &desktop);
    size.desktop_width = desktop.w * size.width / size_in_units(window).width;
    size.desktop_height = desktop.h * size.width / size_in_units(window).width;
    return size;
}

static ScreenFit present_fit(const Window *window)
{
    WindowSize size = size_in_pixels(window);
    return window->fitter ? window->fitter(window->fitter_context, size) : fit_between_bars(size);
}

static Rect pointer_frame(const Window *window)
{
    ScreenFit fit = present_fit(window);
    int32_t units = size_in_units(window).width, pixels = size_in_pixels(window).width;
    return (Rect){ fit.place.left * units / pixels, fit.place.top * units / pixels,
                   max32(1, fit.place.width * DISPLAY_WIDTH / fit.width * units / pixels),
                   max32(1, fit.place.height * DISPLAY_HEIGHT / fit.height * units / pixels) };
}

void window_set_fitter(Window *window, Fitter *fitter, void *context)
{
    window->fitter = fitter;
    window->fitter_context = context;
}

void window_resize(Window *window, int32_t width, int32_t height)
{
    SDL_Rect desktop = { 0 };
    SDL_GetDisplayUsableBounds(0, &desktop);
    int32_t units = size_in_units(window).width, pixels = size_in_pixels(window).width;
    width = width ? width * units / pixels : desktop.w * USUAL_PERCENT / 100;
    height = height ? height * units / pixels : desktop.h * USUAL_PERCENT / 100;
    SDL_SetWindowSize(window->handle, min32(width, desktop.w), min32(height, desktop.h - TITLE_BAR_HEIGHT));
    SDL_SetWindowPosition(window->handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

bool window_poll(Window *window, Event *event)
{
    for (forget_event(window); SDL_PollEvent(&window->last_event); forget_event(window)) {
        if (window->last_event.type == SDL_CONTROLLERDEVICEADDED)
            SDL_GameControllerOpen(window->last_event.cdevice.which); /* closed with its subsystem */
        if (window->last_event.type == SDL_WINDOWEVENT)
            window->picture_is_whole = false;
        if (!input_translate(&window->input, &window->last_event, pointer_frame(window), event))
            continue;
        if (!is_full_screen_key(event) || window->fitter)
            return true;
        if (!event->repeat)
            set_full_screen(window, !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN));
    }
    return false;
}

Rect window_place(const Window *window)
{
    return present_fit(window).place;
}

bool window_needs_picture(const Window *window)
{
    return !window->picture_is_whole;
}

void window_show(Window *window, Display display, const char *title)
{
    if (window_is_minimised(window))
        return;
    SDL_ShowWindow(window->handle);
    screen_show(&window->screen, display, window_place(window));
    window->picture_is_whole = true;
    if (SDL_strcmp(title, SDL_GetWindowTitle(window->handle)) != 0)
        SDL_SetWindowTitle(window->handle, title);
}

void window_lend_pointer(Window *window, bool lent)
{
    if (lent == window->pointer_lent)
        return;
    window->pointer_lent = lent;
    SDL_ShowCursor(!lent);
    (lent ? SDL_StopTextInput : SDL_StartTextInput)();
}

void window_set_playing(Window *window, bool playing)
{
    if (playing == window->playing)
        return;
    window->playing = playing;
    window_lend_pointer(window, playing);
    if (playing) {
        SDL_DisableScreenSaver(); /* the system does not count a gamepad as use */
    } else {
        speaker_hush(&window->speaker);
        SDL_EnableScreenSaver();
    }
    watch_gamepads(playing);
}
