#include "shell.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A pane may repeat one in every pass, and that must not ask for picture after picture. */
void shell_notice(Shell *shell, const char *format, ...)
{
    char notice[sizeof shell->notice];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice, sizeof notice, format, arguments);
    va_end(arguments);
    shell->stale |= strcmp(notice, shell->notice) != 0;
    memcpy(shell->notice, notice, strlen(notice) + 1);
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
