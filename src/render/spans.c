/* Drawing a scene. Every face contests the span lists by depth, so the picture would be right in any order.
 * The order is for speed: going from near to far, a face that has been left wholly behind covers its pixels
 * for good, and most objects are found to be covered before any of their faces is built.
 *
 * A face with clear pixels, or one of a stippled figure, contests only the pixels of its mask and covers
 * none. So each pixel still has one surface, through any number of layers. */
#include "cuboid.h"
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
    ARRAY_FREE(&spans->solids);
    ARRAY_FREE(&spans->strokes);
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
    region_cut(&below, cut_keeping(&downwards));
    Slab slabs[MOST_SLABS];
    for (int i = region_slabs(&below, slabs); i--;)
        rows_contest(&spans->rows, &slabs[i], surface);
}

static void draw_convex(Spans *spans, const Face *face, int surface)
{
    for (const Slab *slab = face->slabs; slab < face->slabs + face->slab_count; slab++)
        if (rows_contest(&spans->rows, slab, surface))
            depth_order_blind(&spans->order, slab, face->surface.far);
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
    Face faces[AXIS_COUNT];
    int count =
        pass->solidity == FULLY_SOLID ? cuboid_faces(faces, projector, scene, item, window) : NOT_PLAIN;
    for (int i = 0; i < count; i++)
        draw_convex(spans, &faces[i], rows_add_surface(&spans->rows, &faces[i].surface));
    int sides = count == NOT_PLAIN ? shape_facet_count(item->object) : 0;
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

/* Returns a rectangle around the pixels where some of a box might still show; its height is 0 if there are
 * none. */
static Rect opening_for(Spans *spans, const Box *box, bool may_be_thin)
{
    Rect window = box_window(&spans->projector, box, may_be_thin ? SUBPIXELS / 2 : 0);
    return window.width && window.height ? occlusion_opening(&spans->mask, window) : (Rect){ 0 };
}

static void visit(const Pass *pass, int index)
{
    const SceneItem *item = &pass->scene->items.items[index];
    bool thin = shape_is_thin(item->object), point = vec3_equal(item->bounds.min, item->bounds.max);
    Rect window = point ? (Rect){ .height = thin } : opening_for(pass->spans, &item->bounds, thin);
    if (window.height && thin)
        pass->spans->strokes.items[index / 64] |= UINT64_C(1) << index % 64;
    else if (window.height)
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
            rows_overwrite(&spans->rows, pixel.x, pixel.y, surface);
    }
}

static void draw_slice(const Pass *pass, Slice *slice)
{
    Spans *spans = pass->spans;
    DepthOrder *order = &spans->order;
    for (int i = slice->occluders; i != LIST_END; i = order->occluders.items[i].next)
        occlusion_add(&spans->mask, &order->occluders.items[i].slab);
    while (slice->items != LIST_END || slice->clusters != LIST_END) {
        bool is_item = slice->items != LIST_END;
        int *list = is_item ? &slice->items : &slice->clusters;
        Sighting next = order->sightings.items[*list];
        *list = next.next;
        spans->rows.near = next.near;
        if (is_item)
            visit(pass, next.index);
        else if (opening_for(spans, &pass->scene->clusters.items[next.index].bounds, true).height)
            depth_order_cluster(order, pass->scene, next.index);
    }
}

/* Lines and dots go last, and in the scene's order. */
static void draw_items(const Pass *pass, bool with_lines)
{
    Spans *spans = pass->spans;
    spans->strokes.count = 0;
    ARRAY_RESIZE(&spans->strokes, pass->scene->items.count / 64 + 1);
    occlusion_reset(&spans->mask, spans->projector.lens.width, spans->projector.lens.height);
    depth_order_scene(&spans->order, pass->scene, &spans->projector);
    for (int slice = 0; slice <= spans->order.last_slice; slice++)
        draw_slice(pass, &spans->order.slices[slice]);
    for (int word = 0; word < spans->strokes.count; word++)
        for (uint64_t bits = spans->strokes.items[word]; bits; bits &= bits - 1) {
            const SceneItem *item = &pass->scene->items.items[word * 64 + __builtin_ctzll(bits)];
            if (with_lines || item_is_dot(item))
                draw_stroke(pass, item);
        }
    ARRAY_RESERVE(&spans->solids, spans->rows.surfaces.count);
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
