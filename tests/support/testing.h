/* testing.h: cmocka, and what every test wants beside it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "support/random.h"
#include "vrstudio/base/error.h"
#include "vrstudio/base/geometry.h"

/* Opens a test that needs no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* As assert_true, in a form that shows the analyser that nothing runs after a failure. */
#define require(condition) ((condition) ? (void)0 : stop_test(#condition, __FILE__, __LINE__))
/* Fails with the error's message unless the call that was given it succeeded. */
#define assert_ok(call, err) ((call) ? (void)0 : stop_test((err)->message, __FILE__, __LINE__))
/* Fails unless part occurs in text. */
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
#define assert_vec3(actual, x, y, z) check_vec3(actual, vec3(x, y, z), __FILE__, __LINE__)

_Noreturn void stop_test(const char *why, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_vec3(Vec3 actual, Vec3 expected, const char *file, int line);
