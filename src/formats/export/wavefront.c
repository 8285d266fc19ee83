/* OBJ is right-handed and Freescape left-handed, so Z changes its sign. Nothing then looks mirrored, and
 * corners that ran anticlockwise still do. */
#include "vrstudio/formats/wavefront.h"

#include "../wavefront/mesh.h"
#include "swatches.h"
#include "vrstudio/render/shape.h"
#include "vrstudio/world/contents.h"
#include "vrstudio/world/face_map.h"

enum { PARTS = 16 }; /* of a unit, to which a turned corner is given */

typedef struct {
    Text text;
    int vertices;        /* of the objects before this one */
    ARRAY(Vec3) corners; /* of this one, in PARTS */
    int pins;
    Swatches swatches;
} Export;

/* Returns the corner's number, after writing it if it is new. */
static int vertex_number(Export *model, Vec3 corner)
{
    int index = 0;
    while (index < model->corners.count && !vec3_equal(model->corners.items[index], corner))
        index++;
    if (index == model->corners.count) {
        ARRAY_PUSH(&model->corners, corner);
        text_print(&model->text, "v %.10g %.10g %.10g\n", (double)corner.x / PARTS, (double)corner.y / PARTS,
                   (double)-corner.z / PARTS);
    }
    return model->vertices + index + 1;
}

/* A model cannot turn to the viewer, so a sprite stands upright and faces its front. */
static Vec3 sprite_point(const Occupant *occupant, Vec3 corner)
{
    const Affine *turn = occupant->turn ? occupant->turn : &affine_none;
    Vec3 size = occupant->object->size;
    Vec3 middle =
        affine_apply(turn, vec3_add(vec3_scale(occupant->pos, PARTS), vec3_scale(size, PARTS / 2)), PARTS);
    Vec3 front = matrix_apply(&turn->forth, vec3_towards(object_front(occupant->object), AREA_SIZE));
    double yaw = atan2(front.x, front.z);
    double across = (corner.x - size.x / 2.0) * point_length(point_of(turn->forth.to[AXIS_X])) / AFFINE_ONE;
    double up = (corner.y - size.y / 2.0) * point_length(point_of(turn->forth.to[AXIS_Y])) / AFFINE_ONE;
    Point step = point_scale(point(-across * cos(yaw), up, across * sin(yaw)), PARTS);
    return point_round(point_add(point_of(middle), step), -INT32_MAX, INT32_MAX);
}

/* Freescape tells a face's side by its first three corners and other programs by its whole outline, which
 * differ if it has a dent at the second. */
static bool runs_backwards(const Facet *facet)
{
    Point corners[MOST_POINTS];
    for (int i = 0; i < MOST_POINTS; i++)
        corners[i] = point_of(facet->corners[i]);
    return point_dot(polygon_normal(corners, 3), polygon_normal(corners, facet->count)) < 0;
}

/* Writes u and v for each corner if the facet has a picture, and then its material, in the mean of its light.
 * Returns whether it has. */
static bool write_look(Export *model, const Object *object, const Facet *facet)
{
    Swatches *swatches = &model->swatches;
    FaceMap map = { 0 };
    bool worn = object->type != OBJECT_LINE && face_map(&map, object, facet, &swatches->world->pictures, 0);
    double level = worn ? 0 : PLAIN_LEVEL;
    for (int i = 0; worn && i < facet->count; i++) {
        Real3 corner = real3_from(facet->corners[i]);
        const Patch *patch = face_map_patch(&map, corner);
        level += (double)linear_at(&patch->light, corner) / REAL_ONE / facet->count;
        if (map.bitmap)
            text_print(&model->text, "vt %.4f %.4f\n",
                       (double)linear_at(&patch->u, corner) / REAL_ONE / map.bitmap->width,
                       1 - (double)linear_at(&patch->v, corner) / REAL_ONE / map.bitmap->height);
    }
    text_print(&model->text, "usemtl ");
    swatches_use(swatches, map.bitmap,
                 colors_darker(&swatches->colors, object->shades[facet->face], facet->darker),
                 nearest_within(level, 0, BRIGHTEST_LEVEL), &model->text);
    text_print(&model->text, "\n");
    return map.bitmap != NULL;
}

static void write_facet(Export *model, const Occupant *occupant, const Facet *facet)
{
    const Object *object = occupant->object;
    bool is_line = object->type == OBJECT_LINE, is_sprite = object->type == OBJECT_SPRITE;
    int numbers[MOST_POINTS] = { 0 };
    for (int i = 0; i < facet->count; i++)
        numbers[i] = vertex_number(model, is_sprite ? sprite_point(occupant, facet->corners[i])
                                                    : occupant_point(occupant, facet->corners[i], PARTS));
    bool pinned = write_look(model, object, facet), backwards = !is_line && runs_backwards(facet);
    for (int side = 0; side <= is_sprite; side++) {
        text_print(&model->text, "%c", is_line ? 'l' : 'f');
        for (int i = 0; i < facet->count; i++) {
            int corner = backwards != side ? facet->count - 1 - i : i;
            text_print(&model->text, " %d", numbers[corner]);
            if (pinned)
                text_print(&model->text, "/%d", model->pins + corner + 1);
        }
        text_print(&model->text, "\n");
    }
    model->pins += pinned * facet->count;
}

/* A copy is named after the instances that show it too, from the outermost. */
static void write_name(Text *out, const Contents *contents, const Occupant *occupant)
{
    const Object *object = occupant->object;
    if (occupant->shown_by != NO_INSTANCE) {
        write_name(out, contents, &contents->items[occupant->shown_by]);
        text_print(out, ".");
    }
    text_print(out, "%s_%d%s", object_type_names[object->type], object->id, *object->name ? "_" : "");
    append_word(out, object->name);
}

static void write_object(Export *model, const Contents *contents, const Occupant *occupant,
                         const char *prefix)
{
    const Object *object = occupant->object;
    for (int i = 0; i < shape_facet_count(object); i++) {
        Facet facet = { .count = 2, .corners = { object->points[0], object->points[1] } };
        bool found = object->type == OBJECT_LINE ? i == 0 : shape_facet(object, i, &facet);
        if (!found || !object->shades[facet.face])
            continue;
        if (!model->corners.count) {
            text_print(&model->text, "o %s", prefix);
            write_name(&model->text, contents, occupant);
            text_print(&model->text, "\n");
        }
        write_facet(model, occupant, &facet);
    }
    model->vertices += model->corners.count;
    ARRAY_FREE(&model->corners);
}

/* Instances can multiply a small world into more text than can be held. */
static bool write_area(Export *model, const World *world, const Area *area, Error *err)
{
    enum { MOST_MEGABYTES = 256 };
    Contents contents = area_contents(world, area);
    ARRAY_EACH (const Occupant, occupant, &contents)
        if (occupant_stands(occupant) && model->text.count >> 20 < MOST_MEGABYTES)
            write_object(model, &contents, occupant, occupant->ref.area == area->id ? "" : "global_");
    contents_free(&contents);
    if (model->text.count >> 20 >= MOST_MEGABYTES)
        return error_set(err, "The model would be over the limit of %d MB", MOST_MEGABYTES);
    return model->vertices || error_set(err, "Area %d has nothing visible to export", area->id);
}

bool wavefront_save(const World *world, const Area *area, const char *path, Error *err)
{
    char *beside = swatches_path(path);
    Export model = { .swatches.world = world };
    colors_resolve(&model.swatches.colors, world, area);
    text_print(&model.text, OWN_HEADING "mtllib %s\n", area->id, path_name(beside));
    bool saved = write_area(&model, world, area, err) && swatches_save(&model.swatches, path, beside, err) &&
                 file_save(path, model.text.items, (size_t)model.text.count, SAVE_PLAIN, err);
    ARRAY_FREE(&model.text);
    free(beside);
    return saved;
}
