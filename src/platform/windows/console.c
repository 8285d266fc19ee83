/* The command line, and the console that the program may have been called from. */
#include "calls.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <signal.h>
#include <stdio.h>

static DWORD window_thread;

/* Ctrl+C and the closing of the console come here, on a thread of their own. After a closing, Windows ends
 * the program as soon as this returns. */
static BOOL WINAPI pass_on_hangup(DWORD event)
{
    raise(SIGTERM);
    PostThreadMessageW(window_thread, WM_NULL, 0, 0); /* to wake it */
    if (event >= CTRL_CLOSE_EVENT)
        Sleep(INFINITE);
    return true;
}

void signals_end_on_hangup(void)
{
    window_thread = GetCurrentThreadId();
    SetConsoleCtrlHandler(pass_on_hangup, true);
}

static UINT their_code_page;

static void leave_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(their_code_page);
}

/* A program with a window is given no console, so that a double click opens none. If it was called from one,
 * whatever is not sent to a file or a pipe goes there. */
static void join_console(void)
{
    FILE *const streams[] = { stdout, stderr };
    const DWORD numbers[] = { STD_OUTPUT_HANDLE, STD_ERROR_HANDLE };
    bool redirected[2];
    for (int i = 0; i < 2; i++)
        redirected[i] = GetFileType(GetStdHandle(numbers[i])) != FILE_TYPE_UNKNOWN;
    AttachConsole(ATTACH_PARENT_PROCESS);
    their_code_page = GetConsoleOutputCP(); /* 0 without a console */
    if (their_code_page) {
        SetConsoleOutputCP(CP_UTF8);
        atexit(leave_console);
    }
    for (int i = 0; i < 2; i++) {
        if (!redirected[i] && !freopen(their_code_page ? "CONOUT$" : "NUL", "w", streams[i]))
            continue;
        _setmode(_fileno(streams[i]), _O_BINARY);  /* a trace is the same bytes on every system */
        setvbuf(streams[i], NULL, _IOFBF, BUFSIZ); /* a console garbles a letter that comes in parts */
    }
}

char **program_begin(char **arguments)
{
    join_console();
    SetErrorMode(SEM_FAILCRITICALERRORS); /* an empty drive is an error to report, not a dialog */
    int count;
    wchar_t **theirs = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!theirs)
        return arguments;
    char **ours = memory_new((size_t)(count + 1) * sizeof *ours);
    for (int i = 0; i < count; i++)
        ours[i] = string_narrowed(theirs[i]);
    LocalFree(theirs);
    return ours;
}
