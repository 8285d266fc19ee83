#include "vrstudio/ui/form.h"

#include <stdio.h>
#include <string.h>

enum {
    ROW_HEIGHT = WIDGET_HEIGHT + GAP,
    LEAST_VALUE_WIDTH = 208,
    LEAST_NUMBER_WIDTH = 54,
    PART_WIDTH = 10, /* of the letter before one of several numbers */
    PALETTE_COLUMNS = 32,
    PALETTE_HEIGHT = 8 * 9 + 2,
};

/* The field at hand, and what it is a field of. */
typedef struct {
    Ui *ui;
    Form *form;
    const Field *field;
    void *record;
} Row;

/* Steps *key to the next field that the record uses, and returns it; or NULL at the end. */
static const Field *next_field(const Form *form, const void *record, const char *const **key)
{
    while (**key) {
        const Field *field = field_find(form->type, *(*key)++);
        if (field_used(field, record) && !(field_needs(field) & form->lacks))
            return field;
    }
    return NULL;
}

static int32_t number_width(const Field *field)
{
    int digits = max32(snprintf(NULL, 0, "%lld", (long long)field->min),
                       snprintf(NULL, 0, "%lld", (long long)field->max));
    /* Only the lowest of a wide range are longer than this, and those scroll. */
    return clamp32(digits, 3, field->count > 3 ? 4 : 10) * CHAR_WIDTH + 6;
}

static int32_t value_width(const Field *field)
{
    if (field->kind != FIELD_NUMBER || field->count == 1 || field->meaning != MEANS_NUMBER)
        return LEAST_VALUE_WIDTH;
    return max32(LEAST_VALUE_WIDTH, field->count * (PART_WIDTH + number_width(field) + GAP) - GAP);
}

/* A flag has its label beside its box, so it takes no room in the column of labels. */
static int32_t label_width(const Form *form)
{
    int longest = 0;
    for (const char *const *key = form->keys; *key; key++) {
        const Field *field = field_find(form->type, *key);
        longest = max32(longest, field->kind == FIELD_FLAG ? 0 : utf8_length(field->label));
    }
    return max32(form->label_width, longest * CHAR_WIDTH + MARGIN);
}

Rect form_size(const Form *form, const void *record)
{
    Rect size = { .height = -GAP };
    bool colored = false;
    const char *const *key = form->keys;
    for (const Field *field; (field = next_field(form, record, &key));) {
        size.width = max32(size.width, value_width(field));
        size.height += ROW_HEIGHT;
        colored = colored || field->meaning != MEANS_NUMBER;
    }
    size.width += label_width(form);
    size.height += colored ? GAP + PALETTE_HEIGHT : 0;
    return size;
}

static bool is_mixed(const Row *row, int index)
{
    const void *mixed = row->form->mixed;
    if (!mixed)
        return false;
    return row->field->kind == FIELD_NAME ? *field_string(row->field, mixed) != '\0'
                                          : field_get(row->field, mixed, index) != 0;
}

static bool number_widget(const Row *row, Rect rect, const char *label, int index)
{
    const Field *field = row->field;
    Form *form = row->form;
    int64_t value = field_get(field, row->record, index);
    UiNumber number = { label,
                        field->hint,
                        field->min,
                        field->max,
                        form->step ? form->step(form->context, field) : 1,
                        is_mixed(row, index) };
    bool changed = ui_number(row->ui, rect, number, &value);
    field_set(field, row->record, index, value);
    form->edited_index = changed ? index : form->edited_index;
    return changed;
}

static bool noted_number(const Row *row, Rect rect)
{
    Rect digits = cut_left(&rect, max32(number_width(row->field), LEAST_NUMBER_WIDTH), MARGIN);
    Text note = { 0 };
    if (row->form->note)
        row->form->note(row->form->context, row->record, row->field, &note);
    ui_text(row->ui, rect, string_or_empty(note.items), COLOR_NAVY, ALIGN_LEFT);
    ARRAY_FREE(&note);
    return number_widget(row, digits, row->field->label, 0);
}

static char part_letter(const Field *field, int index)
{
    return (char)(field->parts                 ? field->parts[index]
                  : field->count == AXIS_COUNT ? 'X' + index
                                               : 'A' + index);
}

static bool number_widgets(const Row *row, Rect rect)
{
    const Field *field = row->field;
    if (field->count == 1)
        return noted_number(row, rect);
    bool changed = false;
    for (int i = 0; i < field->count; i++) {
        char letter = part_letter(field, i);
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%s %c", field->label, letter);
        Rect part = rect_column(rect, i, field->count, GAP);
        ui_text(row->ui, cut_left(&part, PART_WIDTH, 0), (char[]){ letter, '\0' }, COLOR_NAVY, ALIGN_LEFT);
        changed |= number_widget(row, part, label, i);
    }
    return changed;
}

static bool flag_widget(const Row *row, Rect rect)
{
    return ui_toggle(row->ui, rect, row->field->label, row->field->hint,
                     field_member(row->field, row->record));
}

static bool choice_widget(const Row *row, Rect rect)
{
    enum { MOST_GUARDED_CHOICES = 32 };
    const Field *field = row->field;
    int value = (int)field_get(field, row->record, 0);
    UiChoice choice = { field->label, field->hint, field->names, (int)field->max + 1 };
    const char *names[MOST_GUARDED_CHOICES];
    if (field->choice_needs) {
        for (int i = 0; i < choice.count; i++)
            names[i] = field->choice_needs[i] & row->form->lacks ? NULL : field->names[i];
        choice.names = names;
    }
    bool changed = ui_choice(row->ui, rect, choice, &value);
    field_set(field, row->record, 0, value);
    return changed;
}

static bool set_widgets(const Row *row, Rect rect)
{
    const Field *field = row->field;
    int64_t before = field_get(field, row->record, 0);
    int64_t bits = before;
    int count = 0;
    bool tight = false;
    while (field->max >> count)
        count++;
    for (int i = 0; i < count; i++)
        tight |= utf8_length(field->names[i]) * CHAR_WIDTH + GAP > rect.width / count;
    for (int i = 0; i < count; i++) {
        UiButton button = { .label = field->names[i], .hint = field->hint, .on = bits >> i & 1 };
        button.captioned = tight;
        if (ui_button(row->ui, rect_column(rect, i, count, 0), button))
            bits ^= 1 << i;
    }
    field_set(field, row->record, 0, bits);
    return bits != before;
}

static bool value_widgets(const Row *row, Rect rect)
{
    const Field *field = row->field;
    switch (field->kind) {
    case FIELD_NAME:
        return ui_text_field(row->ui, rect, field->label,
                             field->hint ? field->hint : "Any name, to know it by in lists",
                             field_member(field, row->record), field->size);
    case FIELD_FLAG:
        return flag_widget(row, rect);
    case FIELD_CHOICE:
        return choice_widget(row, rect);
    case FIELD_SET:
        return set_widgets(row, rect);
    default:
        return number_widgets(row, rect);
    }
}

static UiShades shades_of(const Row *row)
{
    return (UiShades){ .label = "Palette",
                       .hint = "Sets the color whose sample is framed",
                       .colors = row->form->colors,
                       .columns = PALETTE_COLUMNS,
                       .entries = row->field->meaning == MEANS_PALETTE_ENTRY };
}

/* Returns whether it was clicked. */
static bool sample_widget(const Row *row, Rect rect, const char *label, int index, bool painting)
{
    Ui *ui = row->ui;
    bool pressed = ui_widget(ui, rect, label, "Click, then pick from the palette").pressed;
    ui_swatch(ui, rect, shades_of(row), (uint8_t)field_get(row->field, row->record, index));
    if (is_mixed(row, index)) {
        canvas_sunken(&ui->canvas, rect, COLOR_WHITE);
        ui_text(ui, rect, "...", COLOR_INK, ALIGN_CENTRE);
    }
    if (painting) {
        canvas_outline(&ui->canvas, rect, COLOR_WHITE);
        canvas_outline(&ui->canvas, rect_inset(rect, -1), COLOR_INK);
    }
    return pressed;
}

/* A number and its sample, a click on which gives the number the keyboard. `place` counts the form's colours.
 */
static bool color_widgets(const Row *row, Rect rect, int place)
{
    Rect digits = cut_left(&rect, LEAST_NUMBER_WIDTH, MARGIN);
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%s sample", row->field->label);
    if (sample_widget(row, rect, label, 0, row->form->painting == place))
        ui_focus_next(row->ui);
    bool changed = number_widget(row, digits, row->field->label, 0);
    if (ui_last_has_focus(row->ui))
        row->form->painting = place;
    return changed;
}

/* Several have only their samples. */
static void sample_widgets(const Row *row, Rect rect, int first_place)
{
    for (int i = 0; i < field_used(row->field, row->record); i++) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%s %d", row->field->label, i + 1);
        if (sample_widget(row, rect_column(rect, i, row->field->count, GAP), label, i,
                          row->form->painting == first_place + i))
            row->form->painting = first_place + i;
    }
}

static void palette_widget(const Row *row, Rect rect, int index)
{
    uint8_t value = (uint8_t)field_get(row->field, row->record, index);
    bool changed = ui_shades(row->ui, rect, shades_of(row), &value);
    field_set(row->field, row->record, index, value);
    if (changed) {
        row->form->edited = row->field;
        row->form->edited_index = index;
    }
}

/* Numbers and samples show for themselves that they differ. */
static void mark_if_mixed(const Row *row, Rect line)
{
    if (row->field->kind != FIELD_NUMBER && is_mixed(row, 0))
        ui_text(row->ui,
                row->field->kind == FIELD_FLAG
                    ? (Rect){ line.left, line.top, LINE_HEIGHT, line.height }
                    : (Rect){ line.left - CHAR_WIDTH - 1, line.top, CHAR_WIDTH, line.height },
                "*", COLOR_NAVY, ALIGN_CENTRE);
}

static bool row_widgets(const Row *row, Rect line, int first_color)
{
    if (row->field->kind != FIELD_FLAG)
        ui_label(row->ui, cut_left(&line, label_width(row->form), 0), row->field->label);
    bool changed = false;
    if (row->field->meaning == MEANS_NUMBER)
        changed = value_widgets(row, line);
    else if (row->field->count == 1)
        changed = color_widgets(row, line, first_color);
    else
        sample_widgets(row, line, first_color);
    mark_if_mixed(row, line);
    return changed;
}

/* In a pane that is too low for them, the rows close up. */
static int32_t row_gap(const Form *form, const void *record, int32_t height)
{
    int rows = 0;
    for (const char *const *key = form->keys; next_field(form, record, &key);)
        rows++;
    int32_t spare = height - form_size(form, record).height;
    return clamp32(GAP + floor_div(spare, max32(rows, 1)), 0, GAP);
}

bool ui_form(Ui *ui, Rect rect, Form *form, void *record)
{
    Row row = { ui, form, NULL, record };
    const Field *painted = NULL;
    int colors = 0, painted_index = 0;
    int32_t gap = row_gap(form, record, rect.height);
    form->edited = NULL;
    form->edited_index = 0;
    const char *const *key = form->keys;
    while ((row.field = next_field(form, record, &key))) {
        if (row_widgets(&row, cut_top(&rect, WIDGET_HEIGHT, gap), colors))
            form->edited = row.field;
        int count = row.field->meaning == MEANS_NUMBER ? 0 : field_used(row.field, record);
        if (count && form->painting >= colors) {
            painted = row.field;
            painted_index = min32(form->painting - colors, count - 1);
        }
        colors += count;
    }
    form->painting = clamp32(form->painting, 0, max32(0, colors - 1));
    row.field = painted;
    if (painted)
        palette_widget(&row, cut_top(&rect, PALETTE_HEIGHT, 0), painted_index);
    return form->edited != NULL;
}

void form_copy(const Form *form, void *to, const void *from)
{
    for (const char *const *key = form->keys; *key; key++) {
        const Field *field = field_find(form->type, *key);
        memcpy(field_member(field, to), field_member(field, from), field->size * (size_t)field->count);
    }
}
