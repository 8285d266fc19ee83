/* The player in a world that has changed. The feet stay where they were if they can, and no fall hurts. */
#include "arrival.h"

#include "../collision/area_solids.h"
#include "../collision/sweep.h"
#include "../play/game_state.h"
#include "matching.h"
#include "restore.h"

static bool has_room(Game *game, Vec3 feet, int32_t eye_height)
{
    return solid_around(solids_here(game), feet, feet.y + eye_height) == NO_SOLID;
}

/* Returns the nearest that has room, or NULL. */
static const Entrance *way_out(Game *game, Vec3 feet, int32_t eye_height)
{
    const Entrance *nearest = NULL;
    ARRAY_EACH (const Entrance, entrance, &current_area(game)->entrances)
        if (has_room(game, entrance->pos, eye_height) &&
            (!nearest || vec3_distance(entrance->pos, feet) < vec3_distance(nearest->pos, feet)))
            nearest = entrance;
    return nearest;
}

/* Returns the feet on top of what they are in, if that is a step up, or else on what is under them. */
static Vec3 on_the_ground(Game *game, Vec3 feet)
{
    Vec3 knee = vec3_add(feet, vec3(0, game->world->climb * current_area(game)->scale, 0));
    feet.y = support_under(solids_here(game), knee).top;
    return feet;
}

static void go_to_start(Game *game)
{
    resumption_of(game)->enter(game, start_area_index(game), game->world->start_entrance);
}

static void find_footing(Game *game, const SavedPosition *saved)
{
    Stance *stance = &game->state.player.stance;
    int32_t eye_height = resumption_of(game)->eye_height(game);
    Vec3 feet = vec3_sub(stance->eye, vec3(0, saved->eye_height, 0));
    if (eye_height > 0)
        feet = on_the_ground(game, feet);
    stance->eye = vec3_add(feet, vec3(0, eye_height, 0));
    if (has_room(game, feet, eye_height))
        return;
    const Entrance *entrance = way_out(game, feet, eye_height);
    if (entrance)
        resumption_of(game)->enter(game, stance->area_index, entrance->id);
    else
        go_to_start(game);
}

static bool has_moved(const Game *game, const SavedPosition *saved)
{
    const Player *then = &saved->rest.player, *now = &game->state.player;
    return now->stance.area_index != restored_area(game, saved, then->stance.area_index) ||
           now->height != then->height || !vec3_equal(now->stance.eye, then->stance.eye) ||
           !vec3_equal(now->stance.rot, then->stance.rot);
}

bool player_arrive(Game *game, const SavedPosition *saved)
{
    const Resumption *edition = resumption_of(game);
    int area = saved->rest.player.stance.area_index;
    bool area_is_gone = restored_area(game, saved, area) == NOBODY;
    edition->refit(game, saved, area_is_gone ? NULL : &saved->areas.items[area]);
    if (area_is_gone)
        go_to_start(game);
    else if (surroundings_fingerprint(game) != saved->surroundings)
        find_footing(game, saved);
    else
        return false;
    /* Otherwise the variables may hold a move that a suspended script has made. */
    if (has_moved(game, saved))
        edition->announce(game);
    game->state.snapshot.rebuild_due = true;
    return true;
}
