/* A library for LD_PRELOAD, which brings about what the variable MISHAP names.
 *
 *     kill N      at step N of saving; a step is a write, a sync or a rename, and a write is half done
 *     full N      the disk is full at step N
 *     nosync      the file system has no fsync
 *     memory N    allocation N of the program and libyaml fails
 *     memory      the first of those after SIGUSR1 fails
 *
 * Files in the preferences folder are spared. */
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Declares `next`, the function that this one stands in front of. */
#define FIND_NEXT(function)            \
    static __typeof__(function) *next; \
    if (!next)                         \
    *(void **)&next = dlsym(RTLD_NEXT, #function)

static char mishap[16];
static volatile sig_atomic_t countdown;

static void fail_the_next(int number)
{
    (void)number;
    countdown = 1;
}

__attribute__((constructor)) static void read_orders(void)
{
    const char *orders = getenv("MISHAP");
    size_t length = orders ? strcspn(orders, " ") : 0;
    if (length == 0 || length >= sizeof mishap)
        abort();
    memcpy(mishap, orders, length);
    countdown = (int)strtol(orders + length, NULL, 10);
    signal(SIGUSR1, fail_the_next);
}

static bool is_due(void)
{
    return countdown > 0 && --countdown == 0;
}

static bool strikes_path(const char *path)
{
    return strcmp(mishap, "memory") != 0 && strstr(path, ".vrstudio-") && !strstr(path, "/vrstudio/") &&
           is_due();
}

static bool strikes_file(int file)
{
    char link[32];
    char path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    return readlink(link, path, sizeof path - 1) > 0 && strikes_path(path);
}

static int strike(void)
{
    if (strcmp(mishap, "kill") == 0)
        raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}

static void relent(void)
{
    countdown = 0;
}

/* What is allocated after main has ended is gcov's, which does not survive a refusal. */
static bool strikes_caller(const void *code)
{
    static bool will_relent;
    Dl_info caller;
    if (countdown <= 0 || strcmp(mishap, "memory") != 0 || !dladdr(code, &caller) ||
        (!strstr(caller.dli_fname, "libyaml") && strcmp(caller.dli_fname, program_invocation_name) != 0))
        return false;
    will_relent = will_relent || atexit(relent) == 0;
    return is_due();
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
ssize_t write(int file, const void *data, size_t size)
{
    FIND_NEXT(write);
    if (!strikes_file(file))
        return next(file, data, size);
    next(file, data, size / 2);
    return strike();
}

int fsync(int file)
{
    FIND_NEXT(fsync);
    if (strcmp(mishap, "nosync") != 0)
        return strikes_file(file) ? strike() : next(file);
    errno = EINVAL;
    return -1;
}

int rename(const char *from, const char *to)
{
    FIND_NEXT(rename);
    return strikes_path(from) ? strike() : next(from, to);
}

void *malloc(size_t size)
{
    FIND_NEXT(malloc);
    return strikes_caller(__builtin_return_address(0)) ? NULL : next(size);
}

void *calloc(size_t count, size_t size)
{
    FIND_NEXT(calloc);
    return strikes_caller(__builtin_return_address(0)) ? NULL : next(count, size);
}

void *realloc(void *block, size_t size)
{
    FIND_NEXT(realloc);
    return strikes_caller(__builtin_return_address(0)) ? NULL : next(block, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* LeakSanitizer excuses what the dynamic loader allocates, but behind our malloc it cannot see who asked. */
const char *leak_suppressions(void) __asm__("__lsan_default_suppressions");

const char *leak_suppressions(void)
{
    return "leak:ld-linux\n";
}
