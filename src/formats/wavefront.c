/* OBJ is right-handed and Freescape left-handed, so Z changes its sign. Nothing then looks mirrored, and
 * corners that ran anticlockwise still do. */
#include "vrstudio/formats/wavefront.h"
#include "vrstudio/world/contents.h"

#include "vrstudio/formats/file.h"
#include "vrstudio/formats/record_file.h"
#include "vrstudio/formats/world_file.h"
#include "vrstudio/render/shape.h"
#include "vrstudio/world/colors.h"

#include <string.h>

#define MADE_FOR "# Made by vrstudio for model "

typedef struct {
    Text text;
    int vertices;        /* of the objects before this one */
    ARRAY(Vec3) corners; /* of this one */
    bool shades[PALETTE_SIZE];
} Model;

/* The format has no quoting, so all but letters and digits become underscores. */
static void append_word(Text *out, const char *name)
{
    for (uint32_t code; (code = utf8_next(&name));) {
        uint32_t upper = upper_case(code);
        bool plain =
            (upper >= 'A' && upper <= 'Z') || (code >= '0' && code <= '9') || code == '-' || code == '.';
        bool other_letter = (code >= 0xC0 && code < 0x1680) || (code >= 0x3040 && code < 0xD800);
        text_append_code(out, plain || other_letter ? code : '_');
    }
}

/* Returns the corner's number, after writing it if it is new. */
static int vertex_number(Model *model, Vec3 corner)
{
    int index = 0;
    while (index < model->corners.count && !vec3_equal(model->corners.items[index], corner))
        index++;
    if (index == model->corners.count) {
        ARRAY_PUSH(&model->corners, corner);
        text_print(&model->text, "v %d %d %d\n", corner.x, corner.y, -corner.z);
    }
    return model->vertices + index + 1;
}

/* Adds the normal of the triangle from the first corner to that one and the next. */
static void add_normal(const Facet *facet, int corner, double normal[AXIS_COUNT])
{
    Vec3 a = vec3_sub(facet->corners[corner], facet->corners[0]);
    Vec3 b = vec3_sub(facet->corners[corner + 1], facet->corners[0]);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        int next = (axis + 1) % AXIS_COUNT, last = (axis + 2) % AXIS_COUNT;
        normal[axis] += (double)a.axis[next] * b.axis[last] - (double)a.axis[last] * b.axis[next];
    }
}

/* Freescape tells a face's side by its first three corners and other programs by its whole outline, which
 * differ if it has a dent at the second. */
static bool runs_backwards(const Facet *facet)
{
    double first[AXIS_COUNT] = { 0 }, whole[AXIS_COUNT] = { 0 };
    for (int corner = 1; corner + 1 < facet->count; corner++)
        add_normal(facet, corner, whole);
    add_normal(facet, 1, first);
    return first[0] * whole[0] + first[1] * whole[1] + first[2] * whole[2] < 0;
}

static void write_facet(Model *model, const Occupant *occupant, const Facet *facet)
{
    const Object *object = occupant->object;
    int numbers[MOST_POINTS] = { 0 };
    for (int i = 0; i < facet->count; i++)
        numbers[i] = vertex_number(model, occupant_point(occupant, facet->corners[i], 1));
    bool is_line = object->type == OBJECT_LINE;
    bool backwards = !is_line && runs_backwards(facet);
    model->shades[object->shades[facet->face]] = true;
    text_print(&model->text, "usemtl shade_%d\n%c", object->shades[facet->face], is_line ? 'l' : 'f');
    for (int i = 0; i < facet->count; i++)
        text_print(&model->text, " %d", numbers[backwards ? facet->count - 1 - i : i]);
    text_print(&model->text, "\n");
}

static void write_object(Model *model, const Occupant *occupant, const char *prefix)
{
    const Object *object = occupant->object;
    for (int i = 0; i < shape_facet_count(object); i++) {
        Facet facet = { .count = 2, .corners = { object->points[0], object->points[1] } };
        bool found = object->type == OBJECT_LINE ? i == 0 : shape_facet(object, i, &facet);
        if (!found || !object->shades[facet.face])
            continue;
        if (!model->corners.count) {
            text_print(&model->text, "o %s%s_%d%s", prefix, object_type_names[object->type], object->id,
                       *object->name ? "_" : "");
            append_word(&model->text, object->name);
            text_print(&model->text, "\n");
        }
        write_facet(model, occupant, &facet);
    }
    model->vertices += model->corners.count;
    ARRAY_FREE(&model->corners);
}

static void write_area(Model *model, const World *world, const Area *area)
{
    Contents contents = area_contents(world, area);
    ARRAY_EACH (const Occupant, occupant, &contents)
        if (occupant_stands(occupant))
            write_object(model, occupant, occupant->ref.area == area->id ? "" : "global_");
    contents_free(&contents);
}

/* A pattern becomes the colour that it has from afar. */
static void write_materials(const Model *model, const World *world, const Area *area, Text *out)
{
    Colors colors;
    colors_resolve(&colors, world, area);
    for (int shade = 0; shade < PALETTE_SIZE; shade++) {
        Rgb rgb = colors_mean(&colors, (uint8_t)shade);
        if (model->shades[shade])
            text_print(out, "\nnewmtl shade_%d\nKd %.4f %.4f %.4f\nillum 1\n", shade, rgb.red / 255.0,
                       rgb.green / 255.0, rgb.blue / 255.0);
    }
}

static bool file_starts_with(const char *path, const char *start)
{
    Bytes file = { 0 };
    bool starts = file_is_ordinary(path) && file_read(path, MOST_FILE_BYTES, &file, NULL) &&
                  strncmp((const char *)file.items, start, strlen(start)) == 0;
    ARRAY_FREE(&file);
    return starts;
}

/* Returns the path of the model's .mtl, for the caller to free. Many models' names make the same word, so it
 * is numbered if need be. Another program's file is taken only if it has the very name of the model, which is
 * being replaced too. */
static char *materials_path(const char *model_path, const char *heading)
{
    char *folder = path_folder(model_path), *stem = path_with_extension(path_name(model_path), "");
    char *path = NULL;
    for (int number = 1; !path; number++) {
        Text name = { 0 };
        append_word(&name, stem);
        if (number > 1)
            text_print(&name, "-%d", number);
        bool namesake = strcmp(string_or_empty(name.items), stem) == 0;
        text_print(&name, ".mtl");
        path = path_join(folder, name.items);
        ARRAY_FREE(&name);
        if (file_exists(path) && !file_starts_with(path, heading) &&
            (!namesake || file_starts_with(path, MADE_FOR) || !world_is_spared(path, false, NULL))) {
            free(path);
            path = NULL;
        }
    }
    free(stem);
    free(folder);
    return path;
}

/* Nobody was asked about this file, so one that was not made for the same OBJ is kept as a backup. `text`
 * has its heading. */
static bool save_materials(const Model *model, const World *world, const Area *area, const char *path,
                           Text *text, Error *err)
{
    SaveKind kind = file_starts_with(path, text->items) ? SAVE_PLAIN : SAVE_WITH_BACKUP;
    write_materials(model, world, area, text);
    return file_save(path, text->items, (size_t)text->count, kind, err) ||
           error_name_file(err, path_name(path));
}

bool wavefront_save(const World *world, const Area *area, const char *path, Error *err)
{
    Text materials = { 0 };
    text_print(&materials, MADE_FOR "%08x\n", (unsigned)bytes_hash(path_name(path), strlen(path_name(path))));
    char *beside = materials_path(path, materials.items);
    Model model = { 0 };
    text_print(&model.text, "# Area %d, from vrstudio\nmtllib %s\n", area->id, path_name(beside));
    write_area(&model, world, area);
    bool saved = (model.vertices || error_set(err, "Area %d has nothing visible to export", area->id)) &&
                 save_materials(&model, world, area, beside, &materials, err) &&
                 file_save(path, model.text.items, (size_t)model.text.count, SAVE_PLAIN, err);
    ARRAY_FREE(&model.text);
    ARRAY_FREE(&materials);
    free(beside);
    return saved;
}
