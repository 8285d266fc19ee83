/* camera.h: where a picture is taken from. */
#pragma once

#include "../play/state.h"

/* Returns the first running animator of this area that has a camera, or NULL. */
const Mover *scripted_camera(const Game *game);
/* Returns where a picture would now be taken from, if not in the third person. */
Stance camera_stance(const Game *game);
