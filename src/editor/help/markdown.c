/* The text is read a line at a time. The lines of a block are gathered, and then read for styles and links.
 */
#include "markdown.h"

#include "vrstudio/base/fixed.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Markdown *out;
    Block block;     /* the one being gathered */
    Text words;      /* its text so far */
    bool gathering;  /* the next line may go on with it */
    bool after_text; /* the line before was not empty */
    int fence;       /* inside a block of code, how far that is indented; otherwise -1 */
} Reader;

static bool starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Returns the "](" of the link that begins here, or NULL if none does. */
static const char *link_middle(const char *text)
{
    const char *middle = *text == '[' ? strstr(text, "](") : NULL;
    return middle && strchr(middle, ')') && !memchr(text + 1, '[', (size_t)(middle - text)) ? middle : NULL;
}

/* Takes `code` between equal runs of backticks, and returns what follows; or NULL if it is never closed. */
static const char *read_code(Markdown *out, const char *text, int link)
{
    size_t ticks = strspn(text, "`");
    const char *end = text + ticks;
    while ((end = strchr(end, '`')) && strspn(end, "`") != ticks)
        end += strspn(end, "`");
    for (text += ticks; end && text < end;)
        ARRAY_PUSH(&out->letters, (Letter){ utf8_next(&text), STYLE_CODE, link });
    return end ? end + ticks : NULL;
}

static int add_link(Markdown *out, const char *target)
{
    Text link = { 0 };
    text_append(&link, target, strcspn(target, ")"));
    ARRAY_PUSH(&out->links, link);
    return out->links.count;
}

static void read_styles(Markdown *out, const char *text)
{
    bool strong = false;
    int link = 0;
    for (const char *found; *text;) {
        if (*text == '`' && (found = read_code(out, text, link))) {
            text = found;
        } else if (starts(text, "**") && (strong || strstr(text + 2, "**"))) {
            strong = !strong;
            text += 2;
        } else if (*text == '!' && (found = link_middle(text + 1))) {
            text = strchr(found, ')') + 1;
        } else if ((found = link_middle(text))) {
            link = add_link(out, found + 2);
            text++;
        } else if (link && starts(text, "](") && (found = strchr(text, ')'))) {
            link = 0;
            text = found + 1;
        } else {
            text += *text == '\\' && ispunct((unsigned char)text[1]);
            ARRAY_PUSH(&out->letters,
                       (Letter){ utf8_next(&text), strong ? STYLE_STRONG : STYLE_PLAIN, link });
        }
    }
}

static void end_block(Reader *reader)
{
    Markdown *out = reader->out;
    if (!reader->gathering)
        return;
    reader->gathering = false;
    while (reader->words.count && reader->words.items[reader->words.count - 1] == ' ')
        reader->words.items[--reader->words.count] = '\0';
    reader->block.start = out->letters.count;
    const char *text = reader->words.items;
    while (reader->block.kind == BLOCK_CODE_LINE && *text)
        ARRAY_PUSH(&out->letters, (Letter){ utf8_next(&text), STYLE_CODE, 0 });
    read_styles(out, text);
    reader->block.end = out->letters.count;
    if (reader->block.end > reader->block.start || reader->block.kind != BLOCK_PARAGRAPH)
        ARRAY_PUSH(&out->blocks, reader->block);
}

static void begin_block(Reader *reader, BlockKind kind, int level, const char *text)
{
    end_block(reader);
    reader->block = (Block){ kind, .level = level, .joined = reader->after_text };
    reader->gathering = reader->after_text = true;
    reader->words.count = 0;
    text_print(&reader->words, "%s", text);
}

static void read_row(Reader *reader, const char *line)
{
    if (line[strspn(line, "|-: ")] == '\0' && strchr(line, '-'))
        return;
    for (int column = 0; *line == '|' && line[1 + strspn(line + 1, " ")]; column++) {
        begin_block(reader, BLOCK_CELL, column, "");
        for (line += 1 + strspn(line + 1, " "); *line && *line != '|'; line++) {
            line += starts(line, "\\|");
            text_append(&reader->words, line, 1);
        }
    }
    end_block(reader);
}

/* Returns the length of the "- " or "12. " with which an item of a list begins, or 0. */
static int marker_length(const char *line)
{
    int digits = (int)strspn(line, "0123456789");
    return starts(line, "- ") ? 2 : digits && starts(line + digits, ". ") ? digits + 2 : 0;
}

static void read_line(Reader *reader, const char *line)
{
    int indent = (int)strspn(line, " ");
    const char *text = line + indent;
    int hashes = (int)strspn(text, "#");
    bool in_paragraph = reader->gathering && reader->block.kind == BLOCK_PARAGRAPH;
    if (starts(text, "```")) {
        end_block(reader);
        reader->fence = reader->fence < 0 ? indent : -1;
        reader->after_text = false;
    } else if (reader->fence >= 0) {
        begin_block(reader, BLOCK_CODE_LINE, reader->fence, line + min32(indent, reader->fence));
    } else if (!*text) {
        end_block(reader);
        reader->after_text = false;
    } else if (hashes && text[hashes] == ' ') {
        begin_block(reader, BLOCK_HEADING, hashes, text + hashes + 1);
        end_block(reader);
    } else if (*text == '|') {
        read_row(reader, text);
    } else if (marker_length(text) && !(in_paragraph && *text != '-' && !starts(text, "1."))) {
        begin_block(reader, BLOCK_ITEM, indent, *text == '-' ? "•" : "");
        text_print(&reader->words, "%s", text + (*text == '-'));
        reader->block.marker = marker_length(text);
    } else if (reader->gathering) {
        text_print(&reader->words, " %s", text);
    } else {
        begin_block(reader, BLOCK_PARAGRAPH, indent, text);
    }
}

Markdown markdown_read(const char *text)
{
    Markdown markdown = { 0 };
    Reader reader = { &markdown, .fence = -1 };
    Text line = { 0 };
    while (*text) {
        line.count = 0;
        text_append(&line, text, strcspn(text, "\r\n"));
        read_line(&reader, line.items);
        text += line.count;
        text += starts(text, "\r\n") ? 2 : *text != '\0';
    }
    end_block(&reader);
    ARRAY_FREE(&line);
    ARRAY_FREE(&reader.words);
    return markdown;
}

void markdown_free(Markdown *markdown)
{
    ARRAY_EACH (Text, link, &markdown->links)
        ARRAY_FREE(link);
    ARRAY_FREE(&markdown->links);
    ARRAY_FREE(&markdown->blocks);
    ARRAY_FREE(&markdown->letters);
}

void markdown_spell(const Markdown *markdown, int start, int end, Text *out)
{
    text_append(out, "", 0);
    for (int i = start; i < end; i++)
        text_append_code(out, markdown->letters.items[i].code);
}

int markdown_block_at(const Markdown *markdown, int letter)
{
    int index = 0;
    while (index + 1 < markdown->blocks.count && markdown->blocks.items[index].end <= letter)
        index++;
    return index;
}
