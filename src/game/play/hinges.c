#include "hinges.h"

#include "game_state.h"

static const Vec3 unturned = { .axis = { 0, 0, 0 } };

void hinges_free(Hinges *hinges)
{
    for (int i = 0; i < hinges->by_handle.count; i++) {
        if (hinges->by_handle.items[i])
            ARRAY_FREE(&hinges->by_handle.items[i]->parts);
        free(hinges->by_handle.items[i]);
    }
    ARRAY_EACH (Numbers, handles, &hinges->over)
        ARRAY_FREE(handles);
    ARRAY_EACH (Numbers, handles, &hinges->by_animator)
        ARRAY_FREE(handles);
    ARRAY_FREE(&hinges->by_handle);
    ARRAY_FREE(&hinges->spinning);
    ARRAY_FREE(&hinges->over);
    ARRAY_FREE(&hinges->by_animator);
    standings_free(hinges->standings);
}

void hinges_reindex(Game *game)
{
    ARRAY_RESIZE(&game->hinges.by_animator, game->index.animator_count);
    ARRAY_EACH (Numbers, handles, &game->hinges.by_animator)
        handles->count = 0;
    bool any_left = false;
    for (int object = 0; object < game->index.object_count; object++) {
        const ObjectState *state = object_state(game, object);
        if (state->handle && state->animator != NOBODY)
            ARRAY_PUSH(animator_handles(game, state->animator), object);
        if (!vec3_equal(state->spin, unturned) || !vec3_equal(state->drawn_spin, unturned))
            hinge_to_spin(game, object);
        any_left |= state->left && !vec3_equal(state->left_spin, unturned);
    }
    for (int object = 0; any_left && object < game->index.object_count; object++)
        if (object_is_holder(game, object)) /* it may have come round to no spin since a part left it */
            hinge_to_spin(game, object);
}

Numbers *animator_handles(const Game *game, int animator)
{
    return &game->hinges.by_animator.items[animator - game->index.object_count];
}

/* A copy's frame is what is left of its whole turn once its original's own is undone. */
static Affine frame_of(const Script *script, const Standing *original)
{
    if (script->shown_by == NOBODY)
        return original->outer;
    Affine undoing = affine_inverse(&original->whole);
    Affine whole = script->turn ? *script->turn
                                : affine_shifted(&affine_none, vec3_sub(script->pos, script->object->pos), 1);
    undoing = affine_then(&original->outer, &undoing);
    return affine_then(&undoing, &whole);
}

static Hinge hinge_new(const Game *game, int handle)
{
    const Script *script = script_at(game, handle);
    const Object *object = script->object;
    Standing standing =
        standing_of(game->hinges.standings, world_area(game->world, script->ref.area), script->ref.index);
    Hinge hinge = { frame_of(script, &standing), standing.pivot, vec3_scale(object->rot, DEGREE),
                    .parts = shapes_within(&game->index, handle) };
    if (object->type == OBJECT_INSTANCE)
        hinge.pivot = vec3_add(hinge.pivot, vec3_scale(object->move, PIVOT_PARTS));
    int kept = 0;
    ARRAY_EACH (const int32_t, part, &hinge.parts)
        if (script_at(game, *part)->moveable)
            hinge.parts.items[kept++] = *part;
    hinge.parts.count = kept;
    return hinge;
}

Hinge *hinge_of(Game *game, int handle)
{
    Hinges *hinges = &game->hinges;
    if (!hinges->standings) {
        hinges->standings = standings_new(game->world);
        ARRAY_RESIZE(&hinges->by_handle, game->index.object_count);
    }
    if (!hinges->by_handle.items[handle]) {
        Hinge hinge = hinge_new(game, handle);
        hinges->by_handle.items[handle] = memory_copy(&hinge, sizeof hinge);
    }
    return hinges->by_handle.items[handle];
}

/* Of two handles over one shape, the inner has fewer parts, or else is further from the top. */
static int64_t outwardness(const Game *game, int handle)
{
    int depth = 0;
    for (int at = handle; depth < UINT8_MAX && script_at(game, at)->holders.count; depth++)
        at = script_at(game, at)->holders.items[0];
    int64_t parts = game->hinges.by_handle.items[handle]->parts.count;
    return (parts * (UINT8_MAX + 1) - depth) * game->index.object_count + handle;
}

Hinge *hinge_to_spin(Game *game, int handle)
{
    Hinge *hinge = hinge_of(game, handle);
    if (hinge->spinning)
        return hinge;
    hinge->spinning = true;
    ARRAY_PUSH(&game->hinges.spinning, handle);
    ARRAY_RESIZE(&game->hinges.over, game->index.object_count);
    ARRAY_EACH (const int32_t, part, &hinge->parts) {
        Numbers *over = &game->hinges.over.items[*part];
        int place = 0;
        while (place < over->count && outwardness(game, over->items[place]) < outwardness(game, handle))
            place++;
        ARRAY_INSERT(over, place, handle);
    }
    return hinge;
}

static Vec3 spin_at(const Game *game, int handle, int part, int32_t moment)
{
    const ObjectState *state = object_state(game, handle), *its = object_state(game, part);
    if (its->left && its->left == object_design(game, handle)->id)
        return its->left_spin;
    if (moment == MOMENT_NOW)
        return state->spin;
    Vec3 earlier = game->hinges.by_handle.items[handle]->earlier_spin;
    return rot_plus(earlier, vec3_part(rot_between(earlier, state->drawn_spin), moment, MOMENT_LATEST));
}

/* The parts of a handle mostly ask in a row, so the answer is kept. */
static const Affine *swing_of(Hinge *hinge, Vec3 spin)
{
    if (!vec3_equal(spin, hinge->known_spin)) {
        Affine was = affine_turn(hinge->rot), is = affine_turn(vec3_add(hinge->rot, spin));
        Affine change = affine_inverse(&was), inwards = affine_inverse(&hinge->frame);
        change = affine_then(&change, &is);
        change = affine_about(&change, hinge->pivot, PIVOT_PARTS);
        change = affine_then(&inwards, &change);
        hinge->swing = affine_then(&change, &hinge->frame);
        hinge->known_spin = spin;
    }
    return &hinge->swing;
}

/* Follows a turn, which may be NULL, by a spin of the handle. */
static const Affine *then_spun(const Game *game, const Affine *turn, int handle, Vec3 spin, Affine *room)
{
    if (vec3_equal(spin, unturned))
        return turn;
    const Affine *swing = swing_of(game->hinges.by_handle.items[handle], spin);
    *room = turn ? affine_then(turn, swing) : *swing;
    return room;
}

static const Numbers *handles_over(const Game *game, int object)
{
    static const Numbers none = { 0 };
    return game->hinges.over.count ? &game->hinges.over.items[object] : &none;
}

Affine hinge_frame(Game *game, int handle)
{
    const Hinge *hinge = hinge_of(game, handle);
    Affine frame = hinge->frame;
    if (hinge->parts.count)
        ARRAY_EACH (const int32_t, other, handles_over(game, hinge->parts.items[0]))
            if (outwardness(game, *other) > outwardness(game, handle))
                then_spun(game, &frame, *other, spin_at(game, *other, hinge->parts.items[0], MOMENT_NOW),
                          &frame);
    return frame;
}

Vec3 animator_rot(const Game *game, int animator)
{
    const Animator *design = ref_record(game->world, script_at(game, animator)->ref);
    return vec3_scale(design->rot, DEGREE);
}

Affine animator_frame(Game *game, int animator)
{
    const Numbers *handles = animator_handles(game, animator);
    if (!handles->count)
        return affine_none;
    Affine frame = hinge_frame(game, handles->items[0]);
    Vec3 rot = animator_rot(game, animator);
    if (vec3_equal(rot, unturned))
        return frame;
    Affine own = affine_turn(rot);
    own = affine_about(&own, hinge_of(game, handles->items[0])->pivot, PIVOT_PARTS);
    return affine_then(&own, &frame);
}

bool object_is_spun(const Game *game, int object)
{
    ARRAY_EACH (const int32_t, handle, handles_over(game, object))
        if (!vec3_equal(spin_at(game, *handle, object, MOMENT_NOW), unturned))
            return true;
    return false;
}

bool object_is_swinging(const Game *game, int object)
{
    ARRAY_EACH (const int32_t, handle, handles_over(game, object))
        if (!vec3_equal(game->hinges.by_handle.items[*handle]->earlier_spin,
                        object_state(game, *handle)->drawn_spin))
            return true;
    return false;
}

const Affine *object_turn(const Game *game, int object, int32_t moment, Affine *room)
{
    const Affine *turn = script_at(game, object)->turn;
    ARRAY_EACH (const int32_t, handle, handles_over(game, object))
        turn = then_spun(game, turn, *handle, spin_at(game, *handle, object, moment), room);
    return turn;
}

Affine object_placing(const Game *game, int object)
{
    Affine room;
    const Affine *turn = object_turn(game, object, MOMENT_NOW, &room);
    return affine_shifted(turn ? turn : &affine_none, object_state(game, object)->offset, 1);
}

Box object_box_spun(const Game *game, int object)
{
    Affine placing = object_placing(game, object);
    return affine_bounds(&placing, box_at(script_at(game, object)->pos, object_design(game, object)->size),
                         1);
}
