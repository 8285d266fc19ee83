#include "cue.h"

#include "../dialogs/gallery.h"
#include "../menus/menu_bar.h"
#include "../playtest/test_view.h"
#include "../viewport/ortho_view.h"
#include "../workbench.h"

#include <string.h>

enum { CLEAR_OF_EDGE = 12, PLAN_MARGIN = 4 * GRID, BESIDE_HOUSE = 9 * GRID, STANDING_BACK = 9 * GRID };

static const GuideStep *present_step(const Editor *editor)
{
    return &guide_steps[editor->shell.guide.step];
}

static bool is_about(const Pane *pane, const GuideStep *step)
{
    return step->command && step->gesture &&
           strcmp(pane->topic.name, command_named(step->command)->label) == 0;
}

static bool has_command(const GuideStep *step, const char *name)
{
    return step->command && strcmp(step->command, name) == 0;
}

static bool is_running(const Editor *editor, const GuideStep *step)
{
    const Shell *shell = &editor->shell;
    return shell->dialogs.count || is_about(&shell->tool, step) ||
           (has_command(step, "general.test") && editor->test) ||
           (has_command(step, "object.condition") && shell->typing_in == SIDE_SCRIPT);
}

static bool has_places(const GuideStep *step)
{
    return step->gesture == GESTURE_CLICK_PLACE || step->gesture == GESTURE_DRAG;
}

static bool has_right_view(const Editor *editor, const GuideStep *step)
{
    const Camera *camera = &editor->viewport.camera;
    return step->sight == SEEN_FROM_ABOVE ? ortho_is_open(camera, true)
                                          : step->sight == SEEN_ANYHOW || !camera->ortho.across;
}

/* Is empty if the place is out of sight. */
static Rect pixel_of(const Viewport *viewport, Vec3 place)
{
    ViewPixel pixel;
    bool seen = view_project(viewport, place, &pixel) &&
                rect_contains(rect_inset(view_rect(viewport), CLEAR_OF_EDGE), pixel.x, pixel.y);
    return seen ? (Rect){ pixel.x, pixel.y, 1, 1 } : (Rect){ 0 };
}

static bool is_in_sight(const Editor *editor, const GuideStep *step, const Progress *progress)
{
    const Viewport *viewport = &editor->viewport;
    Vec3 from = progress->places[step->from], to = progress->places[step->to];
    if (step->sight && editor->document.area != world_start_area(&editor->document.world)->id)
        return false;
    return !has_places(step) || (pixel_of(viewport, from).width &&
                                 (step->gesture != GESTURE_DRAG || pixel_of(viewport, to).width) &&
                                 (step->sight != SEEN_FROM_FRONT || viewport->camera.pose.eye.z < from.z));
}

static Hurdle hurdle_before(const Editor *editor, const GuideStep *step, const Progress *progress)
{
    const Shell *shell = &editor->shell;
    bool needs_no_tool = !step->command && (has_places(step) || step->gesture == GESTURE_PRESS);
    if (shell->dialogs.count)
        return shell->dialogs.count == 1 && is_about(shell->dialogs.items, step) ? HURDLE_NONE
                                                                                 : HURDLE_DIALOG;
    if (editor->test && !has_command(step, "general.test"))
        return HURDLE_TEST;
    if (!has_right_view(editor, step))
        return HURDLE_VIEW;
    if (!is_in_sight(editor, step, progress))
        return HURDLE_SIGHT;
    if (step->command && !is_running(editor, step))
        return HURDLE_COMMAND;
    return needs_no_tool && (shell->tool.run || shell->tool.view) ? HURDLE_TOOL : HURDLE_NONE;
}

void cue_show_place(Editor *editor, const Progress *progress)
{
    Viewport *viewport = &editor->viewport;
    if (editor->document.area != world_start_area(&editor->document.world)->id)
        camera_go_to_start(viewport);
    editor->shell.stale = true;
    Rect rect = view_rect(viewport);
    int32_t height = max32(rect.height, 1);
    if (present_step(editor)->sight == SEEN_FROM_FRONT) {
        int32_t back =
            STANDING_BACK * max32(rect.width, 2 * height) / height; /* a flat view sees less height */
        Vec3 doorway = box_centre(
            box_between(progress->places[PLACE_DOORWAY_FOOT], progress->places[PLACE_DOORWAY_HEAD]));
        camera_fly_to(viewport, (Pose){ .eye = vec3_add(doorway, vec3(0, GRID, -back)) });
        return;
    }
    /* A piece is loaded in the middle of the plan, so that is kept on the grass beside the house. */
    Box site = box_of_points(progress->places, PLACE_COUNT);
    Vec3 middle = vec3(progress->places[PLACE_NEAR_CORNER].x + BESIDE_HOUSE, 0, box_centre(site).z);
    int32_t across = 2 * (max32(middle.x - site.min.x, site.max.x - middle.x) + PLAN_MARGIN);
    viewport->camera.ortho.pose = (Pose){ middle, vec3(90, 0, 0) };
    viewport->camera.ortho.across = max32(across, (box_size(site).z + 2 * PLAN_MARGIN) * rect.width / height);
}

void cue_advance(Editor *editor, const Progress *progress)
{
    Guide *guide = &editor->shell.guide;
    int index = step_due(progress->facts);
    const GuideStep *step = &guide_steps[index];
    Hurdle hurdle = hurdle_before(editor, step, progress);
    memcpy(guide->pieces, progress->pieces, sizeof guide->pieces);
    if (index == guide->step && hurdle == guide->hurdle)
        return;
    if (step->piece && hurdle == HURDLE_NONE && guide->hurdle != HURDLE_NONE)
        gallery_show(&editor->shell, step->piece);
    bool view_is_new = guide->hurdle == HURDLE_VIEW && has_right_view(editor, step);
    bool lost = hurdle == HURDLE_SIGHT && index != guide->step;
    guide->step = index;
    guide->x = editor->shell.ui.x;
    guide->y = editor->shell.ui.y;
    if (step->sight && (view_is_new || lost))
        cue_show_place(editor, progress);
    guide->hurdle = hurdle_before(editor, step, progress);
    guide->tested |= editor->test && has_command(step, "general.test");
}

/* A pane that has the keyboard would take a plain key as text. */
static void describe_command(const Shell *shell, const char *name, const char *button, Text *out)
{
    const Command *command = command_named(name);
    if (button)
        text_print(out, "Click %s", button);
    else
        text_print(out, "Choose %s > %s%s%s", command_menu(command)->title, string_or_empty(command->submenu),
                   command->submenu ? " > " : "", command->label);
    if (command->key && (shell->typing_in == SIDE_COUNT || command->key & KEY_CTRL)) {
        bool is_letter = command->key >= 'A' && command->key <= 'Z'; /* or O would be read as zero */
        text_print(out, ", or press %s", is_letter ? "the letter " : "");
        shortcut_describe(command->key, out);
    }
    text_print(out, ".");
}

void cue_describe(const Editor *editor, const Progress *progress, Text *out)
{
    const GuideStep *step = present_step(editor);
    switch (editor->shell.guide.hurdle) {
    case HURDLE_TEST:
        text_print(out, "Play for as long as you like. To go on building, press F1 or click STOP.");
        break;
    case HURDLE_DIALOG:
        text_print(out, "Answer this to go on, or close it with Esc.");
        break;
    case HURDLE_VIEW:
        if (!(progress->facts & FACT_BLOCK))
            text_print(out, "You will build a house with a locked door, and someone who talks. ");
        text_print(out, step->sight == SEEN_FROM_ABOVE
                            ? "Things are easiest to place from above. "
                            : "A doorway is cut from the ground, so turn the plan off. ");
        describe_command(&editor->shell, "tools.plan", NULL, out);
        break;
    case HURDLE_SIGHT:
        text_print(out, "The place for the next step is out of sight. Click GO THERE.");
        break;
    case HURDLE_COMMAND:
        if (progress->flaw && step->until == FACT_SOUND)
            text_print(out, "%s ", progress->flaw);
        text_print(out, "%s ", string_or_empty(step->invitation));
        describe_command(&editor->shell, step->command, step->button, out);
        break;
    case HURDLE_TOOL:
        text_print(out, "%s is still at work. Press Esc to put it away.", editor->shell.tool.topic.name);
        break;
    case HURDLE_NONE:
        text_print(out, "%s", step->words);
    }
}

/* Under a dialog, only its own count. So does letter case, since a title may be spelt as a button is. */
static Rect widget_labelled(const Shell *shell, const char *label)
{
    Rect found = { 0 };
    ARRAY_EACH (const Widget, widget, &shell->ui.widgets)
        if (label && strcmp(widget->label, label) == 0 &&
            (!shell->dialogs.count || widget->layer == shell->ui.layer))
            found = widget->rect;
    return found;
}

static GuideCue click_on(Rect rect)
{
    return (GuideCue){ GESTURE_CLICK, .from = rect };
}

/* As far along the way as can be seen: the heading, the submenu's row or the command's own. */
static GuideCue way_to(const Editor *editor, const char *name, const char *button)
{
    const Command *command = command_named(name);
    const MenuBar *bar = editor->menu_bar;
    const Shell *shell = &editor->shell;
    if (bar->open != command_menu(command)) {
        Rect shortcut = widget_labelled(shell, button);
        return click_on(shortcut.width && !bar->open ? shortcut
                                                     : widget_labelled(shell, command_menu(command)->title));
    }
    bool unfolded =
        !command->submenu || (bar->submenu != SUBMENU_SHUT &&
                              strcmp(bar->open->commands[bar->item].submenu, command->submenu) == 0);
    return click_on(widget_labelled(shell, unfolded ? command->label : command->submenu));
}

/* Draw starts a height at one step of the grid, from where the base was let go. */
static Rect pulled_to(const Editor *editor)
{
    const Guide *guide = &editor->shell.guide;
    int32_t rise = (ROOM_HEIGHT - GRID) * view_rect(&editor->viewport).width /
                   max32(editor->viewport.camera.ortho.across, 1);
    return (Rect){ guide->x, max32(guide->y - rise, 0), 1, 1 };
}

static GuideCue locate_step(const Editor *editor, const GuideStep *step, const Progress *progress)
{
    if (step->gesture == GESTURE_PULL)
        return (GuideCue){ GESTURE_CLICK_PLACE, .from = pulled_to(editor) };
    GuideCue cue = { step->gesture, .text = step->text };
    memcpy(cue.keys, step->keys, sizeof cue.keys);
    for (int i = 0; i < MOST_STEP_WIDGETS && !cue.from.width; i++)
        cue.from = widget_labelled(&editor->shell, step->widgets[i]);
    if (has_places(step))
        cue.from = pixel_of(&editor->viewport, progress->places[step->from]);
    if (step->gesture == GESTURE_DRAG)
        cue.to = pixel_of(&editor->viewport, progress->places[step->to]);
    return cue;
}

GuideCue cue_locate(const Editor *editor, const Progress *progress)
{
    const GuideStep *step = present_step(editor);
    if (test_takes_all_events(editor))
        return (GuideCue){ GESTURE_PRESS, .keys = { KEY_F1 } };
    switch (editor->shell.guide.hurdle) {
    case HURDLE_TEST:
        return click_on(widget_labelled(&editor->shell, "STOP"));
    case HURDLE_VIEW:
        return way_to(editor, "tools.plan", NULL);
    case HURDLE_SIGHT:
        return click_on(widget_labelled(&editor->shell, "GO THERE"));
    case HURDLE_COMMAND:
        return way_to(editor, step->command, step->button);
    case HURDLE_NONE:
        return locate_step(editor, step, progress);
    case HURDLE_DIALOG:
        if (widget_labelled(&editor->shell, "CANCEL").width)
            return click_on(widget_labelled(&editor->shell, "CANCEL"));
        break;
    case HURDLE_TOOL:
        break;
    }
    return (GuideCue){ GESTURE_PRESS, .keys = { KEY_ESC } };
}
