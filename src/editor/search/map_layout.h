/* map_layout.h: gives each area a cell of a grid, near those that it is linked with. */
#pragma once

#include "vrstudio/world/links.h"

enum { MAP_SIDE = 16 }; /* the most columns and rows, which is room for every area */

typedef struct {
    int32_t area;
    int32_t column, row;
} MapCell;

typedef struct {
    MapCell cells[GLOBALS_AREA];
    int count;
    int32_t columns, rows;
} MapLayout;

/* Lays out every area, but that of the globals only if a game starts there. */
MapLayout map_lay_out(const World *world, const Links *links);
