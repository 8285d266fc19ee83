#include "lookup.h"

#include <ctype.h>
#include <string.h>

enum { LEAD_IN = 20 }; /* letters that are shown before what a search found */

/* A heading, or a run of bold letters or of code. */
typedef struct {
    Passage passage;
    const Block *block;
    Style style; /* STYLE_PLAIN for a heading */
} Term;

typedef ARRAY(Term) Terms;

static Terms terms_of(const Manual *manual, int page)
{
    const Markdown *text = &manual->items[page].text;
    Terms terms = { 0 };
    ARRAY_EACH (const Block, block, &text->blocks) {
        if (block->kind == BLOCK_HEADING)
            ARRAY_PUSH(&terms, (Term){ { page, block->start, block->end }, block, STYLE_PLAIN });
        for (int start = block->start, end = start; start < block->end; start = end) {
            Style style = text->letters.items[start].style;
            while (end < block->end && text->letters.items[end].style == style)
                end++;
            if (style != STYLE_PLAIN && block->kind != BLOCK_CODE_LINE)
                ARRAY_PUSH(&terms, (Term){ { page, start, end }, block, style });
        }
    }
    return terms;
}

/* Returns the letter after the words if they stand there, in any letter case; or else -1. */
static int match_at(const Markdown *text, int at, int end, const char *words)
{
    while (*words)
        if (at == end || upper_case(text->letters.items[at++].code) != upper_case(utf8_next(&words)))
            return -1;
    return at;
}

static bool is_in_word(const Markdown *text, int at, Passage within)
{
    uint32_t code = at >= within.start && at < within.end ? text->letters.items[at].code : ' ';
    return code > 127 || isalnum((int)code);
}

/* Narrows the passage to the first place in it that has the words; false if none has. */
static bool narrow_to(const Markdown *text, Passage *passage, const char *words, bool whole)
{
    for (int at = passage->start; at < passage->end; at++) {
        int end = match_at(text, at, passage->end, words);
        if (end > at && !(whole && (is_in_word(text, at - 1, *passage) || is_in_word(text, end, *passage)))) {
            *passage = (Passage){ passage->page, at, end };
            return true;
        }
    }
    return false;
}

/* These use many commands in passing, and print keys in bold. */
static bool is_walk_through(const ManualPage *page)
{
    return strstr(page->name, "tutorial") || strstr(page->name, "sample-game");
}

/* These say only how a command differs there. */
static bool tells_differences(const ManualPage *page)
{
    return strstr(page->name, "manual/kit8") || strstr(page->name, "manual/browser");
}

static bool heads_row(const Term *term)
{
    return term->block->kind == BLOCK_CELL && term->block->level == 0;
}

/* Such a row most often only points to where its subject is explained. */
static bool row_has_link(const Markdown *text, const Block *first)
{
    const Block *last = first;
    while (last + 1 < text->blocks.items + text->blocks.count && last[1].kind == BLOCK_CELL &&
           last[1].level > 0)
        last++;
    for (int i = first->start; i < last->end; i++)
        if (text->letters.items[i].link)
            return true;
    return false;
}

static bool is_under_own_heading(const Markdown *text, const Block *block, const Topic *topic)
{
    while (block > text->blocks.items && block->kind != BLOCK_HEADING)
        block--;
    return narrow_to(text, &(Passage){ 0, block->start, block->end }, topic->name, true);
}

static bool is_named(const Markdown *text, const Term *term, const Topic *topic)
{
    int end = match_at(text, term->passage.start, term->passage.end, topic->name);
    if (term->style != STYLE_CODE)
        return end == term->passage.end;
    return topic->page && end >= 0 && (end == term->passage.end || text->letters.items[end].code == ' ');
}

/* Returns how well a term with the topic's name explains it, from 1 up. */
static int merit(const ManualPage *page, const Term *term, const Topic *topic)
{
    Text before = { 0 }, path = { 0 };
    markdown_spell(&page->text, term->block->start, term->passage.start, &before);
    text_print(&path, "%s > ", string_or_empty(topic->menu));
    bool in_menu = topic->menu && strstr(before.items, path.items);
    bool in_other_menu = topic->menu && !in_menu && strstr(before.items, " > ");
    ARRAY_FREE(&before);
    ARRAY_FREE(&path);
    const bool virtues[] = {
        !is_walk_through(page),
        !in_other_menu,
        !tells_differences(page),
        topic->page && heads_row(term),
        term->style != STYLE_PLAIN,
        topic->page || !heads_row(term) || !row_has_link(&page->text, term->block),
        term->passage.start == term->block->start + term->block->marker,
        is_under_own_heading(&page->text, term->block, topic),
        !in_menu,
    };
    int score = 1; /* each virtue outweighs all that follow it */
    for (int i = 0; i < COUNT_OF(virtues); i++)
        score = 2 * score + virtues[i];
    return score;
}

/* Looks for the label from the passage to the end of its section, and then for it less its last word, so that
 * "Position X" finds "position". */
static void seek_detail(const Markdown *text, const char *detail, Passage *passage)
{
    int block = markdown_block_at(text, passage->start);
    char words[LABEL_SIZE];
    string_fit(words, sizeof words, detail);
    int end = block + 1;
    while (end < text->blocks.count && text->blocks.items[end].kind != BLOCK_HEADING)
        end++;
    for (int tries = 0; tries < 2; tries++) {
        for (int i = block; i < end; i++) {
            Passage found = { passage->page, text->blocks.items[i].start, text->blocks.items[i].end };
            if (narrow_to(text, &found, words, true)) {
                *passage = found;
                return;
            }
        }
        char *space = strrchr(words, ' ');
        *(space ? space : words) = '\0';
    }
}

bool manual_explains(const Manual *manual, const Topic *topic, Passage *found)
{
    int best = 0;
    for (int i = 0; i < manual->count; i++) {
        const ManualPage *page = &manual->items[i];
        if (strstr(page->name, topic->page ? topic->page : "manual/") != page->name)
            continue;
        Terms terms = terms_of(manual, i);
        ARRAY_EACH (const Term, term, &terms) {
            int score = is_named(&page->text, term, topic) ? merit(page, term, topic) : 0;
            *found = score > best ? term->passage : *found;
            best = max32(best, score);
        }
        ARRAY_FREE(&terms);
    }
    if (best)
        seek_detail(&manual->items[found->page].text, topic->detail, found);
    return best > 0;
}

static IndexEntry entry_for(const Markdown *text, Passage passage, int from, int to)
{
    IndexEntry entry = { .passage = passage };
    Text words = { 0 };
    markdown_spell(text, from, min32(to, from + ENTRY_SIZE), &words);
    string_fit(entry.text, sizeof entry.text, words.items);
    ARRAY_FREE(&words);
    return entry;
}

static int by_alphabet(const void *a, const void *b)
{
    const IndexEntry *one = a, *other = b;
    int at = 0;
    while (one->text[at] && ascii_upper(one->text[at]) == ascii_upper(other->text[at]))
        at++;
    int letters = ascii_upper(one->text[at]) - ascii_upper(other->text[at]);
    int pages = one->passage.page - other->passage.page;
    return letters ? letters : pages ? pages : one->passage.start - other->passage.start;
}

IndexEntries manual_index(const Manual *manual)
{
    IndexEntries entries = { 0 };
    for (int i = 0; i < manual->count; i++) {
        const ManualPage *page = &manual->items[i];
        Terms terms = terms_of(manual, i);
        ARRAY_EACH (const Term, term, &terms) {
            IndexEntry entry = entry_for(&page->text, term->passage, term->passage.start, term->passage.end);
            if (isalpha((unsigned char)*entry.text) && (term->style != STYLE_CODE || heads_row(term)) &&
                (term->style == STYLE_PLAIN || !is_walk_through(page)))
                ARRAY_PUSH(&entries, entry);
        }
        ARRAY_FREE(&terms);
    }
    if (entries.count)
        qsort(entries.items, (size_t)entries.count, sizeof *entries.items, by_alphabet);
    for (int i = entries.count - 1; i > 0; i--)
        if (entries.items[i].passage.page == entries.items[i - 1].passage.page &&
            string_same(entries.items[i].text, entries.items[i - 1].text))
            ARRAY_REMOVE(&entries, i);
    return entries;
}

/* Narrows the passage to the first of the words, if it has them all. */
static bool narrow_to_all(const Markdown *text, Passage *passage, const char *words)
{
    Passage first = *passage;
    Text word = { 0 };
    bool found = true;
    for (int count = 0; found && *(words += strspn(words, " ")); words += word.count, count++) {
        Passage other = *passage;
        word.count = 0;
        text_append(&word, words, strcspn(words, " "));
        found = narrow_to(text, count ? &other : &first, word.items, false);
    }
    ARRAY_FREE(&word);
    *passage = first;
    return found;
}

static bool is_listed(const IndexEntries *entries, int count, Passage block)
{
    for (int i = 0; i < count; i++) {
        Passage listed = entries->items[i].passage;
        if (listed.page == block.page && listed.start >= block.start && listed.start < block.end)
            return true;
    }
    return false;
}

static IndexEntry excerpt(const Markdown *text, const Block *block, Passage found)
{
    int from = max32(block->start, found.start - LEAD_IN);
    while (from < found.start && (text->letters.items[from].code == ' ' ||
                                  (from > block->start && text->letters.items[from - 1].code != ' ')))
        from++;
    return entry_for(text, found, from, block->end);
}

IndexEntries manual_search(const Manual *manual, const char *words)
{
    IndexEntries index = manual_index(manual), entries = { 0 };
    ARRAY_EACH (const IndexEntry, entry, &index) {
        Passage passage = entry->passage;
        if (narrow_to_all(&manual->items[passage.page].text, &passage, words))
            ARRAY_PUSH(&entries, *entry);
    }
    ARRAY_FREE(&index);
    int indexed = entries.count;
    for (int page = 0; page < manual->count && words[strspn(words, " ")]; page++) {
        const Markdown *text = &manual->items[page].text;
        ARRAY_EACH (const Block, block, &text->blocks) {
            Passage whole = { page, block->start, block->end }, found = whole;
            if (narrow_to_all(text, &found, words) && !is_listed(&entries, indexed, whole))
                ARRAY_PUSH(&entries, excerpt(text, block, found));
        }
    }
    return entries;
}
