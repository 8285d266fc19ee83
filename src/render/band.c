/* Drawing a scene. Every face contests the span lists by depth, so the picture would be right in any order.
 * The order is for speed: going from near to far, a face that has been left wholly behind covers its pixels
 * for good, and most objects are found to be covered before any of their faces is built.
 *
 * A face with clear pixels, or one of a stippled figure, contests only the pixels of its mask. So each pixel
 * still has one surface, through any number of layers. */
#include "band.h"
#include "clusters.h"
#include "cuboid.h"
#include "sign.h"
#include "stroke.h"

/* One scene on its way into the picture. */
typedef struct {
    Band *band;
    const Scene *scene;
    int solidity;
} Pass;

void band_free(Band *band)
{
    if (!band)
        return;
    rows_free(&band->rows);
    ARRAY_FREE(&band->materials);
    ARRAY_FREE(&band->notes.nearest);
    cel_store_free(&band->cels);
    ARRAY_FREE(&band->solids);
    depth_order_free(&band->order);
    ARRAY_FREE(&band->mask.words);
    ARRAY_FREE(&band->strokes);
    ARRAY_FREE(&band->words);
    free(band);
}

static void draw_backdrop(Band *band, const Scene *scene)
{
    rows_reset(&band->rows, band->window, surface_backdrop(scene, &band->projector, BACKDROP_SKY));
    if (!scene->horizon && !band->area)
        return;
    Surface ground = surface_backdrop(scene, &band->projector, BACKDROP_GROUND);
    int surface = rows_add_surface(&band->rows, &ground);
    Region below;
    region_start(&below, band->window);
    Gradient downwards = projector_below_horizon(&band->projector);
    region_cut(&below, cut_keeping(&downwards));
    Slab slabs[MOST_SLABS];
    for (int i = region_slabs(&below, slabs); i--;)
        rows_contest(&band->rows, &slabs[i], surface);
}

static void draw_convex(Band *band, const Face *face, int surface)
{
    for (const Slab *slab = face->slabs; slab < face->slabs + face->slab_count; slab++)
        if (rows_contest(&band->rows, slab, surface))
            depth_order_blind(&band->order, slab, face->surface.far);
}

/* What it wins of a row will hide things as a face of that shape would. */
static void draw_masked(Band *band, const Face *face, int surface, const Mask *mask, int y, Run run)
{
    Rect open = occlusion_opening(&band->mask, (Rect){ run.left, y, run.right - run.left, 1 });
    if (!open.height)
        return;
    Run wins[MOST_VIEW_WIDTH];
    int count =
        rows_contest_masked(&band->rows, y, (Run){ open.left, open.left + open.width }, surface, mask, wins);
    for (int i = 0; i < count && face->convex && mask->solidity == FULLY_SOLID; i++) {
        Slab slab = slab_of_run(wins[i], y);
        depth_order_blind(&band->order, &slab, face->surface.far);
    }
}

/* The mask may be NULL. */
static void draw_by_rows(Band *band, const Face *face, int surface, const Mask *mask, Rect window)
{
    for (int y = window.top; y < window.top + window.height; y++) {
        Run runs[MOST_PIECES];
        for (int i = face_runs(face, y, runs); i--;)
            if (mask)
                draw_masked(band, face, surface, mask, y, runs[i]);
            else
                rows_contest_run(&band->rows, y, runs[i], surface);
    }
}

/* Gives a face its material, if it has one. Returns that if it has clear pixels, or else NULL. */
static const Material *dress(const Pass *pass, const Projector *own, const SceneItem *item, Face *face)
{
    Band *band = pass->band;
    ARRAY_RESERVE(&band->materials, band->materials.count + 1);
    Material *material = &band->materials.items[band->materials.count];
    if (!material_build(material, &band->projector, own, pass->scene, item, face))
        return NULL;
    face->surface.material = ++band->materials.count;
    if (!material->bitmap)
        return NULL;
    material->copy = cel_store_find(&band->cels, material->bitmap, material->texture.pixels);
    return material->copy->has_clear ? material : NULL;
}

static void draw_faces(const Pass *pass, const SceneItem *item, Rect window)
{
    Band *band = pass->band;
    const Scene *scene = pass->scene;
    Projector room;
    const Projector *projector = item_projector(&band->projector, scene, item, &room);
    Face faces[AXIS_COUNT];
    int count = pass->solidity == FULLY_SOLID ? cuboid_faces(faces, projector, item, window) : NOT_PLAIN;
    for (int i = 0; i < count; i++)
        draw_convex(band, &faces[i], rows_add_surface(&band->rows, &faces[i].surface));
    int sides = count == NOT_PLAIN ? shape_facet_count(item->object) : 0;
    for (int side = 0; side < sides; side++) {
        Face face;
        if (!face_build(&face, projector, item, side, window))
            continue;
        Mask mask = { item_is_dressed(item) ? dress(pass, projector, item, &face) : NULL, pass->solidity };
        bool masked = mask.material || mask.solidity < FULLY_SOLID;
        int surface = rows_add_surface(&band->rows, &face.surface);
        if (face.convex && !masked)
            draw_convex(band, &face, surface);
        else
            draw_by_rows(band, &face, surface, masked ? &mask : NULL, window);
        if (object_takes_words(item->object) && *item->object->text && scene->font)
            sign_write(band, projector, scene->font, item, side, surface, window);
    }
}

/* Returns a rectangle around the pixels where some of a box might still show; its height is 0 if there are
 * none. */
static Rect opening_for(Band *band, const Box *box, bool may_be_thin)
{
    Rect window = box_window(&band->projector, band->window, box, may_be_thin ? SUBPIXELS / 2 : 0);
    return window.width && window.height ? occlusion_opening(&band->mask, window) : (Rect){ 0 };
}

static void visit(const Pass *pass, const SceneItem *item)
{
    bool thin = shape_is_thin(item->object), point = vec3_equal(item->bounds.min, item->bounds.max);
    Rect window = point ? (Rect){ .height = thin } : opening_for(pass->band, &item->bounds, thin);
    if (window.height && thin)
        pass->band->strokes.items[item->rank / 64] |= UINT64_C(1) << item->rank % 64;
    else if (window.height)
        draw_faces(pass, item, window);
}

static void draw_stroke(const Pass *pass, const SceneItem *item)
{
    Band *band = pass->band;
    Stroke stroke;
    Surface line;
    if (!stroke_of_item(&stroke, &line, &band->projector, pass->scene, item))
        return;
    int surface = rows_add_surface(&band->rows, &line);
    for (int i = 0; i < stroke_length(&stroke); i++) {
        StrokePixel pixel = stroke_pixel(&stroke, i);
        if (rect_contains(band->window, pixel.x, pixel.y) &&
            stroke_shows(&stroke, pixel, rows_surface_at(&band->rows, pixel.x, pixel.y)) &&
            (pass->solidity == FULLY_SOLID || mask_has(&(Mask){ NULL, pass->solidity }, pixel.x, pixel.y)))
            rows_overwrite(&band->rows, pixel.x, pixel.y, surface);
    }
}

static void draw_slice(const Pass *pass, Slice *slice)
{
    Band *band = pass->band;
    DepthOrder *order = &band->order;
    for (int i = slice->occluders; i != LIST_END; i = order->occluders.items[i].next)
        occlusion_add(&band->mask, &order->occluders.items[i].slab);
    while (slice->items != LIST_END || slice->clusters != LIST_END) {
        bool is_item = slice->items != LIST_END;
        int *list = is_item ? &slice->items : &slice->clusters;
        Sighting next = order->sightings.items[*list];
        *list = next.next;
        band->rows.near = next.near;
        if (is_item)
            visit(pass, &pass->scene->items.items[next.index]);
        else if (opening_for(band, &pass->scene->clusters.items[next.index].bounds, true).height)
            depth_order_cluster(order, pass->scene, next.index);
    }
}

/* Lines and dots go last, and in the scene's order. */
static void draw_items(const Pass *pass, bool with_lines)
{
    Band *band = pass->band;
    band->strokes.count = 0;
    ARRAY_RESIZE(&band->strokes, pass->scene->slots.count / 64 + 1);
    occlusion_reset(&band->mask, band->window);
    depth_order_scene(&band->order, pass->scene, &band->projector, band->window);
    for (int slice = 0; slice <= band->order.last_slice; slice++)
        draw_slice(pass, &band->order.slices[slice]);
    for (int word = 0; word < band->strokes.count; word++)
        for (uint64_t bits = band->strokes.items[word]; bits; bits &= bits - 1) {
            const SceneItem *item = member_item(pass->scene, word * 64 + __builtin_ctzll(bits));
            if (with_lines || item_is_dot(item))
                draw_stroke(pass, item);
        }
}

void band_draw(Band *band, const Scene *scene, bool for_picking)
{
    band->area = band->projector.lens.parallel ? NULL : scene->area;
    band->light = scene->light;
    band->materials.count = 0;
    band->cels.drawing++;
    draw_backdrop(band, scene);
    draw_items(&(Pass){ band, scene, FULLY_SOLID }, !for_picking);
    if (scene->figure && scene->solidity && !for_picking)
        draw_items(&(Pass){ band, scene->figure, scene->solidity }, true);
}
