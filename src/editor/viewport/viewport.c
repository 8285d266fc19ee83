/* The picture is made anew from the world each time, so there is nothing here to keep in step with it. */
#include "viewport.h"
#include "vrstudio/world/contents.h"

#include "marks.h"
#include "ortho_view.h"

enum { FIELD_OF_VIEW = 70, SENSOR_MARK = 32, SEE_THROUGH = 0 };

Viewport viewport_new(Document *document, Shell *shell)
{
    return (Viewport){ document, shell, .rect = { 0, 0, DISPLAY_WIDTH, DISPLAY_HEIGHT },
                       .shows[SHOW_HIGHLIGHT] = true, .spans = spans_new() };
}

void viewport_release(Viewport *viewport)
{
    contents_free(&viewport->contents);
    scene_free(&viewport->scene);
    spans_free(viewport->spans);
    ARRAY_FREE(&viewport->ghosts);
    ARRAY_FREE(&viewport->pixels);
}

bool view_shows(const Viewport *viewport, Show show)
{
    return viewport->shows[show];
}

void view_toggle(Viewport *viewport, Show show)
{
    viewport->shows[show] ^= true;
}

Rect view_rect(const Viewport *viewport)
{
    return viewport->rect;
}

Viewpoint view_viewpoint(const Viewport *viewport)
{
    Rect rect = viewport->rect;
    Pose pose = camera_sight(&viewport->camera);
    int32_t across = viewport->camera.ortho.across;
    return viewpoint_at(pose.eye, pose.rot,
                        across ? lens_parallel(rect.width, rect.height, across)
                               : lens_natural(rect.width, rect.height, FIELD_OF_VIEW, SQUARE_PIXELS));
}

Viewport view_in_frame(const Viewport *viewport, const Affine *turn)
{
    Viewport framed = *viewport;
    framed.frame = turn && !turn_is_none(turn) ? turn : NULL;
    return framed;
}

static Vec3 fine_place(const Viewport *viewport, Vec3 point)
{
    point = fine_from_units(point);
    return viewport->frame ? affine_apply(viewport->frame, point, FINE) : point;
}

/* The view's up takes the nearest axis first, then its right, so that no two ways come to be the same. */
Direction view_direction(const Viewport *viewport, Direction seen)
{
    static const Direction order[AXIS_COUNT] = { PLUS_Y, PLUS_X, PLUS_Z };
    const Camera *camera = &viewport->camera;
    Affine astray = rot_as_turn(vec3(0, floor_mod(camera_sight(camera).rot.y + 45, 90) - 45, 0));
    Direction found = camera_direction(camera, seen);
    bool taken[AXIS_COUNT] = { 0 };
    for (int i = 0; viewport->frame && i < AXIS_COUNT; i++) {
        Vec3 way = matrix_apply(&astray.forth, vec3_towards(camera_direction(camera, order[i]), AREA_SIZE));
        way = matrix_apply(&viewport->frame->back, way);
        Axis best = !taken[AXIS_X] ? AXIS_X : !taken[AXIS_Y] ? AXIS_Y : AXIS_Z;
        for (Axis axis = best; axis < AXIS_COUNT; axis++)
            best = !taken[axis] && abs(way.axis[axis]) > abs(way.axis[best]) ? axis : best;
        taken[best] = true;
        if (direction_axis(order[i]) == direction_axis(seen))
            found = direction_along(best, (way.axis[best] >= 0) == (direction_sign(seen) > 0));
    }
    return found;
}

Vec3 view_look(const Viewport *viewport, Vec3 point)
{
    const Camera *camera = &viewport->camera;
    const Affine *frame = viewport->frame ? viewport->frame : &affine_none;
    if (camera->ortho.across)
        return matrix_apply(&frame->back,
                            vec3_towards(camera_direction(camera, PLUS_Z), camera->ortho.across));
    return vec3_sub(point, affine_unapply(frame, camera->pose.eye, 1));
}

bool view_project(const Viewport *viewport, Vec3 point, ViewPixel *pixel)
{
    Viewpoint viewpoint = view_viewpoint(viewport);
    if (!viewpoint_project(&viewpoint, fine_place(viewport, point), pixel))
        return false;
    pixel->x = clamp32(pixel->x, INT16_MIN, INT16_MAX) + viewport->rect.left;
    pixel->y = clamp32(pixel->y, INT16_MIN, INT16_MAX) + viewport->rect.top;
    return true;
}

/* Two points of the ray are taken onto the frame's axes, and the plane is met along the line through them. */
static bool meet_turned_plane(const Viewport *viewport, ViewPixel pixel, Axis axis, int32_t level,
                              Vec3 *point)
{
    Viewpoint viewpoint = view_viewpoint(viewport);
    Vec3 near = affine_unapply(viewport->frame, viewpoint_unproject(&viewpoint, pixel), FINE);
    pixel.depth = AREA_SIZE * FINE;
    Vec3 way = vec3_sub(affine_unapply(viewport->frame, viewpoint_unproject(&viewpoint, pixel), FINE), near);
    int64_t gap = (int64_t)level * FINE - near.axis[axis], step = way.axis[axis];
    if (llabs(step) <= FINE || (!viewpoint.lens.parallel && sign_of(gap) != sign_of(step)))
        return false;
    for (Axis each = AXIS_X; each < AXIS_COUNT; each++)
        point->axis[each] = clamp32(near.axis[each] + way.axis[each] * gap / step, -FARTHEST, FARTHEST);
    return true;
}

bool view_meet_plane(const Viewport *viewport, int32_t x, int32_t y, Axis axis, int32_t level, Vec3 *point)
{
    Viewpoint viewpoint = view_viewpoint(viewport);
    Rect rect = viewport->rect;
    ViewPixel pixel = { x - rect.left, y - rect.top, 0 };
    if (viewport->frame ? !meet_turned_plane(viewport, pixel, axis, level, point)
                        : !viewpoint_meet_plane(&viewpoint, pixel.x, pixel.y, axis, level * FINE, point))
        return false;
    *point = fine_to_units(*point);
    return true;
}

static bool has_shade(const Object *object)
{
    int count = object->type == OBJECT_LINE ? 1 : shape_of(object->type)->faces;
    for (int face = 0; face < count; face++)
        if (object->shades[face])
            return true;
    return false;
}

static void add_ghost(Viewport *viewport, Ghost ghost)
{
    for (int face = 0; face < MOST_FACES; face++)
        ghost.shape.shades[face] = 1;
    ARRAY_PUSH(&viewport->ghosts, ghost);
}

static Object cuboid_of(Box box)
{
    return (Object){ .type = OBJECT_CUBOID, .pos = box.min, .size = box_size(box) };
}

static void gather_object(Viewport *viewport, int32_t tag)
{
    const Occupant *occupant = &viewport->contents.items[tag];
    const Object *object = occupant->object;
    RecordRef ref = occupant->ref;
    bool is_copy = occupant->shown_by != NO_INSTANCE;
    const Object *record = is_copy ? ref_record(&viewport->document->world, ref) : object;
    if (shape_of(object->type)->holder ||
        hide_lock_of(&viewport->document->statuses, ref.area, record->id) == HIDE_LOCK_HIDDEN)
        return;
    bool shows = status_of(&viewport->document->statuses, ref.area, record) == STATUS_VISIBLE &&
                 !(is_copy && occupant->invisible && !record->invisible);
    if (object->type != OBJECT_SENSOR && shows && has_shade(object)) {
        scene_add_occupant(&viewport->scene, occupant, tag);
        return;
    }
    Vec3 mark = vec3(SENSOR_MARK, SENSOR_MARK, SENSOR_MARK);
    Ghost ghost = { ref, *object, occupant->turn, tag };
    ghost.shape.pos = occupant->pos;
    if (object->type == OBJECT_SENSOR)
        ghost.shape = cuboid_of((Box){ vec3_sub(occupant->pos, mark), vec3_add(occupant->pos, mark) });
    add_ghost(viewport, ghost);
}

/* One that the designer stands in would fill the view with lines. */
static void gather_entrances(Viewport *viewport, const Area *area)
{
    Vec3 eye = viewport->camera.pose.eye;
    Vec3 reach = vec3(GRID, GRID, GRID);
    for (int i = 0; i < area->entrances.count; i++) {
        int32_t id = hide_lock_id(RECORD_ENTRANCE, area->entrances.items[i].id);
        if (hide_lock_of(&viewport->document->statuses, area->id, id) == HIDE_LOCK_HIDDEN)
            continue;
        Box figure = entrance_figure(viewport->document, &area->entrances.items[i]);
        if (viewport->camera.ortho.across ||
            !box_overlaps(figure, (Box){ vec3_sub(eye, reach), vec3_add(eye, reach) }))
            add_ghost(viewport, (Ghost){ { RECORD_ENTRANCE, area->id, i }, cuboid_of(figure), .tag = -1 });
    }
}

void view_gather(Viewport *viewport)
{
    const Area *area = document_area(viewport->document);
    bool exclusive = viewport->shows[SHOW_EXCLUSIVE] && selection_has_objects(viewport->document);
    scene_clear(&viewport->scene);
    viewport->ghosts.count = 0;
    scene_set_area(&viewport->scene, exclusive ? NULL : area);
    viewport->scene.font = &viewport->shell->ui.fonts[FONT_INSTRUMENT];
    const World *world = &viewport->document->world;
    Numbers indices = exclusive ? selected_indices(viewport->document) : (Numbers){ 0 };
    contents_free(&viewport->contents);
    viewport->contents = exclusive ? contents_at(world, area, &indices) : area_contents(world, area);
    for (int32_t tag = 0; tag < viewport->contents.count; tag++)
        gather_object(viewport, tag);
    ARRAY_FREE(&indices);
    if (!exclusive)
        gather_entrances(viewport, area);
}

Scene *view_scene(Viewport *viewport)
{
    view_gather(viewport);
    return &viewport->scene;
}

static int stride_of(const Viewport *viewport)
{
    return viewport->shell->ui.screen.width * viewport->scale;
}

static uint32_t *first_pixel(const Viewport *viewport)
{
    return viewport->pixels.items +
           (viewport->rect.top * stride_of(viewport) + viewport->rect.left) * viewport->scale;
}

void view_line(Viewport *viewport, Vec3 from, Vec3 to, LineColors colors)
{
    if (ui_painting(&viewport->shell->ui))
        paint_line(viewport->spans, fine_place(viewport, from), fine_place(viewport, to), colors,
                   first_pixel(viewport), stride_of(viewport));
}

void view_outline_tagged(Viewport *viewport, const OutlineColors *colors)
{
    paint_outlines(viewport->spans, colors, first_pixel(viewport), stride_of(viewport));
}

void view_paint(Viewport *viewport)
{
    Viewpoint viewpoint = view_viewpoint(viewport);
    viewpoint.lens = lens_resized(viewpoint.lens, viewport->rect.width * viewport->scale,
                                  viewport->rect.height * viewport->scale);
    Colors colors;
    colors_resolve(&colors, &viewport->document->world, document_area(viewport->document));
    spans_draw(viewport->spans, &viewport->scene, &viewpoint);
    paint_rgb(viewport->spans, &colors, first_pixel(viewport), stride_of(viewport));
    if (viewport->scale > 1)
        canvas_fill(&viewport->shell->ui.canvas, viewport->rect, SEE_THROUGH);
    view_paint_marks(viewport);
}

bool view_set_scale(Viewport *viewport, int32_t scale)
{
    bool changed = viewport->scale != scale;
    viewport->scale = scale;
    Rect screen = viewport->shell->ui.screen;
    ARRAY_RESIZE(&viewport->pixels, screen.width * screen.height * scale * scale);
    return changed;
}

void view_cover(Viewport *viewport, const uint32_t *screen)
{
    Rect size = viewport->shell->ui.screen;
    uint32_t *pixel = viewport->pixels.items;
    for (int32_t y = 0; y < size.height * viewport->scale; y++) {
        const uint32_t *row = screen + y / viewport->scale * size.width;
        for (int32_t x = 0; x < size.width; x++, pixel += viewport->scale)
            for (int32_t i = 0; i < viewport->scale && row[x] != SEE_THROUGH; i++)
                pixel[i] = row[x];
    }
}

Display view_display(const Viewport *viewport)
{
    return (Display){ viewport->pixels.items, stride_of(viewport),
                      viewport->shell->ui.screen.height * viewport->scale };
}

static MouseState with_button(MouseState mouse, Button button)
{
    mouse.pressed &= button;
    mouse.held &= button;
    mouse.released &= button;
    return mouse;
}

void view_place(Viewport *viewport, Rect rect)
{
    viewport->rect = rect;
}

MouseState view_mouse(Viewport *viewport, const char *label, const char *hint)
{
    static const char usual[] =
        "Click selects, Shift+click adds, drag moves. Right-drag looks; WASD, Q, E and the wheel fly";
    static const char in_ortho[] =
        "Right-drag or WASD pans, the wheel zooms, Left and Right turn. Esc goes back to perspective";
    static const char in_plan[] =
        "Click selects and drag moves, as in the view. Right-drag pans, and the wheel zooms";
    if (!hint)
        hint = plan_is_entered(viewport) ? in_plan : viewport->camera.ortho.across ? in_ortho : usual;
    MouseState mouse = ui_widget(&viewport->shell->ui, viewport->rect, label, hint);
    view_steer(viewport, with_button(mouse, BUTTON_RIGHT));
    if (!plan_is_entered(viewport))
        view_orbit(viewport, with_button(mouse, BUTTON_MIDDLE));
    return with_button(mouse, BUTTON_LEFT);
}
