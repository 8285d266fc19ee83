/* What is drawn over the picture to show things that a player would not see. */
#include "marks.h"

#include "ortho_view.h"
#include "track_line.h"
#include "vrstudio/render/shape.h"

enum {
    GRID_MARGIN = 4 * GRID,
    LEAST_CELL_PIXELS = 40,
    CROSS_HAIR = 7,
    FIGURE_UNITS = 28,
    LEAST_OUTLINED_PIXELS = 5,
    MOST_OUTLINED_BY_LINES = 500,
    MOST_GRID_LINES = 40
};

static const LineColors selected_colors = { COLOR_WHITE, 0 };

static void outline_facets(Viewport *viewport, const Object *object, LineColors colors)
{
    for (int index = 0; index < shape_facet_count(object); index++) {
        Facet facet;
        for (int i = 0, count = shape_facet(object, index, &facet) ? facet.count : 0; i < count; i++)
            view_line(viewport, vec3_add(object->pos, facet.corners[i]),
                      vec3_add(object->pos, facet.corners[(i + 1) % count]), colors);
    }
}

void view_outline(Viewport *viewport, const Object *object, LineColors colors)
{
    if (shape_of(object->type)->facets) {
        outline_facets(viewport, object, colors);
        return;
    }
    Edge edges[MOST_EDGES];
    int count = shape_edges(object, edges);
    for (int i = 0; i < count; i++)
        view_line(viewport, vec3_add(object->pos, edges[i].from), vec3_add(object->pos, edges[i].to), colors);
}

void view_outline_occupant(Viewport *viewport, const Occupant *occupant, LineColors colors)
{
    if (shape_of(occupant->object->type)->holder)
        return;
    Viewport framed = view_in_frame(viewport, occupant->turn);
    Object placed = *occupant->object;
    placed.pos = occupant->pos;
    view_outline(&framed, &placed, colors);
}

void view_knob(Viewport *viewport, ViewPixel at, int32_t size, uint32_t color)
{
    Canvas canvas = canvas_within(&viewport->shell->ui.canvas, viewport->rect);
    Rect knob = { at.x - size / 2, at.y - size / 2, size, size };
    canvas_fill(&canvas, knob, color);
    canvas_outline(&canvas, knob, COLOR_INK);
}

/* Far off or edge on, every line would be too many: they would run together. */
static int32_t grid_spacing(const Viewport *viewport, Vec3 at)
{
    int32_t spacing = GRID;
    ViewPixel a, b, c;
    while (spacing < GRID_MARGIN && view_project(viewport, at, &a) &&
           view_project(viewport, vec3_add(at, vec3(spacing, 0, 0)), &b) &&
           view_project(viewport, vec3_add(at, vec3(0, 0, spacing)), &c) &&
           llabs((int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x)) < LEAST_CELL_PIXELS)
        spacing *= 2;
    return spacing;
}

void view_grid(Viewport *viewport, Box box)
{
    LineColors colors = { COLOR_DARK, 0 };
    int32_t y = box.min.y;
    int32_t spacing = grid_spacing(viewport, vec3(box_centre(box).x, y, box_centre(box).z));
    Box grid = box;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis += 2) {
        grid.min.axis[axis] =
            clamp32(floor_div(box.min.axis[axis] - GRID_MARGIN, spacing) * spacing, 0, AREA_SIZE);
        grid.max.axis[axis] =
            clamp32(-floor_div(-box.max.axis[axis] - GRID_MARGIN, spacing) * spacing, 0, AREA_SIZE);
    }
    for (int32_t x = grid.min.x; x <= grid.max.x; x += spacing)
        view_line(viewport, vec3(x, y, grid.min.z), vec3(x, y, grid.max.z), colors);
    for (int32_t z = grid.min.z; z <= grid.max.z; z += spacing)
        view_line(viewport, vec3(grid.min.x, y, z), vec3(grid.max.x, y, z), colors);
    Object column = { .pos = vec3(box.min.x, 0, box.min.z), .size = box_size(box) };
    column.size.y = y;
    if (y > 0)
        view_outline(viewport, &column, colors);
}

/* A person, and an arrow on the floor for the way it faces. Each stroke is two points: right, up
 * and ahead. */
void view_figure(Viewport *viewport, const Entrance *entrance, LineColors colors)
{
    static const int strokes[][6] = {
        { -1, 29, 0, 1, 29, 0 }, { 1, 29, 0, 2, 28, 0 },   { 2, 28, 0, 2, 26, 0 },   { 2, 26, 0, 0, 24, 0 },
        { 0, 24, 0, -2, 26, 0 }, { -2, 26, 0, -2, 28, 0 }, { -2, 28, 0, -1, 29, 0 }, { 0, 24, 0, 0, 13, 0 },
        { 0, 22, 0, 4, 14, 2 },  { 0, 22, 0, -4, 14, -2 }, { 0, 13, 0, 3, 0, -2 },   { 0, 13, 0, -3, 0, 2 },
        { 0, 0, -4, 0, 0, 14 },  { 0, 0, 14, 4, 0, 8 },    { 0, 0, 14, -4, 0, 8 },
    };
    int32_t height = box_size(entrance_figure(viewport->document, entrance)).y;
    Viewpoint facing = { .yaw = angle_from_degrees(entrance->rot.y) };
    for (int i = 0; i < COUNT_OF(strokes); i++) {
        Vec3 ends[2];
        for (int end = 0; end < 2; end++) {
            const int *point = &strokes[i][end * AXIS_COUNT];
            Vec3 step = vec3(point[0] * height / FIGURE_UNITS, point[1] * height / FIGURE_UNITS,
                             point[2] * height / FIGURE_UNITS);
            ends[end] = vec3_add(entrance->pos, viewpoint_step(&facing, step));
        }
        view_line(viewport, ends[0], ends[1], colors);
    }
}

/* Distance is the sum of the three differences, so all that is in range makes an octahedron. */
static void paint_range(Viewport *viewport, const Occupant *occupant, LineColors colors)
{
    const Object *sensor = occupant->object;
    Vec3 pos = occupant_point(occupant, vec3(0, 0, 0), 1);
    for (Direction a = MINUS_X; a < DIRECTION_COUNT; a++)
        for (Direction b = a + 1; b < DIRECTION_COUNT; b++)
            if (direction_axis(a) != direction_axis(b) && sensor->directions & (1 << a | 1 << b))
                view_line(viewport, vec3_add(pos, vec3_towards(a, sensor->range)),
                          vec3_add(pos, vec3_towards(b, sensor->range)), colors);
}

static void paint_ghost(Viewport *viewport, const Ghost *ghost)
{
    const void *record = ref_record(&viewport->document->world, ghost->ref);
    if (ghost->ref.kind == RECORD_ENTRANCE) {
        const Entrance *entrance = record;
        view_figure(viewport, entrance, (LineColors){ COLOR_YELLOW, 0 });
        if (viewport->document->selection.on_entrance &&
            viewport->document->selection.entrance == entrance->id)
            view_outline(viewport, &ghost->shape, selected_colors);
        return;
    }
    const Occupant *occupant = &viewport->contents.items[ghost->tag];
    bool is_sensor = occupant->object->type == OBJECT_SENSOR;
    bool solid = status_of(&viewport->document->statuses, ghost->ref.area, record) == STATUS_VISIBLE &&
                 !(occupant->shown_by != NO_INSTANCE && occupant->invisible);
    LineColors colors = { is_sensor ? COLOR_RED : solid ? COLOR_PINK : COLOR_CYAN, 0 };
    Viewport framed = view_in_frame(viewport, ghost->turn);
    view_outline(&framed, &ghost->shape, colors);
    if (is_sensor)
        paint_range(viewport, occupant, colors);
}

/* Returns a colour for each occupant that is selected, by its tag, and says how many those are. */
static OutlineColors highlight_colors(const Viewport *viewport, int *count)
{
    const Document *document = viewport->document;
    Numbers indices = selected_indices(document);
    bool *selected = memory_new((size_t)document_area(document)->objects.count);
    ARRAY_EACH (const int32_t, index, &indices)
        selected[*index] = true;
    OutlineColors colors = { 0 };
    ARRAY_RESIZE(&colors, indices.count ? viewport->contents.count : 0);
    for (int tag = 0; tag < colors.count; tag++) {
        const Occupant *occupant = &viewport->contents.items[tag];
        if (occupant->ref.area != document->area || !selected[occupant->ref.index])
            continue;
        colors.items[tag] = occupant->shown_by == NO_INSTANCE ? COLOR_WHITE : COLOR_CYAN;
        ++*count;
    }
    free(selected);
    ARRAY_FREE(&indices);
    return colors;
}

static void highlight_by_lines(Viewport *viewport, int tag, LineColors colors)
{
    if (!colors.seen)
        return;
    const Occupant *occupant = &viewport->contents.items[tag];
    if (occupant->object->type == OBJECT_SENSOR)
        paint_range(viewport, occupant, colors);
    else
        view_outline_occupant(viewport, occupant, colors);
}

/* The hidden edges of one object help to find it; those of a whole house would only confuse. Those of a whole
 * town would take long to try, so they are found in the picture. */
static void paint_highlight(Viewport *viewport)
{
    int count = 0;
    OutlineColors colors = highlight_colors(viewport, &count);
    if (count <= MOST_OUTLINED_BY_LINES) {
        for (int tag = 0; tag < colors.count; tag++)
            highlight_by_lines(viewport, tag, (LineColors){ colors.items[tag], count == 1 ? COLOR_MIST : 0 });
    } else {
        view_outline_tagged(viewport, &colors);
        ARRAY_EACH (const Ghost, ghost, &viewport->ghosts)
            if (ghost->tag >= 0)
                highlight_by_lines(viewport, ghost->tag, (LineColors){ colors.items[ghost->tag], 0 });
    }
    ARRAY_FREE(&colors);
}

static void paint_cross_hair(const Canvas *canvas, Rect rect)
{
    int32_t x = rect.left + rect.width / 2;
    int32_t y = rect.top + rect.height / 2;
    for (int32_t shadow = 1; shadow >= 0; shadow--) {
        uint32_t color = shadow ? COLOR_INK : COLOR_WHITE;
        canvas_fill(canvas, (Rect){ x - CROSS_HAIR + shadow, y + shadow, 2 * CROSS_HAIR + 1, 1 }, color);
        canvas_fill(canvas, (Rect){ x + shadow, y - CROSS_HAIR + shadow, 1, 2 * CROSS_HAIR + 1 }, color);
    }
}

/* Whether a box in fine units is in the picture, and has room there for an outline and something within it.
 */
static bool is_worth_outlining(const Viewport *viewport, Box box)
{
    OrthoView ortho = viewport->camera.ortho;
    Axis depth = direction_axis(camera_direction(&viewport->camera, PLUS_Z));
    int32_t reach =
        ortho.across * max32(viewport->rect.width, viewport->rect.height) / viewport->rect.width / 2;
    int32_t longest = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t low = box.min.axis[axis] / FINE - ortho.pose.eye.axis[axis],
                high = box.max.axis[axis] / FINE - ortho.pose.eye.axis[axis];
        if (axis != depth && (low > reach || high < -reach))
            return false;
        longest = max32(longest, axis == depth ? 0 : high - low);
    }
    return longest * viewport->rect.width >= LEAST_OUTLINED_PIXELS * ortho.across;
}

/* Without perspective, neighbours of one shade run together. A cuboid shows only its nearest face. */
static void paint_ortho_outlines(Viewport *viewport)
{
    Direction ahead = camera_direction(&viewport->camera, PLUS_Z);
    Axis depth = direction_axis(ahead);
    ARRAY_EACH (const SceneItem, item, &viewport->scene.items) {
        if (!is_worth_outlining(viewport, item->bounds))
            continue;
        Object placed = *item->object;
        placed.pos = fine_to_units(item->pos);
        if (!item->turn && placed.type == OBJECT_CUBOID && placed.size.x && placed.size.y && placed.size.z) {
            placed.type = OBJECT_RECTANGLE;
            placed.pos.axis[depth] += direction_sign(ahead) < 0 ? placed.size.axis[depth] : 0;
            placed.size.axis[depth] = 0;
        }
        Viewport framed =
            view_in_frame(viewport, item->turn ? &viewport->scene.turns.items[item->turn - 1] : NULL);
        view_outline(&framed, &placed, (LineColors){ COLOR_INK, 0 });
    }
}

/* Nor does anything else give the scale. */
static void paint_ortho_grid(Viewport *viewport)
{
    const Camera *camera = &viewport->camera;
    Direction ahead = camera_direction(camera, PLUS_Z);
    Vec3 back = direction_sign(ahead) > 0 ? vec3_towards(ahead, AREA_SIZE) : vec3(0, 0, 0);
    int32_t spacing = GRID;
    while (spacing * MOST_GRID_LINES < camera->ortho.across)
        spacing *= 2;
    for (Axis turn = 1; turn < AXIS_COUNT; turn++) {
        Direction across = direction_along((direction_axis(ahead) + turn) % AXIS_COUNT, true);
        Direction along = direction_along((direction_axis(ahead) + AXIS_COUNT - turn) % AXIS_COUNT, true);
        for (int32_t at = 0; at <= AREA_SIZE; at += spacing) {
            Vec3 from = vec3_add(back, vec3_towards(across, at));
            view_line(viewport, from, vec3_add(from, vec3_towards(along, AREA_SIZE)),
                      (LineColors){ COLOR_SHADOW, 0 });
        }
    }
}

/* Only lines can show the scale of a bare floor, and that the view moves over it. */
static void paint_ground_grid(Viewport *viewport)
{
    LineColors colors = { COLOR_GREEN, 0 };
    for (int32_t at = 0; at <= AREA_SIZE; at += GRID_MARGIN) {
        view_line(viewport, vec3(at, 0, 0), vec3(at, 0, AREA_SIZE), colors);
        view_line(viewport, vec3(0, 0, at), vec3(AREA_SIZE, 0, at), colors);
    }
}

static void paint_tracks(Viewport *viewport)
{
    const Document *document = viewport->document;
    const Track *chosen = document->selection.record.kind == RECORD_TRACK
                              ? ref_record(&document->world, document->selection.record)
                              : NULL;
    ARRAY_EACH (const Track, track, &document_area(document)->tracks)
        if (hide_lock_of(&document->statuses, document->area, hide_lock_id(RECORD_TRACK, track->id)) !=
            HIDE_LOCK_HIDDEN)
            view_track(viewport, track, track == chosen ? selected_colors : (LineColors){ COLOR_ORANGE, 0 });
}

/* Where the designer stands, and what the view beside the plan takes in. */
static void paint_own_place(Viewport *viewport)
{
    Pose pose = viewport->camera.pose;
    Viewpoint facing = { .yaw = angle_from_degrees(pose.rot.y) };
    int32_t reach = viewport->camera.ortho.across / 12;
    for (int side = -1; side <= 1; side += 2)
        view_line(viewport, pose.eye,
                  vec3_add(pose.eye, viewpoint_step(&facing, vec3(side * reach * 7 / 10, 0, reach))),
                  (LineColors){ COLOR_WHITE, COLOR_WHITE });
}

void view_paint_marks(Viewport *viewport)
{
    bool exclusive = viewport->shows[SHOW_EXCLUSIVE] && selection_has_objects(viewport->document);
    if (viewport->camera.ortho.across) {
        paint_ortho_grid(viewport);
        paint_ortho_outlines(viewport);
    } else if (viewport->shell->arrangement.grid && !exclusive) {
        paint_ground_grid(viewport);
    }
    ARRAY_EACH (const Ghost, ghost, &viewport->ghosts)
        paint_ghost(viewport, ghost);
    if (!exclusive)
        paint_tracks(viewport);
    if (viewport->shows[SHOW_HIGHLIGHT])
        paint_highlight(viewport);
    if (plan_is_entered(viewport))
        paint_own_place(viewport);
    else if (viewport->shows[SHOW_CROSS_HAIR])
        paint_cross_hair(&viewport->shell->ui.canvas, viewport->rect);
}
