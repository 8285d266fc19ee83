#include "vrstudio/game/recording.h"

/* Lengthens the cue that reached the frame before, or else begins a new one. */
static void hold(Recording *recording, Verb verb, int32_t a, int32_t b)
{
    ARRAY_EACH (const int32_t, index, &recording->open) {
        Cue *cue = &recording->cues.items[*index];
        if (cue->verb == verb && cue->a == a && cue->b == b) {
            cue->last = recording->frames;
            return;
        }
    }
    ARRAY_PUSH(&recording->open, recording->cues.count);
    ARRAY_PUSH(&recording->cues, (Cue){ recording->frames, recording->frames, verb, a, b });
}

static void add_mouse(Recording *recording, const GameInput *input)
{
    int32_t x = input->pointer_x;
    int32_t y = input->pointer_y;
    bool moved = x != POINTER_START_X + recording->pointer_dx || y != POINTER_START_Y + recording->pointer_dy;
    recording->pointer_dx = x - POINTER_START_X;
    recording->pointer_dy = y - POINTER_START_Y;

    if (input->buttons & BUTTONS_LEFT)
        hold(recording, VERB_LEFT, x, y);
    if (input->buttons & BUTTONS_RIGHT)
        hold(recording, VERB_RIGHT, x, y);
    if (moved && !input->buttons)
        hold(recording, VERB_POINT, x, y);
    if (input->look_yaw || input->look_pitch)
        hold(recording, VERB_LOOK, input->look_yaw, input->look_pitch);
}

void recording_add(Recording *recording, const GameInput *input)
{
    recording->frames++;
    add_mouse(recording, input);
    for (int i = 0; i < input->key_count; i++)
        hold(recording, VERB_KEY, input->keys[i], 0);
    if (input->run)
        hold(recording, VERB_RUN, 0, 0);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (input->actions & action_bit(action))
            hold(recording, VERB_DO, (int32_t)action, 0);

    for (int i = recording->open.count - 1; i >= 0; i--)
        if (recording->cues.items[recording->open.items[i]].last < recording->frames)
            ARRAY_REMOVE(&recording->open, i);
}

void recording_add_load(Recording *recording, const Bytes *position)
{
    int count = recording->loads.count;
    if (count == 0 || recording->loads.items[count - 1].after != recording->frames)
        ARRAY_PUSH(&recording->loads, (Load){ .after = recording->frames });
    Bytes *kept = &recording->loads.items[recording->loads.count - 1].position;
    kept->count = 0;
    bytes_append(kept, position->items, (size_t)position->count);
}

void recording_free(Recording *recording)
{
    ARRAY_EACH (Load, load, &recording->loads)
        ARRAY_FREE(&load->position);
    ARRAY_FREE(&recording->loads);
    ARRAY_FREE(&recording->cues);
    ARRAY_FREE(&recording->position);
    ARRAY_FREE(&recording->open);
    *recording = (Recording){ 0 };
}
