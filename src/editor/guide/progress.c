/* The designer's sizes need not be ours. The room is whatever could serve as one, and the places of all else
 * are worked out from it. */
#include "progress.h"

#include "../dialogs/gallery.h"
#include "../playtest/test_view.h"
#include "../workbench.h"
#include "vrstudio/formats/make.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/group.h"

#include <string.h>

enum {
    DOOR_WIDTH = 6 * GRID,
    DOOR_HEIGHT = 7 * GRID,
    NARROWEST_DOORWAY = 4 * GRID,
    ELBOW_ROOM = 3 * GRID,
};

static const char out_of_shape[] =
    "That has been stretched or lifted. Take things by their middle, not by a knob.";

static const Box usual_room = { { { 3392, 0, 4864 } }, { { 4672, ROOM_HEIGHT, 5760 } } };
static const Vec3 least_room = { { 768, 512, 640 } };
static const Box building_plot = { { { 512, 0, 4544 } }, { { 7680, 1536, 7424 } } };
static const Box starting_plot = { { { 3584, 0, 3584 } }, { { 4480, 0, 4224 } } };

typedef struct {
    const Document *document;
    const Area *area;
    const Guide *guide;
    Progress progress;
    Box room;      /* or the block, or where that is to go */
    Numbers walls; /* indices of the room's parts */
    Box doorway;   /* or where that is to go */
} Survey;

static void note(Survey *survey, Facts facts, bool holds)
{
    survey->progress.facts |= holds ? facts : 0;
}

/* The first flaw is the one that is told. */
static void spoil_if(Survey *survey, bool spoilt, const char *flaw)
{
    if (spoilt && !survey->progress.flaw)
        survey->progress.flaw = flaw;
}

static bool is_selected_alone(const Survey *survey, const Object *object)
{
    const Numbers *ids = &survey->document->selection.objects;
    return object && ids->count == 1 && ids->items[0] == object->id;
}

static Numbers parts_of(const Area *area, const Object *object)
{
    int32_t id = object->id;
    return group_expand(area, &(Numbers){ &id, 1, 1 });
}

static Box bounds_of(const Area *area, const Object *object)
{
    Numbers parts = parts_of(area, object);
    Box box = { 0 };
    group_bounds(area, &parts, &box);
    ARRAY_FREE(&parts);
    return box;
}

static bool could_be_room(Box box)
{
    return box.min.y == 0 && box_contains(building_plot, box) &&
           box_contains(box, box_at(box.min, least_room));
}

/* Hollow leaves a group in the place of the block, and so before the walls. */
static void find_room(Survey *survey)
{
    ARRAY_EACH (const Object, object, &survey->area->objects) {
        bool is_group = object->type == OBJECT_GROUP;
        Box box = bounds_of(survey->area, object);
        if ((is_group || object->type == OBJECT_CUBOID) && could_be_room(box)) {
            survey->room = box;
            survey->walls = is_group ? parts_of(survey->area, object) : (Numbers){ 0 };
            note(survey, FACT_BLOCK | (is_group ? FACT_ROOM : 0), true);
            return;
        }
    }
    spoil_if(survey, survey->area->objects.count != 1, /* its floor */
             "The house must be a block on the grass in front of the arrow, at least 768 x 512 x 640.");
}

static const Object *wall_at(const Survey *survey, int32_t x, int32_t y, int32_t z)
{
    ARRAY_EACH (const int32_t, index, &survey->walls) {
        const Object *part = &survey->area->objects.items[*index];
        if (part->type == OBJECT_CUBOID && box_contains(object_box(part), box_of_point(vec3(x, y, z))))
            return part;
    }
    return NULL;
}

/* Returns how many of three heights, from a player's knees to the head, the wall is missing at. */
static int gaps_at(const Survey *survey, int32_t x, int32_t z)
{
    return !wall_at(survey, x, 96, z) + !wall_at(survey, x, 224, z) + !wall_at(survey, x, 352, z);
}

static void judge_walls(Survey *survey)
{
    Box room = survey->room;
    Vec3 middle = box_centre(room);
    const Object *roof = wall_at(survey, middle.x, room.max.y - 1, middle.z);
    note(survey, FACT_ROOFLESS, !roof);
    note(survey, FACT_ROOF_SELECTED, is_selected_alone(survey, roof));
    spoil_if(survey,
             gaps_at(survey, room.min.x + 1, middle.z) || gaps_at(survey, room.max.x - 1, middle.z) ||
                 gaps_at(survey, middle.x, room.max.z - 1) ||
                 wall_at(survey, middle.x, ROOM_HEIGHT / 2, middle.z),
             "The room needs all four of its walls.");
}

/* The front wall may have one opening, which the player can pass and the door can fill. */
static void judge_doorway(Survey *survey)
{
    Box room = survey->room;
    int32_t first = 0, last = 0, open = 0;
    for (int32_t x = room.min.x; x < room.max.x; x += GRID) {
        int gaps = gaps_at(survey, x + GRID / 2, room.min.z + 1);
        first = gaps && !last ? x : first;
        last = gaps ? x + GRID : last;
        open += gaps == 3 ? GRID : 0;
    }
    bool fits = open == last - first && open >= NARROWEST_DOORWAY && open <= DOOR_WIDTH &&
                first > room.min.x && last < room.max.x;
    note(survey, FACT_DOORWAY, fits);
    spoil_if(survey, last && !fits,
             "The door needs one opening, from the ground up, 256 to 384 wide and at least 384 high.");
    if (fits) {
        survey->doorway.min.x = first;
        survey->doorway.max.x = last;
    }
}

/* A second copy, whose name has a number after it, would be in the way. So would one that has been lifted or
 * stretched, since a drag on the plan cannot mend that. */
static const Object *find_piece(Survey *survey, const char *name, Place place, Box *box)
{
    const Object *found = NULL;
    int piece = (int)(place - PLACE_DOOR) / 2;
    ARRAY_EACH (const Object, object, &survey->area->objects)
        if (object->type == OBJECT_GROUP &&
            (object->id == survey->guide->pieces[piece] || strncmp(object->name, name, strlen(name)) == 0)) {
            spoil_if(survey, found, "This game needs only one of those.");
            found = object;
            survey->progress.pieces[piece] = object->id;
        }
    *box = found ? bounds_of(survey->area, found) : box_of_point(survey->progress.places[place + 1]);
    survey->progress.places[place] = box_centre(*box);
    spoil_if(survey, box->min.y > GRID || box_size(*box).x > DOOR_HEIGHT || box_size(*box).z > DOOR_WIDTH,
             out_of_shape);
    return found;
}

static void judge_door_and_chest(Survey *survey)
{
    Box door, key, chest, doorway = survey->doorway, inside = survey->room;
    bool has_door = find_piece(survey, "Locked door", PLACE_DOOR, &door);
    bool has_key = find_piece(survey, "Key on its stand", PLACE_KEY, &key);
    spoil_if(survey, has_door != has_key, "The door and its key need each other.");
    spoil_if(survey, has_door && box_size(door).x < DOOR_WIDTH, out_of_shape);
    note(survey, FACT_DOOR, has_door && has_key);
    note(survey, FACT_DOOR_FITTED,
         has_door && box_overlaps(door, doorway) && door.min.x <= doorway.min.x &&
             door.max.x >= doorway.max.x);
    note(survey, FACT_KEY_HIDDEN, has_key && key.min.z >= survey->room.max.z);

    bool has_chest = find_piece(survey, "Treasure chest", PLACE_CHEST, &chest);
    inside.min = vec3_add(inside.min, vec3(GRID, 0, ELBOW_ROOM));
    inside.max = vec3_sub(inside.max, vec3(GRID, 0, GRID));
    note(survey, FACT_CHEST, has_chest);
    note(survey, FACT_CHEST_INSIDE, has_chest && box_contains(inside, chest));
}

static bool is_as_it_came(const char *script)
{
    static const char *const sentences[] = {
        "\"Good day, stranger. What brings you here?\"",
        "\"They say that there is treasure hereabouts, for anyone who can find the key.\"",
        "\"Then go safely.\"",
    };
    for (int i = 0; i < COUNT_OF(sentences); i++)
        if (!strstr(script, sentences[i]))
            return false;
    return true;
}

/* It is enough to change one of the things that he says. */
static void judge_speech(Survey *survey, const Object *villager)
{
    const char *script = string_or_empty(villager->fcl);
    if (is_as_it_came(script))
        return;
    RecordRef ref = { RECORD_OBJECT, survey->area->id, (int)(villager - survey->area->objects.items) };
    Problems problems = { 0 };
    check_script(&survey->document->world, ref, script, &problems);
    note(survey, FACT_SPEECH_CLEARED, true);
    note(survey, FACT_LISTENS, text_has_words(script, "ACTIVATED?"));
    note(survey, FACT_SPEAKS,
         !problems_first_error(&problems) &&
             (text_has_words(script, "SAY \"") || text_has_words(script, "ASK \"")));
    problems_free(&problems);
}

static void judge_villager(Survey *survey)
{
    Box box;
    const Object *villager = find_piece(survey, "Villager", PLACE_VILLAGER, &box);
    if (!villager)
        return;
    note(survey, FACT_VILLAGER, true);
    note(survey, FACT_VILLAGER_SELECTED, is_selected_alone(survey, villager));
    note(survey, FACT_VILLAGER_IN_FRONT,
         box.max.z <= survey->room.min.z - GRID &&
             !box_overlaps(box, box_offset(survey->doorway, vec3(0, 0, -2 * GRID))) &&
             !box_contains(box, box_of_point(survey->progress.places[PLACE_START])));
    judge_speech(survey, villager);
}

static void mark_places(Survey *survey)
{
    Vec3 *places = survey->progress.places;
    Box room = survey->room, doorway = survey->doorway;
    Vec3 middle = box_centre(room);
    places[PLACE_FAR_CORNER] = vec3(room.min.x, 0, room.max.z);
    places[PLACE_NEAR_CORNER] = vec3(room.max.x, 0, room.min.z);
    places[PLACE_ROOF] = vec3(middle.x - 3 * GRID, room.max.y, middle.z + 2 * GRID); /* clear of the knobs */
    places[PLACE_DOORWAY_FOOT] = vec3(doorway.min.x, GRID / 4, room.min.z);
    places[PLACE_DOORWAY_HEAD] = vec3(doorway.max.x, DOOR_HEIGHT, room.min.z);
    places[PLACE_FOR_DOOR] = vec3(doorway.min.x + DOOR_WIDTH / 2, 0, room.min.z);
    places[PLACE_FOR_KEY] = vec3(middle.x, 0, room.max.z + ELBOW_ROOM);
    places[PLACE_FOR_CHEST] = vec3(middle.x, 0, middle.z + GRID);
    places[PLACE_FOR_VILLAGER] = vec3(doorway.max.x + 2 * GRID, 0, room.min.z - ELBOW_ROOM);
}

static void judge_world(Survey *survey)
{
    const Entrance *start = area_entrance(survey->area, world_start_entrance(&survey->document->world));
    survey->progress.places[PLACE_START] = start ? start->pos : box_centre(starting_plot);
    spoil_if(survey, !start || !box_contains(starting_plot, box_of_point(start->pos)),
             "The arrow, where the player starts, must stay where it was.");
    find_room(survey);
    int32_t left = (box_centre(survey->room).x - DOOR_WIDTH / 2) / GRID * GRID;
    survey->doorway = box_at(vec3(left, 0, survey->room.min.z), vec3(DOOR_WIDTH, DOOR_HEIGHT, GRID));
    if (survey->progress.facts & FACT_ROOM) {
        judge_walls(survey);
        judge_doorway(survey);
    }
    mark_places(survey);
    judge_door_and_chest(survey);
    judge_villager(survey);
}

static void judge_editor(Survey *survey, const Editor *editor)
{
    const Shell *shell = &editor->shell;
    Facts facts = survey->progress.facts;
    const char *missing = !(facts & FACT_DOOR)    ? "Key and locked door"
                          : !(facts & FACT_CHEST) ? "Treasure chest"
                                                  : "Villager";
    note(survey, FACT_PIECE_SHOWN, strcmp(gallery_showing(shell), missing) == 0);
    note(survey, FACT_PULLING, shell->tool.grabs);
    note(survey, FACT_SEVERAL_SELECTED, editor->document.selection.objects.count > 1);
    note(survey, FACT_WRITING,
         shell->typing_in == SIDE_SCRIPT || dialog_is_open(shell, shell->script_dialog));
    note(survey, FACT_TESTED, shell->guide.tested && !editor->test);
    note(survey, FACT_POINTER_FREE, editor->test && !test_takes_all_events(editor));
    note(survey, FACT_SAVED, editor->document.origin.path);
    note(survey, FACT_MAKES_PAGES, make_available(MAKE_PAGE, NULL));
    note(survey, FACT_MADE, shell->guide.made);
}

Progress progress_of(const Editor *editor)
{
    const Document *document = &editor->document;
    Survey survey = { document, world_start_area(&document->world), &editor->shell.guide,
                      .room = usual_room };
    judge_world(&survey);
    note(&survey, FACT_SOUND, !survey.progress.flaw);
    judge_editor(&survey, editor);
    ARRAY_FREE(&survey.walls);
    return survey.progress;
}
