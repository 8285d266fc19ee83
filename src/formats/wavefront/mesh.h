/* mesh.h: what a Wavefront OBJ and its MTL say, in their own axes and units. */
#pragma once

#include "../models/model.h"
#include "vrstudio/base/lines.h"

/* How our own exports begin. Their units are ours, and their colours are shaded already. */
#define OWN_HEADING "# Area %d, from vrstudio\n"

enum { MOST_VERTICES = 1000000, MOST_MATERIALS = 1000, MOST_LIBRARIES = 16 };

typedef struct {
    Point place;
    Point color; /* from 0 to 1; red is below 0 if none is given */
} Vertex;

typedef struct {
    char *name;
    Point color;           /* from 0 to 1 */
    char *map;             /* the name of its picture, or NULL */
    Point stretch, offset; /* of u and v */
} Finish;

/* A face, or with two points a line. */
typedef struct {
    Points points;
    Pins pins;
    Shards shards;
    Point color; /* the mean of its vertices'; red is below 0 if one has none */
    bool mapped; /* each point has u and v */
    int finish;  /* an index */
    int part;    /* so too */
} Element;

typedef struct {
    ARRAY(Vertex) vertices;
    Pins pins;
    ARRAY(Element) elements;
    ARRAY(Finish) finishes; /* the materials that are used; one has no name */
    Paths parts;            /* the names of objects or groups that have elements; any may be NULL */
    Paths libraries;
    bool ours;
    int curves; /* statements that were passed over */
} Mesh;

/* A line of either file, with those that a backslash joins to it. Release `text` with ARRAY_FREE. */
typedef struct {
    Lines lines;
    Text text;
    const char *keyword;
    char *rest; /* with no space at either end */
} Statement;

/* statements.c */

/* Steps to the next that is not blank or a comment; false at the end. */
bool statement_next(Statement *statement);
/* Takes up to so many numbers from the start of its rest, and returns how many. */
int statement_numbers(Statement *statement, double *numbers, int most);
/* Takes the first word of its rest, and returns it. */
const char *statement_word(Statement *statement);

/* parse.c */

/* Reads an OBJ. Whatever the result, pass the mesh to mesh_free. */
bool mesh_parse(const char *text, size_t size, Mesh *mesh, Error *err);
/* Returns the index of the material with that name, or -1. */
int mesh_find_finish(const Mesh *mesh, const char *name);
void mesh_free(Mesh *mesh);

/* materials.c */

/* Reads the MTL files that the mesh names, and notes any that cannot be read. */
void mesh_read_materials(Mesh *mesh, Beside *beside, Text *notes);
