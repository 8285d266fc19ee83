/* The text is cut off where the name starts and a stand-in is put there, so that the compiler says what kind
 * of operand it is, however unfinished the rest may be. */
#include "name_table.h"

#include "vrstudio/world/scripts.h"

#include <string.h>

/* Returns the instruction or operation with an operand that starts at the offset, or NULL. */
static const FclInstruction *find_operand(const FclCode *code, int offset, int *index)
{
    for (int i = 0; i < fcl_node_count(code); i++) {
        const FclInstruction *node = fcl_node(code, i);
        for (*index = 0; *index < node->operand_count; ++*index)
            if (fcl_operand(code, node, *index).name && fcl_operand(code, node, *index).span.offset == offset)
                return node;
    }
    return NULL;
}

static bool starts_with(const char *name, const char *typed)
{
    while (*typed)
        if (name_letter(&typed) != name_letter(&name))
            return false;
    return true;
}

static bool only_a_later_word_starts_with(const char *name, const char *typed)
{
    if (starts_with(name, typed))
        return false;
    while (*name)
        if (name_letter(&name) == '_' && starts_with(name, typed))
            return true;
    return false;
}

/* A name that an earlier list of the search has is that list's. */
static bool is_shadowed(Names *names, const NameSearch *search, int list, const char *name)
{
    for (int i = 0; i < list; i++)
        if (names_find(names, search->lists[i].kind, search->lists[i].area, name).count)
            return true;
    return false;
}

static void gather(Names *names, const NameSearch *search, bool (*fits)(const char *, const char *),
                   const char *typed, NameOffers *offers)
{
    for (int list = 0; list < search->count; list++) {
        const NameTable *table = names_table(names, search->lists[list].kind, search->lists[list].area);
        for (int i = 0; table && i < table->entries.count && offers->count < MOST_NAME_OFFERS; i++) {
            const Namesakes *entry = &table->entries.items[i];
            if (entry->count != 1 || !fits(entry->name, typed) ||
                is_shadowed(names, search, list, entry->name))
                continue;
            NameOffer offer = { .kind = entry->first.kind };
            string_fit(offer.name, sizeof offer.name, entry->name);
            ARRAY_PUSH(offers, offer);
        }
    }
}

NameOffers names_offer(const World *world, RecordRef script, const char *text, int start, const char *typed)
{
    Text probe = { 0 };
    text_append(&probe, text, (size_t)start);
    text_print(&probe, "x = 0}\""); /* which is a name in a test, an operand, a LET or a template */
    FclCode code = { 0 };
    fcl_skim(world_language(world), probe.items, &code, NULL);
    int index = 0;
    const FclInstruction *node = find_operand(&code, start, &index);
    NameOffers offers = { 0 };
    if (node) {
        Names names = { .world = world };
        NameSearch search = name_search(script, &code, node, index);
        gather(&names, &search, starts_with, typed, &offers);
        gather(&names, &search, only_a_later_word_starts_with, typed, &offers);
        names_free(&names);
    }
    fcl_free(&code);
    ARRAY_FREE(&probe);
    return offers;
}
