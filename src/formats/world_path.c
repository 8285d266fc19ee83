/* From a path to a world. The path may go on into a zip or a snapshot as if that were a folder. */
#include "kit16/kit16.h"
#include "readers.h"
#include "vrstudio/formats/record_file.h"

char *world_holder(const char *path)
{
    char *holder = memory_copy(path, strlen(path) + 1);
    while (!file_exists(holder) && path_name(holder) > holder)
        holder[path_name(holder) - holder - 1] = '\0';
    if (!file_is_ordinary(holder))
        memcpy(holder, path, strlen(path) + 1);
    return holder;
}

static bool read_from(Slice file, const char *path, const char *inside, World *world, LoadReport *report,
                      Error *err)
{
    if (!*inside)
        return world_read_with(file, beside_file(path, NULL), world, report, err);
    return is_archive(file)
               ? archive_read_named(file, inside + 1, world, report, err)
               : error_set(err, "This path goes through a file that is neither a zip nor a snapshot");
}

bool world_load(const char *path, World *world, LoadReport *report, Error *err)
{
    Bytes file;
    LoadReport made = { 0 };
    char *holder = world_holder(path);
    *world = (World){ 0 };
    bool good =
        file_read(holder, MOST_FILE_BYTES, &file, err) &&
        read_from((Slice){ file.items, (size_t)file.count }, path, path + strlen(holder), world, &made, err);
    ARRAY_FREE(&file);
    free(holder);
    if (good && made.format == FORMAT_KIT_ST) {
        kit16_add_st_border(path, world, &made.notes);
        world_set_id(world, world_fingerprint(world));
    }
    if (report)
        *report = made;
    else
        ARRAY_FREE(&made.notes);
    return good;
}

Paths world_choices(const char *path)
{
    Paths inside = { 0 }, choices = { 0 };
    Bytes bytes = { 0 };
    char *holder = world_holder(path);
    if (file_is_ordinary(holder) && file_read(holder, MOST_FILE_BYTES, &bytes, NULL) &&
        is_archive((Slice){ bytes.items, (size_t)bytes.count }))
        archive_list_worlds((Slice){ bytes.items, (size_t)bytes.count }, &inside, NULL);
    const char *folder = path + strlen(holder) + (path[strlen(holder)] != '\0');
    size_t length = strlen(folder) - (*folder && !*path_name(folder));
    for (int i = 0; i < inside.count; i++) {
        Text choice = { 0 };
        if (length && (strncmp(inside.items[i], folder, length) != 0 || inside.items[i][length] != '/'))
            continue;
        text_print(&choice, "%s/%s", holder, inside.items[i]);
        ARRAY_PUSH(&choices, choice.items);
    }
    if (choices.count == 1)
        paths_free(&choices);
    paths_free(&inside);
    ARRAY_FREE(&bytes);
    free(holder);
    return choices;
}
