#include "support/testing.h"
#include "vrstudio/fcl/kit16.h"

#include <string.h>

static FclCode compiled(const Language *language, const char *text)
{
    FclCode code;
    Error err;
    assert_ok(fcl_compile(language, text, &code, &err), &err);
    return code;
}

static void assert_lists_as(const char *text, const char *listing)
{
    FclCode code = compiled(&kit16_language, text);
    char *listed = fcl_list(&kit16_language, &code);
    assert_string_equal(string_or_empty(listed), listing);
    free(listed);
    fcl_free(&code);
}

static void assert_same_code(const FclCode *a, const FclCode *b)
{
    require(a->instructions.count == b->instructions.count && a->loop_count == b->loop_count);
    for (int i = 0; i < a->instructions.count; i++) {
        const FclInstruction *x = &a->instructions.items[i];
        const FclInstruction *y = &b->instructions.items[i];
        require(x->opcode == y->opcode && x->command == y->command && x->jump == y->jump &&
                x->loop == y->loop);
        require(x->operand_count == y->operand_count);
        for (int n = 0; n < x->operand_count; n++) {
            FclOperand p = fcl_operand(a, x, n);
            FclOperand q = fcl_operand(b, y, n);
            require(p.form == q.form && p.length == q.length &&
                    (p.form == FORM_STRING || p.value == q.value));
            for (int c = 0; c < p.length; c++)
                assert_int_equal(a->characters.items[p.value + c], b->characters.items[q.value + c]);
        }
    }
}

TEST(every_row_is_found_by_name_short_name_and_opcode_and_has_a_good_example)
{
    for (int i = 0; i < kit16_language.command_count; i++) {
        const FclCommand *command = &kit16_language.commands[i];
        const char *brief = command->short_name ? command->short_name : command->name;
        assert_ptr_equal(language_find(&kit16_language, command->name, strlen(command->name)), command);
        assert_ptr_equal(language_find(&kit16_language, brief, strlen(brief)), command);
        assert_ptr_equal(language_command(&kit16_language, command->opcode), command);
        assert_contains(command->example, command->name);
        FclCode code = compiled(&kit16_language, command->example);
        fcl_free(&code);
    }
}

TEST(case_spacing_comments_and_short_forms_make_no_difference)
{
    const char *listing =
        "IF ACTIVATED? AND VAR=? (V30,1)\nTHEN\n  INVIS (2,3)\nELSE\n  ADDVAR (-5,V31)\nENDIF";
    assert_lists_as("if act?and v=?(v30,+1)then iv(2,3)else add(-5,V031)endif", listing);
    assert_lists_as("\uFEFFIF ; why\r\n\tAct? AND\rV=? (\n V30 , ; first\n 1 )\u00A0THEN IV (2,3) ELSE\n\n"
                    "ADD (-5,V31) ENDIF () ;",
                    listing);
    assert_lists_as(
        "col? sub(1,v30) set(1,v30) tog(1) ex(1) v>?(1,2) v<?(1,2)",
        "COLLIDED?\nSUBVAR (1,V30)\nSETVAR (1,V30)\nTOGVIS (1)\nEXECUTE (1)\nVAR>? (1,2)\nVAR<? (1,2)");
    assert_lists_as("VAR=? (-2147483648,2147483647)", "VAR=? (-2147483648,2147483647)");
    assert_lists_as(NULL, "");
    assert_lists_as("; nothing", "");
}

static const struct {
    const char *text;
    int line, column;
    const char *message;
} bad_scripts[] = {
    { "WAIT\r\n  INVSI (2)", 2, 3, "INVSI is not a command; did you mean \"INVIS\"?" },
    { "if shot then", 1, 4, "did you mean \"SHOT?\"?" },
    { "invisible (2)", 1, 1, "did you mean \"INVIS\"?" },
    { "VAR= (1,2)", 1, 1, "did you mean \"VAR=?\"?" },
    { "DESTORY (2)", 1, 1, "did you mean \"DESTROY\"?" },
    { "IF not THEN", 1, 4, "A test should follow NOT" },
    { "NOT SHOT?", 1, 1, "NOT goes after IF, AND or OR" },
    { "IF VAR>=? (V30,1)", 1, 4, "as in IF V30 >= 1" },
    { "THEN coins = 1", 1, 6, "such as LET coins = 1" },
    { "IF coins THEN", 1, 4, "as in coins = 1" },
    { "IF coins != 1", 1, 10, "write <> or NOT" },
    { "IF (a > 1) THEN", 1, 4, "A test has no brackets round it" },
    { "IF light > 1", 1, 4, "needs single quotes: 'light'" },
    { "GOTO (Start)", 1, 7, "needs single quotes: 'Start'" },
    { "LET distance = 1", 1, 5, "needs single quotes: 'distance'" },
    { "VIS ('Door)", 1, 6, "closing '" },
    { "LET 3 = a", 1, 5, "A variable goes here; write LET variable = value" },
    { "LET a + 1 = a", 1, 5, "A variable goes here" },
    { "LET a 1", 1, 1, "The = is missing" },
    { "LET a = (1 + 2", 1, 9, "This bracket is never closed" },
    { "LET a = 1 +\nWAIT", 2, 1, "A value should come here, not WAIT" },
    { "LET a = MIN (1)", 1, 9, "The b is missing; write MIN (a,b)" },
    { "LET a = 1 - 2147483648", 1, 13, "out of range" },
    { "RANDOM (6)", 1, 1, "RANDOM gives a value" },
    { "SETVAR (1,a + 1)", 1, 11, "A variable goes here" },
    { "OPCODE (49,door)", 1, 12, "neither names nor expressions" },
    { "OPCODE (65536,1,2)", 1, 1, "from 0 to 65535" },
    { "WAIT opens the gate", 1, 6, "opens is not a command; a comment starts with ;" },
    { "VIS 4", 1, 5, "The brackets are missing; write VIS (object [,area])" },
    { "VIS", 1, 1, "The object is missing" },
    { "SETVAR (1)", 1, 1, "The variable is missing; write SETVAR (value,variable)" },
    { "VIS (1,2,3)", 1, 10, "Too many values" },
    { "VIS (1,)", 1, 1, "A value is missing" },
    { "VIS (1 2)", 1, 8, "A comma is missing" },
    { "VIS (1\nWAIT", 1, 1, "The closing bracket is missing" },
    { "IF (SHOT?) THEN", 1, 1, "IF takes nothing in brackets" },
    { "WAIT (5)", 1, 7, "No value goes here" },
    { "WAIT 5", 1, 6, "A command should come here, not 5" },
    { "NOTV (V256)", 1, 7, "There is no variable V256; they run from V0 to V255" },
    { "DELAY (2147483648)", 1, 8, "out of range" },
    { "DELAY (-99999999999999999999999999)", 1, 8, "out of range" },
    { "DELAY (1.5)", 1, 9, "numbers are whole" },
    { "PRINT (\"HI,1)\nWAIT", 1, 8, "closing \"" },
    { "PRINT (\u201CHI\u201D,1)", 1, 8, "straight double quotes" },
    { "PRINT (1,1)", 1, 8, "Text in quotes goes here" },
    { "PRINT (\"\u0416\u0416\",\"B\")", 1, 13, "A number or variable goes here" },
    { "// note", 1, 1, "a comment starts with ;" },
    { "WAIT \xFF", 1, 6, "U+FFFD" },
    { "OPCODE (V1)", 1, 1, "OPCODE starts with a number" },
};

TEST(errors_give_the_place_and_what_to_do)
{
    for (int i = 0; i < COUNT_OF(bad_scripts); i++) {
        FclCode code;
        Error err;
        assert_false(fcl_compile(&kit16_language, bad_scripts[i].text, &code, &err));
        assert_contains(err.message, bad_scripts[i].message);
        assert_int_equal(err.line, bad_scripts[i].line);
        assert_int_equal(err.column, bad_scripts[i].column);
        assert_null(code.instructions.items);
    }
}

TEST(expressions_and_names_list_with_only_the_brackets_and_quotes_that_they_need)
{
    assert_lists_as("let a=(b+c)*-d-(e-f)+(g*h)%-(2)", "LET a = (b + c) * -d - (e - f) + g * h % -2");
    assert_lists_as("if(a+1)*2>=v30 and not not b<>1 or not vis?('Old gate')then",
                    "IF (a + 1) * 2 >= V30 AND b <> 1\nOR NOT VIS? (Old_gate)\nTHEN");
    assert_lists_as("MOVE ('Bob''s #2','V1',min(v2_x,\u0416\u00E9))",
                    "MOVE ('Bob''s #2','V1',MIN (v2_x,\u0416\u00E9))");
    assert_lists_as("IF v=1 AND var<2 AND shot>3", "IF v = 1 AND var < 2 AND shot > 3");
}

TEST(one_value_may_have_200_operations_however_they_nest)
{
    static const char *const shapes[][2] = { { "(", ")" }, { "-", "" }, { "1+", "" }, { "ABS(", ")" } };
    for (int shape = 0; shape < COUNT_OF(shapes); shape++) {
        static const int depths[] = { FCL_MOST_OPERATIONS, FCL_MOST_OPERATIONS + 1, 50000 };
        for (int i = 0; i < COUNT_OF(depths); i++) {
            Text text = { 0 };
            text_print(&text, "LET V30 = ");
            for (int part = 0; part <= 2 * depths[i]; part++)
                text_print(&text, "%s", part == depths[i] ? "V1" : shapes[shape][part > depths[i]]);
            FclCode code;
            Error err;
            assert_int_equal(fcl_compile(&kit16_language, text.items, &code, &err), i == 0);
            if (i > 0)
                assert_contains(err.message, "at most 200 operators");
            fcl_free(&code);
            ARRAY_FREE(&text);
        }
    }
}

TEST(only_what_release_1_cannot_compile_is_modern)
{
    static const char *const old[] = { "IF () VAR=? (-1,+1) THEN WIN", "OPCODE (65535)", "; LET a = 1",
                                       "PRINT (\"{a}\",1)", "VIS (door" };
    static const char *const modern[] = { "VIS (door)", "VIS ((1))",   "VIS (- 1)",    "VIS (1+1)",
                                          "IF V1 = 1",  "LET V30 = 1", "IF NOT SHOT?", "VIS (+V1)" };
    for (int i = 0; i < COUNT_OF(old); i++)
        assert_false(kit16_is_modern(old[i]));
    for (int i = 0; i < COUNT_OF(modern); i++)
        assert_true(kit16_is_modern(modern[i]));
}

TEST(a_template_has_values_in_braces_and_a_parameter_may_repeat)
{
    static const FclCommand commands[] = {
        { "POLL", .opcode = OP_ADDED,
          .parameters = { { OPERAND_TEMPLATE, "text" },
                          { OPERAND_TEMPLATE, "answer" },
                          { OPERAND_VARIABLE, "v" } },
          .repeats = 2 },
    };
    Language polling = kit16_language;
    polling.commands = commands;
    polling.command_count = COUNT_OF(commands);
    FclCode code = compiled(&polling, "poll(\"\u0416{ a+1 }{{{b}}} }\",\"{2}\",\"\",\"x{'c d'}\",e)");
    char *listed = fcl_list(&polling, &code);
    assert_string_equal(listed, "POLL (\"\u0416{a + 1}{{{b}}} }}\",\"{2}\",\"\",\"x{c_d}\",e)");
    assert_memory_equal(&code.operands.items[0].span, (&(FclSpan){ 10, 1, 1, 10 }), sizeof(FclSpan));
    free(listed);
    fcl_free(&code);

    static const char *const mistakes[][2] = {
        { "POLL (\"{a\",\"}\",e)", "a } should follow" },
        { "POLL (\"{}\",\"\",e)", "a } should follow" },
        { "POLL (\"{a ; \",\"\",e)\n}", "a } should follow" },
        { "POLL (\"{a +}\",\"\",e)", "} here" },
        { "POLL (\"\",\"\",\"\")", "A variable goes here; write POLL (text,answer,...,v)" },
        { "POLL (\"\",'e')", "Text in double quotes goes here" },
        { "POLL (\"\",\"\",\"\",\"\",\"\",e)", "At most 3 may be given" },
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Error err;
        assert_false(fcl_compile(&polling, mistakes[i][0], &code, &err));
        assert_contains(err.message, mistakes[i][1]);
    }
}

TEST(instructions_and_operands_know_their_place)
{
    FclCode code = compiled(&kit16_language, "WAIT\n  vis ( 41 ) ; shown");
    const FclInstruction *vis = &code.instructions.items[1];
    assert_memory_equal(&vis->span, (&(FclSpan){ 7, 10, 2, 3 }), sizeof(FclSpan));
    FclOperand object = fcl_operand(&code, vis, 0);
    assert_memory_equal(&object.span, (&(FclSpan){ 13, 2, 2, 9 }), sizeof(FclSpan));
    assert_int_equal(fcl_operand(&code, vis, 1).value, 0);
    fcl_free(&code);
}

TEST(skimming_keeps_what_follows_a_mistake)
{
    FclCode code = { 0 };
    assert_false(fcl_skim(&kit16_language, "VIS (1 BOGUS (7) @ INVIS (2)", &code, NULL));
    require(code.instructions.count == 2);
    assert_int_equal(fcl_operand(&code, &code.instructions.items[0], 0).value, 1);
    assert_int_equal(fcl_operand(&code, &code.instructions.items[1], 0).value, 2);
    fcl_free(&code);
}

/* Skips as the rules of the language put it, one instruction at a time. */
static int skip_from(const FclCode *code, int start)
{
    bool stops_at_else = code->instructions.items[start].opcode == OP_THEN;
    for (int i = start + 1, level = 0; i < code->instructions.count; i++) {
        int opcode = code->instructions.items[i].opcode;
        if (level == 0 && (opcode == OP_ENDIF || (opcode == OP_ELSE && stops_at_else)))
            return i + 1;
        level += (opcode == OP_IF) - (opcode == OP_ENDIF);
    }
    return code->instructions.count;
}

TEST(jumps_land_where_a_skip_would_end_whatever_the_structure)
{
    static const char *const words[] = { "IF", "THEN", "ELSE", "ENDIF", "WAIT" };
    Random random = { 1 };
    for (int round = 0; round < 2000; round++) {
        Text text = { 0 };
        for (int i = 0; i < 14; i++)
            text_print(&text, "%s ", words[random_between(&random, 0, COUNT_OF(words) - 1)]);
        FclCode code = compiled(&kit16_language, text.items);
        for (int i = 0; i < code.instructions.count; i++)
            if (code.instructions.items[i].opcode == OP_THEN || code.instructions.items[i].opcode == OP_ELSE)
                assert_int_equal(code.instructions.items[i].jump, skip_from(&code, i));
        fcl_free(&code);
        ARRAY_FREE(&text);
    }
}

TEST(loops_pair_by_nesting_across_ifs)
{
    FclCode code = compiled(&kit16_language, "AGAIN LOOP (1) LOOP (2) LOOP (3) IF THEN AGAIN ENDIF AGAIN");
    const FclInstruction *list = code.instructions.items;
    assert_int_equal(code.loop_count, 2);
    assert_true(list[0].loop == FCL_NO_LOOP && list[1].loop == FCL_NO_LOOP);
    assert_true(list[6].loop == list[3].loop && list[6].jump == 4);
    assert_true(list[8].loop == list[2].loop && list[8].jump == 3 && list[8].loop != list[6].loop);
    fcl_free(&code);
}

TEST(a_backslash_is_the_kits_escape_unless_it_spells_a_character)
{
    FclCode code = compiled(&kit16_language, "PRINT (\"\\N\\\"\\\\\\x00\\xg;\u0416\",1)");
    const int32_t expected[] = { FCL_ESCAPE, 'N', '"', '\\', 0, FCL_ESCAPE, 'x', 'g', ';', 0x416 };
    assert_int_equal(code.characters.count, COUNT_OF(expected));
    assert_memory_equal(code.characters.items, expected, sizeof expected);
    fcl_free(&code);
}

TEST(kit_words_decode_to_a_listing)
{
    static const uint8_t words[] = "\x00\x40\x00\x03\x00\x41\x02\x11\x7F\xFB\x80\x1E"
                                   "\x04\x83\x00\x03H\x1BN\x00\x00\x01\x00\x43"
                                   "\x02\x61\x12\x34\x56\x78\x01\xEE\x00\x07\x00\x31\x03\x36\x00\x01";
    FclCode code = kit16_decode(words, sizeof words / 2);
    char *listed = fcl_list(&kit16_language, &code);
    assert_string_equal(listed, "IF SHOT?\nTHEN\n  ADDVAR (-5,V30)\n  PRINT (\"H\\N\",1)\nENDIF\nAGAIN\n"
                                "OPCODE (238,7)\nOPCODE (49)\nOPCODE (54,1)");
    free(listed);
    fcl_free(&code);
}

static void add_random_instruction(Random *random, Bytes *bytes)
{
    static const uint8_t awkward[] = { FCL_ESCAPE, '"', '\\', 'x', '4', 'N', 0, '\n', ' ', ';' };
    const FclCommand *command =
        &kit16_language.commands[random_between(random, 0, kit16_language.command_count - 1)];
    bool prints = random_one_in(random, 5);
    int letters = random_between(random, 0, 12);
    int words = prints ? 2 + (letters + 1) / 2 : command_parameter_count(command);
    words = random_one_in(random, 8) ? random_between(random, 0, 6) : words;
    int opcode = prints                      ? OP_PRINT
                 : random_one_in(random, 10) ? random_between(random, 0, 255)
                                             : command->opcode;
    const uint8_t head[] = { (uint8_t)words, (uint8_t)opcode, 0, (uint8_t)letters };
    for (int i = 0; i < 2 + 2 * words; i++)
        ARRAY_PUSH(bytes, i < (prints ? 4 : 2) ? head[i]
                          : random_one_in(random, 2)
                              ? awkward[random_between(random, 0, COUNT_OF(awkward) - 1)]
                              : (uint8_t)random_between(random, 0, 255));
}

TEST(listing_and_recompiling_any_code_gives_the_same_code)
{
    Random random = { 1991 };
    for (int round = 0; round < 3000; round++) {
        Bytes bytes = { 0 };
        for (int count = random_between(&random, 1, 30); count > 0; count--)
            add_random_instruction(&random, &bytes);
        FclCode code = kit16_decode(bytes.items, (size_t)bytes.count / 2 - random_one_in(&random, 4));
        char *listed = fcl_list(&kit16_language, &code);
        FclCode again = compiled(&kit16_language, listed);
        assert_same_code(&code, &again);
        free(listed);
        fcl_free(&again);
        fcl_free(&code);
        ARRAY_FREE(&bytes);
    }
}

TEST(any_text_compiles_or_is_refused_at_a_place)
{
    static const char *const scraps[] = { "VIS",  "PRINT", "OPCODE", "(",    ")",        ",",      "\"",
                                          "\\",   "7",     "V",      "-",    ";",        "\n",     "\r",
                                          " ",    "?",     "x",      "\xC2", "\xEF\xBB", "\u0416", "IF ",
                                          "LET ", "NOT ",  "MIN",    "=",    "*",        "'" };
    Random random = { 5 };
    for (int round = 0; round < 20000; round++) {
        Text text = { 0 };
        for (int count = random_between(&random, 1, 10); count > 0; count--)
            text_print(&text, "%s", scraps[random_between(&random, 0, COUNT_OF(scraps) - 1)]);
        FclCode code;
        Error err;
        if (!fcl_compile(&kit16_language, text.items, &code, &err))
            assert_true(err.line >= 1 && err.column >= 1 && err.message[0]);
        fcl_free(&code);
        ARRAY_FREE(&text);
    }
}

TEST(another_language_brings_its_own_words_limits_and_punctuation)
{
    static const FclCommand commands[] = {
        { "SETV", .opcode = 1,
          .parameters = { { OPERAND_VALUE, "value" }, { OPERAND_VARIABLE, "variable" } } },
    };
    const Language tiny = { commands, COUNT_OF(commands), .greatest_number = 255, .variable_count = 128 };
    FclCode code = compiled(&tiny, "setv 5 10 SETV V1 2");
    char *listed = fcl_list(&tiny, &code);
    assert_string_equal(listed, "SETV 5 10\nSETV V1 2");
    free(listed);
    fcl_free(&code);
    Error err;
    assert_false(fcl_compile(&tiny, "SETV 256 1", &code, &err));
    assert_contains(err.message, "from 0 to 255");
    assert_false(fcl_compile(&tiny, "SETV 1", &code, &err));
    assert_contains(err.message, "write SETV value variable");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_is_found_by_name_short_name_and_opcode_and_has_a_good_example),
        cmocka_unit_test(case_spacing_comments_and_short_forms_make_no_difference),
        cmocka_unit_test(errors_give_the_place_and_what_to_do),
        cmocka_unit_test(expressions_and_names_list_with_only_the_brackets_and_quotes_that_they_need),
        cmocka_unit_test(one_value_may_have_200_operations_however_they_nest),
        cmocka_unit_test(only_what_release_1_cannot_compile_is_modern),
        cmocka_unit_test(a_template_has_values_in_braces_and_a_parameter_may_repeat),
        cmocka_unit_test(instructions_and_operands_know_their_place),
        cmocka_unit_test(skimming_keeps_what_follows_a_mistake),
        cmocka_unit_test(jumps_land_where_a_skip_would_end_whatever_the_structure),
        cmocka_unit_test(loops_pair_by_nesting_across_ifs),
        cmocka_unit_test(a_backslash_is_the_kits_escape_unless_it_spells_a_character),
        cmocka_unit_test(kit_words_decode_to_a_listing),
        cmocka_unit_test(listing_and_recompiling_any_code_gives_the_same_code),
        cmocka_unit_test(any_text_compiles_or_is_refused_at_a_place),
        cmocka_unit_test(another_language_brings_its_own_words_limits_and_punctuation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
