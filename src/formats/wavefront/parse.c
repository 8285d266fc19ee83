/* The statements of an OBJ. Each limit is checked as it is reached, so a huge model is refused early. */
#include "mesh.h"

#include <string.h>

typedef struct {
    Statement statement;
    Mesh *mesh;
    char *material, *part; /* the names that the next element gets */
    bool new_part, has_objects;
    int objects; /* of ours, that it comes to so far */
    Error *err;
} Parser;

#define refuse(parser, ...) error_at((parser)->err, (parser)->statement.lines.number, 0, __VA_ARGS__)

static bool is_spent(const Statement *statement)
{
    return !*statement->rest || *statement->rest == '#';
}

static bool read_numbers(Parser *parser, double *numbers, int least, int most, int *count)
{
    Statement *statement = &parser->statement;
    *count = statement_numbers(statement, numbers, most);
    if (*count < most && !is_spent(statement))
        return refuse(parser, "\"%.60s\" is not a number that can be used", statement_word(statement));
    if (parser->mesh->vertices.count == MOST_VERTICES || parser->mesh->pins.count == MOST_VERTICES)
        return refuse(parser, "The model reaches the limit of %d vertices", MOST_VERTICES);
    return *count >= least ||
           refuse(parser, "%s takes %d numbers, not %d", statement->keyword, least, *count);
}

static bool read_vertex(Parser *parser)
{
    double numbers[2 * AXIS_COUNT] = { 0 };
    int count;
    if (!read_numbers(parser, numbers, AXIS_COUNT, COUNT_OF(numbers), &count))
        return false;
    Point color = point(count == COUNT_OF(numbers) ? numbers[3] : -1, numbers[4], numbers[5]);
    bool in_bytes = fmax(color.x, fmax(color.y, color.z)) > 2;
    ARRAY_PUSH(&parser->mesh->vertices, (Vertex){ point(numbers[0], numbers[1], numbers[2]),
                                                  point_scale(color, in_bytes ? 1.0 / UINT8_MAX : 1) });
    return true;
}

static bool read_pin(Parser *parser)
{
    double numbers[2] = { 0 };
    int count;
    if (!read_numbers(parser, numbers, 1, COUNT_OF(numbers), &count))
        return false;
    ARRAY_PUSH(&parser->mesh->pins, (Pin){ numbers[0], numbers[1], PLAIN_LIGHT });
    return true;
}

/* They count from 1, or back from the latest. Returns -1 for one that is not there. */
static int index_of(long number, int count)
{
    return number > count || number < -count ? -1 : (int)(number < 0 ? count + number : number - 1);
}

/* VERTEX, VERTEX/UV, VERTEX//NORMAL or VERTEX/UV/NORMAL. */
static bool read_corner(Parser *parser, Element *element)
{
    const Mesh *mesh = parser->mesh;
    const char *word = statement_word(&parser->statement);
    char *end;
    int vertex = index_of(strtol(word, &end, 10), mesh->vertices.count);
    if (end == word || (*end && *end != '/'))
        return refuse(parser, "\"%.60s\" is not the number of a vertex", word);
    if (vertex < 0)
        return refuse(parser, "There is no vertex %.*s; %d come before this line",
                      min32((int)(end - word), 60), word, mesh->vertices.count);
    if (element->points.count == MOST_POLYGON_POINTS)
        return refuse(parser, "This has more than the limit of %d points", MOST_POLYGON_POINTS);
    int pin = *end ? index_of(strtol(end + 1, NULL, 10), mesh->pins.count) : -1;
    Point color = mesh->vertices.items[vertex].color;
    element->color = color.x < 0 || element->color.x < 0 ? point(-1, 0, 0) : point_add(element->color, color);
    element->mapped &= pin >= 0;
    ARRAY_PUSH(&element->points, mesh->vertices.items[vertex].place);
    ARRAY_PUSH(&element->pins, pin >= 0 ? mesh->pins.items[pin] : (Pin){ .light = PLAIN_LIGHT });
    return true;
}

int mesh_find_finish(const Mesh *mesh, const char *name)
{
    for (int i = 0; i < mesh->finishes.count; i++)
        if (strcmp(string_or_empty(mesh->finishes.items[i].name), string_or_empty(name)) == 0)
            return i;
    return -1;
}

static bool choose_finish(Parser *parser, Element *element)
{
    Mesh *mesh = parser->mesh;
    element->finish = mesh_find_finish(mesh, parser->material);
    if (element->finish >= 0)
        return true;
    element->finish = mesh->finishes.count;
    ARRAY_PUSH(&mesh->finishes,
               (Finish){ string_copy(parser->material), point(0.8, 0.8, 0.8), .stretch = point(1, 1, 1) });
    return mesh->finishes.count <= MOST_MATERIALS ||
           refuse(parser, "The model has more than the limit of %d materials", MOST_MATERIALS);
}

static bool read_element(Parser *parser)
{
    Mesh *mesh = parser->mesh;
    bool face = string_same(parser->statement.keyword, "f");
    if (parser->new_part)
        ARRAY_PUSH(&mesh->parts, string_copy(parser->part));
    parser->objects += parser->new_part;
    parser->new_part = false;
    ARRAY_PUSH(&mesh->elements, (Element){ .mapped = true, .part = mesh->parts.count - 1 });
    Element *element = &mesh->elements.items[mesh->elements.count - 1];
    while (!is_spent(&parser->statement))
        if (!read_corner(parser, element))
            return false;
    if (element->points.count < 2 + face)
        return refuse(parser, "A %s needs %d vertices, not %d", face ? "face" : "line", 2 + face,
                      element->points.count);
    element->color = point_scale(element->color, 1.0 / element->points.count);
    if (face)
        element->shards = polygon_split(&element->points);
    parser->objects += face ? element->shards.count : element->points.count - 1;
    if (parser->objects >= MOST_OBJECTS)
        return refuse(parser, "The model has more than the limit of %d faces and parts; simplify it first",
                      MOST_OBJECTS - 1);
    return choose_finish(parser, element);
}

/* Where a file has objects, its groups only divide them by material. */
static bool read_part(Parser *parser)
{
    bool object = string_same(parser->statement.keyword, "o");
    if (object || !parser->has_objects) {
        string_replace(&parser->part, parser->statement.rest);
        parser->new_part = true;
    }
    parser->has_objects |= object;
    return true;
}

static bool read_material(Parser *parser)
{
    string_replace(&parser->material, parser->statement.rest);
    return true;
}

static bool read_library(Parser *parser)
{
    Paths *libraries = &parser->mesh->libraries;
    const char *name = parser->statement.rest;
    for (int i = 0; i < libraries->count; i++)
        name = string_same(libraries->items[i], name) ? "" : name;
    if (*name)
        ARRAY_PUSH(libraries, string_copy(name));
    return libraries->count <= MOST_LIBRARIES ||
           refuse(parser, "The model names more than the limit of %d MTL files", MOST_LIBRARIES);
}

static bool count_curve(Parser *parser)
{
    parser->mesh->curves++;
    return true;
}

/* Any other, such as those of normals and smoothing, has no counterpart. */
static const struct {
    const char *keyword;
    bool (*read)(Parser *parser);
} statements[] = {
    { "v", read_vertex },    { "vt", read_pin },      { "f", read_element },       { "l", read_element },
    { "o", read_part },      { "g", read_part },      { "usemtl", read_material }, { "mtllib", read_library },
    { "curv", count_curve }, { "surf", count_curve }, { "p", count_curve },
};

static bool is_ours(const char *text, size_t size)
{
    char start[sizeof OWN_HEADING + 2] = "";
    memcpy(start, text, size < sizeof start ? size : sizeof start - 1);
    return strstr(start, ", from vrstudio") != NULL;
}

bool mesh_parse(const char *text, size_t size, Mesh *mesh, Error *err)
{
    Parser parser = { { .lines = lines_of(text, size) }, mesh, .new_part = true, .err = err };
    *mesh = (Mesh){ .ours = is_ours(text, size) };
    bool good = true;
    while (good && statement_next(&parser.statement))
        for (int i = 0; i < COUNT_OF(statements); i++)
            if (string_same(parser.statement.keyword, statements[i].keyword))
                good = statements[i].read(&parser);
    ARRAY_FREE(&parser.statement.text);
    free(parser.material);
    free(parser.part);
    return good;
}

void mesh_free(Mesh *mesh)
{
    ARRAY_EACH (Element, element, &mesh->elements) {
        ARRAY_FREE(&element->points);
        ARRAY_FREE(&element->pins);
        ARRAY_FREE(&element->shards);
    }
    ARRAY_EACH (Finish, finish, &mesh->finishes) {
        free(finish->name);
        free(finish->map);
    }
    ARRAY_FREE(&mesh->vertices);
    ARRAY_FREE(&mesh->pins);
    ARRAY_FREE(&mesh->elements);
    ARRAY_FREE(&mesh->finishes);
    paths_free(&mesh->parts);
    paths_free(&mesh->libraries);
}
