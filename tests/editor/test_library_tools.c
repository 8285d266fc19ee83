/* Every piece of the library is moved, turned, copied, repeated, cut, pasted, saved, loaded, shown by an
 * instance and undone in the editor, wearing a picture, and is played after each. A new piece needs a row in
 * `rows`: its file, and a function that sees it do its job. */
#include "../../src/editor/document/reshape.h"
#include "../../src/editor/document/tethers.h"
#include "../../src/editor/objects/copy_delete.h"
#include "../../src/editor/viewport/camera.h"
#include "../../src/game/play/game_state.h"
#include "support/editor_driver.h"
#include "support/game_driver.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/names.h"

#include <stdio.h>
#include <string.h>

enum { EYE = 290, MOST_SITES = 3, LEFT = 256, FRONT = 4096, OTHER_AREA = 2, APART = 2624 };

/* The variables of a condition that stands the player somewhere, looking some way, and sets the count of
 * hits. */
enum { TO_AREA = 250, TO_X, TO_Z, TO_HITS, TO_YAW };
#define RIG                                                                                                 \
    "IF V250 > 0 THEN GOTO (1,V250) LET V0 = V251 LET V2 = V252 LET V11 = V253 LET V4 = V254 LET V250 = 0 " \
    "ENDIF"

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
    void (*job)(Trial *trial);
    bool restless;  /* it changes by itself, so it is not expected to keep still while its twin is played */
    bool ends_game; /* so each copy has a game to itself */
} Row;

struct Trial {
    const Row *row;
    const char *step;
    World piece;
    Site sites[MOST_SITES];
    int site_count;
    int done; /* sites so far in this game */
    const Site *site;
    Playing *playing;
};

static void check(const Trial *trial, bool good, const char *what)
{
    if (!good)
        fail_msg("%s, %s, copy %d of %d: not so that %s", trial->row->name, trial->step,
                 (int)(trial->site - trial->sites) + 1, trial->site_count, what);
}

#define EXPECT(condition) check(trial, condition, #condition)

static const Scene *scene_of(const Trial *trial)
{
    return game_scene(trial->playing->game, MOMENT_LATEST, &(Viewpoint){ 0 });
}

/* Returns where an item stood when the game began. */
static Box first_box(const Trial *trial, const SceneItem *item)
{
    const Script *script = script_at(trial->playing->game, item->tag);
    Box box = box_at(script->pos, item->object->size);
    return script->turn ? affine_bounds(script->turn, box, 1) : box;
}

static bool site_holds(const Site *site, Box box)
{
    return box_contains(site->yaw ? box_widened(affine_bounds(&site->turn, site->box, 1), 2) : site->box,
                        box);
}

static bool is_at(const Trial *trial, const Site *site, const SceneItem *item)
{
    return item->tag >= 0 && site_holds(site, first_box(trial, item));
}

/* Returns a fingerprint of how the parts at a site now look. */
static uint64_t look_of(const Trial *trial, const Site *site)
{
    const Scene *scene = scene_of(trial);
    uint64_t look = 0;
    ARRAY_EACH (const SceneItem, item, &scene->items)
        if (is_at(trial, site, item))
            look += bytes_hash(&item->bounds, sizeof item->bounds) * (uint64_t)(2 * item->object->id + 1);
    return look;
}

static uint64_t look_of_twins(const Trial *trial)
{
    uint64_t look = 0;
    for (const Site *twin = trial->sites; twin < trial->sites + trial->site_count; twin++)
        if (twin != trial->site && twin->area == trial->site->area && !trial->row->restless)
            look += look_of(trial, twin);
    return look;
}

/* Plays the input, during which the other copies must keep still. Returns the trace. */
static const char *play(Trial *trial, const char *input)
{
    uint64_t before = look_of_twins(trial);
    const char *trace = playing_run(trial->playing, input);
    EXPECT(trial->row->ends_game || look_of_twins(trial) == before);
    EXPECT(!game_report(trial->playing->game, 0));
    return trace;
}

static bool sounds(Trial *trial, const char *input, int sound)
{
    char wanted[16];
    snprintf(wanted, sizeof wanted, "sound=%d", sound);
    return strstr(play(trial, input), wanted);
}

static void poke(Trial *trial, int variable, int32_t value)
{
    ((int32_t *)game_variables(trial->playing->game))[variable] = value;
}

/* Stands the player so far to the right of the piece's least corner, and so far before it. */
static void stand(Trial *trial, int32_t right, int32_t back)
{
    poke(trial, TO_AREA, trial->site->area);
    Vec3 place = affine_apply(&trial->site->turn, vec3_add(trial->site->box.min, vec3(right, 0, -back)), 1);
    poke(trial, TO_X, place.x);
    poke(trial, TO_Z, place.z);
    poke(trial, TO_YAW, trial->site->yaw);
    playing_run(trial->playing, "3 end");
}

static void stand_before_it(Trial *trial)
{
    stand(trial, box_size(trial->site->box).x / 2, 400);
}

/* Returns where the player's feet are, from the piece's least corner. */
static Vec3 feet(const Trial *trial)
{
    Vec3 eye = affine_unapply(&trial->site->turn, playing_eye(trial->playing), 1);
    return vec3_sub(vec3_sub(eye, vec3(0, EYE, 0)), trial->site->box.min);
}

/* A step at an angle is rounded to whole units. */
static bool is_about(const Trial *trial, int32_t found, int32_t wanted)
{
    return abs(found - wanted) <= (trial->site->yaw ? 4 : 0);
}

/* Returns the number of the one variable with that name. */
static int named(const Trial *trial, const char *name)
{
    Names names = { .world = &trial->playing->world };
    Namesakes found = names_find(&names, RECORD_VARIABLE, 0, name);
    names_free(&names);
    EXPECT(found.count == 1);
    return found.first.number;
}

static int32_t value_of(const Trial *trial, const char *name)
{
    return playing_variable(trial->playing, named(trial, name));
}

static int instruments_showing(const Trial *trial, const char *name)
{
    int count = 0;
    ARRAY_EACH (const Instrument, instrument, &trial->playing->world.instruments)
        count += instrument_shows_variable(instrument) && instrument->variable == named(trial, name);
    return count;
}

/* A quarter turn may give a part another shape, but its middle and its girth go with the piece. */
static bool shows_turned(const Trial *trial, const Occupant *part, Vec3 offset)
{
    const Scene *scene = scene_of(trial);
    Vec3 size = part->object->size, middle = box_centre(box_offset(occupant_box(part), offset));
    middle = affine_apply(&trial->site->turn, middle, 1);
    ARRAY_EACH (const SceneItem, item, &scene->items)
        if (vec3_length(item->object->size) == vec3_length(size) &&
            vec3_distance(box_centre(first_box(trial, item)), middle) <= 4)
            return true;
    return false;
}

static bool shows(const Trial *trial, const Occupant *part, Vec3 offset)
{
    const Scene *scene = scene_of(trial);
    Vec3 corner = vec3_add(occupant_point(part, part->object->size, FINE), fine_from_units(offset));
    ARRAY_EACH (const SceneItem, item, &scene->items)
        if (item->object->type == part->object->type && vec3_equal(item->object->size, part->object->size) &&
            vec3_distance(scene_corner(scene, item, item->object->size), corner) < FINE &&
            memcmp(item->object->shades, part->object->shades, (size_t)shape_of(part->object->type)->faces) ==
                0)
            return true;
    return false;
}

static Box box_of_shapes(const World *piece)
{
    World shapes = *piece;
    Area area = *piece->areas.items;
    area.tracks.count = 0;
    shapes.areas.items = &area;
    shapes.areas.count = 1;
    return piece_bounds(&shapes);
}

/* The jobs. Each is run for one copy after another in the same game, and fails if an earlier one has done it.
 */

static void is_all_there(Trial *trial)
{
    stand_before_it(trial);
    Vec3 offset = vec3_sub(trial->site->box.min, box_of_shapes(&trial->piece).min);
    Contents contents = area_contents(&trial->piece, trial->piece.areas.items);
    ARRAY_EACH (const Occupant, part, &contents)
        EXPECT(!occupant_stands(part) || (trial->site->yaw ? shows_turned : shows)(trial, part, offset));
    contents_free(&contents);
}

static void is_climbed(Trial *trial)
{
    is_all_there(trial);
    play(trial, "1-34 key O\n34 end");
    EXPECT(feet(trial).y >= 512);
}

static void is_crossed(Trial *trial)
{
    is_all_there(trial);
    stand(trial, -80, -360);
    play(trial, "1-19 key J\n21 end");
    EXPECT(feet(trial).y >= 184);
}

static void is_entered(Trial *trial)
{
    is_all_there(trial);
    play(trial, "1-30 key O\n30 end");
    EXPECT(feet(trial).z >= 500);
}

static void opens(Trial *trial)
{
    stand(trial, 192, 200);
    EXPECT(sounds(trial, "1-25 key O\n25 end", 22));
    EXPECT(feet(trial).z > 200);
}

static void opens_to_its_own_key(Trial *trial)
{
    stand(trial, 192, 200);
    EXPECT(sounds(trial, "1-10 key O\n30 end", 29));
    EXPECT(feet(trial).z < 64);
    stand(trial, 576, 200);
    EXPECT(sounds(trial, "1-8 key O\n10 end", 23));
    opens(trial);
}

static void raises_its_portcullis(Trial *trial)
{
    stand_before_it(trial);
    EXPECT(sounds(trial, "1-70 key O\n70 end", 22));
    EXPECT(feet(trial).z > 500);
    play(trial, "150 end"); /* until it has dropped again */
}

static void lifts(Trial *trial)
{
    stand_before_it(trial);
    play(trial, "1-14 key O\n99 end");
    play(trial, "1-8 key O\n200 end");
    EXPECT(feet(trial).y == 512);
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
    stand_before_it(trial);
    EXPECT(count_ones(trial) == trial->done);
    EXPECT(sounds(trial, "1 key E\n20 end", 24));
    EXPECT(count_ones(trial) == trial->done + !trial->site->shares);
}

static void shoots_until_it_is_shot(Trial *trial)
{
    stand(trial, 160, 1000);
    play(trial, "35 end");
    EXPECT(playing_variable(trial->playing, 11) > 0);
    EXPECT(!sounds(trial, "1 left 160 108\n9 left 160 108\n14 end", 26));
    EXPECT(sounds(trial, "1 left 160 108\n8 end", 26));
    EXPECT(value_of(trial, "Energy") == 10 - playing_variable(trial->playing, 11));
    EXPECT(instruments_showing(trial, "Energy") == 1);
}

static void heals(Trial *trial)
{
    poke(trial, TO_HITS, 3);
    stand_before_it(trial);
    EXPECT(playing_variable(trial->playing, 11) == 3);
    EXPECT(sounds(trial, "1-12 key O\n15 end", 23));
    EXPECT(playing_variable(trial->playing, 11) == 0);
}

static void wins(Trial *trial)
{
    stand_before_it(trial);
    EXPECT(sounds(trial, "1-10 key O\n11 end", 30));
}

/* Activates it, and gives each key in turn to what it says. */
static void converse(Trial *trial, const char *const *keys)
{
    play(trial, "1 key E\n4 end");
    for (; *keys; keys++) {
        EXPECT(game_overlay(trial->playing->game).talking);
        char input[32];
        snprintf(input, sizeof input, "2 key %s\n6 end", *keys);
        play(trial, input);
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
    poke(trial, named(trial, "Coins"), 7);
    converse(trial, (const char *[]){ "1", "SPACE", NULL });
    converse(trial, (const char *[]){ "SPACE", NULL });
    EXPECT(value_of(trial, "Coins") == 4);
    EXPECT(instruments_showing(trial, "Coins") == 1);
}

static void pays_once(Trial *trial, int32_t coins)
{
    is_all_there(trial);
    EXPECT(sounds(trial, "1-14 key O\n15 end", 23));
    stand_before_it(trial);
    EXPECT(!sounds(trial, "1-14 key O\n15 end", 23));
    EXPECT(value_of(trial, "Coins") == coins * (trial->done + 1));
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
    EXPECT(sounds(trial, "1-12 key O\n13 end", 31));
}

/* The one before it lowers its flag meanwhile. */
static void fetches_the_player(Trial *trial)
{
    is_all_there(trial);
    EXPECT(sounds(trial, "1-12 key O\n15 end", 21));
    stand(trial, 0, 2000);
    poke(trial, named(trial, "Checkpoint wanted"), 1);
    play(trial, "4 end");
    EXPECT(playing_variable(trial->playing, 8) == trial->site->area);
    EXPECT(is_about(trial, feet(trial).x, 128) && is_about(trial, feet(trial).z, 128));
    EXPECT(trial->playing->world.procedures.count <= 1);
}

/* Every part goes by itself, and comes to be at least so far from its place but never beyond `most`. */
static void roams(Trial *trial, int32_t least, Box most)
{
    stand_before_it(trial);
    int32_t farthest = 0;
    for (int moment = 0; moment < 12; moment++) {
        uint64_t before = look_of(trial, trial->site);
        play(trial, "9 end");
        const Scene *scene = scene_of(trial);
        int32_t nearest = INT32_MAX;
        ARRAY_EACH (const SceneItem, item, &scene->items) {
            if (!is_at(trial, trial->site, item))
                continue;
            Vec3 gone = vec3_sub(fine_to_units(item->bounds.min), first_box(trial, item).min);
            gone = matrix_apply(&trial->site->turn.back, gone);
            EXPECT(box_contains(box_widened(most, trial->site->yaw ? 2 : 0), box_of_point(gone)));
            nearest = min32(nearest, vec3_distance(gone, vec3(0, 0, 0)));
        }
        farthest = look_of(trial, trial->site) != before ? max32(farthest, nearest) : farthest;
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
    stand(trial, 192, 200);
    uint64_t shut = look_of(trial, trial->site);
    EXPECT(sounds(trial, "1-30 key O\n120 end", 22));
    EXPECT(feet(trial).z > 500 && look_of(trial, trial->site) == shut);
    stand(trial, 192, -150);
    EXPECT(sounds(trial, "1-3 key K\n99 end", 22));
    EXPECT(is_about(trial, feet(trial).x, 192) && look_of(trial, trial->site) != shut);
    play(trial, "1-20 key K\n50 end");
    EXPECT(feet(trial).z < -500 && look_of(trial, trial->site) == shut);
}

/* In at the door, a quarter turn to the left, and then on and round to the right; and back the same way. */
static void is_climbed_round_and_round(Trial *trial)
{
    is_all_there(trial);
    play(trial, "1-15 key O\n16-33 key Q\n34-133 key O\n34-133 key RIGHT\n133 end");
    EXPECT(feet(trial).y == 960);
    play(trial, "1-130 key K\n1-130 key Q\n130 end");
    EXPECT(feet(trial).y <= 2 && playing_variable(trial->playing, 10) == 0);
}

static void is_let_down_and_wound_up(Trial *trial)
{
    enum { GATE = 632, WINCH = 940 };
    is_all_there(trial);
    uint64_t raised = look_of(trial, trial->site);
    play(trial, "1-40 key O\n40 end");
    EXPECT(feet(trial).z < GATE);
    stand(trial, WINCH, 400);
    EXPECT(sounds(trial, "2 right 160 112\n50 end", 22));
    stand_before_it(trial);
    play(trial, "1-20 key O\n20 end");
    EXPECT(feet(trial).y == 24);
    play(trial, "1-20 key O\n20 end");
    EXPECT(feet(trial).z > GATE + 300);
    stand(trial, WINCH, 400);
    EXPECT(sounds(trial, "2 right 160 112\n50 end", 22));
    EXPECT(look_of(trial, trial->site) == raised);
}

static void turns_its_sails(Trial *trial)
{
    stand_before_it(trial);
    uint64_t before = look_of(trial, trial->site);
    play(trial, "100 end");
    EXPECT(look_of(trial, trial->site) != before);
    play(trial, "260 end");
    EXPECT(look_of(trial, trial->site) == before);
}

/* Finds where the first part of the copy is, and the way of its +Z. */
static Vec3 first_part(Trial *trial, Vec3 *front)
{
    const Scene *scene = scene_of(trial);
    ARRAY_EACH (const SceneItem, item, &scene->items)
        if (is_at(trial, trial->site, item)) {
            Vec3 place = scene_corner(scene, item, vec3(0, 0, 0));
            *front = fine_to_units(vec3_sub(scene_corner(scene, item, vec3(0, 0, 100)), place));
            return fine_to_units(place);
        }
    check(trial, false, "it has a part");
    return vec3(0, 0, 0);
}

static void faces_where_he_walks(Trial *trial)
{
    stand(trial, 0, 1000);
    Vec3 front = { 0 }, place = first_part(trial, &front);
    for (int moment = 0; moment < 35; moment++) {
        play(trial, "10 end");
        Vec3 way = vec3_sub(first_part(trial, &front), place);
        EXPECT(vec3_length(way) > 40 && vec3_dot(way, front) > 85 * (int64_t)vec3_length(way));
        place = vec3_add(place, way);
    }
    Vec3 beside = vec3_add(place, vec3(-front.z * 3 / 2, 0, front.x * 3 / 2));
    beside = vec3_sub(affine_unapply(&trial->site->turn, beside, 1), trial->site->box.min);
    stand(trial, beside.x, -beside.z);
    play(trial, "5 end");
    Vec3 way = vec3_sub(playing_eye(trial->playing), first_part(trial, &front));
    way.y = 0;
    EXPECT(vec3_dot(way, front) > 90 * (int64_t)vec3_length(way));
}

static const Row rows[] = {
    { "aeroplane", .job = is_all_there },
    { "barrels", .job = is_all_there },
    { "bed", .job = is_all_there },
    { "bookcase", .job = is_all_there },
    { "bouncing-ball", bounces, .restless = true },
    { "bridge", .job = is_crossed },
    { "car", .job = is_all_there },
    { "castle-wall", .job = is_all_there },
    { "chair", .job = is_all_there },
    { "checkpoint", fetches_the_player, .restless = true },
    { "chest", .job = pays_five },
    { "coin", .job = pays_one },
    { "cottage", .job = is_entered },
    { "door", .job = opens },
    { "drawbridge", .job = is_let_down_and_wound_up },
    { "fence", .job = is_all_there },
    { "first-aid", .job = heals },
    { "gatehouse", .job = raises_its_portcullis },
    { "hazard", defeats, .ends_game = true },
    { "key", .job = opens_to_its_own_key },
    { "lift", .job = lifts },
    { "lorry", .job = is_all_there },
    { "marching-guard", faces_where_he_walks, .restless = true },
    { "mountain", .job = is_all_there },
    { "oak", .job = is_all_there },
    { "palm", .job = is_all_there },
    { "patrolling-guard", patrols, .restless = true },
    { "pine", .job = is_all_there },
    { "rocket", .job = is_all_there },
    { "rocks", .job = is_all_there },
    { "round-tower", .job = is_climbed_round_and_round },
    { "sailing-boat", .job = is_all_there },
    { "shopkeeper", .job = sells_one_potion },
    { "sign", .job = is_read },
    { "stairs", .job = is_climbed },
    { "street-lamp", .job = is_all_there },
    { "swinging-door", .job = swings_both_ways },
    { "switch", .job = sets_its_own_variable },
    { "table", .job = is_all_there },
    { "temple", .job = is_all_there },
    { "tower", .job = is_all_there },
    { "townhouse", .job = is_all_there },
    { "treasure-chest", wins, .ends_game = true },
    { "turret", .job = shoots_until_it_is_shot },
    { "villager", .job = talks },
    { "well", .job = is_all_there },
    { "windmill", turns_its_sails, .restless = true },
};

/* Gives the piece one more picture, for its first bare shape to wear. */
static void dress(World *piece)
{
    Bitmap picture = bitmap_new(MOST_BITMAPS, 2, 1);
    picture.pixels.items[1] = 77;
    ARRAY_PUSH(&piece->pictures, picture);
    Object *first = piece->areas.items->objects.items;
    while (!shape_of(first->type)->body || shape_of(first->type)->faces < 2 || first->skins.count)
        first++;
    ARRAY_PUSH(&first->skins, skin_of_picture(MOST_BITMAPS));
}

static void check_pictures(Trial *trial, const World *design)
{
    int wearers = 0;
    Contents contents = area_contents(design, world_area(design, trial->site->area));
    ARRAY_EACH (const Occupant, part, &contents) {
        const Skin *skin = skins_find(&part->object->skins, 0);
        const Bitmap *picture = skin ? bitmap_find(&design->pictures, skin->picture) : NULL;
        wearers += picture && picture->width == 2 && picture->pixels.items[1] == 77 &&
                   site_holds(trial->site, occupant_box(part));
    }
    contents_free(&contents);
    EXPECT(wearers > 0);
    EXPECT(design->pictures.count == trial->piece.pictures.count);
}

static void play_sites(Trial *trial, const World *design, const char *step)
{
    trial->step = step;
    trial->site = trial->sites;
    Problems problems = { 0 };
    check_design(design, &problems);
    check(trial, !problems.count, problems.count ? problems.items->text : "");
    for (trial->done = 0; trial->site < trial->sites + trial->site_count; trial->site++, trial->done++) {
        if (!trial->playing) {
            World world;
            record_copy(&world_record, &world, design);
            ARRAY_PUSH(&world.conditions, (Condition){ .fcl = string_copy(RIG) });
            trial->playing = playing_of(world);
            playing_run(trial->playing, "2 end");
        }
        check_pictures(trial, design);
        trial->row->job(trial);
        if (trial->row->ends_game || trial->done + 1 == trial->site_count) {
            playing_free(trial->playing);
            trial->playing = NULL;
        }
    }
}

/* The steps. Each starts with the piece selected in area 1, and notes where there should then be one. */

static void note_site(Trial *trial, int32_t area, Box box)
{
    trial->sites[trial->site_count++] = (Site){ area, box, .turn = affine_none };
}

static void note_selection(Trial *trial, Driver *driver)
{
    Box box;
    const Document *document = &driver->editor->document;
    Numbers indices = group_expand(document_area(document), &document->selection.objects);
    Standings *standings = standings_new(driver->world);
    require(standing_bounds(standings, document_area(document), &indices, &box));
    standings_free(standings);
    ARRAY_FREE(&indices);
    assert_int_equal(open_dialogs(driver), 0);
    note_site(trial, driver->editor->document.area, box);
}

static void paste_in_other_area(Driver *driver)
{
    camera_go(&driver->editor->viewport, OTHER_AREA, NULL);
    press_key(driver, KEY_CTRL | 'V');
    press_key(driver, KEY_ENTER);
}

static void paste_at_a_click(Driver *driver)
{
    press_key(driver, KEY_CTRL | 'V');
    point_at_place(driver, vec3(5120, 0, 5120));
    click_at(driver, driver->x, driver->y, BUTTON_LEFT);
}

static void move(Trial *trial, Driver *driver)
{
    Box from = trial->sites[--trial->site_count].box;
    press_key(driver, KEY_ENTER);
    for (int i = 0; i < 12; i++)
        press_key(driver, KEY_RIGHT);
    click(driver, "OKAY");
    note_site(trial, 1, box_offset(from, vec3(12 * GRID, 0, 0)));
}

/* In the middle of the area, so that there is room all round it. */
static void turn_in_the_edit_panel(Trial *trial, Driver *driver, int32_t yaw)
{
    Document *document = &driver->editor->document;
    Site *site = trial->sites;
    OwnFrame frame = { affine_none, site->box, .owner = -1 };
    Edit edit = document_edit(document);
    reshape_stretch(document, &edit, &frame, box_offset(frame.box, vec3(APART, 0, 0)));
    Error err;
    assert_ok(document_commit(document, &edit, &err), &err);
    site->box = box_offset(site->box, vec3(APART, 0, 0));
    Vec3 was = bearing_of(driver->world, selected_ref(document)).witness;
    press_key(driver, KEY_ENTER);
    if (yaw < 90)
        press_key(driver, KEY_SHIFT | KEY_SPACE);
    for (int done = 0; done < yaw; done += yaw < 90 ? 5 : 90)
        click(driver, "Turn left");
    click(driver, "OKAY");
    site->yaw = yaw;
    site->turn = rot_as_turn(vec3(0, yaw, 0));
    Vec3 is = bearing_of(driver->world, selected_ref(document)).witness;
    site->turn = affine_shifted(&site->turn, vec3_sub(is, affine_apply(&site->turn, was, FINE)), FINE);
}

static void turn_by_30(Trial *trial, Driver *driver)
{
    turn_in_the_edit_panel(trial, driver, 30);
}

static void turn_a_quarter(Trial *trial, Driver *driver)
{
    turn_in_the_edit_panel(trial, driver, 90);
}

static void copy(Trial *trial, Driver *driver)
{
    press_key(driver, KEY_CTRL | 'D');
    note_selection(trial, driver);
}

static void repeat(Trial *trial, Driver *driver)
{
    press_key(driver, KEY_SHIFT | 'R');
    fill_field(driver, "Offset X", "2624");
    fill_field(driver, "Copies", "2\n");
    for (int i = 1; i <= 2; i++)
        note_site(trial, 1, box_offset(trial->sites[0].box, vec3(i * APART, 0, 0)));
}

static void copy_and_paste(Trial *trial, Driver *driver)
{
    press_key(driver, KEY_CTRL | 'C');
    paste_at_a_click(driver);
    note_selection(trial, driver);
    paste_in_other_area(driver);
    note_site(trial, OTHER_AREA, trial->sites[0].box);
}

static void cut_and_paste(Trial *trial, Driver *driver)
{
    trial->site_count--;
    press_key(driver, KEY_CTRL | 'X');
    paste_at_a_click(driver);
    note_selection(trial, driver);
}

/* The second paste is a copy. */
static void cut_to_other_area(Trial *trial, Driver *driver)
{
    trial->sites[0].area = OTHER_AREA;
    press_key(driver, KEY_CTRL | 'X');
    paste_in_other_area(driver);
    const Area *left = world_area(driver->world, 1);
    assert_true(left->objects.count == 1 && left->entrances.count == 1 && !left->animators.count &&
                !left->tracks.count);
    driver->editor->viewport.camera.pose = (Pose){ vec3(5120, 1500, 3000), vec3(30, 0, 0) };
    paste_at_a_click(driver);
    note_selection(trial, driver);
}

static void load_from(Driver *driver, const char *path)
{
    choose_menu(driver, "FILE", "Load object");
    click(driver, "MY FILES");
    fill_field(driver, "File name", path);
    press_key(driver, KEY_ENTER);
}

static void save_and_load(Trial *trial, Driver *driver)
{
    Folder folder = folder_new();
    driver->editor->viewport.camera.pose = (Pose){ vec3(5120, 400, 3000), vec3(15, 0, 0) };
    choose_menu(driver, "FILE", "Save object");
    fill_field(driver, "File name", folder_path(&folder, "piece.vro"));
    press_key(driver, KEY_ENTER);

    Trial elsewhere = { trial->row, .piece = trial->piece };
    Driver *other = driver_new(NULL);
    other->editor->viewport.camera.pose = driver->editor->viewport.camera.pose;
    load_from(other, folder_path(&folder, "piece.vro"));
    note_selection(&elsewhere, other);
    play_sites(&elsewhere, other->world, "loaded into a new world");
    driver_free(other);

    load_from(driver, folder_path(&folder, "piece.vro"));
    note_selection(trial, driver);
    folder_remove(&folder);
}

enum { WHOLE = 1000, INSTANCE };

/* Groups the piece as WHOLE and gives it an instance, which is then selected and is the last site. */
static void add_instance(Trial *trial, Driver *driver)
{
    Document *document = &driver->editor->document;
    Edit edit = document_edit(document);
    Object whole = object_blank(OBJECT_GROUP, WHOLE), instance = object_blank(OBJECT_INSTANCE, INSTANCE);
    whole.members = document->selection.objects;
    edit_add(&edit, RECORD_OBJECT, 1, &whole);
    instance.of = WHOLE;
    instance.move = vec3(APART, 0, 0);
    edit_add(&edit, RECORD_OBJECT, 1, &instance);
    Error err;
    assert_ok(document_commit(document, &edit, &err), &err);
    select_object(document, INSTANCE);
    note_selection(trial, driver);
    trial->sites[trial->site_count - 1].shares = trial->site_count > 1;
}

static void outlast_the_source(Trial *trial, Driver *driver)
{
    trial->site_count--;
    add_instance(trial, driver);
    select_object(&driver->editor->document, WHOLE);
    press_key(driver, KEY_DELETE);
    while (open_dialogs(driver))
        press_key(driver, KEY_ENTER);
    assert_null(area_object(world_area(driver->world, 1), WHOLE));
}

static void save_and_load_an_instance(Trial *trial, Driver *driver)
{
    add_instance(trial, driver);
    trial->site_count--;
    save_and_load(trial, driver);
}

/* Two groups turn it one way and back again, and it is taken out of both. */
static void copy_out_of_turned_groups(Trial *trial, Driver *driver)
{
    Document *document = &driver->editor->document;
    Edit edit = document_edit(document);
    for (int32_t i = 0, inner = WHOLE; i < 2; i++) {
        Object group = object_blank(OBJECT_GROUP, WHOLE + i);
        group.members = i ? (Numbers){ &inner, 1, 1 } : document->selection.objects;
        group.rot.y = i ? 270 : 90;
        group.pivot = vec3(4096, 0, 4096);
        edit_add(&edit, RECORD_OBJECT, 1, &group);
    }
    Error err;
    assert_ok(document_commit(document, &edit, &err), &err);
    copy_and_paste(trial, driver);
}

static void duplicate_the_area(Trial *trial, Driver *driver)
{
    choose_menu(driver, "AREA", "Duplicate area");
    note_site(trial, driver->editor->document.area, trial->sites[0].box);
}

static const struct {
    const char *name;
    void (*take)(Trial *trial, Driver *driver);
} steps[] = {
    { "moved", move },
    { "turned by 30 degrees", turn_by_30 },
    { "turned a quarter", turn_a_quarter },
    { "copied", copy },
    { "repeated", repeat },
    { "copied and pasted", copy_and_paste },
    { "cut and pasted", cut_and_paste },
    { "cut into another area", cut_to_other_area },
    { "saved and loaded", save_and_load },
    { "in a duplicated area", duplicate_the_area },
    { "copied out of turned groups", copy_out_of_turned_groups },
    { "with an instance", add_instance },
    { "an instance without its source", outlast_the_source },
    { "an instance saved and loaded", save_and_load_an_instance },
};

static void take_through_the_steps(Trial *trial)
{
    Driver *driver = driver_new(NULL);
    Document *document = &driver->editor->document;
    choose_menu(driver, "AREA", "Create area");
    camera_go(&driver->editor->viewport, 1, NULL);
    Box box = box_of_shapes(&trial->piece);
    Placing placing = { 1, vec3(LEFT - box.min.x, 0, FRONT - box.min.z), .foreign = true };
    Error err;
    assert_ok(objects_put(document, &trial->piece, placing, &err), &err);
    Numbers ids = { 0 };
    ARRAY_EACH (const int32_t, id, &document->selection.objects)
        ARRAY_PUSH(&ids, *id);
    char *loaded = saved_text(driver);
    int64_t version = document_version(document);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        trial->site_count = 0;
        note_site(trial, 1, box_offset(box, placing.offset));
        camera_go(&driver->editor->viewport, 1, NULL);
        driver->editor->viewport.camera.pose = (Pose){ vec3(5120, 1500, 3000), vec3(30, 0, 0) };
        select_objects(document, &ids);
        steps[i].take(trial, driver);
        check(trial, document_version(document) != version, steps[i].name);
        play_sites(trial, driver->world, steps[i].name);

        while (document_version(document) != version && document_can_undo(document))
            press_key(driver, KEY_CTRL | 'Z');
        char *undone = saved_text(driver);
        assert_string_equal(undone, loaded);
        free(undone);
    }
    trial->site_count = 0; /* every undo has left the same text, so one game speaks for them all */
    note_site(trial, 1, box_offset(box, placing.offset));
    play_sites(trial, driver->world, "undone");
    free(loaded);
    ARRAY_FREE(&ids);
    driver_free(driver);
}

static const Row *row_of(const char *asset)
{
    for (const Row *row = rows; row < rows + COUNT_OF(rows); row++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "library/%s.vro", row->name);
        if (strcmp(name, asset) == 0)
            return row;
    }
    return NULL;
}

TEST(every_piece_does_its_job_by_itself_after_every_tool_and_after_undo)
{
    int count = 0;
    for (const Asset *asset = assets; asset->name; asset++) {
        if (strncmp(asset->name, "library/", strlen("library/")) != 0)
            continue;
        Trial trial = { row_of(asset->name), .piece = world_from_text((const char *)asset->data) };
        dress(&trial.piece);
        if (!trial.row)
            fail_msg("%s has no row to say what its job is", asset->name);
        else
            take_through_the_steps(&trial);
        world_free(&trial.piece);
        count++;
    }
    assert_int_equal(count, COUNT_OF(rows));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_does_its_job_by_itself_after_every_tool_and_after_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
