/* Things stand in the order in which they were given, in the largest cells that leave room for them all. */
#include "inventory.h"

#include "../play/game_state.h"
#include "presentation.h"
#include "snapshot.h"
#include "vrstudio/render/paint.h"

enum { SMALLEST_CELL = 6, RIM = 2 };

typedef struct {
    int32_t order;
    int object;
} Thing;

typedef ARRAY(Thing) Things;

static int compare_things(const void *a, const void *b)
{
    const Thing *first = a, *second = b;
    return first->order != second->order ? first->order - second->order : first->object - second->object;
}

static Things things_carried(const Game *game)
{
    Things things = { 0 };
    for (int object = 0; object < game->index.object_count; object++)
        if (object_state(game, object)->carried)
            ARRAY_PUSH(&things, (Thing){ object_state(game, object)->carried, object });
    if (things.items)
        qsort(things.items, (size_t)things.count, sizeof(Thing), compare_things);
    return things;
}

/* Adds the thing as it is designed. Parts that start invisible are left out, unless all do. */
static void stage(const Game *game, Scene *scene, int thing)
{
    Numbers parts = shapes_within(&game->index, thing);
    numbers_sort(&parts);
    for (int all = 0; all < 2 && !scene->items.count; all++)
        ARRAY_EACH (const int32_t, part, &parts)
            if (shape_of(object_design(game, *part)->type)->body &&
                (all || !script_at(game, *part)->invisible))
                snapshot_add_turned(game, scene, *part, script_at(game, *part)->turn, vec3(0, 0, 0));
    ARRAY_FREE(&parts);
}

/* Nearly along the thing's shortest side, from where it shows most. A sprite is flat, and is seen squarely.
 */
static Vec3 best_angles(const Scene *scene, Vec3 size)
{
    if (scene->items.count == 1 && scene->items.items->object->type == OBJECT_SPRITE)
        return vec3(0, size.x < size.z ? -90 : 0, 0);
    return size.y < min32(size.x, size.z) ? vec3(60, -20, 0) : vec3(15, size.x < size.z ? -70 : -20, 0);
}

/* Looks so that the thing fills the cell. */
static Viewpoint viewpoint_of(const Scene *scene, Rect cell)
{
    Box box = scene->items.items[0].bounds;
    ARRAY_EACH (const SceneItem, item, &scene->items)
        box = box_union(box, item->bounds);
    Vec3 size = box_size(box);
    Viewpoint view = viewpoint_at(vec3(0, 0, 0), best_angles(scene, size), (Lens){ 0 });
    view.eye = box_centre(box);
    Vec3 right = viewpoint_step(&view, vec3(FULL_REACH, 0, 0)),
         up = viewpoint_step(&view, vec3(0, FULL_REACH, 0));
    int64_t width = 0, height = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        width += (int64_t)size.axis[axis] * abs(right.axis[axis]);
        height += (int64_t)size.axis[axis] * abs(up.axis[axis]);
    }
    height = height * cell.width * SQUARE_PIXELS / (cell.height * TEST_SCREEN_PIXELS);
    view.lens = lens_parallel(cell.width, cell.height,
                              (int32_t)((width > height ? width : height) / FULL_REACH / FINE) + 1);
    view.lens.focal_y = (int32_t)((int64_t)view.lens.focal_y * SQUARE_PIXELS / TEST_SCREEN_PIXELS);
    return view;
}

/* It keeps the colours of the area that it came from, as nearly as those on the screen allow. */
static void paint_scene(Easel *easel, const Scene *scene, const Area *home, Rect cell)
{
    Presentation *presentation = easel->game->presentation;
    Viewpoint view = viewpoint_of(scene, cell);
    Colors colors;
    colors_resolve(&colors, easel->game->world, home);
    ARRAY_RESIZE(&presentation->lens_picture, cell.width * cell.height);
    spans_draw(presentation->spans, scene, &view);
    paint_indexed(presentation->spans, &colors, presentation->lens_picture.items, cell.width);
    int shown_as[PALETTE_SIZE] = { 0 }; /* 1 + an entry, once it is known */
    for (int32_t i = 0; i < cell.width * cell.height; i++) {
        int32_t x = i % cell.width, y = i / cell.width;
        uint8_t entry = presentation->lens_picture.items[i];
        if (!spans_hit(presentation->spans, x, y, &(Hit){ 0 }))
            continue;
        if (!shown_as[entry])
            shown_as[entry] = 1 + colors_nearest(easel->colors, colors.palette[entry], 0);
        easel_fill(easel, (Rect){ cell.left + x, cell.top + y, 1, 1 }, (uint8_t)(shown_as[entry] - 1));
    }
}

static void paint_thing(Easel *easel, int object, Rect cell)
{
    const Game *game = easel->game;
    const Area *home = area_index_at(game, script_at(game, object)->area_index)->area;
    Scene scene = { 0 };
    snapshot_equip(game, &scene);
    stage(game, &scene, object);
    if (scene.items.count)
        paint_scene(easel, &scene, home, cell);
    scene_free(&scene);
}

static void paint_inventory(Easel *easel, const Instrument *inventory, const Things *things)
{
    Rect rect = rect_intersect(inventory->rect, WHOLE_SCREEN);
    easel_fill(easel, rect, inventory->paper);
    int32_t side = min32(rect.width, rect.height);
    if (side < SMALLEST_CELL)
        return;
    while (side > SMALLEST_CELL && rect.width / side * (rect.height / side) < things->count)
        side--;
    int32_t columns = rect.width / side;
    for (int i = 0; i < min32(things->count, rect.height / side * columns); i++) {
        Rect cell = { rect.left + i % columns * side, rect.top + i / columns * side, side, side };
        easel_fill(easel, cell, inventory->ink);
        easel_fill(easel, rect_inset(cell, 1), inventory->paper);
        paint_thing(easel, things->items[i].object, rect_inset(cell, RIM));
    }
}

void inventories_paint(Easel *easel)
{
    ARRAY_EACH (const Instrument, instrument, &easel->game->world->instruments) {
        if (instrument->type != INSTRUMENT_INVENTORY)
            continue;
        Things things = things_carried(easel->game);
        paint_inventory(easel, instrument, &things);
        ARRAY_FREE(&things);
    }
}
