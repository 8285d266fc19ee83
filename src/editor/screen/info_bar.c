/* The information bar: where the designer is, or, while something is being edited, where that is. */
#include "info_bar.h"

#include "../shell/layout.h"
#include "../workbench.h"

/* Appends "CUBOID 014" or the like, and returns the name that it has been given. */
static const char *describe_selection(const Document *document, Text *out)
{
    const Selection *selection = &document->selection;
    if (selection->on_entrance) {
        text_print(out, "ENTRANCE %03d", selection->entrance);
        return area_entrance(document_area(document), selection->entrance)->name;
    }
    if (selected_track(document)) {
        text_print(out, "TRACK %03d", selected_track(document)->id);
        return selected_track(document)->name;
    }
    if (selection->objects.count > 1) {
        text_print(out, "%d OBJECTS", selection->objects.count);
        return "";
    }
    const Object *object = selected_object(document);
    for (const char *letter = object_type_names[object->type]; *letter; letter++)
        text_print(out, "%c", ascii_upper(*letter));
    text_print(out, " %03d", object->id);
    return object->name;
}

static void describe_view(const Editor *editor, Text *out)
{
    const Pose *pose = &editor->viewport.camera.pose;
    text_print(out, "AREA %03d", editor->document.area);
    info_bar_point("POS", pose->eye, out);
    text_print(out, "  ROT: %03d,%03d,%03d ", pose->rot.x, pose->rot.y, pose->rot.z);
    bool any = selection_has_any(&editor->document) || selected_track(&editor->document);
    text_print(out, any ? " " : "");
    const char *name =
        any ? describe_selection(&editor->document, out) : document_area(&editor->document)->name;
    text_print(out, "\t%s", name);
}

static void describe_edited(const Editor *editor, Box box, Text *out)
{
    const char *name = describe_selection(&editor->document, out);
    if (editor->document.selection.on_entrance) {
        info_bar_point(
            "POS", area_entrance(document_area(&editor->document), editor->document.selection.entrance)->pos,
            out);
    } else if (!editor->shell.tool.describe ||
               !editor->shell.tool.describe(editor, editor->shell.tool.state, out)) {
        info_bar_point("POS", box.min, out);
        info_bar_point("SIZE", box_size(box), out);
    }
    text_print(out, " \t%s", name);
}

void info_bar_run(Editor *editor, Rect rect)
{
    if (!ui_painting(&editor->shell.ui))
        return;
    Text text = { 0 };
    OwnFrame frame;
    bool editing = editor->shell.tool.run || editor->shell.tool.describe || dialogs_height(&editor->shell) ||
                   view_is_dragging(&editor->viewport);
    if (editing && selected_frame(&editor->document, &frame))
        describe_edited(editor, frame.box, &text);
    else
        describe_view(editor, &text);
    info_bar_paint(&editor->shell.ui, rect, text.items);
    ARRAY_FREE(&text);
}
