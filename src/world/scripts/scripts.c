#include "vrstudio/world/scripts.h"

#include "vrstudio/world/edition.h"

const Language *world_language(const World *world)
{
    return world_edition(world)->language;
}

static void add_scripts(const World *world, RecordKind kind, int32_t area, ScriptTexts *scripts)
{
    const Field *list = ref_list(kind);
    const Field *fcl = field_find(list->type, "fcl");
    const void *holder = ref_holder(world, (RecordRef){ kind, area, 0 });
    for (int i = 0, count = field_array(list, holder).count; i < count; i++) {
        const char *text = field_string(fcl, field_item(list, holder, i));
        if (*text)
            ARRAY_PUSH(scripts, (ScriptText){ { kind, area, i }, text });
    }
}

ScriptTexts world_scripts(const World *world)
{
    ScriptTexts scripts = { 0 };
    add_scripts(world, RECORD_GENERAL_CONDITION, 0, &scripts);
    add_scripts(world, RECORD_PROCEDURE, 0, &scripts);
    ARRAY_EACH (const Area, area, &world->areas) {
        add_scripts(world, RECORD_AREA_CONDITION, area->id, &scripts);
        add_scripts(world, RECORD_OBJECT, area->id, &scripts);
        add_scripts(world, RECORD_ANIMATOR, area->id, &scripts);
    }
    return scripts;
}

const char *script_text(const World *world, RecordRef ref)
{
    const Field *fcl = field_find(ref_type(ref.kind), "fcl");
    const void *record = ref_record(world, ref);
    return fcl && record ? field_string(fcl, record) : "";
}

void script_store(Edit *edit, RecordRef ref, const char *text)
{
    string_replace(field_member(field_find(ref_type(ref.kind), "fcl"), edit_change(edit, ref)), text);
}
