/* The order of the work, the cameras and the atmosphere, and the report. */
#include "morfit.h"

#include "conversion.h"
#include "vrstudio/game/body.h"
#include "vrstudio/render/viewpoint.h"

enum { FOG_TO_DENSITY = 100, MOST_FOG = 2, NARROWEST_VIEW = 10, WIDEST_VIEW = 150 };

static const char *const loss_notes[LOSS_COUNT] = {
    [LOSS_BITMAP] = "Polygons whose bitmap became a plain color",
    [LOSS_LIGHT] = "Lights left out",
    [LOSS_ANIMATION] = "Bitmap animations left out",
    [LOSS_BACKGROUND] = "Backgrounds left out",
    [LOSS_FACING] = "Polygons that no longer turn to face the camera",
    [LOSS_SHAPELESS] = "Polygons left out that have no area, or too little to show",
    [LOSS_UNSOUND] = "Polygons, cameras and track points left out for an infinite or undefined number",
    [LOSS_FAR_CAMERA] = "Far cameras brought into the area",
    [LOSS_MOTION] = "Cameras and dynamic objects whose motion is left out",
    [LOSS_UNUSED_MODULE] = "Modules left out that nothing places",
};

static int32_t degrees_towards(double sine, double cosine)
{
    return floor_mod(nearest_within(atan2(sine, cosine) * 180 / acos(-1), -180, 180), 360);
}

static void add_entrance(const Conversion *conversion, Point eye, Point direction, Word name)
{
    Area *area = conversion->area;
    Entrance entrance = { .id = area->entrances.count + 1,
                          .pos = point_round(eye, GRID, AREA_SIZE - GRID),
                          .rot = vec3(degrees_towards(-direction.y, hypot(direction.x, direction.z)),
                                      degrees_towards(direction.x, direction.z), 0) };
    entrance.pos.y -= entrance_eye_height(conversion->world, area);
    word_copy(name, entrance.name, sizeof entrance.name);
    ARRAY_PUSH(&area->entrances, entrance);
}

/* Returns the place if it is in the area, or else where the line to it from the middle of the
 * floor leaves. */
static Point within_reach(Point place)
{
    Point hub = point(AREA_SIZE / 2.0, GRID, AREA_SIZE / 2.0), away = point_sub(place, hub);
    double excess = fmax(fmax(fabs(away.x), fabs(away.z)), away.y / 2) / (AREA_SIZE / 2.0 - GRID);
    return excess > 1 ? point_add(hub, point_scale(away, 1 / excess)) : place;
}

/* A world has one lens, and takes it from the first camera. */
static void add_camera(Conversion *conversion, const Block *camera)
{
    Area *area = conversion->area;
    if (!point_is_sound(camera->location) || !point_is_sound(camera->direction)) {
        conversion->losses[LOSS_UNSOUND]++;
        return;
    }
    if (!area->entrances.count && camera->view_field > 0)
        conversion->world->fov = nearest_within(camera->view_field, NARROWEST_VIEW, WIDEST_VIEW);
    if (!area->entrances.count && camera->culling_depth > 0)
        area->far_limit = nearest_within(camera->culling_depth * conversion->scale, 1, INT16_MAX);
    Point eye = frame_place(&conversion->fit, camera->location), near = within_reach(eye);
    conversion->losses[LOSS_FAR_CAMERA] += point_length(point_sub(eye, near)) > 0 || eye.y < 0;
    conversion->losses[LOSS_MOTION] += block_moves(camera);
    add_entrance(conversion, near, frame_step(&conversion->fit, camera->direction), camera->name);
}

/* Whether the middle of any polygon is well within the view from there. */
static bool faces_something(const Conversion *conversion, const Entrance *entrance)
{
    enum { SIDE = 100, DEGREES = 70 };
    Vec3 eye = vec3_add(entrance->pos, vec3(0, entrance_eye_height(conversion->world, conversion->area), 0));
    Viewpoint view = viewpoint_at(eye, entrance->rot, lens_natural(SIDE, SIDE, DEGREES, SQUARE_PIXELS));
    ViewPixel pixel;
    ARRAY_EACH (const Painted, skin, &conversion->skins)
        if (viewpoint_project(&view, fine_from_units(skin->middle), &pixel) &&
            rect_contains((Rect){ 0, 0, SIDE, SIDE }, pixel.x, pixel.y))
            return true;
    return false;
}

/* Morfit starts at the first camera, but a program could then move it, or move things in front of it. */
static void choose_start(const Conversion *conversion)
{
    ARRAY_EACH (const Entrance, entrance, &conversion->area->entrances)
        if (faces_something(conversion, entrance)) {
            conversion->world->start_entrance = entrance->id;
            return;
        }
}

/* Files that leave the brightness to their lamps have a LIGHT of 0. */
static void set_atmosphere(Area *area, const Block *atmosphere)
{
    area->fog_density =
        nearest_within(ceil(atmosphere->fog * FOG_TO_DENSITY - 1e-6), 0, MOST_FOG * FOG_TO_DENSITY);
    area->light = atmosphere->light > 0 ? nearest_within(atmosphere->light, 1, MOST_LIGHT) : USUAL_LIGHT;
}

static void count_losses(int *losses, const Block *block)
{
    losses[LOSS_BITMAP] += polygon_has_bitmap(block);
    losses[LOSS_FACING] += word_is(block->rotated, "YES");
    losses[LOSS_LIGHT] += block->kind == BLOCK_LIGHT;
    losses[LOSS_ANIMATION] += block->kind == BLOCK_ANIMATION;
    losses[LOSS_BACKGROUND] += block->kind == BLOCK_BACKGROUND;
}

static void report_losses(const Conversion *conversion, Text *notes)
{
    const Design *design = conversion->design;
    for (Loss loss = 0; loss < LOSS_COUNT; loss++)
        if (conversion->losses[loss])
            text_print(notes, "%s: %d\n", loss_notes[loss], conversion->losses[loss]);
    if (design->unknown_count)
        text_print(notes, "Unknown keywords skipped: %d, the first being %.*s on line %d\n",
                   design->unknown_count, QUOTED(design->unknown), design->unknown_line);
}

static void convert(const Design *design, World *world, Text *notes)
{
    Area area;
    record_init(&area_record, &area);
    area.id = 1;
    world->start_mode = MODE_FLY2; /* as a camera does; there may be no floor */
    Conversion conversion = { design, world, &area, .losses[LOSS_UNUSED_MODULE] = design->unused_modules };
    fit_design(&conversion);
    const Block *atmosphere = NULL;
    ARRAY_EACH (const Block, block, &design->blocks) {
        count_losses(conversion.losses, block);
        if (block->kind == BLOCK_CAMERA)
            add_camera(&conversion, block);
        else if (block->kind == BLOCK_ATMOSPHERE)
            atmosphere = block;
    }
    if (!area.entrances.count)
        add_entrance(&conversion, point(AREA_SIZE / 2.0, AREA_SIZE / 2.0, 0), point(0, -1, 2), (Word){ 0 });
    if (atmosphere)
        set_atmosphere(&area, atmosphere);
    add_objects(&conversion);
    choose_start(&conversion);
    add_colors(&conversion, atmosphere);
    add_motion(&conversion);
    report_losses(&conversion, notes);
    ARRAY_PUSH(&world->areas, area);
    ARRAY_FREE(&conversion.skins);
    ARRAY_FREE(&conversion.dynamics);
}

bool morfit_recognises(const uint8_t *data, size_t size)
{
    return design_begins((const char *)data, size);
}

bool morfit_read(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    Design design;
    report->format = FORMAT_MORFIT;
    bool good = design_parse((const char *)data, size, &design, err) && design_link(&design, err);
    if (good)
        convert(&design, world, &report->notes);
    design_free(&design);
    return good;
}
