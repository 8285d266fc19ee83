#include "save_1991.h"

#include "../dialogs/file_selector.h"
#include "../search/find_problems.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/formats/vintage.h"
#include "vrstudio/world/dos.h"

static const char title[] = "Save for 1991";

/* Lists the refusals, if there are any. Otherwise *differences is how many of those there are. */
static bool write_file(Editor *editor, int row, Bytes *file, int *differences)
{
    Problems problems = { 0 };
    transactions_lift(&editor->document);
    bool good = vintage_write(&vintages[row], &editor->document.world, file, &problems);
    if (!good)
        list_vintage_problems(editor, "Not saved: 1991 cannot have what is marked ERROR", row);
    *differences = problems.count;
    problems_free(&problems);
    return good;
}

static bool save_file(Editor *editor, const char *path, int row, Error *err)
{
    Bytes file;
    int differences;
    if (!write_file(editor, row, &file, &differences))
        return true;
    bool saved = vintage_save(path, &file, err);
    if (saved)
        shell_notice(&editor->shell, "Saved %s, %d bytes", path_name(path), file.count);
    if (saved && differences)
        list_vintage_problems(editor, "Saved. This is how the game will differ in 1991", row);
    ARRAY_FREE(&file);
    return saved;
}

static void choose_file(Editor *editor, int answer, const void *rows)
{
    int row = ((const int *)rows)[answer], differences;
    Bytes file;
    if (!write_file(editor, row, &file, &differences))
        return;
    char *name = path_with_extension(editor->document.name, vintages[row].ending);
    select_file(&editor->shell, (FileRequest){ title, "SAVE", vintages[row].ending, name, .saving = true,
                                               .chosen = save_file, .argument = row });
    free(name);
    ARRAY_FREE(&file);
}

void save_for_1991(Editor *editor)
{
    int rows[MOST_ANSWERS] = { 0 }, count = 0;
    Question question = { title, .answered = choose_file, .context = rows, .context_size = sizeof rows };
    Text text = { 0 };
    for (int row = 0; vintages[row].ending && count < MOST_ANSWERS; row++) {
        if (!vintage_holds(&vintages[row], &editor->document.world))
            continue;
        text_print(&text, "%s%s", count ? "\n\n" : "", vintages[row].purpose);
        question.answers[count] = vintages[row].label;
        rows[count++] = row;
    }
    question.text = text.items;
    if (count == 1)
        choose_file(editor, 0, rows);
    else
        ask(&editor->shell, question);
    ARRAY_FREE(&text);
}

bool is_dos_edition(const Viewport *viewport)
{
    return viewport->document->world.edition == EDITION_DOS;
}

/* A world that leaves the edition goes on playing as it did. */
static void change_edition(Edit *edit)
{
    bool to_dos = edit->world->edition != EDITION_DOS;
    World *world = edit_change(edit, (RecordRef){ .kind = RECORD_WORLD });
    world->edition = to_dos ? EDITION_DOS : EDITION_16_BIT;
    if (to_dos) {
        world->keys = PRESET_CLASSIC;
        dos_settle(world);
    }
    for (int i = 0; i < world->areas.count; i++) {
        Area *area = edit_change(edit, (RecordRef){ RECORD_AREA, 0, i });
        area->step = to_dos ? 0 : dos_step(world);
    }
}

static void switch_now(Editor *editor, int answer, const void *context)
{
    (void)answer;
    (void)context;
    Edit edit = document_edit(&editor->document);
    change_edition(&edit);
    if (!shell_apply(&editor->shell, &edit))
        return;
    shell_notice(&editor->shell, "The world is now of the %s edition",
                 world_edition(&editor->document.world)->title);
    Problems problems = { 0 };
    vintage_check(&editor->document.world, &problems);
    if (problems_first_error(&problems))
        list_problems(editor);
    problems_free(&problems);
}

void switch_edition(Editor *editor)
{
    if (is_dos_edition(&editor->viewport)) {
        switch_now(editor, 0, NULL);
        return;
    }
    ask(&editor->shell,
        (Question){
            "1991 DOS edition",
            "The world will get the 1991 runner's keys, pace, step, height and view. Nothing is taken out "
            "of it: Problems will list whatever 1991 cannot have.\n\nUndo brings back its own settings.",
            { "OKAY" },
            .answered = switch_now });
}
