/* The scripts that could be concerned are bound in the world as it was before the edit, and each name is then
 * tried in the world as it is. What a text means depends only on its area, so that is how a script is known
 * again, wherever it now is in its list; one that the edit has written is left alone. */
#include "respell.h"

#include "vrstudio/world/scripts.h"

#include <string.h>

enum { MOST_SOUGHT = 8 }; /* beyond so many names, reading every script is quicker than looking for them */

typedef struct {
    Referent from, to;
    char name[NAME_SIZE];
} Rename;

typedef struct {
    uint64_t key; /* of its area and text */
    int code;     /* an index of Renaming.codes */
} OldScript;

typedef struct {
    char text[NAME_SIZE];
} Name;

typedef ARRAY(Name) NameList;

typedef struct {
    Edit *edit;
    ARRAY(Rename) renames;
    NameList sought;          /* the names whose meaning may have changed */
    bool any_name;            /* may have */
    NameList chosen;          /* by the designer, who can be asked for another */
    ARRAY(OldScript) scripts; /* in the order of their keys */
    ARRAY(FclCode) codes;     /* in that of the world, in which they are used and freed */
    Names names;
    Respellings respellings;
    const Field *name_fields[RECORD_KIND_COUNT]; /* of the kinds that a script can name */
    Error *err;
} Renaming;

static const char *name_of(const Renaming *renaming, RecordKind kind, const void *record)
{
    const Field *name = renaming->name_fields[kind];
    return name && record ? field_string(name, record) : "";
}

static Referent referent_of(RecordRef ref, const void *record)
{
    const RecordType *type = ref_type(ref.kind);
    return (Referent){ ref.kind, ref.area, type->numbered ? record_id(type, record) : ref.index + 1 };
}

static void list_name(NameList *list, const char *name)
{
    ARRAY_PUSH(list, (Name){ "" });
    string_fit(list->items[list->count - 1].text, NAME_SIZE, name);
}

static void seek(Renaming *renaming, const char *name)
{
    renaming->any_name |= *name && renaming->sought.count == MOST_SOUGHT;
    if (*name && !renaming->any_name)
        list_name(&renaming->sought, name);
}

static bool shows_more(const Area *before, const Area *after)
{
    const Numbers *now = &after->globals;
    return !before || (now->count && (now->count != before->globals.count ||
                                      memcmp(now->items, before->globals.items,
                                             sizeof *now->items * (size_t)now->count) != 0));
}

/* A variable is there with or without a record, so adding or removing that only names it. */
static void note_change(void *context, RecordRef ref, const void *before, const void *after)
{
    Renaming *renaming = context;
    const char *old = name_of(renaming, ref.kind, before), *now = name_of(renaming, ref.kind, after);
    if (ref.kind == RECORD_AREA && after)
        renaming->any_name |= shows_more(before, after);
    if (strcmp(old, now) == 0 || (!after && ref.kind != RECORD_VARIABLE))
        return;
    seek(renaming, old);
    seek(renaming, now);
    if (*now && (before || ref.kind == RECORD_VARIABLE))
        list_name(&renaming->chosen, now);
    if (!before)
        return;
    Rename rename = { referent_of(ref, before), referent_of(ref, after ? after : before), "" };
    string_fit(rename.name, sizeof rename.name, now);
    ARRAY_PUSH(&renaming->renames, rename);
}

static bool may_be_concerned(const Renaming *renaming, const char *text)
{
    ARRAY_EACH (const Name, sought, &renaming->sought)
        if (!renaming->any_name && text_may_name(text, sought->text))
            return true;
    return renaming->any_name;
}

static uint64_t key_of(ScriptText script)
{
    return bytes_hash(script.text, strlen(script.text)) + (uint64_t)script.ref.area;
}

static int compare_keys(const void *a, const void *b)
{
    uint64_t first = ((const OldScript *)a)->key, second = ((const OldScript *)b)->key;
    return (first > second) - (first < second);
}

/* Returns empty code. Neighbours are often alike, so the next script will seldom have to grow it. */
static FclCode room_like(const FclCode *code)
{
    FclCode room = { 0 };
    ARRAY_RESERVE(&room.instructions, code->instructions.count);
    ARRAY_RESERVE(&room.operands, code->operands.count);
    return room;
}

static void bind_old_scripts(Renaming *renaming)
{
    const World *world = renaming->edit->world;
    edit_undo(renaming->edit);
    ScriptTexts scripts = world_scripts(world);
    FclCode code = { 0 };
    ARRAY_EACH (const ScriptText, script, &scripts) {
        if (!may_be_concerned(renaming, script->text))
            continue;
        fcl_skim(world_language(world), script->text, &code, NULL);
        if (!code.names.count)
            continue;
        names_bind(&renaming->names, script->ref, &code, NULL);
        ARRAY_PUSH(&renaming->scripts, (OldScript){ key_of(*script), renaming->codes.count });
        ARRAY_PUSH(&renaming->codes, code);
        code = room_like(&code);
    }
    fcl_free(&code);
    ARRAY_FREE(&scripts);
    names_free(&renaming->names);
    edit_redo(renaming->edit);
    if (renaming->scripts.items)
        qsort(renaming->scripts.items, (size_t)renaming->scripts.count, sizeof(OldScript), compare_keys);
}

/* One name in one script. */
typedef struct {
    RecordRef script;
    const FclCode *code;
    const FclInstruction *instruction;
    int index;
} Use;

static bool refuse(const Renaming *renaming, const Use *use, const char *name)
{
    Text title = { 0 };
    ref_describe(renaming->edit->world, use->script, &title);
    error_write(renaming->err,
                "Then \"%s\" could mean two things in line %d of %s. Give them different names.", name,
                fcl_operand(use->code, use->instruction, use->index).span.line, title.items);
    ARRAY_FREE(&title);
    return false;
}

/* Writes the thing so that nothing else can be meant: with its area, and by number if its name will not do.
 */
static bool pin(Renaming *renaming, const Use *use, Referent meant, const char *name)
{
    const FclInstruction *instruction = use->instruction;
    FclOperand operand = fcl_operand(use->code, instruction, use->index);
    bool takes_area = ref_in_area(meant.kind) && operand_kind(instruction, use->index + 1) == OPERAND_AREA;
    FclOperand area = fcl_operand(use->code, instruction, use->index + 1);
    Text *text = respell(&renaming->respellings, operand.span);
    bool by_name = takes_area && names_find(&renaming->names, meant.kind, meant.area, name).count == 1;
    if (by_name)
        fcl_spell_name(world_language(renaming->edit->world), name, text);
    else
        spell_number(meant, text);
    if (!takes_area)
        return !*name || !ref_in_area(meant.kind) || use->script.area != ANY_AREA ||
               refuse(renaming, use, name);
    if (area.value == meant.area || (!by_name && !area.value && meant.area == use->script.area))
        return true;
    if (use->index + 1 == instruction->operand_count)
        text_print(text, ",");
    else if (area.name)
        return true; /* it shows the global that is meant */
    else
        text = respell(&renaming->respellings, area.span);
    spell_referent(&renaming->names, ANY_AREA, (Referent){ RECORD_AREA, 0, meant.area }, text);
    return true;
}

static bool follow_name(Renaming *renaming, const Use *use)
{
    const World *world = renaming->edit->world;
    FclOperand operand = fcl_operand(use->code, use->instruction, use->index);
    RecordKind kind = operand.form == FORM_VARIABLE
                          ? RECORD_VARIABLE
                          : operand_record(operand_kind(use->instruction, use->index));
    Referent meant = { kind, operand.area, operand.value };
    const char *typed = fcl_name(use->code, operand), *name = typed;
    ARRAY_EACH (const Rename, rename, &renaming->renames) {
        if (referents_equal(rename->from, meant)) {
            meant = rename->to;
            name = rename->name;
        }
    }
    Namesakes found =
        names_resolve(&renaming->names, use->script, use->code, use->instruction, use->index, name);
    if (found.count == 1 && referents_equal(found.first, meant)) {
        if (!names_match(name, typed))
            fcl_spell_name(world_language(world), name, respell(&renaming->respellings, operand.span));
        return true;
    }
    bool is_gone = name == typed &&
                   (!found.count ||
                    !names_match(name, ref_name(world, ref_find(world, kind, meant.area, meant.number))));
    if (is_gone)
        return true;
    ARRAY_EACH (const Name, chosen, &renaming->chosen)
        if (names_match(chosen->text, name))
            return refuse(renaming, use, name);
    return pin(renaming, use, meant, name);
}

static bool compiles(const World *world, const char *text)
{
    FclCode code = { 0 };
    bool good = fcl_skim(world_language(world), text, &code, NULL);
    fcl_free(&code);
    return good;
}

static bool follow_in_script(Renaming *renaming, ScriptText script, const FclCode *code)
{
    const World *world = renaming->edit->world;
    bool good = true;
    for (int node = 0; node < fcl_node_count(code); node++) {
        Use use = { script.ref, code, fcl_node(code, node), 0 };
        for (; good && use.index < use.instruction->operand_count; use.index++) {
            FclOperand operand = fcl_operand(code, use.instruction, use.index);
            good = !operand.name || operand.form == FORM_NAME || follow_name(renaming, &use);
        }
    }
    char *text = respellings_apply(&renaming->respellings, script.text);
    if (good && text && strchr(text, '{') && !compiles(world, text) && compiles(world, script.text))
        good = error_set(renaming->err, "A script shows this within text, so its name cannot have a \".");
    if (good && text)
        script_store(renaming->edit, script.ref, text);
    free(text);
    return good;
}

static bool follow_names(Renaming *renaming)
{
    bind_old_scripts(renaming);
    if (!renaming->scripts.items)
        return true;
    bool good = true;
    ScriptTexts scripts = world_scripts(renaming->edit->world);
    for (int i = 0; good && i < scripts.count; i++) {
        const OldScript *old =
            bsearch(&(OldScript){ .key = key_of(scripts.items[i]) }, renaming->scripts.items,
                    (size_t)renaming->scripts.count, sizeof(OldScript), compare_keys);
        good = !old || follow_in_script(renaming, scripts.items[i], &renaming->codes.items[old->code]);
    }
    ARRAY_FREE(&scripts);
    return good;
}

bool scripts_commit(Edit *edit, Error *err)
{
    Renaming renaming = { edit, .names.world = edit->world, .err = err };
    for (RecordKind kind = RECORD_WORLD; kind < RECORD_KIND_COUNT; kind++)
        renaming.name_fields[kind] = scripts_refer_to(kind) ? field_find(ref_type(kind), "name") : NULL;
    if (world_language(edit->world)->expressions && !edit->keeps_meanings && !edit_only_adjusts(edit))
        edit_review(edit, note_change, &renaming);
    bool good = (!renaming.any_name && !renaming.sought.count) || follow_names(&renaming);
    ARRAY_EACH (FclCode, code, &renaming.codes)
        fcl_free(code);
    ARRAY_FREE(&renaming.codes);
    ARRAY_FREE(&renaming.scripts);
    ARRAY_FREE(&renaming.renames);
    ARRAY_FREE(&renaming.sought);
    ARRAY_FREE(&renaming.chosen);
    names_free(&renaming.names);
    if (!good)
        edit_cancel(edit);
    return good && edit_commit(edit, err);
}
