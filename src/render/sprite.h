/* sprite.h: where a sprite is. Its turn moves its middle and sizes it, and it then faces the view, upright.
 */
#pragma once

#include "vrstudio/render/scene.h"

/* Returns the box, in fine units, within which it turns. */
Box sprite_reach(const Scene *scene, const SceneItem *item);
/* Returns what its facet goes through, in place of its turn, in a view of that yaw. */
Affine sprite_facing(const Scene *scene, const SceneItem *item, Angle yaw);
