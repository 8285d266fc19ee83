/* large_image.h: a still picture of a size of its own, which may be larger than any view. */
#pragma once

#include "vrstudio/render/scene.h"
#include "vrstudio/world/colors.h"

enum { MOST_IMAGE_WIDTH = 2 * MOST_VIEW_WIDTH, MOST_IMAGE_HEIGHT = 2 * MOST_VIEW_HEIGHT };

/* Returns width by height palette entries, for the caller to free, that show as much across as the view does,
 * in the same proportions. */
uint8_t *large_image_paint(const Scene *scene, Viewpoint view, const Colors *colors, int32_t width,
                           int32_t height);
