/* OBJ has Y up and Z towards the viewer. It has no unit, but Blender's is a metre and Blockbench's a block.
 */
#include "read.h"

#include "mesh.h"

enum { METRE = 2 * GRID, LARGEST_MODEL = AREA_SIZE / 2 };

typedef struct {
    const Mesh *mesh;
    Model model;
    int32_t pictures[MOST_MATERIALS]; /* of each material */
    int shapeless;
} Import;

/* Doubling and halving keep Blockbench's sixteenths on whole units. */
static Frame fit_mesh(const Mesh *mesh)
{
    Bounds bounds = { 0 };
    ARRAY_EACH (const Element, element, &mesh->elements)
        ARRAY_EACH (const Point, corner, &element->points)
            bounds_add(&bounds, *corner);
    double extent = bounds_extent(bounds), scale = mesh->ours ? 1 : METRE;
    while (extent * scale > (mesh->ours ? AREA_SIZE : LARGEST_MODEL))
        scale /= 2;
    while (!mesh->ours && extent > 1e-30 && extent * scale < METRE)
        scale *= 2;
    return (Frame){ { point(scale, 0, 0), point(0, scale, 0), point(0, 0, -scale) },
                    point_scale(point(-bounds.min.x, -bounds.min.y, bounds.max.z), scale) };
}

static void read_pictures(Import *import)
{
    const Finish *finishes = import->mesh->finishes.items;
    for (int i = 0; i < import->mesh->finishes.count; i++) {
        if (!finishes[i].map)
            continue;
        int first = 0;
        while (!string_same(string_or_empty(finishes[first].map), finishes[i].map))
            first++;
        import->pictures[i] = first < i ? import->pictures[first]
            : model_add_still(&import->model, finishes[i].map, NO_COLOR_OMITTED);
    }
}

/* Vertices that nobody has painted are white. */
static Rgb color_of(const Element *element, const Finish *finish)
{
    Point own = element->color;
    bool painted = own.x >= 0 && own.x + own.y + own.z < 2.999;
    return rgb_from(point_scale(painted ? own : finish->color, UINT8_MAX));
}

/* Its v runs upwards. In our own exports, the colour of a picture's material is the light on it. */
static void add_element(Import *import, Assembly *assembly, const Element *element)
{
    const Finish *finish = &import->mesh->finishes.items[element->finish];
    int32_t picture = element->mapped ? import->pictures[element->finish] : 0;
    Pins pins = { 0 };
    ARRAY_EACH (const Pin, pin, &element->pins)
        ARRAY_PUSH(&pins, (Pin){ pin->u * finish->stretch.x + finish->offset.x,
                                 1 - pin->v * finish->stretch.y - finish->offset.y,
                                 PLAIN_LIGHT * (picture && import->mesh->ours ? finish->color.x : 1) });
    Polygon polygon = {
        &element->points,          pins.items, &element->shards, "",
        color_of(element, finish), picture,    .mapped = true,   .sunlit = !import->mesh->ours
    };
    import->shapeless +=
        !(element->shards.count ? model_add_polygon : model_add_lines)(&import->model, assembly, &polygon);
    ARRAY_FREE(&pins);
}

/* A model of several parts is named after its MTL, since that is named after the file, except by Blockbench.
 */
static void add_parts(Import *import, Area *area)
{
    const Mesh *mesh = import->mesh;
    Assembly outer = { area, .frame = fit_mesh(mesh) }, whole = outer, part = outer;
    for (int i = 0; i < mesh->elements.count; i++) {
        const Element *element = &mesh->elements.items[i];
        add_element(import, &part, element);
        if (i + 1 == mesh->elements.count || element[1].part != element->part)
            assembly_close(&part, &whole, string_or_empty(mesh->parts.items[element->part]));
    }
    char *name =
        path_with_extension(mesh->libraries.count ? path_name(mesh->libraries.items[0]) : "Model", "");
    if (whole.members.count > 1)
        assembly_close(&whole, &outer, string_same(name, "materials") ? "Model" : name);
    free(name);
    ARRAY_FREE(&whole.members);
    ARRAY_FREE(&outer.members);
}

static bool build(const Mesh *mesh, Model model, Error *err)
{
    Import import = { mesh, .model = model };
    ARRAY_RESIZE(&model.world->areas, 1);
    Area *area = model.world->areas.items;
    record_init(&area_record, area);
    area->id = 1;
    read_pictures(&import);
    add_parts(&import, area);
    if (area->objects.count) {
        Bytes none = model_paint(&import.model, &(Picture){ 0 }, &(Picture){ 0 });
        ARRAY_FREE(&none);
    }
    model_free(&import.model);
    if (import.shapeless)
        text_print(model.notes, "Faces left out that have no area, or too little to show: %d\n",
                   import.shapeless);
    if (mesh->curves)
        text_print(model.notes, "Curves, curved surfaces and lone points left out: %d\n", mesh->curves);
    return area->objects.count || error_set(err, "This model has no faces that would show");
}

bool wavefront_recognises(const uint8_t *data, size_t size)
{
    static const char *const openers[] = { "mtllib", "o", "g", "v", "vt", "vn", "usemtl", "s" };
    Statement first = { .lines = lines_of((const char *)data, size) };
    bool found = false, any = statement_next(&first);
    for (int i = 0; any && i < COUNT_OF(openers); i++)
        found |= string_same(first.keyword, openers[i]);
    ARRAY_FREE(&first.text);
    return found;
}

bool wavefront_read(Slice file, Beside *beside, World *world, LoadReport *report, Error *err)
{
    Mesh mesh;
    report->format = FORMAT_MODEL;
    bool good = mesh_parse((const char *)file.data, file.size, &mesh, err);
    if (good)
        mesh_read_materials(&mesh, beside, &report->notes);
    good = good &&
           build(&mesh, (Model){ world, beside, { "textures", PICTURE_EXTENSIONS }, .notes = &report->notes },
                 err);
    mesh_free(&mesh);
    return good;
}
