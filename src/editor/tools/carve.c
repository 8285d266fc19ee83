#include "carve.h"

#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/pieces.h"
#include "vrstudio/world/point_wear.h"
#include "vrstudio/world/references.h"
#include "vrstudio/world/scripts.h"

static const Axis order[AXIS_COUNT] = { AXIS_Z, AXIS_X, AXIS_Y };

/* Lists the boxes that fill what a hole, which overlaps the whole, leaves of it, and returns how many. Walls
 * have its full height, so that a doorway can be dragged from the ground. */
static int list_pieces(Box whole, Box hole, Box pieces[DIRECTION_COUNT])
{
    int count = 0;
    for (int i = 0; i < AXIS_COUNT; i++) {
        Axis axis = order[i];
        if (hole.min.axis[axis] > whole.min.axis[axis]) {
            pieces[count] = whole;
            pieces[count++].max.axis[axis] = whole.min.axis[axis] = hole.min.axis[axis];
        }
        if (hole.max.axis[axis] < whole.max.axis[axis]) {
            pieces[count] = whole;
            pieces[count++].min.axis[axis] = whole.max.axis[axis] = hole.max.axis[axis];
        }
    }
    return count;
}

static bool is_referred_to(const World *world, int32_t area, int32_t id)
{
    References references = references_to(world, (Referent){ RECORD_OBJECT, area, id });
    bool named = false;
    ARRAY_EACH (const Reference, reference, &references)
        named |= reference->span.line > 0 || reference_is_to_source(world, reference);
    ARRAY_FREE(&references);
    return named;
}

static void append(Numbers *list, const Numbers *ids)
{
    ARRAY_EACH (const int32_t, id, ids)
        ARRAY_PUSH(list, *id);
}

/* A game may not look into a group within a group, and does not into a global one, so the pieces are listed.
 */
static void hand_over(Edit *edit, int32_t area, int32_t id, const Numbers *pieces)
{
    const World *world = edit->world;
    const Area *home = world_area(world, area);
    for (int i = 0; i < home->objects.count; i++)
        if (numbers_find(&home->objects.items[i].members, id) >= 0)
            append(&((Object *)edit_change(edit, (RecordRef){ RECORD_OBJECT, area, i }))->members, pieces);
    for (int i = 0; i < world->areas.count && area == GLOBALS_AREA; i++)
        if (numbers_find(&world->areas.items[i].globals, id) >= 0)
            append(&((Area *)edit_change(edit, (RecordRef){ RECORD_AREA, 0, i }))->globals, pieces);
}

/* SELF, here or in a procedure, must go on meaning the whole. */
static bool may_mean_itself(const World *world, const Object *object)
{
    FclCode code = { 0 };
    fcl_skim(world_language(world), object->fcl, &code, NULL);
    bool may = false;
    ARRAY_EACH (const FclInstruction, instruction, &code.instructions)
        may |= instruction->opcode == OP_CALL;
    ARRAY_EACH (const FclInstruction, operation, &code.operations)
        may |= operation->opcode == OP_SELF;
    fcl_free(&code);
    return may;
}

/* If scripts name it, the group keeps the condition. */
static void become_group(Object *object, const Numbers *pieces, bool named)
{
    Object group = object_blank(OBJECT_GROUP, object->id);
    string_fit(group.name, sizeof group.name, object->name);
    append(&group.members, pieces);
    group.rot = object->rot;
    group.pivot = object->pivot;
    group.fcl = named ? string_copy(object->fcl) : NULL;
    memory_swap(&group.comments, &object->comments, sizeof group.comments);
    record_free(&object_record, object);
    *object = group;
}

/* Each side of a room has its outer shade on the inside too. Otherwise the far wall, seen through a window,
 * would be just the shade of the near one. */
static void line_inside(Object *piece, int index)
{
    Direction outside = direction_along(order[index / 2], index % 2);
    if (!piece->shades[outside])
        return;
    piece->shades[direction_opposite(outside)] = piece->shades[outside];
    skins_set(&piece->skins, MOST_FACES, (int)direction_opposite(outside),
              skins_find(&piece->skins, (int)outside));
}

static int64_t board_area(const Object *piece)
{
    Vec3 size = piece->size;
    return (int64_t)size.x * size.y + (int64_t)size.y * size.z + (int64_t)size.z * size.x;
}

/* A sign's words stay on the largest piece alone. */
static void keep_words_once(Object *pieces, int count)
{
    int largest = 0;
    for (int i = 1; i < count; i++)
        largest = board_area(&pieces[i]) > board_area(&pieces[largest]) ? i : largest;
    for (int i = 0; i < count; i++)
        if (i != largest)
            *pieces[i].text = '\0';
}

/* Makes the pieces of an object, with no ids. They own their skins, and borrow its condition unless scripts
 * name it. */
static int make_pieces(const World *world, const Object *whole, bool named, Box hole, Object *pieces)
{
    Box boxes[DIRECTION_COUNT];
    int count = list_pieces(object_box(whole), hole, boxes);
    for (int i = 0; i < count; i++) {
        pieces[i] = *whole;
        pieces[i].comments = (Bytes){ 0 };
        pieces[i].fcl = named ? NULL : whole->fcl;
        pieces[i].pos = boxes[i].min;
        pieces[i].size = box_size(boxes[i]);
        pieces[i].skins = skins_of_part(whole, &pieces[i], &world->pictures);
        if (count == DIRECTION_COUNT)
            line_inside(&pieces[i], i);
    }
    keep_words_once(pieces, count);
    return count;
}

/* Their group has the turn now. */
static void straighten(Edit *edit, RecordRef whole, int count)
{
    for (int i = 1; i <= count; i++) {
        Object *piece = edit_change(edit, (RecordRef){ RECORD_OBJECT, whole.area, whole.index + i });
        piece->rot = vec3(0, 0, 0);
        piece->pivot = vec3(OWN_MIDDLE, OWN_MIDDLE, OWN_MIDDLE);
    }
}

static bool replace(Edit *edit, RecordRef ref, bool named, const Numbers *pieces, Numbers *made, Error *err)
{
    int32_t id = ref_number(edit->world, ref);
    bool has_groups = world_has(edit->world, FEATURE_GROUPS);
    bool alone = group_outermost(world_area(edit->world, ref.area), id) == id;
    if (named && !has_groups)
        return error_set(
            err, "A condition names object %d, and an 8-bit world has no group to stand for its pieces", id);
    hand_over(edit, ref.area, id, pieces);
    if (named || (alone && pieces->count > 1 && has_groups)) {
        become_group(edit_change(edit, ref), pieces, named);
        straighten(edit, ref, pieces->count);
        ARRAY_PUSH(made, id);
    } else {
        objects_remove(edit, ref.area, &(Numbers){ &ref.index, 1, 1 });
        append(made, pieces);
    }
    return true;
}

typedef struct {
    Edit edit;
    Box hole;
    const Object *filling; /* until it has been added */
    Numbers made;
} Carving;

/* One that stood at the foot of a block would otherwise be sunk in the room's floor. */
static void raise_entrances(Edit *edit, const Area *area, const Affine *turn, Box whole, Box hole)
{
    Box under = { vec3(hole.min.x, whole.min.y, hole.min.z), vec3(hole.max.x, hole.min.y - 1, hole.max.z) };
    for (int i = 0; i < area->entrances.count; i++) {
        Vec3 feet = affine_unapply(turn, area->entrances.items[i].pos, 1);
        if (box_contains(under, box_of_point(feet)))
            ((Entrance *)edit_change(edit, (RecordRef){ RECORD_ENTRANCE, area->id, i }))->pos =
                affine_apply(turn, vec3(feet.x, hole.min.y, feet.z), 1);
    }
}

/* The pieces follow the object in the list, which settles ties and the order of conditions. */
static bool carve_one(Document *document, Carving *carving, int32_t id, Error *err)
{
    RecordRef ref = ref_find(&document->world, RECORD_OBJECT, document->area, id);
    pivots_pin(&carving->edit, ref.area, &(Numbers){ &ref.index, 1, 1 });
    Poise poise = poise_at(&document->world, ref);
    Object *whole = edit_change(&carving->edit, ref);
    if (object_is_turned(whole)) /* so that all the pieces turn about one point */
        whole->pivot = fine_to_units(poise.pivot);
    Object pieces[DIRECTION_COUNT + 1];
    bool named = is_referred_to(&document->world, ref.area, id) ||
                 may_mean_itself(&document->world, ref_record(&document->world, ref));
    int count =
        make_pieces(&document->world, ref_record(&document->world, ref), named, carving->hole, pieces);
    int own = count;
    for (int i = 0; named && i < count; i++)
        *pieces[i].name = '\0'; /* it goes to their group */
    if (count == DIRECTION_COUNT)
        raise_entrances(&carving->edit, document_area(document), &poise.whole,
                        object_box(ref_record(&document->world, ref)), carving->hole);
    if (carving->filling) {
        pieces[count] = *carving->filling;
        pieces[count].rot = whole->rot;
        pieces[count++].pivot = whole->pivot;
    }
    carving->filling = NULL;
    Numbers ids = references_free_numbers(&document->world, RECORD_OBJECT, ref.area, count, NULL);
    for (int i = 0; i < ids.count; i++) {
        pieces[i].id = ids.items[i];
        edit_insert(&carving->edit, (RecordRef){ RECORD_OBJECT, ref.area, ref.index + 1 + i }, &pieces[i]);
    }
    for (int i = 0; i < own; i++)
        skins_free(&pieces[i].skins);
    bool good = ids.count == count ? replace(&carving->edit, ref, named, &ids, &carving->made, err)
                                   : error_set(err, "This area has too few unused object numbers");
    ARRAY_FREE(&ids);
    return good;
}

bool carve(Editor *editor, const Numbers *ids, Box hole, const Object *filling)
{
    Carving carving = { document_edit(&editor->document), hole, .filling = filling };
    Error err;
    bool good = true;
    for (int i = 0; i < ids->count && good; i++)
        good = carve_one(&editor->document, &carving, ids->items[i], &err);
    good = good && document_commit(&editor->document, &carving.edit, &err);
    if (good) {
        select_objects(&editor->document, &carving.made);
    } else {
        edit_cancel(&carving.edit);
        alert(&editor->shell, "%s", err.message);
    }
    ARRAY_FREE(&carving.made);
    return good;
}
