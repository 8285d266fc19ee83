#include "make_game.h"

#include "../dialogs/file_selector.h"
#include "../scripts/script_editor.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/formats/make.h"
#include "vrstudio/world/check.h"

enum { MOST_WARNINGS_SHOWN = 3 };

static const struct {
    const char *title, *extension, *extensions;
} kinds[] = {
    [MAKE_PAGE] = { "Make a web page", ".html", ".html .htm" },
    [MAKE_LINUX] = { "Make a Linux program", "", NULL },
    [MAKE_WINDOWS] = { "Make a Windows program", ".exe", ".exe" },
};

static bool write_game(Editor *editor, const char *path, int kind, Error *err)
{
    if (!world_is_spared(path, false, err) || !make_game(&editor->document.world, (MakeKind)kind, path, err))
        return false;
    shell_notice(&editor->shell, "Made %s", path_name(path));
    return true;
}

/* The answers are in the order of MakeKind. */
static void choose_file(Editor *editor, int kind, const void *context)
{
    (void)context;
    Error err;
    if (!make_available((MakeKind)kind, &err)) {
        alert(&editor->shell, "%s", err.message);
        return;
    }
    const char *source = editor->document.origin.path;
    char *name = path_with_extension(source ? path_name(source) : "game", kinds[kind].extension);
    select_file(&editor->shell, (FileRequest){ .title = kinds[kind].title,
                                               .okay = "MAKE",
                                               .extensions = kinds[kind].extensions,
                                               .name = name,
                                               .saving = true,
                                               .chosen = write_game,
                                               .argument = kind });
    free(name);
}

static void offer_kinds(Editor *editor, const Problems *warnings)
{
    Text text = { 0 };
    text_print(&text, "A web page plays in any browser, on a phone too. A program is for one system.");
    for (int i = 0; i < min32(warnings->count, MOST_WARNINGS_SHOWN); i++) {
        text_print(&text, "\n\nWarning: ");
        problem_describe(&editor->document.world, &warnings->items[i], &text);
    }
    if (warnings->count > MOST_WARNINGS_SHOWN)
        text_print(&text, "\n\nAnd %d more.", warnings->count - MOST_WARNINGS_SHOWN);
    ask(&editor->shell,
        (Question){ "Make", text.items, { "WEB PAGE", "LINUX", "WINDOWS" }, .answered = choose_file });
    ARRAY_FREE(&text);
}

/* The problem's text is gone by now. */
static void go_to_error(Editor *editor, int answer, const void *context)
{
    (void)answer;
    const Problem *error = context;
    script_editor_open(editor, error->ref, error->span.line);
}

static void offer_error(Editor *editor, const Problem *error)
{
    Text text = { 0 };
    text_print(&text, "The game cannot be made until this is put right.\n\n");
    problem_describe(&editor->document.world, error, &text);
    ask(&editor->shell, (Question){ "Make", text.items, { "SHOW ME" }, go_to_error, error, sizeof *error });
    ARRAY_FREE(&text);
}

void make_world(Editor *editor)
{
    Problems problems = { 0 };
    check_design(&editor->document.world, &problems);
    const Problem *error = problems_first_error(&problems);
    if (error)
        offer_error(editor, error);
    else
        offer_kinds(editor, &problems);
    problems_free(&problems);
}
