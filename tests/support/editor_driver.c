#include "support/editor_driver.h"
#include "../../src/editor/files/open_world.h"
#include "../../src/editor/screen/menu_line.h"
#include "../../src/editor/screen/screen.h"

#include <SDL_image.h>
#include <inttypes.h>
#include <stdio.h>

enum { TICK_MS = 10, DRAG_MOVES = 4 };

Driver *driver_open(const char *path, const char *preferences_folder)
{
    Driver *driver = memory_new(sizeof *driver);
    Error err;
    driver->fake = fake_host_new();
    driver->fake->host.preferences_folder = preferences_folder;
    driver->editor = editor_new(&driver->fake->host, path, &err);
    assert_ok(driver->editor, &err);
    driver->world = &driver->editor->document.world;
    driver->x = DISPLAY_WIDTH / 2;
    driver->y = DISPLAY_HEIGHT / 2;
    let_pass(driver, TICK_MS);
    return driver;
}

Driver *driver_new(const char *world_text)
{
    Driver *driver = driver_open(NULL, NULL);
    if (world_text)
        replace_world(driver->editor, world_from_text(world_text));
    return driver;
}

/* With VRSTUDIO_EVENTS=NAME, each event is added to NAME.events and the last world is in NAME.vrw, for
 * tests/web/studio to do the same in a browser. Returns NULL without it. */
static FILE *open_log(const char *extension, const char *mode)
{
    const char *name = getenv("VRSTUDIO_EVENTS");
    char *path = name ? path_with_extension(name, extension) : NULL;
    FILE *log = path ? fopen(path, mode) : NULL;
    free(path);
    return log;
}

static void log_event(const Driver *driver, const Event *event)
{
    FILE *log = open_log(".events", "a");
    if (!log)
        return;
    fprintf(log, "%" PRId64 " %d %d %d %d %d %d %d %s\n", driver->now, event->type, event->modifiers,
            event->x, event->y, event->key, event->button, event->dy, string_or_empty(event->text));
    fclose(log);
}

static void log_world(Driver *driver)
{
    FILE *log = open_log(".vrw", "w");
    if (!log)
        return;
    char *text = saved_text(driver);
    fputs(text, log);
    free(text);
    fclose(log);
}

void driver_free(Driver *driver)
{
    log_world(driver);
    editor_free(driver->editor);
    fake_host_free(driver->fake);
    free(driver);
}

ScreenFit resize_window(Driver *driver, int32_t width, int32_t height)
{
    ScreenFit fit = editor_fit(driver->editor, (WindowSize){ width, height, width, height, false });
    editor_draw(driver->editor, fit.place.width, fit.place.height);
    return fit;
}

void send_event(Driver *driver, Event event)
{
    event.x = driver->x;
    event.y = driver->y;
    event.modifiers |= driver->modifiers;
    log_event(driver, &event);
    editor_event(driver->editor, &event);
}

void let_pass(Driver *driver, int32_t milliseconds)
{
    for (; milliseconds > 0; milliseconds -= TICK_MS) {
        driver->now += min32(milliseconds, TICK_MS);
        editor_advance(driver->editor, driver->now);
    }
}

void press_key(Driver *driver, int32_t shortcut)
{
    Modifiers modifiers = shortcut & (KEY_SHIFT | KEY_CTRL | KEY_ALT);
    Key key = shortcut & ~modifiers;
    send_event(driver, (Event){ EVENT_KEY_DOWN, modifiers, .key = key, .physical = key });
    send_event(driver, (Event){ EVENT_KEY_UP, modifiers, .key = key, .physical = key });
}

void type_text(Driver *driver, const char *text)
{
    for (uint32_t code; (code = utf8_next(&text));) {
        Text typed = { 0 };
        text_append_code(&typed, code);
        if (code == '\n' || code == '\t')
            press_key(driver, code == '\n' ? KEY_ENTER : KEY_TAB);
        else
            send_event(driver, (Event){ EVENT_TEXT, .text = typed.items });
        ARRAY_FREE(&typed);
    }
}

void point_at(Driver *driver, int32_t x, int32_t y)
{
    Event move = { EVENT_POINTER_MOVE, .dx = x - driver->x, .dy = y - driver->y };
    driver->x = x;
    driver->y = y;
    send_event(driver, move);
}

void hold_button(Driver *driver, Button button)
{
    send_event(driver, (Event){ EVENT_BUTTON_DOWN, .button = button, .clicks = 1 });
}

void release_button(Driver *driver, Button button)
{
    send_event(driver, (Event){ EVENT_BUTTON_UP, .button = button });
}

void click_at(Driver *driver, int32_t x, int32_t y, Button button)
{
    point_at(driver, x, y);
    hold_button(driver, button);
    release_button(driver, button);
}

void double_click(Driver *driver)
{
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
    send_event(driver, (Event){ EVENT_BUTTON_DOWN, .button = BUTTON_LEFT, .clicks = 2 });
    release_button(driver, BUTTON_LEFT);
}

void drag_to(Driver *driver, int32_t x, int32_t y, Button button)
{
    hold_button(driver, button);
    for (int left = DRAG_MOVES; left > 0; left--)
        point_at(driver, driver->x + (x - driver->x) / left, driver->y + (y - driver->y) / left);
    release_button(driver, button);
}

/* What the last event opened has not been laid out yet. */
static const Ui *laid_out(Driver *driver)
{
    screen_pass(driver->editor, NULL, NULL);
    return &driver->editor->shell.ui;
}

bool has_widget(Driver *driver, const char *label)
{
    return ui_find(laid_out(driver), label) != NULL;
}

Rect widget_rect(Driver *driver, const char *label)
{
    const Widget *widget = ui_find(laid_out(driver), label);
    Error err;
    assert_ok(widget || error_set(&err, "Nothing on the screen is labelled \"%s\"", label), &err);
    return widget->rect;
}

static void point_at_middle(Driver *driver, Rect rect)
{
    point_at(driver, rect.left + rect.width / 2, rect.top + rect.height / 2);
}

void point_at_widget(Driver *driver, const char *label)
{
    point_at_middle(driver, widget_rect(driver, label));
}

void click(Driver *driver, const char *label)
{
    point_at_widget(driver, label);
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

void click_row(Driver *driver, const char *list, int row)
{
    point_at_middle(driver, ui_list_row(widget_rect(driver, list), &(ListState){ 0 }, row));
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

void fill_field(Driver *driver, const char *label, const char *text)
{
    click(driver, label);
    press_key(driver, KEY_CTRL | 'A');
    press_key(driver, KEY_BACKSPACE);
    type_text(driver, text);
}

void choose_menu(Driver *driver, const char *menu, const char *item)
{
    point_at_widget(driver, menu);
    const Menu *open = driver->editor->menu_bar->open;
    for (int i = 0; open && i < open->count; i++)
        if (open->commands[i].submenu && string_same(open->commands[i].label, item))
            point_at_widget(driver, open->commands[i].submenu);
    click(driver, item);
}

void point_at_place(Driver *driver, Vec3 place)
{
    ViewPixel pixel;
    laid_out(driver);
    require(view_project(&driver->editor->viewport, place, &pixel));
    require(rect_contains(view_rect(&driver->editor->viewport), pixel.x, pixel.y));
    point_at(driver, pixel.x, pixel.y);
}

int open_dialogs(Driver *driver)
{
    return driver->editor->shell.dialogs.count;
}

const char *open_message(Driver *driver)
{
    const Text *message = &laid_out(driver)->message;
    return message->count ? message->items : "";
}

const Object *object_numbered(Driver *driver, int32_t id)
{
    const Object *object = area_object(document_area(&driver->editor->document), id);
    require(object);
    return object;
}

char *saved_text(Driver *driver)
{
    Text text = { 0 };
    world_write(driver->world, FORMAT_WORLD, &text);
    return text.items;
}

void assert_saved_as(Driver *driver, char *text)
{
    char *now = saved_text(driver);
    assert_string_equal(now, text);
    free(now);
    free(text);
}

static bool holds(Rect outer, Rect inner)
{
    Rect shared = rect_intersect(outer, inner);
    return shared.width == inner.width && shared.height == inner.height;
}

static bool check_widget(const Ui *ui, const Widget *widget, Error *err)
{
    if (widget->cut || !holds(ui->screen, widget->rect))
        return error_set(err, "\"%s\" does not fit", widget->label);
    ARRAY_EACH (const Widget, other, &ui->widgets) {
        Rect shared = rect_intersect(widget->rect, other->rect);
        if (other->layer == widget->layer && shared.width && shared.height &&
            !holds(widget->rect, other->rect) && !holds(other->rect, widget->rect))
            return error_set(err, "\"%s\" lies over \"%s\"", widget->label, other->label);
    }
    return true;
}

static void save_picture(Display display, const char *folder, const char *name)
{
    Text path = { 0 };
    text_print(&path, "%s/%s.png", folder, name);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        (void *)display.pixels, display.width, display.height, 32, display.width * 4, SDL_PIXELFORMAT_RGB888);
    assert_int_equal(IMG_SavePNG(surface, path.items), 0);
    SDL_FreeSurface(surface);
    ARRAY_FREE(&path);
}

void look_at_screen(Driver *driver, const char *name)
{
    const Ui *ui = &driver->editor->shell.ui;
    const char *folder = getenv("VRSTUDIO_PICTURES");
    driver->editor->shell.stale = true;
    Display display = editor_draw(driver->editor, ui->screen.width, ui->screen.height);
    if (folder)
        save_picture(display, folder, name);
    Error err;
    ARRAY_EACH (const Widget, widget, &ui->widgets)
        if (!open_dialogs(driver) || widget->layer == ui->layer)
            assert_ok(check_widget(ui, widget, &err), &err);
}

uint32_t screen_pixel(Driver *driver, int32_t x, int32_t y)
{
    Rect screen = driver->editor->shell.ui.screen;
    Display display = editor_draw(driver->editor, screen.width, screen.height);
    return display
        .pixels[y * display.height / screen.height * display.width + x * display.width / screen.width];
}
