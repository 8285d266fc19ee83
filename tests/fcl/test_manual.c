/* The examples in the docs, and docs/reference/fcl.md against the table of commands. */
#include "support/testing.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/formats/file.h"

#include <string.h>

#define REFERENCE PROJECT_DIR "/docs/reference/fcl.md"

static char *read_manual(const char *path)
{
    Bytes bytes;
    Error err;
    assert_ok(file_read(path, 1 << 20, &bytes, &err), &err);
    return (char *)bytes.items;
}

/* Compiles the text from start up to end, and returns whether it uses the opcode. */
static bool example_uses(const char *start, const char *end, int opcode)
{
    require(start && end);
    Text text = { 0 };
    text_append(&text, start, (size_t)(end - start));
    FclCode code;
    Error err;
    assert_ok(fcl_compile(&kit16_language, text.items, &code, &err), &err);
    bool used = false;
    ARRAY_EACH (const FclInstruction, instruction, &code.instructions)
        used = used || instruction->opcode == opcode || (instruction->negated && opcode == OP_NOT);
    ARRAY_EACH (const FclInstruction, operation, &code.operations)
        used = used || operation->opcode == opcode;
    fcl_free(&code);
    ARRAY_FREE(&text);
    return used;
}

/* Returns how many there are. */
static int compile_blocks(const char *path)
{
    char *manual = read_manual(path);
    int blocks = 0;
    for (const char *at = manual; (at = strstr(at, "```fcl\n")); blocks++) {
        at += strlen("```fcl\n");
        example_uses(at, strstr(at, "```"), OP_NOP);
    }
    free(manual);
    return blocks;
}

TEST(every_block_of_fcl_compiles)
{
    assert_true(compile_blocks(REFERENCE) >= 12);
    assert_true(compile_blocks(PROJECT_DIR "/docs/manual/motion.md") >= 4);
    assert_true(compile_blocks(PROJECT_DIR "/docs/manual/tutorial.md") >= 1);
}

TEST(each_spelling_of_1991_and_its_counterpart_compile)
{
    char *manual = read_manual(REFERENCE);
    const char *at = strstr(manual, "| In 1991 | Today |");
    require(at);
    int examples = 0;
    for (const char *end = strstr(at, "\n\n"); (at = strchr(at, '`')) && at < end; examples++) {
        const char *close = strchr(at + 1, '`');
        example_uses(at + 1, close, OP_NOP);
        at = close + 1;
    }
    assert_true(examples >= 12);
    free(manual);
}

TEST(every_command_has_a_row_with_its_short_form_and_an_example_that_uses_it)
{
    char *manual = read_manual(REFERENCE);
    for (int i = 0; i < kit16_language.command_count; i++) {
        const FclCommand *command = &kit16_language.commands[i];
        Text head = { 0 };
        text_print(&head, "\n| `");
        language_usage(&kit16_language, command, &head);
        text_print(&head, command->short_name ? "` | `%s` |" : "` | %s |",
                   string_or_empty(command->short_name));
        const char *row = strstr(manual, head.items);
        if (!row)
            stop_test(head.items, __FILE__, __LINE__);
        const char *example = strstr(row + head.count, "| `");
        require(example);
        assert_true(example_uses(example + 3, strstr(example, "` |\n"), command->opcode));
        ARRAY_FREE(&head);
    }
    free(manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_block_of_fcl_compiles),
        cmocka_unit_test(each_spelling_of_1991_and_its_counterpart_compile),
        cmocka_unit_test(every_command_has_a_row_with_its_short_form_and_an_example_that_uses_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
