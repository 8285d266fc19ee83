/* Comments in a hand-edited file, and the spelling of text. */
#include "support/files.h"
#include "support/random_world.h"

#include "vrstudio/world/edit.h"

#include <stdio.h>
#include <string.h>

static const char annotated[] = "# My castle\n"
                                "#\n"
                                "vrstudio: 1 # the format\n"
                                "name: '5\" nail' # a name\n"
                                "climb: 64 # the default, to be tuned\n"
                                "conditions:\n"
                                "# first\n"
                                "- fcl: | # counts\n"
                                "    ADDVAR (1,V30) ; # is no comment here\n"
                                "# second\n"
                                "- fcl: |\n"
                                "    END\n"
                                "areas: # two so far\n"
                                "- id: 1\n"
                                "  # été 😀\n"
                                "  name: 'Room #1'\n"
                                "  entrances: # none yet\n"
                                "  objects:\n"
                                "  # - {id: 9}\n"
                                "  - {id: 2, type: cuboid, pos: [0, 0, 0], size: [1, 1, 1]} # the well\n"
                                "  - id: 3\n"
                                "    type: sensor\n"
                                "    pos: [0, 0, 0]\n"
                                "    range: 5 # short-sighted\n"
                                "  tracks:\n"
                                "  - id: 1\n"
                                "    points:\n"
                                "    - [1, 2, 3] # the gate\n"
                                "    # and back\n"
                                "    - [4, 5, 6]\n"
                                "- {id: 2}\n"
                                "# shown first\n"
                                "title_screen: {heading: Hi} # short\n"
                                "# The end\n";

static Text saved(const World *world)
{
    Text text = { 0 };
    world_write(world, FORMAT_WORLD, &text);
    return text;
}

static void assert_saves_as(const void *typed, size_t size, const char *expected)
{
    World world;
    Error err;
    assert_ok(world_read(typed, size, &world, NULL, &err), &err);
    Text text = saved(&world);
    assert_string_equal(text.items, expected);
    ARRAY_FREE(&text);
    world_free(&world);
}

TEST(comments_stay_where_they_stood)
{
    assert_saves_as(annotated, strlen(annotated), annotated);
}

TEST(so_they_do_with_other_line_ends_and_in_utf_16)
{
    Text dos = { 0 };
    text_print(&dos, "\xEF\xBB\xBF");
    for (const char *at = annotated; *at; at++)
        text_append(&dos, *at == '\n' ? " \r\n" : at, *at == '\n' ? 3 : 1);
    assert_saves_as(dos.items, (size_t)dos.count, annotated);
    ARRAY_FREE(&dos);

    static const uint16_t wide[] = u"\uFEFF# \u00E9 \U0001F600\nvrstudio: 1\nareas: [{id: 1}] # last";
    assert_saves_as(wide, sizeof wide - 2, "# é 😀\nvrstudio: 1\nareas: # last\n- {id: 1}\n");
}

TEST(they_follow_their_keys_into_our_order_and_style)
{
    const char *typed = "--- # a world\n"
                        "{ areas: [\n"
                        "    {name: \"Hall\", #big\n"
                        "     id: 4},\n"
                        "    {id: 5} # empty\n"
                        "  ],\n"
                        "  view: [8, # left\n"
                        "         8, # top\n"
                        "         304, 152], vrstudio: 1 }";
    assert_saves_as(typed, strlen(typed),
                    "# a world\nvrstudio: 1\n# top\nview: [8, 8, 304, 152] # left\n"
                    "areas:\n- id: 4\n  name: Hall # big\n- {id: 5} # empty\n");
}

TEST(they_go_with_their_record_through_edits_and_undo)
{
    World world = world_from_text(annotated);
    Edit edit = edit_begin(&world);
    edit_remove(&edit, (RecordRef){ RECORD_GENERAL_CONDITION, 0, 0 });
    Object well = object_blank(OBJECT_CUBOID, 7);
    edit_replace(&edit, (RecordRef){ RECORD_OBJECT, 1, 0 }, &well);
    ((Object *)edit_change(&edit, (RecordRef){ RECORD_OBJECT, 1, 1 }))->type = OBJECT_CUBOID;
    track_remove_point(edit_change(&edit, (RecordRef){ RECORD_TRACK, 1, 0 }), 1);
    require(edit_commit(&edit, NULL));

    Text text = saved(&world);
    assert_contains(text.items, "conditions:\n# second\n- fcl: |\n    END\n");
    assert_null(strstr(text.items, "# first"));
    assert_contains(text.items,
                    "# - {id: 9}\n  - {id: 7, type: cuboid, pos: [0, 0, 0], size: [0, 0, 0]} # the well\n");
    assert_contains(text.items, "  # short-sighted\n  - {id: 3, type: cuboid");
    assert_contains(text.items, "    # and back\n    points:\n    - [1, 2, 3] # the gate\n");
    ARRAY_FREE(&text);

    edit_cancel(&edit);
    text = saved(&world);
    assert_string_equal(text.items, annotated);
    ARRAY_FREE(&text);
    world_free(&world);
}

static int indent_of(const char *line)
{
    return (int)strspn(line, " -");
}

/* Puts a numbered comment before or beside some lines, other than those of a block. Returns how many. */
static int annotate(Random *random, const char *text, Text *out)
{
    int count = 0;
    for (int block = INT32_MAX, length; *text; text += length + 1) {
        length = (int)strcspn(text, "\n");
        bool inside = length == 0 || (int)strspn(text, " ") > block;
        if (!inside && random_one_in(random, 4))
            text_print(out, "# note %d;\n", count++);
        text_append(out, text, (size_t)length);
        bool quotes = memchr(text, '"', (size_t)length);
        if (!inside && !quotes && random_one_in(random, 4))
            text_print(out, "  # note %d;", count++);
        text_print(out, "\n");
        if (!inside)
            block = !strncmp(text + length - 3, ": |", 3) || !strncmp(text + length - 3, " |2", 3)
                        ? indent_of(text)
                        : INT32_MAX;
    }
    return count;
}

TEST(no_comment_is_lost_or_changes_a_world)
{
    Random random = { 14 };
    for (int i = 0; i < 100; i++) {
        World world = random_world(&random);
        Text plain = saved(&world), typed = { 0 };
        int count = annotate(&random, plain.items, &typed);
        World loaded = world_from_text(typed.items);
        assert_true(record_equal(&world_record, &world, &loaded));
        Text text = saved(&loaded);
        const char *rest = text.items;
        for (int note = 0; note < count; note++) {
            char sought[32];
            snprintf(sought, sizeof sought, "# note %d;\n", note);
            require(rest = strstr(rest, sought));
        }
        assert_saves_as(text.items, (size_t)text.count, text.items);
        ARRAY_FREE(&plain);
        ARRAY_FREE(&typed);
        ARRAY_FREE(&text);
        world_free(&world);
        world_free(&loaded);
    }
}

TEST(an_emoji_is_written_as_itself)
{
    const char *text =
        "vrstudio: 1\nname: a😀\nconditions:\n- fcl: |\n    ; hello 😀\n    END\nareas:\n- {id: 1}\n";
    assert_saves_as(text, strlen(text), text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_stay_where_they_stood),
        cmocka_unit_test(so_they_do_with_other_line_ends_and_in_utf_16),
        cmocka_unit_test(they_follow_their_keys_into_our_order_and_style),
        cmocka_unit_test(they_go_with_their_record_through_edits_and_undo),
        cmocka_unit_test(no_comment_is_lost_or_changes_a_world),
        cmocka_unit_test(an_emoji_is_written_as_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
