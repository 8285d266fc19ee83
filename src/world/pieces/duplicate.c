/* A copy of a whole area keeps every number but the area's own and those of its pieces' variables. */
#include "vrstudio/world/pieces.h"

#include "vrstudio/world/scripts.h"

#include <stdio.h>

/* The number goes after as much of the name as leaves room for it. */
static void number_name(char name[NAME_SIZE], uint8_t number)
{
    char stem[NAME_SIZE - sizeof " 255"];
    string_fit(stem, sizeof stem, name);
    if (*stem)
        snprintf(name, NAME_SIZE, "%s %d", stem, number);
}

/* A procedure serves both areas, so a variable that one uses must too. */
static bool is_in_a_procedure(const World *world, int32_t variable)
{
    References references = references_to(world, (Referent){ RECORD_VARIABLE, 0, variable });
    bool found = false;
    ARRAY_EACH (const Reference, reference, &references)
        found |= reference->from.kind == RECORD_PROCEDURE;
    ARRAY_FREE(&references);
    return found;
}

/* Adds a variable for each VARIABLE_OF_PIECE that the area's objects set, while there are unused ones. */
static void add_own_variables(Edit *edit, const Area *area, int32_t fresh[VARIABLE_COUNT])
{
    const World *world = edit->world;
    Numbers ids = { 0 };
    ARRAY_EACH (const Object, object, &area->objects)
        ARRAY_PUSH(&ids, object->id);
    World piece = piece_extract(world, area->id, &ids);
    ARRAY_EACH (Variable, own, &piece.variables) {
        const Variable *ours = ref_record(world, ref_find(world, RECORD_VARIABLE, 0, own->id));
        if (own->scope != VARIABLE_OF_PIECE || !ours || ours->scope != VARIABLE_OF_PIECE ||
            is_in_a_procedure(world, own->id))
            continue;
        int32_t id = references_free_number(world, RECORD_VARIABLE, 0);
        if (!id)
            break;
        fresh[own->id] = id;
        own->id = id;
        number_name(own->name, (uint8_t)id);
        edit_add(edit, RECORD_VARIABLE, 0, own);
    }
    world_free(&piece);
    ARRAY_FREE(&ids);
}

static void redirect_script(const World *world, ScriptText script, const int32_t *fresh, Area *copy)
{
    References references = references_in_script(world, script.ref, script.text);
    Text text = { 0 };
    int done = 0;
    ARRAY_EACH (const Reference, reference, &references) {
        Referent to = reference->to;
        bool own_area = to.kind == RECORD_AREA && to.number == script.ref.area;
        if (!own_area && !(to.kind == RECORD_VARIABLE && fresh[to.number]))
            continue;
        text_print(&text, "%.*s", reference->span.offset - done, script.text + done);
        if (own_area)
            text_print(&text, "%d", copy->id);
        else
            references_spell(world, script.ref, (Referent){ RECORD_VARIABLE, 0, fresh[to.number] }, &text);
        done = reference->span.offset + reference->span.length;
    }
    text_print(&text, "%s", script.text + done);
    void *record = field_item(ref_list(script.ref.kind), copy, script.ref.index);
    string_replace(field_member(field_find(ref_type(script.ref.kind), "fcl"), record), text.items);
    ARRAY_FREE(&text);
    ARRAY_FREE(&references);
}

Area area_duplicate(Edit *edit, int32_t original, int32_t id)
{
    const World *world = edit->world;
    Area copy;
    record_copy(&area_record, &copy, world_area(world, original));
    int32_t fresh[VARIABLE_COUNT] = { 0 };
    add_own_variables(edit, &copy, fresh);
    copy.id = id;
    number_name(copy.name, (uint8_t)id);
    ARRAY_EACH (Object, object, &copy.objects)
        object->from = object->from == original ? 0 : object->from;
    ScriptTexts scripts = world_scripts(world);
    ARRAY_EACH (const ScriptText, script, &scripts)
        if (script->ref.area == original)
            redirect_script(world, *script, fresh, &copy);
    ARRAY_FREE(&scripts);
    return copy;
}
