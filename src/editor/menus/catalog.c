/* Every title is put in upper case once, so that each key costs only a few calls of strstr to a listing. */
#include "catalog.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    FIT_WHOLE,
    FIT_START,
    FIT_WORD_STARTS,
    FIT_TITLE,
    FIT_PART_OF_TITLE,
    FIT_KEYWORDS,
    FIT_NONE
} Fit;

typedef ARRAY(Text) Words;

/* Appends the words in upper case, with one space before each and a zero after the last, and returns where.
 */
static int fold(Text *out, const char *text)
{
    int start = out->count;
    while (*(text += strspn(text, " "))) {
        ARRAY_PUSH(out, ' ');
        while (*text && *text != ' ')
            if ((unsigned char)*text < 128)
                ARRAY_PUSH(out, ascii_upper(*text++));
            else
                text_append_code(out, upper_case(utf8_next(&text)));
    }
    ARRAY_PUSH(out, '\0');
    return start;
}

static void add(Catalog *catalog, Listing listing, const char *title, const char *keywords)
{
    listing.title = fold(&catalog->words, title);
    listing.keywords = fold(&catalog->words, keywords);
    ARRAY_PUSH(&catalog->listings, listing);
}

static void add_command(Catalog *catalog, const Menu *menu, const Command *command)
{
    Text keywords = { 0 };
    text_print(&keywords, "%s %s %s ", string_or_empty(menu->title), string_or_empty(command->submenu),
               command->hint);
    if (command->key)
        shortcut_describe(command->key, &keywords);
    add(catalog, (Listing){ .command = command }, command->label, keywords.items);
    ARRAY_FREE(&keywords);
}

/* `area` is NULL for the kinds that are outside areas. */
static void add_records(Catalog *catalog, const World *world, RecordKind kind, const Area *area)
{
    int place = area ? fold(&catalog->words, area->name) : 0;
    RecordRef ref = { kind, area ? area->id : 0, 0 };
    for (int count = ref_count(world, kind, ref.area); ref.index < count; ref.index++) {
        char number[LABEL_SIZE];
        snprintf(number, sizeof number, "%s %d", ref_noun(kind), ref_number(world, ref));
        const char *name = ref_name(world, ref);
        add(catalog, (Listing){ .ref = ref, .place = place }, *name ? name : number, number);
    }
}

static void add_objects(Catalog *catalog, const Area *area)
{
    int place = fold(&catalog->words, area->name);
    for (int i = 0; i < area->objects.count; i++) {
        const Object *object = &area->objects.items[i];
        char number[LABEL_SIZE];
        snprintf(number, sizeof number, "%s %d", object_type_names[object->type], object->id);
        add(catalog, (Listing){ .ref = { RECORD_OBJECT, area->id, i }, .place = place },
            *object->name ? object->name : number, number);
    }
}

Catalog catalog_new(const Document *document, const GalleryItems *pieces)
{
    const World *world = &document->world;
    Catalog catalog = { 0 };
    fold(&catalog.words, ""); /* the place of all that have none */
    for (const Menu *const *menu = menus; *menu; menu++)
        for (int i = 0; i < (*menu)->count; i++)
            if (!(*menu)->commands[i].second_key)
                add_command(&catalog, *menu, &(*menu)->commands[i]);
    add_records(&catalog, world, RECORD_AREA, NULL);
    add_objects(&catalog, document_area(document));
    ARRAY_EACH (const Area, area, &world->areas)
        if (area->id != document->area)
            add_objects(&catalog, area);
    add_records(&catalog, world, RECORD_PROCEDURE, NULL);
    add_records(&catalog, world, RECORD_GENERAL_CONDITION, NULL);
    ARRAY_EACH (const Area, area, &world->areas) {
        add_records(&catalog, world, RECORD_ANIMATOR, area);
        add_records(&catalog, world, RECORD_AREA_CONDITION, area);
    }
    int library = fold(&catalog.words, "library");
    ARRAY_EACH (const GalleryItem, piece, pieces)
        add(&catalog, (Listing){ .piece = piece, .place = library }, piece->title, piece->caption);
    return catalog;
}

void catalog_free(Catalog *catalog)
{
    ARRAY_FREE(&catalog->listings);
    ARRAY_FREE(&catalog->words);
}

/* The word has its space before it, with which it fits only at the start of another. */
static Fit fit_of_word(const char *all, const Listing *listing, const char *word)
{
    if (strstr(all + listing->title, word + 1))
        return strstr(all + listing->title, word) ? FIT_WORD_STARTS : FIT_TITLE;
    return strstr(all + listing->keywords, word) || strstr(all + listing->place, word) ? FIT_KEYWORDS
                                                                                       : FIT_NONE;
}

static Fit fit_of(const Catalog *catalog, const Listing *listing, const char *typed, const Words *words)
{
    const char *title = catalog->words.items + listing->title;
    if (strncmp(title, typed, strlen(typed)) == 0)
        return title[strlen(typed)] ? FIT_START : FIT_WHOLE;
    Fit worst = FIT_WORD_STARTS;
    bool any_in_title = false;
    for (int i = 0; i < words->count && worst != FIT_NONE; i++) {
        Fit fit = fit_of_word(catalog->words.items, listing, words->items[i].items);
        worst = fit > worst ? fit : worst;
        any_in_title |= fit <= FIT_TITLE;
    }
    return worst == FIT_KEYWORDS && any_in_title ? FIT_PART_OF_TITLE : worst;
}

Numbers catalog_match(const Catalog *catalog, const char *typed)
{
    Text folded = { 0 };
    Words words = { 0 };
    fold(&folded, typed);
    for (const char *at = folded.items; *at; at += words.items[words.count - 1].count) {
        ARRAY_PUSH(&words, (Text){ 0 });
        text_append(&words.items[words.count - 1], at, 1 + strcspn(at + 1, " "));
    }
    Numbers fits = { 0 }, matches = { 0 };
    ARRAY_EACH (const Listing, listing, &catalog->listings)
        ARRAY_PUSH(&fits, (int32_t)fit_of(catalog, listing, folded.items, &words));
    for (int32_t fit = 0; fit < FIT_NONE; fit++)
        for (int i = 0; i < fits.count; i++)
            if (fits.items[i] == fit)
                ARRAY_PUSH(&matches, i);
    ARRAY_EACH (Text, word, &words)
        ARRAY_FREE(word);
    ARRAY_FREE(&words);
    ARRAY_FREE(&folded);
    ARRAY_FREE(&fits);
    return matches;
}
