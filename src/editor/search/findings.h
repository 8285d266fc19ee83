/* findings.h: a panel of lines that each lead to a place in the world. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/references.h"

enum { FINDING_SIZE = 200 };

typedef struct {
    RecordRef ref; /* its index is -1 if the line leads nowhere */
    int line;      /* of the record's script, or 0 */
    char text[FINDING_SIZE];
} Finding;

typedef ARRAY(Finding) Findings;

typedef struct Query Query;

struct Query {
    char title[FINDING_SIZE];
    const char *empty; /* what to say if nothing is found */
    /* Adds the lines, and is called again whenever the world or editor->shell.sought changes. */
    void (*gather)(const Editor *editor, const Query *query, Findings *findings);
    bool asks;         /* the panel has a field for editor->shell.sought */
    Referent subject;  /* for `gather` */
    Problems problems; /* likewise; the panel takes them over */
};

/* Opens the panel. */
void findings_open(Editor *editor, Query query);
