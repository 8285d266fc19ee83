#include "call.h"

#include <signal.h>

int main(int count, char **arguments)
{
    /* Past a limit on file size a write should fail, and not kill the program in mid-save. */
    signal(SIGXFSZ, SIG_IGN);
    return (int)command_line_run(count, arguments);
}
