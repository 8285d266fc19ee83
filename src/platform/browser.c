/* A web page. Its script holds the files, by their full paths; see web/studio/page/files.js. */
#include "system.h"

#include "vrstudio/base/fixed.h"
#include "vrstudio/platform/browser.h"

#include <string.h>

#define HOME "/In this browser"
#define SETTINGS "/.settings/"

/* What the page supplies. Numbers that may pass 32 bits are doubles. */
FileKind page_file_kind(const char *path);
int page_file_size(const char *path);
double page_file_date(const char *path);
void page_file_read(const char *path, int offset, int count, uint8_t *out);
void page_file_write(const char *path, const void *data, size_t size);
void page_file_delete(const char *path);
void page_download(const char *name, const void *data, size_t size);
void page_folder_create(const char *folder);
/* Returns the names, each ended by a zero, and then another zero; good until the page is next called. */
const char *page_folder_list(const char *folder);
bool page_lock(const char *folder);
void page_unlock(const char *folder);
double page_clock(void);
double page_date(void);
const char *page_spell_date(double date);
uint32_t page_random(void);

struct Lock {
    char *folder;
};

const char path_separators[] = "/";

size_t path_root_length(const char *path)
{
    return *path == '/';
}

typedef struct {
    char text[PATH_SIZE];
} FullPath;

/* There are no links, and the working folder is home. */
static FullPath full(const char *path)
{
    Text text = { 0 };
    text_print(&text, "%s", *path == '/' ? "" : HOME);
    for (size_t length; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        if (string_spells(path, length, ".."))
            text.count -= text.count ? (int)strlen(path_name(text.items)) + 1 : 0;
        else if (length > 0 && !string_spells(path, length, "."))
            text_print(&text, "/%.*s", (int)length, path);
        text.items[text.count] = '\0';
    }
    FullPath result;
    string_fit(result.text, sizeof result.text, text.count ? text.items : "/");
    ARRAY_FREE(&text);
    return result;
}

char *folder_in_full(const char *folder)
{
    return string_copy(file_info(folder).kind == FILE_FOLDER ? full(folder).text : folder);
}

char *folder_of_user(void)
{
    return string_copy(HOME);
}

char *folder_of_preferences(void)
{
    return string_copy(SETTINGS);
}

char *file_of_program(void)
{
    return string_copy(SETTINGS "vrstudio");
}

FileInfo file_info(const char *path)
{
    FullPath file = full(path);
    FileKind kind = *path ? page_file_kind(file.text) : FILE_MISSING;
    if (kind != FILE_ORDINARY)
        return (FileInfo){ .kind = kind };
    return (FileInfo){ kind, page_file_size(file.text), (int64_t)page_file_date(file.text) };
}

bool file_same(const char *a, const char *b)
{
    return strcmp(full(a).text, full(b).text) == 0;
}

bool file_read_part(const char *path, int64_t offset, int most, Bytes *out, Error *err)
{
    FileInfo info = file_info(path);
    if (info.kind != FILE_ORDINARY)
        return error_set(err, "Cannot read: This browser has no such file");
    int count = clamp32(info.size - offset, 0, max32(0, most - out->count));
    ARRAY_RESERVE(out, out->count + count);
    page_file_read(full(path).text, (int)offset, count, out->items + out->count);
    out->count += count;
    return true;
}

static bool has_folder(const char *path)
{
    char *folder = path_folder(full(path).text);
    bool found = file_info(folder).kind == FILE_FOLDER;
    free(folder);
    return found;
}

static bool stays_in_browser(const char *path)
{
    return strncmp(path, SETTINGS, strlen(SETTINGS)) == 0 || browser_keeps(path_extension(path));
}

/* The page stores all that one call into the studio has changed, whole or not at all. */
bool file_replace(const char *path, NewFile file, Error *err)
{
    FullPath target = full(path);
    if (!has_folder(path) || page_file_kind(target.text) == FILE_FOLDER)
        return error_set(err, "Cannot save: This browser has no such folder");
    if (!stays_in_browser(target.text)) {
        page_download(path_name(path), file.data, file.size);
        return true;
    }
    if (file.backup) {
        Text name = { 0 };
        text_print(&name, "%s.bak", target.text);
        page_file_write(name.items, file.backup->items, (size_t)file.backup->count);
        ARRAY_FREE(&name);
    }
    page_file_write(target.text, file.data, file.size);
    return true;
}

bool file_delete(const char *path, Error *err)
{
    if (file_info(path).kind == FILE_MISSING)
        return error_set(err, "Cannot delete: This browser has no such file");
    if (*page_folder_list(full(path).text))
        return error_set(err, "Cannot delete: The folder is not empty");
    page_file_delete(full(path).text);
    return true;
}

bool folder_create(const char *folder, Error *err)
{
    if (!has_folder(folder) || file_info(folder).kind != FILE_MISSING)
        return error_set(err, "Cannot make a folder of that name");
    page_folder_create(full(folder).text);
    return true;
}

bool folder_list(const char *folder, Paths *names, Error *err)
{
    if (file_info(folder).kind != FILE_FOLDER)
        return error_set(err, "Cannot look in this folder: This browser has none of that name");
    for (const char *name = page_folder_list(full(folder).text); *name; name += strlen(name) + 1)
        ARRAY_PUSH(names, string_copy(name));
    return true;
}

void drives_list(Paths *roots)
{
    (void)roots;
}

/* A page cannot wait. */
Lock *folder_lock(const char *folder, bool wait)
{
    (void)wait;
    if (file_info(folder).kind != FILE_FOLDER || !page_lock(full(folder).text))
        return NULL;
    return memory_copy(&(Lock){ string_copy(full(folder).text) }, sizeof(Lock));
}

void lock_release(Lock *lock)
{
    if (!lock)
        return;
    page_unlock(lock->folder);
    free(lock->folder);
    free(lock);
}

int64_t clock_nanoseconds(void)
{
    return (int64_t)(page_clock() * 1e6);
}

int64_t clock_date(void)
{
    return (int64_t)page_date();
}

LocalTime clock_local_time(int64_t date)
{
    LocalTime local;
    string_fit(local.text, sizeof local.text, page_spell_date((double)date));
    return local;
}

uint64_t random_bits(void)
{
    return (uint64_t)page_random() << 32 | page_random();
}
