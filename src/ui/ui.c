/* A widget has no state of its own. The pointer knows it by its rectangle, and the keyboard by its place in
 * the order of its layer. */
#include "vrstudio/ui/ui.h"

#include <string.h>

bool ui_init(Ui *ui, const Host *host, Error *err)
{
    *ui = (Ui){ .host = host, .screen = { 0, 0, DISPLAY_WIDTH, DISPLAY_HEIGHT }, .x = -1, .y = -1 };
    for (FontName name = 0; name < FONT_COUNT; name++)
        if (!font_load(name, &ui->fonts[name], err)) {
            ui_free(ui);
            return false;
        }
    return true;
}

void ui_free(Ui *ui)
{
    for (FontName name = 0; name < FONT_COUNT; name++)
        font_free(&ui->fonts[name]);
    ARRAY_FREE(&ui->widgets);
    ARRAY_FREE(&ui->message);
    ARRAY_FREE(&ui->layers);
}

static Layer *this_layer(const Ui *ui)
{
    return &ui->layers.items[ui->layer];
}

static void let_go(Ui *ui)
{
    ui->holding = 0;
    ui->repeat_at = 0;
}

static void follow_event(Ui *ui, const Event *event)
{
    bool moved = event->type == EVENT_POINTER_MOVE || event->type == EVENT_BUTTON_DOWN;
    if (moved || event->type == EVENT_BUTTON_UP || event->type == EVENT_WHEEL) {
        ui->x = event->x;
        ui->y = event->y;
    }
    bool keyed = event->type == EVENT_KEY_DOWN && event->key != KEY_MODIFIER && event->key != KEY_F1;
    ui->keyed = keyed || (ui->keyed && !moved);
    if (event->type == EVENT_FOCUS_LOST)
        let_go(ui);
    if (event->type == EVENT_TEXT && ui->text_spent)
        ui_take_event(ui);
    ui->text_spent = false;
}

void ui_begin(Ui *ui, const Event *event, uint32_t *pixels)
{
    ui->canvas = pixels ? canvas_over(pixels, ui->screen.width, ui->screen.height) : (Canvas){ 0 };
    ui->event = event ? *event : (Event){ .type = EVENT_NONE };
    ui->hint[0] = '\0';
    ui->topic = (Topic){ 0 };
    ui->pointed = false;
    ui->widgets.count = ui->message.count = 0;
    text_append(&ui->message, "", 0);
    ui->layer = -1;
    if (event)
        follow_event(ui, event);

    /* Settled here, since the widget that was pressed may be gone, or the event taken before it
     * is reached. */
    ui->releasing = ui->event.type == EVENT_BUTTON_UP && ui->event.button == ui->holding;
}

void ui_layer(Ui *ui, int32_t id, bool active)
{
    ui->layer++;
    ARRAY_RESIZE(&ui->layers, max32(ui->layers.count, ui->layer + 1));
    Layer *layer = this_layer(ui);
    if (layer->id != id)
        *layer = (Layer){ .id = id };
    layer->stops = 0;
    layer->active = active;
    layer->keyboard = false;
}

void ui_use_keyboard(Ui *ui)
{
    this_layer(ui)->keyboard = true;
}

static void move_focus(Layer *layer, int stop)
{
    if (layer->focus != stop)
        layer->typing = (Typing){ 0 };
    layer->focus = stop;
}

static void tab_between_stops(Ui *ui, Layer *layer)
{
    int step = event_is_key(&ui->event, KEY_TAB) - event_is_key(&ui->event, KEY_SHIFT | KEY_TAB);
    move_focus(layer, floor_mod(min32(layer->focus, layer->stops - 1) + step, layer->stops));
    if (step)
        ui_take_event(ui);
}

void ui_end(Ui *ui)
{
    ui->layers.count = ui->layer + 1;
    ARRAY_EACH (Layer, layer, &ui->layers)
        if (layer->active && layer->stops > 0)
            tab_between_stops(ui, layer);
    if (ui->releasing)
        let_go(ui);
}

bool ui_painting(const Ui *ui)
{
    return ui->canvas.pixels != NULL;
}

bool ui_repeating(const Ui *ui)
{
    return ui->repeat_at != 0;
}

const Widget *ui_find(const Ui *ui, const char *label)
{
    for (int i = ui->widgets.count - 1; i >= 0; i--)
        if (string_same(ui->widgets.items[i].label, label))
            return &ui->widgets.items[i];
    return NULL;
}

const Event *ui_event(const Ui *ui)
{
    static const Event none = { .type = EVENT_NONE };
    return this_layer(ui)->active ? &ui->event : &none;
}

void ui_take_event(Ui *ui)
{
    ui->event.type = EVENT_NONE;
}

bool ui_key(Ui *ui, int32_t shortcut)
{
    bool pressed = event_is_key(ui_event(ui), shortcut);
    if (pressed) {
        ui->text_spent = shortcut >= KEY_SPACE && shortcut < KEY_DELETE;
        ui_take_event(ui);
    }
    return pressed;
}

bool ui_key_once(Ui *ui, int32_t shortcut)
{
    return ui_key(ui, shortcut) && !ui->event.repeat;
}

int32_t ui_wheel(Ui *ui, Rect rect)
{
    if (ui_event(ui)->type != EVENT_WHEEL || !rect_contains(rect, ui->x, ui->y))
        return 0;
    ui_take_event(ui);
    return ui->event.dy;
}

MouseState ui_mouse(Ui *ui, Rect rect)
{
    MouseState mouse = { 0 };
    if (!this_layer(ui)->active)
        return mouse;
    bool inside = rect_contains(rect, ui->x, ui->y);
    if (inside && ui->event.type == EVENT_BUTTON_DOWN && !ui->holding) {
        mouse.pressed = ui->holding = ui->event.button;
        mouse.clicks = ui->event.clicks;
        ui->held = rect;
        ui->pressed_x = ui->x;
        ui->pressed_y = ui->y;
        ui_take_event(ui);
    }
    bool mine = ui->holding && memcmp(&ui->held, &rect, sizeof rect) == 0;
    mouse.over = inside && (mine || !ui->holding);
    if (mine && ui->releasing) {
        mouse.released = ui->holding;
        ui_take_event(ui);
    } else if (mine) {
        mouse.held = ui->holding;
    }
    return mouse;
}

MouseState ui_widget(Ui *ui, Rect rect, const char *label, const char *hint)
{
    Widget widget = { .rect = rect, .layer = ui->layer };
    string_fit(widget.label, sizeof widget.label, string_or_empty(label));
    ARRAY_PUSH(&ui->widgets, widget);

    MouseState mouse = ui_mouse(ui, rect);
    if (mouse.over && hint && !(ui->keyed && this_layer(ui)->keyboard)) {
        string_fit(ui->hint, sizeof ui->hint, hint);
        ui->pointed = true;
    }
    return mouse;
}

bool ui_focus(Ui *ui, bool take, const char *hint)
{
    Layer *layer = this_layer(ui);
    if (!layer->keyboard)
        return false;
    if (take)
        move_focus(layer, layer->stops);
    layer->stops++;
    bool focused = ui_last_has_focus(ui);
    if (focused && hint && !ui->pointed)
        string_fit(ui->hint, sizeof ui->hint, hint);
    return focused;
}

bool ui_last_has_focus(const Ui *ui)
{
    const Layer *layer = this_layer(ui);
    return layer->active && layer->keyboard && layer->focus == layer->stops - 1;
}

void ui_focus_next(Ui *ui)
{
    move_focus(this_layer(ui), this_layer(ui)->stops);
}

Typing *ui_typing(Ui *ui)
{
    return &this_layer(ui)->typing;
}
