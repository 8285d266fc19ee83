/* A step is described from its changes, so no command has to give it a name. */
#include "undo.h"

#include "../workbench.h"

#include <stdio.h>
#include <string.h>

/* The weightiest change of a step. */
typedef struct {
    const char *deed;      /* "moving" */
    char title[HINT_SIZE]; /* of its record */
    RecordRef ref;
    int weight;
    bool several; /* another record's weighs as much */
} Summary;

static bool differs(const Field *field, const void *before, const void *after)
{
    RecordType one = { .fields = field, .field_count = 1 };
    return !record_heads_equal(&one, before, after);
}

/* A change of size may take the position along, so that comes first. */
static const char *deed_of(RecordKind kind, const void *before, const void *after)
{
    static const struct {
        const char *key, *deed;
    } deeds[] = {
        { "size", "reshaping" }, { "points", "reshaping" }, { "tip", "reshaping" },
        { "rot", "turning" },    { "pos", "moving" },       { "shades", "painting" },
        { "wears", "painting" }, { "name", "renaming" },    { "fcl", "editing the script of" },
    };
    if (!before || !after)
        return before ? "deleting" : "adding";
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        const Field *field = field_find(ref_type(kind), deeds[i].key);
        if (field && differs(field, before, after))
            return deeds[i].deed;
    }
    return record_heads_equal(ref_type(kind), before, after) ? NULL : "changing";
}

/* What else an edit does mostly follows from what it adds or deletes, and a script from a name. */
static int weight_of(RecordKind kind, const char *deed, bool added_or_deleted)
{
    bool follows = strstr(deed, "script") || kind == RECORD_WORLD;
    return added_or_deleted ? 3 + (kind == RECORD_OBJECT) + 2 * (kind == RECORD_AREA) : follows ? 1 : 2;
}

static void write_title(RecordRef ref, const void *record, char title[HINT_SIZE])
{
    const RecordType *type = ref_type(ref.kind);
    const Field *field = field_find(type, "name");
    const char *name = field ? field_string(field, record) : "";
    const char *noun =
        ref.kind == RECORD_OBJECT ? object_type_names[((const Object *)record)->type] : ref_noun(ref.kind);
    if (ref.kind == RECORD_WORLD)
        string_fit(title, HINT_SIZE, "the world's settings");
    else
        snprintf(title, HINT_SIZE, "%s %d%s%s%s", noun,
                 type->numbered ? record_id(type, record) : ref.index + 1, *name ? " (" : "", name,
                 *name ? ")" : "");
}

/* The step is only half in the world meanwhile, so this must not ask for memory, which could run out. */
static void note_change(void *context, RecordRef ref, const void *before, const void *after)
{
    Summary *summary = context;
    if (summary->several && summary->weight >= weight_of(ref.kind, "", !before || !after))
        return; /* whatever it did would make no difference */
    const void *record = after ? after : before;
    const char *deed = record ? deed_of(ref.kind, before, after) : NULL;
    int weight = deed ? weight_of(ref.kind, deed, !before || !after) : 0;
    bool is_shelf = ref.kind == RECORD_AREA && record && ((const Area *)record)->id == GLOBALS_AREA;
    if (is_shelf || ref.area == GLOBALS_AREA) /* sources come and go there for the sake of other changes */
        weight = min32(weight, 2 + (ref.kind == RECORD_OBJECT));
    if (deed && weight > summary->weight) {
        *summary = (Summary){ .deed = deed, .ref = ref, .weight = weight };
        write_title(ref, record, summary->title);
    } else if (weight && weight == summary->weight) {
        summary->several |= !before || !after || memcmp(&ref, &summary->ref, sizeof ref) != 0;
    }
}

/* The step must be the last that is in the world. */
static void tell(Editor *editor, const char *verb)
{
    History *history = &editor->document.history;
    Summary summary = { 0 };
    transactions_lift(&editor->document);
    edit_review(&history->steps.items[history->done - 1].edit, note_change, &summary);
    if (summary.deed)
        shell_notice(&editor->shell, "%s %s %s%s", verb, summary.deed, summary.title,
                     summary.several ? " and more" : "");
}

void undo_command(Editor *editor)
{
    tell(editor, "Undid");
    document_undo(&editor->document);
}

void redo_command(Editor *editor)
{
    document_redo(&editor->document);
    tell(editor, "Redid");
}
