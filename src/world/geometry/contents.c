#include "vrstudio/world/contents.h"

#include "family.h"
#include "vrstudio/world/transform.h"

#include <string.h>

typedef struct {
    Standings *standings;
    Contents contents;
    Numbers turned; /* pairs of indices: an occupant's and its turn's, which may yet move in memory */
    int copies;
} Gathering;

/* Of the occupant that was added last. The parts of a turned group or instance mostly come in a row, and
 * share one turn. */
static void place_last(Gathering *gathering, const Affine *affine)
{
    Contents *contents = &gathering->contents;
    int last = contents->count - 1;
    if (affine_is_shift(affine)) {
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
            contents->items[last].pos.axis[axis] += (int32_t)(affine->shift[axis] / AFFINE_ONE);
        return;
    }
    if (!contents->turns.count ||
        memcmp(affine, &contents->turns.items[contents->turns.count - 1], sizeof *affine) != 0)
        ARRAY_PUSH(&contents->turns, *affine);
    ARRAY_PUSH(&gathering->turned, last);
    ARRAY_PUSH(&gathering->turned, contents->turns.count - 1);
}

/* Of the instance that was added last. The limits hold even for a world that has not been checked. */
static void add_copies(Gathering *gathering, Member instance, const Affine *outer, int depth)
{
    Member source = member_source(gathering->standings, instance);
    if (!source.family || depth > MOST_NESTING)
        return;
    int shown_by = gathering->contents.count - 1;
    Occupant shower = gathering->contents.items[shown_by];
    bool source_shows = !member_object(source)->invisible;
    ARRAY_EACH (const int32_t, index, member_within(source)) {
        if (gathering->copies++ >= MOST_SHOWN)
            return;
        Member part = { source.family, *index };
        const Object *object = member_object(part);
        Affine whole;
        whole = shown_affine(gathering->standings, part, source, instance, &whole)
                    ? affine_then(&whole, outer)
                    : *outer;
        ARRAY_PUSH(&gathering->contents,
                   (Occupant){ shower.ref, object, .pos = object->pos, .home = source.family->area->id,
                               .shown_by = shown_by,
                               .invisible = shower.invisible || (source_shows && object->invisible) });
        place_last(gathering, &whole);
        if (object->type == OBJECT_INSTANCE)
            add_copies(gathering, part, &whole, depth + 1);
    }
}

static void add_member(Gathering *gathering, Member member)
{
    const Object *object = member_object(member);
    int32_t home = member.family->area->id;
    ARRAY_PUSH(&gathering->contents, (Occupant){ { RECORD_OBJECT, home, member.index },
                                                 object,
                                                 .pos = object->pos,
                                                 .home = home,
                                                 .shown_by = NO_INSTANCE,
                                                 .invisible = object->invisible });
    Affine affine;
    if (!member_may_be_turned(member) || !member_affine(gathering->standings, member, (Member){ 0 }, &affine))
        return;
    place_last(gathering, &affine);
    if (object->type == OBJECT_INSTANCE)
        add_copies(gathering, member, &affine, 1);
}

static void add_globals(Gathering *gathering, const Area *area, const Area *globals)
{
    Family *family = family_of(gathering->standings, globals);
    ObjectIndex waiting = object_index_new(globals);
    ARRAY_EACH (const int32_t, id, &area->globals) {
        const Object *object = object_index_find(&waiting, *id);
        if (!object)
            continue;
        add_member(gathering, (Member){ family, (int)(object - globals->objects.items) });
        waiting.places.items[*id] = 0;
    }
    object_index_free(&waiting);
}

static Contents finish(Gathering *gathering)
{
    Contents contents = gathering->contents;
    for (int i = 0; i < gathering->turned.count; i += 2)
        contents.items[gathering->turned.items[i]].turn =
            &contents.turns.items[gathering->turned.items[i + 1]];
    ARRAY_FREE(&gathering->turned);
    standings_free(gathering->standings);
    return contents;
}

Contents area_contents(const World *world, const Area *area)
{
    Gathering gathering = { .standings = standings_new(world) };
    Family *family = family_of(gathering.standings, area);
    ARRAY_RESERVE(&gathering.contents, area->objects.count + area->globals.count);
    for (int i = 0; i < area->objects.count; i++)
        add_member(&gathering, (Member){ family, i });
    const Area *globals = world_area(world, GLOBALS_AREA);
    if (globals && globals != area && area->globals.count)
        add_globals(&gathering, area, globals);
    return finish(&gathering);
}

Contents contents_at(const World *world, const Area *area, const Numbers *indices)
{
    Gathering gathering = { .standings = standings_new(world) };
    Family *family = family_of(gathering.standings, area);
    ARRAY_EACH (const int32_t, index, indices)
        add_member(&gathering, (Member){ family, *index });
    return finish(&gathering);
}

void contents_free(Contents *contents)
{
    ARRAY_FREE(&contents->turns);
    ARRAY_FREE(contents);
}

static bool find_orientation(const Matrix *matrix, Orientation *orientation)
{
    for (Axis from = AXIS_X; from < AXIS_COUNT; from++) {
        Vec3 way = matrix->to[from];
        if (!way.x + !way.y + !way.z != 2)
            return false;
        Axis to = way.x ? AXIS_X : way.y ? AXIS_Y : AXIS_Z;
        orientation->to[from] = direction_along(to, way.axis[to] > 0);
    }
    return true;
}

bool occupant_squared(const Occupant *occupant, Object *plain)
{
    const Object *object = occupant->object;
    Orientation orientation;
    if (occupant->turn && !find_orientation(&occupant->turn->forth, &orientation))
        return false;
    *plain = *object;
    plain->pos = occupant->pos;
    plain->rot = vec3(0, 0, 0);
    plain->pivot = vec3(OWN_MIDDLE, OWN_MIDDLE, OWN_MIDDLE);
    plain->invisible = occupant->invisible;
    if (!occupant->turn)
        return true;
    shape_reorient(plain, orientation, object_box(plain), object_box(plain));
    object_stretch(
        plain, object_box(plain),
        box_between(occupant_point(occupant, vec3(0, 0, 0), 1), occupant_point(occupant, object->size, 1)));
    return true;
}
