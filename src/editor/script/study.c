#include "draft_script.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

static bool names_animator(const References *references, Place place, int32_t id)
{
    ARRAY_EACH (const Reference, reference, references)
        if (reference->to.kind == RECORD_ANIMATOR && reference->to.area == place.area &&
            reference->to.number == id)
            return true;
    return false;
}

/* Adds the mechanisms that the text names, and makes their object moveable. */
static void add_mechanisms(const DraftScript *draft, Edit *edit)
{
    Place place = draft->place;
    ARRAY_EACH (const Mechanism, mechanism, &draft->mechanisms) {
        int32_t id = mechanism->animator.id;
        if (!names_animator(&draft->references, place, id) ||
            area_animator(world_area(edit->world, place.area), id))
            continue;
        edit_add(edit, RECORD_ANIMATOR, place.area, &mechanism->animator);
        if (place_find(edit->world, RECORD_VARIABLE, 0, mechanism->variable.id).index < 0)
            edit_add(edit, RECORD_VARIABLE, 0, &mechanism->variable);
        ((Object *)edit_change(edit, place))->moveable = true;
    }
}

static void make_script(const Editor *editor, const void *owner, Edit *edit)
{
    (void)editor;
    const DraftScript *draft = owner;
    script_store(edit, draft->place, draft->buffer.text.items);
    add_mechanisms(draft, edit);
}

bool draft_is_changed(const DraftScript *draft)
{
    return strcmp(draft->buffer.text.items, string_or_empty(draft->stored)) != 0;
}

const char *referent_name(const World *world, Referent referent)
{
    const char *name = place_name(world, place_find(world, referent.kind, referent.area, referent.number));
    return !*name && referent.kind == RECORD_VARIABLE ? system_variable_name(world, referent.number) : name;
}

static void find_notes(DraftScript *draft)
{
    enum { LONGEST_NOTE = 20 };
    draft->notes.count = 0;
    ARRAY_EACH (const Reference, reference, &draft->references) {
        RecordKind kind = reference->to.kind;
        if (kind != RECORD_VARIABLE && kind != RECORD_ANIMATOR && kind != RECORD_PROCEDURE &&
            kind != RECORD_MESSAGE)
            continue;
        const char *name = referent_name(&draft->editor->world, reference->to);
        const char *end = name;
        for (int i = 0; i < LONGEST_NOTE; i++)
            utf8_next(&end);
        Note note = { .offset = reference->span.offset + reference->span.length };
        string_fit(note.name, (size_t)(end - name) + 1, name);
        if (*name)
            ARRAY_PUSH(&draft->notes, note);
    }
}

void draft_study(DraftScript *draft)
{
    World *world = &draft->editor->world;
    const char *text = draft->buffer.text.items;
    ARRAY_FREE(&draft->references);
    draft->references = references_in_script(world, draft->place, text);

    if (draft_is_changed(draft))
        transaction_update(draft->editor, make_script, draft);
    else
        transaction_cancel(draft->editor, draft);
    transactions_lay(draft->editor);
    problems_free(&draft->problems);
    check_script(world, draft->place, text, &draft->problems);
    find_notes(draft);
    draft_fill_list(draft);

    draft->studied_changes = draft->buffer.changes;
    draft->studied_version = editor_version(draft->editor);
}

const Reference *draft_reference_at_cursor(const DraftScript *draft)
{
    int cursor = draft->buffer.cursor;
    ARRAY_EACH (const Reference, reference, &draft->references)
        if (cursor >= reference->span.offset && cursor <= reference->span.offset + reference->span.length)
            return reference;
    return NULL;
}
