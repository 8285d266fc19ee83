/* Area colors. They are a transaction until OKAY, so the view above shows them. */
#include "area_colors.h"

#include "../shell/apply.h"
#include "../shell/layout.h"
#include "../workbench.h"
#include "machine_colors.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/edition.h"

#include <stdio.h>
#include <string.h>

enum {
    PANEL_HEIGHT = 204,
    GRID_WIDTH = 16 * 16 + 2,
    GRID_HEIGHT = 16 * 10 + 2,
    MIDDLE_WIDTH = 32 * 7 + 2,
    INKS_HEIGHT = 8 * 8 + 2,
    DOT = 14, /* a pattern's pixel, enlarged */
    PATTERN_DOTS = PATTERN_WIDTH * PATTERN_HEIGHT,
};

typedef struct {
    RecordRef area;
    Colors colors;
    Colors inherited; /* the world's, when the dialog opened */
    int patterns;     /* 1 while patterns are being edited, and 0 for the palette */
    bool whole_world;
    bool one_palette; /* for the whole world, and no patterns, as in 1991 */
    uint8_t chosen, ink;
    int copied; /* or -1 */
    int dot;    /* of the pattern, for the keyboard */
} ColorsDialog;

/* One of the two tables, as so many bytes to an entry. */
static uint8_t *entry_of(const ColorsDialog *dialog, const Colors *colors, int index)
{
    return dialog->patterns ? (uint8_t *)&colors->patterns[index] : (uint8_t *)&colors->palette[index];
}

static size_t entry_size(const ColorsDialog *dialog)
{
    return dialog->patterns ? sizeof(Pattern) : sizeof(Rgb);
}

/* Keeps the table as far as its last entry that differs from the one beneath. */
static void store_table(Bytes *overlay, const void *table, const void *beneath, size_t entry)
{
    size_t size = PALETTE_SIZE * entry;
    while (size > 0 &&
           memcmp((const uint8_t *)table + size - entry, (const uint8_t *)beneath + size - entry, entry) == 0)
        size -= entry;
    ARRAY_FREE(overlay);
    if (size > 0)
        bytes_append(overlay, table, size);
}

static void store_tables(Bytes *palette, Bytes *patterns, const Colors *colors, const World *beneath)
{
    Colors under;
    colors_resolve(&under, beneath, NULL);
    store_table(palette, colors->palette, under.palette, sizeof(Rgb));
    store_table(patterns, colors->patterns, under.patterns, sizeof(Pattern));
}

static void make_colors(const Document *document, const void *owner, Edit *edit)
{
    (void)document;
    const ColorsDialog *dialog = owner;
    if (dialog->whole_world) {
        World *world = edit_change(edit, (RecordRef){ .kind = RECORD_WORLD });
        store_tables(&world->palette, &world->patterns, &dialog->colors, NULL);
    }
    Area *area = edit_change(edit, dialog->area);
    store_tables(&area->palette, &area->patterns, &dialog->colors, edit->world);
}

static void slider(Ui *ui, Rect rect, const char *name, Rgb *color, int channel)
{
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%s slider", name);
    uint8_t *value = (uint8_t *)color + channel;
    Rect track = rect_inset(rect, 1);
    if (ui_widget(ui, rect, label, "Drag to mix the color").held)
        *value = (uint8_t)clamp32(round_div((ui->x - track.left) * UINT8_MAX, track.width - 1), 0, UINT8_MAX);

    canvas_sunken(&ui->canvas, rect, COLOR_DARK);
    for (int32_t x = 0; x < track.width; x++) {
        Rgb there = *color;
        ((uint8_t *)&there)[channel] = (uint8_t)(x * UINT8_MAX / (track.width - 1));
        canvas_fill(&ui->canvas, (Rect){ track.left + x, track.top, 1, track.height }, rgb_pixel(there));
    }
    Rect knob = { track.left + *value * (track.width - 1) / UINT8_MAX - 3, rect.top, 7, rect.height };
    canvas_raised(&ui->canvas, knob, COLOR_FACE);
}

static void mix_color(Ui *ui, Rect rect, ColorsDialog *dialog)
{
    static const char *const names[] = { "Red", "Green", "Blue" };
    Rgb *color = &dialog->colors.palette[dialog->chosen];
    for (int channel = 0; channel < COUNT_OF(names); channel++) {
        Rect row = cut_top(&rect, WIDGET_HEIGHT, GAP + 2);
        uint8_t *value = (uint8_t *)color + channel;
        int64_t number = *value;
        ui_label(ui, cut_left(&row, 5 * CHAR_WIDTH, GAP), names[channel]);
        ui_number(ui, cut_left(&row, 32, MARGIN), (UiNumber){ names[channel], NULL, 0, .max = UINT8_MAX },
                  &number);
        *value = (uint8_t)number;
        slider(ui, row, names[channel], color, channel);
    }
    ui_swatch(ui, rect, (UiShades){ .colors = &dialog->colors, .entries = true }, dialog->chosen);
}

static void pattern_dots(Ui *ui, Rect rect, ColorsDialog *dialog)
{
    uint8_t *dots = (uint8_t *)&dialog->colors.patterns[dialog->chosen];
    MouseState mouse =
        ui_widget(ui, rect, "Pattern", "The left button paints with the ink, and the right one picks it up");
    bool focused = ui_focus(ui, mouse.pressed, "Arrows move, and Space paints with the ink");
    Rect inside = rect_inset(rect, 1);
    if (mouse.held && rect_contains(inside, ui->x, ui->y))
        dialog->dot = (ui->y - inside.top) / DOT * PATTERN_WIDTH + (ui->x - inside.left) / DOT;
    if (focused) {
        int step = ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT) +
                   PATTERN_WIDTH * (ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP));
        dialog->dot = floor_mod(dialog->dot + step, PATTERN_DOTS);
    }
    if (mouse.held == BUTTON_RIGHT)
        dialog->ink = dots[dialog->dot];
    else if (mouse.held || (focused && ui_key(ui, KEY_SPACE)))
        dots[dialog->dot] = dialog->ink;

    canvas_sunken(&ui->canvas, rect, COLOR_DARK);
    for (int i = 0; i < PATTERN_DOTS; i++) {
        Rect dot = { inside.left + i % PATTERN_WIDTH * DOT, inside.top + i / PATTERN_WIDTH * DOT, DOT - 1,
                     DOT - 1 };
        canvas_fill(&ui->canvas, dot, rgb_pixel(dialog->colors.palette[dots[i]]));
        if (focused && i == dialog->dot)
            canvas_outline(&ui->canvas, dot, COLOR_YELLOW);
    }
}

static void draw_pattern(Ui *ui, Rect rect, ColorsDialog *dialog)
{
    Rect row = cut_top(&rect, PATTERN_HEIGHT * DOT + 2, 0);
    pattern_dots(ui, cut_left(&row, PATTERN_WIDTH * DOT + 2, MARGIN), dialog);
    ui_swatch(ui, row, (UiShades){ .colors = &dialog->colors }, dialog->chosen);
    UiShades inks = { "Ink", "The ink to paint the pattern with", &dialog->colors, 32, .entries = true };
    Rect grid = cut_bottom(&rect, INKS_HEIGHT, 2);
    ui_caption(ui, cut_bottom(&rect, 10, 0), "INK");
    ui_shades(ui, grid, inks, &dialog->ink);
}

static void copy_entry(ColorsDialog *dialog)
{
    dialog->copied = dialog->chosen;
}

static void paste_entry(ColorsDialog *dialog)
{
    memmove(entry_of(dialog, &dialog->colors, dialog->chosen),
            entry_of(dialog, &dialog->colors, dialog->copied), entry_size(dialog));
}

/* Colours are blended, and patterns by giving ever more of their dots to the far end. */
static void spread_entries(ColorsDialog *dialog)
{
    static const uint8_t dither[PATTERN_HEIGHT][4] = {
        { 0, 8, 2, 10 }, { 12, 4, 14, 6 }, { 3, 11, 1, 9 }, { 15, 7, 13, 5 }
    };
    int first = min32(dialog->copied, dialog->chosen);
    int steps = abs(dialog->copied - dialog->chosen);
    const uint8_t *from = entry_of(dialog, &dialog->colors, first);
    const uint8_t *to = entry_of(dialog, &dialog->colors, first + steps);
    for (int step = 1; step < steps; step++) {
        uint8_t *entry = entry_of(dialog, &dialog->colors, first + step);
        for (size_t i = 0; i < entry_size(dialog); i++)
            if (dialog->patterns)
                entry[i] = dither[i / PATTERN_WIDTH][i % 4] * steps < step * 16 ? to[i] : from[i];
            else
                entry[i] = (uint8_t)(from[i] + round_div((to[i] - from[i]) * step, steps));
    }
}

static void reset_entries(ColorsDialog *dialog, int first, size_t count)
{
    Colors standard;
    colors_resolve(&standard, NULL, NULL);
    const Colors *source = dialog->whole_world ? &standard : &dialog->inherited;
    memcpy(entry_of(dialog, &dialog->colors, first), entry_of(dialog, source, first),
           count * entry_size(dialog));
}

static void reset_entry(ColorsDialog *dialog)
{
    reset_entries(dialog, dialog->chosen, 1);
}

static void reset_all(ColorsDialog *dialog)
{
    reset_entries(dialog, 0, PALETTE_SIZE);
}

static void tool_buttons(Ui *ui, Rect rect, ColorsDialog *dialog)
{
    static const struct {
        const char *label, *hint;
        void (*run)(ColorsDialog *dialog);
        bool needs_copy;
    } tools[] = {
        { "COPY", "Remember the chosen one, for PASTE or SPREAD", copy_entry, false },
        { "PASTE", "Make the chosen one like the one copied", paste_entry, true },
        { "SPREAD", "Blend all those between the one copied and the chosen one", spread_entries, true },
        { "RESET", "Put the chosen one back to the world's; for the whole world, to the standard",
          reset_entry, false },
        { "RESET ALL", "Reset all 256", reset_all, false },
    };
    for (int i = 0; i < COUNT_OF(tools); i++) {
        UiButton button = { tools[i].label, tools[i].hint,
                            .disabled = tools[i].needs_copy && dialog->copied < 0 };
        if (ui_button(ui, cut_top(&rect, BUTTON_HEIGHT + 4, GAP + 1), button))
            tools[i].run(dialog);
    }
}

static void paint_readout(Ui *ui, Rect rect, const ColorsDialog *dialog)
{
    char text[LABEL_SIZE];
    canvas_sunken(&ui->canvas, rect, COLOR_DARK);
    snprintf(text, sizeof text, " %s %03d", dialog->patterns ? "SHADE" : "COLOR", dialog->chosen);
    ui_text(ui, rect, text, COLOR_YELLOW, ALIGN_LEFT);
    snprintf(text, sizeof text, "COPIED %03d ", dialog->copied);
    if (dialog->copied >= 0)
        ui_text(ui, rect, text, COLOR_CYAN, ALIGN_RIGHT);
}

static bool run_colors(Editor *editor, void *state)
{
    static const char *const tables[] = { "Colors", "Patterns" };
    ColorsDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    uint64_t before = bytes_hash(&dialog->colors, sizeof dialog->colors);
    ui_use_keyboard(ui);
    canvas_fill(&ui->canvas, pane_dock(&editor->shell, PANEL_HEIGHT), COLOR_FACE);
    Rect inside = rect_inset(pane_dock(&editor->shell, PANEL_HEIGHT), GAP + 1);
    Rect foot = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);

    UiChoice table = { "Edit", "The 256 colors, or the pattern of them that makes each shade", tables,
                       COUNT_OF(tables) };
    Rect tabs = cut_left(&foot, GRID_WIDTH, 12);
    if (!dialog->one_palette)
        ui_choice(ui, tabs, table, &dialog->patterns);
    UiShades grid = { "Palette", "Choose the one to change", &dialog->colors, 16,
                      .entries = !dialog->patterns };
    ui_shades(ui, cut_left(&inside, GRID_WIDTH, 12), grid, &dialog->chosen);
    Rect middle = cut_left(&inside, MIDDLE_WIDTH, 12);
    paint_readout(ui, cut_top(&middle, WIDGET_HEIGHT, GAP), dialog);
    (dialog->patterns ? draw_pattern : mix_color)(ui, middle, dialog);
    tool_buttons(ui, inside, dialog);

    bool widened = !dialog->one_palette &&
                   ui_toggle(ui, cut_left(&foot, 180, 0), "For the whole world",
                             "Give these to every area that has no colors of its own", &dialog->whole_world);
    if (widened || before != bytes_hash(&dialog->colors, sizeof dialog->colors))
        transaction_update(&editor->document, make_colors, dialog);
    if (dialog->one_palette)
        ui_label(ui, tabs, "One palette for the whole game");
    Answer answer = ui_answer(ui, foot, "OKAY", "CANCEL");
    return answer == ANSWER_OKAY ? !shell_finish(&editor->shell, dialog) : answer == ANSWER_NONE;
}

void edit_area_colors(Editor *editor)
{
    if (world_has(&editor->document.world, FEATURE_MACHINE_COLORS)) {
        edit_machine_colors(editor);
        return;
    }
    ColorsDialog *dialog = memory_new(sizeof *dialog);
    colors_resolve(&dialog->colors, &editor->document.world, document_area(&editor->document));
    colors_resolve(&dialog->inherited, &editor->document.world, NULL);
    dialog->area = ref_find(&editor->document.world, RECORD_AREA, 0, editor->document.area);
    dialog->chosen = document_area(&editor->document)->sky;
    dialog->ink = RAMP_LENGTH - 1;
    dialog->copied = -1;
    dialog->one_palette = !features_have(world_offers(&editor->document.world), FEATURE_PATTERNS);
    dialog->whole_world = dialog->one_palette;
    dialog_open(&editor->shell, (Pane){ run_colors, free, dialog, .height = PANEL_HEIGHT });
}
