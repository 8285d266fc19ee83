#include "near_miss.h"

#include "../document/reshape.h"
#include "../shell/apply.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "steps.h"

enum { MOST_STEPS_OFF = 3 };

void near_miss_mend(Editor *editor)
{
    Document *document = &editor->document;
    const Guide *guide = &editor->shell.guide;
    const GuideStep *step = &guide_steps[guide->step];
    OwnFrame frame = { affine_none, .owner = -1 };
    if (step->gesture != GESTURE_DRAG || step->from < PLACE_DOOR ||
        document_version(document) == guide->version || !selected_bounds(document, &frame.box))
        return;
    Progress progress = progress_of(editor);
    if (progress.flaw || !vec3_equal(box_centre(frame.box), progress.places[step->from]))
        return;
    Vec3 miss = vec3_sub(progress.places[step->to], progress.places[step->from]);
    Vec3 steps = vec3((int32_t)round_div(miss.x, GRID), 0, (int32_t)round_div(miss.z, GRID));
    int32_t off = max32(abs(steps.x), abs(steps.z));
    if (off == 0 || off > MOST_STEPS_OFF)
        return;
    Box to = placement_on_floor(document, frame.box, box_offset(frame.box, vec3_scale(steps, GRID)));
    Edit edit = document_edit(document);
    reshape_stretch(document, &edit, &frame, to);
    if (shell_apply(&editor->shell, &edit))
        document_merge_steps(document, guide->version);
}
