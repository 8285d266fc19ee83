/* platform.h: all that the program asks of the operating system, apart from its window. One source file
 * or folder answers for each system. Paths are UTF-8, and no message names its file. */
#pragma once

#include "vrstudio/base/text.h"

enum { PATH_SIZE = 4096 }; /* bytes that hold any path which a person would type */

/* Returns the part of the path after its last separator. */
const char *path_name(const char *path);
/* Returns the end of the path's name from its last dot, such as ".vrw"; if there is none, the
 * closing zero. */
const char *path_extension(const char *path);
/* Whether it is a folder that has none above it. */
bool path_is_root(const char *path);

/* Each of these returns a path for the caller to free. */

/* The path with that extension (".vrw") in place of its own. */
char *path_with_extension(const char *path, const char *extension);
/* The folder that holds what the path names. */
char *path_folder(const char *path);
/* The name within the folder. */
char *path_join(const char *folder, const char *name);
/* What a person means by a path typed while in that folder; it may start at a root, or at "~" for home. */
char *path_as_typed(const char *folder, const char *typed);
/* The path from the root, with its last name left as it is. */
char *path_in_full(const char *path);
/* The path from the root of a folder, or a file, through any links; as given if there is no such thing. */
char *folder_in_full(const char *folder);
/* The user's own folder. */
char *folder_of_user(void);
/* An existing folder for preferences, autosaves and saved positions, ending in a separator; or NULL. */
char *folder_of_preferences(void);
/* Where the running program can be read. */
char *file_of_program(void);

typedef enum { FILE_MISSING, FILE_ORDINARY, FILE_FOLDER, FILE_SPECIAL } FileKind;

typedef struct {
    FileKind kind;
    int64_t size;
    int64_t changed; /* as clock_date gives it */
} FileInfo;

typedef struct {
    const void *data;
    size_t size;
    bool program;        /* it can be run */
    const Bytes *backup; /* to be kept as NAME.bak, or NULL */
} NewFile;

/* Describes what the path leads to. */
FileInfo file_info(const char *path);
/* Whether both paths lead to one file, or would once it was saved. */
bool file_same(const char *a, const char *b);
/* Appends the file's bytes from that offset, until it ends or *out has `most`. */
bool file_read_part(const char *path, int64_t offset, int most, Bytes *out, Error *err);
/* Replaces the file whole or not at all, keeping its permissions and following a link. A device or a pipe is
 * simply written to. What killed saves have left in its folder is removed. */
bool file_replace(const char *path, NewFile file, Error *err);
/* Removes a file or an empty folder. */
bool file_delete(const char *path, Error *err);

typedef ARRAY(char *) Paths;
typedef struct Lock Lock;

/* Makes a folder for this user alone; it fails if the name is taken. */
bool folder_create(const char *folder, Error *err);
/* Appends all the names in a folder but ".", ".." and those that Windows hides, in any order. The caller
 * frees each. */
bool folder_list(const char *folder, Paths *names, Error *err);
/* Appends the root of each drive in order, such as "D:\", on a system that has them. The caller frees each.
 */
void drives_list(Paths *roots);
/* Returns a lock that lasts until it is released or the program ends, however that happens; or NULL if the
 * folder is gone, or another has it and we do not wait. */
Lock *folder_lock(const char *folder, bool wait);
/* NULL is allowed. */
void lock_release(Lock *lock);

typedef struct {
    char text[sizeof "1991-04-01 09:30"];
} LocalTime;

/* Returns nanoseconds from some moment, by a clock that nobody sets. */
int64_t clock_nanoseconds(void);
/* Returns the seconds since 1970 began. */
int64_t clock_date(void);
/* Spells such a date in the user's time zone. */
LocalTime clock_local_time(int64_t date);
/* Returns bits that no other run of the program will get. */
uint64_t random_bits(void);

/* Makes a hangup the same as a request to terminate, unless it is ignored, as under nohup. */
void signals_end_on_hangup(void);
/* The first call of main, with its arguments. Readies standard output, and returns the arguments as UTF-8. */
char **program_begin(char **arguments);
