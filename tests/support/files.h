/* files.h: worlds from text, and files to try things on. Each fails the test if it cannot do its job. */
#pragma once

#include "support/testing.h"
#include "vrstudio/formats/world_file.h"

/* Returns the world that .vrw text describes, for the caller to pass to world_free. */
World world_from_text(const char *text);
/* Returns the world in a file of any format, for the caller to pass to world_free. */
World world_from_file(const char *path);

/* An empty folder of a test's own. */
typedef struct {
    char *path;
    ARRAY(char *) lent;
} Folder;

Folder folder_new(void);
/* Returns the path of a name in the folder, good until folder_remove. */
const char *folder_path(Folder *folder, const char *name);
/* Writes a text file in the folder and returns its path, as folder_path does. */
const char *folder_write(Folder *folder, const char *name, const char *text);
/* Returns what a file in the folder holds, good until folder_remove. */
const char *folder_read(Folder *folder, const char *name);
/* Returns how many names the folder has, hidden ones included. */
int folder_count(const Folder *folder);
/* Deletes the folder and all in it. */
void folder_remove(Folder *folder);
