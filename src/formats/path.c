#include "vrstudio/formats/file.h"

#include <string.h>

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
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
    text_print(&text, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
    return text.items;
}

char *path_folder(const char *path)
{
    Text text = { 0 };
    int length = (int)(path_name(path) - path);
    text_print(&text, "%.*s", length > 1 ? length - 1 : 1, length ? path : ".");
    return text.items;
}

char *path_in_full(const char *path)
{
    char *folder = path_folder(path);
    char *full = realpath(folder, NULL);
    char *whole = path_join(full ? full : folder, path_name(path));
    free(full);
    free(folder);
    return whole;
}

bool error_name_file(Error *err, const char *path)
{
    if (err->line)
        return error_set(err, "%s:%d: %s", path, err->line, err->message);
    return error_set(err, "%s: %s", path, err->message);
}
