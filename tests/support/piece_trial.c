#include "support/piece_trial.h"

#include "../../src/game/play/game_state.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/names.h"
#include "vrstudio/world/pieces.h"

#include <stdio.h>
#include <string.h>

enum { EYE = 290 };

#define RIG                                                                                                 \
    "IF V250 > 0 THEN GOTO (1,V250) LET V0 = V251 LET V2 = V252 LET V11 = V253 LET V4 = V254 LET V250 = 0 " \
    "ENDIF"

void trial_check(const Trial *trial, bool good, const char *what)
{
    if (!good)
        fail_msg("%s, %s, copy %d of %d: not so that %s", trial->job->name, trial->step,
                 (int)(trial->site - trial->sites) + 1, trial->site_count, what);
}

const Scene *trial_scene(const Trial *trial)
{
    return game_scene(trial->playing->game, MOMENT_LATEST, &(Viewpoint){ 0 });
}

Box trial_first_box(const Trial *trial, const SceneItem *item)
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

bool trial_is_at(const Trial *trial, const Site *site, const SceneItem *item)
{
    return item->tag >= 0 && site_holds(site, trial_first_box(trial, item));
}

uint64_t trial_look(const Trial *trial, const Site *site)
{
    const Scene *scene = trial_scene(trial);
    uint64_t look = 0;
    ARRAY_EACH (const SceneItem, item, &scene->items)
        if (trial_is_at(trial, site, item))
            look += bytes_hash(&item->bounds, sizeof item->bounds) * (uint64_t)(2 * item->object->id + 1);
    return look;
}

static uint64_t look_of_twins(const Trial *trial)
{
    uint64_t look = 0;
    for (const Site *twin = trial->sites; twin < trial->sites + trial->site_count; twin++)
        if (twin != trial->site && twin->area == trial->site->area && !trial->job->restless)
            look += trial_look(trial, twin);
    return look;
}

const char *trial_play(Trial *trial, const char *input)
{
    uint64_t before = look_of_twins(trial);
    const char *trace = playing_run(trial->playing, input);
    EXPECT(trial->job->ends_game || look_of_twins(trial) == before);
    EXPECT(!game_report(trial->playing->game, 0));
    return trace;
}

bool trial_sounds(Trial *trial, const char *input, int sound)
{
    char wanted[16];
    snprintf(wanted, sizeof wanted, "sound=%d", sound);
    return strstr(trial_play(trial, input), wanted);
}

void trial_poke(Trial *trial, int variable, int32_t value)
{
    ((int32_t *)game_variables(trial->playing->game))[variable] = value;
}

void trial_stand(Trial *trial, int32_t right, int32_t back)
{
    trial_poke(trial, TO_AREA, trial->site->area);
    Vec3 place = affine_apply(&trial->site->turn, vec3_add(trial->site->box.min, vec3(right, 0, -back)), 1);
    trial_poke(trial, TO_X, place.x);
    trial_poke(trial, TO_Z, place.z);
    trial_poke(trial, TO_YAW, trial->site->yaw);
    playing_run(trial->playing, "3 end");
}

void trial_stand_before(Trial *trial)
{
    trial_stand(trial, box_size(trial->site->box).x / 2, 400);
}

Vec3 trial_feet(const Trial *trial)
{
    Vec3 eye = affine_unapply(&trial->site->turn, playing_eye(trial->playing), 1);
    return vec3_sub(vec3_sub(eye, vec3(0, EYE, 0)), trial->site->box.min);
}

int trial_variable(const Trial *trial, const char *name)
{
    Names names = { .world = &trial->playing->world };
    Namesakes found = names_find(&names, RECORD_VARIABLE, 0, name);
    names_free(&names);
    EXPECT(found.count == 1);
    return found.first.number;
}

int32_t trial_value(const Trial *trial, const char *name)
{
    return playing_variable(trial->playing, trial_variable(trial, name));
}

Box piece_shapes_box(const World *piece)
{
    World shapes = *piece;
    Area area = *piece->areas.items;
    area.tracks.count = 0;
    shapes.areas.items = &area;
    shapes.areas.count = 1;
    return piece_bounds(&shapes);
}

void piece_dress(World *piece)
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

void trial_play_sites(Trial *trial, const World *design, const char *step)
{
    trial->step = step;
    trial->site = trial->sites;
    Problems problems = { 0 };
    check_design(design, &problems);
    trial_check(trial, !problems.count, problems.count ? problems.items->text : "");
    for (trial->done = 0; trial->site < trial->sites + trial->site_count; trial->site++, trial->done++) {
        if (!trial->playing) {
            World world;
            record_copy(&world_record, &world, design);
            ARRAY_PUSH(&world.conditions, (Condition){ .fcl = string_copy(RIG) });
            trial->playing = playing_of(world);
            playing_run(trial->playing, "2 end");
        }
        check_pictures(trial, design);
        trial->job->play(trial);
        if (trial->job->ends_game || trial->done + 1 == trial->site_count) {
            playing_free(trial->playing);
            trial->playing = NULL;
        }
    }
}
