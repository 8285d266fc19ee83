/* The caller takes parts as the helpers do, so a job never waits for a helper that has not started. */
#include "threads.h"

#include "vrstudio/base/array.h"
#include "vrstudio/base/fixed.h"

#include <SDL.h>

typedef struct {
    Crew crew;
    ARRAY(SDL_Thread *) helpers;
    SDL_sem *parts_to_do, *parts_done;
    SDL_atomic_t next_part;
    JobPart *do_part; /* NULL sends the helpers home */
    void *job;
} Threads;

/* Waking from sleep takes as long as much of a picture does, and painting follows straight on drawing. */
static void wait_for(SDL_sem *semaphore)
{
    enum { SPINS_TO_A_SECOND = 10000 };
    uint64_t until = SDL_GetPerformanceCounter() + SDL_GetPerformanceFrequency() / SPINS_TO_A_SECOND;
    while (SDL_GetPerformanceCounter() < until)
        if (SDL_SemTryWait(semaphore) == 0)
            return;
    SDL_SemWait(semaphore);
}

static void do_next_part(Threads *threads)
{
    threads->do_part(threads->job, SDL_AtomicAdd(&threads->next_part, 1));
    SDL_SemPost(threads->parts_done);
}

static int help(void *data)
{
    Threads *threads = data;
    for (wait_for(threads->parts_to_do); threads->do_part; wait_for(threads->parts_to_do))
        do_next_part(threads);
    return 0;
}

static void share(Crew *crew, JobPart *do_part, void *job, int parts)
{
    Threads *threads = (Threads *)crew;
    threads->do_part = do_part;
    threads->job = job;
    SDL_AtomicSet(&threads->next_part, 1);
    for (int i = 1; i < parts; i++)
        SDL_SemPost(threads->parts_to_do);
    do_part(job, 0);
    while (SDL_SemTryWait(threads->parts_to_do) == 0)
        do_next_part(threads);
    for (int i = 1; i < parts; i++)
        wait_for(threads->parts_done);
}

Crew *threads_new(int most)
{
    Threads *threads = memory_new(sizeof *threads);
    threads->parts_to_do = SDL_CreateSemaphore(0);
    threads->parts_done = SDL_CreateSemaphore(0);
    for (int i = 1; threads->parts_to_do && threads->parts_done && i < min32(most, SDL_GetCPUCount()); i++) {
        SDL_Thread *helper = SDL_CreateThread(help, "drawing", threads);
        if (helper)
            ARRAY_PUSH(&threads->helpers, helper);
    }
    threads->crew = (Crew){ 1 + threads->helpers.count, share };
    return &threads->crew;
}

void threads_free(Crew *crew)
{
    Threads *threads = (Threads *)crew;
    if (!threads)
        return;
    threads->do_part = NULL;
    for (int i = 0; i < threads->helpers.count; i++)
        SDL_SemPost(threads->parts_to_do);
    for (int i = 0; i < threads->helpers.count; i++)
        SDL_WaitThread(threads->helpers.items[i], NULL);
    SDL_DestroySemaphore(threads->parts_to_do);
    SDL_DestroySemaphore(threads->parts_done);
    ARRAY_FREE(&threads->helpers);
    free(threads);
}
