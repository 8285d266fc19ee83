/* pictures.h: the dialog of the world's pictures. Each of its buttons makes its change at once. */
#pragma once

#include "vrstudio/editor/editor.h"

/* What the dialog is for, besides looking after the pictures. */
typedef struct {
    const char *title, *okay; /* constant */
    void (*chosen)(Editor *editor, int32_t picture);
} PictureErrand;

/* Opens it, with the cursor on that picture if there is one. */
void choose_picture(Editor *editor, PictureErrand errand, int32_t picture);
/* Takes a dropped file; false if neither this dialog nor the pixel editor is on top. */
bool pictures_take_dropped(Editor *editor, const char *path);
