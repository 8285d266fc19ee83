/* kit16.h: the rules of play of the 16-bit Kit, and how their files call one another. */
#pragma once

#include "../play.h"

#include "vrstudio/game/body.h"

typedef enum {
    V_EYE = 0, /* to V2 */
    V_ROT = 3, /* to V5 */
    V_MODE = 6,
    V_HEIGHT,
    V_AREA,
    V_PREVIOUS_AREA,
    V_EXCESS_FALL,
    V_TIMES_SHOT,
    V_FRAMES_CRUSHED,
    V_LAST_SENSOR,
    V_TIMES_SENSED,
    V_KEY,
    V_BUTTONS,
    V_POINTER_X,
    V_POINTER_Y,
    V_FIRE_CONTROL = 20,
} SystemVariable;

/* The bits of V_FIRE_CONTROL. */
enum { FIRE_ALLOWED = 1, FIRE_DRAWN = 2, FIRE_HEARD = 4, FIRE_ONCE_A_CLICK = 8 };

enum { SOUND_BUMP = 2, SOUND_SENSOR_SHOT, SOUND_SHOT, SOUND_CLIMB, SOUND_FALL, SOUND_HARD_FALL };

/* frame.c */

/* Completes the state of a game that has not begun. */
void kit16_prepare(Game *game);
/* Plays until the frame is finished or game->result says otherwise. */
void kit16_play(Game *game, const GameInput *input);
/* Puts the world back as it began, and gives the initial condition the turn. */
void reset_world(Game *game);

/* variables.c */

/* Copies the player's stance and height into V0 to V5 and V7. */
void variables_load_stance(Game *game);
/* Copies all the engine's values into the system variables. */
void variables_load(Game *game);
/* Takes them back, narrowed. */
void variables_store(Game *game);
/* Each returns what the engine would take back: the eye from V0 to V2, and the height from V7. */
Vec3 variables_eye(const Game *game);
int32_t variables_height(const Game *game);
/* Adds to the engine's copy of a system variable. */
void system_add(Game *game, SystemVariable variable, int32_t amount);
/* Advances V19 and the timer. */
void clock_advance(Game *game, int32_t ticks);
/* Returns any number of degrees as a rotation: a multiple of 5 within one turn, in units of DEGREE. */
int32_t rotation_from_degrees(int32_t degrees);

/* controls.c */

/* Notes the keys and buttons that have been let go. */
void controls_release(Game *game);
/* Each returns the actions that it asks for in this frame. */
uint64_t controls_read_mouse(Game *game);
uint64_t controls_read_keys(Game *game);
/* Does one action. */
void controls_act(Game *game, Action action);
/* Sets the engine's V15. */
void controls_report_key(Game *game);
/* Makes the keys that are held do nothing until they are pressed again. */
void controls_forget_keys(Game *game);

/* player.c */

Body player_body(const Game *game);
/* Goes to an entrance of a room; if it is missing the player stays at the same place. */
void player_enter(Game *game, int room, int32_t entrance);
/* Goes to where the editor's view was. */
void player_start_at(Game *game, const GameStart *start);
/* Takes a step of that length: ACTION_FORWARD to ACTION_FALL. */
void player_step(Game *game, Action action, int32_t length);
/* Sets the height, given with the area's scale; 0 is ignored. The eye stays where it is. */
void player_set_height(Game *game, int32_t height);
/* Makes the chosen mode the real one. */
void player_select_mode(Game *game);
/* Lets a walker drop if the scene has changed, then notes anything that is crushing the player. */
void player_settle(Game *game);

/* view.c */

/* Makes a new picture due, and lets the player settle first. */
void scene_changed(Game *game);
/* Draws a picture if one is due. */
void view_update(Game *game);
/* Each aims at the pointer. */
void view_fire(Game *game, bool by_mouse);
void view_activate(Game *game);

/* sensors.c */

/* Runs the sensors for one tick. */
void sensors_tick(Game *game);
/* Arms those that can see the player in the latest picture. */
void sensors_survey(Game *game);
/* Shows the shots fired since the last picture. */
void sensors_show_shots(Game *game);

/* interpreter.c */

typedef enum {
    TURN_GOES_ON, /* later, if game->result says that the frame is suspended */
    TURN_WAITS,
    TURN_FINISHES,
} TurnEnd;

/* Runs the thread that has the turn until that ends, the frame is suspended, or the script runs away. */
TurnEnd interpret(Game *game);
/* Whether an animator has just waited or is waiting for its trigger. */
bool animator_is_idle(const Game *game, const Thread *thread);

/* members.c */

typedef enum {
    PASSAGE_JUMP,   /* only what is at the far end is in the way */
    PASSAGE_TRAVEL, /* so is all between, if the world has swept_moves */
} Passage;

/* Returns the box around the objects, of which there must be some. */
Box members_box(const Game *game, const Numbers *members);
/* Returns as much of a displacement as leaves the box in the area. */
Vec3 kept_in_area(Box box, Vec3 displacement);
/* Shortens the displacement of a box in a room, and tells the obstacles; false if there were any. */
bool avoid_obstacles(Game *game, int room, Box box, Passage passage, Vec3 *displacement);
/* Moves an animator's members as one; false if anything was in the way. */
bool members_move(Game *game, int animator, Passage passage, Vec3 displacement);

/* ride.c */

/* Carries or pushes the player along with objects that are about to move, and whose solids are lifted. */
void ride_along(Game *game, const Numbers *members, Vec3 displacement);
