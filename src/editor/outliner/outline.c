#include "outline.h"

#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/scripts.h"

/* Objects come last, since there may be thousands. */
static const RecordKind area_kinds[] = { RECORD_ENTRANCE, RECORD_ANIMATOR, RECORD_TRACK,
                                         RECORD_AREA_CONDITION, RECORD_OBJECT };
static const RecordKind world_kinds[] = { RECORD_GENERAL_CONDITION, RECORD_PROCEDURE };

static int32_t open_key(const World *world, RecordRef ref)
{
    int32_t number = ref_number(world, ref);
    return ref.kind == RECORD_AREA ? -number : ref.area * (MOST_ID + 1) + number;
}

static bool is_open(const Outline *outline, const World *world, RecordRef ref)
{
    return numbers_find(&outline->opened, open_key(world, ref)) >= 0;
}

void outline_set_open(Outline *outline, const World *world, RecordRef ref, bool open)
{
    int index = numbers_find(&outline->opened, open_key(world, ref));
    if (open && index < 0)
        ARRAY_PUSH(&outline->opened, open_key(world, ref));
    else if (!open && index >= 0)
        ARRAY_REMOVE(&outline->opened, index);
}

void outline_reveal(Outline *outline, const World *world, RecordRef ref)
{
    if (ref.kind == RECORD_AREA || ref_in_area(ref.kind))
        outline_set_open(outline, world,
                         ref.kind == RECORD_AREA ? ref : ref_find(world, RECORD_AREA, 0, ref.area), true);
    if (ref.kind != RECORD_OBJECT)
        return;
    Numbers parents = group_parents(world_area(world, ref.area));
    while ((ref.index = parents.items[ref.index]) != NO_GROUP)
        outline_set_open(outline, world, ref, true);
    ARRAY_FREE(&parents);
}

const char *outline_noun(const World *world, RecordRef ref)
{
    return ref.kind == RECORD_OBJECT ? object_type_names[((const Object *)ref_record(world, ref))->type]
                                     : ref_noun(ref.kind);
}

static bool passes_filter(const Outline *outline, const World *world, RecordRef ref, Text *scratch)
{
    if (!*outline->filter)
        return true;
    scratch->count = 0;
    text_print(scratch, "%03d %s %s", ref_number(world, ref), outline_noun(world, ref), ref_name(world, ref));
    return text_has_words(scratch->items, outline->filter);
}

static void add_list(Outline *outline, const World *world, RecordKind kind, int32_t area)
{
    Text scratch = { 0 };
    int count = ref_count(world, kind, area);
    for (RecordRef ref = { kind, area, 0 }; ref.index < count; ref.index++)
        if (passes_filter(outline, world, ref, &scratch))
            ARRAY_PUSH(&outline->rows, (OutlineRow){ ref, .depth = area != 0 });
    ARRAY_FREE(&scratch);
}

/* It is walked by links, since groups may lie thousands deep. */
static void add_object_tree(Outline *outline, const World *world, const Area *area)
{
    Numbers parents = group_parents(area), first = { 0 }, next = { 0 };
    ARRAY_RESIZE(&first, parents.count + 1); /* by parent + 1; each of these holds an index + 1 */
    ARRAY_RESIZE(&next, parents.count);
    for (int i = parents.count - 1; i >= 0; i--) {
        next.items[i] = first.items[parents.items[i] + 1];
        first.items[parents.items[i] + 1] = i + 1;
    }
    for (int at = first.items[0] - 1, depth = 1; at >= 0;) {
        OutlineRow row = { { RECORD_OBJECT, area->id, at }, depth, .holds = first.items[at + 1] };
        row.open = row.holds && is_open(outline, world, row.ref);
        ARRAY_PUSH(&outline->rows, row);
        depth += row.open;
        for (; !row.open && !next.items[at] && parents.items[at] != NO_GROUP; depth--)
            at = parents.items[at];
        at = (row.open ? first.items[at + 1] : next.items[at]) - 1;
    }
    ARRAY_FREE(&parents);
    ARRAY_FREE(&first);
    ARRAY_FREE(&next);
}

static void add_area(Outline *outline, const World *world, RecordRef ref)
{
    const Area *area = ref_record(world, ref);
    bool filtered = *outline->filter;
    bool open = filtered || is_open(outline, world, ref);
    ARRAY_PUSH(&outline->rows, (OutlineRow){ ref, 0, !filtered, .open = open });
    int count = outline->rows.count;
    for (int i = 0; open && i < COUNT_OF(area_kinds); i++)
        if (area_kinds[i] == RECORD_OBJECT && !filtered)
            add_object_tree(outline, world, area);
        else
            add_list(outline, world, area_kinds[i], area->id);
    Text scratch = { 0 };
    if (outline->rows.count == count && !passes_filter(outline, world, ref, &scratch))
        outline->rows.count--;
    ARRAY_FREE(&scratch);
}

void outline_fill(Outline *outline, const World *world)
{
    outline->rows.count = 0;
    for (int i = 0; i < world->areas.count; i++)
        add_area(outline, world, (RecordRef){ RECORD_AREA, 0, i });
    for (int i = 0; i < COUNT_OF(world_kinds); i++)
        add_list(outline, world, world_kinds[i], 0);
}

int outline_find(const Outline *outline, RecordRef ref)
{
    for (int i = 0; i < outline->rows.count; i++) {
        RecordRef other = outline->rows.items[i].ref;
        if (other.index == ref.index && other.kind == ref.kind && other.area == ref.area)
            return i;
    }
    return -1;
}

static void mark_row(OutlineRow *row, const World *world, Checker *checker)
{
    const char *text = field_find(ref_type(row->ref.kind), "fcl") ? script_text(world, row->ref) : "";
    Problems problems = { 0 };
    if (*text)
        checker_check(checker, row->ref, text, &problems, NULL);
    row->mark = problems_first_error(&problems) ? MARK_ERROR
                : problems.count                ? MARK_WARNING
                : *text                         ? MARK_SCRIPT
                                                : MARK_NONE;
    problems_free(&problems);
}

void outline_check(Outline *outline, const World *world, int first, int end)
{
    Checker *checker = checker_new(world);
    for (int i = first; i < end; i++)
        if (outline->rows.items[i].mark == MARK_UNKNOWN)
            mark_row(&outline->rows.items[i], world, checker);
    checker_free(checker);
}

void outline_free(Outline *outline)
{
    ARRAY_FREE(&outline->rows);
    ARRAY_FREE(&outline->opened);
}
