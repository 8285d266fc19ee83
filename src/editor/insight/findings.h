/* findings.h: a panel of lines that each lead to a place in the world. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/references.h"

enum { FINDING_SIZE = 200 };

typedef struct {
    Place place; /* its index is -1 if the line leads nowhere */
    int line;    /* of the place's script, or 0 */
    char text[FINDING_SIZE];
} Finding;

typedef ARRAY(Finding) Findings;

typedef struct Inquiry Inquiry;

struct Inquiry {
    char title[FINDING_SIZE];
    const char *empty; /* what to say if nothing is found */
    /* Adds the lines, and is called again whenever the world or editor->sought changes. */
    void (*gather)(const Editor *editor, const Inquiry *inquiry, Findings *findings);
    bool asks;         /* the panel has a field for editor->sought */
    Referent subject;  /* for `gather` */
    Problems problems; /* likewise; the panel takes them over */
};

/* Opens the panel. */
void findings_open(Editor *editor, Inquiry inquiry);

/* Opens it on what refers to a thing. */
void list_uses(Editor *editor, Referent subject);
/* Opens it on what a piece, just now put into the area in view, did not bring; if there is any such thing. */
void list_loose_ends(Editor *editor, const World *piece);
