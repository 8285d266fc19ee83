#include "courses.h"

#include "vrstudio/world/scripts.h"

static Course course_of(Standings *standings, const Area *area, const Duty *duty)
{
    const Object *leader = NULL;
    ARRAY_EACH (const int32_t, id, &duty->includes) {
        const Object *object = area_object(area, *id);
        leader = object && (!leader || object < leader) ? object : leader;
    }
    const Animator *animator = area_animator(area, duty->animator);
    if (!leader || !animator)
        return (Course){ .leader = -1 };
    Poise poise = poise_of(standings, area, (int)(leader - area->objects.items));
    Course course = { leader->id, poise.whole, poise.outer, .frame = poise_axes(&poise, animator->rot) };
    course.index = (int)(leader - area->objects.items);
    course.box = box_seen_from(&course.frame, poise.box, &poise.whole);
    ARRAY_EACH (const int32_t, id, &duty->includes)
        if (area_object(area, *id)) {
            poise = poise_of(standings, area, (int)(area_object(area, *id) - area->objects.items));
            course.box = box_union(course.box, box_seen_from(&course.frame, poise.box, &poise.whole));
        }
    return course;
}

Courses courses_note(const World *world, int32_t area_id, const Numbers *ids)
{
    const Area *area = world_area(world, area_id);
    if (!may_be_animated(area, ids))
        return (Courses){ 0 };
    Courses courses = { .belongings = belongings_of(world, area_id, ids) };
    Standings *standings = standings_new(world);
    ARRAY_EACH (const Duty, duty, &courses.belongings.duties)
        ARRAY_PUSH(&courses.list, course_of(standings, area, duty));
    standings_free(standings);
    return courses;
}

static void courses_free(Courses *courses)
{
    belongings_free(&courses->belongings);
    ARRAY_FREE(&courses->list);
}

/* Refers to a record if it belongs, and strikes it off, so that two animators do not both turn it. */
static RecordRef claim(Belongings *belongings, RecordKind kind, int32_t id)
{
    if (!belongings_have(belongings, kind, id))
        return (RecordRef){ .index = -1 };
    belongings->kinds[id] &= ~(1U << kind);
    return ref_find(belongings->world, kind, ref_in_area(kind) ? belongings->area : 0, id);
}

static void turn_tracks(Edit *edit, Belongings *belongings, const Duty *duty, const Affine *motion)
{
    ARRAY_EACH (const int32_t, id, &duty->tracks) {
        RecordRef ref = claim(belongings, RECORD_TRACK, *id);
        Track *track = ref.index < 0 ? NULL : edit_change(edit, ref);
        for (int i = 0; track && i < track_point_count(track); i++)
            track_set_point(track, i, affine_apply(motion, track_point(track, i), 1));
    }
}

static void rewrite(Edit *edit, RecordRef ref, Carriage carriage)
{
    if (ref.index < 0)
        return;
    const char *was = script_text(edit->world, ref);
    char *text = carriage.turn
                     ? script_reorient(edit->world, was, carriage)
                     : script_offset(edit->world, was, vec3_sub(carriage.to.min, carriage.from.min));
    if (text)
        script_store(edit, ref, text);
    free(text);
}

static void rewrite_scripts(Edit *edit, Belongings *belongings, const Duty *duty, Carriage carriage)
{
    rewrite(edit, claim(belongings, RECORD_ANIMATOR, duty->animator), carriage);
    ARRAY_EACH (const int32_t, id, &duty->calls)
        rewrite(edit, claim(belongings, RECORD_PROCEDURE, *id), carriage);
}

static Animator *change_animator(Edit *edit, const Area *area, const Duty *duty)
{
    return edit_change(edit, ref_find(edit->world, RECORD_ANIMATOR, area->id, duty->animator));
}

/* The axes are about the leader's pivot, so places need changing only by as much as that has gone. */
static void follow(Edit *edit, Courses *courses, const Affine *common, const Affine *const *motions)
{
    const Area *area = world_area(edit->world, courses->belongings.area);
    Standings *standings = standings_new(edit->world);
    for (int i = 0; i < courses->list.count; i++) {
        const Duty *duty = &courses->belongings.duties.items[i];
        Course was = courses->list.items[i], is = course_of(standings, area, duty);
        if (was.leader < 0 || is.leader != was.leader)
            continue;
        Affine back = affine_inverse(&was.stance), inward = affine_inverse(&is.outer);
        const Affine *motion = motions ? motions[was.index] : common;
        Affine gone = motion ? *motion : affine_then(&back, &is.stance);
        turn_tracks(edit, &courses->belongings, duty, &gone);
        if (!duty->directs || duty->aims)
            continue;
        Affine wanted = affine_then(&was.frame, &gone), own = affine_then(&wanted, &inward);
        change_animator(edit, area, duty)->rot = turn_as_rot(&own);
        is = course_of(standings, area, duty);
        Vec3 corner = affine_apply(&wanted, fine_from_units(was.box.min), FINE);
        corner = fine_to_units(affine_unapply(&is.frame, corner, FINE));
        rewrite_scripts(edit, &courses->belongings, duty, (Carriage){ was.box, .to = box_of_point(corner) });
    }
    standings_free(standings);
    courses_free(courses);
}

void courses_follow(Edit *edit, Courses *courses, const Affine *motion)
{
    follow(edit, courses, motion, NULL);
}

void courses_follow_each(Edit *edit, Courses *courses, const Affine *const *motions)
{
    follow(edit, courses, NULL, motions);
}

void courses_reorient(Edit *edit, Courses *courses, const Haul *haul)
{
    const Area *area = world_area(edit->world, courses->belongings.area);
    Affine motion = haul_as_motion(haul);
    Standings *standings = standings_new(edit->world);
    for (int i = 0; i < courses->list.count; i++) {
        const Duty *duty = &courses->belongings.duties.items[i];
        const Course *was = &courses->list.items[i];
        turn_tracks(edit, &courses->belongings, duty, &motion);
        if (was->leader < 0 || duty->aims)
            continue;
        Animator *animator = change_animator(edit, area, duty);
        if (was->leader != haul->frame.owner)
            animator->rot = reoriented_rot(animator->rot, *haul->turn);
        rewrite_scripts(edit, &courses->belongings, duty,
                        (Carriage){ was->box, course_of(standings, area, duty).box, haul->turn });
    }
    standings_free(standings);
    courses_free(courses);
}

static void rescale(Edit *edit, RecordRef ref, Carriage carriage, Vec3 percent)
{
    char *text =
        ref.index < 0 ? NULL : script_scale(edit->world, script_text(edit->world, ref), carriage, percent);
    if (text)
        script_store(edit, ref, text);
    free(text);
}

void courses_scale(Edit *edit, Courses *courses, const Haul *const *hauls)
{
    const Area *area = world_area(edit->world, courses->belongings.area);
    Standings *standings = standings_new(edit->world);
    for (int i = 0; i < courses->list.count; i++) {
        const Duty *duty = &courses->belongings.duties.items[i];
        if (courses->list.items[i].leader < 0 || duty->aims)
            continue;
        Vec3 percent = box_size(hauls[courses->list.items[i].index]->to);
        Carriage carriage = { courses->list.items[i].box, .to = course_of(standings, area, duty).box };
        rescale(edit, claim(&courses->belongings, RECORD_ANIMATOR, duty->animator), carriage, percent);
        ARRAY_EACH (const int32_t, id, &duty->calls)
            rescale(edit, claim(&courses->belongings, RECORD_PROCEDURE, *id), carriage, percent);
    }
    standings_free(standings);
    courses_free(courses);
}

Habits objects_habits(const World *world, int32_t area, const Numbers *ids)
{
    Courses courses = courses_note(world, area, ids);
    Habits habits = courses.belongings.habits;
    courses_free(&courses);
    return habits;
}
