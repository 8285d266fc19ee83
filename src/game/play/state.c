/* The rows of every record in a State. Their ranges are the first check on a position that is loaded. */
#include "state.h"

enum { FARTHEST_OFFSET = 2 * UINT16_MAX }; /* a saved `drawn_offset` is the difference of two */

#define ALL_ACTIONS ((INT64_C(1) << ACTION_COUNT) - 1)
#define ROW_REALS(Type, member, values) ROW_NUMBERS(Type, member, values, -REAL_MOST, REAL_MOST)
#define ROW_INDEX(Type, member) ROW_NUMBER(Type, member, 0, MOST_INDEX)
#define ROW_INDEX_OR_NOBODY(Type, member) ROW_NUMBER(Type, member, NOBODY, MOST_INDEX), .initial = { NOBODY }

static const Field sensor_fields[] = {
    { KEY("count", 1), ROW_NUMBER(SensorState, count, 0, UINT16_MAX) },
    { KEY("counting", 1), ROW_FLAG(SensorState, counting) },
    { KEY("surveyed", 1), ROW_FLAG(SensorState, surveyed) },
    { KEY("armed", 1), ROW_FLAG(SensorState, armed) },
    { KEY("in_view", 1), ROW_FLAG(SensorState, in_view) },
    { KEY("shot_unseen", 1), ROW_FLAG(SensorState, shot_unseen) },
};
static const RecordType sensor_type = { RECORD_OF(SensorState, "sensor", sensor_fields) };

static const Field object_fields[] = {
    { KEY("offset", 1), ROW_NUMBERS(ObjectState, offset, 3, -FARTHEST_OFFSET, FARTHEST_OFFSET) },
    { KEY("invisible", 1), ROW_FLAG(ObjectState, invisible) },
    { KEY("destroyed", 1), ROW_FLAG(ObjectState, destroyed) },
    { KEY("carried", 2), ROW_INDEX(ObjectState, carried) },
    { KEY("events", 1), ROW_NUMBER(ObjectState, events, 0, 2 * EVENT_BIT_TOUCHED - 1),
      .old_max = 2 * EVENT_BIT_SHOT - 1 },
    { KEY("animator", 1), ROW_INDEX_OR_NOBODY(ObjectState, animator) },
    { KEY("handle", 2), ROW_FLAG(ObjectState, handle) },
    { KEY("spin", 2), ROW_NUMBERS(ObjectState, spin, 3, 0, FULL_TURN - 1) },
    { KEY("drawn_spin", 2), ROW_NUMBERS(ObjectState, drawn_spin, 3, 0, FULL_TURN - 1) },
    { KEY("left", 2), ROW_NUMBER(ObjectState, left, 0, MOST_ID) },
    { KEY("left_spin", 2), ROW_NUMBERS(ObjectState, left_spin, 3, 0, FULL_TURN - 1) },
    { KEY("drawn", 1), ROW_FLAG(ObjectState, drawn) },
    { KEY("drawn_offset", 1), ROW_NUMBERS(ObjectState, drawn_offset, 3, -FARTHEST_OFFSET, FARTHEST_OFFSET) },
    { KEY("sensor", 1), ROW_RECORD(ObjectState, sensor, sensor_type) },
    { KEY("wears", 2), ROW_NUMBER(ObjectState, costume.picture, 0, MOST_BITMAPS) },
    { KEY("since", 2), ROW_NUMBER(ObjectState, costume.since, 0, INT32_MAX) },
};
const RecordType object_state_record = { RECORD_OF(ObjectState, "object", object_fields) };

static const Field thread_fields[] = {
    { KEY("origin", 1), ROW_INDEX_OR_NOBODY(Thread, origin) },
    { KEY("script", 1), ROW_INDEX(Thread, script) },
    { KEY("next", 1), ROW_INDEX(Thread, next) },
    { KEY("restart_script", 1), ROW_INDEX(Thread, restart_script) },
    { KEY("restart_next", 1), ROW_INDEX(Thread, restart_next) },
    { KEY("flag", 1), ROW_FLAG(Thread, flag) },
    { KEY("remembered", 1), ROW_FLAG(Thread, remembered) },
    { KEY("pending", 1), ROW_NUMBER(Thread, pending, 0, PENDING_OR) },
};
static const RecordType thread_type = { RECORD_OF(Thread, "script", thread_fields) };

static const Field call_fields[] = {
    { KEY("caller", 2), ROW_RECORD(Call, caller, thread_type) },
    { KEY("loops", 2), ROW_NUMBER_LIST(Call, loops, MOST_INDEX, LOOP_NEVER_RUN, UINT16_MAX) },
};
static const RecordType call_type = { RECORD_OF(Call, "call", call_fields) };

static const Field stack_fields[] = {
    { KEY("calls", 2), ROW_LIST(CallStack, calls, call_type, MOST_CALL_DEPTH) },
};
const RecordType call_stack_record = { RECORD_OF(CallStack, "stack", stack_fields) };

static const Field particle_fields[] = {
    { KEY("position", 1), ROW_REALS(Particle, position, 3) },
    { KEY("velocity", 1), ROW_REALS(Particle, velocity, 3) },
    { KEY("sides", 1), ROW_NUMBERS(Particle, sides, 3, -1, 1) },
};
static const RecordType particle_type = { RECORD_OF(Particle, "particle", particle_fields) };

static const Field forces_fields[] = {
    { KEY("acceleration", 1), ROW_REALS(Forces, acceleration, 3) },
    { KEY("centre", 1), ROW_REALS(Forces, centre, 3) },
    { KEY("pull", 1), ROW_REALS(Forces, pull, 1) },
    { KEY("radius", 1), ROW_NUMBER(Forces, radius, 0, REAL_MOST) },
    { KEY("friction", 1), ROW_REALS(Forces, friction, 1) },
    { KEY("top_speed", 1), ROW_REALS(Forces, top_speed, 1) },
    { KEY("elasticity", 1), ROW_NUMBER(Forces, elasticity, 0, REAL_ONE) },
    { KEY("planes.set", 1), ROW_NUMBERS(Forces, planes.set, 3, 0, 1) },
    { KEY("planes.at", 1), ROW_REALS(Forces, planes.at, 3) },
    { KEY("planes.elasticity", 1), ROW_NUMBERS(Forces, planes.elasticity, 3, 0, REAL_ONE) },
};
static const RecordType forces_type = { RECORD_OF(Forces, "forces", forces_fields) };

static const Field mover_fields[] = {
    { KEY("particle", 1), ROW_RECORD(Mover, particle, particle_type) },
    { KEY("forces", 1), ROW_RECORD(Mover, forces, forces_type) },
    { KEY("offset", 1), ROW_NUMBERS(Mover, offset, 3, INT16_MIN, INT16_MAX) },
    { KEY("track", 1), ROW_NUMBER(Mover, track, 0, MOST_ID) },
    { KEY("progress", 1), ROW_NUMBER(Mover, progress, 0, REAL_MOST) },
    { KEY("by_points", 1), ROW_FLAG(Mover, by_points) },
    { KEY("arrived", 1), ROW_FLAG(Mover, arrived) },
    { KEY("camera", 1), ROW_NUMBER(Mover, camera, 0, CAMERA_BANKING) },
    { KEY("steering", 2), ROW_NUMBER(Mover, steering, 0, STEERING_PLANE) },
    { KEY("eye", 1), ROW_NUMBERS(Mover, eye, 3, -FARTHEST_EYE, FARTHEST_EYE) },
    { KEY("rot", 1), ROW_NUMBERS(Mover, rot, 3, 0, FULL_TURN - 1) },
};
static const RecordType mover_type = { RECORD_OF(Mover, "mover", mover_fields) };

static const Field animator_fields[] = {
    { KEY("thread", 1), ROW_RECORD(AnimatorState, thread, thread_type) },
    { KEY("started", 1), ROW_FLAG(AnimatorState, started) },
    { KEY("triggered", 1), ROW_FLAG(AnimatorState, triggered) },
    { KEY("travelled", 2), ROW_NUMBERS(AnimatorState, travelled, 3, -FARTHEST_EYE, FARTHEST_EYE) },
    { KEY("mover", 1), ROW_RECORD(AnimatorState, mover, mover_type) },
};
const RecordType animator_state_record = { RECORD_OF(AnimatorState, "animator", animator_fields) };

static const Field stance_fields[] = {
    { KEY("eye", 1), ROW_NUMBERS(Stance, eye, 3, -FARTHEST_EYE, FARTHEST_EYE) },
    { KEY("rot", 1), ROW_NUMBERS(Stance, rot, 3, 0, FULL_TURN - 1) },
    { KEY("room", 1), ROW_INDEX_OR_NOBODY(Stance, area_index) },
};
static const RecordType stance_type = { RECORD_OF(Stance, "stance", stance_fields) };

static const Field player_fields[] = {
    { KEY("stance", 1), ROW_RECORD(Player, stance, stance_type) },
    { KEY("mode", 1), ROW_CHOICE(Player, mode, mode_names) },
    { KEY("chosen_mode", 1), ROW_CHOICE(Player, chosen_mode, mode_names) },
    { KEY("base_height", 1), ROW_NUMBER(Player, base_height, INT16_MIN, INT16_MAX) },
    { KEY("height", 1), ROW_NUMBER(Player, height, -FARTHEST_EYE, FARTHEST_EYE) },
    { KEY("forgotten_keys", 1), ROW_NUMBERS(Player, forgotten_keys, KIT_KEY_COUNT, 0, 1) },
    { KEY("spent_actions", 1), ROW_NUMBER(Player, spent_actions, 0, ALL_ACTIONS) },
    { KEY("shot_pictures", 1), ROW_NUMBER(Player, shot_pictures, 0, SHOT_PICTURES) },
    { KEY("activation_frames", 1), ROW_NUMBER(Player, activation_frames, 0, ACTIVATION_FRAMES) },
    { KEY("shot_at", 1), ROW_NUMBERS(Player, shot_at, 2, 0, SCREEN_WIDTH) },
    { KEY("trigger_held", 1), ROW_FLAG(Player, trigger_held) },
    { KEY("cross_hair", 1), ROW_FLAG(Player, cross_hair), .initial = { true } },
    { KEY("settling_due", 1), ROW_FLAG(Player, settling_due) },
};
static const RecordType player_type = { RECORD_OF(Player, "player", player_fields) };

static const Field walk_cycle_fields[] = {
    { KEY("third_person", 1), ROW_FLAG(WalkCycle, third_person) },
    { KEY("reach", 1), ROW_NUMBER(WalkCycle, reach, 0, FULL_REACH) },
    { KEY("walked", 1), ROW_NUMBER(WalkCycle, walked, 0, FARTHEST_EYE) },
    { KEY("stepped", 1), ROW_FLAG(WalkCycle, stepped) },
    { KEY("stood", 1), ROW_NUMBER(WalkCycle, stood, 0, LONGEST_STAND) },
    { KEY("dip", 1), ROW_NUMBER(WalkCycle, dip, 0, AREA_SIZE) },
    { KEY("pose", 1), ROW_NUMBER(WalkCycle, pose, 0, MOST_ID) },
};
static const RecordType walk_cycle_type = { RECORD_OF(WalkCycle, "gait", walk_cycle_fields) };

static const Field input_fields[] = {
    { KEY("keys", 1), ROW_NUMBERS(GameInput, keys, MOST_HELD_KEYS, 0, KIT_KEY_COUNT - 1) },
    { KEY("key_count", 1), ROW_NUMBER(GameInput, key_count, 0, MOST_HELD_KEYS) },
    { KEY("buttons", 1), ROW_NUMBER(GameInput, buttons, 0, BUTTONS_BOTH) },
    { KEY("pointer_x", 1), ROW_NUMBER(GameInput, pointer_x, INT32_MIN, INT32_MAX) },
    { KEY("pointer_y", 1), ROW_NUMBER(GameInput, pointer_y, INT32_MIN, INT32_MAX) },
    { KEY("run", 1), ROW_FLAG(GameInput, run) },
    { KEY("look_pitch", 1), ROW_NUMBER(GameInput, look_pitch, INT32_MIN, INT32_MAX) },
    { KEY("look_yaw", 1), ROW_NUMBER(GameInput, look_yaw, INT32_MIN, INT32_MAX) },
    { KEY("actions", 1), ROW_NUMBER(GameInput, actions, 0, ALL_ACTIONS) },
};
static const RecordType input_type = { RECORD_OF(GameInput, "input", input_fields) };

static const Field frame_fields[] = {
    { KEY("begun", 1), ROW_FLAG(Frame, begun) },
    { KEY("redrawn", 1), ROW_FLAG(Frame, redrawn) },
    { KEY("input", 1), ROW_RECORD(Frame, input, input_type) },
    { KEY("phase", 1), ROW_NUMBER(Frame, phase, 0, PHASE_COUNT - 1) },
    { KEY("room", 1), ROW_INDEX(Frame, area_index) },
    { KEY("cursor", 1), ROW_INDEX(Frame, cursor) },
    { KEY("actions", 1), ROW_NUMBER(Frame, actions, 0, ALL_ACTIONS) },
    { KEY("turn", 1), ROW_NUMBER(Frame, turn, 0, TURN_ANIMATOR) },
    { KEY("thread", 1), ROW_RECORD(Frame, thread, thread_type) },
    { KEY("steps", 1), ROW_INDEX(Frame, steps) },
};
static const RecordType frame_type = { RECORD_OF(Frame, "frame", frame_fields) };

static const Field snapshot_fields[] = {
    { KEY("stance", 1), ROW_RECORD(Snapshot, stance, stance_type) },
    { KEY("camera", 1), ROW_RECORD(Snapshot, camera, stance_type) },
    { KEY("scripted", 1), ROW_FLAG(Snapshot, scripted) },
    { KEY("following", 1), ROW_FLAG(Snapshot, following) },
    { KEY("eye_height", 1), ROW_NUMBER(Snapshot, eye_height, -2 * FARTHEST_EYE, 2 * FARTHEST_EYE) },
    { KEY("rebuild_due", 1), ROW_FLAG(Snapshot, rebuild_due) },
    { KEY("repaint_due", 1), ROW_FLAG(Snapshot, repaint_due) },
    { KEY("moved", 1), ROW_FLAG(Snapshot, moved) },
    { KEY("pending_sound", 1), ROW_NUMBER(Snapshot, pending_sound, INT16_MIN, INT16_MAX),
      .initial = { NO_SOUND } },
};
static const RecordType snapshot_type = { RECORD_OF(Snapshot, "picture", snapshot_fields) };

static const Field screen_fields[] = {
    { KEY("pixels", 1), ROW_BYTES(Screen, pixels, 1, SCREEN_PIXELS) },
    { KEY("mask", 1), ROW_BYTES(Screen, mask, 1, SCREEN_PIXELS) },
    { KEY("view_covered", 1), ROW_FLAG(Screen, view_covered), .initial = { true } },
    { KEY("refreshed", 1), ROW_FLAG(Screen, refreshed) },
    { KEY("readings", 1), ROW_NUMBER_LIST(Screen, readings, MOST_INSTRUMENTS, INT32_MIN, INT32_MAX) },
    { KEY("lenses", 1), ROW_BYTES(Screen, lenses, 1, MOST_INSTRUMENTS) },
};
const RecordType screen_state_record = { RECORD_OF(Screen, "screen", screen_fields) };

static const Field intermission_fields[] = {
    { KEY("card", 1), ROW_NUMBER(Intermission, title_screen, 0, TITLE_SCREEN_KINDS - 1) },
    { KEY("due", 1), ROW_FLAG(Intermission, due) },
    { KEY("shown", 1), ROW_FLAG(Intermission, shown) },
    { KEY("pressed", 1), ROW_FLAG(Intermission, pressed) },
    { KEY("deaf_ticks", 1), ROW_NUMBER(Intermission, deaf_ticks, 0, TICKS_PER_SECOND) },
};
static const RecordType intermission_type = { RECORD_OF(Intermission, "interval", intermission_fields) };

static const Field talk_fields[] = {
    { KEY("open", 2), ROW_FLAG(Talk, open) },
    { KEY("words", 2), ROW_TEXT(Talk, words, MOST_INDEX) },
    { KEY("answers", 2), ROW_TEXT(Talk, answers, MOST_INDEX) },
    { KEY("variable", 2), ROW_NUMBER(Talk, variable, 0, VARIABLE_COUNT - 1) },
    { KEY("page", 2), ROW_INDEX(Talk, page) },
    { KEY("choice", 2), ROW_INDEX(Talk, choice) },
    { KEY("held", 2), ROW_INDEX(Talk, held) },
    { KEY("pointer", 2), ROW_NUMBERS(Talk, pointer, 2, INT32_MIN, INT32_MAX) },
    { KEY("look", 2), ROW_NUMBER(Talk, look, -FULL_TURN, FULL_TURN) },
    { KEY("leaving", 2), ROW_FLAG(Talk, leaving) },
};
const RecordType talk_record = { RECORD_OF(Talk, "talk", talk_fields) };

static const Field state_fields[] = {
    { KEY("ticks_played", 2), ROW_NUMBER(State, ticks_played, 0, INT64_MAX / 2) },
    { KEY("began_at", 2), ROW_NUMBER(State, began_at, 0, INT64_MAX / 2) },
    { KEY("variables", 1), ROW_NUMBERS(State, variables, VARIABLE_COUNT, INT32_MIN, INT32_MAX) },
    { KEY("chance", 2), ROW_NUMBER(State, chance, 0, UINT32_MAX) },
    { KEY("system", 1), ROW_NUMBERS(State, kit16.system, SYSTEM_VARIABLES, INT16_MIN, INT16_MAX) },
    { KEY("timer_count", 1), ROW_NUMBER(State, timer_count, 0, INT32_MAX) },
    { KEY("timer_due", 1), ROW_FLAG(State, timer_due) },
    { KEY("reset_due", 1), ROW_FLAG(State, reset_due) },
    { KEY("player", 1), ROW_RECORD(State, player, player_type) },
    { KEY("gait", 1), ROW_RECORD(State, walk_cycle, walk_cycle_type) },
    { KEY("frame", 1), ROW_RECORD(State, frame, frame_type) },
    { KEY("picture", 1), ROW_RECORD(State, snapshot, snapshot_type) },
    { KEY("screen", 1), ROW_RECORD(State, screen, screen_state_record) },
    { KEY("interval", 1), ROW_RECORD(State, intermission, intermission_type) },
    { KEY("talk", 2), ROW_RECORD(State, talk, talk_record) },
    { KEY("kit8", 1), ROW_RECORD(State, kit8, kit8_state_record) },
    { KEY("objects", 1), ROW_LIST(State, objects, object_state_record, MOST_INDEX) },
    { KEY("animators", 1), ROW_LIST(State, kit16.animators, animator_state_record, MOST_INDEX) },
    { KEY("waiting", 1), ROW_LIST(State, kit16.waiting, thread_type, MOST_INDEX) },
    { KEY("stacks", 2), ROW_LIST(State, kit16.stacks, call_stack_record, MOST_INDEX) },
    { KEY("loops", 1), ROW_NUMBER_LIST(State, kit16.loops, MOST_INDEX, LOOP_NEVER_RUN, UINT16_MAX) },
    { KEY("lights", 1), ROW_NUMBER_LIST(State, lights, GLOBALS_AREA, 0, MOST_LIGHT) },
    { KEY("tune", 2), ROW_NUMBER(State, tune, 0, MOST_TUNES) },
    { KEY("tune_chosen", 2), ROW_FLAG(State, tune_chosen) },
};
const RecordType state_record = { RECORD_OF(State, "position", state_fields) };
