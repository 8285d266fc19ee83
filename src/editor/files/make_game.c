#include "make_game.h"

#include "../dialogs/file_selector.h"
#include "../dialogs/form_dialog.h"
#include "../media/side_panel.h"
#include "../scripts/script_editor.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/formats/make.h"
#include "vrstudio/world/check.h"

#include <string.h>

enum { MOST_WARNINGS_SHOWN = 3, NAMING_WIDTH = 416 };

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
    editor->shell.guide.made = true;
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

static bool run_naming(Editor *editor, void *state)
{
    Draft *draft = state;
    Ui *ui = &editor->shell.ui;
    Rect inside = ui_dialog(ui, "Name of the game", NAMING_WIDTH,
                            2 * LINE_HEIGHT + WIDGET_HEIGHT + 2 * MARGIN + BUTTON_HEIGHT);
    ui_paragraph(ui, cut_top(&inside, 2 * LINE_HEIGHT, MARGIN),
                 "Players see it as the title of their page or window. World settings can change it later.");
    draft_form(ui, cut_top(&inside, WIDGET_HEIGHT, MARGIN), draft);
    bool stays = draft_answer(editor, draft, inside);
    if (draft->applied)
        make_world(editor);
    return stays;
}

static bool check_named(const World *world, const Draft *draft, Error *err)
{
    (void)world;
    const char *name = ((const World *)draft->record)->name;
    return name[strspn(name, " ")] || error_set(err, "Type a name for the game.");
}

/* The file's name is offered. */
static void ask_for_name(Editor *editor)
{
    static const char *const keys[] = { "name", NULL };
    const Document *document = &editor->document;
    Draft draft = draft_new(document, (RecordRef){ .kind = RECORD_WORLD }, &document->world, keys);
    char *stem =
        path_with_extension(document->origin.path ? path_name(document->origin.path) : "My game", "");
    name_after_file(((World *)draft.record)->name, stem);
    free(stem);
    draft.changed = true;
    draft.check = check_named;
    dialog_open(&editor->shell,
                (Pane){ run_naming, draft_release, .state = memory_copy(&draft, sizeof draft) });
}

void make_world(Editor *editor)
{
    Problems problems = { 0 };
    check_design(&editor->document.world, &problems);
    const Problem *error = problems_first_error(&problems);
    if (error)
        offer_error(editor, error);
    else if (!*editor->document.world.name)
        ask_for_name(editor);
    else
        offer_kinds(editor, &problems);
    problems_free(&problems);
}
