/* A new piece needs a row in `rows`: its file, and a function that sees it do its job. Each is run for one
 * copy after another in the same game, and fails if an earlier one has done it. */
#include "support/piece_jobs.h"

#include "vrstudio/world/contents.h"
#include "vrstudio/world/names.h"

#include <stdio.h>
#include <string.h>

/* A step at an angle is rounded to whole units. */
static bool is_about(const Trial *trial, int32_t found, int32_t wanted)
{
    return abs(found - wanted) <= (trial->site->yaw ? 4 : 0);
}

static int instruments_showing(const Trial *trial, const char *name)
{
    int count = 0;
    ARRAY_EACH (const Instrument, instrument, &trial->playing->world.instruments)
        count += instrument_shows_variable(instrument) && instrument->variable == trial_variable(trial, name);
    return count;
}

/* A quarter turn may give a part another shape, but its middle and its girth go with the piece. */
static bool shows_turned(const Trial *trial, const Occupant *part, Vec3 offset)
{
    const Scene *scene = trial_scene(trial);
    Vec3 size = part->object->size, middle = box_centre(box_offset(occupant_box(part), offset));
    middle = affine_apply(&trial->site->turn, middle, 1);
    ARRAY_EACH (const SceneItem, item, &scene->items)
        if (vec3_length(item->object->size) == vec3_length(size) &&
            vec3_distance(box_centre(trial_first_box(trial, item)), middle) <= 4)
            return true;
    return false;
}

static bool shows(const Trial *trial, const Occupant *part, Vec3 offset)
{
    const Scene *scene = trial_scene(trial);
    Vec3 corner = vec3_add(occupant_point(part, part->object->size, FINE), fine_from_units(offset));
    ARRAY_EACH (const SceneItem, item, &scene->items)
        if (item->object->type == part->object->type && vec3_equal(item->object->size, part->object->size) &&
            vec3_distance(scene_corner(scene, item, item->object->size), corner) < FINE &&
            memcmp(item->object->shades, part->object->shades, (size_t)shape_of(part->object->type)->faces) ==
                0)
            return true;
    return false;
}

static void is_all_there(Trial *trial)
{
    trial_stand_before(trial);
    Vec3 offset = vec3_sub(trial->site->box.min, piece_shapes_box(&trial->piece).min);
    Contents contents = area_contents(&trial->piece, trial->piece.areas.items);
    ARRAY_EACH (const Occupant, part, &contents)
        EXPECT(!occupant_stands(part) || (trial->site->yaw ? shows_turned : shows)(trial, part, offset));
    contents_free(&contents);
}

static void is_climbed(Trial *trial)
{
    is_all_there(trial);
    trial_play(trial, "1-34 key O\n34 end");
    EXPECT(trial_feet(trial).y >= 512);
}

static void is_crossed(Trial *trial)
{
    is_all_there(trial);
    trial_stand(trial, -80, -360);
    trial_play(trial, "1-19 key J\n21 end");
    EXPECT(trial_feet(trial).y >= 184);
}

static void is_entered(Trial *trial)
{
    is_all_there(trial);
    trial_play(trial, "1-30 key O\n30 end");
    EXPECT(trial_feet(trial).z >= 500);
}

static void opens(Trial *trial)
{
    trial_stand(trial, 192, 200);
    EXPECT(trial_sounds(trial, "1-25 key O\n25 end", 22));
    EXPECT(trial_feet(trial).z > 200);
}

static void opens_to_its_own_key(Trial *trial)
{
    trial_stand(trial, 192, 200);
    EXPECT(trial_sounds(trial, "1-10 key O\n30 end", 29));
    EXPECT(trial_feet(trial).z < 64);
    trial_stand(trial, 576, 200);
    EXPECT(trial_sounds(trial, "1-8 key O\n10 end", 23));
    opens(trial);
}

static void raises_its_portcullis(Trial *trial)
{
    trial_stand_before(trial);
    EXPECT(trial_sounds(trial, "1-70 key O\n70 end", 22));
    EXPECT(trial_feet(trial).z > 500);
    trial_play(trial, "150 end"); /* until it has dropped again */
}

static void lifts(Trial *trial)
{
    trial_stand_before(trial);
    trial_play(trial, "1-14 key O\n99 end");
    trial_play(trial, "1-8 key O\n200 end");
    EXPECT(trial_feet(trial).y == 512);
}

static int count_ones(const Trial *trial)
{
    int count = 0;
    for (int variable = FIRST_FREE_VARIABLE; variable < TO_AREA; variable++)
        count += playing_variable(trial->playing, variable) == 1;
    return count;
}

static void sets_its_own_variable(Trial *trial)
{
    trial_stand_before(trial);
    EXPECT(count_ones(trial) == trial->done);
    EXPECT(trial_sounds(trial, "1 key E\n20 end", 24));
    EXPECT(count_ones(trial) == trial->done + !trial->site->shares);
}

static void shoots_until_it_is_shot(Trial *trial)
{
    trial_stand(trial, 160, 1000);
    trial_play(trial, "35 end");
    EXPECT(playing_variable(trial->playing, 11) > 0);
    EXPECT(!trial_sounds(trial, "1 left 160 108\n9 left 160 108\n14 end", 26));
    EXPECT(trial_sounds(trial, "1 left 160 108\n8 end", 26));
    EXPECT(trial_value(trial, "Energy") == 10 - playing_variable(trial->playing, 11));
    EXPECT(instruments_showing(trial, "Energy") == 1);
}

static void heals(Trial *trial)
{
    trial_poke(trial, TO_HITS, 3);
    trial_stand_before(trial);
    EXPECT(playing_variable(trial->playing, 11) == 3);
    EXPECT(trial_sounds(trial, "1-12 key O\n15 end", 23));
    EXPECT(playing_variable(trial->playing, 11) == 0);
}

static void wins(Trial *trial)
{
    trial_stand_before(trial);
    EXPECT(trial_sounds(trial, "1-10 key O\n11 end", 30));
}

/* Activates it, and gives each key in turn to what it says. */
static void converse(Trial *trial, const char *const *keys)
{
    trial_play(trial, "1 key E\n4 end");
    for (; *keys; keys++) {
        EXPECT(game_overlay(trial->playing->game).talking);
        char input[32];
        snprintf(input, sizeof input, "2 key %s\n6 end", *keys);
        trial_play(trial, input);
    }
    EXPECT(!game_overlay(trial->playing->game).talking);
}

static void is_read(Trial *trial)
{
    is_all_there(trial);
    converse(trial, (const char *[]){ "SPACE", NULL });
}

static void talks(Trial *trial)
{
    is_all_there(trial);
    converse(trial, (const char *[]){ "2", "SPACE", NULL });
}

static void sells_one_potion(Trial *trial)
{
    is_all_there(trial);
    trial_poke(trial, trial_variable(trial, "Coins"), 7);
    converse(trial, (const char *[]){ "1", "SPACE", NULL });
    converse(trial, (const char *[]){ "SPACE", NULL });
    EXPECT(trial_value(trial, "Coins") == 4);
    EXPECT(instruments_showing(trial, "Coins") == 1);
}

static void pays_once(Trial *trial, int32_t coins)
{
    is_all_there(trial);
    EXPECT(trial_sounds(trial, "1-14 key O\n15 end", 23));
    trial_stand_before(trial);
    EXPECT(!trial_sounds(trial, "1-14 key O\n15 end", 23));
    EXPECT(trial_value(trial, "Coins") == coins * (trial->done + 1));
    EXPECT(instruments_showing(trial, "Coins") == 1);
}

static void pays_one(Trial *trial)
{
    pays_once(trial, 1);
}

static void pays_five(Trial *trial)
{
    pays_once(trial, 5);
}

static void defeats(Trial *trial)
{
    is_all_there(trial);
    EXPECT(trial_sounds(trial, "1-12 key O\n13 end", 31));
}

/* The one before it lowers its flag meanwhile. */
static void fetches_the_player(Trial *trial)
{
    is_all_there(trial);
    EXPECT(trial_sounds(trial, "1-12 key O\n15 end", 21));
    trial_stand(trial, 0, 2000);
    trial_poke(trial, trial_variable(trial, "Checkpoint wanted"), 1);
    trial_play(trial, "4 end");
    EXPECT(playing_variable(trial->playing, 8) == trial->site->area);
    EXPECT(is_about(trial, trial_feet(trial).x, 128) && is_about(trial, trial_feet(trial).z, 128));
    EXPECT(trial->playing->world.procedures.count <= 1);
}

/* Every part goes by itself, and comes to be at least so far from its place but never beyond `most`. */
static void roams(Trial *trial, int32_t least, Box most)
{
    trial_stand_before(trial);
    int32_t farthest = 0;
    for (int moment = 0; moment < 12; moment++) {
        uint64_t before = trial_look(trial, trial->site);
        trial_play(trial, "9 end");
        const Scene *scene = trial_scene(trial);
        int32_t nearest = INT32_MAX;
        ARRAY_EACH (const SceneItem, item, &scene->items) {
            if (!trial_is_at(trial, trial->site, item))
                continue;
            Vec3 gone = vec3_sub(fine_to_units(item->bounds.min), trial_first_box(trial, item).min);
            gone = matrix_apply(&trial->site->turn.back, gone);
            EXPECT(box_contains(box_widened(most, trial->site->yaw ? 2 : 0), box_of_point(gone)));
            nearest = min32(nearest, vec3_distance(gone, vec3(0, 0, 0)));
        }
        farthest = trial_look(trial, trial->site) != before ? max32(farthest, nearest) : farthest;
    }
    EXPECT(farthest >= least);
}

static void patrols(Trial *trial)
{
    roams(trial, 512, (Box){ vec3(-100, 0, -100), vec3(612, 0, 612) });
}

static void bounces(Trial *trial)
{
    roams(trial, 100, (Box){ vec3(0, -AREA_SIZE, 0), vec3(0, 600, 0) });
}

/* It opens away from the player, and so never moves them, from either side. */
static void swings_both_ways(Trial *trial)
{
    trial_stand(trial, 192, 200);
    uint64_t shut = trial_look(trial, trial->site);
    EXPECT(trial_sounds(trial, "1-30 key O\n120 end", 22));
    EXPECT(trial_feet(trial).z > 500 && trial_look(trial, trial->site) == shut);
    trial_stand(trial, 192, -150);
    EXPECT(trial_sounds(trial, "1-3 key K\n99 end", 22));
    EXPECT(is_about(trial, trial_feet(trial).x, 192) && trial_look(trial, trial->site) != shut);
    trial_play(trial, "1-20 key K\n50 end");
    EXPECT(trial_feet(trial).z < -500 && trial_look(trial, trial->site) == shut);
}

/* In at the door, a quarter turn to the left, and then on and round to the right; and back the same way. */
static void is_climbed_round_and_round(Trial *trial)
{
    is_all_there(trial);
    trial_play(trial, "1-15 key O\n16-33 key Q\n34-133 key O\n34-133 key RIGHT\n133 end");
    EXPECT(trial_feet(trial).y == 960);
    trial_play(trial, "1-130 key K\n1-130 key Q\n130 end");
    EXPECT(trial_feet(trial).y <= 2 && playing_variable(trial->playing, 10) == 0);
}

static void is_let_down_and_wound_up(Trial *trial)
{
    enum { GATE = 632, WINCH = 940 };
    is_all_there(trial);
    uint64_t raised = trial_look(trial, trial->site);
    trial_play(trial, "1-40 key O\n40 end");
    EXPECT(trial_feet(trial).z < GATE);
    trial_stand(trial, WINCH, 400);
    EXPECT(trial_sounds(trial, "2 right 160 112\n50 end", 22));
    trial_stand_before(trial);
    trial_play(trial, "1-20 key O\n20 end");
    EXPECT(trial_feet(trial).y == 24);
    trial_play(trial, "1-20 key O\n20 end");
    EXPECT(trial_feet(trial).z > GATE + 300);
    trial_stand(trial, WINCH, 400);
    EXPECT(trial_sounds(trial, "2 right 160 112\n50 end", 22));
    EXPECT(trial_look(trial, trial->site) == raised);
}

static void turns_its_sails(Trial *trial)
{
    trial_stand_before(trial);
    uint64_t before = trial_look(trial, trial->site);
    trial_play(trial, "100 end");
    EXPECT(trial_look(trial, trial->site) != before);
    trial_play(trial, "260 end");
    EXPECT(trial_look(trial, trial->site) == before);
}

/* Finds where the first part of the copy is, and the way of its +Z. */
static Vec3 first_part(Trial *trial, Vec3 *front)
{
    const Scene *scene = trial_scene(trial);
    ARRAY_EACH (const SceneItem, item, &scene->items)
        if (trial_is_at(trial, trial->site, item)) {
            Vec3 place = scene_corner(scene, item, vec3(0, 0, 0));
            *front = fine_to_units(vec3_sub(scene_corner(scene, item, vec3(0, 0, 100)), place));
            return fine_to_units(place);
        }
    trial_check(trial, false, "it has a part");
    return vec3(0, 0, 0);
}

static void faces_where_he_walks(Trial *trial)
{
    trial_stand(trial, 0, 1000);
    Vec3 front = { 0 }, place = first_part(trial, &front);
    for (int moment = 0; moment < 35; moment++) {
        trial_play(trial, "10 end");
        Vec3 way = vec3_sub(first_part(trial, &front), place);
        EXPECT(vec3_length(way) > 40 && vec3_dot(way, front) > 85 * (int64_t)vec3_length(way));
        place = vec3_add(place, way);
    }
    Vec3 beside = vec3_add(place, vec3(-front.z * 3 / 2, 0, front.x * 3 / 2));
    beside = vec3_sub(affine_unapply(&trial->site->turn, beside, 1), trial->site->box.min);
    trial_stand(trial, beside.x, -beside.z);
    trial_play(trial, "5 end");
    Vec3 way = vec3_sub(playing_eye(trial->playing), first_part(trial, &front));
    way.y = 0;
    EXPECT(vec3_dot(way, front) > 90 * (int64_t)vec3_length(way));
}

static const PieceJob rows[] = {
    { "aeroplane", .play = is_all_there },
    { "barrels", .play = is_all_there },
    { "bed", .play = is_all_there },
    { "bookcase", .play = is_all_there },
    { "bouncing-ball", bounces, .restless = true },
    { "bridge", .play = is_crossed },
    { "car", .play = is_all_there },
    { "castle-wall", .play = is_all_there },
    { "chair", .play = is_all_there },
    { "checkpoint", fetches_the_player, .restless = true },
    { "chest", .play = pays_five },
    { "coin", .play = pays_one },
    { "cottage", .play = is_entered },
    { "door", .play = opens },
    { "drawbridge", .play = is_let_down_and_wound_up },
    { "fence", .play = is_all_there },
    { "first-aid", .play = heals },
    { "gatehouse", .play = raises_its_portcullis },
    { "hazard", defeats, .ends_game = true },
    { "key", .play = opens_to_its_own_key },
    { "lift", .play = lifts },
    { "lorry", .play = is_all_there },
    { "marching-guard", faces_where_he_walks, .restless = true },
    { "mountain", .play = is_all_there },
    { "oak", .play = is_all_there },
    { "palm", .play = is_all_there },
    { "patrolling-guard", patrols, .restless = true },
    { "pine", .play = is_all_there },
    { "rocket", .play = is_all_there },
    { "rocks", .play = is_all_there },
    { "round-tower", .play = is_climbed_round_and_round },
    { "sailing-boat", .play = is_all_there },
    { "shopkeeper", .play = sells_one_potion },
    { "sign", .play = is_read },
    { "stairs", .play = is_climbed },
    { "street-lamp", .play = is_all_there },
    { "swinging-door", .play = swings_both_ways },
    { "switch", .play = sets_its_own_variable },
    { "table", .play = is_all_there },
    { "temple", .play = is_all_there },
    { "tower", .play = is_all_there },
    { "townhouse", .play = is_all_there },
    { "treasure-chest", wins, .ends_game = true },
    { "turret", .play = shoots_until_it_is_shot },
    { "villager", .play = talks },
    { "well", .play = is_all_there },
    { "windmill", turns_its_sails, .restless = true },
};

const int piece_job_count = COUNT_OF(rows);

const PieceJob *job_of(const char *asset)
{
    for (const PieceJob *row = rows; row < rows + COUNT_OF(rows); row++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "library/%s.vro", row->name);
        if (strcmp(name, asset) == 0)
            return row;
    }
    return NULL;
}
