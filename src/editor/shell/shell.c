#include "shell.h"

#include <stdarg.h>
#include <stdio.h>

void shell_notice(Shell *shell, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(shell->notice, sizeof shell->notice, format, arguments);
    va_end(arguments);
    shell->stale = true;
}

void shell_wake_at(Shell *shell, int64_t time)
{
    shell->wake_at = time < shell->wake_at ? time : shell->wake_at;
}

void shell_release(Shell *shell)
{
    dialogs_close(shell);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (shell->sides[side].release)
            shell->sides[side].release(shell->sides[side].state);
    ARRAY_FREE(&shell->dialogs);
    ui_free(&shell->ui);
    free(shell->folder);
    free(shell->dropped);
}
