#include "support/random_world.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/standing.h"

#include <string.h>

enum { MOST_ITEMS = 4, MOST_WORDS = 60, MOST_PARTS = 6 };

/* Whatever YAML gives a meaning to, and whatever is hard to see. */
// clang-format off
static const char *const name_parts[] = {
    "Door", " ", "  ", "#", " #", ": ", ":", "-", "- ", "?", ",", "[", "]", "{", "}", "&a", "*a", "!", "|", ">",
    "'", "\"", "%", "@", "`", "\\", "~", "null", "true", "No", "12", "0x1F", "1.5", "---", "...", "é", "Замок",
    "\x7F", "\xC2\x85", "\xC2\xA0", "\xE2\x80\xA8", "\xEF\xBB\xBF", "\xEF\xBF\xBF", "\xF0\x9F\x9A\xAA", "\xFF",
    "\xED\xA0\x80", "\xC0\x80",
};
static const char *const script_parts[] = {
    "\n", "\n\n", "\r\n", "\r", "\t", " \n", "\n  ", "\x01", "\x1B", "PRINT (\"ROOM #1\",1)", "; why",
};
// clang-format on

static int64_t random_value(Random *random, const Field *field)
{
    if (field->kind == FIELD_NUMBER && random_one_in(random, 4))
        return random_one_in(random, 2) ? field->min : field->max;
    return random_between(random, clamp32(field->min, -1000, 1000), clamp32(field->max, -1000, 100000));
}

static void fill_string(Random *random, const Field *field, void *record)
{
    Text text = { 0 };
    for (int i = random_between(random, 1, MOST_PARTS); i > 0; i--) {
        text_print(&text, "%s", name_parts[random_between(random, 0, COUNT_OF(name_parts) - 1)]);
        if (field->kind == FIELD_TEXT)
            text_print(&text, "%s", script_parts[random_between(random, 0, COUNT_OF(script_parts) - 1)]);
    }
    if (field->kind == FIELD_TEXT)
        string_replace(field_member(field, record), text.items);
    else
        string_fit(field_member(field, record), field->size, string_or_empty(text.items));
    ARRAY_FREE(&text);
}

static void fill_bytes(Random *random, const Field *field, Bytes *bytes)
{
    int most = field->limit / field->group;
    bool is_driver = field->limit == UINT16_MAX; /* at full size, it would be most of a world */
    int words = field->group == 1 && !is_driver && random_one_in(random, 4)
                    ? most
                    : random_between(random, 0, min32(most, MOST_WORDS));
    ARRAY_RESIZE(bytes, words * field->group);
    for (int at = 0, run; at < bytes->count; at += run) {
        run = min32(bytes->count - at, random_between(random, 1, 1 + bytes->count / 8));
        memset(bytes->items + at, random_between(random, 0, UINT8_MAX), (size_t)run);
    }
}

/* Chance alone would never give it as many pixels as its size needs. */
static void fill_pixels(Random *random, Bitmap *bitmap)
{
    bitmap->width = random_between(random, 1, MOST_WORDS);
    bitmap->height = random_between(random, 1, MOST_ITEMS);
    for (int cels = bitmap_frames(bitmap) * bitmap_views_before(bitmap, VIEW_COUNT); cels > 0; cels--)
        for (int i = 0; i < bitmap->width * bitmap->height; i++)
            ARRAY_PUSH(&bitmap->pixels, (uint8_t)random_between(random, 0, UINT8_MAX));
}

static void fill_record(Random *random, const RecordType *type, void *record);

static void fill_list(Random *random, const Field *field, void *record)
{
    for (int i = random_between(random, 1, MOST_ITEMS); i > 0; i--) {
        void *item = field_add_item(field, record);
        fill_record(random, field->type, item);
        if (field_check(field, record, NULL))
            continue;
        record_free(field->type, item);
        AnyArray list = field_array(field, record);
        list.count--;
        field_set_array(field, record, list);
    }
}

static void fill_member(Random *random, const Field *field, void *record)
{
    switch (field->kind) {
    case FIELD_NAME:
    case FIELD_TEXT:
        fill_string(random, field, record);
        break;
    case FIELD_NUMBERS:
        for (int i = random_between(random, 0, MOST_ITEMS) * max32(field->group, 1); i > 0; i--)
            ARRAY_PUSH((Numbers *)field_member(field, record), (int32_t)random_value(random, field));
        break;
    case FIELD_BYTES:
        if (field == field_find(&bitmap_record, "pixels"))
            fill_pixels(random, record);
        else
            fill_bytes(random, field, field_member(field, record));
        break;
    case FIELD_RECORD:
        fill_record(random, field->type, field_member(field, record));
        break;
    case FIELD_LIST:
        fill_list(random, field, record);
        break;
    default:
        for (int i = 0; i < field_used(field, record); i++)
            field_set(field, record, i, random_value(random, field));
    }
}

static bool is_16_bit(const Field *field)
{
    return features_have(editions[EDITION_16_BIT]->features, field->needs) &&
           strcmp(field->key, "edition") != 0;
}

/* Lists are filled once; the rest is drawn again until it keeps the record's rules. */
static void fill_record(Random *random, const RecordType *type, void *record)
{
    void *head = memory_new(type->size);
    bool lists_filled = false;
    do {
        record_init(type, head);
        FIELD_EACH (field, type) {
            bool wanted =
                is_16_bit(field) && field_used(field, head) && (field->required || random_one_in(random, 2));
            if (wanted && (!field_is_outer_list(field) || !lists_filled))
                fill_member(random, field, field_is_outer_list(field) ? record : head);
        }
        lists_filled = true;
        record_swap_heads(type, record, head);
        record_free(type, head);
    } while (!record_check_head(type, record, NULL));
    free(head);
}

World random_world(Random *random)
{
    World world = world_blank();
    fill_record(random, &world_record, &world);
    RecordRef looping;
    while (!standings_check(&world, &looping, NULL))
        ((Object *)ref_record(&world, looping))->of = random_between(random, 0, MOST_ID);
    record_tidy(&world_record, &world);
    if (!*world.id)
        world_set_id(&world, world_fingerprint(&world));
    return world;
}
