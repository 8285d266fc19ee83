/* The picture is made anew from the world each time, so there is nothing here to keep in step with it. */
#include "parts.h"

enum { FIELD_OF_VIEW = 70, SENSOR_MARK = 32, SEE_THROUGH = 0 };

View *view_new(void)
{
    View *view = memory_new(sizeof *view);
    view->spans = spans_new();
    view->shows[SHOW_HIGHLIGHT] = true;
    view->rect = (Rect){ 0, 0, DISPLAY_WIDTH, DISPLAY_HEIGHT };
    return view;
}

void view_free(View *view)
{
    scene_free(&view->scene);
    spans_free(view->spans);
    ARRAY_FREE(&view->ghosts);
    ARRAY_FREE(&view->pixels);
    free(view);
}

bool view_shows(const Editor *editor, Show show)
{
    return editor->view->shows[show];
}

void view_toggle(Editor *editor, Show show)
{
    editor->view->shows[show] ^= true;
}

Rect view_rect(const Editor *editor)
{
    return editor->view->rect;
}

Viewpoint view_viewpoint(const Editor *editor)
{
    Rect rect = editor->view->rect;
    Pose pose = camera_sight(&editor->camera);
    int32_t across = editor->camera.chart.across;
    return viewpoint_at(pose.eye, pose.rot,
                        across ? lens_parallel(rect.width, rect.height, across)
                               : lens_natural(rect.width, rect.height, FIELD_OF_VIEW, SQUARE_PIXELS));
}

Vec3 view_look(const Editor *editor, Vec3 point)
{
    const Camera *camera = &editor->camera;
    if (camera->chart.across)
        return vec3_towards(camera_direction(camera, PLUS_Z), camera->chart.across);
    return vec3_sub(point, camera->pose.eye);
}

bool view_project(const Editor *editor, Vec3 point, ViewPixel *pixel)
{
    Viewpoint viewpoint = view_viewpoint(editor);
    if (!viewpoint_project(&viewpoint, fine_from_units(point), pixel))
        return false;
    pixel->x = clamp32(pixel->x, INT16_MIN, INT16_MAX) + editor->view->rect.left;
    pixel->y = clamp32(pixel->y, INT16_MIN, INT16_MAX) + editor->view->rect.top;
    return true;
}

bool view_meet_plane(const Editor *editor, int32_t x, int32_t y, Axis axis, int32_t level, Vec3 *point)
{
    Viewpoint viewpoint = view_viewpoint(editor);
    Rect rect = editor->view->rect;
    if (!viewpoint_meet_plane(&viewpoint, x - rect.left, y - rect.top, axis, level * FINE, point))
        return false;
    *point = fine_to_units(*point);
    return true;
}

static bool has_shade(const Object *object)
{
    int count = object->type == OBJECT_LINE ? 1 : object_face_count(object->type);
    for (int face = 0; face < count; face++)
        if (object->shades[face])
            return true;
    return false;
}

static void add_ghost(View *view, Place place, Object shape)
{
    for (int face = 0; face < MOST_FACES; face++)
        shape.shades[face] = 1;
    ARRAY_PUSH(&view->ghosts, (Ghost){ place, shape });
}

static void add_box_ghost(View *view, Place place, Box box)
{
    add_ghost(view, place, (Object){ .type = OBJECT_CUBOID, .pos = box.min, .size = box_size(box) });
}

/* A tag is the object's index, complemented if it is one of the globals that the area lists. */
Place view_tagged(const Editor *editor, int32_t tag)
{
    return (Place){ RECORD_OBJECT, tag < 0 ? GLOBALS_AREA : editor->camera.area, tag < 0 ? ~tag : tag };
}

static void gather_object(Editor *editor, const Object *object, int32_t tag)
{
    View *view = editor->view;
    Place place = view_tagged(editor, tag);
    Vec3 mark = vec3(SENSOR_MARK, SENSOR_MARK, SENSOR_MARK);
    if (object->type == OBJECT_GROUP ||
        restraint_of(&editor->statuses, place.area, object->id) == RESTRAINT_HIDDEN)
        return;
    if (object->type == OBJECT_SENSOR)
        add_box_ghost(view, place, (Box){ vec3_sub(object->pos, mark), vec3_add(object->pos, mark) });
    else if (status_of(&editor->statuses, place.area, object) != STATUS_VISIBLE || !has_shade(object))
        add_ghost(view, place, *object);
    else
        scene_add(&view->scene, object, fine_from_units(object->pos), tag);
}

static void gather_globals(Editor *editor, const Area *area)
{
    const Area *globals = world_area(&editor->world, GLOBALS_AREA);
    if (!globals || globals == area)
        return;
    ObjectIndex index = object_index_new(globals);
    ARRAY_EACH (const int32_t, id, &area->globals) {
        const Object *object = object_index_find(&index, *id);
        if (object)
            gather_object(editor, object, ~(int32_t)(object - globals->objects.items));
    }
    object_index_free(&index);
}

/* One that the designer stands in would fill the view with lines. */
static void gather_entrances(Editor *editor, const Area *area)
{
    Vec3 eye = editor->camera.pose.eye;
    Vec3 reach = vec3(GRID, GRID, GRID);
    for (int i = 0; i < area->entrances.count; i++) {
        Box figure = entrance_figure(editor, &area->entrances.items[i]);
        if (editor->camera.chart.across ||
            !box_overlaps(figure, (Box){ vec3_sub(eye, reach), vec3_add(eye, reach) }))
            add_box_ghost(editor->view, (Place){ RECORD_ENTRANCE, area->id, i }, figure);
    }
}

void view_gather(Editor *editor)
{
    View *view = editor->view;
    const Area *area = editor_area(editor);
    bool exclusive = view->shows[SHOW_EXCLUSIVE] && editor_has_selection(editor);
    scene_clear(&view->scene);
    view->ghosts.count = 0;
    scene_set_area(&view->scene, exclusive ? NULL : area);
    if (exclusive) {
        Numbers indices = editor_selected_indices(editor);
        ARRAY_EACH (const int32_t, index, &indices)
            gather_object(editor, &area->objects.items[*index], *index);
        ARRAY_FREE(&indices);
        return;
    }
    for (int i = 0; i < area->objects.count; i++)
        gather_object(editor, &area->objects.items[i], i);
    gather_globals(editor, area);
    gather_entrances(editor, area);
}

Scene *view_scene(Editor *editor)
{
    view_gather(editor);
    return &editor->view->scene;
}

static int stride_of(const View *view)
{
    return DISPLAY_WIDTH * view->scale;
}

static uint32_t *first_pixel(const View *view)
{
    return view->pixels.items + (view->rect.top * stride_of(view) + view->rect.left) * view->scale;
}

void view_line(Editor *editor, Vec3 from, Vec3 to, LineColors colors)
{
    const View *view = editor->view;
    if (ui_painting(&editor->ui))
        paint_line(view->spans, fine_from_units(from), fine_from_units(to), colors, first_pixel(view),
                   stride_of(view));
}

void view_paint(Editor *editor)
{
    View *view = editor->view;
    Viewpoint viewpoint = view_viewpoint(editor);
    viewpoint.lens =
        lens_resized(viewpoint.lens, view->rect.width * view->scale, view->rect.height * view->scale);
    Colors colors;
    colors_resolve(&colors, &editor->world, editor_area(editor));
    spans_draw(view->spans, &view->scene, &viewpoint);
    paint_rgb(view->spans, &colors, first_pixel(view), stride_of(view));
    canvas_fill(&editor->ui.canvas, view->rect, SEE_THROUGH);
    view_paint_marks(editor);
}

bool view_set_scale(View *view, int32_t scale)
{
    bool changed = view->scale != scale;
    view->scale = scale;
    ARRAY_RESIZE(&view->pixels, DISPLAY_WIDTH * DISPLAY_HEIGHT * scale * scale);
    return changed;
}

void view_cover(View *view, const uint32_t *screen)
{
    uint32_t *pixel = view->pixels.items;
    for (int32_t y = 0; y < DISPLAY_HEIGHT * view->scale; y++) {
        const uint32_t *row = screen + y / view->scale * DISPLAY_WIDTH;
        for (int32_t x = 0; x < DISPLAY_WIDTH; x++, pixel += view->scale)
            for (int32_t i = 0; i < view->scale && row[x] != SEE_THROUGH; i++)
                pixel[i] = row[x];
    }
}

Display view_display(const View *view)
{
    return (Display){ view->pixels.items, stride_of(view), DISPLAY_HEIGHT * view->scale };
}

static Touch with_button(Touch touch, Button button)
{
    touch.pressed &= button;
    touch.held &= button;
    touch.released &= button;
    return touch;
}

void view_place(Editor *editor, Rect rect)
{
    editor->view->rect = rect;
}

Touch view_touch(Editor *editor, const char *hint)
{
    static const char usual[] =
        "Click selects, Shift+click adds, drag moves. Right-drag looks; WASD, Q, E and the wheel fly";
    static const char charted[] =
        "Right-drag or WASD pans, the wheel zooms, Left and Right turn. Esc goes back to perspective";
    if (!hint)
        hint = editor->camera.chart.across ? charted : usual;
    Touch touch = ui_widget(&editor->ui, editor->view->rect, "View", hint);
    view_steer(editor, with_button(touch, BUTTON_RIGHT));
    view_orbit(editor, with_button(touch, BUTTON_MIDDLE));
    return with_button(touch, BUTTON_LEFT);
}
