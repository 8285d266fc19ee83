/* A path is built only of names that a folder lists, so neither ".." nor a root can get into it. */
#include "beside.h"

#include "vrstudio/formats/record_file.h"

#include <string.h>

Beside beside_file(const char *path, const Archive *zip)
{
    Text folder = { 0 };
    text_print(&folder, "%.*s", (int)(path_name(path) - path), path);
    if (zip)
        return (Beside){ folder.items, .zip = zip };
    Beside beside = { .folder = folder_in_full(folder.count ? folder.items : ".") };
    ARRAY_FREE(&folder);
    return beside;
}

void beside_free(Beside *beside)
{
    ARRAY_EACH (Listing, listing, &beside->listings) {
        free(listing->folder);
        paths_free(&listing->names);
    }
    ARRAY_FREE(&beside->listings);
    free(beside->folder);
}

static char *whole_path(const Beside *beside, const char *inner)
{
    if (!beside->zip)
        return path_join(beside->folder, inner);
    Text path = { 0 };
    text_print(&path, "%s%s", beside->folder, inner);
    return path.items;
}

/* A link may lead anywhere. */
static bool stays_inside(const Beside *beside, const char *path)
{
    char *end = folder_in_full(path), *start = path_join(beside->folder, "x");
    bool inside = strncmp(end, start, strlen(start) - 1) == 0;
    free(start);
    free(end);
    return inside;
}

static void list_members(const Archive *zip, const char *folder, Paths *names)
{
    size_t length = strlen(folder);
    ARRAY_EACH (const Member, member, &zip->members) {
        if (strncmp(member->name, folder, length) != 0)
            continue;
        Text name = { 0 };
        text_print(&name, "%.*s", (int)strcspn(member->name + length, "/"), member->name + length);
        ARRAY_PUSH(names, name.items);
    }
}

static const Paths *names_in(Beside *beside, const char *folder)
{
    ARRAY_EACH (const Listing, listing, &beside->listings)
        if (strcmp(listing->folder, folder) == 0)
            return &listing->names;
    Listing listing = { .folder = memory_copy(folder, strlen(folder) + 1) };
    char *path = whole_path(beside, folder);
    if (beside->zip)
        list_members(beside->zip, path, &listing.names);
    else if (!*folder || stays_inside(beside, path))
        folder_list(path, &listing.names, NULL);
    free(path);
    ARRAY_PUSH(&beside->listings, listing);
    return &beside->listings.items[beside->listings.count - 1].names;
}

/* Returns what is left of a name that begins with the other in any letter case, or else NULL. */
static const char *after_start(const char *name, const char *start)
{
    while (*start)
        if (upper_case(utf8_next(&start)) != upper_case(*name ? utf8_next(&name) : 0))
            return NULL;
    return name;
}

/* With endings, the name must have one of them added. The very spelling wins, and then the first in order. */
static const char *find_name(const Paths *names, const char *wanted, const char *endings)
{
    const char *best = NULL;
    for (int i = 0; i < names->count; i++) {
        const char *name = names->items[i], *rest = after_start(name, wanted);
        if (!rest || (endings ? rest != path_extension(name) || !has_extension(name, endings) : *rest))
            continue;
        if (strncmp(name, wanted, strlen(wanted)) == 0 && !endings)
            return name;
        best = best && strcmp(best, name) < 0 ? best : name;
    }
    return best;
}

static const Member *find_member(const Beside *beside, const char *path)
{
    ARRAY_EACH (const Member, member, &beside->zip->members)
        if (strcmp(member->name, path) == 0)
            return member;
    return NULL;
}

/* Returns the whole path of the file, for the caller to free, or NULL. */
static char *follow(Beside *beside, const char *folder, const char *name, const char *endings)
{
    Text asked = { 0 }, found = { 0 };
    text_print(&asked, "%s/%s", folder, name);
    const char *entry = "";
    for (char *part = asked.items, *next; entry && part; part = next) {
        size_t length = strcspn(part, "/\\");
        next = part[length] ? part + length + 1 : NULL;
        part[length] = '\0';
        if (!*part || strcmp(part, ".") == 0)
            continue;
        entry = find_name(names_in(beside, string_or_empty(found.items)), part, next ? NULL : endings);
        text_print(&found, "%s%s", string_or_empty(entry), next ? "/" : "");
    }
    char *path = entry && found.count ? whole_path(beside, found.items) : NULL;
    ARRAY_FREE(&asked);
    ARRAY_FREE(&found);
    if (path &&
        (beside->zip ? !find_member(beside, path) : !file_is_ordinary(path) || !stays_inside(beside, path))) {
        free(path);
        return NULL;
    }
    return path;
}

static char *find_file(Beside *beside, const char *name, Habits habits)
{
    const char *last = name + strlen(name);
    while (last > name && !strchr("/\\:", last[-1]))
        last--;
    const char *const places[][2] = {
        { "", name }, { habits.subfolder, name }, { "", last }, { habits.subfolder, last }
    };
    char *path = NULL;
    for (int i = 0; !path && i < COUNT_OF(places); i++) {
        path = follow(beside, places[i][0], places[i][1], NULL);
        path = path ? path : follow(beside, places[i][0], places[i][1], habits.endings);
    }
    return path;
}

bool beside_read(Beside *beside, const char *name, Habits habits, Bytes *out, Error *err)
{
    *out = (Bytes){ 0 };
    char *path = beside->folder ? find_file(beside, name, habits) : NULL;
    if (!path)
        return error_set(err, "It is not beside the file, or in a folder %s there", habits.subfolder);
    bool good = beside->zip ? member_unpack(find_member(beside, path), out, err)
                            : file_read(path, MOST_FILE_BYTES, out, err);
    free(path);
    return good;
}
