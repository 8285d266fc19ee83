#include "row.h"

#include "../objects/instances.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/group.h"

enum { INDENT = 10, MOST_INDENTS = 6, PART_WIDTH = 13 };

static Art closed_art = { "s...", "ss..", "sss.", "ssss", "sss.", "ss..", "s...", NULL };
static Art open_art = { "sssssss", ".sssss.", "..sss..", "...s...", NULL };
static Art area_art = { "kkkkkkkkk", "kBBBBBBBk", "kBBBBBBBk", "kBBBBBBBk",
                        "kGGGGGGGk", "kGGGGGGGk", "kkkkkkkkk", NULL };
static Art solid_art = { "..kkkkkk", ".kBBBBkk", "kkkkkkDk", "kbbbbkDk", "kbbbbkDk",
                         "kbbbbkDk", "kbbbbkk.", "kkkkkk..", NULL };
static Art group_art = { "kkkkk....", "kbbbk....", "kbbbk....", "kbbkkkkkk", "kkkkBBBBk",
                         "...kBBBBk", "...kBBBBk", "...kkkkkk", NULL };
static Art instance_art = { "..kkkkkk", ".kwwwwkk", "kkkkkkwk", "kwbbbkwk", "kwwbbkwk",
                            "kwbwbkwk", "kbwwwkk.", "kkkkkk..", NULL };
static Art entrance_art = { "kkkkkkk", "kyyyyyk", "kyyyyyk", "kyyyyyk", "kyyykyk",
                            "kyyyyyk", "kyyyyyk", "kyyyyyk", "kkkkkkk", NULL };
static Art animator_art = {
    "gg.....", "gGgg...", "gGGGgg.", "gGGGGGg", "gGGGgg.", "gGgg...", "gg.....", NULL
};
static Art track_art = { "......rrr", "......rrr", ".....r...", "...rr....",
                         "...r.....", "rrr......", "rrr......", NULL };
static Art script_art = { "kkkkkkk", "kwwwwwk", "kwnnnwk", "kwwwwwk", "kwnnnwk",
                          "kwwwwwk", "kwnnwwk", "kwwwwwk", "kkkkkkk", NULL };
static Art warning_art = { "....k....", "...kyk...", "...kyk...", "..kykyk..", "..kykyk..",
                           ".kyykyyk.", ".kyyyyyk.", "kyyykyyyk", "kkkkkkkkk", NULL };
static Art error_art = { "..rrrrr..", ".rrrwrrr.", "rrrrwrrrr", "rrrrwrrrr", "rrrrwrrrr",
                         "rrrrrrrrr", "rrrrwrrrr", ".rrrrrrr.", "..rrrrr..", NULL };
static Art eye_art = { "...sssss...", ".sswwswwss.", "swwwssswwws", ".sswwswwss.", "...sssss...", NULL };
static Art shut_eye_art = { "r.........r", ".rr.....rr.", "...rrrrr...", ".r...r...r.", "r....r....r", NULL };
static Art unlocked_art = { "..sss..", ".s...s.", ".s.....", "sssssss", "swwwwws",
                            "swwswws", "swwwwws", "sssssss", NULL };
static Art locked_art = { "..rrr..", ".r...r.", ".r...r.", "rrrrrrr", "ryyyyyr",
                          "ryyryyr", "ryyyyyr", "rrrrrrr", NULL };

static const char *const *const kind_arts[RECORD_KIND_COUNT] = {
    [RECORD_AREA] = area_art,
    [RECORD_OBJECT] = solid_art,
    [RECORD_ENTRANCE] = entrance_art,
    [RECORD_ANIMATOR] = animator_art,
    [RECORD_TRACK] = track_art,
    [RECORD_AREA_CONDITION] = script_art,
    [RECORD_GENERAL_CONDITION] = script_art,
    [RECORD_PROCEDURE] = script_art,
};
static const char *const *const mark_arts[] = {
    [MARK_SCRIPT] = script_art, [MARK_WARNING] = warning_art, [MARK_ERROR] = error_art
};

RowParts row_parts(Rect rect, int depth)
{
    RowParts parts;
    cut_left(&rect, min32(depth, MOST_INDENTS) * INDENT, 0);
    parts.arrow = cut_left(&rect, PART_WIDTH, 0);
    parts.icon = cut_left(&rect, PART_WIDTH, 2);
    parts.lock = cut_right(&rect, PART_WIDTH, 0);
    parts.hide = cut_right(&rect, PART_WIDTH, 0);
    parts.mark = cut_right(&rect, PART_WIDTH, 0);
    parts.text = rect;
    return parts;
}

bool row_is_selected(const Document *document, RecordRef ref)
{
    if (ref.kind == RECORD_OBJECT)
        return ref.area == document->area &&
               numbers_find(&document->selection.objects, ref_number(&document->world, ref)) >= 0;
    RecordRef selected = selected_or_area(document);
    return selected.kind == ref.kind && selected.area == ref.area && selected.index == ref.index;
}

/* Scripts are nowhere in the view. */
static bool can_hide(RecordKind kind)
{
    return kind == RECORD_AREA || kind == RECORD_OBJECT || kind == RECORD_ENTRANCE || kind == RECORD_TRACK;
}

static int32_t area_of(const World *world, RecordRef ref)
{
    return ref.kind == RECORD_AREA ? ref_number(world, ref) : ref.area;
}

/* Returns the ids, for hide_lock.h, of all that a row's switches act on. */
static Numbers switched_ids(const World *world, RecordRef ref)
{
    const Area *area = world_area(world, area_of(world, ref));
    const Object *object = ref.kind == RECORD_OBJECT ? ref_record(world, ref) : NULL;
    Numbers ids = { 0 };
    if (ref.kind == RECORD_AREA) {
        ARRAY_EACH (const Object, each, &area->objects)
            ARRAY_PUSH(&ids, each->id);
    } else if (object && object->members.count) {
        int32_t id = object->id;
        ids = group_expand(area, &(Numbers){ &id, 1, 1 });
        ARRAY_EACH (int32_t, index, &ids)
            *index = area->objects.items[*index].id;
    } else {
        ARRAY_PUSH(&ids, hide_lock_id(ref.kind, ref_number(world, ref)));
    }
    return ids;
}

static bool are_all(const Statuses *statuses, int32_t area, const Numbers *ids, HideLock how)
{
    ARRAY_EACH (const int32_t, id, ids)
        if (hide_lock_of(statuses, area, *id) != how)
            return false;
    return ids->count > 0;
}

void row_toggle(Document *document, RecordRef ref, HideLock how)
{
    if (!can_hide(ref.kind))
        return;
    int32_t area = area_of(&document->world, ref);
    Numbers ids = switched_ids(&document->world, ref);
    bool already = are_all(&document->statuses, area, &ids, how);
    ARRAY_EACH (const int32_t, id, &ids)
        hide_lock_set(&document->statuses, area, *id, already ? HIDE_LOCK_NONE : how);
    ARRAY_FREE(&ids);
}

/* A group is marked along with its members, so it can answer for itself. */
static bool row_is(const Document *document, RecordRef ref, HideLock how)
{
    const World *world = &document->world;
    if (ref.kind != RECORD_AREA)
        return hide_lock_of(&document->statuses, ref.area, hide_lock_id(ref.kind, ref_number(world, ref))) ==
               how;
    const Area *area = ref_record(world, ref);
    ARRAY_EACH (const Object, object, &area->objects)
        if (hide_lock_of(&document->statuses, area->id, object->id) != how)
            return false;
    return area->objects.count > 0;
}

static bool is_of_type(const World *world, RecordRef ref, ObjectType type)
{
    return ref.kind == RECORD_OBJECT && ((const Object *)ref_record(world, ref))->type == type;
}

static void paint_text(Ui *ui, Rect rect, const World *world, RecordRef ref, bool selected)
{
    Text number = { 0 };
    text_print(&number, "%03d", ref_number(world, ref));
    uint32_t faint = selected ? COLOR_CYAN : COLOR_SHADOW;
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], cut_left(&rect, number.count * SMALL_CHAR_WIDTH, GAP),
                 number.items, faint, ALIGN_LEFT);
    const char *name = ref_name(world, ref);
    Text noun = { 0 };
    if (is_of_type(world, ref, OBJECT_INSTANCE)) {
        text_print(&noun, "= ");
        instance_describe_source(world, ref, &noun);
    } else {
        text_print(&noun, "%s", outline_noun(world, ref));
    }
    ui_text(ui, rect, *name ? name : noun.items,
            !*name     ? faint
            : selected ? COLOR_WHITE
                       : COLOR_INK,
            ALIGN_LEFT);
    ARRAY_FREE(&noun);
    ARRAY_FREE(&number);
}

void row_paint(Shell *shell, Rect rect, const OutlineRow *row, bool pointed)
{
    const Document *document = shell->document;
    const World *world = &document->world;
    const Canvas *canvas = &shell->ui.canvas;
    RowParts parts = row_parts(rect, row->depth);
    bool selected = row_is_selected(document, row->ref);
    const char *const *art = is_of_type(world, row->ref, OBJECT_GROUP)      ? group_art
                             : is_of_type(world, row->ref, OBJECT_INSTANCE) ? instance_art
                                                                            : kind_arts[row->ref.kind];
    if (pointed)
        canvas_fill(canvas, rect, COLOR_LIGHT);
    if (selected)
        canvas_fill(canvas, (Rect){ parts.text.left - 1, rect.top, parts.text.width + 1, rect.height },
                    COLOR_NAVY);
    if (row->holds)
        canvas_art(canvas, parts.arrow, row->open ? open_art : closed_art, false);
    canvas_art(canvas, parts.icon, art, false);
    paint_text(&shell->ui, parts.text, world, row->ref, selected);
    if (row->mark > MARK_NONE)
        canvas_art(canvas, parts.mark, mark_arts[row->mark], false);
    if (!can_hide(row->ref.kind))
        return;
    bool hidden = row_is(document, row->ref, HIDE_LOCK_HIDDEN),
         locked = row_is(document, row->ref, HIDE_LOCK_LOCKED);
    canvas_art(canvas, parts.hide, hidden ? shut_eye_art : eye_art, false);
    if (locked || pointed || selected)
        canvas_art(canvas, parts.lock, locked ? locked_art : unlocked_art, false);
}
