#include "respell.h"

#include "vrstudio/world/scripts.h"

#include <string.h>

Text *respell(Respellings *respellings, FclSpan span)
{
    ARRAY_PUSH(respellings, (Respelling){ .span = span });
    return &respellings->items[respellings->count - 1].text;
}

static int compare_places(const void *a, const void *b)
{
    return ((const Respelling *)a)->span.offset - ((const Respelling *)b)->span.offset;
}

/* A quote or a minus may have been all that parted an operand from the word beside it, as in IF'a b'=1. */
static void append_apart(Text *out, const char *part, size_t length)
{
    if (out->count && length && fcl_in_word(out->items[out->count - 1]) && fcl_in_word(*part))
        text_append(out, " ", 1);
    text_append(out, part, length);
}

char *respellings_apply(Respellings *respellings, const char *text)
{
    if (!respellings->count)
        return NULL;
    qsort(respellings->items, (size_t)respellings->count, sizeof(Respelling), compare_places);
    Text out = { 0 };
    int copied = 0;
    ARRAY_EACH (Respelling, respelling, respellings) {
        append_apart(&out, text + copied, (size_t)(respelling->span.offset - copied));
        append_apart(&out, respelling->text.items, (size_t)respelling->text.count);
        copied = respelling->span.offset + respelling->span.length;
        ARRAY_FREE(&respelling->text);
    }
    append_apart(&out, text + copied, strlen(text + copied));
    ARRAY_FREE(respellings);
    return out.items;
}

void spell_number(Referent referent, Text *out)
{
    text_print(out, "%s%d", referent.kind == RECORD_VARIABLE ? "V" : "", referent.number);
}

void spell_referent(Names *names, int32_t script_area, Referent referent, Text *out)
{
    const World *world = names->world;
    const char *name = ref_name(world, ref_find(world, referent.kind, referent.area, referent.number));
    Namesakes found = names_find(names, referent.kind, script_area, name);
    if (!found.count)
        found = names_find(names, referent.kind, ANY_AREA, name);
    if (world_language(world)->expressions && found.count == 1 && referents_equal(found.first, referent))
        fcl_spell_name(world_language(world), name, out);
    else
        spell_number(referent, out);
}

void references_spell(const World *world, RecordRef script, Referent referent, Text *out)
{
    Names names = { .world = world };
    spell_referent(&names, script.area, referent, out);
    names_free(&names);
}
