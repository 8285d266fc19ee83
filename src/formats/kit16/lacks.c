/* All of this follows from the tables of fields, so whatever is added to them is refused until it is written.
 */
#include "sound_driver.h"
#include "vrstudio/world/dos.h"
#include "writer.h"

#include <string.h>

static const char *title_of(const Field *field)
{
    return field->label ? field->label : field->key;
}

static void describe_value(const Field *field, const void *record, Text *out)
{
    for (int i = 0; i < field_used(field, record); i++) {
        int64_t value = field_get(field, record, i);
        if (field->kind == FIELD_FLAG || field->kind == FIELD_CHOICE)
            text_print(out, "%s", field->names ? field->names[value] : value ? "on" : "off");
        else
            text_print(out, "%s%lld", i ? "," : "", (long long)value);
    }
}

static void check_settings(const World *world, Problems *problems)
{
    World settled = *world;
    dos_settle(&settled);
    FIELD_EACH (field, &world_record) {
        size_t size = field->size * (size_t)field_used(field, world);
        if (!field_is_plain(field) ||
            memcmp(field_member(field, world), field_member(field, &settled), size) == 0)
            continue;
        Text text = { 0 };
        describe_value(field, &settled, &text);
        text_print(&text, ", not ");
        describe_value(field, world, &text);
        differ(problems, WHOLE_WORLD, "In 1991 \"%s\" is %s", title_of(field), text.items);
        ARRAY_FREE(&text);
    }
    if (world->keys != PRESET_CLASSIC)
        differ(problems, WHOLE_WORLD,
               "The keys of the preset are kept, but 1991 has no mouse-look and no Shift to run");
    for (int i = 0; i < world->areas.count; i++) {
        const Area *area = &world->areas.items[i];
        if (area->id == GLOBALS_AREA || world_step(world, area) == dos_step(world))
            continue;
        differ(problems, (RecordRef){ RECORD_AREA, 0, i },
               "In 1991 the player's step is %d in every area, not %d", dos_step(world),
               world_step(world, area));
        break;
    }
}

static void refuse_field(void *problems, RecordRef ref, const Field *field, const void *record)
{
    if (field->kind == FIELD_LIST)
        refuse(problems, ref, "1991 has no %ss", field->type->name);
    else if (field->kind == FIELD_CHOICE && field->names[field_get(field, record, 0)])
        refuse(problems, ref, "1991 has no \"%s: %s\"", title_of(field),
               field->names[field_get(field, record, 0)]);
    else
        refuse(problems, ref, "1991 has no \"%s\"", title_of(field));
}

void check_lacks(const World *world, Problems *problems)
{
    check_settings(world, problems);
    dos_each_lack(world, refuse_field, problems);
    for (int i = 0; i < world->sounds.count; i++)
        if (!sound_driver_plays(world, &world->sounds.items[i]))
            refuse(problems, (RecordRef){ RECORD_SOUND, 0, i }, "The runner plays no recorded sounds");
    for (int i = 0; i < world->controls.count; i++)
        if ((int)world->controls.items[i].action >= KIT_ACTIONS)
            refuse(problems, (RecordRef){ RECORD_CONTROL, 0, i }, "1991 has no control to %s",
                   action_names[world->controls.items[i].action]);
}
