/* crew.h: more than one thread for a job. The engine starts none, but may be lent these. */
#pragma once

typedef struct Crew Crew;

/* Does one of the parts of a job, which are counted from 0. */
typedef void JobPart(void *job, int part);

struct Crew {
    int size; /* how many parts it can do at once */
    /* Has each of up to that many parts done once, on any thread and in any order, and returns when all are.
     */
    void (*share)(Crew *crew, JobPart *do_part, void *job, int parts);
};
