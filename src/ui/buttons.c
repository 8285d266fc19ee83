/* Labels, and the widgets that are only pressed. */
#include "parts.h"

#include <stdio.h>

enum { FIRST_REPEAT_MS = 350, REPEAT_MS = 50, CAPTION_HEIGHT = 12, CHOICE_PADDING = 8 };

void paint_own_label(Ui *ui, FontName font, Rect rect, const char *label, uint32_t color, Align align)
{
    if (!canvas_label(&ui->canvas, &ui->fonts[font], rect, label, color, align))
        ui->widgets.items[ui->widgets.count - 1].cut = true;
}

void paint_focus(const Ui *ui, Rect rect)
{
    canvas_outline(&ui->canvas, rect_inset(rect, -1), COLOR_YELLOW);
    canvas_outline(&ui->canvas, rect, COLOR_NAVY);
}

void ui_text(Ui *ui, Rect rect, const char *text, uint32_t color, Align align)
{
    canvas_label(&ui->canvas, &ui->fonts[FONT_LARGE], rect, text, color, align);
}

void fixed_text(Ui *ui, FontName font, Rect rect, const char *text, uint32_t color, Align align)
{
    Widget widget = { .rect = rect, .layer = ui->layer };
    string_fit(widget.label, sizeof widget.label, text);
    ARRAY_PUSH(&ui->widgets, widget);
    paint_own_label(ui, font, rect, text, color, align);
}

void ui_label(Ui *ui, Rect rect, const char *label)
{
    fixed_text(ui, FONT_LARGE, rect, label, COLOR_INK, ALIGN_LEFT);
}

void ui_paragraph(Ui *ui, Rect rect, const char *text)
{
    ui->message.count = 0;
    text_print(&ui->message, "%s", text);
    canvas_paragraph(&ui->canvas, &ui->fonts[FONT_LARGE], rect, text, COLOR_INK);
}

void ui_caption(Ui *ui, Rect rect, const char *caption)
{
    fixed_text(ui, FONT_SMALL, rect, caption, COLOR_INK, ALIGN_CENTRE);
}

bool touch_repeats(Ui *ui, MouseState mouse)
{
    bool due = mouse.held && ui->repeat_at && ui->now >= ui->repeat_at;
    if (mouse.pressed || due)
        ui->repeat_at = ui->now + (mouse.pressed ? FIRST_REPEAT_MS : REPEAT_MS);
    return mouse.pressed || (due && mouse.over);
}

/* Paints a button's frame, and returns where its face goes. */
static Rect paint_frame(const Ui *ui, Rect rect, bool down, bool on, bool over)
{
    uint32_t face = on ? COLOR_NAVY : over ? COLOR_HOVER : COLOR_FACE;
    canvas_raised(&ui->canvas, rect, face);
    if (down || on)
        canvas_sunken(&ui->canvas, rect_inset(rect, 1), face);
    rect = rect_inset(rect, 2);
    rect.left += down;
    rect.top += down;
    return rect;
}

static void paint_face(Ui *ui, Rect face, const UiButton *button)
{
    uint32_t ink = button->disabled ? COLOR_SHADOW : button->on ? COLOR_YELLOW : COLOR_INK;
    if (button->captioned) {
        Rect caption = button->icon ? cut_bottom(&face, CAPTION_HEIGHT, 0) : face;
        paint_own_label(ui, FONT_SMALL, caption, button->label, ink, ALIGN_CENTRE);
    } else if (!button->icon) {
        paint_own_label(ui, FONT_LARGE, face, button->label, ink, ALIGN_CENTRE);
    }
    if (button->icon)
        canvas_art(&ui->canvas, face, button->icon, button->disabled);
}

Button ui_button(Ui *ui, Rect rect, UiButton button)
{
    MouseState mouse = ui_widget(ui, rect, button.label, button.hint);
    if (button.disabled)
        mouse = (MouseState){ 0 };
    bool focused = ui_focus(ui, mouse.pressed, button.hint);
    Rect face = paint_frame(ui, rect, mouse.held && mouse.over, button.on, mouse.over);
    if (!button.blank)
        paint_face(ui, face, &button);
    if (focused)
        paint_focus(ui, rect);

    if (focused && (ui_key_once(ui, KEY_SPACE) || ui_key_once(ui, KEY_ENTER)))
        return button.disabled ? 0 : BUTTON_LEFT;
    if (button.repeats)
        return touch_repeats(ui, mouse) ? mouse.held : 0;
    return mouse.over ? mouse.released : 0;
}

bool arrow_button(Ui *ui, Rect rect, int dx, int dy)
{
    MouseState mouse = ui_mouse(ui, rect);
    Rect face = paint_frame(ui, rect, mouse.held && mouse.over, false, mouse.over);
    for (int32_t half = 0; half < 4; half++) {
        int32_t x = face.left + face.width / 2 + dx * (1 - half) - (dx < 0);
        int32_t y = face.top + face.height / 2 + dy * (1 - half) - (dy < 0);
        Rect strip =
            dx ? (Rect){ x, y - half - 1, 1, 2 * half + 2 } : (Rect){ x - half - 1, y, 2 * half + 2, 1 };
        canvas_fill(&ui->canvas, strip, COLOR_NAVY);
    }
    return touch_repeats(ui, mouse);
}

void paint_tick_box(const Ui *ui, Rect rect, bool ticked)
{
    static Art tick = { "        nn", "       nnn", "      nnn ", "nn   nnn  ", "nnn nnn   ",
                        " nnnnn    ", "  nnn     ", "   n      ", NULL };
    Rect box = { rect.left + 1, rect.top + (rect.height - 14) / 2, 14, 14 };
    canvas_fill(&ui->canvas, box, COLOR_WHITE);
    canvas_outline(&ui->canvas, box, COLOR_SHADOW);
    if (ticked)
        canvas_art(&ui->canvas, box, tick, false);
}

bool ui_toggle(Ui *ui, Rect rect, const char *label, const char *hint, bool *value)
{
    MouseState mouse = ui_widget(ui, rect, label, hint);
    bool focused = ui_focus(ui, mouse.pressed, hint);
    bool changed = (mouse.released && mouse.over) || (focused && ui_key(ui, KEY_SPACE));
    *value = *value != changed;

    if (focused)
        paint_focus(ui, (Rect){ rect.left, rect.top + (rect.height - 16) / 2, 16, 16 });
    paint_tick_box(ui, cut_left(&rect, TICK_BOX_WIDTH, 0), *value);
    paint_own_label(ui, FONT_LARGE, rect, label, COLOR_INK, ALIGN_LEFT);
    return changed;
}

static int next_name(const UiChoice *choice, int from, int step)
{
    do
        from = floor_mod(from + step, choice->count);
    while (!choice->names[from]);
    return from;
}

/* Returns the width of a name's button at its least. */
static int32_t name_width(const char *name)
{
    return name ? utf8_length(name) * CHAR_WIDTH + CHOICE_PADDING : 0;
}

/* Names are in lower case in files, and in capitals on the screen like every other button. */
static const char *capitals(const char *name, char buffer[LABEL_SIZE])
{
    string_fit(buffer, LABEL_SIZE, string_or_empty(name));
    for (char *letter = buffer; *letter; letter++)
        *letter = ascii_upper(*letter);
    return buffer;
}

/* Returns whether the pointer went down on one. The room to spare is shared out equally. */
static bool choose_side_by_side(Ui *ui, Rect rect, const UiChoice *choice, int32_t spare, int *value)
{
    bool pressed = false;
    for (int i = 0; i < choice->count; i++) {
        int32_t share = spare * (i + 1) / choice->count - spare * i / choice->count;
        Rect part = cut_left(&rect, name_width(choice->names[i]) + share, 0);
        if (!choice->names[i])
            continue;
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%s %s", choice->label, choice->names[i]);
        MouseState mouse = ui_widget(ui, part, label, choice->hint);
        *value = mouse.pressed ? i : *value;
        pressed = pressed || mouse.pressed;
        UiButton button = { .label = capitals(choice->names[i], label), .on = *value == i };
        paint_face(ui, paint_frame(ui, part, false, button.on, mouse.over), &button);
    }
    return pressed;
}

static bool choose_between_arrows(Ui *ui, Rect rect, const UiChoice *choice, int *value)
{
    Rect middle = rect;
    int step = -arrow_button(ui, cut_left(&middle, rect.height, 0), -1, 0);
    step += arrow_button(ui, cut_right(&middle, rect.height, 0), 1, 0);
    MouseState mouse = ui_widget(ui, rect, choice->label, choice->hint);
    step += mouse.pressed == BUTTON_RIGHT ? -1 : mouse.pressed != 0;
    if (step)
        *value = next_name(choice, *value, step);
    char name[LABEL_SIZE];
    canvas_sunken(&ui->canvas, middle, COLOR_DARK);
    paint_own_label(ui, FONT_LARGE, middle, capitals(choice->names[*value], name), COLOR_YELLOW,
                    ALIGN_CENTRE);
    return step != 0;
}

bool ui_choice(Ui *ui, Rect rect, UiChoice choice, int *value)
{
    int before = *value;
    int32_t spare = rect.width;
    for (int i = 0; i < choice.count; i++)
        spare -= name_width(choice.names[i]);
    bool pressed = spare >= 0 ? choose_side_by_side(ui, rect, &choice, spare, value)
                              : choose_between_arrows(ui, rect, &choice, value);
    int step = -sign_of(ui_wheel(ui, rect));
    if (ui_focus(ui, pressed, choice.hint)) {
        paint_focus(ui, rect);
        step += ui_key(ui, KEY_RIGHT) || ui_key(ui, KEY_DOWN) || ui_key(ui, KEY_SPACE);
        step -= ui_key(ui, KEY_LEFT) || ui_key(ui, KEY_UP);
    }
    if (step)
        *value = next_name(&choice, *value, step);
    return *value != before;
}
