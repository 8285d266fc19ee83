#include "music.h"

#include "../dialogs/confirm_delete.h"
#include "../dialogs/file_selector.h"
#include "../scripts/side_list.h"
#include "../shell/apply.h"
#include "../workbench.h"
#include "side_panel.h"
#include "vrstudio/formats/music.h"
#include "vrstudio/world/references.h"

#include <string.h>

enum { TUNES_WIDTH = 400, LIST_HEIGHT = 16 * LINE_HEIGHT + 2, NEW_TUNE = -1, KILOBYTE = 1024 };

typedef struct {
    const Host *host;
    ListState list;
    int count; /* of the tunes, when they were last listed */
} MusicDialog;

static void hear(const Host *host, const Tune *tune)
{
    host->play_music(host->context, tune);
}

static void tune_row(const void *context, int index, Text *out)
{
    const Document *document = context;
    const Tune *tune = &document->world.tunes.items[index];
    const TuneFormat *format = tune_format(&tune->file);
    text_print(out, "%03d %s\t%s%s, %d KB", tune->id, tune->name,
               document_area(document)->music == tune->id ? "this area, " : "",
               format ? format->name : "damaged", (tune->file.count + KILOBYTE - 1) / KILOBYTE);
}

/* Without its extension, so that a script can say MUSIC (theme). */
static void name_tune(const World *world, Tune *tune, const char *path)
{
    Text name = { 0 };
    text_append(&name, path_name(path), strlen(path_name(path)) - strlen(path_extension(path)));
    name_after_file(tune->name, string_or_empty(name.items));
    ARRAY_FREE(&name);
    ARRAY_EACH (const Tune, other, &world->tunes)
        if (string_same(other->name, tune->name))
            *tune->name = '\0';
}

/* A script may have been written before its tune was loaded, so a number that one uses counts as free. */
static int32_t free_number(const World *world)
{
    int32_t id = 1;
    while (world_tune(world, id))
        id++;
    return id;
}

static bool take_tune(Editor *editor, const char *path, int index, Error *err)
{
    const World *world = &editor->document.world;
    Tune tune = index == NEW_TUNE ? (Tune){ .id = free_number(world) } : world->tunes.items[index];
    if (!tune_load(path, &tune.file, err))
        return false;
    Edit edit = document_edit(&editor->document);
    if (index == NEW_TUNE) {
        name_tune(world, &tune, path);
        edit_add(&edit, RECORD_TUNE, 0, &tune);
    } else {
        edit_replace(&edit, (RecordRef){ RECORD_TUNE, 0, index }, &tune);
    }
    bool taken = document_commit(&editor->document, &edit, err);
    if (taken)
        hear(editor->shell.host, &tune);
    ARRAY_FREE(&tune.file);
    return taken;
}

static void ask_for_file(Editor *editor, int index)
{
    select_file(&editor->shell, (FileRequest){ "Load tune", "LOAD", ".mod .s3m .xm .it .ogg",
                                               .chosen = take_tune, .argument = index });
}

static void give_to_area(Editor *editor, int32_t tune)
{
    Document *document = &editor->document;
    Edit edit = document_edit(document);
    Area *area = edit_change(&edit, ref_find(&document->world, RECORD_AREA, 0, document->area));
    area->music = area->music == tune ? 0 : tune;
    shell_apply(&editor->shell, &edit);
}

static void run_buttons(Editor *editor, Rect side, int index)
{
    Ui *ui = &editor->shell.ui;
    const World *world = &editor->document.world;
    RecordRef ref = { RECORD_TUNE, 0, index };
    const Tune *tune = ref_record(world, ref);
    if (side_button(ui, &side, "ADD", "Load a MOD, S3M, XM, IT or Ogg Vorbis file as a new tune",
                    world->tunes.count < MOST_TUNES))
        ask_for_file(editor, NEW_TUNE);
    if (side_button(ui, &side, "HEAR", "Play this tune", tune))
        hear(editor->shell.host, tune);
    if (side_button(ui, &side, "STOP", "Stop the music", tune))
        hear(editor->shell.host, NULL);
    if (side_button(ui, &side, "THIS AREA", "Start this tune when the player comes in here, or stop doing so",
                    tune && editor->document.area != GLOBALS_AREA))
        give_to_area(editor, ref_number(world, ref));
    if (side_button(ui, &side, "NAME", "Change what scripts call this tune", tune))
        name_referent(editor, (Referent){ RECORD_TUNE, 0, ref_number(world, ref) });
    if (side_button(ui, &side, "REPLACE", "Load another file, and keep this tune's number and name", tune))
        ask_for_file(editor, index);
    if (side_button(ui, &side, "DELETE", "Take this tune out of the world", tune))
        delete_record(editor, ref);
}

/* A new tune is the last, and one that has gone must not play on. */
static void follow_changes(MusicDialog *dialog, int count)
{
    if (count > dialog->count)
        dialog->list.cursor = count - 1;
    if (count < dialog->count)
        hear(dialog->host, NULL);
    dialog->count = count;
}

static bool run_music(Editor *editor, void *state)
{
    MusicDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    const World *world = &editor->document.world;
    follow_changes(dialog, world->tunes.count);
    Rect inside = ui_dialog(ui, "Music", TUNES_WIDTH + MARGIN + SIDE_WIDTH, LIST_HEIGHT);
    UiList list = { .label = "Tunes",
                    .hint = "MUSIC (n) loops tune n, and MUSIC (0) stops it. Double-click or Enter plays one",
                    .empty = "None yet. ADD loads a tracker module or an Ogg Vorbis file.",
                    .count = world->tunes.count,
                    .row = tune_row,
                    .context = &editor->document };
    if (ui_list(ui, cut_left(&inside, TUNES_WIDTH, MARGIN), list, &dialog->list) == LIST_CHOSEN)
        hear(dialog->host, &world->tunes.items[dialog->list.cursor]);
    Rect last_row = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    run_buttons(editor, inside, dialog->list.cursor);
    return ui_answer(ui, last_row, NULL, "CLOSE") == ANSWER_NONE;
}

static void release_music(void *state)
{
    hear(((MusicDialog *)state)->host, NULL);
    free(state);
}

void edit_music(Editor *editor)
{
    MusicDialog dialog = { editor->shell.host, .count = editor->document.world.tunes.count };
    dialog_open(&editor->shell,
                (Pane){ run_music, release_music, .state = memory_copy(&dialog, sizeof dialog) });
}
