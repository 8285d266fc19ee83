#include "vrstudio/platform/reserve.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

static void *reserve; /* never touched, so most systems give it no more than addresses */
static size_t reserve_size;
static void (*last_act)(void);
static _Atomic(void *) cushion; /* any thread that draws may be the one to need it */

bool memory_set_aside(size_t size)
{
    if (size <= reserve_size && size >= reserve_size / 2)
        return true;
    size_t before = reserve_size;
    free(reserve);
    reserve_size = size + size / 4;
    reserve = malloc(reserve_size);
    if (reserve)
        return true;
    reserve = before ? malloc(before) : NULL;
    reserve_size = reserve ? before : 0;
    return size <= reserve_size;
}

bool memory_set_cushion(size_t size)
{
    free(atomic_exchange(&cushion, NULL));
    cushion = size ? malloc(size) : NULL;
    return memory_has_cushion();
}

bool memory_has_cushion(void)
{
    return cushion != NULL;
}

void memory_make_room(void)
{
    void *spent = atomic_exchange(&cushion, NULL);
    if (!spent)
        memory_run_out();
    free(spent);
}

void memory_set_rescue(void (*rescue)(void))
{
    last_act = rescue;
}

_Noreturn void memory_run_out(void)
{
    /* A second thread must not end the program while the first is still saving. */
    static atomic_flag taken = ATOMIC_FLAG_INIT;
    static _Thread_local bool mine;
    while (!mine)
        mine = !atomic_flag_test_and_set(&taken);

    void (*rescue)(void) = last_act;
    last_act = NULL; /* it may run out itself */
    free(reserve);
    reserve = NULL;
    reserve_size = 0;
    if (rescue)
        rescue();
    else
        fputs("vrstudio: There is not enough memory to go on\n", stderr);
    fflush(NULL);
    _Exit(EXIT_FAILURE); /* what is registered with atexit would find its work half done */
}
