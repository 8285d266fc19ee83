/* The rules of paths, for every system. */
#include "system.h"

#include <string.h>

static bool is_separator(char c)
{
    return c && strchr(path_separators, c);
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1]))
        name--;
    return name;
}

bool path_is_root(const char *path)
{
    return *path && !path[path_root_length(path)];
}

const char *path_extension(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

char *path_with_extension(const char *path, const char *extension)
{
    Text text = { 0 };
    text_print(&text, "%.*s%s", (int)(path_extension(path) - path), path, extension);
    return text.items;
}

char *path_join(const char *folder, const char *name)
{
    Text text = { 0 };
    text_print(&text, "%s%.*s%s", folder, *path_name(folder) ? 1 : 0, path_separators, name);
    return text.items;
}

char *path_folder(const char *path)
{
    Text text = { 0 };
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0)
        return string_copy(".");
    text_append(&text, path, length > path_root_length(path) ? length - 1 : length);
    return text.items;
}

char *path_as_typed(const char *folder, const char *typed)
{
    if (path_root_length(typed))
        return string_copy(typed);
    if (typed[0] != '~' || (typed[1] && !is_separator(typed[1])))
        return path_join(folder, typed);
    char *home = folder_of_user();
    char *path = path_join(home, typed + (typed[1] ? 2 : 1));
    free(home);
    return path;
}

char *path_in_full(const char *path)
{
    char *folder = path_folder(path);
    char *full = folder_in_full(folder);
    char *whole = path_join(full, path_name(path));
    free(full);
    free(folder);
    return whole;
}
