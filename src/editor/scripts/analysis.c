#include "analysis.h"

#include "../workbench.h"
#include "sharers.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/names.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

/* The animator may not be in the world yet, so its name is sought as it was typed. */
static bool names_animator(const ScriptEditor *script, const Animator *animator)
{
    FclCode code = { 0 };
    fcl_skim(world_language(&script->editor->document.world), script->buffer.text.items, &code, NULL);
    bool named = false;
    ARRAY_EACH (const FclInstruction, instruction, &code.instructions) {
        FclOperand first = fcl_operand(&code, instruction, 0);
        named |= operand_kind(instruction, 0) == OPERAND_ANIMATOR &&
                 (first.form == FORM_NUMBER ? first.value == animator->id
                                            : names_match(fcl_name(&code, first), animator->name));
    }
    fcl_free(&code);
    return named;
}

static void make_moveable(Edit *edit, RecordRef ref, bool yields)
{
    int32_t id = ref_number(edit->world, ref);
    Numbers parts = group_expand(world_area(edit->world, ref.area), &(Numbers){ &id, 1, 1 });
    ARRAY_EACH (const int32_t, index, &parts) {
        Object *part = edit_change(edit, (RecordRef){ RECORD_OBJECT, ref.area, *index });
        part->moveable |= part->type != OBJECT_GROUP;
        part->yields |= yields && shape_of(part->type)->body;
    }
    ARRAY_FREE(&parts);
}

/* Adds the mechanisms that the text names, and makes their object moveable. */
static void add_mechanisms(const ScriptEditor *script, Edit *edit)
{
    RecordRef ref = script->ref;
    ARRAY_EACH (const Mechanism, mechanism, &script->mechanisms) {
        int32_t id = mechanism->animator.id;
        if (!names_animator(script, &mechanism->animator) ||
            area_animator(world_area(edit->world, ref.area), id))
            continue;
        edit_add(edit, RECORD_ANIMATOR, ref.area, &mechanism->animator);
        if (ref_find(edit->world, RECORD_VARIABLE, 0, mechanism->variable.id).index < 0)
            edit_add(edit, RECORD_VARIABLE, 0, &mechanism->variable);
        make_moveable(edit, ref, mechanism->yields);
    }
}

static void make_script(const Document *document, const void *owner, Edit *edit)
{
    const ScriptEditor *script = owner;
    script_store_shared(document, edit, script->ref, script->buffer.text.items);
    add_mechanisms(script, edit);
}

bool script_is_changed(const ScriptEditor *script)
{
    return strcmp(script->buffer.text.items, string_or_empty(script->stored)) != 0;
}

const char *referent_name(const World *world, Referent referent)
{
    const char *name = ref_name(world, ref_find(world, referent.kind, referent.area, referent.number));
    return !*name && referent.kind == RECORD_VARIABLE ? system_variable_name(world, referent.number) : name;
}

static void find_notes(ScriptEditor *script)
{
    enum { LONGEST_NOTE = 20 };
    script->notes.count = 0;
    ARRAY_EACH (const Reference, reference, &script->references) {
        RecordKind kind = reference->to.kind;
        if (reference->by_name || (kind != RECORD_VARIABLE && kind != RECORD_ANIMATOR &&
                                   kind != RECORD_PROCEDURE && kind != RECORD_MESSAGE))
            continue;
        const char *name = referent_name(&script->editor->document.world, reference->to);
        const char *end = name;
        for (int i = 0; i < LONGEST_NOTE; i++)
            utf8_next(&end);
        Note note = { .offset = reference->span.offset + reference->span.length };
        string_fit(note.name, (size_t)(end - name) + 1, name);
        if (*name)
            ARRAY_PUSH(&script->notes, note);
    }
}

void script_analyse(ScriptEditor *script)
{
    World *world = &script->editor->document.world;
    const char *text = script->buffer.text.items;
    if (script_is_changed(script))
        transaction_update(&script->editor->document, make_script, script);
    else
        transaction_cancel(&script->editor->document, script);
    transactions_lay(&script->editor->document);
    problems_free(&script->problems);
    ARRAY_FREE(&script->references);
    Checker *checker = checker_new(world);
    checker_check(checker, script->ref, text, &script->problems, &script->references);
    checker_free(checker);
    find_notes(script);

    script->analysed_changes = script->buffer.changes;
    script->analysed_version = document_version(&script->editor->document);
}

static bool is_among(const References *references, const Reference *sought)
{
    ARRAY_EACH (const Reference, reference, references)
        if (reference->span.offset == sought->span.offset && referents_equal(reference->to, sought->to))
            return true;
    return false;
}

/* From the last name to the first, so that the places of the others hold. */
static void respell_lost_names(ScriptEditor *script, const World *world)
{
    TextBuffer *buffer = &script->buffer;
    References now = references_in_script(world, script->ref, buffer->text.items);
    for (int i = script->references.count - 1; i >= 0; i--) {
        const Reference *then = &script->references.items[i];
        if (!then->by_name || is_among(&now, then))
            continue;
        Text spelling = { 0 };
        references_spell(world, script->ref, then->to, &spelling);
        int cursor = buffer->cursor, end = then->span.offset + then->span.length;
        buffer_move(buffer, then->span.offset, false);
        buffer_move(buffer, end, true);
        if (buffer_insert(buffer, spelling.items))
            cursor = cursor < end ? min32(cursor, then->span.offset) : cursor + buffer->cursor - end;
        buffer_move(buffer, cursor, false);
        ARRAY_FREE(&spelling);
    }
    ARRAY_FREE(&now);
}

void script_follow_renames(ScriptEditor *script)
{
    Document *document = &script->editor->document;
    if (script->analysed_changes != script->buffer.changes ||
        script->analysed_version == document_version(document))
        return;
    transactions_lay(document);
    respell_lost_names(script, &document->world);
    transactions_lift(document);
    string_replace(&script->stored, script_text(&document->world, script->ref));
}

const Reference *script_reference_at_cursor(const ScriptEditor *script)
{
    int cursor = script->buffer.cursor;
    ARRAY_EACH (const Reference, reference, &script->references)
        if (cursor >= reference->span.offset && cursor <= reference->span.offset + reference->span.length)
            return reference;
    return NULL;
}
