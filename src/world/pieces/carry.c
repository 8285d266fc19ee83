/* What has a place in the area, though it is no object, follows the objects that it belongs to. */
#include "../scripts/respell.h"
#include "parts.h"

#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/belongings.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/scripts.h"
#include "vrstudio/world/standing.h"

#include <string.h>

bool find_constant(const FclCode *code, FclOperand *value)
{
    const FclInstruction *sum = value->form == FORM_EXPRESSION ? fcl_operation(code, *value) : NULL;
    int terms = !sum ? 0 : sum->opcode == OP_PLUS ? 2 : sum->opcode == OP_MINUS;
    for (int i = 0; i < terms; i++) {
        *value = fcl_operand(code, sum, i);
        if (find_constant(code, value))
            return true;
    }
    return !sum && value->form == FORM_NUMBER;
}

char *script_offset(const World *world, const char *text, Vec3 offset)
{
    FclCode code = { 0 };
    Respellings respellings = { 0 };
    fcl_skim(world_language(world), text, &code, NULL);
    ARRAY_EACH (const FclInstruction, instruction, &code.instructions) {
        for (int i = 0; i < instruction->operand_count; i++) {
            FclOperand operand = fcl_operand(&code, instruction, i);
            int axis = (int)operand_kind(instruction, i) - OPERAND_X;
            int32_t step = axis >= 0 && axis < AXIS_COUNT ? offset.axis[axis] : 0;
            if (step && find_constant(&code, &operand))
                text_print(respell(&respellings, operand.span), "%d",
                           clamp32((int64_t)operand.value + step, INT32_MIN, INT32_MAX));
        }
    }
    fcl_free(&code);
    return respellings_apply(&respellings, text);
}

/* Appends `sign * operand + more`. */
static void spell_term(const char *text, FclOperand operand, int sign, int32_t more, Text *out)
{
    if (operand.form == FORM_NUMBER) {
        text_print(out, "%d", clamp32((int64_t)sign * operand.value + more, INT32_MIN, INT32_MAX));
        return;
    }
    text_print(out,
               sign > 0                          ? "%.*s"
               : operand.form == FORM_EXPRESSION ? "-(%.*s)"
                                                 : "-%.*s",
               operand.span.length, text + operand.span.offset);
    if (more)
        text_print(out, "%+d", more);
}

/* Finds what a command's three values count from, before and after; false if it has no such values. */
static bool find_origins(const FclInstruction *instruction, Carriage carriage, Box *origins)
{
    int op = instruction->opcode;
    *origins = op == OP_MOVETO    ? (Box){ carriage.from.min, carriage.to.min }
               : op == OP_ATTRACT ? (Box){ box_centre(carriage.from), box_centre(carriage.to) }
                                  : (Box){ 0 };
    return instruction->operand_count >= AXIS_COUNT &&
           (op == OP_MOVETO || op == OP_ATTRACT || op == OP_MOVE || op == OP_VELOCITY || op == OP_OFFSET ||
            op == OP_ACCEL || op == OP_TURN || op == OP_TURNTO);
}

/* A level plane stays, as gravity does. */
static void reorient_plane(const char *text, const FclCode *code, const FclInstruction *instruction,
                           Carriage carriage, Respellings *respellings)
{
    Axis axis = (Axis)(instruction->opcode - OP_BOUNCEX), to = direction_axis(carriage.turn->to[axis]);
    int sign = direction_sign(carriage.turn->to[axis]);
    if (axis == AXIS_Y || !instruction->operand_count)
        return;
    FclSpan word = { .offset = instruction->span.offset, .length = (int)strlen(instruction->command->name) };
    if (to != axis)
        text_print(respell(respellings, word), "BOUNCE%c", "XYZ"[to]);
    FclOperand place = fcl_operand(code, instruction, 0);
    spell_term(text, place, sign,
               (sign > 0 ? carriage.to.min : carriage.to.max).axis[to] - sign * carriage.from.min.axis[axis],
               respell(respellings, place.span));
}

char *script_reorient(const World *world, const char *text, Carriage carriage)
{
    FclCode code = { 0 };
    Respellings respellings = { 0 };
    fcl_skim(world_language(world), text, &code, NULL);
    ARRAY_EACH (const FclInstruction, instruction, &code.instructions) {
        Box origins;
        bool angles = instruction->opcode == OP_TURN || instruction->opcode == OP_TURNTO;
        int sense = angles && orientation_mirrors(*carriage.turn) ? -1 : 1;
        if (instruction->opcode >= OP_BOUNCEX && instruction->opcode <= OP_BOUNCEZ)
            reorient_plane(text, &code, instruction, carriage, &respellings);
        for (Axis axis = AXIS_X; axis < AXIS_COUNT && find_origins(instruction, carriage, &origins); axis++) {
            if (instruction->opcode == OP_ACCEL && axis == AXIS_Y)
                continue;
            Axis to = direction_axis(carriage.turn->to[axis]);
            int sign = sense * direction_sign(carriage.turn->to[axis]);
            spell_term(text, fcl_operand(&code, instruction, (int)axis), sign,
                       origins.max.axis[to] - sign * origins.min.axis[axis],
                       respell(&respellings, fcl_operand(&code, instruction, (int)to).span));
        }
    }
    fcl_free(&code);
    return respellings_apply(&respellings, text);
}

/* Appends `to + (operand - from) * percent`. */
static void spell_scaled(const char *text, FclOperand operand, int32_t percent, int32_t from, int32_t to,
                         Text *out)
{
    if (operand.form == FORM_NUMBER) {
        int64_t scaled = round_div(((int64_t)operand.value - from) * percent, FULL_SCALE);
        text_print(out, "%d", clamp32(to + scaled, INT32_MIN, INT32_MAX));
        return;
    }
    if (from || to) /* first, where find_constant will look for it */
        text_print(out, "%d+", to - (int32_t)round_div((int64_t)from * percent, FULL_SCALE));
    text_print(out, "(%.*s)*%d/%d", operand.span.length, text + operand.span.offset, percent, FULL_SCALE);
}

char *script_scale(const World *world, const char *text, Carriage carriage, Vec3 percent)
{
    FclCode code = { 0 };
    Respellings respellings = { 0 };
    fcl_skim(world_language(world), text, &code, NULL);
    ARRAY_EACH (const FclInstruction, instruction, &code.instructions) {
        int op = instruction->opcode;
        Box origins = { carriage.from.min, carriage.to.min };
        int32_t level = (percent.x + percent.z) / 2;
        if (op == OP_FOLLOW && instruction->operand_count > 1 && level != FULL_SCALE) {
            FclOperand speed = fcl_operand(&code, instruction, 1);
            spell_scaled(text, speed, level, 0, 0, respell(&respellings, speed.span));
        }
        bool is_plane = op >= OP_BOUNCEX && op <= OP_BOUNCEZ && instruction->operand_count;
        if (!is_plane && (op == OP_TURN || op == OP_TURNTO || !find_origins(instruction, carriage, &origins)))
            continue;
        for (int i = 0; i < (is_plane ? 1 : AXIS_COUNT); i++) {
            int axis = is_plane ? op - OP_BOUNCEX : i;
            FclOperand operand = fcl_operand(&code, instruction, i);
            if (percent.axis[axis] != FULL_SCALE && !(op == OP_ACCEL && axis == AXIS_Y))
                spell_scaled(text, operand, percent.axis[axis], origins.min.axis[axis],
                             origins.max.axis[axis], respell(&respellings, operand.span));
        }
    }
    fcl_free(&code);
    return respellings_apply(&respellings, text);
}

/* A sensor is a point, and so shows what becomes of one. */
static Vec3 carried_point(Vec3 point, Carriage carriage)
{
    Object dot = { .type = OBJECT_SENSOR, .pos = point };
    if (carriage.turn) {
        object_reorient(&dot, *carriage.turn, carriage.from, carriage.to);
        return dot.pos;
    }
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        dot.pos.axis[axis] =
            clamp32(point.axis[axis], carriage.from.min.axis[axis], carriage.from.max.axis[axis]);
    Vec3 beyond = vec3_sub(point, dot.pos);
    object_stretch(&dot, carriage.from, carriage.to);
    return vec3_add(dot.pos, beyond);
}

void track_carry(Track *track, Carriage carriage)
{
    for (int i = 0; i < track_point_count(track); i++)
        track_set_point(track, i, carried_point(track_point(track, i), carriage));
}

bool may_be_animated(const Area *area, const Numbers *ids)
{
    Numbers indices = area->animators.count ? group_expand(area, ids) : (Numbers){ 0 };
    bool moveable = false;
    ARRAY_EACH (const int32_t, index, &indices)
        moveable |= area->objects.items[*index].moveable;
    ARRAY_FREE(&indices);
    return moveable;
}

/* Returns a step of the area on the axes of the groups that stay behind round what an animator moves. */
static Vec3 step_within_groups(const Belongings *belongings, const Duty *duty, const Numbers *parents,
                               Standings *standings, Vec3 step)
{
    const Area *area = world_area(belongings->world, belongings->area);
    int at = ref_find(belongings->world, RECORD_OBJECT, area->id, duty->includes.items[0]).index;
    while (parents->items[at] != NO_GROUP &&
           belongings_have(belongings, RECORD_OBJECT, area->objects.items[parents->items[at]].id))
        at = parents->items[at];
    Standing standing = standing_of(standings, area, at);
    return matrix_apply(&standing.outer.back, step);
}

/* It is struck off the belongings, so that it is offset only once. */
static void offset_script(Edit *edit, Belongings *belongings, RecordKind kind, int32_t id, Vec3 offset)
{
    if (!belongings_have(belongings, kind, id))
        return;
    belongings->kinds[id] &= ~(1U << kind);
    RecordRef ref = ref_find(edit->world, kind, ref_in_area(kind) ? belongings->area : 0, id);
    char *text = script_offset(edit->world, script_text(edit->world, ref), offset);
    if (text)
        script_store(edit, ref, text);
    free(text);
}

static void offset_scripts(Edit *edit, Belongings *belongings, Vec3 offset)
{
    Numbers parents = group_parents(world_area(edit->world, belongings->area));
    Standings *standings = standings_new(edit->world);
    ARRAY_EACH (const Duty, duty, &belongings->duties) {
        Vec3 own = step_within_groups(belongings, duty, &parents, standings, offset);
        offset_script(edit, belongings, RECORD_ANIMATOR, duty->animator, own);
        ARRAY_EACH (const int32_t, id, &duty->calls)
            offset_script(edit, belongings, RECORD_PROCEDURE, *id, own);
    }
    for (int32_t id = 0; id < PROCEDURE_NUMBERS; id++)
        offset_script(edit, belongings, RECORD_PROCEDURE, id, offset);
    standings_free(standings);
    ARRAY_FREE(&parents);
}

void belongings_carry(Edit *edit, int32_t area_id, const Numbers *ids, Carriage carriage)
{
    const Area *area = world_area(edit->world, area_id);
    if (!may_be_animated(area, ids))
        return;
    Belongings belongings = belongings_of(edit->world, area_id, ids);
    for (int i = 0; i < area->tracks.count; i++)
        if (belongings_have(&belongings, RECORD_TRACK, area->tracks.items[i].id))
            track_carry(edit_change(edit, (RecordRef){ RECORD_TRACK, area_id, i }), carriage);
    if (vec3_equal(box_size(carriage.from), box_size(carriage.to)))
        offset_scripts(edit, &belongings, vec3_sub(carriage.to.min, carriage.from.min));
    belongings_free(&belongings);
}

Box belongings_reach(const World *world, int32_t area_id, const Numbers *ids, Box box)
{
    const Area *area = world_area(world, area_id);
    if (!area->tracks.count || !may_be_animated(area, ids))
        return box;
    Belongings belongings = belongings_of(world, area_id, ids);
    ARRAY_EACH (const Track, track, &area->tracks)
        if (belongings_have(&belongings, RECORD_TRACK, track->id))
            box = box_union(box, track_bounds(track));
    belongings_free(&belongings);
    return box;
}
