/* Hollow: a cuboid becomes a floor, four walls and a ceiling. */
#include "hollow.h"

#include "../viewport/vehicles.h"
#include "../workbench.h"
#include "carve.h"
#include "sketch.h"

enum { FINE_THICKNESS = 8 };

static Box inside(const Object *object, int32_t thickness)
{
    Vec3 wall = vec3(thickness, thickness, thickness);
    return (Box){ vec3_add(object->pos, wall), vec3_sub(object_box(object).max, wall) };
}

static bool has_inside(const Object *object, int32_t thickness)
{
    return min32(object->size.x, min32(object->size.y, object->size.z)) > 2 * thickness;
}

static const Object *solid_cuboid(const Document *document, RecordRef ref)
{
    const Object *object = sketch_may_change(document, ref) ? ref_record(&document->world, ref) : NULL;
    return object && object->type == OBJECT_CUBOID && has_inside(object, 0) ? object : NULL;
}

/* Returns the cuboid under the pointer, or else the selected one, or NULL. */
static const Object *find_target(Editor *editor, bool over)
{
    Pick pick;
    const Object *pointed =
        over && sketch_pick(editor, &pick) ? solid_cuboid(&editor->document, pick.ref) : NULL;
    return pointed ? pointed : solid_cuboid(&editor->document, selected_ref(&editor->document));
}

static void paint(Editor *editor, const Object *target, int32_t thickness)
{
    bool fits = has_inside(target, thickness);
    Box room = inside(target, thickness);
    Vec3 size = box_size(room);
    const Document *document = &editor->document;
    Poise poise =
        poise_at(&document->world, ref_find(&document->world, RECORD_OBJECT, document->area, target->id));
    Viewport framed = view_in_frame(&editor->viewport, &poise.whole);
    sketch_box(&framed, fits ? room : object_box(target), fits ? sketch_making : sketch_warning);
    if (fits)
        sketch_label(editor, "walls %d, inside %d x %d x %d", thickness, size.x, size.y, size.z);
    else
        sketch_label(editor, "too small for walls of %d", thickness);
}

static bool run(Editor *editor, void *state, MouseState mouse)
{
    Ui *ui = &editor->shell.ui;
    int32_t *thickness = state;
    int32_t step = max32(step_of_grid(&editor->viewport), FINE_THICKNESS);
    *thickness = clamp32(*thickness + sketch_more_or_less(&editor->shell) * step, step, AREA_SIZE / 2);
    bool entered = ui_key(ui, KEY_ENTER);
    if (!entered && !mouse.pressed && !ui_painting(ui))
        return true;
    const Object *target = find_target(editor, mouse.over);
    if (target && ui_painting(ui))
        paint(editor, target, *thickness);
    if (!target && !ui_painting(ui))
        shell_notice(&editor->shell, "Only a cuboid can be hollowed");
    if (!target || ui_painting(ui) || !has_inside(target, *thickness))
        return true;
    int32_t id = target->id;
    if (carve(editor, &(Numbers){ &id, 1, 1 }, inside(target, *thickness), NULL))
        shell_notice(&editor->shell, "It is hollow. Cut opening (K) makes doors and windows");
    return false;
}

void tool_hollow(Editor *editor)
{
    int32_t *thickness = memory_new(sizeof *thickness);
    *thickness = GRID;
    tool_start(&editor->shell, (Pane){ .hint = "Click a cuboid, or press Enter, to hollow it. + and - change "
                                               "the walls' thickness. Esc leaves",
                                       .view = run,
                                       .release = free,
                                       .state = thickness });
}
