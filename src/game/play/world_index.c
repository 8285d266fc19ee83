#include "world_index.h"

#include "copies.h"
#include "state.h"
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
        ARRAY_PUSH(&world_index->scripts, (Script){ .ref = { kind, area_id, i },
                                                    .object = object,
                                                    .area_index = area_index,
                                                    .original = first + i,
                                                    .shown_by = NOBODY,
                                                    .moveable = object && object->moveable });
    }
    return first;
}

static void add_object(const WorldIndex *world_index, AreaIndex *area_index, int index)
{
    const Object *object = world_index->scripts.items[index].object;
    ARRAY_PUSH(&area_index->objects, index);
    if (object->type == OBJECT_SENSOR)
        ARRAY_PUSH(&area_index->sensors, index);
    if (world_index->scripts.items[index].shown_by != NOBODY)
        return;
    ARRAY_RESIZE(&area_index->by_id, max32(area_index->by_id.count, object->id + 1));
    if (!area_index->by_id.items[object->id])
        area_index->by_id.items[object->id] = index + 1;
}

/* The objects of an area are numbered in a row, from the first of each. */
static int index_of(const WorldIndex *world_index, RecordRef ref)
{
    return world_index->areas.items[find_area_index(world_index, ref.area)].first_object + ref.index;
}

/* Stands the area's own objects in their places, and adds the copies that they show. */
static void place_objects(WorldIndex *world_index, const World *world, AreaIndex *area_index)
{
    area_index->contents = area_contents(world, area_index->area);
    Numbers indices = { 0 };
    ARRAY_RESERVE(&indices, area_index->contents.count);
    ARRAY_EACH (const Occupant, occupant, &area_index->contents) {
        if (occupant->ref.area != area_index->area->id)
            break;
        int index = occupant->shown_by == NO_INSTANCE
                        ? index_of(world_index, occupant->ref)
                        : copies_add_object(world_index, occupant, indices.items[occupant->shown_by]);
        Script *script = &world_index->scripts.items[index];
        script->pos = occupant->pos;
        script->turn = occupant->turn;
        script->invisible = occupant->invisible;
        ARRAY_PUSH(&indices, index);
    }
    ARRAY_FREE(&indices);
}

/* The copies that an instance shows are numbered in a row too, in the order in which they follow it. */
static void add_contents(const WorldIndex *world_index, AreaIndex *area_index)
{
    int next_copy = 0;
    ARRAY_EACH (const Occupant, occupant, &area_index->contents) {
        int index = occupant->shown_by == NO_INSTANCE ? index_of(world_index, occupant->ref) : next_copy++;
        const Script *script = &world_index->scripts.items[index];
        if (occupant->shown_by == NO_INSTANCE && script->members.count)
            next_copy = script->members.items[0];
        add_object(world_index, area_index, index);
    }
    ARRAY_FREE(&area_index->contents);
}

static void add_members(WorldIndex *world_index)
{
    Script *scripts = world_index->scripts.items;
    if (!scripts)
        return;
    ARRAY_EACH (Script, group, &world_index->scripts) {
        for (int i = 0; group->shown_by == NOBODY && i < group->object->members.count; i++) {
            int member = find_object_index(&world_index->areas.items[group->area_index],
                                           group->object->members.items[i]);
            if (member != NOBODY)
                ARRAY_PUSH(&group->members, member);
        }
    }
    copies_join_groups(world_index);
    for (int holder = 0; holder < world_index->object_count; holder++)
        ARRAY_EACH (const int32_t, member, &scripts[holder].members)
            ARRAY_PUSH(&scripts[*member].holders, holder);
}

/* Depth first, so that members come in the order in which they are listed. */
Numbers shapes_within(const WorldIndex *world_index, int object)
{
    uint8_t *seen = memory_new((size_t)world_index->object_count / 8 + 1);
    Numbers shapes = { 0 }, waiting = { 0 };
    ARRAY_PUSH(&waiting, object);
    while (waiting.count) {
        int next = waiting.items[--waiting.count];
        const Script *script = &world_index->scripts.items[next];
        if (seen[next / 8] >> next % 8 & 1)
            continue;
        seen[next / 8] |= (uint8_t)(1 << next % 8);
        if (!shape_of(script->object->type)->holder)
            ARRAY_PUSH(&shapes, next);
        for (int i = script->members.count - 1; i >= 0; i--)
            ARRAY_PUSH(&waiting, script->members.items[i]);
    }
    ARRAY_FREE(&waiting);
    free(seen);
    return shapes;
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
    ARRAY_EACH (AreaIndex, area_index, &world_index->areas)
        place_objects(world_index, world, area_index);
    world_index->object_count = world_index->scripts.count;
    ARRAY_EACH (AreaIndex, area_index, &world_index->areas)
        add_contents(world_index, area_index);
    add_members(world_index);
    ARRAY_EACH (AreaIndex, area_index, &world_index->areas)
        if (area_index->area->globals.count)
            add_unlisted_groups(world_index, area_index);
}

/* Does those from an index on. An original comes before its copies. */
static bool compile_scripts(WorldIndex *world_index, int first, Names *names, GameProblem *problem)
{
    const World *world = names->world;
    for (int i = first; i < world_index->scripts.count; i++) {
        Script *script = &world_index->scripts.items[i];
        const char *text = script->object ? script->object->fcl : script_text(world, script->ref);
        Error err;
        if (script->shown_by != NOBODY) {
            script->code = world_index->scripts.items[script->original].code;
            script->ran_at = world_index->scripts.items[script->original].ran_at;
        } else if (text && !names_compile(names, script->ref, text, &script->code, &err)) {
            *problem = problem_in(world, script->ref, &err);
            return false;
        }
        ARRAY_RESIZE(&script->ran_at, script->code.instructions.count);
        script->first_loop = world_index->loop_count;
        world_index->loop_count += script->code.loop_count;
    }
    return true;
}

static void add_animators(WorldIndex *world_index, const World *world)
{
    for (int i = 0; i < world_index->areas.count; i++)
        for (int animator = add_scripts(world_index, world, RECORD_ANIMATOR, i);
             animator < world_index->scripts.count; animator++)
            ARRAY_PUSH(&world_index->areas.items[i].animators, animator);
}

bool world_index_make(WorldIndex *world_index, const World *world, GameProblem *problem)
{
    Names names = { .world = world };
    add_areas(world_index, world);
    add_animators(world_index, world);
    bool good = compile_scripts(world_index, 0, &names, problem);
    int compiled = world_index->scripts.count;
    copies_add_animators(world_index);
    world_index->animator_count = world_index->scripts.count - world_index->object_count;
    for (int i = 0; i < world_index->areas.count; i++)
        world_index->areas.items[i].first_condition =
            add_scripts(world_index, world, RECORD_AREA_CONDITION, i);
    world_index->first_general = add_scripts(world_index, world, RECORD_GENERAL_CONDITION, NOBODY);
    world_index->first_procedure = add_scripts(world_index, world, RECORD_PROCEDURE, NOBODY);
    good = good && compile_scripts(world_index, compiled, &names, problem);
    names_free(&names);
    return good;
}

void world_index_free(WorldIndex *world_index)
{
    ARRAY_EACH (Script, script, &world_index->scripts) {
        if (script->shown_by == NOBODY) {
            fcl_free(&script->code);
            ARRAY_FREE(&script->ran_at);
        }
        ARRAY_FREE(&script->members);
        ARRAY_FREE(&script->holders);
        ARRAY_FREE(&script->animators);
        ARRAY_FREE(&script->included_by);
    }
    ARRAY_EACH (AreaIndex, area_index, &world_index->areas) {
        ARRAY_FREE(&area_index->objects);
        ARRAY_FREE(&area_index->sensors);
        ARRAY_FREE(&area_index->by_id);
        ARRAY_FREE(&area_index->animators);
        contents_free(&area_index->contents);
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
    return animator ? area_index->animators.items[animator - area_index->area->animators.items] : NOBODY;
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
