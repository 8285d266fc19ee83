/* made.h: the world inside a game that was made, by this release or any earlier one. */
#pragma once

#include "vrstudio/formats/world_file.h"

/* Appends the world to a player, which makes a program of it. */
void made_program_append(Bytes *player, const World *world);

/* Readers for world_file.c. Any program or web page is recognised, so that one with no game is told so. */
bool made_is_program(const uint8_t *data, size_t size);
bool made_read_program(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);
bool made_is_page(const uint8_t *data, size_t size);
bool made_read_page(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);

/* Whether a program or a page bears the mark of a game, which is not unpacked. */
bool made_program_has_game(const uint8_t *data, size_t size);
bool made_page_has_game(const uint8_t *data, size_t size);
