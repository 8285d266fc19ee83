/* A door is known by what scripts do to it, and not by where it came from. So a library door, one made with
 * F7 and one that a lever hides are all found alike, and no lock has to be understood. */
#include "doors.h"

#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/contents.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/names.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

/* Each times the area's scale. */
enum {
    THICKEST_LEAF = 2 * GRID,
    WIDEST_FRAME = 2 * GRID,
    WIDEST_PLAIN_DOOR = 8 * GRID,
    DEEPEST_FITTING = GRID
};

typedef struct {
    Names names;
    int32_t area;
    uint8_t opens[MOST_ID + 1]; /* Opening bits, by id */
    int32_t self;               /* the object of that area whose condition is being read, or -1 */
    bool called[UINT8_MAX + 1]; /* by it, so far */
} Reading;

static Opening opening_by(int opcode)
{
    if (opcode == OP_INVIS || opcode == OP_TOGVIS || opcode == OP_DESTROY || opcode == OP_GIVE)
        return OPENS_BY_VANISHING;
    return opcode == OP_INCLUDE ? OPENS_BY_MOVING : OPENS_NEVER;
}

/* Returns the id of the object that the instruction may work on in the area, or -1. */
static int32_t target_of(const Reading *reading, RecordRef script, const FclCode *code,
                         const FclInstruction *instruction)
{
    FclOperand object = fcl_operand(code, instruction, 0), area = fcl_operand(code, instruction, 1);
    const FclInstruction *operation = fcl_operation(code, object);
    if (operation && operation->opcode == OP_SELF)
        return reading->self;
    int32_t home = script.area == GLOBALS_AREA ? ANY_AREA : script.area;
    int32_t in = object.area                ? object.area
                 : area.form != FORM_NUMBER ? ANY_AREA
                 : area.value               ? area.value
                                            : home;
    bool here = in == ANY_AREA || in == reading->area;
    return here && object.form == FORM_NUMBER && object.value <= MOST_ID ? object.value : -1;
}

static void read_script(Reading *reading, RecordRef script)
{
    const World *world = reading->names.world;
    FclCode code = { 0 };
    fcl_skim(world_language(world), script_text(world, script), &code, NULL);
    names_bind(&reading->names, script, &code, NULL);
    ARRAY_EACH (const FclInstruction, instruction, &code.instructions) {
        int32_t id = opening_by(instruction->opcode) ? target_of(reading, script, &code, instruction) : -1;
        if (id >= 0)
            reading->opens[id] |= (uint8_t)opening_by(instruction->opcode);
        FclOperand first = fcl_operand(&code, instruction, 0);
        if (instruction->opcode != OP_CALL || first.form != FORM_NUMBER || reading->self < 0)
            continue;
        RecordRef procedure = ref_find(world, RECORD_PROCEDURE, 0, first.value);
        if (procedure.index >= 0 && !reading->called[(uint8_t)first.value]) {
            reading->called[(uint8_t)first.value] = true;
            read_script(reading, procedure);
        }
    }
    fcl_free(&code);
}

static void read_scripts(Reading *reading)
{
    const World *world = reading->names.world;
    ScriptTexts scripts = world_scripts(world);
    ARRAY_EACH (const ScriptText, script, &scripts) {
        bool ours = script->ref.kind == RECORD_OBJECT && script->ref.area == reading->area;
        reading->self = ours ? ref_number(world, script->ref) : -1;
        memset(reading->called, 0, sizeof reading->called);
        read_script(reading, script->ref);
    }
    ARRAY_FREE(&scripts);
}

Axis door_axis(Box box)
{
    return box_size(box).x < box_size(box).z ? AXIS_X : AXIS_Z;
}

/* A whole house that can vanish is no door, and nor is what can be stepped over or is not there at first. */
static bool bars_the_way(const World *world, const Area *area, const Leaf *leaf)
{
    bool stands = false;
    ARRAY_EACH (const int32_t, part, &leaf->parts)
        stands |= shape_of(area->objects.items[*part].type)->body && !area->objects.items[*part].invisible;
    Vec3 size = box_size(leaf->door.box);
    return stands && size.y > world->climb * area->scale &&
           (leaf->parts.count == 1 || size.axis[door_axis(leaf->door.box)] <= THICKEST_LEAF * area->scale);
}

DoorSurvey door_survey_new(const World *world, const Area *area)
{
    Reading *reading = memory_new(sizeof *reading);
    reading->names.world = world;
    reading->area = area->id;
    read_scripts(reading);
    DoorSurvey survey = { .parents = group_parents(area) };
    Standings *standings = standings_new(world);
    for (int i = 0; i < area->objects.count; i++) {
        int32_t id = area->objects.items[i].id;
        Poise poise = poise_of(standings, area, i);
        ARRAY_PUSH(&survey.poises, poise);
        if (!reading->opens[id])
            continue;
        Leaf leaf = { { id, poise.box, reading->opens[id], poise.whole },
                      i,
                      group_expand(area, &(Numbers){ &id, 1, 1 }) };
        if (!poise.empty && bars_the_way(world, area, &leaf))
            ARRAY_PUSH(&survey.leaves, leaf);
        else
            ARRAY_FREE(&leaf.parts);
    }
    standings_free(standings);
    names_free(&reading->names);
    free(reading);
    return survey;
}

void door_survey_free(DoorSurvey *survey)
{
    ARRAY_EACH (Leaf, leaf, &survey->leaves)
        ARRAY_FREE(&leaf->parts);
    ARRAY_FREE(&survey->leaves);
    ARRAY_FREE(&survey->parents);
    ARRAY_FREE(&survey->poises);
}

bool is_doorway(const Object *object)
{
    static const uint8_t unseen[MOST_FACES];
    return object->yields && shape_of(object->type)->body &&
           memcmp(object->shades, unseen, (size_t)shape_of(object->type)->faces) == 0;
}

static Box grown(Box box, Vec3 margin)
{
    return (Box){ vec3_sub(box.min, margin), vec3_add(box.max, margin) };
}

/* Returns the box round the object at one index, on the axes of that at another. */
static Box box_beside(const DoorSurvey *survey, int index, int other)
{
    const Poise *poise = &survey->poises.items[index];
    return box_seen_from(&survey->poises.items[other].whole, poise->box, &poise->whole);
}

static int outermost(const DoorSurvey *survey, int index)
{
    while (survey->parents.items[index] != NO_GROUP)
        index = survey->parents.items[index];
    return index;
}

static bool frames(const Area *area, const DoorSurvey *survey, int index, const Leaf *leaf)
{
    int32_t margin = WIDEST_FRAME * area->scale;
    return box_contains(grown(leaf->door.box, vec3(margin, margin, margin)),
                        box_beside(survey, index, leaf->index)) &&
           outermost(survey, index) == outermost(survey, leaf->index);
}

/* Returns the least leaf that the object is part of, or else one that it frames, or NULL. */
static const Leaf *leaf_of(const Area *area, const DoorSurvey *survey, int index)
{
    const Leaf *holding = NULL, *framed = NULL;
    ARRAY_EACH (const Leaf, leaf, &survey->leaves) {
        if (numbers_find(&leaf->parts, index) >= 0)
            holding = holding && holding->parts.count <= leaf->parts.count ? holding : leaf;
        else if (!framed && frames(area, survey, index, leaf))
            framed = leaf;
    }
    return holding ? holding : framed;
}

/* What is too low to be a door, as a panel or a knob is, stands for the narrowest door that it is fixed to.
 */
static const Object *bearer_of(const World *world, const Area *area, const DoorSurvey *survey,
                               const Object *fitting)
{
    int32_t lowest = world_height(world) * area->scale, narrowest = WIDEST_PLAIN_DOOR * area->scale + 1;
    const Object *bearer = fitting;
    ARRAY_EACH (const Object, other, &area->objects) {
        Vec3 reach =
            vec3_towards(direction_along(door_axis(object_box(other)), true), DEEPEST_FITTING * area->scale);
        int32_t width = max32(other->size.x, other->size.z);
        if (fitting->size.y < lowest && other->size.y >= lowest && width < narrowest && !other->invisible &&
            !is_doorway(other) &&
            box_contains(grown(object_box(other), reach),
                         box_beside(survey, (int)(fitting - area->objects.items),
                                    (int)(other - area->objects.items)))) {
            bearer = other;
            narrowest = width;
        }
    }
    return bearer;
}

/* A doorway is grouped with its door, which is the group's first member. */
static int past_doorway(const Area *area, const DoorSurvey *survey, int index)
{
    int parent = survey->parents.items[index];
    if (!is_doorway(&area->objects.items[index]) || parent == NO_GROUP)
        return index;
    const Object *door = area_object(area, area->objects.items[parent].members.items[0]);
    return door ? (int)(door - area->objects.items) : index;
}

Door door_of(const World *world, const Area *area, const DoorSurvey *survey, int index)
{
    int meant = past_doorway(area, survey, index);
    const Leaf *leaf = leaf_of(area, survey, meant);
    if (leaf)
        return leaf->door;
    const Object *object = &area->objects.items[meant];
    object =
        bearer_of(world, area, survey, object->type == OBJECT_GROUP ? &area->objects.items[index] : object);
    return (Door){ object->id, object_box(object), OPENS_NEVER,
                   survey->poises.items[object - area->objects.items].whole };
}
