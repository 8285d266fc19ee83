#include "recent_files.h"

#include "vrstudio/formats/world_file.h"

#include <string.h>

enum { MOST_RECENT = 8 };

static const char list_name[] = "recent.txt";

static bool is_still_there(const char *path)
{
    char *holder = world_holder(path);
    bool there = file_exists(holder);
    free(holder);
    return there;
}

Paths recent_files(const Host *host)
{
    Paths paths = { 0 };
    if (!host->preferences_folder)
        return paths;
    char *list = path_join(host->preferences_folder, list_name);
    Bytes lines;
    if (file_read(list, (size_t)MOST_RECENT * PATH_SIZE, &lines, NULL)) {
        for (char *line = strtok((char *)lines.items, "\r\n"); line && paths.count < MOST_RECENT;
             line = strtok(NULL, "\r\n"))
            if (is_still_there(line))
                ARRAY_PUSH(&paths, string_copy(line));
        ARRAY_FREE(&lines);
    }
    free(list);
    return paths;
}

void recent_add(const Host *host, const char *path)
{
    if (!host->preferences_folder)
        return;
    Text lines = { 0 };
    text_print(&lines, "%s\n", path);
    Paths older = recent_files(host);
    for (int i = 0; i < older.count; i++) {
        if (strcmp(older.items[i], path) != 0 && !file_same(older.items[i], path))
            text_print(&lines, "%s\n", older.items[i]);
        free(older.items[i]);
    }
    char *list = path_join(host->preferences_folder, list_name);
    file_save(list, lines.items, (size_t)lines.count, SAVE_PLAIN, NULL);
    free(list);
    ARRAY_FREE(&older);
    ARRAY_FREE(&lines);
}
