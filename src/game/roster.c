#include "roster.h"

#include "vrstudio/world/scripts.h"

/* Returns the index of the first. */
static int add_scripts(Roster *roster, const World *world, RecordKind kind, int room)
{
    int first = roster->scripts.count;
    const Area *area = room == NOBODY ? NULL : &world->areas.items[room];
    int32_t area_id = area ? area->id : 0;
    for (int i = 0, count = place_count(world, kind, area_id); i < count; i++) {
        const Object *object = area && kind == RECORD_OBJECT ? &area->objects.items[i] : NULL;
        ARRAY_PUSH(&roster->scripts,
                   (Script){ .place = { kind, area_id, i }, .object = object, .room = room });
    }
    return first;
}

static void cast_object(const Roster *roster, Room *room, int index)
{
    const Object *object = roster->scripts.items[index].object;
    ARRAY_PUSH(&room->cast, index);
    if (object->type == OBJECT_SENSOR)
        ARRAY_PUSH(&room->sensors, index);
    ARRAY_RESIZE(&room->by_id, max32(room->by_id.count, object->id + 1));
    if (!room->by_id.items[object->id])
        room->by_id.items[object->id] = index + 1;
}

static void cast_globals(const Roster *roster, Room *room, const Room *globals)
{
    bool *listed = memory_new((size_t)roster->object_count + 1);
    ARRAY_EACH (const int32_t, id, &room->area->globals) {
        int index = room_object(globals, *id);
        if (index != NOBODY && !listed[index]) {
            listed[index] = true;
            cast_object(roster, room, index);
        }
    }
    free(listed);
}

static void add_rooms(Roster *roster, const World *world)
{
    ARRAY_RESIZE(&roster->rooms, world->areas.count);
    for (int i = 0; i < roster->rooms.count; i++) {
        Room *room = &roster->rooms.items[i];
        room->area = &world->areas.items[i];
        roster->room_by_id[room->area->id] = i + 1;
        for (int index = add_scripts(roster, world, RECORD_OBJECT, i); index < roster->scripts.count; index++)
            cast_object(roster, room, index);
    }
    roster->object_count = roster->scripts.count;
    int globals = roster_room(roster, GLOBALS_AREA);
    for (int i = 0; globals != NOBODY && i < roster->rooms.count; i++)
        if (i != globals)
            cast_globals(roster, &roster->rooms.items[i], &roster->rooms.items[globals]);
}

static bool compile_scripts(Roster *roster, const World *world, GameProblem *problem)
{
    ARRAY_EACH (Script, script, &roster->scripts) {
        const char *text = script->object ? script->object->fcl : script_text(world, script->place);
        Error err;
        if (text && !fcl_compile(world_language(world), text, &script->code, &err)) {
            *problem = problem_in(world, script->place, &err);
            return false;
        }
        script->first_loop = roster->loop_count;
        roster->loop_count += script->code.loop_count;
    }
    return true;
}

bool roster_make(Roster *roster, const World *world, GameProblem *problem)
{
    add_rooms(roster, world);
    for (int i = 0; i < roster->rooms.count; i++)
        roster->rooms.items[i].first_animator = add_scripts(roster, world, RECORD_ANIMATOR, i);
    roster->animator_count = roster->scripts.count - roster->object_count;
    for (int i = 0; i < roster->rooms.count; i++)
        roster->rooms.items[i].first_condition = add_scripts(roster, world, RECORD_AREA_CONDITION, i);
    roster->first_general = add_scripts(roster, world, RECORD_GENERAL_CONDITION, NOBODY);
    roster->first_procedure = add_scripts(roster, world, RECORD_PROCEDURE, NOBODY);
    return compile_scripts(roster, world, problem);
}

void roster_free(Roster *roster)
{
    ARRAY_EACH (Script, script, &roster->scripts)
        fcl_free(&script->code);
    ARRAY_EACH (Room, room, &roster->rooms) {
        ARRAY_FREE(&room->cast);
        ARRAY_FREE(&room->sensors);
        ARRAY_FREE(&room->by_id);
    }
    ARRAY_FREE(&roster->scripts);
    ARRAY_FREE(&roster->rooms);
}

int roster_room(const Roster *roster, int32_t area_id)
{
    return area_id >= 0 && area_id <= GLOBALS_AREA ? roster->room_by_id[area_id] - 1 : NOBODY;
}

int room_object(const Room *room, int32_t id)
{
    return id >= 0 && id < room->by_id.count ? room->by_id.items[id] - 1 : NOBODY;
}

int room_animator(const Room *room, int32_t id)
{
    const Animator *animator = area_animator(room->area, id);
    return animator ? room->first_animator + (int)(animator - room->area->animators.items) : NOBODY;
}

bool roster_has_animator(const Roster *roster, int script)
{
    return script >= roster->object_count && script < roster->object_count + roster->animator_count;
}

GameProblem problem_in(const World *world, Place place, const Error *error)
{
    GameProblem problem = { .place = place };
    Text title = { 0 };
    place_describe(world, place, &title);
    error_write(&problem.error, "%s: %s", title.items, error->message);
    error_locate(&problem.error, error->line, error->column);
    ARRAY_FREE(&title);
    return problem;
}
