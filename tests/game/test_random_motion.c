/* What must hold of any motion, tried on seeded worlds. */
#include "../../src/game/play/game_state.h"
#include "support/game_driver.h"
#include "support/moving_worlds.h"
#include "vrstudio/world/edition.h"

enum { WORLDS = 60, FRAMES = 300 };

/* Objects and their animators are listed in the same order. */
static Box box_of(const Game *game, int id)
{
    return object_box_now(game, id - TRACK_FOLLOWER);
}

static const Mover *mover_of(const Game *game, int id)
{
    return &game->state.kit16.animators.items[id - TRACK_FOLLOWER].mover;
}

static double energy_of(const Mover *mover)
{
    double energy = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        double speed = (double)mover->particle.velocity.axis[axis];
        energy += speed * speed / 2 -
                  (double)mover->forces.acceleration.axis[axis] * (double)mover->particle.position.axis[axis];
    }
    return energy / REAL_ONE / REAL_ONE;
}

static void assert_in_the_open(const Game *game, int id)
{
    assert_true(box_contains(world_bounds(game->world), box_of(game, id)));
    for (int other = BALL; other < TRACK_FOLLOWER + game->index.object_count; other++)
        assert_true(other == id || !box_overlaps(box_of(game, id), box_of(game, other)));
}

TEST(a_bouncing_object_never_ends_inside_an_obstacle_or_gains_energy)
{
    Random random = { 10 };
    int bounces = 0;
    for (int world = 0; world < WORLDS; world++) {
        Playing *playing = playing_of(moving_world(&random));
        const Mover *ball = mover_of(playing->game, BALL);
        game_frame(playing->game, &(GameInput){ 0 });
        for (int frame = 0; frame < FRAMES; frame++) {
            double before = energy_of(ball);
            game_frame(playing->game, &(GameInput){ 0 });
            assert_true(energy_of(ball) <= before + 1e-4); /* of millions: the last bits are rounded */
            assert_in_the_open(playing->game, BALL);
            assert_in_the_open(playing->game, CHASER);
            bounces += !playing->game->state.kit16.animators.items[BALL - TRACK_FOLLOWER].thread.flag;
        }
        playing_free(playing);
    }
    assert_true(bounces > 20 * WORLDS);
}

TEST(a_cyclic_track_returns_to_its_start_exactly_and_in_equal_laps)
{
    Random random = { 11 };
    for (int world = 0; world < WORLDS; world++) {
        Playing *playing = playing_of(moving_world(&random));
        const Mover *follower = mover_of(playing->game, TRACK_FOLLOWER);
        game_frame(playing->game, &(GameInput){ 0 });
        Real3 start = follower->particle.position;
        Box box = box_of(playing->game, TRACK_FOLLOWER);
        for (int laps = 0, lap = 0, frame = 1; laps < 5; frame++) {
            require(frame < 10 * FRAMES);
            game_frame(playing->game, &(GameInput){ 0 });
            if (!follower->arrived)
                continue;
            lap = laps++ ? lap : frame;
            assert_int_equal(frame, laps * lap);
            assert_memory_equal(&follower->particle.position, &start, sizeof start);
            assert_true(vec3_equal(box_of(playing->game, TRACK_FOLLOWER).min, box.min));
        }
        playing_free(playing);
    }
}

TEST(a_position_saved_in_mid_flight_gives_the_same_trace_in_another_game)
{
    for (uint64_t seed = 1; seed <= WORLDS / 3; seed++) {
        Playing *first = playing_of(moving_world(&(Random){ seed }));
        Playing *second = playing_of(moving_world(&(Random){ seed }));
        for (uint64_t frame = 0; frame < 3 * seed; frame++)
            game_frame(first->game, &(GameInput){ 0 });
        Bytes saved = { 0 };
        Error err;
        game_save(first->game, &saved);
        assert_ok(game_load(second->game, saved.items, (size_t)saved.count, &err), &err);
        assert_string_equal(playing_run(first, "200 end"), playing_run(second, "200 end"));
        assert_contains(first->trace.items, "\n9: ");
        ARRAY_FREE(&saved);
        playing_free(first);
        playing_free(second);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bouncing_object_never_ends_inside_an_obstacle_or_gains_energy),
        cmocka_unit_test(a_cyclic_track_returns_to_its_start_exactly_and_in_equal_laps),
        cmocka_unit_test(a_position_saved_in_mid_flight_gives_the_same_trace_in_another_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
