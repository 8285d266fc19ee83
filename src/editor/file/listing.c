#include "listing.h"

#include "vrstudio/formats/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

bool has_extension(const char *name, const char *extensions)
{
    while (*extensions) {
        size_t length = strcspn(extensions, " ");
        if (string_spells(extensions, length, path_extension(name)))
            return true;
        extensions += length + strspn(extensions + length, " ");
    }
    return false;
}

static int rank(const Entry *entry)
{
    return strcmp(entry->name, "..") == 0 ? 0 : entry->folder ? 1 : 2;
}

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    int order = rank(a) != rank(b) ? rank(a) - rank(b) : strcasecmp(a->name, b->name);
    return order ? order : strcmp(a->name, b->name);
}

bool listing_read(const char *folder, const char *extensions, Listing *listing, Error *err)
{
    *listing = (Listing){ 0 };
    DIR *names = opendir(folder);
    if (!names)
        return error_set(err, "Cannot look in this folder: %s", strerror(errno));
    for (const struct dirent *found; (found = readdir(names));) {
        const char *name = found->d_name;
        bool way_up = strcmp(name, "..") == 0 && strcmp(folder, "/") != 0;
        struct stat status;
        if ((*name == '.' && !way_up) || fstatat(dirfd(names), name, &status, 0) != 0)
            continue;
        if (S_ISDIR(status.st_mode) ||
            (S_ISREG(status.st_mode) && (!extensions || has_extension(name, extensions))))
            ARRAY_PUSH(listing, (Entry){ string_copy(name), S_ISDIR(status.st_mode), status.st_size });
    }
    closedir(names);
    if (listing->items)
        qsort(listing->items, (size_t)listing->count, sizeof(Entry), compare_entries);
    return true;
}

void listing_free(Listing *listing)
{
    ARRAY_EACH (Entry, entry, listing)
        free(entry->name);
    ARRAY_FREE(listing);
}
