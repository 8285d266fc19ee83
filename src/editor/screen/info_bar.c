/* The information bar: where the designer is, or, while something is being edited, where that is. */
#include "../state.h"
#include "../view/view.h"
#include "screen.h"

/* Appends "CUBOID 014" or the like, and returns the name that it has been given. */
static const char *describe_selection(const Editor *editor, Text *out)
{
    const Selection *selection = &editor->selection;
    if (selection->on_entrance) {
        text_print(out, "ENTRANCE %03d", selection->entrance);
        return area_entrance(editor_area(editor), selection->entrance)->name;
    }
    if (selection->objects.count > 1) {
        text_print(out, "%d OBJECTS", selection->objects.count);
        return "";
    }
    const Object *object = editor_selected(editor);
    for (const char *letter = object_type_names[object->type]; *letter; letter++)
        text_print(out, "%c", ascii_upper(*letter));
    text_print(out, " %03d", object->id);
    return object->name;
}

static void describe_view(const Editor *editor, Text *out)
{
    const Pose *pose = &editor->camera.pose;
    text_print(out, "AREA %03d", editor->camera.area);
    info_bar_point("POS", pose->eye, out);
    text_print(out, "  ROT: %03d,%03d,%03d ", pose->rot.x, pose->rot.y, pose->rot.z);
    text_print(out, editor_has_target(editor) ? " " : "");
    const char *name =
        editor_has_target(editor) ? describe_selection(editor, out) : editor_area(editor)->name;
    text_print(out, "\t%s", name);
}

static void describe_edited(const Editor *editor, Box box, Text *out)
{
    const char *name = describe_selection(editor, out);
    if (editor->selection.on_entrance) {
        info_bar_point("POS", area_entrance(editor_area(editor), editor->selection.entrance)->pos, out);
    } else if (!editor->tool.describe || !editor->tool.describe(editor, editor->tool.state, out)) {
        info_bar_point("POS", box.min, out);
        info_bar_point("SIZE", box_size(box), out);
    }
    text_print(out, " \t%s", name);
}

void info_bar_run(Editor *editor, Rect rect)
{
    if (!ui_painting(&editor->ui))
        return;
    Text text = { 0 };
    Box box;
    bool editing = editor->tool.run || dialogs_height(editor) || view_is_dragging(editor);
    if (editing && editor_selected_bounds(editor, &box))
        describe_edited(editor, box, &text);
    else
        describe_view(editor, &text);
    info_bar_paint(&editor->ui, rect, text.items);
    ARRAY_FREE(&text);
}
