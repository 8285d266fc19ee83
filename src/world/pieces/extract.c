/* The parts are taken first, and then whatever the piece so far refers to. */
#include "../scripts/binder.h"
#include "conditions.h"
#include "frames.h"
#include "own_variables.h"
#include "shelf.h"
#include "take_parts.h"

#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/standing.h"

#include <string.h>

/* Instruments are known by their place, so blank ones fill the gaps between those that are taken. Those that
 * show a variable of `shown`, which may be NULL, come though no script names them. */
static void take_instruments(const World *world, const bool *shown, World *piece)
{
    References references = references_so_far(world, piece);
    for (int i = 0; i < world->instruments.count; i++) {
        const Instrument *instrument = &world->instruments.items[i];
        bool wanted = shown && instrument_shows_variable(instrument) && shown[instrument->variable];
        ARRAY_EACH (const Reference, reference, &references)
            wanted = wanted || referents_equal(reference->to, (Referent){ RECORD_INSTRUMENT, 0, i + 1 });
        while (wanted && piece->instruments.count < i)
            field_add_item(ref_list(RECORD_INSTRUMENT), piece);
        if (wanted)
            record_copy(&instrument_record, field_add_item(ref_list(RECORD_INSTRUMENT), piece), instrument);
    }
    ARRAY_FREE(&references);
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
    ARRAY_EACH (const Area, taken, &piece->areas) {
        ARRAY_EACH (const Object, object, &taken->objects) {
            for (int face = 0; face < shape_of(object->type)->faces; face++)
                shades[object->shades[face]] = true;
            shades[object->ink] = true;
        }
    }
    ARRAY_EACH (const Bitmap, picture, &piece->pictures)
        ARRAY_EACH (const uint8_t, pixel, &picture->pixels)
            entries[*pixel] = true;
    for (int shade = 1; shade < PALETTE_SIZE; shade++)
        for (int cell = 0; shades[shade] && cell < PATTERN_WIDTH * PATTERN_HEIGHT; cell++)
            entries[colors.patterns[shade].entries[cell / PATTERN_WIDTH][cell % PATTERN_WIDTH]] = true;
    ARRAY_EACH (const Instrument, instrument, &piece->instruments)
        entries[instrument->ink] = entries[instrument->paper] = true;
    keep_unusual(&piece->palette, colors.palette, standard.palette, sizeof(Rgb), entries);
    keep_unusual(&piece->patterns, colors.patterns, standard.patterns, sizeof(Pattern), shades);
}

static void take_supplies(const World *world, const bool *shown, World *piece)
{
    static const RecordKind kinds[] = { RECORD_VARIABLE, RECORD_SOUND, RECORD_TUNE, RECORD_PICTURE };
    const Area *area = world_area(world, piece->areas.items->id);
    take_tracks(world, piece);
    take_instruments(world, shown, piece);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        take_referred(world, kinds[i], piece);
    if (world_has(world, FEATURE_PALETTE))
        take_colors(world, area, piece);
}

World piece_extract(const World *world, int32_t area_id, const Numbers *ids)
{
    Belongings belongings = belongings_of(world, area_id, ids);
    World piece = take_parts(&belongings);
    take_frames(&belongings, &piece);
    piece.nested_groups = world->nested_groups;
    bool own[VARIABLE_COUNT] = { 0 };
    find_own_variables(&belongings, &piece, own);
    take_starters(world, own, &piece);
    take_supplies(world, NULL, &piece);
    for (int32_t id = 0; id < VARIABLE_COUNT; id++)
        if (own[id] && ref_find(&piece, RECORD_VARIABLE, 0, id).index < 0)
            ARRAY_PUSH(&piece.variables, (Variable){ .id = id });
    ARRAY_EACH (Variable, variable, &piece.variables)
        if (own[variable->id] || variable->scope == VARIABLE_OF_PIECE)
            variable->scope = own[variable->id] ? VARIABLE_OF_PIECE : VARIABLE_USUAL;
    belongings_free(&belongings);
    return piece;
}

/* Adds the objects of an area from that index on, as the piece's second area. */
static void take_shelf(const World *world, int32_t shelf, int first, World *piece)
{
    Numbers ids = { 0 };
    for (int i = first; i < ref_count(world, RECORD_OBJECT, shelf); i++)
        ARRAY_PUSH(&ids, ref_number(world, (RecordRef){ RECORD_OBJECT, shelf, i }));
    if (!ids.count)
        return;
    Belongings belongings = belongings_of(world, shelf, &ids);
    World parts = take_parts(&belongings);
    memory_swap(field_add_item(ref_list(RECORD_AREA), piece), parts.areas.items, sizeof(Area));
    world_free(&parts);
    belongings_free(&belongings);
    ARRAY_FREE(&ids);
}

/* Marks the designer's variables that the piece uses. */
static void mark_variables(const World *world, const World *piece, bool used[VARIABLE_COUNT])
{
    References references = references_so_far(world, piece);
    ARRAY_EACH (const Reference, reference, &references)
        if (reference->to.kind == RECORD_VARIABLE)
            used[reference->to.number] = reference->to.number >= world_edition(world)->first_variable &&
                                         reference->to.number <= world_edition(world)->last_variable;
    ARRAY_FREE(&references);
}

/* What its instances show is on the shelf, from index `first` on. */
static World export_with(const World *world, int32_t area_id, const Numbers *ids, int32_t shelf, int first)
{
    Belongings belongings = belongings_of(world, area_id, ids);
    World piece = take_parts(&belongings);
    take_frames(&belongings, &piece);
    take_shelf(world, shelf, first, &piece);
    take_procedures(&belongings, &piece);
    for (int i = 0; world->nested_groups && i < piece.areas.count; i++)
        groups_relist(&piece.areas.items[i], false, 0); /* so that any world can have it */
    bool used[VARIABLE_COUNT] = { 0 }, fresh[VARIABLE_COUNT];
    mark_variables(world, &piece, used);
    if (world_has(world, FEATURE_OBJECT_CONDITIONS))
        take_general_conditions(world, used, &piece);
    take_procedures(&belongings, &piece);
    mark_variables(world, &piece, used);
    memcpy(fresh, used, sizeof fresh);
    ARRAY_EACH (const Variable, variable, &world->variables)
        fresh[variable->id] &= variable->scope != VARIABLE_OF_WORLD;
    take_starters(world, fresh, &piece);
    take_supplies(world, used, &piece);
    belongings_free(&belongings);
    return piece;
}

/* Returns the instances, among the objects and on the shelf from `first` on, whose sources are in neither. */
static References instances_in_need(const World *world, int32_t area_id, const Numbers *ids, int32_t shelf,
                                    int first)
{
    Belongings belongings = belongings_of(world, area_id, ids);
    References all = references_outside_scripts(world), needy = { 0 };
    ARRAY_EACH (const Reference, reference, &all) {
        RecordRef from = reference->from;
        if (!reference_is_to_source(world, reference) ||
            !(from.area == shelf ? from.index >= first : belongings_hold(&belongings, from)))
            continue;
        RecordRef source = instance_source(world, from.area, ref_record(world, from));
        if (source.index >= 0 &&
            !(source.area == shelf ? source.index >= first
                                   : from.area != shelf && belongings_hold(&belongings, source)))
            ARRAY_PUSH(&needy, *reference);
    }
    ARRAY_FREE(&all);
    belongings_free(&belongings);
    return needy;
}

/* Sources that would stay behind are shelved in a copy of the world, and then theirs in turn. */
World piece_export(const World *world, int32_t area_id, const Numbers *ids)
{
    int32_t shelf = area_id == GLOBALS_AREA ? 1 : GLOBALS_AREA;
    int first = ref_count(world, RECORD_OBJECT, shelf);
    References needy = instances_in_need(world, area_id, ids, shelf, first);
    if (!needy.count)
        return export_with(world, area_id, ids, shelf, first);
    World copy;
    record_copy(&world_record, &copy, world);
    Edit edit = edit_begin(&copy);
    while (needy.count && shelve_sources(&edit, shelf, &needy, NULL)) {
        ARRAY_FREE(&needy);
        needy = instances_in_need(&copy, area_id, ids, shelf, first);
    }
    World piece = export_with(&copy, area_id, ids, shelf, first);
    ARRAY_FREE(&needy);
    edit_cancel(&edit);
    world_free(&copy);
    return piece;
}

bool piece_has_sources(const World *world, const World *piece)
{
    const Area *area = piece->areas.items;
    ARRAY_EACH (const Object, object, &area->objects)
        if (object->type == OBJECT_INSTANCE && instance_source(piece, area->id, object).index < 0 &&
            instance_source(world, area->id, object).index < 0)
            return false;
    return true;
}

Box piece_bounds(const World *piece)
{
    const Area *area = piece->areas.items;
    Numbers all = { 0 };
    for (int i = 0; i < area->objects.count; i++)
        ARRAY_PUSH(&all, i);
    Box bounds = { 0 };
    Standings *standings = standings_new(piece);
    standing_bounds(standings, area, &all, &bounds);
    standings_free(standings);
    ARRAY_FREE(&all);
    ARRAY_EACH (const Track, track, &area->tracks)
        bounds = box_union(bounds, track_bounds(track));
    return bounds;
}
