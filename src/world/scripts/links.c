#include "vrstudio/world/links.h"

#include "binder.h"

static void add_link(Links *links, const World *world, RecordRef from, int32_t to)
{
    if (from.area != GLOBALS_AREA || from.kind != RECORD_OBJECT) {
        links->leads[from.area == GLOBALS_AREA ? ANY_AREA : from.area][to] = true;
        return;
    }
    int32_t id = ref_number(world, from);
    ARRAY_EACH (const Area, area, &world->areas)
        links->leads[area->id][to] |= numbers_find(&area->globals, id) >= 0;
}

static void add_from_script(Links *links, Binder *binder, ScriptText script)
{
    binder_bind(binder, script.ref, script.text, NULL);
    ARRAY_EACH (const FclInstruction, instruction, &binder->code.instructions) {
        FclOperand area;
        if (!instruction_leads_to(&binder->code, instruction, &area))
            continue;
        if (area.form != FORM_NUMBER)
            add_link(links, binder->world, script.ref, ANY_AREA);
        else if (area.value > 0 && area.value <= GLOBALS_AREA)
            add_link(links, binder->world, script.ref, area.value);
    }
}

Links *links_new(const World *world)
{
    Links *links = memory_new(sizeof *links);
    Binder binder = { .world = world };
    ScriptTexts scripts = world_scripts(world);
    ARRAY_EACH (const ScriptText, script, &scripts)
        add_from_script(links, &binder, *script);
    ARRAY_FREE(&scripts);
    binder_free(&binder);
    for (int area = 1; area <= GLOBALS_AREA; area++)
        links->leads[area][area] = false;
    return links;
}

bool links_reach(const Links *links, const World *world, int32_t area)
{
    for (int from = 0; from <= GLOBALS_AREA; from++)
        if (links->leads[from][area] || links->leads[from][ANY_AREA])
            return true;
    return area == world_start_area(world)->id;
}
