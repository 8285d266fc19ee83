/* Draw: drag a base on any face, then pull it to height. */
#include "draw.h"

#include "../objects/create.h"
#include "../viewport/marks.h"
#include "../viewport/vehicles.h"
#include "../workbench.h"
#include "sketch.h"
#include "vrstudio/world/edition.h"

enum { YARDSTICK = 2 * GRID, HEIGHT_IN_REACH = 12 * GRID };

typedef enum { DRAW_AIMING, DRAW_BASE, DRAW_HEIGHT } DrawStep;

typedef struct {
    DrawStep step;
    int32_t area;
    Patch base;
    int32_t height;
    int32_t x, y;  /* of the pointer when the base was finished */
    int32_t keyed; /* what the plus and minus keys have added to the height */
    bool pyramid;
    Object object; /* as last shown, on the base's axes; it owns nothing */
} Drawing;

static const char *const hints[] = {
    [DRAW_AIMING] = "Drag a base on any face. Space changes between cuboid and pyramid. Esc leaves Draw",
    [DRAW_BASE] = "Let go at the opposite corner. Esc starts again",
    [DRAW_HEIGHT] =
        "Pull up, or press + and -, and click; 0 is a rectangle. Space: cuboid or pyramid. Esc starts again",
};

/* A base that is only a line is given a thickness, which makes it a wall. */
static Box drawn_box(const Editor *editor, const Drawing *drawing)
{
    Box box = patch_box(drawing->base);
    int32_t grid = step_of_grid(&editor->viewport);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (axis != direction_axis(drawing->base.side) && box.min.axis[axis] == box.max.axis[axis]) {
            box.min.axis[axis] =
                min32(box.min.axis[axis], world_bounds(&editor->document.world).max.axis[axis] - grid);
            box.max.axis[axis] = box.min.axis[axis] + grid;
        }
    return box_union(box, box_offset(box, vec3_towards(drawing->base.side, drawing->height)));
}

static Object drawn_object(const Editor *editor, const Drawing *drawing)
{
    static const Ramp ramps[] = {
        [OBJECT_CUBOID] = RAMP_SAND, [OBJECT_PYRAMID] = RAMP_RED, [OBJECT_RECTANGLE] = RAMP_BLUE
    };
    ObjectType type = !drawing->height ? OBJECT_RECTANGLE : drawing->pyramid ? OBJECT_PYRAMID : OBJECT_CUBOID;
    Box box = drawn_box(editor, drawing);
    Object object = object_blank(type, 0);
    object.pos = box.min;
    object.size = box_size(box);
    if (type == OBJECT_PYRAMID) {
        object.towards = drawing->base.side;
        for (int i = 0; i < COUNT_OF(object.tip); i++)
            object.tip[i] = object.size.axis[pyramid_axis(object.towards, i % 2)] / 2;
    }
    shade_new_object(&editor->document, &object, (uint8_t)RAMP_SHADE(ramps[type], 6));
    return object;
}

/* Finds how a step from a point shows on the screen. */
static bool seen_step(const Viewport *viewport, Vec3 point, Vec3 step, int64_t *right, int64_t *down)
{
    ViewPixel from, to;
    if (!view_project(viewport, point, &from) || !view_project(viewport, vec3_add(point, step), &to))
        return false;
    *right = to.x - from.x;
    *down = to.y - from.y;
    return true;
}

/* The corner follows the pointer outwards. Where that way points at the eye, up the screen stands for it,
 * and counts for more if there is little screen left above the base. */
static void pull(const Editor *editor, Drawing *drawing)
{
    const Patch *base = &drawing->base;
    Viewpoint viewpoint = view_viewpoint(&editor->viewport);
    Viewport framed = view_in_frame(&editor->viewport, &base->turn);
    Vec3 up = matrix_apply(&base->turn.back, viewpoint_step(&viewpoint, vec3(0, YARDSTICK, 0)));
    int64_t right, down, up_right, up_down;
    if (!seen_step(&framed, base->to, up, &up_right, &up_down) || !up_down)
        return;
    if (!seen_step(&framed, base->to, vec3_towards(base->side, YARDSTICK), &right, &down) ||
        3 * (llabs(right) + llabs(down)) < llabs(up_down)) {
        right = up_right;
        down = -clamp32(drawing->y * YARDSTICK / HEIGHT_IN_REACH, 1, (int32_t)llabs(up_down));
    }
    int64_t along = (editor->shell.ui.x - drawing->x) * right + (editor->shell.ui.y - drawing->y) * down;
    int32_t pulled = clamp32(along * YARDSTICK / (right * right + down * down), -AREA_SIZE, AREA_SIZE);
    Vec3 top = patch_snap(editor, base,
                          vec3_add(base->to, vec3_towards(base->side, GRID + pulled + drawing->keyed)));
    drawing->height =
        max32(0, direction_sign(base->side) * vec3_sub(top, base->to).axis[direction_axis(base->side)]);
}

static void drag_base(Editor *editor, Drawing *drawing, MouseState mouse)
{
    patch_follow_pointer(editor, &drawing->base);
    if (sketch_abandoned(&editor->shell, mouse) ||
        (mouse.released && vec3_equal(drawing->base.from, drawing->base.to))) {
        drawing->step = DRAW_AIMING;
    } else if (mouse.released) {
        drawing->step = DRAW_HEIGHT;
        drawing->keyed = 0;
        drawing->x = editor->shell.ui.x;
        drawing->y = editor->shell.ui.y;
        pull(editor, drawing);
    }
}

static void pull_height(Editor *editor, Drawing *drawing, MouseState mouse)
{
    Ui *ui = &editor->shell.ui;
    int more = sketch_more_or_less(&editor->shell);
    if (more > 0 || drawing->height > 0)
        drawing->keyed += more * step_of_grid(&editor->viewport);
    if (more || (ui_event(ui)->type == EVENT_POINTER_MOVE && !ui->holding))
        pull(editor, drawing);
    bool done = mouse.pressed || ui_key(ui, KEY_ENTER);
    if (done) {
        Object object = drawn_object(editor, drawing);
        object_take_turn(&object, &drawing->base.turn);
        object_add(editor, object);
    }
    if (done || ui_key(ui, KEY_ESC))
        drawing->step = DRAW_AIMING;
}

static void paint(Editor *editor, const Drawing *drawing, bool over)
{
    Patch aim;
    if (drawing->step != DRAW_AIMING) {
        Vec3 size = drawing->object.size;
        Viewport framed = view_in_frame(&editor->viewport, &drawing->base.turn);
        view_outline(&framed, &drawing->object, sketch_making);
        patch_paint_corner(&editor->viewport, drawing->base);
        sketch_label(editor, "%d x %d x %d", size.x, size.y, size.z);
    } else if (over && patch_at(editor, editor->shell.ui.x, editor->shell.ui.y, &aim)) {
        patch_paint_corner(&editor->viewport, aim);
        sketch_label(editor, "%s", object_type_names[drawing->pyramid ? OBJECT_PYRAMID : OBJECT_CUBOID]);
    }
}

static bool run(Editor *editor, void *state, MouseState mouse)
{
    Drawing *drawing = state;
    drawing->pyramid ^= ui_key(&editor->shell.ui, KEY_SPACE);
    if (drawing->area != editor->document.area)
        drawing->step = DRAW_AIMING;
    if (ui_painting(&editor->shell.ui)) {
        paint(editor, drawing, mouse.over);
    } else if (drawing->step == DRAW_BASE) {
        drag_base(editor, drawing, mouse);
    } else if (drawing->step == DRAW_HEIGHT) {
        pull_height(editor, drawing, mouse);
    } else if (mouse.pressed && patch_at(editor, editor->shell.ui.x, editor->shell.ui.y, &drawing->base)) {
        drawing->step = DRAW_BASE;
        drawing->area = editor->document.area;
        drawing->height = 0;
    }
    editor->shell.tool.hint = hints[drawing->step];
    editor->shell.tool.grabs = drawing->step == DRAW_HEIGHT;
    return true;
}

static void stage(Editor *editor, void *state, Scene *scene)
{
    Drawing *drawing = state;
    drawing->object = drawn_object(editor, drawing);
    if (drawing->step == DRAW_HEIGHT && drawing->area == editor->document.area)
        scene_add_turned(scene, &drawing->object, fine_from_units(drawing->object.pos),
                         turn_is_none(&drawing->base.turn) ? NULL : &drawing->base.turn, 0);
}

void tool_draw(Editor *editor)
{
    tool_start(&editor->shell, (Pane){ .hint = hints[DRAW_AIMING],
                                       .view = run,
                                       .release = free,
                                       .state = memory_new(sizeof(Drawing)),
                                       .stage = stage });
}
