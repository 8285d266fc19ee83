#include "binder.h"

#include "vrstudio/world/scope.h"

/* Which area an operand means if it names none, at some point of a script. */
typedef struct {
    int32_t home, current;
    int depth; /* of the IFs opened since a GOTO made the two differ */
} Whereabouts;

/* For the kinds that are inside an area. */
static const Has presences[RECORD_KIND_COUNT] = {
    [RECORD_OBJECT] = HAS_OBJECT,
    [RECORD_ENTRANCE] = HAS_ENTRANCE,
    [RECORD_ANIMATOR] = HAS_ANIMATOR,
    [RECORD_TRACK] = HAS_TRACK,
};

/* `holders` has, by id, the last group that was seen to list each object. */
static bool lacks_a_part(const ObjectIndex *index, const Object *group, const Object **holders)
{
    ARRAY_EACH (const int32_t, id, &group->members)
        holders[*id] = group;
    ARRAY_EACH (const int32_t, id, &group->members) {
        const Object *member = object_index_find(index, *id);
        for (int i = 0; member && i < member->members.count; i++)
            if (holders[member->members.items[i]] != group)
                return true;
    }
    return false;
}

/* Marks the groups that list an object with any of those bits. Returns whether any was not yet marked. */
static bool mark_fixed_members(const Area *area, uint8_t *census, int bits)
{
    bool news = false;
    ARRAY_EACH (const Object, object, &area->objects) {
        ARRAY_EACH (const int32_t, member, &object->members) {
            news |= census[*member] & bits && !(census[object->id] & HAS_FIXED_MEMBER);
            census[object->id] |= census[*member] & bits ? HAS_FIXED_MEMBER : 0;
        }
    }
    return news;
}

static void count_groups(const World *world, const Area *area, uint8_t *census)
{
    bool news = mark_fixed_members(area, census, HAS_FIXED_OBJECT);
    while (news && world->nested_groups)
        news = mark_fixed_members(area, census, HAS_FIXED_MEMBER);
    if (world->nested_groups)
        return;
    ObjectIndex index = object_index_new(area);
    const Object **holders = memory_new((MOST_ID + 1) * sizeof *holders);
    ARRAY_EACH (const Object, object, &area->objects)
        census[object->id] |= lacks_a_part(&index, object, holders) ? HAS_UNLISTED_PART : 0;
    free(holders);
    object_index_free(&index);
}

static void count_area(const World *world, const Area *area, uint8_t *census)
{
    ARRAY_EACH (const Object, object, &area->objects)
        census[object->id] |=
            HAS_OBJECT | (object->moveable || object->type == OBJECT_GROUP ? 0 : HAS_FIXED_OBJECT);
    count_groups(world, area, census);
    ARRAY_EACH (const Entrance, entrance, &area->entrances)
        census[entrance->id] |= HAS_ENTRANCE;
    ARRAY_EACH (const Animator, animator, &area->animators)
        census[animator->id] |= HAS_ANIMATOR;
    ARRAY_EACH (const Track, track, &area->tracks)
        census[track->id] |= HAS_TRACK;
    ARRAY_EACH (const int32_t, id, &area->globals)
        census[*id] |= HAS_GLOBAL;
}

bool binder_has(Binder *binder, int32_t area, int32_t number, Has wanted)
{
    if (area < 0 || area > GLOBALS_AREA || number < 0 || number > MOST_ID)
        return false;
    if (!binder->census[area]) {
        binder->census[area] = memory_new(MOST_ID + 1);
        ARRAY_EACH (const Area, counted, &binder->world->areas)
            if (area == ANY_AREA || area == counted->id)
                count_area(binder->world, counted, binder->census[area]);
    }
    return binder->census[area][number] & wanted;
}

bool binder_finds(Binder *binder, Referent referent)
{
    if (presences[referent.kind])
        return binder_has(binder, referent.area, referent.number, presences[referent.kind]);
    if (referent.kind == RECORD_SOUND && referent.number < STANDARD_SOUNDS)
        return referent.number >= -1; /* which cancels a SYNCSND */
    return referent.kind == RECORD_VARIABLE ||
           ref_find(binder->world, referent.kind, 0, referent.number).index >= 0;
}

const char *binder_name(Binder *binder, Referent referent)
{
    const World *world = binder->world;
    const Area *area = referent.kind == RECORD_OBJECT ? world_area(world, referent.area) : NULL;
    if (!area)
        return ref_name(world, ref_find(world, referent.kind, referent.area, referent.number));
    if (binder->index.area != area) {
        object_index_free(&binder->index);
        binder->index = object_index_new(area);
    }
    return ref_name(world, object_index_ref(&binder->index, referent.number));
}

bool instruction_leads_to(const FclCode *code, const FclInstruction *instruction, FclOperand *area)
{
    int32_t named = fcl_operand(code, instruction, 0).area;
    *area = named ? (FclOperand){ FORM_NUMBER, .value = named } : fcl_operand(code, instruction, 1);
    return instruction->command && instruction->command->parameters[0].kind == OPERAND_ENTRANCE;
}

static int32_t area_meant(FclOperand area, int32_t otherwise)
{
    return area.form != FORM_NUMBER ? ANY_AREA : area.value ? area.value : otherwise;
}

/* After a GOTO the script is in the new area, until the branch that holds the GOTO ends. */
static void follow(Whereabouts *where, const FclCode *code, const FclInstruction *instruction)
{
    CommandRole role = fcl_role(instruction);
    FclOperand area;
    if (instruction_leads_to(code, instruction, &area))
        *where = (Whereabouts){ where->home, area_meant(area, where->current), 0 };
    else if ((role == ROLE_ELSE || role == ROLE_ENDIF) && where->depth == 0)
        where->current = where->home;
    else
        where->depth += (role == ROLE_IF) - (role == ROLE_ENDIF);
}

/* Fills in the area of a mention of an object, entrance or animator, which is operand `index`. */
static void locate(Binder *binder, Mention *mention, int index, Whereabouts where)
{
    const FclInstruction *instruction = mention->instruction;
    Referent *to = &mention->to;
    Scope scope = operand_scope(instruction, index);
    to->area = scope.at_home ? where.home : where.current;
    if (scope.area_operand != NO_OPERAND) {
        mention->area_operand = instruction->first_operand + scope.area_operand;
        to->area = area_meant(binder->code.operands.items[mention->area_operand], to->area);
    } else if (to->area == GLOBALS_AREA && !binder_finds(binder, *to)) {
        to->area = ANY_AREA; /* a global's condition runs wherever the global is shown */
    }
    if (mention_operand(binder, mention).area)
        to->area = mention_operand(binder, mention).area;
    else if (to->kind == RECORD_OBJECT && to->area != ANY_AREA &&
             !binder_has(binder, to->area, to->number, HAS_OBJECT) &&
             binder_has(binder, to->area, to->number, HAS_GLOBAL))
        to->area = GLOBALS_AREA;
}

/* Area 0 is the current one, track or tune 0 is none, and the 8-bit IFSHOT 0 asks whether nothing was shot.
 */
static bool zero_is_none(const Binder *binder, OperandKind kind, const FclInstruction *instruction)
{
    return kind == OPERAND_AREA || kind == OPERAND_TRACK || kind == OPERAND_TUNE || kind == OPERAND_PICTURE ||
           (kind == OPERAND_OBJECT && world_language(binder->world)->flags &&
            instruction->command->class == CLASS_TEST);
}

static void read_operands(Binder *binder, const FclInstruction *instruction, Whereabouts where)
{
    for (int i = 0; i < instruction->operand_count; i++) {
        FclOperand operand = fcl_operand(&binder->code, instruction, i);
        if (fcl_operation(&binder->code, operand))
            read_operands(binder, fcl_operation(&binder->code, operand), where);
        OperandKind kind = operand.form == FORM_VARIABLE ? OPERAND_VARIABLE
                           : operand.form == FORM_NUMBER ? operand_kind(instruction, i)
                                                         : OPERAND_NONE;
        bool names_none = operand.value == 0 && zero_is_none(binder, kind, instruction);
        if (operand_record(kind) == RECORD_WORLD || names_none)
            continue;
        if (kind == OPERAND_VARIABLE)
            operand.value = floor_mod(operand.value, world_language(binder->world)->variable_count);
        Mention mention = {
            { operand_record(kind), 0, operand.value }, instruction, instruction->first_operand + i, -1
        };
        if (presences[mention.to.kind])
            locate(binder, &mention, i, where);
        ARRAY_PUSH(&binder->mentions, mention);
    }
}

bool binder_bind(Binder *binder, RecordRef ref, const char *text, FclMistakes *mistakes)
{
    binder->text = string_or_empty(text);
    binder->mentions.count = 0;
    bool good = fcl_skim(world_language(binder->world), text, &binder->code, mistakes);
    binder->names.world = binder->world;
    good &= names_bind(&binder->names, ref, &binder->code, mistakes);
    Whereabouts where = { ref.area, ref.area, 0 };
    ARRAY_EACH (const FclInstruction, instruction, &binder->code.instructions) {
        read_operands(binder, instruction, where);
        follow(&where, &binder->code, instruction);
    }
    return good;
}

void binder_free(Binder *binder)
{
    fcl_free(&binder->code);
    ARRAY_FREE(&binder->mentions);
    names_free(&binder->names);
    object_index_free(&binder->index);
    for (int area = 0; area <= GLOBALS_AREA; area++)
        free(binder->census[area]);
}
