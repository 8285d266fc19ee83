#include "jobs/call.h"

#include "vrstudio/platform/platform.h"

int main(int count, char **arguments)
{
    signals_survive_file_limit(); /* for standard output too */
    return (int)command_line_run(count, arguments);
}
