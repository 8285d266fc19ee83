#include "support/files.h"

#include "vrstudio/formats/record_file.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>

World world_from_text(const char *text)
{
    World world;
    Error err;
    assert_ok(world_read((const uint8_t *)text, strlen(text), &world, NULL, &err) ||
                  error_name_file(&err, "text"),
              &err);
    return world;
}

World world_from_file(const char *path)
{
    World world;
    Error err;
    assert_ok(world_load(path, &world, NULL, &err) || error_name_file(&err, path), &err);
    return world;
}

Folder folder_new(void)
{
    const char *parent = getenv("TMPDIR");
    Folder folder = { .path = path_join(parent ? parent : "/tmp", "vrstudio-test-XXXXXX") };
    require(mkdtemp(folder.path));
    return folder;
}

static const char *lend(Folder *folder, char *string)
{
    ARRAY_PUSH(&folder->lent, string);
    return string;
}

const char *folder_path(Folder *folder, const char *name)
{
    return lend(folder, path_join(folder->path, name));
}

const char *folder_write(Folder *folder, const char *name, const char *text)
{
    const char *path = folder_path(folder, name);
    FILE *file = fopen(path, "wb");
    require(file);
    fputs(text, file);
    require(fclose(file) == 0);
    return path;
}

const char *folder_read(Folder *folder, const char *name)
{
    Bytes bytes;
    Error err;
    assert_ok(file_read(folder_path(folder, name), MOST_FILE_BYTES, &bytes, &err) ||
                  error_name_file(&err, name),
              &err);
    return lend(folder, (char *)bytes.items);
}

int folder_count(const Folder *folder)
{
    DIR *names = opendir(folder->path);
    require(names);
    int count = -2; /* for . and .. */
    while (readdir(names))
        count++;
    closedir(names);
    return count;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void folder_remove(Folder *folder)
{
    enum { MOST_OPEN = 16 };
    assert_int_equal(nftw(folder->path, remove_entry, MOST_OPEN, FTW_DEPTH | FTW_PHYS), 0);
    ARRAY_EACH (char *, string, &folder->lent)
        free(*string);
    ARRAY_FREE(&folder->lent);
    free(folder->path);
    folder->path = NULL;
}
