#include "completion.h"

#include "../workbench.h"
#include "text_input.h"
#include "text_paint.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

enum { MOST_ROWS = 6, KIND_GAP = 2 };

static void spell_offer(const ScriptEditor *script, int index, Text *out)
{
    fcl_spell_name(world_language(&script->editor->document.world),
                   script->completion.offers.items[index].name, out);
}

static int widest_cells(const ScriptEditor *script)
{
    int widest = 0;
    ARRAY_EACH (const NameOffer, offer, &script->completion.offers)
        widest = max32(widest, utf8_length(offer->name) + (int)strlen("''") + KIND_GAP +
                                   utf8_length(ref_noun(offer->kind)));
    return widest;
}

/* Below the word, or above it if there is more room there. */
static Rect list_rect(const ScriptEditor *script, Rect rect)
{
    const Completion *completion = &script->completion;
    Rect area = script_text_area(script, rect);
    int above = script_row_at(script, completion->start) - script->top;
    int below = area.height / LINE_HEIGHT - above - 1;
    int wanted = min32(completion->offers.count, MOST_ROWS);
    bool goes_up = below < wanted && above > below;
    int rows = clamp32(goes_up ? above : below, 0, wanted);
    int32_t width = min32(widest_cells(script) * CHAR_WIDTH + 2 * GAP, area.width);
    int32_t left = script_cell_of(script, completion->start) * CHAR_WIDTH - GAP;
    return (Rect){ area.left + clamp32(left, 0, area.width - width),
                   area.top + (goes_up ? above - rows : above + 1) * LINE_HEIGHT, width, rows * LINE_HEIGHT };
}

static int first_shown(const Completion *completion, Rect list)
{
    return max32(0, completion->chosen - list.height / LINE_HEIGHT + 1);
}

static void accept(ScriptEditor *script, int index)
{
    Text spelling = { 0 };
    spell_offer(script, index, &spelling);
    buffer_move(&script->buffer, script->completion.start, false);
    buffer_move(&script->buffer, script->completion.end, true);
    script_insert(script, spelling.items);
    ARRAY_FREE(&spelling);
    ARRAY_FREE(&script->completion.offers);
}

static void put_away_if_stale(ScriptEditor *script)
{
    Completion *completion = &script->completion;
    if (completion->changes != script->buffer.changes || completion->end != script->buffer.cursor)
        ARRAY_FREE(&completion->offers);
}

void completion_take_event(ScriptEditor *script, Rect rect)
{
    Ui *ui = &script->editor->shell.ui;
    Completion *completion = &script->completion;
    put_away_if_stale(script);
    if (!completion->offers.count)
        return;
    Rect list = list_rect(script, rect);
    if (ui_event(ui)->type == EVENT_BUTTON_DOWN && rect_contains(list, ui->x, ui->y)) {
        ui_take_event(ui);
        accept(script, first_shown(completion, list) + (ui->y - list.top) / LINE_HEIGHT);
    } else if (ui_key(ui, KEY_TAB)) {
        accept(script, completion->chosen);
    } else if (ui_key(ui, KEY_ESC)) {
        ARRAY_FREE(&completion->offers);
    } else if (completion->offers.count > 1) {
        int step = ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP);
        completion->chosen = floor_mod(completion->chosen + step, completion->offers.count);
    }
}

/* A name that is already whole needs no help, and then the keys do what they usually do. */
static void find_offers(ScriptEditor *script)
{
    Completion *completion = &script->completion;
    const char *text = script->buffer.text.items;
    int end = script->buffer.cursor, start = end;
    while (start > 0 && fcl_in_word(text[start - 1]))
        start--;
    bool quoted = start > 0 && text[start - 1] == '\'';
    if (start == end || fcl_in_word(text[end]) || (!quoted && strchr("0123456789", text[start])))
        return;
    Text typed = { 0 };
    text_append(&typed, text + start, (size_t)(end - start));
    *completion = (Completion){ names_offer(&script->editor->document.world, script->ref, text,
                                            start - quoted, typed.items),
                                .start = start - quoted, .end = end, .changes = script->buffer.changes };
    for (int i = 0; i < completion->offers.count; i++) {
        Text spelling = { 0 };
        spell_offer(script, i, &spelling);
        if (!quoted && names_match(spelling.items, typed.items))
            ARRAY_FREE(&completion->offers);
        ARRAY_FREE(&spelling);
    }
    ARRAY_FREE(&typed);
}

static void paint(const ScriptEditor *script, Rect list)
{
    Ui *ui = &script->editor->shell.ui;
    const Completion *completion = &script->completion;
    int first = first_shown(completion, list);
    for (int i = first; list.height > 0; i++) {
        bool chosen = i == completion->chosen;
        const char *kind = ref_noun(completion->offers.items[i].kind);
        Rect row = cut_top(&list, LINE_HEIGHT, 0);
        canvas_fill(&ui->canvas, row, chosen ? COLOR_YELLOW : COLOR_FACE);
        cut_left(&row, GAP, 0);
        cut_right(&row, GAP, 0);
        ui_text(ui, cut_right(&row, utf8_length(kind) * CHAR_WIDTH, GAP), kind, COLOR_SHADOW, ALIGN_RIGHT);
        Text spelling = { 0 };
        spell_offer(script, i, &spelling);
        ui_text(ui, row, spelling.items, COLOR_INK, ALIGN_LEFT);
        ARRAY_FREE(&spelling);
    }
}

void completion_follow(ScriptEditor *script, Rect rect, bool typed, bool focused)
{
    Completion *completion = &script->completion;
    put_away_if_stale(script);
    if (typed || !focused)
        ARRAY_FREE(&completion->offers);
    if (typed && focused)
        find_offers(script);
    if (completion->offers.count && ui_painting(&script->editor->shell.ui))
        paint(script, list_rect(script, rect));
}
