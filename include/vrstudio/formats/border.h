/* border.h: giving a world a picture without changing how anything else in it looks. */
#pragma once

#include "vrstudio/formats/picture.h"
#include "vrstudio/world/edit.h"

/* Makes the picture, of any size, the border. It changes only palette entries that the world does not use. */
bool border_set(Edit *edit, const Picture *picture, Error *err);
/* As border_set, from a file. On failure nothing has changed. The caller commits the edit. */
bool border_load(Edit *edit, const char *path, Error *err);

/* Gives a screen the picture in a file, and a palette for it that keeps its ink, its paper and the world's
 * first sixteen colours. On failure nothing has changed. */
bool title_screen_load_picture(TitleScreen *title_screen, const World *world, const char *path, Error *err);
