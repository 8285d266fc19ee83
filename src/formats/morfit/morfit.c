/* The order of the work, the cameras and the atmosphere, and the report. */
#include "morfit.h"

#include "conversion.h"
#include "vrstudio/game/body.h"
#include "vrstudio/render/viewpoint.h"
#include "vrstudio/world/contents.h"

enum { FOG_TO_DENSITY = 100, MOST_FOG = 2, NARROWEST_VIEW = 10, WIDEST_VIEW = 150 };

static const char *const loss_notes[LOSS_COUNT] = {
    [LOSS_BITMAP] = "Polygons left plain, past the limit of 1000 bitmaps and animations",
    [LOSS_LIGHT] = "Lights left out",
    [LOSS_BACKGROUND] = "Backgrounds left out, after the first",
    [LOSS_SHAPELESS] = "Polygons left out that have no area, or too little to show",
    [LOSS_UNSOUND] = "Polygons, cameras and track points left out for an infinite or undefined number",
    [LOSS_FAR_CAMERA] = "Far cameras brought into the area",
    [LOSS_MOTION] = "Cameras and dynamic objects whose motion is left out",
    [LOSS_UNUSED_MODULE] = "Modules left out that nothing places",
};

static void add_entrance(const Conversion *conversion, Point eye, Point direction, Word name)
{
    Area *area = conversion->area;
    Entrance entrance = { .id = area->entrances.count + 1,
                          .pos = point_round(eye, GRID, AREA_SIZE - GRID),
                          .rot = vec3(degrees_towards(-direction.y, hypot(direction.x, direction.z)),
                                      degrees_towards(direction.x, direction.z), 0) };
    entrance.pos.y -= entrance_eye_height(conversion->model.world, area);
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
        conversion->model.world->fov = nearest_within(camera->view_field, NARROWEST_VIEW, WIDEST_VIEW);
    if (!area->entrances.count && camera->culling_depth > 0)
        area->far_limit = nearest_within(camera->culling_depth * conversion->scale, 1, INT16_MAX);
    Point eye = frame_place(&conversion->fit, camera->location), near = within_reach(eye);
    conversion->losses[LOSS_FAR_CAMERA] += point_length(point_sub(eye, near)) > 0 || eye.y < 0;
    add_entrance(conversion, near, frame_step(&conversion->fit, camera->direction), camera->name);
    if (block_moves(camera))
        ARRAY_PUSH(&conversion->movers, (Mover){ camera, .id = area->entrances.count });
}

/* Whether the middle of anything is well within the view from there. */
static bool faces_something(const Conversion *conversion, const Contents *contents, const Entrance *entrance)
{
    enum { SIDE = 100, DEGREES = 70 };
    Vec3 eye =
        vec3_add(entrance->pos, vec3(0, entrance_eye_height(conversion->model.world, conversion->area), 0));
    Viewpoint view = viewpoint_at(eye, entrance->rot, lens_natural(SIDE, SIDE, DEGREES, SQUARE_PIXELS));
    ViewPixel pixel;
    ARRAY_EACH (const Occupant, occupant, contents)
        if (occupant_stands(occupant) &&
            viewpoint_project(&view, fine_from_units(box_centre(occupant_box(occupant))), &pixel) &&
            rect_contains((Rect){ 0, 0, SIDE, SIDE }, pixel.x, pixel.y))
            return true;
    return false;
}

static bool camera_moves(const Conversion *conversion, const Entrance *entrance)
{
    ARRAY_EACH (const Mover, mover, &conversion->movers)
        if (mover->block->kind == BLOCK_CAMERA && mover->id == entrance->id)
            return true;
    return false;
}

/* Morfit starts at the first camera, but a program could then move it, or move things in front of it. */
static void choose_start(const Conversion *conversion)
{
    enum { MOST_TRIED = 32 };
    Contents contents = area_contents(conversion->model.world, conversion->area);
    for (int i = 0; i < min32(conversion->area->entrances.count, MOST_TRIED); i++) {
        const Entrance *entrance = &conversion->area->entrances.items[i];
        if (camera_moves(conversion, entrance) || faces_something(conversion, &contents, entrance)) {
            conversion->model.world->start_entrance = entrance->id;
            break;
        }
    }
    contents_free(&contents);
}

/* Files that leave the brightness to their lamps have a LIGHT of 0. */
static void set_atmosphere(Area *area, const Block *atmosphere)
{
    area->fog_density =
        nearest_within(ceil(atmosphere->fog * FOG_TO_DENSITY - 1e-6), 0, MOST_FOG * FOG_TO_DENSITY);
    area->light = atmosphere->light > 0 ? nearest_within(atmosphere->light, 1, MOST_LIGHT) : USUAL_LIGHT;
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

static bool convert(Conversion *conversion, Error *err)
{
    Area *area = conversion->area;
    const Block *atmosphere = NULL, *background = NULL;
    fit_design(conversion);
    ARRAY_EACH (const Block, block, &conversion->design->blocks) {
        conversion->losses[LOSS_LIGHT] += block->kind == BLOCK_LIGHT;
        if (block->kind == BLOCK_CAMERA)
            add_camera(conversion, block);
        else if (block->kind == BLOCK_ATMOSPHERE)
            atmosphere = block;
        else if (block->kind == BLOCK_BACKGROUND && background)
            conversion->losses[LOSS_BACKGROUND]++;
        else if (block->kind == BLOCK_BACKGROUND)
            background = block;
    }
    if (!area->entrances.count)
        add_entrance(conversion, point(AREA_SIZE / 2.0, AREA_SIZE / 2.0, 0), point(0, -1, 2), (Word){ 0 });
    if (atmosphere)
        set_atmosphere(area, atmosphere);
    if (!add_objects(conversion, err))
        return false;
    choose_start(conversion);
    add_colors(conversion, atmosphere, background);
    add_motion(conversion);
    report_losses(conversion, conversion->model.notes);
    return true;
}

static bool fill_world(const Design *design, Model model, Error *err)
{
    World *world = model.world;
    ARRAY_RESIZE(&world->areas, 2);
    Conversion conversion = { design,
                              model,
                              world->areas.items,
                              world->areas.items + 1,
                              .sources = memory_new((size_t)design->blocks.count * sizeof(Source)),
                              .losses[LOSS_UNUSED_MODULE] = design->unused_modules };
    record_init(&area_record, conversion.area);
    record_init(&area_record, conversion.globals);
    conversion.area->id = 1;
    conversion.globals->id = GLOBALS_AREA;
    colors_resolve(&conversion.stand_ins.standard, NULL, NULL);
    world->start_mode = MODE_FLY2; /* as a camera does; there may be no floor */
    bool good = convert(&conversion, err);
    world->areas.count -= !conversion.globals->objects.count;
    model_free(&conversion.model);
    free(conversion.sources);
    ARRAY_FREE(&conversion.wearables);
    ARRAY_FREE(&conversion.movers);
    return good;
}

bool morfit_recognises(const uint8_t *data, size_t size)
{
    return design_begins((const char *)data, size);
}

bool morfit_read(Slice file, Beside *beside, World *world, LoadReport *report, Error *err)
{
    Design design;
    Model model = { world, beside, { "bitmaps", PICTURE_EXTENSIONS }, .notes = &report->notes };
    report->format = FORMAT_MORFIT;
    bool good = design_parse((const char *)file.data, file.size, &design, err) && design_link(&design, err) &&
                fill_world(&design, model, err);
    design_free(&design);
    return good;
}
