/* The rows of every record in a State. Their ranges are the first check on a position that is loaded. */
#include "state.h"

enum {
    MOST_INDEX = 1 << 30,
    FARTHEST_EYE = 1 << 22,
    FARTHEST_OFFSET = UINT16_MAX,
};

#define ALL_ACTIONS ((INT64_C(1) << ACTION_COUNT) - 1)
#define ROW_REALS(Type, member, values) ROW_NUMBERS(Type, member, values, -REAL_MOST, REAL_MOST)
#define ROW_INDEX(Type, member) ROW_NUMBER(Type, member, 0, MOST_INDEX)
#define ROW_INDEX_OR_NOBODY(Type, member) ROW_NUMBER(Type, member, NOBODY, MOST_INDEX), .initial = { NOBODY }

static const Field sensor_fields[] = {
    { ROW_NUMBER(SensorState, count, 0, UINT16_MAX) },
    { ROW_FLAG(SensorState, counting) },
    { ROW_FLAG(SensorState, surveyed) },
    { ROW_FLAG(SensorState, armed) },
    { ROW_FLAG(SensorState, in_view) },
    { ROW_FLAG(SensorState, shot_unseen) },
};
static const RecordType sensor_type = { RECORD_OF(SensorState, "sensor", sensor_fields) };

static const Field object_fields[] = {
    { ROW_NUMBERS(ObjectState, offset, 3, -FARTHEST_OFFSET, FARTHEST_OFFSET) },
    { ROW_FLAG(ObjectState, invisible) },
    { ROW_FLAG(ObjectState, destroyed) },
    { ROW_NUMBER(ObjectState, events, 0, 2 * EVENT_BIT_SHOT - 1) },
    { ROW_INDEX_OR_NOBODY(ObjectState, animator) },
    { ROW_FLAG(ObjectState, drawn) },
    { ROW_NUMBERS(ObjectState, drawn_offset, 3, -FARTHEST_OFFSET, FARTHEST_OFFSET) },
    { ROW_RECORD(ObjectState, sensor, sensor_type) },
};
static const RecordType object_type = { RECORD_OF(ObjectState, "object", object_fields) };

static const Field thread_fields[] = {
    { ROW_INDEX_OR_NOBODY(Thread, origin) },
    { ROW_INDEX(Thread, script) },
    { ROW_INDEX(Thread, next) },
    { ROW_INDEX(Thread, restart_script) },
    { ROW_INDEX(Thread, restart_next) },
    { ROW_FLAG(Thread, flag) },
    { ROW_FLAG(Thread, remembered) },
    { ROW_NUMBER(Thread, pending, 0, PENDING_OR) },
};
static const RecordType thread_type = { RECORD_OF(Thread, "script", thread_fields) };

static const Field particle_fields[] = {
    { ROW_REALS(Particle, position, 3) },
    { ROW_REALS(Particle, velocity, 3) },
    { ROW_NUMBERS(Particle, sides, 3, -1, 1) },
};
static const RecordType particle_type = { RECORD_OF(Particle, "particle", particle_fields) };

static const Field forces_fields[] = {
    { ROW_REALS(Forces, acceleration, 3) },
    { ROW_REALS(Forces, centre, 3) },
    { ROW_REALS(Forces, pull, 1) },
    { ROW_NUMBER(Forces, radius, 0, REAL_MOST) },
    { ROW_REALS(Forces, friction, 1) },
    { ROW_REALS(Forces, top_speed, 1) },
    { ROW_NUMBER(Forces, elasticity, 0, REAL_ONE) },
    { ROW_NUMBERS(Forces, planes.set, 3, 0, 1) },
    { ROW_REALS(Forces, planes.at, 3) },
    { ROW_NUMBERS(Forces, planes.elasticity, 3, 0, REAL_ONE) },
};
static const RecordType forces_type = { RECORD_OF(Forces, "forces", forces_fields) };

static const Field mover_fields[] = {
    { ROW_RECORD(Mover, particle, particle_type) },
    { ROW_RECORD(Mover, forces, forces_type) },
    { ROW_NUMBERS(Mover, offset, 3, INT16_MIN, INT16_MAX) },
    { ROW_NUMBER(Mover, track, 0, MOST_ID) },
    { ROW_NUMBER(Mover, progress, 0, REAL_MOST) },
    { ROW_FLAG(Mover, by_points) },
    { ROW_FLAG(Mover, arrived) },
    { ROW_NUMBER(Mover, camera, 0, CAMERA_BANKING) },
    { ROW_NUMBERS(Mover, eye, 3, -FARTHEST_EYE, FARTHEST_EYE) },
    { ROW_NUMBERS(Mover, rot, 3, 0, FULL_TURN - 1) },
};
static const RecordType mover_type = { RECORD_OF(Mover, "mover", mover_fields) };

static const Field animator_fields[] = {
    { ROW_RECORD(AnimatorState, thread, thread_type) },
    { ROW_FLAG(AnimatorState, started) },
    { ROW_FLAG(AnimatorState, triggered) },
    { ROW_RECORD(AnimatorState, mover, mover_type) },
};
static const RecordType animator_type = { RECORD_OF(AnimatorState, "animator", animator_fields) };

static const Field stance_fields[] = {
    { ROW_NUMBERS(Stance, eye, 3, -FARTHEST_EYE, FARTHEST_EYE) },
    { ROW_NUMBERS(Stance, rot, 3, 0, FULL_TURN - 1) },
    { ROW_INDEX_OR_NOBODY(Stance, room) },
};
static const RecordType stance_type = { RECORD_OF(Stance, "stance", stance_fields) };

static const Field player_fields[] = {
    { ROW_RECORD(Player, stance, stance_type) },
    { ROW_CHOICE(Player, mode, mode_names) },
    { ROW_CHOICE(Player, chosen_mode, mode_names) },
    { ROW_NUMBER(Player, base_height, INT16_MIN, INT16_MAX) },
    { ROW_NUMBER(Player, height, -FARTHEST_EYE, FARTHEST_EYE) },
    { ROW_NUMBERS(Player, forgotten_keys, KIT_KEY_COUNT, 0, 1) },
    { ROW_NUMBER(Player, spent_actions, 0, ALL_ACTIONS) },
    { ROW_NUMBER(Player, shot_pictures, 0, SHOT_PICTURES) },
    { ROW_NUMBER(Player, activation_frames, 0, ACTIVATION_FRAMES) },
    { ROW_NUMBERS(Player, shot_at, 2, 0, SCREEN_WIDTH) },
    { ROW_FLAG(Player, trigger_held) },
    { ROW_FLAG(Player, cross_hair), .initial = { true } },
    { ROW_FLAG(Player, settling_due) },
};
static const RecordType player_type = { RECORD_OF(Player, "player", player_fields) };

static const Field gait_fields[] = {
    { ROW_FLAG(Gait, third_person) },
    { ROW_NUMBER(Gait, reach, 0, WHOLE_BOOM) },
    { ROW_NUMBER(Gait, walked, 0, FARTHEST_EYE) },
    { ROW_FLAG(Gait, stepped) },
    { ROW_NUMBER(Gait, stood, 0, LONGEST_STAND) },
    { ROW_NUMBER(Gait, dip, 0, AREA_SIZE) },
    { ROW_NUMBER(Gait, pose, 0, MOST_ID) },
};
static const RecordType gait_type = { RECORD_OF(Gait, "gait", gait_fields) };

static const Field input_fields[] = {
    { ROW_NUMBERS(GameInput, keys, MOST_HELD_KEYS, 0, KIT_KEY_COUNT - 1) },
    { ROW_NUMBER(GameInput, key_count, 0, MOST_HELD_KEYS) },
    { ROW_NUMBER(GameInput, buttons, 0, BUTTONS_BOTH) },
    { ROW_NUMBER(GameInput, pointer_x, INT32_MIN, INT32_MAX) },
    { ROW_NUMBER(GameInput, pointer_y, INT32_MIN, INT32_MAX) },
    { ROW_FLAG(GameInput, run) },
    { ROW_NUMBER(GameInput, look_pitch, INT32_MIN, INT32_MAX) },
    { ROW_NUMBER(GameInput, look_yaw, INT32_MIN, INT32_MAX) },
    { ROW_NUMBER(GameInput, actions, 0, ALL_ACTIONS) },
};
static const RecordType input_type = { RECORD_OF(GameInput, "input", input_fields) };

static const Field frame_fields[] = {
    { ROW_FLAG(Frame, begun) },
    { ROW_FLAG(Frame, redrawn) },
    { ROW_RECORD(Frame, input, input_type) },
    { ROW_NUMBER(Frame, phase, 0, PHASE_COUNT - 1) },
    { ROW_INDEX(Frame, room) },
    { ROW_INDEX(Frame, cursor) },
    { ROW_NUMBER(Frame, actions, 0, ALL_ACTIONS) },
    { ROW_NUMBER(Frame, turn, 0, TURN_ANIMATOR) },
    { ROW_RECORD(Frame, thread, thread_type) },
    { ROW_INDEX(Frame, steps) },
};
static const RecordType frame_type = { RECORD_OF(Frame, "frame", frame_fields) };

static const Field picture_fields[] = {
    { ROW_RECORD(Picture, stance, stance_type) },
    { ROW_RECORD(Picture, camera, stance_type) },
    { ROW_FLAG(Picture, scripted) },
    { ROW_FLAG(Picture, following) },
    { ROW_NUMBER(Picture, eye_height, -2 * FARTHEST_EYE, 2 * FARTHEST_EYE) },
    { ROW_FLAG(Picture, rebuild_due) },
    { ROW_FLAG(Picture, repaint_due) },
    { ROW_FLAG(Picture, moved) },
    { ROW_NUMBER(Picture, pending_sound, INT16_MIN, INT16_MAX), .initial = { NO_SOUND } },
};
static const RecordType picture_type = { RECORD_OF(Picture, "picture", picture_fields) };

static const Field screen_fields[] = {
    { ROW_BYTES(Screen, pixels, 1, SCREEN_PIXELS) },
    { ROW_BYTES(Screen, mask, 1, SCREEN_PIXELS) },
    { ROW_FLAG(Screen, view_covered), .initial = { true } },
    { ROW_FLAG(Screen, refreshed) },
    { ROW_NUMBER_LIST(Screen, readings, MOST_INSTRUMENTS, INT32_MIN, INT32_MAX) },
    { ROW_BYTES(Screen, lenses, 1, MOST_INSTRUMENTS) },
};
static const RecordType screen_type = { RECORD_OF(Screen, "screen", screen_fields) };

static const Field interval_fields[] = {
    { ROW_NUMBER(Interval, card, 0, CARD_KIND_COUNT - 1) },
    { ROW_FLAG(Interval, due) },
    { ROW_FLAG(Interval, shown) },
    { ROW_FLAG(Interval, pressed) },
    { ROW_NUMBER(Interval, deaf_ticks, 0, TICKS_PER_SECOND) },
};
static const RecordType interval_type = { RECORD_OF(Interval, "interval", interval_fields) };

static const Field state_fields[] = {
    { ROW_NUMBER(State, world, INT64_MIN, INT64_MAX) },
    { ROW_NUMBERS(State, variables, VARIABLE_COUNT, INT32_MIN, INT32_MAX) },
    { ROW_NUMBERS(State, system, SYSTEM_VARIABLES, INT16_MIN, INT16_MAX) },
    { ROW_NUMBER(State, timer_count, 0, INT32_MAX) },
    { ROW_FLAG(State, timer_due) },
    { ROW_FLAG(State, reset_due) },
    { ROW_RECORD(State, player, player_type) },
    { ROW_RECORD(State, gait, gait_type) },
    { ROW_RECORD(State, frame, frame_type) },
    { ROW_RECORD(State, picture, picture_type) },
    { ROW_RECORD(State, screen, screen_type) },
    { ROW_RECORD(State, interval, interval_type) },
    { ROW_RECORD(State, kit8, kit8_state_record) },
    { ROW_LIST(State, objects, object_type, MOST_INDEX) },
    { ROW_LIST(State, animators, animator_type, MOST_INDEX) },
    { ROW_LIST(State, waiting, thread_type, MOST_INDEX) },
    { ROW_NUMBER_LIST(State, loops, MOST_INDEX, LOOP_NEVER_RUN, UINT16_MAX) },
    { ROW_NUMBER_LIST(State, lights, GLOBALS_AREA, 0, MOST_LIGHT) },
};
const RecordType state_record = { RECORD_OF(State, "position", state_fields) };
