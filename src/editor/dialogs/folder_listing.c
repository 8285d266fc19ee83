#include "folder_listing.h"

#include "vrstudio/formats/file.h"

#include <string.h>

static int rank(const Entry *entry)
{
    return strcmp(entry->name, "..") == 0 || entry->drive ? 0 : entry->folder ? 1 : 2;
}

static int compare_in_any_case(const char *a, const char *b)
{
    for (;;) {
        uint32_t first = upper_case(utf8_next(&a));
        uint32_t second = upper_case(utf8_next(&b));
        if (first != second || !first)
            return (int)first - (int)second;
    }
}

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    int order = rank(a) != rank(b) ? rank(a) - rank(b) : compare_in_any_case(a->name, b->name);
    return order ? order : strcmp(a->name, b->name);
}

static void add_other_drives(const char *root, Listing *listing)
{
    Paths drives = { 0 };
    drives_list(&drives);
    for (int i = 0; i < drives.count; i++)
        if (!string_same(drives.items[i], root))
            ARRAY_PUSH(listing, (Entry){ string_copy(drives.items[i]), .folder = true, .drive = true });
    paths_free(&drives);
}

bool listing_read(const char *folder, const char *extensions, Listing *listing, Error *err)
{
    *listing = (Listing){ 0 };
    Paths names = { 0 };
    if (!folder_list(folder, &names, err))
        return false;
    if (path_is_root(folder))
        add_other_drives(folder, listing);
    else
        ARRAY_PUSH(listing, (Entry){ string_copy(".."), .folder = true });
    for (int i = 0; i < names.count; i++) {
        char *name = names.items[i];
        char *path = path_join(folder, name);
        FileInfo info = file_info(path);
        bool wanted = info.kind == FILE_ORDINARY && (!extensions || has_extension(name, extensions));
        if (*name != '.' && (wanted || info.kind == FILE_FOLDER))
            ARRAY_PUSH(listing, (Entry){ name, info.kind == FILE_FOLDER, .size = info.size });
        else
            free(name);
        free(path);
    }
    ARRAY_FREE(&names);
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
