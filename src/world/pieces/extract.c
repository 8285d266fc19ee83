/* The objects are taken first, and then whatever the piece so far refers to. */
#include "vrstudio/world/pieces.h"

#include "../scripts/binder.h"

#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"

#include <string.h>

typedef struct {
    Binder binder;
    ObjectIndex index;
    bool taken[MOST_ID + 1]; /* by object id */
} Extraction;

static bool is_taken(const Extraction *extraction, int32_t id)
{
    return id >= 0 && id <= MOST_ID && extraction->taken[id];
}

static void mark_with_members(Extraction *extraction, const Area *area, const Numbers *ids)
{
    Numbers indices = group_expand(area, ids);
    ARRAY_EACH (const int32_t, index, &indices)
        extraction->taken[area->objects.items[*index].id] = true;
    ARRAY_FREE(&indices);
}

static void take_object(const Extraction *extraction, const Object *object, Area *into)
{
    Object copy;
    record_copy(&object_record, &copy, object);
    copy.members.count = 0;
    ARRAY_EACH (const int32_t, member, &object->members)
        if (is_taken(extraction, *member))
            ARRAY_PUSH(&copy.members, *member);
    ARRAY_PUSH(&into->objects, copy);
}

/* Writes an INCLUDE or REMOVE again for each taken member of what it names. Returns whether there was one. */
static bool write_for_members(const Extraction *extraction, const Mention *mention, Text *out)
{
    const Object *group = object_index_find(&extraction->index, mention->to.number);
    if (!group)
        return false;
    Numbers members = { 0 };
    ARRAY_EACH (const int32_t, id, &group->members)
        ARRAY_PUSH(&members, *id);
    if (extraction->binder.world->nested_groups)
        group_relist(extraction->index.area, false, &members);
    bool any = false;
    ARRAY_EACH (const int32_t, id, &members) {
        if (is_taken(extraction, *id)) {
            text_print(out, "%s%s (%d)", any ? " " : "", mention->instruction->command->name, *id);
            any = true;
        }
    }
    ARRAY_FREE(&members);
    return any;
}

/* Writes the animator that was last read so that it leaves alone the objects that stay behind. Returns
 * whether it moves any that are taken. */
static bool confine_animator(const Extraction *extraction, Text *out)
{
    const char *text = extraction->binder.text;
    bool moves = false;
    int copied = 0;
    ARRAY_EACH (const Mention, mention, &extraction->binder.mentions) {
        CommandRole role = fcl_role(mention->instruction);
        if ((role != ROLE_INCLUDE && role != ROLE_REMOVE) || mention->to.kind != RECORD_OBJECT)
            continue;
        bool names_taken = is_taken(extraction, mention->to.number);
        if (!names_taken) {
            FclSpan span = mention->instruction->span;
            text_append(out, text + copied, (size_t)(span.offset - copied));
            names_taken = write_for_members(extraction, mention, out);
            copied = span.offset + span.length;
        }
        moves = moves || (names_taken && role == ROLE_INCLUDE);
    }
    text_print(out, "%s", text + copied);
    return moves;
}

static void take_animators(Extraction *extraction, const Area *area, Area *into)
{
    for (int i = 0; i < area->animators.count; i++) {
        const Animator *whole = &area->animators.items[i];
        Text text = { 0 };
        binder_bind(&extraction->binder, (RecordRef){ RECORD_ANIMATOR, area->id, i }, whole->fcl, NULL);
        if (confine_animator(extraction, &text)) {
            Animator animator;
            record_copy(&animator_record, &animator, whole);
            string_replace(&animator.fcl, text.items);
            record_tidy(&animator_record, &animator);
            ARRAY_PUSH(&into->animators, animator);
        }
        ARRAY_FREE(&text);
    }
}

/* Its scripts are read in the world that they come from, since the piece has not yet all that they name. */
static References references_so_far(const World *world, const World *piece)
{
    References references = references_outside_scripts(piece);
    Binder binder = { .world = world };
    ScriptTexts scripts = world_scripts(piece);
    ARRAY_EACH (const ScriptText, script, &scripts)
        references_add_script(&binder, *script, &references);
    ARRAY_FREE(&scripts);
    binder_free(&binder);
    return references;
}

static void take_tracks(const World *world, const Area *area, World *piece)
{
    References references = references_so_far(world, piece);
    ARRAY_EACH (const Track, track, &area->tracks) {
        bool followed = false;
        ARRAY_EACH (const Reference, reference, &references)
            followed |= reference->to.kind == RECORD_TRACK && reference->to.number == track->id;
        if (followed)
            record_copy(&track_record, field_add_item(ref_list(RECORD_TRACK), piece->areas.items), track);
    }
    ARRAY_FREE(&references);
}

/* Instruments are known by their place, so blank ones fill the gaps between those that are used. */
static void take_instruments(const World *world, World *piece)
{
    References references = references_so_far(world, piece);
    ARRAY_EACH (const Reference, reference, &references) {
        int32_t number = reference->to.number;
        if (reference->to.kind != RECORD_INSTRUMENT || number < 1 || number > world->instruments.count)
            continue;
        while (piece->instruments.count < number)
            field_add_item(ref_list(RECORD_INSTRUMENT), piece);
        piece->instruments.items[number - 1] = world->instruments.items[number - 1];
    }
    ARRAY_FREE(&references);
}

/* Takes the records of a kind, such as variables' names, whose numbers the piece uses. */
static void take_referred(const World *world, RecordKind kind, World *piece)
{
    const Field *list = ref_list(kind);
    References references = references_so_far(world, piece);
    for (int i = 0; i < ref_count(world, kind, 0); i++) {
        const void *record = field_item(list, world, i);
        bool used = false;
        ARRAY_EACH (const Reference, reference, &references)
            used =
                used || reference_may_mean(reference, (Referent){ kind, 0, record_id(list->type, record) });
        if (used && ref_find(piece, kind, 0, record_id(list->type, record)).index < 0)
            record_copy(list->type, field_add_item(list, piece), record);
    }
    ARRAY_FREE(&references);
}

/* Each round takes those that the last round's call. */
static void take_procedures(const World *world, World *piece)
{
    for (int taken = -1; world->procedures.count && taken < piece->procedures.count;) {
        taken = piece->procedures.count;
        take_referred(world, RECORD_PROCEDURE, piece);
    }
}

/* Keeps a table of colours up to its last entry that is both used and not the standard one. */
static void keep_unusual(Bytes *kept, const void *table, const void *standard, size_t size, const bool *used)
{
    size_t count = PALETTE_SIZE;
    while (count > 0 &&
           (!used[count - 1] || memcmp((const uint8_t *)table + (count - 1) * size,
                                       (const uint8_t *)standard + (count - 1) * size, size) == 0))
        count--;
    bytes_append(kept, table, count * size);
}

static void take_colors(const World *world, const Area *area, World *piece)
{
    Colors colors;
    Colors standard;
    colors_resolve(&colors, world, area);
    colors_resolve(&standard, NULL, NULL);
    bool shades[PALETTE_SIZE] = { 0 };
    bool entries[PALETTE_SIZE] = { 0 };
    ARRAY_EACH (const Object, object, &piece->areas.items[0].objects) {
        for (int face = 0; face < shape_of(object->type)->faces; face++)
            shades[object->shades[face]] = true;
        shades[object->ink] = true;
    }
    for (int shade = 1; shade < PALETTE_SIZE; shade++)
        for (int cell = 0; shades[shade] && cell < PATTERN_WIDTH * PATTERN_HEIGHT; cell++)
            entries[colors.patterns[shade].entries[cell / PATTERN_WIDTH][cell % PATTERN_WIDTH]] = true;
    ARRAY_EACH (const Instrument, instrument, &piece->instruments)
        entries[instrument->ink] = entries[instrument->paper] = true;
    keep_unusual(&piece->palette, colors.palette, standard.palette, sizeof(Rgb), entries);
    keep_unusual(&piece->patterns, colors.patterns, standard.patterns, sizeof(Pattern), shades);
}

World piece_extract(const World *world, int32_t area_id, const Numbers *ids)
{
    const Area *area = world_area(world, area_id);
    World piece = world_blank();
    piece.edition = world->edition;
    piece.view = world_edition(world)->screen;
    Area *into = field_add_item(ref_list(RECORD_AREA), &piece);
    piece.start_area = into->id = area_id;
    if (world_language(world)->expressions) /* for VIS (door,yard) */
        string_fit(into->name, sizeof into->name, area->name);

    Extraction extraction = { { .world = world }, .index = object_index_new(area) };
    mark_with_members(&extraction, area, ids);
    ARRAY_EACH (const Object, object, &area->objects)
        if (is_taken(&extraction, object->id))
            take_object(&extraction, object, into);
    if (world->nested_groups)
        groups_relist(into, false, 0); /* so that any world can have it */
    take_animators(&extraction, area, into);
    object_index_free(&extraction.index);
    binder_free(&extraction.binder);

    take_procedures(world, &piece);
    take_tracks(world, area, &piece);
    take_instruments(world, &piece);
    take_referred(world, RECORD_VARIABLE, &piece);
    take_referred(world, RECORD_SOUND, &piece);
    take_referred(world, RECORD_TUNE, &piece);
    if (world_has(world, FEATURE_PALETTE))
        take_colors(world, area, &piece);
    return piece;
}

Box piece_bounds(const World *piece)
{
    Box bounds = { 0 };
    bool any = false;
    ARRAY_EACH (const Object, object, &piece->areas.items[0].objects) {
        if (object->type != OBJECT_GROUP) {
            bounds = any ? box_union(bounds, object_box(object)) : object_box(object);
            any = true;
        }
    }
    ARRAY_EACH (const Track, track, &piece->areas.items[0].tracks)
        bounds = box_union(bounds, track_bounds(track));
    return bounds;
}
