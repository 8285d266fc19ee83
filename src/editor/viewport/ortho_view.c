#include "ortho_view.h"

enum { NARROWEST = 2 * GRID, USUAL_WIDTH = 64 * GRID, WIDEST = 3 * AREA_SIZE, QUARTER = 90 };

/* Returns the box around all that has been built, floors apart, or else around the designer. */
static Box built_part(const Viewport *viewport)
{
    Box box = { viewport->camera.pose.eye, viewport->camera.pose.eye };
    bool first = true;
    const Document *document = viewport->document;
    Contents contents = area_contents(&document->world, document_area(document));
    ARRAY_EACH (const Occupant, occupant, &contents)
        if (occupant->ref.area == document->area && !shape_of(occupant->object->type)->holder &&
            occupant->object->size.x < AREA_SIZE / 2) {
            box = first ? occupant_box(occupant) : box_union(box, occupant_box(occupant));
            first = false;
        }
    contents_free(&contents);
    return box;
}

/* Once it has been zoomed it opens as it was left, and moves only if the box would be out of sight. */
static void frame(OrthoView *ortho, Box box)
{
    Vec3 size = box_size(box), reach = vec3_scale(vec3(1, 1, 1), ortho->zoomed / 4);
    if (!box_overlaps(box, (Box){ vec3_sub(ortho->pose.eye, reach), vec3_add(ortho->pose.eye, reach) }) ||
        !ortho->zoomed)
        ortho->pose.eye = box_centre(box);
    ortho->across = ortho->zoomed
                        ? ortho->zoomed
                        : clamp32(5 * max32(size.x, max32(size.y, size.z)) / 2, USUAL_WIDTH, WIDEST);
}

void ortho_open(Viewport *viewport, bool plan)
{
    OrthoView *ortho = &viewport->camera.ortho;
    Box box;
    if (!ortho->across) {
        frame(ortho, selected_bounds(viewport->document, &box) ? box : built_part(viewport));
        ortho->pose.rot.y = (int32_t)round_div(viewport->camera.pose.rot.y, QUARTER) * QUARTER % 360;
    }
    ortho->pose.rot.x = plan ? QUARTER : 0;
}

bool ortho_is_open(const Camera *camera, bool plan)
{
    return camera->ortho.across && (camera->ortho.pose.rot.x == QUARTER) == plan;
}

void ortho_pan(Camera *camera, int32_t right, int32_t up)
{
    Vec3 step = vec3_add(vec3_towards(camera_direction(camera, PLUS_X), right),
                         vec3_towards(camera_direction(camera, PLUS_Y), up));
    Vec3 *middle = &camera->ortho.pose.eye;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        middle->axis[axis] = clamp32(middle->axis[axis] + step.axis[axis], 0, AREA_SIZE);
}

void ortho_zoom(OrthoView *ortho, int32_t notches)
{
    for (int i = 0; i < abs(notches); i++)
        ortho->across = ortho->zoomed =
            clamp32(notches > 0 ? ortho->across * 4 / 5 : ortho->across * 5 / 4, NARROWEST, WIDEST);
}

void ortho_move(Camera *camera, Action action, int32_t length)
{
    int right = (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    int up = (action == ACTION_FORWARD || action == ACTION_RISE) -
             (action == ACTION_BACK || action == ACTION_FALL);
    ortho_pan(camera, right * length, up * length);
}

void ortho_turn(OrthoView *ortho, Action action)
{
    int quarters =
        (action == ACTION_TURN_RIGHT) - (action == ACTION_TURN_LEFT) + 2 * (action == ACTION_U_TURN);
    ortho->pose.rot.y = floor_mod(ortho->pose.rot.y + quarters * QUARTER, 360);
}

OrthoView plan_enter(Viewport *viewport)
{
    OrthoView own = viewport->camera.ortho;
    if (viewport->plan_area != viewport->document->area) {
        Box box =
            box_union(built_part(viewport), (Box){ viewport->camera.pose.eye, viewport->camera.pose.eye });
        int32_t across = 3 * max32(box_size(box).x, box_size(box).z) / 2;
        viewport->plan = (OrthoView){ { box_centre(box), vec3(QUARTER, 0, 0) },
                                      .across = clamp32(across, USUAL_WIDTH, WIDEST) };
        viewport->plan_area = viewport->document->area;
    }
    viewport->camera.ortho = viewport->plan;
    return own;
}

void plan_leave(Viewport *viewport, OrthoView own)
{
    if (viewport->camera.ortho.across) /* unless a tool has flown the designer somewhere */
        viewport->plan = viewport->camera.ortho;
    viewport->camera.ortho = own;
}

bool plan_is_entered(const Viewport *viewport)
{
    return rect_contains(viewport->shell->layout.plan, viewport->rect.left, viewport->rect.top);
}
