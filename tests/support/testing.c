#include "support/testing.h"

#include <string.h>

_Noreturn void stop_test(const char *why, const char *file, int line)
{
    print_error("%s\n", why);
    _fail(file, line);
    abort();
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "");
    _fail(file, line);
}

void check_vec3(Vec3 actual, Vec3 expected, const char *file, int line)
{
    if (vec3_equal(actual, expected))
        return;
    print_error("%d,%d,%d is not %d,%d,%d\n", actual.x, actual.y, actual.z, expected.x, expected.y,
                expected.z);
    _fail(file, line);
}
