/* Each cue becomes two edges, where it begins and where it has ended, so a frame costs the same however long
 * the ranges are and however many overlap. */
#include "vrstudio/game/recording.h"

typedef struct {
    int32_t frame;
    int change; /* 1 begins a cue and -1 ends it */
    const Cue *cue;
} Edge;

struct Replay {
    ARRAY(Edge) edges;
    int next_edge;
    const Recording *recording;
    int next_load;
    int32_t frame, frames;

    /* How many cues hold each thing. */
    int keys[KIT_KEY_COUNT], actions[ACTION_COUNT], verbs[VERB_COUNT];
    int64_t yaw, pitch;
    Bytes pressed; /* the keys held, the last pressed last */
    int32_t pointer_x, pointer_y;
};

/* Beginnings come before ends, which makes one press of lines that name a key in adjacent frames. */
static int compare_edges(const void *left, const void *right)
{
    const Edge *a = left;
    const Edge *b = right;
    if (a->frame != b->frame)
        return sign_of(a->frame - b->frame);
    return a->change != b->change ? b->change : sign_of(a->cue - b->cue);
}

Replay *replay_new(const Recording *recording)
{
    Replay *replay = memory_new(sizeof *replay);
    replay->recording = recording;
    replay->frames = recording->frames;
    replay->pointer_x = POINTER_START_X;
    replay->pointer_y = POINTER_START_Y;
    ARRAY_EACH (const Cue, cue, &recording->cues) {
        ARRAY_PUSH(&replay->edges, (Edge){ cue->first, 1, cue });
        ARRAY_PUSH(&replay->edges, (Edge){ cue->last + 1, -1, cue });
    }
    if (replay->edges.items)
        qsort(replay->edges.items, (size_t)replay->edges.count, sizeof(Edge), compare_edges);
    return replay;
}

static void change_key(Replay *replay, KitKey key, int change)
{
    if (replay->keys[key] == 0)
        ARRAY_PUSH(&replay->pressed, key);
    replay->keys[key] += change;
    for (int i = 0; i < replay->pressed.count; i++)
        if (replay->keys[replay->pressed.items[i]] == 0)
            ARRAY_REMOVE(&replay->pressed, i);
}

static void cross_edge(Replay *replay, Edge edge)
{
    const Cue *cue = edge.cue;
    replay->verbs[cue->verb] += edge.change;
    if (cue->verb == VERB_KEY) {
        change_key(replay, (KitKey)cue->a, edge.change);
    } else if (cue->verb == VERB_DO) {
        replay->actions[cue->a] += edge.change;
    } else if (cue->verb == VERB_LOOK) {
        replay->yaw += edge.change * cue->a;
        replay->pitch += edge.change * cue->b;
    } else if (cue->verb != VERB_RUN && edge.change > 0) {
        replay->pointer_x = cue->a;
        replay->pointer_y = cue->b;
    }
}

const Bytes *replay_load(Replay *replay)
{
    const Recording *recording = replay->recording;
    if (replay->next_load == recording->loads.count ||
        recording->loads.items[replay->next_load].after > replay->frame)
        return NULL;
    return &recording->loads.items[replay->next_load++].position;
}

bool replay_next(Replay *replay, GameInput *input)
{
    if (replay->frame == replay->frames)
        return false;
    replay->frame++;
    while (replay->next_edge < replay->edges.count &&
           replay->edges.items[replay->next_edge].frame == replay->frame)
        cross_edge(replay, replay->edges.items[replay->next_edge++]);

    *input = (GameInput){
        .buttons =
            (replay->verbs[VERB_LEFT] ? BUTTONS_LEFT : 0) | (replay->verbs[VERB_RIGHT] ? BUTTONS_RIGHT : 0),
        .pointer_x = replay->pointer_x,
        .pointer_y = replay->pointer_y,
        .run = replay->verbs[VERB_RUN] > 0,
        .look_yaw = (int32_t)(replay->yaw % FULL_TURN),
        .look_pitch = (int32_t)(replay->pitch % FULL_TURN),
    };
    for (int i = max32(0, replay->pressed.count - MOST_HELD_KEYS); i < replay->pressed.count; i++)
        if (replay->pressed.items[i] != KIT_KEY_NONE)
            input->keys[input->key_count++] = replay->pressed.items[i];
    for (Action action = 0; action < ACTION_COUNT; action++)
        input->actions |= replay->actions[action] ? action_bit(action) : 0;
    return true;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    ARRAY_FREE(&replay->edges);
    ARRAY_FREE(&replay->pressed);
    free(replay);
}
