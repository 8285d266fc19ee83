/* Drawing a scene. Every face contests the span lists by depth, so the picture would be right in any order.
 * The order is for speed: going from near to far, a face that has been left wholly behind covers its pixels
 * for good, and most objects are found to be covered before any of their faces is built.
 *
 * A face with clear pixels, or one of a stippled figure, contests only the pixels of its mask and covers
 * none. So each pixel still has one surface, through any number of layers. */
#include "frustum.h"
#include "picture.h"
#include "sign.h"
#include "stroke.h"

/* One scene on its way into the picture. */
typedef struct {
    Spans *spans;
    const Scene *scene;
    int solidity;
} Pass;

Spans *spans_new(void)
{
    Spans *spans = memory_new(sizeof *spans);
    spans->tints = memory_new(sizeof *spans->tints);
    spans->notes = memory_new(sizeof *spans->notes);
    spans->cels = memory_new(sizeof *spans->cels);
    return spans;
}

void spans_free(Spans *spans)
{
    if (!spans)
        return;
    rows_free(&spans->rows);
    ARRAY_FREE(&spans->materials);
    depth_order_free(&spans->order);
    ARRAY_FREE(&spans->mask.words);
    ARRAY_FREE(&spans->words);
    free(spans->tints);
    ARRAY_FREE(&spans->notes->nearest);
    free(spans->notes);
    cel_store_free(spans->cels);
    free(spans->cels);
    free(spans);
}

static void draw_backdrop(Spans *spans, const Scene *scene)
{
    const Lens *lens = &spans->projector.lens;
    rows_reset(&spans->rows, lens->width, lens->height,
               surface_backdrop(scene, &spans->projector, BACKDROP_SKY));
    if (!scene->horizon && !spans->area)
        return;
    Surface ground = surface_backdrop(scene, &spans->projector, BACKDROP_GROUND);
    int surface = rows_add_surface(&spans->rows, &ground);
    Region below;
    region_start(&below, projector_picture(&spans->projector));
    Gradient downwards = projector_below_horizon(&spans->projector);
    region_cut(&below, &downwards);
    Slab slabs[MOST_SLABS];
    for (int i = region_slabs(&below, slabs); i--;)
        rows_contest(&spans->rows, &slabs[i], surface);
}

static void draw_convex(Spans *spans, const Face *face, int surface)
{
    for (const Slab *slab = face->slabs; slab < face->slabs + face->slab_count; slab++)
        if (rows_contest(&spans->rows, slab, surface))
            depth_order_blind(&spans->order, slab, face->far);
}

/* The mask may be NULL. */
static void draw_by_rows(Spans *spans, const Face *face, int surface, const Mask *mask, Rect window)
{
    for (int y = window.top; y < window.top + window.height; y++) {
        Run runs[MOST_PIECES];
        for (int i = face_runs(face, y, runs); i--;)
            if (mask)
                rows_contest_masked(&spans->rows, y, runs[i], surface, mask);
            else
                rows_contest_run(&spans->rows, y, runs[i], surface);
    }
}

/* Gives a face its material, if it has one. Returns that if it has clear pixels, or else NULL. */
static const Material *dress(const Pass *pass, const Projector *own, const SceneItem *item, Face *face)
{
    Spans *spans = pass->spans;
    ARRAY_RESERVE(&spans->materials, spans->materials.count + 1);
    Material *material = &spans->materials.items[spans->materials.count];
    if (!material_build(material, &spans->projector, own, pass->scene, item, face))
        return NULL;
    face->surface.material = ++spans->materials.count;
    if (!material->bitmap)
        return NULL;
    material->copy = cel_store_find(spans->cels, material->bitmap, material->texture.pixels);
    return material->copy->has_clear ? material : NULL;
}

static void draw_faces(const Pass *pass, const SceneItem *item, Rect window)
{
    Spans *spans = pass->spans;
    const Scene *scene = pass->scene;
    Projector room;
    const Projector *projector = item_projector(&spans->projector, scene, item, &room);
    int sides = shape_facet_count(item->object);
    for (int side = 0; side < sides; side++) {
        Face face;
        if (!face_build(&face, projector, scene, item, side, window))
            continue;
        Mask mask = { item_is_dressed(item) ? dress(pass, projector, item, &face) : NULL, pass->solidity };
        bool masked = mask.material || mask.solidity < FULLY_SOLID;
        int surface = rows_add_surface(&spans->rows, &face.surface);
        if (face.convex && !masked)
            draw_convex(spans, &face, surface);
        else
            draw_by_rows(spans, &face, surface, masked ? &mask : NULL, window);
        if (object_takes_words(item->object) && *item->object->text && scene->font)
            sign_write(spans, projector, scene->font, item, side, surface, window);
    }
}

/* A dot costs less to draw than to rule out. */
static void visit(const Pass *pass, Sighting *sighting)
{
    Spans *spans = pass->spans;
    const SceneItem *item = sighting->item;
    if (vec3_equal(item->bounds.min, item->bounds.max)) {
        sighting->awaits_stroke = sighting->thin;
        return;
    }
    Rect window = box_window(&spans->projector, &item->bounds, sighting->thin ? SUBPIXELS / 2 : 0);
    if (window.width && window.height)
        window = occlusion_opening(&spans->mask, window);
    if (!window.width || !window.height)
        return;
    if (sighting->thin)
        sighting->awaits_stroke = true;
    else
        draw_faces(pass, item, window);
}

static void draw_stroke(const Pass *pass, const SceneItem *item)
{
    Spans *spans = pass->spans;
    Stroke stroke;
    Surface line;
    if (!stroke_of_item(&stroke, &line, &spans->projector, pass->scene, item))
        return;
    int surface = rows_add_surface(&spans->rows, &line);
    for (int i = 0; i < stroke_length(&stroke); i++) {
        StrokePixel pixel = stroke_pixel(&stroke, i);
        if (stroke_shows(&stroke, pixel, rows_surface_at(&spans->rows, pixel.x, pixel.y)) &&
            (pass->solidity == FULLY_SOLID || mask_has(&(Mask){ NULL, pass->solidity }, pixel.x, pixel.y)))
            rows_overwrite(&spans->rows, pixel.y, (Run){ pixel.x, pixel.x + 1 }, surface);
    }
}

static void draw_items(const Pass *pass, bool with_lines)
{
    Spans *spans = pass->spans;
    DepthOrder *order = &spans->order;
    occlusion_reset(&spans->mask, spans->projector.lens.width, spans->projector.lens.height);
    depth_order_scene(order, pass->scene, &spans->projector);
    for (int slice = 0; slice <= order->last_slice; slice++) {
        for (int i = order->first_blind[slice]; i != LIST_END; i = order->occluders.items[i].next)
            occlusion_add(&spans->mask, &order->occluders.items[i].slab);
        for (int i = order->first_sighting[slice]; i != LIST_END; i = order->sightings.items[i].next)
            visit(pass, &order->sightings.items[i]);
    }
    ARRAY_EACH (const Sighting, sighting, &order->sightings)
        if (sighting->awaits_stroke && (with_lines || item_is_dot(sighting->item)))
            draw_stroke(pass, sighting->item);
}

static void begin(Spans *spans, const Scene *scene, const Viewpoint *view)
{
    spans->projector = projector_from(view);
    spans->area = view->lens.parallel ? NULL : scene->area;
    spans->light = scene->light;
    spans->materials.count = 0;
    spans->cels->drawing++;
    draw_backdrop(spans, scene);
}

void spans_draw(Spans *spans, const Scene *scene, const Viewpoint *view)
{
    begin(spans, scene, view);
    draw_items(&(Pass){ spans, scene, FULLY_SOLID }, true);
    if (scene->figure && scene->solidity)
        draw_items(&(Pass){ spans, scene->figure, scene->solidity }, true);
}

void spans_draw_for_picking(Spans *spans, const Scene *scene, const Viewpoint *view)
{
    begin(spans, scene, view);
    draw_items(&(Pass){ spans, scene, FULLY_SOLID }, false);
}

bool spans_hit(const Spans *spans, int32_t x, int32_t y, Hit *hit)
{
    if (!rect_contains(projector_picture(&spans->projector), x, y))
        return false;
    const Surface *surface = rows_surface_at(&spans->rows, x, y);
    if (surface_is_backdrop(surface))
        return false;
    *hit = surface_hit(surface, &spans->projector, x, y);
    return true;
}
