/* picture_instruments.h: instruments that show the frame of a picture that a variable chooses. */
#pragma once

#include "easel.h"

/* Paints them all, each stretched over its rectangle. What is beneath shows through their clear pixels. */
void picture_instruments_paint(Easel *easel);
