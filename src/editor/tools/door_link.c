/* A plain door leads on when it is touched. A door that opens keeps its own scripts, and gets a doorway: an
 * unseen object within it, which the player cannot touch until the door is out of the way. */
#include "door_link.h"

#include "vrstudio/fcl/flow.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/names.h"
#include "vrstudio/world/scripts.h"

#include <stdio.h>
#include <string.h>

enum { INSET = 2, DEEPEST_KNOB = GRID / 2, FARTHEST_ENTRANCE = 3 * GRID };

static RecordRef object_ref(const Edit *edit, const LinkEnd *end, int32_t id)
{
    return ref_find(edit->world, RECORD_OBJECT, end->area, id);
}

static Numbers parts_of(const Area *area, int32_t id)
{
    return group_expand(area, &(Numbers){ &id, 1, 1 });
}

static int32_t front_of(Box box, Direction side)
{
    return (direction_sign(side) > 0 ? box.max : box.min).axis[direction_axis(side)];
}

/* Returns the box's outline, made a little smaller so that the door shields its edges, at that depth. */
static Box outline_at(Box box, Axis axis, int32_t depth)
{
    Axis across = axis == AXIS_X ? AXIS_Z : AXIS_X;
    int32_t inset = min32(INSET, min32(box_size(box).axis[across], box_size(box).y) / 2);
    box.min.axis[across] += inset;
    box.max.axis[across] -= inset;
    box.max.y -= inset;
    box.min.axis[axis] = box.max.axis[axis] = depth;
    return box;
}

static Object doorway_at(ObjectType type, Box box)
{
    Object doorway = object_blank(type, 0);
    doorway.pos = box.min;
    doorway.size = box_size(box);
    doorway.yields = true;
    memset(doorway.shades, 0, sizeof doorway.shades);
    string_fit(doorway.name, sizeof doorway.name, "Doorway");
    return doorway;
}

static int64_t frontage(Box box, Axis axis)
{
    return (int64_t)box_size(box).y * (axis == AXIS_X ? box_size(box).z : box_size(box).x);
}

static Box on_door_axes(const LinkEnd *end, const Occupant *occupant)
{
    return box_seen_from(&end->door.turn, box_at(occupant->pos, occupant->object->size), occupant->turn);
}

/* It lies just within the door's largest part. Of two that the player meets at once a flat one comes first,
 * and then the taller: so it is flat only if that part is, and then it still comes before a wall behind. */
static Object doorway_within(const World *world, const Area *area, const LinkEnd *end)
{
    Axis axis = direction_axis(end->side);
    Numbers parts = parts_of(area, end->door.id);
    Contents contents = contents_at(world, area, &parts);
    Box slab = { 0 };
    bool flat = false;
    ARRAY_EACH (const Occupant, part, &contents)
        if (!shape_of(part->object->type)->holder &&
            frontage(on_door_axes(end, part), axis) > frontage(slab, axis)) {
            slab = on_door_axes(end, part);
            flat = shape_of(part->object->type)->flat;
        }
    contents_free(&contents);
    ARRAY_FREE(&parts);
    int32_t depth =
        front_of(slab, end->side) - direction_sign(end->side) * min32(box_size(slab).axis[axis], 1);
    return doorway_at(flat ? OBJECT_RECTANGLE : OBJECT_CUBOID, outline_at(end->door.box, axis, depth));
}

/* A plain door needs a doorway only if the player would meet a panel, a knob or a flush wall in its place. */
static bool find_doorway_before(const World *world, const Area *area, const LinkEnd *end, Object *doorway)
{
    const Object *door = area_object(area, end->door.id);
    Axis axis = direction_axis(end->side);
    int32_t front = front_of(end->door.box, end->side), clear = 0;
    Box shadow = outline_at(end->door.box, axis, front);
    shadow.min.axis[axis]--;
    shadow.max.axis[axis]++;
    Contents contents = area_contents(world, area);
    ARRAY_EACH (const Occupant, occupant, &contents) {
        const Object *other = occupant->object;
        Box box = on_door_axes(end, occupant);
        int32_t ahead = (front_of(box, end->side) - front) * direction_sign(end->side);
        bool yields_tie = !ahead && shape_of(door->type)->flat && !shape_of(other->type)->flat;
        if (other != door && occupant_stands(occupant) && !is_doorway(other) && !yields_tie &&
            ahead <= DEEPEST_KNOB * area->scale && box_overlaps(shadow, box))
            clear = max32(clear, ahead + 1);
    }
    contents_free(&contents);
    *doorway = doorway_at(OBJECT_RECTANGLE,
                          outline_at(end->door.box, axis, front + clear * direction_sign(end->side)));
    return clear > 0;
}

/* Returns the doorway that an earlier link gave the door, or NULL. */
static const Object *old_doorway(const Area *area, int32_t door)
{
    ARRAY_EACH (const Object, group, &area->objects) {
        bool leads = group->members.count > 1 && group->members.items[0] == door;
        const Object *second = leads ? area_object(area, group->members.items[1]) : NULL;
        if (second && is_doorway(second))
            return second;
    }
    return NULL;
}

/* The two become a group, in the door's place in any other, so that they are picked and moved as one. */
static void group_with_door(Edit *edit, const LinkEnd *end, int32_t doorway)
{
    const World *world = edit->world;
    const Area *area = world_area(world, end->area);
    Object group = object_blank(OBJECT_GROUP, references_free_number(world, RECORD_OBJECT, end->area));
    string_fit(group.name, sizeof group.name, "Linked door");
    ARRAY_PUSH(&group.members, end->door.id);
    ARRAY_PUSH(&group.members, doorway);
    group_relist(area, world->nested_groups, &group.members);
    edit_add(edit, RECORD_OBJECT, end->area, &group);
    for (int i = 0; i < area->objects.count - 1; i++) {
        int place = numbers_find(&area->objects.items[i].members, end->door.id);
        if (place < 0)
            continue;
        Numbers *members =
            &((Object *)edit_change(edit, (RecordRef){ RECORD_OBJECT, end->area, i }))->members;
        ARRAY_INSERT(members, place, group.id);
        if (world->nested_groups)
            ARRAY_REMOVE(members, place + 1);
        else
            ARRAY_INSERT(members, place, doorway);
    }
    ARRAY_FREE(&group.members);
}

/* Returns its id. */
static int32_t put_doorway(Edit *edit, const LinkEnd *end, Object doorway)
{
    const Area *area = world_area(edit->world, end->area);
    const Object *door = area_object(area, end->door.id), *old = old_doorway(area, door->id);
    if (object_is_turned(door)) {
        doorway.rot = door->rot;
        doorway.pivot = fine_to_units(poise_at(edit->world, object_ref(edit, end, door->id)).pivot);
    }
    if (old) {
        Object *again = edit_change(edit, object_ref(edit, end, old->id));
        again->pos = doorway.pos;
        again->size = doorway.size;
        again->rot = doorway.rot;
        again->pivot = doorway.pivot;
        return again->id;
    }
    doorway.id = references_free_number(edit->world, RECORD_OBJECT, end->area);
    edit_add(edit, RECORD_OBJECT, end->area, &doorway);
    group_with_door(edit, end, doorway.id);
    return doorway.id;
}

/* No other has the name, so that a script can use it wherever the door is taken. */
static void name_entrance(const World *world, Entrance *entrance, int32_t from)
{
    const char *area_name = world_area(world, from)->name;
    char stem[NAME_SIZE - sizeof "From , 2147483647"], name[NAME_SIZE];
    snprintf(stem, sizeof stem, "area %d", from);
    if (*area_name)
        string_fit(stem, sizeof stem, area_name);
    snprintf(name, sizeof name, "From %s", stem);
    Names names = { .world = world };
    for (int suffix = 2;
         !names_match(name, entrance->name) && names_find(&names, RECORD_ENTRANCE, ANY_AREA, name).count;
         suffix++)
        snprintf(name, sizeof name, "From %s %d", stem, suffix);
    names_free(&names);
    string_fit(entrance->name, sizeof entrance->name, name);
}

/* Release 1.0.0 did not tie an entrance to its door, so it is known by its name and by standing before it. */
static bool is_from_old_link(const Area *area, const LinkEnd *end, const Entrance *entrance)
{
    Box before = end->door.box;
    Vec3 reach = vec3_towards(end->side, FARTHEST_ENTRANCE * area->scale);
    before = box_union(before, box_offset(before, reach));
    before.min.y = -AREA_SIZE;
    return !entrance->with && strncmp(entrance->name, "From ", strlen("From ")) == 0 &&
           box_contains(before, box_seen_from(&end->door.turn, box_of_point(entrance->pos), NULL));
}

/* Returns the index of the entrance that an earlier link gave the door, or -1. */
static int old_entrance(const Area *area, const LinkEnd *end, int32_t with)
{
    int found = -1;
    for (int i = area->entrances.count - 1; i >= 0; i--) {
        if (with && area->entrances.items[i].with == with)
            return i;
        found = found < 0 && is_from_old_link(area, end, &area->entrances.items[i]) ? i : found;
    }
    return found;
}

/* Gives the door an entrance, or puts the one that it has in place, and returns it. */
static Referent put_entrance(Edit *edit, const LinkEnd *end, int32_t with, int32_t from)
{
    int index = old_entrance(world_area(edit->world, end->area), end, with);
    int32_t id = references_free_number(edit->world, RECORD_ENTRANCE, end->area);
    Entrance *entrance = index >= 0 ? edit_change(edit, (RecordRef){ RECORD_ENTRANCE, end->area, index })
                                    : edit_add(edit, RECORD_ENTRANCE, end->area, &(Entrance){ .id = id });
    entrance->pos = end->entrance.pos;
    entrance->rot = end->entrance.rot;
    entrance->with = with;
    name_entrance(edit->world, entrance, from);
    return (Referent){ RECORD_ENTRANCE, end->area, entrance->id };
}

static bool is_link_line(const char *line, size_t length, const char *test)
{
    char start[32];
    size_t lead = (size_t)snprintf(start, sizeof start, "IF %s THEN GOTO (", test);
    size_t close = strcspn(line, ")\n");
    return strncmp(line, start, lead) == 0 && string_spells(line + close, length - close, ") ENDIF");
}

/* Takes out the lines that a link has written with that test. */
static void unlink_object(Edit *edit, RecordRef ref, const char *test)
{
    const char *fcl = script_text(edit->world, ref);
    Text kept = { 0 };
    bool found = false;
    for (size_t length; *fcl; fcl += length + (fcl[length] == '\n')) {
        length = strcspn(fcl, "\n");
        if (is_link_line(fcl, length, test))
            found = true;
        else
            text_print(&kept, "%.*s\n", (int)length, fcl);
    }
    if (found)
        script_store(edit, ref, string_or_empty(kept.items));
    ARRAY_FREE(&kept);
}

/* A link that is left in a door which opens would lead on while it is shut. */
static void unlink_parts(Edit *edit, const LinkEnd *end)
{
    Numbers parts = parts_of(world_area(edit->world, end->area), end->door.id);
    ARRAY_EACH (const int32_t, index, &parts) {
        unlink_object(edit, (RecordRef){ RECORD_OBJECT, end->area, *index }, "COLLIDED?");
        if (end->door.opens)
            unlink_object(edit, (RecordRef){ RECORD_OBJECT, end->area, *index }, "TOUCHED?");
    }
    ARRAY_FREE(&parts);
}

/* Finds the last GOTO that can run; false if there is none. */
static bool find_goto(const FclCode *code, const bool *reached, FclSpan *span)
{
    for (int i = code->instructions.count - 1; i >= 0; i--)
        if (reached[i] && code->instructions.items[i].opcode == OP_GOTO) {
            *span = code->instructions.items[i].span;
            return true;
        }
    return false;
}

/* Returns the offset of the last place that is inside no IF and that can be reached. */
static int last_open_place(const FclCode *code, const bool *reached, int length)
{
    int depth = 0, place = 0;
    for (int i = 0; i < code->instructions.count; i++) {
        const FclInstruction *instruction = &code->instructions.items[i];
        if (reached[i] && !depth)
            place = instruction->span.offset;
        depth = max32(0, depth + (fcl_role(instruction) == ROLE_IF) - (fcl_role(instruction) == ROLE_ENDIF));
    }
    return reached[code->instructions.count] && !depth ? length : place;
}

/* A GOTO that is there already is only aimed anew, so whatever the designer has put round it still holds. */
static void write_link(Edit *edit, RecordRef ref, const char *test, const char *go_to)
{
    const char *fcl = script_text(edit->world, ref);
    FclCode code = { 0 };
    fcl_skim(world_language(edit->world), fcl, &code, NULL);
    bool *reached = fcl_reached(world_language(edit->world), &code, false);
    FclSpan span;
    Text text = { 0 };
    if (find_goto(&code, reached, &span)) {
        text_print(&text, "%.*s%s%s", span.offset, fcl, go_to, fcl + span.offset + span.length);
    } else {
        int place = last_open_place(&code, reached, (int)strlen(fcl));
        const char *stop = fcl[place] ? " END" : ""; /* or the rest would run in the other area */
        text_print(&text, "%.*s%sIF %s THEN %s%s ENDIF\n%s", place, fcl,
                   place && fcl[place - 1] != '\n' ? "\n" : "", test, go_to, stop, fcl + place);
    }
    script_store(edit, ref, text.items);
    ARRAY_FREE(&text);
    free(reached);
    fcl_free(&code);
}

static void spell_door(const Edit *edit, const LinkEnd *end, const char *before, Text *out)
{
    text_print(out, "%s (", before);
    references_spell(edit->world, object_ref(edit, end, end->door.id),
                     (Referent){ RECORD_OBJECT, end->area, end->door.id }, out);
    text_print(out, ")");
}

/* Returns the id of the object whose condition is to lead on. */
static int32_t prepare(Edit *edit, const LinkEnd *end)
{
    const Area *area = world_area(edit->world, end->area);
    unlink_parts(edit, end);
    if (end->door.opens)
        return put_doorway(edit, end, doorway_within(edit->world, area, end));
    Object doorway;
    if (find_doorway_before(edit->world, area, end, &doorway) || old_doorway(area, end->door.id)) {
        RecordRef ref = object_ref(edit, end, put_doorway(edit, end, doorway));
        Text fcl = { 0 };
        spell_door(edit, end, "; Passes the touch on to its door\nEXECUTE", &fcl);
        script_store(edit, ref, fcl.items);
        ARRAY_FREE(&fcl);
    }
    return end->door.id;
}

static void lead(Edit *edit, const LinkEnd *from, int32_t id, Referent to)
{
    RecordRef ref = object_ref(edit, from, id);
    Text test = { 0 }, go_to = { 0 };
    if (from->door.opens == OPENS_BY_VANISHING) { /* first, as a group's first member would use up an AND */
        spell_door(edit, from, "INVIS?", &test);
        text_print(&test, " AND ");
    }
    text_print(&test, "%s", world_has(edit->world, FEATURE_VERSION_2) ? "TOUCHED?" : "COLLIDED?");
    text_print(&go_to, "GOTO (");
    references_spell(edit->world, (RecordRef){ RECORD_OBJECT, to.area, 0 }, to, &go_to);
    text_print(&go_to, ",");
    references_spell(edit->world, ref, (Referent){ RECORD_AREA, 0, to.area }, &go_to);
    text_print(&go_to, ")");
    write_link(edit, ref, test.items, go_to.items);
    ARRAY_FREE(&test);
    ARRAY_FREE(&go_to);
}

void doors_link(Edit *edit, const LinkEnd *first, const LinkEnd *second)
{
    int32_t here = prepare(edit, first), there = prepare(edit, second);
    Referent before_first = put_entrance(edit, first, here, second->area);
    Referent before_second = put_entrance(edit, second, there, first->area);
    lead(edit, first, here, before_second);
    lead(edit, second, there, before_first);
}
