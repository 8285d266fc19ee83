/* atari.h: the pictures of the Atari ST's paint programs. They have no signature, so try other
 * formats first. */
#pragma once

#include "vrstudio/formats/picture.h"

/* Whether the size and first words are those of a NEOchrome or Degas picture. */
bool atari_recognise(const uint8_t *data, size_t size);
/* Reads a picture that atari_recognise accepts. */
bool atari_decode(const uint8_t *data, size_t size, Picture *picture, Error *err);
