/* inventory.h: what the player carries, as small pictures. */
#pragma once

#include "easel.h"

/* Paints each instrument that is an inventory. */
void inventories_paint(Easel *easel);
