#include "manual.h"

#include "vrstudio/formats/assets.h"

#include <ctype.h>
#include <string.h>

static const char folder[] = "docs/";

static void unlink_what_is_missing(Manual *manual, int page)
{
    Markdown *text = &manual->items[page].text;
    int link = 0;
    bool leads = false;
    ARRAY_EACH (Letter, letter, &text->letters) {
        if (letter->link && letter->link != link) {
            link = letter->link;
            leads = manual_follow(manual, page, text->links.items[link - 1].items, &(Passage){ 0 });
        }
        letter->link = leads ? letter->link : 0;
    }
}

Manual manual_read(void)
{
    Manual manual = { 0 };
    for (const Asset *asset = assets; asset->name; asset++)
        if (strncmp(asset->name, folder, strlen(folder)) == 0)
            ARRAY_PUSH(&manual, (ManualPage){ asset->name + strlen(folder),
                                              markdown_read((const char *)asset->data) });
    for (int page = 0; page < manual.count; page++)
        unlink_what_is_missing(&manual, page);
    return manual;
}

void manual_free(Manual *manual)
{
    ARRAY_EACH (ManualPage, page, manual)
        markdown_free(&page->text);
    ARRAY_FREE(manual);
}

int manual_page(const Manual *manual, const char *name)
{
    for (int page = 0; page < manual->count; page++)
        if (strcmp(manual->items[page].name, name) == 0)
            return page;
    return -1;
}

/* Takes the last name off a path, and leaves the slash before it. */
static void drop_last_name(Text *path)
{
    do
        path->count--;
    while (path->count > 0 && path->items[path->count - 1] != '/');
}

static int linked_page(const Manual *manual, int from, const char *link)
{
    if (*link == '#')
        return from;
    Text path = { 0 };
    text_print(&path, "%s", manual->items[from].name);
    drop_last_name(&path);
    for (; strncmp(link, "../", 3) == 0 && path.count > 0; link += 3)
        drop_last_name(&path);
    text_append(&path, link, strcspn(link, "#"));
    int page = manual_page(manual, path.items);
    ARRAY_FREE(&path);
    return page;
}

/* A heading's anchor is its words in lower case, joined by hyphens and without other signs. */
static bool has_anchor(const Markdown *text, const Block *heading, const char *anchor)
{
    for (int i = heading->start; i < heading->end; i++) {
        uint32_t code = text->letters.items[i].code == ' ' ? '-' : text->letters.items[i].code;
        bool kept = code > 127 || isalnum((int)code) || code == '-' || code == '_';
        if (kept && upper_case(code) != upper_case(utf8_next(&anchor)))
            return false;
    }
    return *anchor == '\0';
}

bool manual_follow(const Manual *manual, int page, const char *link, Passage *found)
{
    const char *anchor = strchr(link, '#');
    *found = (Passage){ .page = linked_page(manual, page, link) };
    if (found->page < 0 || !anchor)
        return found->page >= 0;
    const Markdown *text = &manual->items[found->page].text;
    ARRAY_EACH (const Block, block, &text->blocks)
        if (block->kind == BLOCK_HEADING && has_anchor(text, block, anchor + 1)) {
            *found = (Passage){ found->page, block->start, block->end };
            return true;
        }
    return false;
}

void manual_title(const Manual *manual, int page, Text *out)
{
    const Markdown *text = &manual->items[page].text;
    markdown_spell(text, 0, text->blocks.count ? text->blocks.items[0].end : 0, out);
}
