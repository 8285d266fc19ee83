#include "vrstudio/world/edition.h"

#include "kit8/rules.h"
#include "starter.h"
#include "vrstudio/fcl/kit16.h"

static const Edition kit16_edition = {
    .title = "16-bit",
    .kit = KIT_16,
    .language = &kit16_language,
    .first_variable = FIRST_FREE_VARIABLE,
    .last_variable = LASTING_VARIABLE - 1,
    .first_clock = CLOCK_VARIABLE,
    .last_clock = CLOCK_VARIABLE,
    .area_height = AREA_SIZE,
    .grid = 1,
    .last_id = MOST_ID,
    .first_global = 1,
    .keys = kit16_keys,
    .screen = { 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT },
    .cell = 1,
    .colors = colors_standard,
    .begin = kit16_begin,
};

const Edition *const editions[EDITION_COUNT] = { &kit16_edition, &spectrum_edition, &cpc_edition,
                                                 &c64_edition };

Box world_bounds(const World *world)
{
    return (Box){ vec3(0, 0, 0), vec3(AREA_SIZE, world_edition(world)->area_height, AREA_SIZE) };
}

int32_t world_height(const World *world)
{
    return world_edition(world)->height ? world_edition(world)->height : world->height;
}

int32_t world_initial_condition(const World *world)
{
    return world_edition(world)->first_is_initial ? world->conditions.count > 0 : world->initial_condition;
}

const char *system_variable_name(const World *world, int32_t variable)
{
    const Language *language = world_edition(world)->language;
    return variable >= 0 && variable < language->variable_count
               ? string_or_empty(language->system_variables[variable])
               : "";
}

static bool lacks(const World *world, const Field *field, Error *err)
{
    return error_set(err, "This %s world cannot have \"%s\", which only the %d-bit Kit has",
                     world_edition(world)->title, field->key, field->only == KIT_16 ? 16 : 8);
}

bool edition_check(const World *world, Place place, Error *err)
{
    const Field *list = place_list(place.kind);
    if (list && !world_has(world, list->only))
        return lacks(world, list, err);
    const void *record = place_record(world, place);
    FIELD_EACH (field, place_type(place.kind))
        if (!world_has(world, field->only) && !field_is_initial(field, record))
            return lacks(world, field, err);
    return !world_edition(world)->check || world_edition(world)->check(world, place, err);
}

static bool admit_list(World *world, Place *place, Error *err)
{
    const Edition *edition = world_edition(world);
    for (int count = place_count(world, place->kind, place->area); place->index < count; place->index++) {
        if (edition->complete)
            edition->complete(world, place->kind, (void *)place_record(world, *place));
        if (!edition_check(world, *place, err))
            return false;
    }
    return true;
}

bool edition_admit(World *world, Place *place, Error *err)
{
    for (RecordKind kind = RECORD_WORLD; kind < RECORD_KIND_COUNT; kind++) {
        for (int i = 0; i < (place_in_area(kind) ? world->areas.count : 1); i++) {
            *place = (Place){ kind, place_in_area(kind) ? world->areas.items[i].id : 0, 0 };
            if (!admit_list(world, place, err))
                return false;
        }
    }
    return true;
}
