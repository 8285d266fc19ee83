/* Before records are deleted: what else would miss them? */
#include "confirm_delete.h"

#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/world/pieces.h"

#include <string.h>

typedef struct {
    void (*proceed)(Editor *editor, const RecordRef *refs, int count);
    int count;
    RecordRef refs[];
} Deletion;

typedef struct {
    const World *world;
    int32_t area; /* that they share */
    bool numbers[RECORD_KIND_COUNT][MOST_ID + 1];
} Doomed;

static bool is_doomed(const Doomed *doomed, RecordKind kind, int32_t area, int32_t number)
{
    if (ref_in_area(kind) && area > ANY_AREA && area <= GLOBALS_AREA && doomed->numbers[RECORD_AREA][area])
        return true;
    return (area == doomed->area || area == ANY_AREA) && number >= 0 && number <= MOST_ID &&
           doomed->numbers[kind][number];
}

static bool record_is_doomed(const void *context, RecordRef ref, const char *text)
{
    (void)text;
    const Doomed *doomed = context;
    return is_doomed(doomed, ref.kind, ref.area, ref_number(doomed->world, ref));
}

/* A group simply loses a member, an instance shows a copy kept in the globals area, and what is itself
 * deleted misses nothing. */
static bool would_dangle(const Doomed *doomed, const Reference *reference)
{
    RecordRef from = reference->from;
    bool provided_for = from.kind == RECORD_OBJECT && reference->to.kind == RECORD_OBJECT &&
                        reference->span.line == 0 && !doomed->numbers[RECORD_AREA][GLOBALS_AREA];
    return !provided_for && is_doomed(doomed, reference->to.kind, reference->to.area, reference->to.number) &&
           !record_is_doomed(doomed, from, NULL);
}

static References dangling_references(const World *world, const RecordRef *refs, int count)
{
    Doomed *doomed = memory_new(sizeof *doomed);
    doomed->world = world;
    doomed->area = refs[0].area;
    for (int i = 0; i < count; i++)
        doomed->numbers[refs[i].kind][ref_number(world, refs[i])] = true;

    /* Asking about one number reads few scripts; an area is also referred to through what is in it. */
    Referent first = { refs[0].kind, refs[0].area, ref_number(world, refs[0]) };
    References references = count == 1 && first.kind != RECORD_AREA
                                ? references_to(world, first)
                                : references_all_but(world, record_is_doomed, doomed);
    int kept = 0;
    ARRAY_EACH (const Reference, reference, &references)
        if (would_dangle(doomed, reference))
            references.items[kept++] = *reference;
    references.count = kept;
    free(doomed);
    return references;
}

static void go_ahead(Editor *editor, int answer, const void *context)
{
    (void)answer;
    const Deletion *deletion = context;
    deletion->proceed(editor, deletion->refs, deletion->count);
}

static void ask_first(Editor *editor, const Deletion *deletion, size_t size, const References *references)
{
    Text text = { 0 };
    if (deletion->count == 1)
        ref_describe(&editor->document.world, deletion->refs[0], &text);
    else
        text_print(&text, "what you are deleting");
    text.items[0] = ascii_upper(text.items[0]);
    text_print(&text, " is referred to by ");
    references_describe(&editor->document.world, references, &text);
    text_print(&text, ".\n\nDelete it all the same?");
    ask(&editor->shell, (Question){ "Still in use", text.items, { "DELETE" }, go_ahead, deletion, size });
    ARRAY_FREE(&text);
}

void confirm_delete(Editor *editor, const RecordRef *refs, int count,
                    void (*proceed)(Editor *editor, const RecordRef *refs, int count))
{
    if (count == 0)
        return;
    References references = dangling_references(&editor->document.world, refs, count);
    if (references.count == 0) {
        proceed(editor, refs, count);
    } else {
        size_t size = sizeof(Deletion) + (size_t)count * sizeof(RecordRef);
        Deletion *deletion = memory_new(size);
        deletion->proceed = proceed;
        deletion->count = count;
        memcpy(deletion->refs, refs, (size_t)count * sizeof(RecordRef));
        ask_first(editor, deletion, size, &references);
        free(deletion);
    }
    ARRAY_FREE(&references);
}

static bool is_the_start(const World *world, RecordRef ref)
{
    int32_t number = ref_number(world, ref), area = world_start_area(world)->id;
    return ref.kind == RECORD_AREA
               ? number == area
               : ref.kind == RECORD_ENTRANCE && ref.area == area && number == world_start_entrance(world);
}

static void choose_new_start(Edit *edit)
{
    const Area *area = world_start_area(edit->world);
    World *world = edit_change(edit, (RecordRef){ .kind = RECORD_WORLD });
    if (!area->entrances.count && world_first_entered_area(world)->entrances.count)
        area = world_first_entered_area(world);
    world->start_area = area->id;
    world->start_entrance = world_start_entrance(world);
}

static void remove_one(Editor *editor, const RecordRef *refs, int count)
{
    (void)count;
    const World *world = &editor->document.world;
    const char *noun = ref_type(refs->kind)->name;
    int32_t number = ref_number(world, *refs);
    bool was_the_start = is_the_start(world, *refs);
    Edit edit = document_edit(&editor->document);
    Error err;
    if (refs->kind == RECORD_AREA && !area_spare_sources(&edit, number, &err)) {
        edit_cancel(&edit);
        alert(&editor->shell, "What its instances show cannot be kept. %s", err.message);
        return;
    }
    edit_remove(&edit, *refs);
    if (was_the_start)
        choose_new_start(&edit);
    if (!shell_apply(&editor->shell, &edit))
        return;
    if (was_the_start && world_start_area(world)->entrances.count)
        shell_notice(&editor->shell, "Deleted %s %d; a game now starts at entrance %d of area %d", noun,
                     number, world->start_entrance, world->start_area);
    else
        shell_notice(&editor->shell, "Deleted %s %d; Ctrl+Z brings it back", noun, number);
}

void delete_record(Editor *editor, RecordRef ref)
{
    confirm_delete(editor, &ref, 1, remove_one);
}
