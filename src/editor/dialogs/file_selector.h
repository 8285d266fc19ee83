/* file_selector.h: the file selector. Like the other dialogs, it opens and returns at once. */
#pragma once

#include "../shell/shell.h"

typedef struct {
    const char *title, *okay; /* constant, as are the extensions: "Load border" and "LOAD" */
    const char *extensions;   /* of the files listed, such as ".png .gif"; NULL lists all */
    const char *name;         /* to start with, or NULL; copied */
    /* The file is to be written: a name with none of the extensions gets the first, and the selector asks
     * before it lets a file be replaced. Otherwise the file must exist. */
    bool saving;
    bool deleting; /* so no file is brought in from elsewhere */
    /* Does the job, and may open dialogs. On failure an alert names the file and the selector stays open. */
    bool (*chosen)(Editor *editor, const char *path, int argument, Error *err);
    int argument;
} FileRequest;

/* Opens an alert that gives the file's name and the error. */
void alert_of_file(Shell *shell, const char *path, Error *err);

/* Opens it in the folder where a file was last chosen. */
void select_file(Shell *shell, FileRequest request);
/* Answers the selector with a dropped file; false if no selector that loads files is on top. */
bool selector_take_dropped(Editor *editor, const char *path);
