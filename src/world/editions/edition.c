#include "vrstudio/world/edition.h"

#include "dos_rules.h"
#include "kit8_rules.h"
#include "new_world.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/dos.h"

/* clang-format off */
#define KIT16_RULES                                                                                        \
    .language = &kit16_language, .first_variable = FIRST_FREE_VARIABLE,                                    \
    .last_variable = LASTING_VARIABLE - 1, .first_clock = CLOCK_VARIABLE, .last_clock = CLOCK_VARIABLE,    \
    .area_height = AREA_SIZE, .grid = 1, .last_id = MOST_ID, .first_global = 1, .keys = kit16_keys,        \
    .screen = { 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT }, .cell = 1, .colors = colors_standard
/* clang-format on */

static const Edition kit16_edition = {
    .title = "16-bit",
    .features = FEATURES_BEYOND_DOS | FEATURE_GROUPS | FEATURE_PROCEDURES | FEATURE_ANIMATORS |
                FEATURE_OBJECT_CONDITIONS | FEATURE_PALETTE | FEATURE_TEXT_WINDOWS | FEATURE_KIT16_SETTINGS |
                FEATURE_FREE_RULES | FEATURE_TRACKS | FEATURE_ATMOSPHERE | FEATURE_FIGURE | FEATURE_LENSES |
                FEATURE_TITLE_SCREENS | FEATURE_STORY | FEATURE_TURNING | FEATURE_PICTURES,
    KIT16_RULES,
    .begin = kit16_begin,
};

static const Edition dos_edition = {
    .title = "1991 DOS",
    .features = FEATURE_GROUPS | FEATURE_ANIMATORS | FEATURE_OBJECT_CONDITIONS | FEATURE_PALETTE |
                FEATURE_TEXT_WINDOWS | FEATURE_KIT16_SETTINGS,
    .tolerated = ~(Features)(FEATURE_MESSAGES | FEATURE_MACHINE_COLORS | FEATURE_KIT8_SETTINGS),
    KIT16_RULES,
    .begin = dos_begin,
    .complete = dos_complete,
    .conform = dos_conform,
};

const Edition *const editions[EDITION_COUNT] = { &kit16_edition, &spectrum_edition, &cpc_edition,
                                                 &c64_edition, &dos_edition };

Box world_bounds(const World *world)
{
    return (Box){ vec3(0, 0, 0), vec3(AREA_SIZE, world_edition(world)->area_height, AREA_SIZE) };
}

int32_t world_height(const World *world)
{
    return world_edition(world)->height ? world_edition(world)->height : world->height;
}

int32_t world_step(const World *world, const Area *area)
{
    return world->edition == EDITION_DOS ? dos_step(world) : area_step(area);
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
                     world_edition(world)->title, field->key,
                     features_have(kit16_edition.features, field->needs) ? 16 : 8);
}

bool edition_check(const World *world, RecordRef ref, Error *err)
{
    Features allowed = world_edition(world)->features | world_edition(world)->tolerated;
    const Field *list = ref_list(ref.kind);
    if (list && !features_have(allowed, list->needs))
        return lacks(world, list, err);
    const void *record = ref_record(world, ref);
    FIELD_EACH (field, ref_type(ref.kind))
        if (!features_have(allowed, field->needs) && !field_is_initial(field, record))
            return lacks(world, field, err);
    return !world_edition(world)->check || world_edition(world)->check(world, ref, err);
}

static bool admit_list(World *world, RecordRef *ref, Error *err)
{
    const Edition *edition = world_edition(world);
    for (int count = ref_count(world, ref->kind, ref->area); ref->index < count; ref->index++) {
        if (edition->complete)
            edition->complete(world, ref->kind, (void *)ref_record(world, *ref));
        if (!edition_check(world, *ref, err))
            return false;
    }
    return true;
}

bool edition_admit(World *world, RecordRef *ref, Error *err)
{
    for (RecordKind kind = RECORD_WORLD; kind < RECORD_KIND_COUNT; kind++) {
        for (int i = 0; i < (ref_in_area(kind) ? world->areas.count : 1); i++) {
            *ref = (RecordRef){ kind, ref_in_area(kind) ? world->areas.items[i].id : 0, 0 };
            if (!admit_list(world, ref, err))
                return false;
        }
    }
    return true;
}
