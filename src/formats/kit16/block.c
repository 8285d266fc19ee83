#include "block.h"

#include "vrstudio/fcl/kit16.h"

enum { MOST_SPENT = 4 << 20, LENGTH_BITS = 0x7FFF };

bool block_has(Block *block, size_t at, size_t length, const char *what)
{
    if (at > block->size || length > block->size - at)
        return error_set(block->err,
                         "Offset %zu: the world ends at %zu, in or before %s; it is cut short or damaged",
                         block->origin + at, block->origin + block->size, what);
    block->spent += length;
    return block->spent <= MOST_SPENT ||
           error_set(block->err, "Offset %zu: the world's parts add up to more than the limit of %d MB",
                     block->origin + at, MOST_SPENT >> 20);
}

char *block_script(const Block *block, size_t at, size_t end)
{
    FclCode code = kit16_decode(block->data + at, (end - at) / 2);
    char *text = fcl_list(&kit16_language, &code);
    fcl_free(&code);
    return text;
}

/* Each machine had its own characters beyond ASCII. */
static void read_name(const uint8_t *bytes, char *name)
{
    int length = 0;
    for (; length < CONDITION_NAME && bytes[length]; length++)
        name[length] = (char)(bytes[length] >= ' ' && bytes[length] <= '~' ? bytes[length] : '?');
    while (length > 0 && name[length - 1] == ' ')
        name[--length] = '\0';
}

bool block_read_conditions(Block *block, size_t at, Conditions *conditions)
{
    if (!block_has(block, at, 2, "a list of conditions"))
        return false;
    int count = block_word(block, at);
    at += 2;
    for (int i = 0; i < min32(count, MOST_CONDITIONS); i++) {
        if (!block_has(block, at, CONDITION_HEAD, "a condition"))
            return false;
        size_t code = at + CONDITION_HEAD;
        size_t length = 2 * (size_t)(block_word(block, at + CONDITION_NAME) & LENGTH_BITS);
        if (!block_has(block, code, length, "a condition"))
            return false;
        Condition condition = { .fcl = block_script(block, code, code + length) };
        read_name(block->data + at, condition.name);
        ARRAY_PUSH(conditions, condition);
        at = code + length;
    }
    if (count > MOST_CONDITIONS)
        block_note(block, "Skipped all but the first %d conditions of a list", MOST_CONDITIONS);
    return true;
}
