/* Link doorway: two objects in two areas become the two sides of one door. */
#include "link_doorway.h"
#include "vrstudio/world/contents.h"

#include "../areas/areas.h"
#include "../dialogs/record_chooser.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../viewport/marks.h"
#include "../workbench.h"
#include "sketch.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/references.h"

#include <stdio.h>
#include <string.h>

enum { CLEARANCE = 2 }; /* grid steps, times the area's scale, from a door to its entrance */

#define LINK_START "IF COLLIDED? THEN GOTO ("
#define LINK_END ") ENDIF"

typedef struct {
    int32_t area, id;
    Box box;
    Entrance entrance; /* before it, with no id yet */
    bool clear;        /* there is room to stand there */
} Door;

typedef ARRAY(Box) Boxes;

static Boxes solids_of(const Document *document)
{
    Contents contents = area_contents(&document->world, document_area(document));
    Boxes boxes = { 0 };
    ARRAY_EACH (const Occupant, occupant, &contents)
        if (occupant_stands(occupant))
            ARRAY_PUSH(&boxes, occupant_box(occupant));
    contents_free(&contents);
    return boxes;
}

/* Puts the feet on the highest thing that a player could step onto from the sill, and sees if there
 * is room. */
static bool stand(const Document *document, const Boxes *solids, int32_t sill, Entrance *entrance)
{
    int32_t highest = sill + document->world.climb * document_area(document)->scale;
    Vec3 *feet = &entrance->pos;
    feet->y = 0;
    ARRAY_EACH (const Box, box, solids) {
        Vec3 top = vec3(feet->x, box->max.y, feet->z);
        if (top.y <= highest && box_contains(*box, box_of_point(top)))
            feet->y = max32(feet->y, top.y);
    }
    Box figure = entrance_figure(document, entrance);
    ARRAY_EACH (const Box, box, solids)
        if (box_overlaps(figure, *box))
            return false;
    return box_contains(world_bounds(&document->world), figure);
}

/* Returns the upright side of the box that is nearest to a point on it; of two, the one towards the eye. */
static Direction nearest_side(const Viewport *viewport, Box box, Vec3 point)
{
    static const Direction sides[] = { MINUS_Z, PLUS_Z, MINUS_X, PLUS_X };
    Direction nearest = sides[0];
    int32_t least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Axis axis = direction_axis(sides[i]);
        int sign = direction_sign(sides[i]);
        int32_t gap = abs(point.axis[axis] - (sign > 0 ? box.max : box.min).axis[axis]);
        int32_t score = 2 * gap + (sign * view_look(viewport, point).axis[axis] > 0);
        nearest = score < least ? sides[i] : nearest;
        least = min32(least, score);
    }
    return nearest;
}

static bool door_under_pointer(Editor *editor, Door *door)
{
    static const int32_t yaws[DIRECTION_COUNT] = { [PLUS_X] = 90, [MINUS_Z] = 180, [MINUS_X] = 270 };
    Pick pick;
    if (!sketch_pick(editor, &pick))
        return false;
    const Object *object = ref_record(&editor->document.world, pick.ref);
    if (object->type == OBJECT_SENSOR || object->size.x == AREA_SIZE) /* the floor is no door */
        return false;
    *door = (Door){ pick.ref.area, object->id, .box = object_box(object) };
    Direction side = nearest_side(&editor->viewport, door->box, pick.point);
    Axis axis = direction_axis(side);
    Vec3 threshold = box_centre(door->box);
    threshold.axis[axis] = (direction_sign(side) > 0 ? door->box.max : door->box.min).axis[axis];
    door->entrance.rot.y = yaws[side];
    Boxes solids = solids_of(&editor->document);
    for (int steps = CLEARANCE; steps > 0 && !door->clear; steps--) {
        door->entrance.pos =
            vec3_add(threshold, vec3_towards(side, steps * GRID * document_area(&editor->document)->scale));
        door->clear = stand(&editor->document, &solids, door->box.min.y, &door->entrance);
    }
    ARRAY_FREE(&solids);
    return true;
}

/* A door that is linked anew loses the line that linked it before. */
static void append_unlinked(const char *fcl, Text *out)
{
    while (*fcl) {
        size_t length = strcspn(fcl, "\n");
        const char *rest = strncmp(fcl, LINK_START, strlen(LINK_START)) ? fcl : fcl + strlen(LINK_START);
        bool started = rest != fcl;
        rest += strspn(rest, "0123456789,");
        if (!started || !string_spells(rest, length - (size_t)(rest - fcl), LINK_END))
            text_print(out, "%.*s\n", (int)length, fcl);
        fcl += length + (fcl[length] == '\n');
    }
}

/* Makes one way of the link: an entrance before `to`, and a condition on `from` that leads to it. */
static void lead(Edit *edit, const Door *from, const Door *to)
{
    Entrance entrance = to->entrance;
    entrance.id = references_free_number(edit->world, RECORD_ENTRANCE, to->area);
    snprintf(entrance.name, sizeof entrance.name, "From area %d", from->area);
    edit_add(edit, RECORD_ENTRANCE, to->area, &entrance);
    Object *object = edit_change(edit, ref_find(edit->world, RECORD_OBJECT, from->area, from->id));
    Text fcl = { 0 };
    append_unlinked(string_or_empty(object->fcl), &fcl);
    text_print(&fcl, LINK_START "%d,%d" LINK_END, entrance.id, to->area);
    free(object->fcl);
    object->fcl = fcl.items;
}

static void link_doors(Editor *editor, const Door *first, const Door *second)
{
    Edit edit = document_edit(&editor->document);
    lead(&edit, first, second);
    lead(&edit, second, first);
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
static bool still_stands(const Document *document, const Door *door)
{
    const Object *object =
        ref_record(&document->world, ref_find(&document->world, RECORD_OBJECT, door->area, door->id));
    return object && box_contains(object_box(object), door->box) &&
           box_contains(door->box, object_box(object));
}

static void paint(Editor *editor, const Door *door)
{
    LineColors colors = door->clear ? sketch_making : sketch_warning;
    sketch_box(&editor->viewport, door->box, colors);
    view_figure(&editor->viewport, &door->entrance, colors);
    sketch_label(editor, door->clear ? "the player arrives on this side" : "no room to stand on this side");
}

static bool run(Editor *editor, void *state, MouseState mouse)
{
    Door *first = state;
    bool second = still_stands(&editor->document, first) && first->area != editor->document.area;
    editor->shell.tool.hint =
        second ? "Now click the door that it leads to; Ctrl+G goes to another area. Esc leaves"
               : "Click a door, on the side that the player comes from. Esc leaves";
    Door door;
    bool wanted = mouse.pressed || (mouse.over && ui_painting(&editor->shell.ui));
    if (!wanted || editor->document.area == GLOBALS_AREA || !door_under_pointer(editor, &door))
        return true;
    paint(editor, &door);
    if (!mouse.pressed || !door.clear)
        return true;
    if (second) {
        link_doors(editor, first, &door);
        return false;
    }
    *first = door;
    go_to_other_area(editor);
    return true;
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
        tool_start(&editor->shell, (Pane){ .view = run, .release = free, .state = memory_new(sizeof(Door)) });
}
