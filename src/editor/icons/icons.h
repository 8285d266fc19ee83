/* icons.h: the pictures on the buttons. */
#pragma once

#include "vrstudio/ui/canvas.h"

extern Art icon_up, icon_down, icon_left, icon_right, icon_away, icon_near, icon_turn_left, icon_turn_right,
    icon_turn_up, icon_turn_down, icon_u_turn, icon_roll_left, icon_roll_right, icon_rise, icon_fall,
    icon_cross_hair, icon_eye, icon_flip_across, icon_flip_over, icon_flip_through;
extern Art icon_from_top, icon_from_below, icon_from_left, icon_from_right, icon_from_front, icon_from_back,
    icon_in_sight;
extern Art icon_select, icon_copy, icon_create, icon_edit, icon_test, icon_reset, icon_condition, icon_delete,
    icon_attributes, icon_color;
extern Art icon_cuboid, icon_pyramid, icon_rectangle, icon_line, icon_triangle, icon_quadrilateral,
    icon_pentagon, icon_hexagon, icon_sensor, icon_sprite, icon_group;
extern Art icon_cylinder, icon_cone, icon_sphere, icon_dome, icon_wedge, icon_stairs, icon_arch;
