/* piece_trial.h: plays a world that has copies of a piece of the library, standing the player at each in
 * turn. */
#pragma once

#include "support/game_driver.h"
#include "vrstudio/render/scene.h"

enum { MOST_SITES = 3 };

/* The variables of a condition that stands the player somewhere, looking some way, and sets the count of
 * hits. */
enum { TO_AREA = 250, TO_X, TO_Z, TO_HITS, TO_YAW };

/* Where one copy of the piece should be. */
typedef struct {
    int32_t area;
    Box box;
    bool shares; /* it is an instance of an earlier one, and so has the same variables */
    int32_t yaw; /* by which it has been turned since it was in that box */
    Affine turn;
} Site;

typedef struct Trial Trial;

typedef struct {
    const char *name;
    void (*play)(Trial *trial);
    bool restless;  /* it changes by itself, so it is not expected to keep still while its twin is played */
    bool ends_game; /* so each copy has a game to itself */
} PieceJob;

struct Trial {
    const PieceJob *job;
    const char *step;
    World piece;
    Site sites[MOST_SITES];
    int site_count;
    int done; /* sites so far in this game */
    const Site *site;
    Playing *playing;
};

#define EXPECT(condition) trial_check(trial, condition, #condition)

/* Fails unless it is good, naming the piece, the step and the copy. */
void trial_check(const Trial *trial, bool good, const char *what);

/* Gives the piece one more picture, for its first bare shape to wear. */
void piece_dress(World *piece);
/* Returns the box round the piece, without its tracks. */
Box piece_shapes_box(const World *piece);
/* Checks the design, and sees each copy of a dressed piece do its job there. */
void trial_play_sites(Trial *trial, const World *design, const char *step);

/* Plays the input, during which the other copies must keep still. Returns the trace. */
const char *trial_play(Trial *trial, const char *input);
/* As that. Returns whether the sound was started. */
bool trial_sounds(Trial *trial, const char *input, int sound);
void trial_poke(Trial *trial, int variable, int32_t value);
/* Stands the player so far to the right of the piece's least corner, and so far before it. */
void trial_stand(Trial *trial, int32_t right, int32_t back);
/* Stands the player a little before its middle. */
void trial_stand_before(Trial *trial);

/* Returns where the player's feet are, from the piece's least corner. */
Vec3 trial_feet(const Trial *trial);
/* These return the number and the value of the one variable with that name. */
int trial_variable(const Trial *trial, const char *name);
int32_t trial_value(const Trial *trial, const char *name);
const Scene *trial_scene(const Trial *trial);
/* Returns where an item stood when the game began. */
Box trial_first_box(const Trial *trial, const SceneItem *item);
/* Whether the item is a part of the copy at that site. */
bool trial_is_at(const Trial *trial, const Site *site, const SceneItem *item);
/* Returns a fingerprint of how the parts at a site now look. */
uint64_t trial_look(const Trial *trial, const Site *site);
