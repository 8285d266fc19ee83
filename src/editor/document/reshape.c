#include "reshape.h"

#include "turn.h"
#include "vrstudio/world/entrances.h"

bool reshape_can_stretch(const Document *document, Axis axis)
{
    if (selected_object(document) && object_can_stretch(selected_object(document), axis))
        return true; /* as nearly always, with no need to look at thousands of others */
    const Area *area = document_area(document);
    Numbers indices = selected_indices(document);
    bool can = false;
    ARRAY_EACH (const int32_t, index, &indices) {
        const Object *object = &area->objects.items[*index];
        can = can || object->type == OBJECT_INSTANCE || (indices.count > 1 && object_is_turned(object)) ||
              object_can_stretch(object, axis);
    }
    ARRAY_FREE(&indices);
    return can;
}

Carriage reshape_for_tracks(const Haul *haul)
{
    const Affine *turn = &haul->frame.turn;
    Box from = affine_bounds(turn, haul->frame.box, 1);
    Vec3 step = matrix_apply(&turn->forth, vec3_sub(haul->to.min, haul->frame.box.min));
    return (Carriage){ from, haul_is_move(haul) ? box_offset(from, step) : affine_bounds(turn, haul->to, 1),
                       NULL };
}

void reshape_stretch(const Document *document, Edit *edit, const OwnFrame *from, Box to)
{
    Haul haul = { *from, .to = to };
    if (document->selection.on_entrance) {
        Entrance *entrance = edit_change(edit, selected_ref(document));
        entrance->pos = vec3_add(entrance->pos, vec3_sub(to.min, from->box.min));
    }
    if (selected_track(document))
        track_carry(edit_change(edit, document->selection.record), reshape_for_tracks(&haul));
    belongings_carry(edit, document->area, &document->selection.objects, reshape_for_tracks(&haul));
    objects_haul(edit, document->area, &document->selection.objects, &haul);
}

static void reshape_by(const Document *document, Edit *edit, const Haul *haul)
{
    Courses courses = courses_note(edit->world, document->area, &document->selection.objects);
    objects_haul(edit, document->area, &document->selection.objects, haul);
    courses_reorient(edit, &courses, haul);
}

static void swing_by(const Document *document, Edit *edit, const Haul *haul)
{
    Affine motion = haul_as_motion(haul);
    objects_swing(edit, document->area, &document->selection.objects, &motion);
}

/* Front for back is left for right and then half a turn, which leaves a front at +Z. */
static void mirror_keeping_fronts(const Document *document, Edit *edit, const OwnFrame *from)
{
    Orientation across = orientation_flip(AXIS_X), about = { { MINUS_X, PLUS_Y, MINUS_Z } };
    reshape_by(document, edit, &(Haul){ *from, from->box, &across });
    swing_by(document, edit, &(Haul){ *from, from->box, &about });
}

/* What an animator turns must keep its own axes, and what falls its own up, so it is given a turn and not
 * another shape. In a turned frame an entrance is left to follow its object's box, as it does any stretch. */
void reshape_reorient(const Document *document, Edit *edit, const OwnFrame *from, Orientation orientation,
                      int32_t grid)
{
    Haul haul = { *from, orientation_frame(orientation, from->box, grid), &orientation };
    Habits habits = objects_habits(edit->world, document->area, &document->selection.objects);
    bool tips = orientation.to[AXIS_Y] != PLUS_Y;
    if (!orientation_mirrors(orientation) && habits & (tips ? HABIT_TURNS | HABIT_FALLS : HABIT_TURNS)) {
        swing_by(document, edit, &haul);
        return;
    }
    if (habits & HABIT_FACES && orientation.to[AXIS_Z] == MINUS_Z)
        mirror_keeping_fronts(document, edit, from);
    else
        reshape_by(document, edit, &haul);
    Numbers indices = selected_indices(document);
    if (turn_is_none(&from->turn))
        entrances_reorient(edit, document->area, &indices, orientation, from->box, haul.to);
    ARRAY_FREE(&indices);
}

int32_t grid_pull(int32_t edge, int32_t pull, int32_t grid)
{
    return abs(pull) * 2 < grid ? edge : (int32_t)round_div(edge + pull, grid) * grid;
}
