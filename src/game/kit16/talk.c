/* To the script a talk is a pause within its frame, but to the caller each moment of it is a frame with its
 * own input, so answers are recorded like any other key. A press chooses, and the box closes when the player
 * lets go, so that the press does nothing in the game. */
#include "talk.h"

#include "../display/instruments.h"
#include "../display/presentation.h"
#include "../display/talk_box.h"
#include "../input/steering.h"
#include "../play/game_state.h"
#include "../play/reports.h"
#include "variables.h"
#include "view.h"

/* The keys 1 to 9 are the lowest bits. */
enum {
    SIGNAL_DIGITS = (1 << MOST_ANSWERS) - 1,
    SIGNAL_GO_ON = 1 << MOST_ANSWERS,
    SIGNAL_CLICK = SIGNAL_GO_ON << 1,
    SIGNAL_UP = SIGNAL_GO_ON << 2,
    SIGNAL_DOWN = SIGNAL_GO_ON << 3,
    SIGNALS_THAT_CLOSE = SIGNAL_DIGITS | SIGNAL_GO_ON | SIGNAL_CLICK,
};

enum { LOOK_PER_ANSWER = 6 * DEGREE };

static bool is_digit(KitKey key)
{
    return key >= '1' && key <= '9';
}

/* The digits are the answers', even where they would otherwise save and load. */
static uint64_t actions_of(const Game *game, const GameInput *input)
{
    uint64_t actions = input->actions;
    for (int i = 0; i < input->key_count; i++)
        actions |= is_digit(input->keys[i]) ? 0 : game->key_actions[input->keys[i]];
    return actions;
}

static int32_t signals_of(const Game *game, const GameInput *input)
{
    static const struct {
        KitKey key;
        Action action;
        int32_t signal;
    } meanings[] = {
        { KIT_KEY_RETURN, ACTION_ACTIVATE, SIGNAL_GO_ON },
        { KIT_KEY_SPACE, ACTION_ACTIVATE, SIGNAL_GO_ON },
        { KIT_KEY_UP, ACTION_FORWARD, SIGNAL_UP },
        { KIT_KEY_DOWN, ACTION_BACK, SIGNAL_DOWN },
    };
    int32_t signals = input->buttons ? SIGNAL_CLICK : 0;
    for (int row = 0; row < COUNT_OF(meanings); row++) {
        bool held = actions_of(game, input) & action_bit(meanings[row].action);
        for (int i = 0; i < input->key_count; i++)
            held |= input->keys[i] == meanings[row].key;
        signals |= held ? meanings[row].signal : 0;
    }
    for (int i = 0; i < input->key_count; i++)
        signals |= is_digit(input->keys[i]) ? 1 << (input->keys[i] - '1') : 0;
    return signals;
}

void talk_begin(Game *game, Talk talk)
{
    State *state = &game->state;
    variables_store(game);
    state->snapshot.rebuild_due = true;
    view_update(game);
    game->presentation->marks.count = 0;
    instruments_refresh(game, NOBODY);

    record_free(&talk_record, &state->talk);
    state->talk = talk;
    state->talk.open = true;
    state->talk.held = signals_of(game, &state->frame.input);
    state->talk.pointer = (ScreenPoint){ state->frame.input.pointer_x, state->frame.input.pointer_y };
    game_suspend(game, 0);
}

static int row_at(const TalkBox *box, ScreenPoint point)
{
    for (int i = 0; i < box->shown_count; i++)
        if (rect_contains(box->shown[i].rect, point.x, point.y))
            return box->top_row + i;
    return NOBODY;
}

/* Under mouse-look the pointer stays on the cross-hair and points at nothing, so looking up and down goes
 * through the answers. Returns whether one has been chosen. */
static bool choose(Game *game, const TalkBox *box, const GameInput *input, int32_t pressed)
{
    Talk *talk = &game->state.talk;
    ScreenPoint pointer = { input->pointer_x, input->pointer_y }, rest = cross_hair_centre(game->world->view);
    bool at_rest = pointer.x == rest.x && pointer.y == rest.y;
    bool moved = pointer.x != talk->pointer.x || pointer.y != talk->pointer.y;
    int pointed = at_rest ? NOBODY : row_at(box, pointer);
    talk->pointer = pointer;

    int64_t look = (int64_t)talk->look + input->look_pitch;
    talk->look = (int32_t)(look % LOOK_PER_ANSWER);
    int step = !!(pressed & SIGNAL_DOWN) - !!(pressed & SIGNAL_UP);
    talk->choice = floor_mod(clamp32(talk->choice + look / LOOK_PER_ANSWER, 0, box->row_count - 1) + step,
                             box->row_count);
    if (pointed != NOBODY && (moved || pressed & SIGNAL_CLICK))
        talk->choice = pointed;
    if (pressed & SIGNAL_CLICK && !at_rest && rect_contains(box->more, pointer.x, pointer.y))
        talk->choice = (box->top_row + box->shown_count) % box->row_count;

    int32_t digits = pressed & ((1 << box->answer_count) - 1);
    if (digits)
        talk->choice = box->first_rows[__builtin_ctz((unsigned)digits)];
    /* A finger on the picture may hold Return too, for scripts that wait for any key. */
    return digits || (input->buttons ? pressed & SIGNAL_CLICK && (at_rest || pointed != NOBODY)
                                     : pressed & SIGNAL_GO_ON);
}

static void take_press(Game *game, const GameInput *input, int32_t pressed)
{
    Talk *talk = &game->state.talk;
    TalkBox box = talk_box_of(game);
    if (box.answer_count)
        talk->leaving = choose(game, &box, input, pressed);
    else if (pressed & (SIGNAL_GO_ON | SIGNAL_CLICK) && box.is_last)
        talk->leaving = true;
    else if (pressed & (SIGNAL_GO_ON | SIGNAL_CLICK))
        talk->page++;
}

/* The script is given up with its frame, and with the event that started it. */
static void give_up(Game *game)
{
    for (int object = 0; object < game->index.object_count; object++)
        object_state(game, object)->events = 0;
    record_free(&talk_record, &game->state.talk);
    game->state.intermission.due = false;
    game->state.frame = (Frame){ .phase = PHASE_TICKS };
}

void talk_play(Game *game, const GameInput *input)
{
    State *state = &game->state;
    Talk *talk = &state->talk;
    frame_take_input(&state->frame, input);
    input = &state->frame.input;
    uint64_t actions = actions_of(game, input);
    if (actions & action_bit(ACTION_RESET)) {
        give_up(game);
        return;
    }
    int32_t signals = signals_of(game, input);
    if (!talk->leaving)
        take_press(game, input, signals & ~talk->held);
    talk->held = signals;
    if (!talk->leaving || signals & SIGNALS_THAT_CLOSE) {
        game->filing = actions;
        return;
    }
    if (talk->answers)
        state->variables[talk->variable] = talk_box_of(game).number_in_hand;
    record_free(&talk_record, talk);
    game->filing_deaf_ticks = TICKS_PER_SECOND;
    state->frame.steps = 0;
}
