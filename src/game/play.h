/* play.h: the inside of a Game, and the parts of play that no edition's rules decide. */
#pragma once

#include "roster.h"
#include "rules.h"

#include "vrstudio/game/route.h"
#include "vrstudio/game/solids.h"
#include "vrstudio/render/spans.h"

/* One room's objects as solids, kept in step with their states. */
typedef struct {
    int room;
    Solids solids;  /* in the order of the cast */
    Numbers places; /* of each object in the cast, or NO_SOLID */
} Stage;

/* The player's figure as it was last drawn. */
typedef struct {
    ARRAY(Object) parts; /* shallow copies */
    Scene scene;
} Figure;

/* What it takes to show the latest picture and the way there. None of it affects play. */
typedef struct {
    Stance earlier, earlier_stance; /* the camera, and the player */
    ARRAY(Vec3) earlier_offsets;    /* by object */
    bool changed;                   /* in this call of game_frame */
    bool cut, cut_due;              /* there is no way between the two pictures; nor will be to the next */
    ARRAY(Mark) marks;
    Scene scene;
    bool scene_is_latest;
    Figure figure;
    Scene elsewhere; /* what a lens sees of another area */
    Bytes lens_picture;
    Spans *spans;
} Showing;

struct Game {
    const World *world;
    const Rules *rules;
    const Font *font;
    Roster roster;
    uint64_t key_actions[KIT_KEY_COUNT];
    GameStart start;
    bool has_start;

    State state;

    /* These follow from the state. */
    Stage stage;
    ARRAY(Numbers) members; /* of each animator */
    Bytes is_waiting;       /* by script */
    Showing showing;
    ARRAY(Route) routes; /* of the tracks that have been followed */

    /* For the caller. */
    FrameResult result;
    Numbers sounds;
    uint64_t filing, filing_before; /* the save and load actions held in this frame and the last */
    GameProblem fault;
    ARRAY(GameProblem) reports;
};

static inline const Room *room_at(const Game *game, int room)
{
    return &game->roster.rooms.items[room];
}

/* The one that the player is in. */
static inline const Room *current_room(const Game *game)
{
    return room_at(game, game->state.player.stance.room);
}

static inline const Area *current_area(const Game *game)
{
    return current_room(game)->area;
}

static inline int start_room(const Game *game)
{
    return roster_room(&game->roster, world_start_area(game->world)->id);
}

static inline const Script *script_at(const Game *game, int index)
{
    return &game->roster.scripts.items[index];
}

static inline const Object *object_design(const Game *game, int object)
{
    return script_at(game, object)->object;
}

static inline ObjectState *object_state(const Game *game, int object)
{
    return &game->state.objects.items[object];
}

/* Whether it is drawn, solid and can be shot. */
static inline bool object_is_there(const Game *game, int object)
{
    return !object_state(game, object)->invisible && !object_state(game, object)->destroyed;
}

static inline Box object_box_now(const Game *game, int object)
{
    return box_offset(object_box(object_design(game, object)), object_state(game, object)->offset);
}

/* An animator is known by the index of its script. */
static inline AnimatorState *animator_state(const Game *game, int animator)
{
    return &game->state.animators.items[animator - game->roster.object_count];
}

static inline Numbers *animator_members(const Game *game, int animator)
{
    return &game->members.items[animator - game->roster.object_count];
}

/* game.c */

/* Gives the state's lists the lengths that the roster asks for, with no loop yet run. */
void game_size_lists(Game *game);
/* Works out again all that follows from the state, after it has been reset or replaced. */
void game_reindex(Game *game);
/* Notes something wrong in a script that does not stop the game. */
void game_add_report(Game *game, Place place, const Error *error);
/* Stops the game for good, because of something wrong in a script. */
void game_stop(Game *game, Place place, const Error *error);
/* Ends this call of game_frame in the middle of the frame, for so many ticks. */
void game_suspend(Game *game, int32_t ticks);

/* stage.c */

/* Returns the solids of a room, which are good until another room's are asked for. */
const Solids *stage_solids(Game *game, int room);
/* As that, for the room that the player is in. */
const Solids *stage_here(Game *game);
/* Returns the object that one of those solids stands for. */
int stage_object(const Game *game, int solid);
/* Tells that object that something has run into it. */
void stage_collide(Game *game, int solid);
/* Returns the solid of an object in that room's cast. */
int stage_solid(const Game *game, int object);
/* Brings an object's solid in step with its state. */
void stage_update(Game *game, int object);
/* Takes an object's solid away until its next stage_update. */
void stage_lift(Game *game, int object);

/* interval.c */

/* Shows the title screen, unless the game starts from the editor's viewpoint. */
void interval_begin(Game *game);
/* Plays a frame of the screen that is shown; false if there is none, or no longer, and play goes on. */
bool interval_play(Game *game, const GameInput *input);
/* Shows the screen that is due, once the frame is finished. */
void interval_follow(Game *game);
/* Paints the screen that a restored position shows, or leaves it if the world no longer has it. */
void interval_resume(Game *game);
/* Returns the screen that is shown, or NULL. */
const Card *interval_card(const Game *game);

/* steering.c */

/* Begins a frame with that input. */
void frame_take_input(Frame *frame, const GameInput *input);
/* Returns the actions that a held mouse button asks for where the pointer is. */
uint64_t clicked_actions(const World *world, const GameInput *input);
/* Whether the player is near enough to an object to activate it. */
bool within_activate_range(const Game *game, int object);
/* Turns by mouse-look, in units of DEGREE. */
void stance_look(Stance *stance, int32_t pitch, int32_t yaw);
/* Does one of ACTION_TURN_LEFT to ACTION_U_TURN; those that go by steps go by that much. */
void stance_turn(Stance *stance, Action action, int32_t amount);

/* keys.c */

/* Fills in key_actions. */
void keys_bind(Game *game);
/* Returns the actions of all that the frame's input holds down, apart from the mouse. */
uint64_t keys_held_actions(const Game *game);

/* picture.c */

/* Returns the pixels of the view window that a scene fills. */
Rect picture_window(const World *world);
/* Makes the player's stance and the objects as they are now the latest picture. */
void picture_take(Game *game);
/* Starts the sound that was waiting for a picture, if there is one. */
void picture_start_sound(Game *game);
/* Gives a scene the background and the present atmosphere of a room. */
void picture_set_room(const Game *game, Scene *scene, int room);
/* Returns the view from the player's own eye at a moment, wherever the camera is. */
Viewpoint picture_eye(const Game *game, int32_t moment);
/* Returns the object at a pixel of the test screen in the latest picture, or NOBODY. */
int picture_pick(Game *game, ScreenPoint pixel);
/* Finds the pixel of the test screen at which the latest picture has a place; false if it is out of view. */
bool picture_locate(const Game *game, Vec3 place, ScreenPoint *pixel);
/* Whether the eye is on a side that the sensor at that place watches. */
bool sensor_faces(const Object *sensor, Vec3 place, Vec3 eye);

/* instruments.c */

/* Paints the border over all that was on the screen. */
void screen_begin(Game *game);
/* Paints a rectangle, which then hides the view. */
void screen_fill(Screen *screen, Rect rect, uint8_t entry);
/* Paints a character at the top left of a cell, and the rest of the cell with paper. */
void screen_write(Game *game, int32_t code, Rect cell, uint8_t ink, uint8_t paper);
/* Takes off the view all that was painted over it. */
void screen_uncover_view(Game *game);
/* Uncovers the view, but for instruments that stay on top. */
void screen_wipe_view(Game *game);
/* Paints each number and bar whose variable has changed, and the one at index `forced`, if not NOBODY. */
void instruments_refresh(Game *game, int forced);
/* Prints Unicode characters, with FCL's escapes, in an instrument's rectangle. */
void instrument_print(Game *game, const Instrument *instrument, const int32_t *text, int length);
