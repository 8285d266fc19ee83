#include "remarks.h"

#include <stdarg.h>
#include <stdio.h>

static void add(Problems *problems, Problem problem, const char *format, va_list arguments)
{
    Error words;
    vsnprintf(words.message, sizeof words.message, format, arguments);
    problem.text = string_copy(words.message);
    ARRAY_PUSH(problems, problem);
}

void remark(Problems *problems, Severity severity, RecordRef ref, FclSpan span, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(problems, (Problem){ severity, ref, .span = span }, format, arguments);
    va_end(arguments);
}

void refuse(Problems *problems, RecordRef ref, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(problems, (Problem){ PROBLEM_ERROR, .ref = ref }, format, arguments);
    va_end(arguments);
}

void differ(Problems *problems, RecordRef ref, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(problems, (Problem){ PROBLEM_WARNING, .ref = ref }, format, arguments);
    va_end(arguments);
}
