/* The limits on instances. Each is counted once, so a few that would show millions are refused at once. */
#include "family.h"

static bool count_copies(Standings *standings, Member instance, int depth, Error *err)
{
    Notes *notes = member_notes(instance);
    if (notes->counting)
        return error_set(err, "An instance cannot show itself, or a group that holds it");
    Member source = member_source(standings, instance);
    notes->counting = true;
    for (int i = 0;
         !notes->counted && depth <= MOST_NESTING && source.family && i < member_within(source)->count; i++) {
        Member part = { source.family, member_within(source)->items[i] };
        notes->copies = min32(notes->copies + 1, MOST_SHOWN + 1);
        if (member_object(part)->type != OBJECT_INSTANCE)
            continue;
        if (!count_copies(standings, part, depth + 1, err))
            return false;
        notes->copies = min32(notes->copies + member_notes(part)->copies, MOST_SHOWN + 1);
        notes->nesting = max32(notes->nesting, member_notes(part)->nesting + 1);
    }
    notes->counting = false;
    notes->counted = true;
    return depth + notes->nesting <= MOST_NESTING ||
           error_set(err, "Instances can show instances no more than %d deep", MOST_NESTING);
}

static bool check_turners(Member member, Error *err)
{
    for (int steps = 0; member.index != NO_GROUP; steps++, member.index = member_turner(member))
        if (steps > MOST_NESTING)
            return error_set(err, "Turned groups can hold turned groups no more than %d deep", MOST_NESTING);
    return true;
}

/* Scales multiply, so each way down to a shape has its own. The count of copies bounds the work. */
static bool check_scale(Standings *standings, Member instance, Affine scaling, Error *err)
{
    Affine own = affine_scaling(member_object(instance)->scale);
    scaling = affine_then(&own, &scaling);
    if (affine_has_overflowed(&scaling))
        return error_set(err,
                         "Instances in instances can scale by no more than 127 times in all, up or down");
    Member source = member_source(standings, instance);
    for (int i = 0; member_notes(instance)->nesting && i < member_within(source)->count; i++) {
        Member part = { source.family, member_within(source)->items[i] };
        if (member_object(part)->type == OBJECT_INSTANCE && !check_scale(standings, part, scaling, err))
            return false;
    }
    return true;
}

static bool check_member(Standings *standings, Member member, int32_t *copies, Error *err)
{
    if (!check_turners(member, err))
        return false;
    if (member_object(member)->type != OBJECT_INSTANCE)
        return true;
    if (!count_copies(standings, member, 1, err))
        return false;
    *copies += member_notes(member)->copies;
    if (*copies > MOST_SHOWN)
        return error_set(err, "A world's instances can show no more than %d objects in all", MOST_SHOWN);
    return !member_notes(member)->nesting || check_scale(standings, member, affine_none, err);
}

bool standings_check(const World *world, RecordRef *culprit, Error *err)
{
    Standings *standings = standings_new(world);
    int32_t copies = 0;
    bool good = true;
    ARRAY_EACH (const Area, area, &world->areas) {
        Family *family = family_of(standings, area);
        for (int i = 0; good && i < area->objects.count; i++) {
            *culprit = (RecordRef){ RECORD_OBJECT, area->id, i };
            good = check_member(standings, (Member){ family, i }, &copies, err);
        }
    }
    standings_free(standings);
    return good;
}
