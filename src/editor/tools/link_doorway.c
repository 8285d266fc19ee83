/* Link doorway: two objects in two areas become the two sides of one door. */
#include "link_doorway.h"

#include "../areas/areas.h"
#include "../dialogs/record_chooser.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../viewport/marks.h"
#include "../workbench.h"
#include "door_link.h"
#include "sketch.h"
#include "vrstudio/world/contents.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/entrances.h"

enum { CLEARANCE = 2 }; /* grid steps, times the area's scale, from a door to its entrance */

typedef struct {
    LinkEnd first; /* its area is 0 until it is picked */
    DoorSurvey survey;
    int32_t surveyed_area;
    int64_t surveyed_revision;
} Linking;

/* Puts the feet on the highest thing that a player could step onto from the sill, and sees if there
 * is room. */
static bool stand(const Document *document, const Contents *contents, int32_t sill, Entrance *entrance)
{
    int32_t highest = sill + document->world.climb * document_area(document)->scale;
    Vec3 *feet = &entrance->pos;
    feet->y = 0;
    ARRAY_EACH (const Occupant, solid, contents) {
        Vec3 top = vec3(feet->x, occupant_box(solid).max.y, feet->z);
        Box own = box_at(solid->pos, solid->object->size);
        if (occupant_blocks(solid) && top.y <= highest &&
            box_contains(own, box_seen_from(solid->turn, box_of_point(top), NULL)))
            feet->y = max32(feet->y, top.y);
    }
    Box figure = entrance_figure(document, entrance);
    ARRAY_EACH (const Occupant, solid, contents)
        if (occupant_blocks(solid) && box_meets_occupant(NULL, figure, solid))
            return false;
    return box_contains(world_bounds(&document->world), figure);
}

/* Returns the upright side of the box that is nearest to a point on it; of two, the one towards the eye. */
static Direction nearest_side(Box box, Vec3 point, Vec3 look)
{
    static const Direction sides[] = { MINUS_Z, PLUS_Z, MINUS_X, PLUS_X };
    Direction nearest = sides[0];
    int32_t least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Axis axis = direction_axis(sides[i]);
        int sign = direction_sign(sides[i]);
        int32_t gap = abs(point.axis[axis] - (sign > 0 ? box.max : box.min).axis[axis]);
        int32_t score = 2 * gap + (sign * look.axis[axis] > 0);
        nearest = score < least ? sides[i] : nearest;
        least = min32(least, score);
    }
    return nearest;
}

/* A door that opens is gone through the thin way, even if it was its frame that was clicked. */
static Direction side_of(const Viewport *viewport, const LinkEnd *end, Vec3 clicked)
{
    Box box = end->door.box;
    Vec3 look = matrix_apply(&end->door.turn.back, view_look(viewport, clicked));
    if (!end->door.opens || box_size(box).x == box_size(box).z)
        return nearest_side(box, affine_unapply(&end->door.turn, clicked, 1), look);
    return direction_along(door_axis(box), look.axis[door_axis(box)] < 0);
}

static const DoorSurvey *survey_of(const Document *document, Linking *linking)
{
    if (linking->surveyed_area != document->area || linking->surveyed_revision != document->revision) {
        door_survey_free(&linking->survey);
        linking->survey = door_survey_new(&document->world, document_area(document));
        linking->surveyed_area = document->area;
        linking->surveyed_revision = document->revision;
    }
    return &linking->survey;
}

static bool end_under_pointer(Editor *editor, Linking *linking, LinkEnd *end)
{
    const Document *document = &editor->document;
    Pick pick;
    if (!sketch_pick(editor, &pick))
        return false;
    const Object *object = ref_record(&document->world, pick.ref);
    if (!shape_of(object->type)->body || object->size.x == AREA_SIZE) /* the floor is no door */
        return false;
    Door door =
        door_of(&document->world, document_area(document), survey_of(document, linking), pick.ref.index);
    *end = (LinkEnd){ document->area, .door = door };
    end->side = side_of(&editor->viewport, end, pick.point);
    return true;
}

/* Returns whether there is room to stand before the door. */
static bool place_entrance(const Document *document, LinkEnd *end)
{
    static const int32_t yaws[DIRECTION_COUNT] = { [PLUS_X] = 90, [MINUS_Z] = 180, [MINUS_X] = 270 };
    Box box = end->door.box;
    Axis axis = direction_axis(end->side);
    Vec3 threshold = box_centre(box);
    threshold.axis[axis] = (direction_sign(end->side) > 0 ? box.max : box.min).axis[axis];
    int32_t sill = affine_bounds(&end->door.turn, box, 1).min.y;
    Contents contents = area_contents(&document->world, document_area(document));
    bool clear = false;
    for (int steps = CLEARANCE; steps > 0 && !clear; steps--) {
        end->entrance.pos =
            vec3_add(threshold, vec3_towards(end->side, steps * GRID * document_area(document)->scale));
        end->entrance.rot.y = yaws[end->side];
        entrance_turn(&end->entrance, &end->door.turn);
        clear = stand(document, &contents, sill, &end->entrance);
    }
    contents_free(&contents);
    return clear;
}

static void link_doors(Editor *editor, const LinkEnd *first, const LinkEnd *second)
{
    Edit edit = document_edit(&editor->document);
    doors_link(&edit, first, second);
    if (shell_apply(&editor->shell, &edit))
        shell_notice(&editor->shell, "Areas %d and %d are linked both ways. TEST, and walk into the door",
                     first->area, second->area);
}

/* Returns how many areas the link could lead to, and the ref of the first. */
static int other_areas(const Document *document, RecordRef *first)
{
    int count = 0;
    for (int i = document->world.areas.count - 1; i >= 0; i--) {
        int32_t id = document->world.areas.items[i].id;
        if (id != document->area && id != GLOBALS_AREA) {
            *first = (RecordRef){ RECORD_AREA, 0, i };
            count++;
        }
    }
    return count;
}

static void go_to_other_area(Editor *editor)
{
    RecordRef other;
    int count = other_areas(&editor->document, &other);
    if (count == 1)
        go_to_area(editor, other);
    else if (count > 1)
        choose_record(editor, "Link to area", other, go_to_area);
}

/* The world can be changed between the two picks. */
static bool still_stands(const Document *document, const LinkEnd *end)
{
    RecordRef ref = ref_find(&document->world, RECORD_OBJECT, end->area, end->door.id);
    if (ref.index < 0)
        return false;
    Poise poise = poise_at(&document->world, ref);
    return box_contains(poise.box, end->door.box) && box_contains(end->door.box, poise.box) &&
           turns_agree(&poise.whole, &end->door.turn);
}

static void paint(Editor *editor, const LinkEnd *end, bool clear)
{
    LineColors colors = clear ? sketch_making : sketch_warning;
    Viewport framed = view_in_frame(&editor->viewport, &end->door.turn);
    sketch_box(&framed, end->door.box, colors);
    view_figure(&editor->viewport, &end->entrance, colors);
    sketch_label(editor, !clear            ? "no room to stand on this side"
                         : end->door.opens ? "it leads on once it is open"
                                           : "the player arrives on this side");
}

static bool run(Editor *editor, void *state, MouseState mouse)
{
    Linking *linking = state;
    const Document *document = &editor->document;
    bool second = linking->first.area != document->area && still_stands(document, &linking->first);
    editor->shell.tool.hint =
        second ? "Now click the door that it leads to; Ctrl+G goes to another area. Esc leaves"
               : "Click a door, on the side that the player comes from. Esc leaves";
    LinkEnd end;
    bool wanted = mouse.pressed || (mouse.over && ui_painting(&editor->shell.ui));
    if (!wanted || document->area == GLOBALS_AREA || !end_under_pointer(editor, linking, &end))
        return true;
    bool clear = place_entrance(document, &end);
    paint(editor, &end, clear);
    if (!mouse.pressed || !clear)
        return true;
    if (second) {
        link_doors(editor, &linking->first, &end);
        return false;
    }
    linking->first = end;
    go_to_other_area(editor);
    return true;
}

static void release(void *state)
{
    door_survey_free(&((Linking *)state)->survey);
    free(state);
}

void tool_link_doorway(Editor *editor)
{
    RecordRef other;
    if (editor->document.area == GLOBALS_AREA || !other_areas(&editor->document, &other))
        alert(&editor->shell,
              "Link doorway joins doors in two areas, and neither can be area %d. Create an area, and a door "
              "in it, first.",
              GLOBALS_AREA);
    else
        tool_start(&editor->shell,
                   (Pane){ .view = run, .release = release, .state = memory_new(sizeof(Linking)) });
}
