/* The 1991 runner drew only when something had changed, and started sounds, armed sensors and ended shots as
 * it drew. So pictures are part of the rules, whether or not anyone looks at them. */
#include "view.h"

#include "../cameras/camera.h"
#include "../display/instruments.h"
#include "../display/presentation.h"
#include "../display/snapshot.h"
#include "../input/steering.h"
#include "../play/events.h"
#include "../play/game_state.h"
#include "kit16.h"
#include "sensors.h"

void scene_changed(Game *game)
{
    game->state.snapshot.rebuild_due = true;
    game->state.player.settling_due = true;
}

static void mark_shot(Game *game)
{
    const Player *player = &game->state.player;
    Rect view = game->world->view;
    int32_t right = view.left + view.width, bottom = view.top + view.height;
    const ScreenPoint guns[] = { { view.left + 4, bottom - 5 },
                                 { view.left + 12, bottom - 3 },
                                 { right - 13, bottom - 3 },
                                 { right - 5, bottom - 5 } };
    uint8_t entry = player->shot_pictures == SHOT_PICTURES ? SHOT_FLASH_ENTRY : SHOT_FADE_ENTRY;
    for (int i = 0; i < COUNT_OF(guns); i++)
        ARRAY_PUSH(&game->presentation->marks, (Mark){ guns[i], player->shot_at, entry });
}

static bool shot_is_in_flight(const Player *player)
{
    return player->shot_pictures > 1;
}

static void repaint(Game *game)
{
    Snapshot *snapshot = &game->state.snapshot;
    Player *player = &game->state.player;
    snapshot_start_sound(game);
    snapshot->rebuild_due = snapshot->repaint_due = false;
    screen_wipe_view(game);
    sensors_show_shots(game);
    if (shot_is_in_flight(player) && game->state.kit16.system[V_FIRE_CONTROL] & FIRE_DRAWN)
        mark_shot(game);
    player->shot_pictures = max32(player->shot_pictures - 1, 0);
}

/* An eye that a script has moved is shown and aimed by, but sounds and sensors take no notice. */
void view_update(Game *game)
{
    const Snapshot *snapshot = &game->state.snapshot;
    game->presentation->marks.count = 0;
    if (snapshot->rebuild_due || snapshot->moved || snapshot->scripted || scripted_camera(game))
        snapshot_take(game);
    if (snapshot->rebuild_due)
        sensors_survey(game);
    if (snapshot->rebuild_due || snapshot->repaint_due || game->state.player.shot_pictures > 0)
        repaint(game);
}

static bool find_pointer(const Game *game, ScreenPoint *pointer)
{
    *pointer = (ScreenPoint){ game->state.frame.input.pointer_x, game->state.frame.input.pointer_y };
    return rect_contains(game->world->view, pointer->x, pointer->y);
}

void view_fire(Game *game, bool by_mouse)
{
    Player *player = &game->state.player;
    int32_t control = game->state.kit16.system[V_FIRE_CONTROL];
    ScreenPoint pointer;
    if (!(control & FIRE_ALLOWED) || shot_is_in_flight(player) || !find_pointer(game, &pointer) ||
        (by_mouse && player->trigger_held && control & FIRE_ONCE_A_CLICK))
        return;
    player->trigger_held |= by_mouse;
    player->shot_pictures = SHOT_PICTURES;
    player->shot_at = pointer;
    if (control & FIRE_HEARD)
        game->state.snapshot.pending_sound = SOUND_SHOT;
    int target = snapshot_pick(game, pointer);
    if (target != NOBODY)
        tell_object(game, target, EVENT_BIT_SHOT);
}

void view_activate(Game *game)
{
    ScreenPoint pointer;
    if (game->state.player.activation_frames > 0 || !find_pointer(game, &pointer))
        return;
    game->state.player.activation_frames = ACTIVATION_FRAMES;
    int target = snapshot_pick(game, pointer);
    if (target != NOBODY && can_activate(game, target))
        tell_object(game, target, EVENT_BIT_ACTIVATED);
}
