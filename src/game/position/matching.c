/* What a position knows things by, and how it finds them again. Conditions have no ids, so they go by their
 * commands first, and then by their names. */
#include "matching.h"

#include "../play/copies.h"
#include "../play/game_state.h"
#include "vrstudio/world/edition.h"

#include <string.h>

static const RecordKind owner_kinds[OWNER_COUNT] = {
    [OF_OBJECT] = RECORD_OBJECT,       [OF_ANIMATOR] = RECORD_ANIMATOR,
    [OF_AREA] = RECORD_AREA_CONDITION, [OF_WORLD] = RECORD_GENERAL_CONDITION,
    [OF_PROCEDURE] = RECORD_PROCEDURE,
};

const Resumption *resumption_of(const Game *game)
{
    return edition_is_8_bit(game->world->edition) ? &kit8_resumption : &kit16_resumption;
}

int64_t name_fingerprint(const char *name)
{
    return *name ? (int64_t)bytes_hash(name, strlen(name)) : 0;
}

static void feed(Bytes *bytes, int32_t number)
{
    for (int shift = 0; shift < 32; shift += 8)
        ARRAY_PUSH(bytes, (uint8_t)((uint32_t)number >> shift));
}

/* Also releases the bytes. */
static int64_t digest(Bytes *bytes)
{
    int64_t hash = bytes->count ? (int64_t)bytes_hash(bytes->items, (size_t)bytes->count) : 0;
    ARRAY_FREE(bytes);
    return hash;
}

/* Of the commands alone, so that a new comment, name or spacing is no change. */
static int64_t code_fingerprint(const FclCode *code)
{
    Bytes bytes = { 0 };
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        feed(&bytes, instruction->negated ? ~instruction->opcode : instruction->opcode);
        feed(&bytes, instruction->operand_count);
    }
    ARRAY_EACH (const FclInstruction, operation, &code->operations)
        feed(&bytes, operation->opcode);
    ARRAY_EACH (const FclOperand, operand, &code->operands) {
        feed(&bytes, (int32_t)operand->form);
        feed(&bytes, operand->value);
    }
    ARRAY_EACH (const int32_t, character, &code->characters)
        feed(&bytes, *character);
    return digest(&bytes);
}

int64_t surroundings_fingerprint(const Game *game)
{
    Bytes bytes = { 0 };
    feed(&bytes, game->world->height);
    feed(&bytes, current_area(game)->scale);
    ARRAY_EACH (const int32_t, object, &current_area_index(game)->objects) {
        if (!object_is_in_the_way(game, *object))
            continue;
        Box box = object_box_now(game, *object);
        feed(&bytes, (int32_t)object_design(game, *object)->type);
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            feed(&bytes, box.min.axis[axis]);
            feed(&bytes, box.max.axis[axis]);
        }
    }
    return digest(&bytes);
}

static bool is_condition(ScriptOwner owner)
{
    return owner == OF_AREA || owner == OF_WORLD;
}

static int32_t vector_fingerprint(ObjectType type, Vec3 vector)
{
    Bytes bytes = { 0 };
    feed(&bytes, (int32_t)type);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        feed(&bytes, vector.axis[axis]);
    return (int32_t)(digest(&bytes) & INT32_MAX);
}

static void note_looks(SavedScript *key, const Object *object)
{
    key->looks[LOOK_PLACE] = vector_fingerprint(object->type, object->pos);
    key->looks[LOOK_SHAPE] = vector_fingerprint(object->type, object->size);
}

static int32_t turn_fingerprint(const Affine *turn)
{
    Bytes bytes = { 0 };
    if (!turn || memcmp(&turn->forth, &affine_none.forth, sizeof turn->forth) == 0)
        return 0;
    for (int i = 0; i < AXIS_COUNT * AXIS_COUNT; i++)
        feed(&bytes, turn->forth.to[i / AXIS_COUNT].axis[i % AXIS_COUNT]);
    return (int32_t)(digest(&bytes) & INT32_MAX);
}

SavedScript script_key(const Game *game, int script)
{
    const World *world = game->world;
    RecordRef ref = script_at(game, script)->ref;
    SavedScript key;
    record_init(&saved_script_record, &key);
    while (owner_kinds[key.owner] != ref.kind)
        key.owner++;
    key.area = ref.area;
    key.number = is_condition(key.owner) ? ref.index : ref_number(world, ref);
    key.code = code_fingerprint(&script_at(game, script)->code);
    key.name = name_fingerprint(ref_name(world, ref));
    if (key.owner == OF_OBJECT)
        note_looks(&key, object_design(game, script));
    Affine axes = key.owner == OF_ANIMATOR ? affine_turn(animator_rot(game, script)) : affine_none;
    key.turn = turn_fingerprint(key.owner == OF_OBJECT ? script_at(game, script)->turn : &axes);
    key.initial = key.owner == OF_WORLD && ref.index + 1 == world_initial_condition(world);
    return key;
}

void pair_off(int *matches, int saved_count, int present_count, Likeness *likeness, const void *context)
{
    bool *taken = memory_new((size_t)present_count + 1);
    for (int saved = 0; saved < saved_count; saved++)
        matches[saved] = NOBODY;
    for (int least = SUREST; least > 0; least--)
        for (int saved = 0; saved < saved_count; saved++)
            for (int present = 0; matches[saved] == NOBODY && present < present_count; present++)
                if (!taken[present] && likeness(context, saved, present) >= least) {
                    matches[saved] = present;
                    taken[present] = true;
                }
    free(taken);
}

/* One list of conditions, then and now. */
typedef struct {
    const SavedScript *scripts;
    Numbers saved; /* indices of those */
    ARRAY(SavedScript) present;
} ConditionLists;

static int condition_likeness(const void *context, int saved, int present)
{
    const ConditionLists *lists = context;
    const SavedScript *then = &lists->scripts[lists->saved.items[saved]],
                      *now = &lists->present.items[present];
    if (then->code == now->code)
        return then->name != now->name ? 2 : then->number != now->number ? 3 : SUREST;
    return (then->name && then->name == now->name) || (then->initial && now->initial);
}

static void match_conditions(Restoring *restoring, ScriptOwner owner, int32_t area, int first)
{
    const SavedPosition *saved = restoring->saved;
    int count = ref_count(restoring->game->world, owner_kinds[owner], area);
    ConditionLists lists = { .scripts = saved->scripts.items };
    ARRAY_EACH (const SavedScript, key, &saved->scripts)
        if (key->owner == owner && key->area == area && lists.saved.count < MOST_CONDITIONS)
            ARRAY_PUSH(&lists.saved, (int32_t)(key - lists.scripts));
    if (lists.saved.count == 0)
        return;
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&lists.present, script_key(restoring->game, first + i));

    int *matches = memory_new(sizeof *matches * (size_t)lists.saved.count);
    pair_off(matches, lists.saved.count, lists.present.count, condition_likeness, &lists);
    for (int i = 0; i < lists.saved.count; i++)
        if (matches[i] != NOBODY)
            restoring->scripts.items[lists.saved.items[i]] = first + matches[i];
    free(matches);
    ARRAY_FREE(&lists.saved);
    ARRAY_FREE(&lists.present);
}

static int find_by_id(const Game *game, const SavedScript *key)
{
    if (key->owner == OF_PROCEDURE) {
        int index = ref_find(game->world, RECORD_PROCEDURE, 0, key->number).index;
        return index < 0 ? NOBODY : game->index.first_procedure + index;
    }
    int area_index = find_area_index(&game->index, key->area);
    if (area_index == NOBODY || is_condition(key->owner))
        return NOBODY;
    const AreaIndex *home = area_index_at(game, area_index);
    const Numbers *within = &key->within;
    int found = within->count             ? find_object_index(home, within->items[0])
                : key->owner == OF_OBJECT ? find_object_index(home, key->number)
                                          : find_animator_index(home, key->number);
    for (int i = 1; i <= within->count && found != NOBODY; i++)
        found = copy_with_id(&game->index, game->world, found,
                             i < within->count ? RECORD_OBJECT : owner_kinds[key->owner],
                             i < within->count ? within->items[i] : key->number);
    /* A global may have the number of an object that is gone. */
    return found != NOBODY && script_at(game, found)->area_index == area_index ? found : NOBODY;
}

/* The editor gives the number of what is deleted to the next thing made. That one has nothing else in common
 * with it, whereas one that has only been edited keeps something. */
static bool is_another(const Game *game, const SavedScript *then, int script)
{
    SavedScript now = script_key(game, script);
    if ((then->name && then->name == now.name) || (then->code && then->code == now.code))
        return false;
    if (then->owner != OF_OBJECT)
        return then->owner == OF_ANIMATOR && then->name && now.name;
    for (int look = 0; look < LOOK_COUNT; look++)
        if (then->looks[look] == now.looks[look])
            return false;
    return true;
}

static int match_by_id(Restoring *restoring, const SavedScript *key)
{
    int script = find_by_id(restoring->game, key);
    if (script == NOBODY || !restoring->opening || !is_another(restoring->game, key, script))
        return script;
    ARRAY_PUSH(&restoring->successors, script);
    return NOBODY;
}

void scripts_match(Restoring *restoring)
{
    const Game *game = restoring->game;
    ARRAY_EACH (const SavedScript, key, &restoring->saved->scripts)
        ARRAY_PUSH(&restoring->scripts, match_by_id(restoring, key));
    ARRAY_EACH (const AreaIndex, area_index, &game->index.areas)
        match_conditions(restoring, OF_AREA, area_index->area->id, area_index->first_condition);
    match_conditions(restoring, OF_WORLD, 0, game->index.first_general);
}
