/* What is under the pointer. A thin line is picked from a few pixels away. The inside of an outline is picked
 * only against something larger, so that an invisible wall does not hide a room from the mouse. */
#include "parts.h"
#include "vrstudio/render/shape.h"

enum { LINE_REACH = 3, DEPTH_SLACK = 16 * FINE };

typedef struct {
    Viewpoint viewpoint;
    int32_t x, y; /* in the picture */
    bool found;
    Place place;
    Hit hit;
} Search;

static Search search_faces(Editor *editor, int32_t x, int32_t y)
{
    View *view = editor->view;
    Search search = { view_viewpoint(editor), x - view->rect.left, .y = y - view->rect.top };
    view_gather(editor);
    search.found = scene_pick(&view->scene, &search.viewpoint, search.x, search.y, &search.hit);
    search.place = view_tagged(editor, search.hit.tag);
    return search;
}

static bool conclude(const Search *search, Pick *pick)
{
    if (!search->found)
        return false;
    Vec3 point =
        viewpoint_unproject(&search->viewpoint, (ViewPixel){ search->x, search->y, search->hit.depth });
    *pick = (Pick){ search->place, search->hit.face, fine_to_units(point) };
    return true;
}

static void offer(Search *search, Place place, Hit hit)
{
    if (search->found && hit.depth > search->hit.depth + DEPTH_SLACK)
        return;
    search->found = true;
    search->place = place;
    search->hit = hit;
}

/* Finds the depth at which an edge passes the pointer, if it does. */
static bool passes(const Search *search, Vec3 from, Vec3 to, int32_t *depth)
{
    ViewPixel a, b;
    if (!viewpoint_project(&search->viewpoint, fine_from_units(from), &a) ||
        !viewpoint_project(&search->viewpoint, fine_from_units(to), &b))
        return false;
    double dx = (double)b.x - a.x;
    double dy = (double)b.y - a.y;
    double px = (double)search->x - a.x;
    double py = (double)search->y - a.y;
    double along = a.x == b.x && a.y == b.y ? 0 : (px * dx + py * dy) / (dx * dx + dy * dy);
    along = along < 0 ? 0 : along > 1 ? 1 : along;
    px -= along * dx;
    py -= along * dy;
    *depth = (int32_t)(1 / ((1 - along) / max32(a.depth, 1) + along / max32(b.depth, 1)));
    return px * px + py * py <= LINE_REACH * LINE_REACH;
}

static void offer_edges(Search *search, Place place, const Object *shape)
{
    Edge edges[MOST_EDGES];
    int count = shape_edges(shape, edges);
    for (int i = 0; i < count; i++) {
        Hit hit = { 0 };
        if (passes(search, vec3_add(shape->pos, edges[i].from), vec3_add(shape->pos, edges[i].to),
                   &hit.depth))
            offer(search, place, hit);
    }
}

static int32_t girth(const Object *object)
{
    return object->size.x + object->size.y + object->size.z;
}

static void offer_insides(Editor *editor, Search *search)
{
    const View *view = editor->view;
    int32_t most = search->found ? girth(place_record(&editor->world, search->place)) : INT32_MAX;
    Scene scene = { 0 };
    for (int i = 0; i < view->ghosts.count; i++) {
        const Object *shape = &view->ghosts.items[i].shape;
        if (girth(shape) < most || view->ghosts.items[i].place.kind == RECORD_ENTRANCE)
            scene_add(&scene, shape, fine_from_units(shape->pos), i);
    }
    Hit hit;
    if (scene_pick(&scene, &search->viewpoint, search->x, search->y, &hit))
        offer(search, view->ghosts.items[hit.tag].place, hit);
    scene_free(&scene);
}

static bool is_thin(const Object *object)
{
    return object->type == OBJECT_LINE || !object->size.x + !object->size.y + !object->size.z > 1;
}

bool view_pick_face(Editor *editor, int32_t x, int32_t y, Pick *pick)
{
    Search search = search_faces(editor, x, y);
    return conclude(&search, pick);
}

bool view_pick(Editor *editor, int32_t x, int32_t y, Pick *pick)
{
    Search search = search_faces(editor, x, y);
    offer_insides(editor, &search);
    ARRAY_EACH (const SceneItem, item, &editor->view->scene.items)
        if (is_thin(item->object))
            offer_edges(&search, view_tagged(editor, item->tag), item->object);
    ARRAY_EACH (const Ghost, ghost, &editor->view->ghosts)
        if (ghost->place.kind == RECORD_OBJECT)
            offer_edges(&search, ghost->place, &ghost->shape);
    return conclude(&search, pick);
}

bool view_refuses(Editor *editor, Pick pick)
{
    int32_t id = place_number(&editor->world, pick.place);
    bool locked = pick.place.kind == RECORD_OBJECT &&
                  restraint_of(&editor->statuses, pick.place.area, id) == RESTRAINT_LOCKED;
    if (locked)
        editor_notice(editor, "Object %d is locked. Shift+U shows and unlocks all", id);
    return locked;
}

bool view_has_in_sight(Editor *editor, Box box)
{
    ViewPixel middle;
    if (!view_project(editor, box_centre(box), &middle) ||
        !rect_contains(editor->view->rect, middle.x, middle.y))
        return false;
    Search search = search_faces(editor, middle.x, middle.y);
    Pick pick;
    Vec3 slack = vec3(DEPTH_SLACK / FINE, DEPTH_SLACK / FINE, DEPTH_SLACK / FINE);
    return !conclude(&search, &pick) || search.hit.depth >= middle.depth ||
           box_overlaps(box, (Box){ vec3_sub(pick.point, slack), vec3_add(pick.point, slack) });
}
