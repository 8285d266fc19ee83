/* Saving and loading. Whatever would throw play away first keeps it on the shelf. A replay has one position,
 * in memory, so that it neither depends on the player's nor replaces them. */
#include "positions.h"

#include "../input/steering.h"
#include "clock.h"
#include "pages.h"

#include <string.h>

static Bytes position_now(const Session *session)
{
    const Host *host = session->options.host;
    Bytes position = { 0 };
    game_save_dated(session->game, host->date(host->context), &position);
    return position;
}

/* A designer who has made no quick save gets the player's. */
Bytes position_fetch(const Session *session, Slot slot)
{
    const Positions *positions = &session->positions;
    Slots shelf = positions->shelf;
    Bytes position = { 0 };
    bool in_memory = slot == SLOT_QUICK && (session->replay || positions->stranded);
    if (!in_memory)
        position = slots_fetch(&shelf, slot);
    if (!in_memory && position.count == 0 && slot == SLOT_QUICK && shelf.testing) {
        shelf.testing = false;
        position = slots_fetch(&shelf, slot);
    }
    if (position.count == 0 && slot == SLOT_QUICK)
        bytes_append(&position, positions->quick.items, (size_t)positions->quick.count);
    return position;
}

void position_save(Session *session, Slot slot)
{
    Positions *positions = &session->positions;
    Bytes position = position_now(session);
    Error err;
    bool stored = session->replay || slots_store(&positions->shelf, session->game, slot, &position, 0, &err);
    if (slot == SLOT_QUICK) {
        if (positions->stranded)
            slots_keep(&positions->shelf, session->game, &positions->quick, NULL);
        memory_swap(&positions->quick, &position, sizeof position);
        positions->stranded = !stored;
    }
    if (stored)
        session_say(session, "Position saved");
    else if (slot == SLOT_QUICK)
        session_say(session, "The position is saved only until you leave: %s", err.message);
    else
        session_say(session, "The position is not saved: %s", err.message);
    ARRAY_FREE(&position);
}

static bool has_play_to_lose(const Session *session)
{
    return session->positions.played && !game_fault(session->game) &&
           !game_overlay(session->game).title_screen;
}

/* If it cannot be stored the player still gets what they asked for. */
void position_keep(Session *session)
{
    if (has_play_to_lose(session)) {
        Bytes position = position_now(session);
        Error err;
        if (!slots_keep(&session->positions.shelf, session->game, &position, &err))
            session_say(session, "Your game is under Load, Earlier only until you leave: %s", err.message);
        ARRAY_FREE(&position);
    }
    session->positions.played = false;
    session->positions.own_continue = 0;
}

void position_note_input(Session *session, const GameInput *input)
{
    uint64_t actions = input->actions | (input->buttons ? clicked_actions(session->options.world, input) : 0);
    for (int i = 0; i < input->key_count; i++)
        actions |= game_key_actions(session->game, input->keys[i]);
    uint64_t filing = action_bit(ACTION_SAVE_POSITION) | action_bit(ACTION_LOAD_POSITION);
    bool acts = actions ? (actions & ~filing) != 0 : input->key_count > 0 || input->buttons != BUTTONS_NONE;

    if (actions & action_bit(ACTION_RESET) || game_overlay(session->game).title_screen)
        position_keep(session);
    else
        session->positions.played |= acts || input->look_yaw || input->look_pitch;
}

static bool store_continue(Session *session, Error *err)
{
    Positions *positions = &session->positions;
    if (positions->in_frame)
        return error_set(err, "It was in mid-frame");
    Bytes position = position_now(session);
    bool stored =
        slots_store(&positions->shelf, session->game, SLOT_CONTINUE, &position, positions->own_continue, err);
    if (stored) {
        positions->played = false;
        positions->own_continue = bytes_hash(position.items, (size_t)position.count);
    }
    ARRAY_FREE(&position);
    return stored;
}

/* Loading and restarting keep the game first, so there is no play to lose in the midst of those. */
bool session_put_by(Session *session, Error *err)
{
    return session_is_test(session) || ((!has_play_to_lose(session) || store_continue(session, err)) &&
                                        slots_flush(&session->positions.shelf, err));
}

static bool go_to(Session *session, const Bytes *position, bool recorded)
{
    PositionSummary summary;
    Error err;
    if (!game_position_summary(session->game, position->items, (size_t)position->count, &summary, &err)) {
        session_say(session, "%s", err.message);
        return false;
    }
    session_say(session, "Position loaded");
    position_keep(session);
    clock_cut(session);
    game_load(session->game, position->items, (size_t)position->count, NULL);
    if (HAS_EXTRAS && recorded && session->options.record)
        recording_add_load(session->options.record, position);
    return true;
}

bool position_load(Session *session, Slot slot)
{
    Bytes position = position_fetch(session, slot);
    if (position.count == 0)
        session_say(session, "No position has been saved there");
    bool loaded = position.count > 0 && go_to(session, &position, true);
    ARRAY_FREE(&position);
    return loaded;
}

/* A recording need not carry the position that it saved itself. */
void position_load_by_control(Session *session)
{
    const Bytes *own = &session->positions.quick;
    Bytes position = position_fetch(session, SLOT_QUICK);
    bool is_own = position.count == own->count &&
                  (own->count == 0 || memcmp(position.items, own->items, (size_t)own->count) == 0);
    if (position.count == 0)
        session_say(session, "No position has been saved");
    else if (!go_to(session, &position, !is_own) && own->count > 0 && !is_own)
        go_to(session, own, false); /* as a replay would */
    ARRAY_FREE(&position);
}

void position_follow_replay(Session *session)
{
    const Bytes *position = session->replay ? replay_load(session->replay) : NULL;
    if (position)
        go_to(session, position, true);
}
