/* Create object: which sort, and where it appears. */
#include "create.h"

#include "../icons/icons.h"
#include "../pictures/pictures.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "groups.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/references.h"
#include "vrstudio/world/transform.h"

#include <stdio.h>

enum { SIDE = 4 * GRID, COLUMNS = 5, CELL_WIDTH = 92, CELL_HEIGHT = 48 };

typedef struct {
    ObjectType type;
    char key;
    const char *const *icon;
    const char *hint;
    Ramp ramp;
    Feature needs;
    uint8_t points[MOST_POINTS][2]; /* right and up, in grid steps */
} Sort;

/* In the order of their buttons. */
static const Sort sorts[] = {
    { OBJECT_CUBOID, '1', icon_cuboid, "A box", .ramp = RAMP_SAND },
    { OBJECT_PYRAMID, '2', icon_pyramid, "A pyramid, whose tip can be moved or widened", .ramp = RAMP_RED },
    { OBJECT_RECTANGLE, '3', icon_rectangle, "A flat rectangle, for a door, a window or a rug",
      .ramp = RAMP_BLUE },
    { OBJECT_LINE, '4', icon_line, "A line, one pixel wide at any distance", RAMP_GREY,
      .points = { { 0, 0 }, { 4, 4 } } },
    { OBJECT_TRIANGLE, '5', icon_triangle, "A flat shape of three points", RAMP_ORANGE,
      .points = { { 0, 0 }, { 4, 0 }, { 2, 4 } } },
    { OBJECT_QUADRILATERAL, '6', icon_quadrilateral, "A flat shape of four points", RAMP_VIOLET,
      .points = { { 0, 0 }, { 4, 0 }, { 3, 4 }, { 1, 4 } } },
    { OBJECT_PENTAGON, '7', icon_pentagon, "A flat shape of five points", RAMP_ROSE,
      .points = { { 1, 0 }, { 3, 0 }, { 4, 2 }, { 2, 4 }, { 0, 2 } } },
    { OBJECT_HEXAGON, '8', icon_hexagon, "A flat shape of six points", RAMP_GOLD,
      .points = { { 1, 0 }, { 3, 0 }, { 4, 2 }, { 3, 4 }, { 1, 4 }, { 0, 2 } } },
    { OBJECT_SENSOR, '9', icon_sensor, "A point that senses the player, and may shoot", .ramp = RAMP_RED },
    { OBJECT_GROUP, '0', icon_group, "Objects that move, turn, copy and delete as one",
      .needs = FEATURE_GROUPS },
    { OBJECT_CYLINDER, 'C', icon_cylinder, "A pillar or a wheel; Attributes sets its sides", RAMP_SAND,
      .needs = FEATURE_TURNING },
    { OBJECT_CONE, 'N', icon_cone, "A spire or a fir tree; Attributes sets its sides", RAMP_RED,
      .needs = FEATURE_TURNING },
    { OBJECT_SPHERE, 'S', icon_sphere, "A ball; Attributes sets its sides", RAMP_BLUE,
      .needs = FEATURE_TURNING },
    { OBJECT_DOME, 'D', icon_dome, "Half a ball; Attributes sets its sides", RAMP_GOLD,
      .needs = FEATURE_TURNING },
    { OBJECT_WEDGE, 'W', icon_wedge, "A ramp, or half a roof", RAMP_ORANGE, .needs = FEATURE_TURNING },
    { OBJECT_STAIRS, 'T', icon_stairs, "A flight of stairs; Attributes sets its steps", RAMP_GREY,
      .needs = FEATURE_TURNING },
    { OBJECT_ARCH, 'A', icon_arch, "A round arch; Attributes sets the sides of its curve", RAMP_SAND,
      .needs = FEATURE_TURNING },
    { OBJECT_SPRITE, 'P', icon_sprite, "A picture that stands in the world and faces the camera",
      .needs = FEATURE_PICTURES },
};

bool object_add(Editor *editor, Object object)
{
    int32_t area = editor->document.area;
    if (document_area(&editor->document)->objects.count >= MOST_OBJECTS ||
        !(object.id = references_free_number(&editor->document.world, RECORD_OBJECT, area))) {
        alert(&editor->shell, "This area is full: it can hold %d objects.",
              min32(MOST_OBJECTS, world_edition(&editor->document.world)->last_id));
        return false;
    }
    Edit edit = document_edit(&editor->document);
    edit_add(&edit, RECORD_OBJECT, area, &object);
    if (!shell_apply(&editor->shell, &edit))
        return false;
    select_object(&editor->document, object.id);
    return true;
}

void shade_new_object(const Document *document, Object *object, uint8_t standard)
{
    Colors colors;
    colors_resolve(&colors, &document->world, document_area(document));
    object_shade(object, &colors, colors_like_standard(&colors, standard));
}

/* Returns an object that fills the cube, or its lower half; a flat one stands across its middle, facing -Z.
 */
static Object new_object(const Sort *sort, Box cube)
{
    ObjectType type = sort->type;
    Object object = object_blank(type, 0);
    object.pos = cube.min;
    object.size = box_size(cube);
    for (int i = 0; i < COUNT_OF(object.tip) && type == OBJECT_PYRAMID; i++)
        object.tip[i] = SIDE / 2;
    for (int i = 0; i < shape_of(type)->points; i++)
        object.points[i] = vec3(sort->points[i][0] * GRID, sort->points[i][1] * GRID, 0);
    if (shape_of(type)->flat) {
        object.pos.z += SIDE / 2;
        object.size.z = 0;
    } else if (type == OBJECT_SENSOR) {
        object.pos = box_centre(cube);
        object.size = vec3(0, 0, 0);
    } else if (type == OBJECT_DOME) {
        object.size.y /= 2;
    }
    return object;
}

/* It has its picture's proportions, and looks back at the designer. */
static void create_sprite(Editor *editor, int32_t picture)
{
    enum { PIXEL = 8, LARGEST = 4 * SIDE };
    const Bitmap *bitmap = bitmap_find(&editor->document.world.pictures, picture);
    int32_t pixels = max32(bitmap->width, bitmap->height), longest = clamp32(pixels * PIXEL, GRID, LARGEST);
    int32_t width = max32(bitmap->width * longest / pixels, 1);
    Object sprite = object_blank(OBJECT_SPRITE, 0);
    sprite.size = vec3(width, max32(bitmap->height * longest / pixels, 1), width);
    sprite.pos = placement_in_view(&editor->viewport, sprite.size).min;
    Direction ahead = camera_direction(&editor->viewport.camera, PLUS_Z);
    Vec3 back = vec3_towards(direction_opposite(ahead), 1);
    sprite.rot.y =
        back.z < 0 ? 180 : 90 * back.x; /* its front stays at +Z, where STEER and FACE take it to be */
    Skin skin = skin_of_picture(picture);
    sprite.skins = (Skins){ &skin, 1, 1 };
    if (object_add(editor, sprite))
        camera_show(&editor->viewport, selected_ref(&editor->document));
}

/* Stairs and a wedge climb away from the designer, and an arch is looked through. */
static void create(Editor *editor, const Sort *sort)
{
    if (sort->type == OBJECT_GROUP) {
        group_create(editor);
        return;
    }
    if (sort->type == OBJECT_SPRITE) {
        choose_picture(editor, (PictureErrand){ "Picture for the sprite", "CREATE", create_sprite }, 0);
        return;
    }
    Box cube = placement_in_view(&editor->viewport, vec3(SIDE, SIDE, SIDE));
    Object object = new_object(sort, cube);
    shade_new_object(&editor->document, &object, (uint8_t)RAMP_SHADE(sort->ramp, 6));
    Direction ahead = camera_direction(&editor->viewport.camera, PLUS_Z);
    if (shape_of(sort->type)->flat && direction_axis(ahead) != AXIS_Z)
        object_reorient(&object, orientation_turn(PLUS_Z, ahead), cube, cube);
    if (sort->type >= OBJECT_WEDGE && sort->type <= OBJECT_ARCH && direction_axis(ahead) != AXIS_Y)
        object.front = ahead;
    if (object_add(editor, object))
        camera_show(&editor->viewport, selected_ref(&editor->document));
}

/* Returns whether it was chosen. */
static bool run_sort(Editor *editor, Rect rect, const Sort *sort)
{
    char label[LABEL_SIZE] = { 0 }, hint[HINT_SIZE];
    for (int i = 0; object_type_names[sort->type][i]; i++)
        label[i] = ascii_upper(object_type_names[sort->type][i]);
    snprintf(hint, sizeof hint, "%s (%c)", sort->hint, sort->key);
    UiButton button = { label, hint, sort->icon, .captioned = true,
                        .disabled = !world_has(&editor->document.world, sort->needs) };
    return ui_button(&editor->shell.ui, rect, button) ||
           (!button.disabled && ui_key(&editor->shell.ui, sort->key));
}

static bool run_create(Editor *editor, void *state)
{
    (void)state;
    Ui *ui = &editor->shell.ui;
    int rows = (COUNT_OF(sorts) + COLUMNS - 1) / COLUMNS;
    Rect inside = ui_dialog(ui, "Create object", COLUMNS * (CELL_WIDTH + GAP) - GAP,
                            rows * (CELL_HEIGHT + GAP) - GAP + MARGIN + BUTTON_HEIGHT);
    Rect answers = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN), row = { 0 };
    for (int i = 0; i < COUNT_OF(sorts); i++) {
        row = i % COLUMNS ? row : cut_top(&inside, CELL_HEIGHT, GAP);
        if (run_sort(editor, rect_column(row, i % COLUMNS, COLUMNS, GAP), &sorts[i])) {
            create(editor, &sorts[i]);
            return false;
        }
    }
    return ui_answer(ui, answers, NULL, "CANCEL") == ANSWER_NONE;
}

void object_create(Editor *editor)
{
    dialog_open(&editor->shell, (Pane){ .run = run_create });
}
