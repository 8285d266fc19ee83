/* open_world.h: taking up a world and letting it go, with no work lost. */
#pragma once

#include "../document/document.h"
#include "../shell/shell.h"
#include "vrstudio/editor/editor.h"

/* What is to be done once the world is safe to let go. */
typedef enum {
    ERRAND_NONE,
    ERRAND_LOAD,
    ERRAND_OPEN_DROPPED,
    ERRAND_CLEAR,
    ERRAND_WELCOME,
    ERRAND_GUIDE,
    ERRAND_QUIT
} Errand;

/* The argument is an Errand. */
void file_leave_command(Editor *editor, int errand, Button button);
/* Gives a new editor the world in that file, or a new one if path is NULL, and offers back what a crash left
 * behind. The message does not name the file. */
bool open_first_world(Editor *editor, const char *path, Error *err);
/* Quits, after asking about any unsaved work. */
void quit_after_asking(Editor *editor);
/* Quits at once and leaves unsaved work in an autosave; false if none can be made. Needs no display. */
bool quit_to_autosave(Editor *editor);
/* Takes a file dropped on the window: a world is opened, an object added, and a picture made the border. */
void take_dropped_file(Editor *editor, const char *path);
/* Releases the document. Unsaved work stays in an autosave, unless the designer chose to quit without it. */
void close_world(Editor *editor);
/* Opens a file in place of the world, with no question but which, if it holds several. It suits a
 * FileRequest, whose argument it ignores. */
bool open_world(Editor *editor, const char *path, int argument, Error *err);
/* Takes over a world as a new game, with no file and an id of its own, whatever is unsaved. */
void open_new_world(Editor *editor, World world);
/* Notes where the world is from, and names it after that. The path is copied. */
void set_origin(Editor *editor, Origin origin);
/* Runs the errand, after asking about any unsaved work. */
void leave_world_for(Editor *editor, Errand errand);
/* Runs the errand at once. */
void run_errand(Editor *editor, Errand errand);
/* Takes over a world in place of the present one, with nothing to undo, nothing unsaved and the view at its
 * start. Dialogs are left open. */
void replace_world(Editor *editor, World world);
/* Ends all that has a hold on the world: TEST, a drag and the tool. */
void let_go_of_world(Editor *editor);
/* Shows the first few of a reader's notes on a file, if it made any, and then `of_the_rest` if there are
 * more. */
void show_notes(Shell *shell, const char *name, const char *notes, const char *of_the_rest);
