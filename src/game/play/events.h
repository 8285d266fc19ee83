/* events.h: telling an object that it has been shot, activated or touched. */
#pragma once

#include "state.h"

/* Makes the object's condition due, and that of each group that it is in, however deep. */
void tell_object(Game *game, int object, EventBit event);
