#include "peer.h"

#include "support/facets.h"
#include "vrstudio/world/face_map.h"

#include <GL/osmesa.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { NEAR = 16, FAR = 16384, SLICES = 1024, MOST_TEXTURES = 16 };

typedef struct {
    float axis[AXIS_COUNT];
} Triple;

typedef struct {
    Triple ref;
    uint8_t color[4];
    float u, v;
} Vertex;

/* A convex face, a line or a dot. */
typedef struct {
    Triple normal;
    int picture; /* an id, or 0 */
    int count;
    Vertex vertices[MOST_POINTS];
} Part;

typedef struct {
    Triple centre, half;
    int first_part, part_count;
    int next; /* in its slice of depth */
} Model;

typedef ARRAY(uint32_t) Indices;

struct Peer {
    OSMesaContext context;
    ARRAY(Model) models;
    ARRAY(Part) parts;
    ARRAY(Vertex) vertices;
    Indices dots, lines, triangles[MOST_TEXTURES]; /* by picture */
    bool textured;
};

static Triple triple(Vec3 a, float unit)
{
    return (Triple){ { (float)a.x / unit, (float)a.y / unit, (float)a.z / unit } };
}

static Triple mix(Triple a, Triple b, float times)
{
    return (Triple){ { a.axis[0] + b.axis[0] * times, a.axis[1] + b.axis[1] * times,
                       a.axis[2] + b.axis[2] * times } };
}

static float dot(Triple a, Triple b)
{
    return a.axis[0] * b.axis[0] + a.axis[1] * b.axis[1] + a.axis[2] * b.axis[2];
}

static float picture_part(const Linear *linear, Vec3 corner, int32_t pixels)
{
    return (float)((double)linear_at(linear, real3_from(corner)) / REAL_ONE / pixels);
}

static void add_part(Peer *peer, const BuiltScene *built, const SceneItem *item, const Facet *facet)
{
    Rgb rgb = built->colors.palette[item->object->shades[facet->face]];
    FaceMap map;
    face_map(&map, item->object, facet, &built->pictures, 0);
    Part part = { .picture = map.bitmap ? map.bitmap->id : 0, .count = facet->count };
    for (int i = 0; i < facet->count; i++) {
        Vec3 corner = facet->corners[i];
        part.vertices[i] = (Vertex){ triple(scene_corner(&built->scene, item, corner), FINE),
                                     .color = { rgb.red, rgb.green, rgb.blue, 255 } };
        if (map.bitmap) {
            part.vertices[i].u = picture_part(&map.patches->u, corner, map.bitmap->width);
            part.vertices[i].v = picture_part(&map.patches->v, corner, map.bitmap->height);
        }
    }
    Triple u = mix(part.vertices[2].ref, part.vertices[0].ref, -1);
    Triple v = mix(part.vertices[1].ref, part.vertices[0].ref, -1);
    for (int i = 0; i < AXIS_COUNT; i++)
        part.normal.axis[i] =
            u.axis[(i + 1) % 3] * v.axis[(i + 2) % 3] - u.axis[(i + 2) % 3] * v.axis[(i + 1) % 3];
    ARRAY_PUSH(&peer->parts, part);
}

static void add_model(Peer *peer, const BuiltScene *built, const SceneItem *item)
{
    Facet facets[MOST_FACETS];
    int count = list_facets(item->object, facets);
    if (!count) {
        Edge edges[MOST_EDGES];
        shape_edges(item->object, edges);
        facets[count++] = (Facet){ .count = vec3_equal(edges[0].from, edges[0].to) ? 1 : 2,
                                   .corners = { edges[0].from, edges[0].to } };
    }
    ARRAY_PUSH(&peer->models,
               (Model){ triple(box_centre(item->bounds), FINE), triple(box_size(item->bounds), 2 * FINE),
                        peer->parts.count, count, 0 });
    for (int i = 0; i < count; i++)
        add_part(peer, built, item, &facets[i]);
}

static void add_texture(Peer *peer, const Bitmap *picture, const Colors *colors)
{
    uint32_t *pixels = memory_new((size_t)picture->pixels.count * sizeof *pixels);
    for (int i = 0; i < picture->pixels.count; i++)
        pixels[i] = rgb_pixel(colors->palette[picture->pixels.items[i]]);
    glBindTexture(GL_TEXTURE_2D, (GLuint)picture->id);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture->width, picture->height, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                 pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glEnable(GL_TEXTURE_2D);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glDisableClientState(GL_COLOR_ARRAY);
    peer->textured = true;
    free(pixels);
}

Peer *peer_new(const BuiltScene *built, uint32_t *pixels, int width, int height)
{
    Peer *peer = memory_new(sizeof *peer);
    peer->context = OSMesaCreateContextExt(OSMESA_BGRA, 24, 0, 0, NULL);
    if (!peer->context || !OSMesaMakeCurrent(peer->context, pixels, GL_UNSIGNED_BYTE, width, height) ||
        !strstr((const char *)glGetString(GL_RENDERER), "llvmpipe")) {
        fputs("OSMesa gave no llvmpipe context\n", stderr);
        exit(1);
    }
    Rgb sky = built->colors.palette[built->scene.sky];
    glClearColor((float)sky.red / 255, (float)sky.green / 255, (float)sky.blue / 255, 1);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_DITHER);
    glShadeModel(GL_FLAT);
    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_COLOR_ARRAY);

    ARRAY_EACH (const SceneItem, item, &built->scene.items)
        add_model(peer, built, item);
    ARRAY_EACH (const Bitmap, picture, &built->pictures)
        add_texture(peer, picture, &built->colors);
    ARRAY_RESERVE(&peer->vertices, peer->parts.count * MOST_POINTS);
    ARRAY_RESERVE(&peer->dots, peer->parts.count);
    ARRAY_RESERVE(&peer->lines, peer->parts.count * 2);
    for (int picture = 0; picture <= built->pictures.count; picture++)
        ARRAY_RESERVE(&peer->triangles[picture], peer->parts.count * 3 * MOST_POINTS);
    return peer;
}

void peer_free(Peer *peer)
{
    OSMesaDestroyContext(peer->context);
    ARRAY_FREE(&peer->models);
    ARRAY_FREE(&peer->parts);
    ARRAY_FREE(&peer->vertices);
    ARRAY_FREE(&peer->dots);
    ARRAY_FREE(&peer->lines);
    for (int picture = 0; picture < MOST_TEXTURES; picture++)
        ARRAY_FREE(&peer->triangles[picture]);
    free(peer);
}

typedef struct {
    Triple eye, axes[AXIS_COUNT];
    float half_width, half_height; /* at a depth of 1 */
} Eye;

static Eye eye_of(const Viewpoint *view)
{
    enum { LONG = 1 << 22 };
    const Lens *lens = &view->lens;
    Eye eye = { .eye = triple(view->eye, FINE),
                .half_width = (float)lens->centre_x / (float)lens->focal_x,
                .half_height = (float)lens->centre_y / (float)lens->focal_y };
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        eye.axes[axis] = triple(viewpoint_step(view, vec3_towards(direction_along(axis, true), LONG)), LONG);
    return eye;
}

/* The picture is drawn upside down, since OpenGL's first row is its lowest. */
static void set_matrices(const Eye *eye)
{
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glFrustum(-eye->half_width * NEAR, eye->half_width * NEAR, -eye->half_height * NEAR,
              eye->half_height * NEAR, NEAR, FAR);
    float matrix[4][4] = { [3][3] = 1 };
    for (int row = 0; row < AXIS_COUNT; row++)
        for (int column = 0; column < AXIS_COUNT; column++)
            matrix[column][row] = eye->axes[row].axis[column] * (row == AXIS_X ? 1.0F : -1.0F);
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(matrix[0]);
    glTranslatef(-eye->eye.axis[0], -eye->eye.axis[1], -eye->eye.axis[2]);
}

static float reach_along(const Model *model, Triple way)
{
    return dot(model->half, (Triple){ { fabsf(way.axis[0]), fabsf(way.axis[1]), fabsf(way.axis[2]) } });
}

/* Lists the models in view by the depth of their middles. */
static void sort_models(Peer *peer, const Eye *eye, int firsts[SLICES])
{
    Triple ahead = eye->axes[AXIS_Z];
    Triple sides[] = { mix(ahead, eye->axes[AXIS_X], 1 / eye->half_width),
                       mix(ahead, eye->axes[AXIS_X], -1 / eye->half_width),
                       mix(ahead, eye->axes[AXIS_Y], 1 / eye->half_height),
                       mix(ahead, eye->axes[AXIS_Y], -1 / eye->half_height) };
    memset(firsts, -1, SLICES * sizeof *firsts);
    for (int i = 0; i < peer->models.count; i++) {
        Model *model = &peer->models.items[i];
        Triple ref = mix(model->centre, eye->eye, -1);
        bool in_view = true;
        for (int side = 0; side < COUNT_OF(sides) && in_view; side++)
            in_view = dot(ref, sides[side]) + reach_along(model, sides[side]) >= 0;
        if (!in_view)
            continue;
        /* The floor lies behind all else. */
        int slice = i ? clamp32((int64_t)(dot(ref, ahead) * SLICES / FAR), 0, SLICES - 1) : SLICES - 1;
        model->next = firsts[slice];
        firsts[slice] = i;
    }
}

static void append(Indices *indices, int index)
{
    indices->items[indices->count++] = (uint32_t)index;
}

static void list_part(Peer *peer, const Part *part, Triple eye)
{
    if (part->count > 2 && dot(part->normal, mix(eye, part->vertices[0].ref, -1)) <= 0)
        return;
    int first = peer->vertices.count;
    memcpy(peer->vertices.items + first, part->vertices, sizeof part->vertices);
    peer->vertices.count += part->count;
    for (int i = 0; part->count <= 2 && i < part->count; i++)
        append(part->count == 1 ? &peer->dots : &peer->lines, first + i);
    for (int i = 2; i < part->count; i++) {
        append(&peer->triangles[part->picture], first);
        append(&peer->triangles[part->picture], first + i - 1);
        append(&peer->triangles[part->picture], first + i);
    }
}

static void draw(GLenum mode, Indices *indices)
{
    if (indices->count)
        glDrawElements(mode, indices->count, GL_UNSIGNED_INT, indices->items);
    indices->count = 0;
}

void peer_draw(Peer *peer, const Viewpoint *view)
{
    Eye eye = eye_of(view);
    int firsts[SLICES];
    sort_models(peer, &eye, firsts);
    peer->vertices.count = 0;
    for (int slice = 0; slice < SLICES; slice++)
        for (int i = firsts[slice]; i >= 0; i = peer->models.items[i].next)
            for (int part = 0; part < peer->models.items[i].part_count; part++)
                list_part(peer, &peer->parts.items[peer->models.items[i].first_part + part], eye.eye);

    set_matrices(&eye);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glVertexPointer(3, GL_FLOAT, sizeof(Vertex), &peer->vertices.items->ref);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(Vertex), peer->vertices.items->color);
    glTexCoordPointer(2, GL_FLOAT, sizeof(Vertex), &peer->vertices.items->u);
    for (int picture = 0; picture < MOST_TEXTURES; picture++) {
        if (peer->textured)
            glBindTexture(GL_TEXTURE_2D, (GLuint)picture);
        draw(GL_TRIANGLES, &peer->triangles[picture]);
    }
    draw(GL_LINES, &peer->lines);
    draw(GL_POINTS, &peer->dots);
    glFinish();
}
