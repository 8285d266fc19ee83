/* What is under the pointer. A thin line is picked from a few pixels away. The inside of an outline is picked
 * only against something larger, so that an invisible wall does not hide a room from the mouse. */
#include "pick.h"

#include "vrstudio/game/route.h"
#include "vrstudio/render/shape.h"

enum { LINE_REACH = 3, DEPTH_SLACK = 16 * FINE, TRACK_SLACK_PARTS = 16 };

typedef struct {
    Viewpoint viewpoint;
    int32_t x, y; /* in the picture */
    bool found;
    RecordRef ref;
    Hit hit; /* its tag is -1 unless that is an object */
} Search;

static Search search_scene(const Viewport *viewport, int32_t x, int32_t y)
{
    Search search = { view_viewpoint(viewport), x - viewport->rect.left, .y = y - viewport->rect.top };
    search.found = scene_pick(&viewport->scene, &search.viewpoint, search.x, search.y, &search.hit);
    if (search.found)
        search.ref = viewport->contents.items[search.hit.tag].ref;
    return search;
}

static Search search_faces(Viewport *viewport, int32_t x, int32_t y)
{
    view_gather(viewport);
    return search_scene(viewport, x, y);
}

static bool conclude(const Viewport *viewport, const Search *search, Pick *pick)
{
    if (!search->found)
        return false;
    Vec3 point =
        viewpoint_unproject(&search->viewpoint, (ViewPixel){ search->x, search->y, search->hit.depth });
    *pick = (Pick){ search->ref, search->hit.face, search->hit.facet, fine_to_units(point),
                    .shape = search->ref };
    if (search->ref.kind != RECORD_OBJECT)
        return true;
    pick->occupant = viewport->contents.items[search->hit.tag];
    const Area *home = world_area(&viewport->document->world, pick->occupant.home);
    pick->shape = (RecordRef){ RECORD_OBJECT, home->id, (int)(pick->occupant.object - home->objects.items) };
    return true;
}

static void offer(Search *search, RecordRef ref, Hit hit)
{
    if (search->found && hit.depth > search->hit.depth + DEPTH_SLACK)
        return;
    search->found = true;
    search->ref = ref;
    search->hit = hit;
}

/* Finds where an edge passes the pointer, if it does. */
static bool passes(const Search *search, Vec3 from, Vec3 to, ViewPixel *at)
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
    *at = (ViewPixel){ (int32_t)(a.x + along * dx), (int32_t)(a.y + along * dy),
                       (int32_t)(1 / ((1 - along) / max32(a.depth, 1) + along / max32(b.depth, 1))) };
    return px * px + py * py <= LINE_REACH * LINE_REACH;
}

static void offer_edges(Search *search, const Occupant *occupant, int32_t tag)
{
    Edge edges[MOST_EDGES];
    int count = shape_edges(occupant->object, edges);
    for (int i = 0; i < count; i++) {
        ViewPixel at;
        if (passes(search, occupant_point(occupant, edges[i].from, 1),
                   occupant_point(occupant, edges[i].to, 1), &at))
            offer(search, occupant->ref, (Hit){ tag, .depth = at.depth });
    }
}

static int32_t girth(const Object *object)
{
    return object->size.x + object->size.y + object->size.z;
}

static void offer_insides(Viewport *viewport, Search *search)
{
    int32_t most = search->found ? girth(viewport->contents.items[search->hit.tag].object) : INT32_MAX;
    Scene scene = { 0 };
    for (int i = 0; i < viewport->ghosts.count; i++) {
        const Object *shape = &viewport->ghosts.items[i].shape;
        if (girth(shape) < most || viewport->ghosts.items[i].ref.kind == RECORD_ENTRANCE)
            scene_add_turned(&scene, shape, fine_from_units(shape->pos), viewport->ghosts.items[i].turn, i);
    }
    Hit hit;
    if (scene_pick(&scene, &search->viewpoint, search->x, search->y, &hit)) {
        const Ghost *ghost = &viewport->ghosts.items[hit.tag];
        hit.tag = ghost->tag;
        offer(search, ghost->ref, hit);
    }
    scene_free(&scene);
}

static bool is_thin(const Object *object)
{
    return object->type == OBJECT_LINE || !object->size.x + !object->size.y + !object->size.z > 1;
}

bool view_pick_face(Viewport *viewport, int32_t x, int32_t y, Pick *pick)
{
    Search search = search_faces(viewport, x, y);
    return conclude(viewport, &search, pick);
}

bool view_pick(Viewport *viewport, int32_t x, int32_t y, Pick *pick)
{
    Search search = search_faces(viewport, x, y);
    offer_insides(viewport, &search);
    ARRAY_EACH (const SceneItem, item, &viewport->scene.items)
        if (is_thin(item->object))
            offer_edges(&search, &viewport->contents.items[item->tag], item->tag);
    ARRAY_EACH (const Ghost, ghost, &viewport->ghosts)
        if (ghost->ref.kind == RECORD_OBJECT)
            offer_edges(&search,
                        &(Occupant){ ghost->ref, &ghost->shape, ghost->turn, .pos = ghost->shape.pos },
                        ghost->tag);
    return conclude(viewport, &search, pick);
}

/* A track often lies on a floor, so it is what is drawn on its own line that can hide it. */
static void offer_track(Viewport *viewport, Search *search, RecordRef ref, const Track *track)
{
    Route route = route_new(track);
    const Milestone *milestones = route.milestones.items;
    for (int i = 0; i < route.milestones.count; i++) {
        ViewPixel at;
        if (!passes(search, real3_round(milestones[max32(i - 1, 0)].place), real3_round(milestones[i].place),
                    &at))
            continue;
        Hit face;
        if (!scene_pick(&viewport->scene, &search->viewpoint, at.x, at.y, &face) ||
            at.depth <= face.depth + DEPTH_SLACK + face.depth / TRACK_SLACK_PARTS)
            offer(search, ref, (Hit){ -1, .depth = at.depth });
    }
    ARRAY_FREE(&route.milestones);
}

bool view_pick_track(Viewport *viewport, int32_t x, int32_t y, Pick *pick)
{
    const Document *document = viewport->document;
    const Area *area = document_area(document);
    if (!area->tracks.count || (viewport->shows[SHOW_EXCLUSIVE] && selection_has_objects(document)))
        return false;
    Search search = search_faces(viewport, x, y);
    search.found = false;
    for (int i = 0; i < area->tracks.count; i++)
        if (hide_lock_of(&document->statuses, area->id,
                         hide_lock_id(RECORD_TRACK, area->tracks.items[i].id)) == HIDE_LOCK_NONE)
            offer_track(viewport, &search, (RecordRef){ RECORD_TRACK, area->id, i }, &area->tracks.items[i]);
    return conclude(viewport, &search, pick);
}

bool view_refuses(Viewport *viewport, Pick pick)
{
    int32_t id = ref_number(&viewport->document->world, pick.ref);
    bool locked = hide_lock_of(&viewport->document->statuses, pick.ref.area,
                               hide_lock_id(pick.ref.kind, id)) == HIDE_LOCK_LOCKED;
    if (locked)
        shell_notice(viewport->shell, "%s %d is locked. Shift+U shows and unlocks all",
                     pick.ref.kind == RECORD_OBJECT ? "Object" : "Entrance", id);
    return locked;
}

bool view_has_in_sight(Viewport *viewport, Box box)
{
    view_gather(viewport);
    return view_had_in_sight(viewport, box);
}

bool view_had_in_sight(const Viewport *viewport, Box box)
{
    ViewPixel middle;
    if (!view_project(viewport, box_centre(box), &middle) ||
        !rect_contains(viewport->rect, middle.x, middle.y))
        return false;
    Search search = search_scene(viewport, middle.x, middle.y);
    Pick pick;
    Vec3 slack = vec3(DEPTH_SLACK / FINE, DEPTH_SLACK / FINE, DEPTH_SLACK / FINE);
    return !conclude(viewport, &search, &pick) || search.hit.depth >= middle.depth ||
           box_overlaps(box, (Box){ vec3_sub(pick.point, slack), vec3_add(pick.point, slack) });
}
