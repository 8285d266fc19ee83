#include "chart.h"

#include "state.h"

enum { NARROWEST = 2 * GRID, USUAL_WIDTH = 64 * GRID, WIDEST = 3 * AREA_SIZE, QUARTER = 90 };

/* Returns the box around all that has been built, floors apart, or else around the designer. */
static Box built_part(const Editor *editor)
{
    Box box = { editor->camera.pose.eye, editor->camera.pose.eye };
    bool first = true;
    ARRAY_EACH (const Object, object, &editor_area(editor)->objects)
        if (object->type != OBJECT_GROUP && object->size.x < AREA_SIZE / 2) {
            box = first ? object_box(object) : box_union(box, object_box(object));
            first = false;
        }
    return box;
}

void chart_open(Editor *editor, bool plan)
{
    Chart *chart = &editor->camera.chart;
    Box box;
    if (!chart->across) {
        if (!editor_selected_bounds(editor, &box))
            box = built_part(editor);
        Vec3 size = box_size(box);
        int32_t yaw = (int32_t)round_div(editor->camera.pose.rot.y, QUARTER) * QUARTER % 360;
        *chart = (Chart){ { box_centre(box), vec3(0, yaw, 0) },
                          clamp32(5 * max32(size.x, max32(size.y, size.z)) / 2, USUAL_WIDTH, WIDEST) };
    }
    chart->pose.rot.x = plan ? QUARTER : 0;
}

bool chart_is_open(const Camera *camera, bool plan)
{
    return camera->chart.across && (camera->chart.pose.rot.x == QUARTER) == plan;
}

void chart_pan(Camera *camera, int32_t right, int32_t up)
{
    Vec3 step = vec3_add(vec3_towards(camera_direction(camera, PLUS_X), right),
                         vec3_towards(camera_direction(camera, PLUS_Y), up));
    Vec3 *middle = &camera->chart.pose.eye;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        middle->axis[axis] = clamp32(middle->axis[axis] + step.axis[axis], 0, AREA_SIZE);
}

void chart_zoom(Chart *chart, int32_t notches)
{
    for (int i = 0; i < abs(notches); i++)
        chart->across =
            clamp32(notches > 0 ? chart->across * 4 / 5 : chart->across * 5 / 4, NARROWEST, WIDEST);
}

void chart_move(Camera *camera, Action action, int32_t length)
{
    int right = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    int up = (action == ACTION_FORWARD || action == ACTION_RISE) -
             (action == ACTION_BACK || action == ACTION_FALL);
    chart_pan(camera, right * length, up * length);
}

void chart_turn(Chart *chart, Action action)
{
    int quarters =
        (action == ACTION_TURN_RIGHT) - (action == ACTION_TURN_LEFT) + 2 * (action == ACTION_U_TURN);
    chart->pose.rot.y = floor_mod(chart->pose.rot.y + quarters * QUARTER, 360);
}
