#include "vrstudio/base/error.h"

#include "vrstudio/base/text.h"

#include <stdarg.h>
#include <stdio.h>

void error_write(Error *err, const char *format, ...)
{
    if (!err)
        return;
    char whole[2 * sizeof err->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    string_fit(err->message, sizeof err->message, whole);
    error_locate(err, 0, 0);
}

void error_locate(Error *err, int line, int column)
{
    if (!err)
        return;
    err->line = line;
    err->column = column;
}
