#include "instruments.h"

#include "../dialogs/record_chooser.h"
#include "../workbench.h"
#include "screen_layout.h"
#include "vrstudio/world/edition.h"

#include <stdio.h>
#include <string.h>

enum { LABEL_WIDTH = 72 }; /* the same for every type, so that its arrows stay under the pointer */
enum { CELL = 8, INVENTORY_SIDE = 24, INVENTORY_THINGS = 4 };

static const char *const reading_keys[] = {
    "type", "name", "rect", "variable", "ends", "ink", "paper", NULL
};
static const char *const text_keys[] = { "type",   "name",  "rect",  "ink", "paper",
                                         "clears", "wraps", "lasts", NULL };
static const char *const inventory_keys[] = { "type", "name", "rect", "ink", "paper", NULL };
static const char *const picture_keys[] = { "type", "name", "rect", "picture", "variable", NULL };
static const char *const lens_keys[] = { "type", "name",  "rect",   "looks", "area", "entrance",
                                         "zoom", "round", "hidden", "ink",   NULL };

typedef struct {
    Draft draft;
    LayoutDrag drag;
} InstrumentDialog;

static const char *const *keys_of(const Instrument *instrument)
{
    return instrument->type == INSTRUMENT_LENS        ? lens_keys
           : instrument->type == INSTRUMENT_INVENTORY ? inventory_keys
           : instrument->type == INSTRUMENT_PICTURE   ? picture_keys
           : instrument_shows_variable(instrument)    ? reading_keys
                                                      : text_keys;
}

/* One that a 1991 world has off the screen may stay there. */
static bool check_instrument(const World *world, const Draft *draft, Error *err)
{
    const Instrument *before = ref_record(world, draft->ref);
    const Instrument *after = draft->record;
    return (before && memcmp(&before->rect, &after->rect, sizeof(Rect)) == 0) ||
           layout_check(after->rect, err);
}

static void note_number(const void *world, const void *record, const Field *field, Text *out)
{
    int32_t number = (int32_t)field_get(field, record, 0);
    RecordKind kind = string_same(field->key, "area")       ? RECORD_AREA
                      : string_same(field->key, "entrance") ? RECORD_ENTRANCE
                      : string_same(field->key, "picture")  ? RECORD_PICTURE
                                                            : RECORD_VARIABLE;
    const void *named = ref_record(world, ref_find(world, kind, ((const Instrument *)record)->area, number));
    if (string_same(field->key, "zoom"))
        text_print(out, "percent");
    else if (string_same(field->key, "lasts"))
        text_print(out, "%s", number ? "seconds" : "(for good)");
    else if (named)
        text_print(out, "%s", field_string(field_find(ref_type(kind), "name"), named));
    else if (kind != RECORD_VARIABLE)
        text_print(out, "(there is none)");
    else
        text_print(out, "%s", system_variable_name(world, number));
}

static void paint_advice(Ui *ui, Rect rect, InstrumentType type, int number)
{
    char advice[HINT_SIZE];
    if (type == INSTRUMENT_TEXT)
        snprintf(advice, sizeof advice, "Shows what PRINT (\"...\",%d) writes.", number);
    else if (type == INSTRUMENT_LENS)
        snprintf(advice, sizeof advice, "A second view. SHOWLENS (%d) and HIDELENS (%d) switch it.", number,
                 number);
    else
        string_fit(advice, sizeof advice,
                   type == INSTRUMENT_NUMBER
                       ? "Shows the variable, kept between A and B, with a digit to each 8 pixels."
                   : type == INSTRUMENT_INVENTORY
                       ? "Shows a picture of each thing from GIVE. Make it 24 pixels high or more."
                   : type == INSTRUMENT_PICTURE
                       ? "Shows the frame that the variable chooses, from 0. GENERAL > Pictures has them."
                   : type == INSTRUMENT_NONE ? "Shows nothing."
                                             : "Fills as the variable goes from A to B.");
    ui_paragraph(ui, rect, advice);
}

/* Whether the rectangle is a cell clear of all instruments but the one at that index. */
static bool is_clear(const World *world, int index, Rect rect)
{
    for (int i = 0; i < world->instruments.count; i++)
        if (i != index && world->instruments.items[i].type != INSTRUMENT_NONE &&
            rects_overlap(rect_inset(rect, 1 - CELL), world->instruments.items[i].rect))
            return false;
    return true;
}

/* Returns the first place for that size, down the screen in columns, that is clear of the other instruments.
 * Where the view would wipe it out, that is a place clear of the view if there is one. */
static Rect free_place(const World *world, int index, Rect rect)
{
    Rect screen = rect_inset(world_edition(world)->screen, CELL);
    bool shuns_view = !world_has(world, FEATURE_KIT16_SETTINGS) || !world->instruments_on_top;
    for (int tries = shuns_view; tries >= 0; tries--)
        for (rect.left = screen.left; rect.left + rect.width <= screen.left + screen.width; rect.left += CELL)
            for (rect.top = screen.top; rect.top + rect.height <= screen.top + screen.height;
                 rect.top += CELL)
                if (is_clear(world, index, rect) && !(tries && rects_overlap(rect, world->view)))
                    return rect;
    return (Rect){ screen.left, screen.top, rect.width, rect.height };
}

/* An inventory grows, since nothing could be made out in the height of a line of text. */
static void suit_type(const World *world, InstrumentDialog *dialog)
{
    Draft *draft = &dialog->draft;
    Instrument *instrument = draft->record;
    Rect *rect = &instrument->rect;
    if (instrument->type != INSTRUMENT_INVENTORY || min32(rect->width, rect->height) >= INVENTORY_SIDE)
        return;
    rect->width = max32(rect->width, INVENTORY_THINGS * INVENTORY_SIDE);
    rect->height = max32(rect->height, INVENTORY_SIDE);
    if (!layout_check(*rect, NULL) || !is_clear(world, draft->ref.index, *rect))
        *rect = free_place(world, draft->ref.index, *rect);
}

/* It starts with the last animation that the world gained, and takes the size of whichever it is given. */
static void suit_picture(const World *world, Draft *draft)
{
    Instrument *instrument = draft->record;
    for (int i = world->pictures.count - 1; i >= 0 && !instrument->picture; i--)
        if (world->pictures.items[i].times.count || i == 0)
            instrument->picture = world->pictures.items[i].id;
    const Bitmap *bitmap = bitmap_find(&world->pictures, instrument->picture);
    if (!bitmap)
        return;
    Rect *rect = &instrument->rect;
    rect->width = min32(bitmap->width, SCREEN_WIDTH);
    rect->height = min32(bitmap->height, SCREEN_HEIGHT);
    rect->left = min32(rect->left, SCREEN_WIDTH - rect->width);
    rect->top = min32(rect->top, SCREEN_HEIGHT - rect->height);
}

static bool run_instrument(Editor *editor, void *state)
{
    InstrumentDialog *dialog = state;
    Draft *draft = &dialog->draft;
    Instrument *instrument = draft->record;
    Ui *ui = &editor->shell.ui;
    char title[LABEL_SIZE];
    snprintf(title, sizeof title, "Instrument %d", draft->ref.index + 1);

    Rect size = form_size(&draft->form, instrument);
    size.height = max32(size.height, SCREEN_HEIGHT + MARGIN + 3 * LINE_HEIGHT); /* the plan and the advice */
    Rect inside =
        ui_dialog(ui, title, size.width + MARGIN + SCREEN_WIDTH, size.height + MARGIN + BUTTON_HEIGHT);
    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    InstrumentType before = instrument->type;
    int32_t picture = instrument->picture;
    draft_form(ui, cut_left(&inside, size.width, MARGIN), draft);
    if (instrument->type != before)
        suit_type(&editor->document.world, dialog);
    if (instrument->type == INSTRUMENT_PICTURE &&
        (instrument->type != before || instrument->picture != picture))
        suit_picture(&editor->document.world, draft);
    draft->form.keys = keys_of(instrument);

    Rect screen = cut_top(&inside, SCREEN_HEIGHT, MARGIN);
    layout_paint(ui, screen, &editor->document.world, draft->colors);
    draft_drag(editor, draft, screen, &dialog->drag, &instrument->rect);
    if (world_has(&editor->document.world, FEATURE_KIT16_SETTINGS))
        paint_advice(ui, inside, instrument->type, draft->ref.index + 1);
    else
        ui_paragraph(ui, inside,
                     "A bar grows a pixel to a unit. A number of 4 or 5 digits uses the next variable too.");
    return draft_answer(editor, draft, buttons);
}

static void open_instrument(Editor *editor, RecordRef ref, const Instrument *instrument)
{
    InstrumentDialog dialog = { .draft = draft_new(&editor->document, ref, instrument, keys_of(instrument)) };
    draft_conform(&editor->document, &dialog.draft);
    dialog.draft.check = check_instrument;
    dialog.draft.form.note = note_number;
    dialog.draft.form.label_width = LABEL_WIDTH;
    dialog_open(&editor->shell,
                (Pane){ run_instrument, draft_release, .state = memory_copy(&dialog, sizeof dialog) });
}

void create_instrument(Editor *editor)
{
    const World *world = &editor->document.world;
    RecordRef ref = { RECORD_INSTRUMENT, 0, world->instruments.count };
    Instrument instrument;
    record_init(&instrument_record, &instrument);
    instrument.type = INSTRUMENT_NUMBER;
    ARRAY_EACH (const Instrument, other, &world->instruments)
        instrument.wraps |=
            other->type == INSTRUMENT_TEXT && other->wraps; /* should it become a window too */
    instrument.variable = (uint8_t)world_edition(world)->first_variable;
    instrument.rect = free_place(world, ref.index, (Rect){ .width = 48, .height = CELL });
    open_instrument(editor, ref, &instrument);
}

void open_instrument_dialog(Editor *editor, RecordRef ref)
{
    open_instrument(editor, ref, ref_record(&editor->document.world, ref));
}

void edit_instrument(Editor *editor)
{
    choose_record(editor, "Edit instrument", (RecordRef){ .kind = RECORD_INSTRUMENT },
                  open_instrument_dialog);
}
