#include "program.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, SIGNALLED = 128 };

typedef struct {
    char text[32];
} LogName;

static LogName log_name(pid_t id, int stream)
{
    LogName name;
    snprintf(name.text, sizeof name.text, ".log-%d-%d", (int)id, stream);
    return name;
}

static void set_environment(const Folder *folder, const char *display)
{
    setenv("XDG_DATA_HOME", folder->path, true);
    setenv("SDL_AUDIODRIVER", "none", true);
    /* OpenGL and D-Bus are slow to start, and leak what the sanitizers would blame on us. */
    setenv("SDL_RENDER_DRIVER", "software", true);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("WAYLAND_DISPLAY");
    setenv("XDG_RUNTIME_DIR", folder->path, true);
    if (display)
        setenv("DISPLAY", display, true);
    else
        unsetenv("DISPLAY");
}

Process program_start(Folder *folder, const char *display, const char *const *arguments)
{
    pid_t id = fork();
    require(id >= 0);
    if (id > 0)
        return (Process){ folder, id };

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_environment(folder, display);
    if (chdir(folder->path) != 0)
        _exit(CANNOT_RUN);
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(open(log_name(getpid(), stream).text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), stream);
    execvp(arguments[0], (char *const *)arguments);
    perror(arguments[0]);
    _exit(CANNOT_RUN);
}

bool program_is_running(Process process)
{
    siginfo_t change = { 0 };
    return waitid(P_PID, (id_t)process.id, &change, WEXITED | WNOHANG | WNOWAIT) == 0 && change.si_pid == 0;
}

static const char *take_log(Process process, int stream)
{
    LogName name = log_name(process.id, stream);
    const char *text = folder_read(process.folder, name.text);
    unlink(folder_path(process.folder, name.text));
    return text;
}

Outcome program_finish(Process process)
{
    int status = 0;
    require(waitpid(process.id, &status, 0) == process.id);
    return (Outcome){ .status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status),
                      .out = take_log(process, STDOUT_FILENO),
                      .err = take_log(process, STDERR_FILENO) };
}

Outcome program_run(Folder *folder, const char *const *arguments)
{
    return program_finish(program_start(folder, NULL, arguments));
}
