/* Create object: which sort, and where it appears. */
#include "create.h"

#include "../icons/icons.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "groups.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/references.h"
#include "vrstudio/world/transform.h"

enum { SIDE = 4 * GRID, COLUMNS = 5, CELL_WIDTH = 92, CELL_HEIGHT = 48 };

static const struct {
    const char *const *icon;
    const char *hint;
    Ramp ramp;
    uint8_t points[MOST_POINTS][2]; /* right and up, in grid steps */
} sorts[OBJECT_TYPE_COUNT] = {
    { icon_cuboid, "A box (1)", .ramp = RAMP_SAND },
    { icon_pyramid, "A pyramid, whose tip can be moved or widened (2)", .ramp = RAMP_RED },
    { icon_rectangle, "A flat rectangle, for a door, a window or a rug (3)", .ramp = RAMP_BLUE },
    { icon_line, "A line, one pixel wide at any distance (4)", RAMP_GREY, { { 0, 0 }, { 4, 4 } } },
    { icon_triangle, "A flat shape of three points (5)", RAMP_ORANGE, { { 0, 0 }, { 4, 0 }, { 2, 4 } } },
    { icon_quadrilateral,
      "A flat shape of four points (6)",
      RAMP_VIOLET,
      { { 0, 0 }, { 4, 0 }, { 3, 4 }, { 1, 4 } } },
    { icon_pentagon,
      "A flat shape of five points (7)",
      RAMP_ROSE,
      { { 1, 0 }, { 3, 0 }, { 4, 2 }, { 2, 4 }, { 0, 2 } } },
    { icon_hexagon,
      "A flat shape of six points (8)",
      RAMP_GOLD,
      { { 1, 0 }, { 3, 0 }, { 4, 2 }, { 3, 4 }, { 1, 4 }, { 0, 2 } } },
    { icon_sensor, "A point that senses the player, and may shoot (9)", .ramp = RAMP_RED },
    { icon_group, "Objects that move, turn, copy and delete as one (0)", .ramp = RAMP_GREY },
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

/* Returns an object that fills the cube; a flat one stands across its middle, facing -Z. */
static Object new_object(ObjectType type, Box cube)
{
    Object object = object_blank(type, 0);
    object.pos = cube.min;
    object.size = box_size(cube);
    for (int i = 0; i < COUNT_OF(object.tip) && type == OBJECT_PYRAMID; i++)
        object.tip[i] = SIDE / 2;
    for (int i = 0; i < shape_of(type)->points; i++)
        object.points[i] = vec3(sorts[type].points[i][0] * GRID, sorts[type].points[i][1] * GRID, 0);
    if (shape_of(type)->flat) {
        object.pos.z += SIDE / 2;
        object.size.z = 0;
    } else if (type == OBJECT_SENSOR) {
        object.pos = box_centre(cube);
        object.size = vec3(0, 0, 0);
    }
    return object;
}

static void create(Editor *editor, ObjectType type)
{
    if (type == OBJECT_GROUP) {
        group_create(editor);
        return;
    }
    Box cube = placement_in_view(&editor->viewport, vec3(SIDE, SIDE, SIDE));
    Object object = new_object(type, cube);
    shade_new_object(&editor->document, &object, (uint8_t)RAMP_SHADE(sorts[type].ramp, 6));
    Direction ahead = camera_direction(&editor->viewport.camera, PLUS_Z);
    if (shape_of(type)->flat && direction_axis(ahead) != AXIS_Z)
        object_reorient(&object, orientation_turn(PLUS_Z, ahead), cube, cube);
    if (object_add(editor, object))
        camera_show(&editor->viewport, selected_ref(&editor->document));
}

static bool run_create(Editor *editor, void *state)
{
    (void)state;
    Ui *ui = &editor->shell.ui;
    Rect inside = ui_dialog(ui, "Create object", COLUMNS * (CELL_WIDTH + GAP) - GAP,
                            2 * CELL_HEIGHT + GAP + MARGIN + BUTTON_HEIGHT);
    Rect rows[] = { cut_top(&inside, CELL_HEIGHT, GAP), cut_top(&inside, CELL_HEIGHT, MARGIN) };
    for (int type = 0; type <= OBJECT_GROUP; type++) {
        char label[LABEL_SIZE] = { 0 };
        for (int i = 0; object_type_names[type][i]; i++)
            label[i] = ascii_upper(object_type_names[type][i]);
        UiButton button = { label, sorts[type].hint, sorts[type].icon, .captioned = true,
                            .disabled =
                                type == OBJECT_GROUP && !world_has(&editor->document.world, FEATURE_GROUPS) };
        if (ui_button(ui, rect_column(rows[type / COLUMNS], type % COLUMNS, COLUMNS, GAP), button) ||
            (!button.disabled && ui_key(ui, '0' + (type + 1) % 10))) {
            create(editor, (ObjectType)type);
            return false;
        }
    }
    return ui_answer(ui, inside, NULL, "CANCEL") == ANSWER_NONE;
}

void object_create(Editor *editor)
{
    dialog_open(&editor->shell, (Pane){ .run = run_create });
}
