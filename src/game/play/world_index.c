#include "world_index.h"

#include "state.h"
#include "vrstudio/world/contents.h"
#include "vrstudio/world/names.h"
#include "vrstudio/world/scripts.h"

/* Returns the index of the first. */
static int add_scripts(WorldIndex *world_index, const World *world, RecordKind kind, int area_index)
{
    int first = world_index->scripts.count;
    const Area *area = area_index == NOBODY ? NULL : &world->areas.items[area_index];
    int32_t area_id = area ? area->id : 0;
    for (int i = 0, count = ref_count(world, kind, area_id); i < count; i++) {
        const Object *object = area && kind == RECORD_OBJECT ? &area->objects.items[i] : NULL;
        ARRAY_PUSH(&world_index->scripts,
                   (Script){ .ref = { kind, area_id, i }, .object = object, .area_index = area_index });
    }
    return first;
}

static void add_object(const WorldIndex *world_index, AreaIndex *area_index, int index)
{
    const Object *object = world_index->scripts.items[index].object;
    ARRAY_PUSH(&area_index->objects, index);
    if (object->type == OBJECT_SENSOR)
        ARRAY_PUSH(&area_index->sensors, index);
    ARRAY_RESIZE(&area_index->by_id, max32(area_index->by_id.count, object->id + 1));
    if (!area_index->by_id.items[object->id])
        area_index->by_id.items[object->id] = index + 1;
}

/* The objects of an area are numbered in a row, from the first of each. */
static void add_contents(const WorldIndex *world_index, const World *world, AreaIndex *area_index)
{
    Contents contents = area_contents(world, area_index->area);
    ARRAY_EACH (const Occupant, occupant, &contents) {
        const AreaIndex *home = &world_index->areas.items[find_area_index(world_index, occupant->ref.area)];
        add_object(world_index, area_index, home->first_object + occupant->ref.index);
    }
    contents_free(&contents);
}

static void add_holders(WorldIndex *world_index)
{
    for (int group = 0; group < world_index->object_count; group++) {
        const Script *script = &world_index->scripts.items[group];
        ARRAY_EACH (const int32_t, id, &script->object->members) {
            int member = find_object_index(&world_index->areas.items[script->area_index], *id);
            if (member != NOBODY)
                ARRAY_PUSH(&world_index->scripts.items[member].holders, group);
        }
    }
}

/* Each group is reached once, and never one of the objects that the search starts from. */
static Numbers scripted_groups_over(const WorldIndex *world_index, const Numbers *objects)
{
    uint8_t *seen = memory_new((size_t)world_index->object_count / 8 + 1);
    Numbers reached = { 0 }, groups = { 0 };
    ARRAY_EACH (const int32_t, object, objects) {
        seen[*object / 8] |= (uint8_t)(1 << *object % 8);
        ARRAY_PUSH(&reached, *object);
    }
    for (int i = 0; i < reached.count; i++) {
        ARRAY_EACH (const int32_t, group, &world_index->scripts.items[reached.items[i]].holders) {
            if (seen[*group / 8] >> *group % 8 & 1)
                continue;
            seen[*group / 8] |= (uint8_t)(1 << *group % 8);
            ARRAY_PUSH(&reached, *group);
            if (world_index->scripts.items[*group].object->fcl)
                ARRAY_PUSH(&groups, *group);
        }
    }
    ARRAY_FREE(&reached);
    free(seen);
    return groups;
}

Numbers scripted_groups_of(const WorldIndex *world_index, int object)
{
    bool held = world_index->scripts.items[object].holders.count > 0;
    return held ? scripted_groups_over(world_index, &(Numbers){ &object, 1, 1 }) : (Numbers){ 0 };
}

/* An area may show the parts of a global group without listing the group, whose condition still has to run.
 */
static void add_unlisted_groups(const WorldIndex *world_index, AreaIndex *area_index)
{
    Numbers groups = scripted_groups_over(world_index, &area_index->objects);
    ARRAY_EACH (const int32_t, group, &groups)
        if (world_index->scripts.items[*group].ref.area == GLOBALS_AREA)
            ARRAY_PUSH(&area_index->objects, *group);
    ARRAY_FREE(&groups);
}

static void add_areas(WorldIndex *world_index, const World *world)
{
    ARRAY_RESIZE(&world_index->areas, world->areas.count);
    for (int i = 0; i < world_index->areas.count; i++) {
        AreaIndex *area_index = &world_index->areas.items[i];
        area_index->area = &world->areas.items[i];
        area_index->first_object = add_scripts(world_index, world, RECORD_OBJECT, i);
        world_index->area_by_id[area_index->area->id] = i + 1;
    }
    world_index->object_count = world_index->scripts.count;
    ARRAY_EACH (AreaIndex, area_index, &world_index->areas)
        add_contents(world_index, world, area_index);
    add_holders(world_index);
    ARRAY_EACH (AreaIndex, area_index, &world_index->areas)
        if (area_index->area->globals.count)
            add_unlisted_groups(world_index, area_index);
}

static bool compile_scripts(WorldIndex *world_index, Names *names, GameProblem *problem)
{
    const World *world = names->world;
    ARRAY_EACH (Script, script, &world_index->scripts) {
        const char *text = script->object ? script->object->fcl : script_text(world, script->ref);
        Error err;
        if (text && !names_compile(names, script->ref, text, &script->code, &err)) {
            *problem = problem_in(world, script->ref, &err);
            return false;
        }
        ARRAY_RESIZE(&script->ran_at, script->code.instructions.count);
        script->first_loop = world_index->loop_count;
        world_index->loop_count += script->code.loop_count;
    }
    return true;
}

bool world_index_make(WorldIndex *world_index, const World *world, GameProblem *problem)
{
    add_areas(world_index, world);
    for (int i = 0; i < world_index->areas.count; i++)
        world_index->areas.items[i].first_animator = add_scripts(world_index, world, RECORD_ANIMATOR, i);
    world_index->animator_count = world_index->scripts.count - world_index->object_count;
    for (int i = 0; i < world_index->areas.count; i++)
        world_index->areas.items[i].first_condition =
            add_scripts(world_index, world, RECORD_AREA_CONDITION, i);
    world_index->first_general = add_scripts(world_index, world, RECORD_GENERAL_CONDITION, NOBODY);
    world_index->first_procedure = add_scripts(world_index, world, RECORD_PROCEDURE, NOBODY);
    Names names = { .world = world };
    bool good = compile_scripts(world_index, &names, problem);
    names_free(&names);
    return good;
}

void world_index_free(WorldIndex *world_index)
{
    ARRAY_EACH (Script, script, &world_index->scripts) {
        fcl_free(&script->code);
        ARRAY_FREE(&script->holders);
        ARRAY_FREE(&script->ran_at);
    }
    ARRAY_EACH (AreaIndex, area_index, &world_index->areas) {
        ARRAY_FREE(&area_index->objects);
        ARRAY_FREE(&area_index->sensors);
        ARRAY_FREE(&area_index->by_id);
    }
    ARRAY_FREE(&world_index->scripts);
    ARRAY_FREE(&world_index->areas);
}

int find_area_index(const WorldIndex *world_index, int32_t area_id)
{
    return area_id >= 0 && area_id <= GLOBALS_AREA ? world_index->area_by_id[area_id] - 1 : NOBODY;
}

int find_object_index(const AreaIndex *area_index, int32_t id)
{
    return id >= 0 && id < area_index->by_id.count ? area_index->by_id.items[id] - 1 : NOBODY;
}

int find_animator_index(const AreaIndex *area_index, int32_t id)
{
    const Animator *animator = area_animator(area_index->area, id);
    return animator ? area_index->first_animator + (int)(animator - area_index->area->animators.items)
                    : NOBODY;
}

bool world_index_has_animator(const WorldIndex *world_index, int script)
{
    return script >= world_index->object_count &&
           script < world_index->object_count + world_index->animator_count;
}

GameProblem problem_in(const World *world, RecordRef ref, const Error *error)
{
    GameProblem problem = { .ref = ref };
    Text title = { 0 };
    ref_describe(world, ref, &title);
    error_write(&problem.error, "%s: %s", title.items, error->message);
    error_locate(&problem.error, error->line, error->column);
    ARRAY_FREE(&title);
    return problem;
}
