#include "record_chooser.h"

#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/ui/widgets.h"

#include <string.h>

enum { LIST_WIDTH = 400, LEAST_ROWS = 6, MOST_ROWS = 16 };

typedef struct {
    char title[LABEL_SIZE];
    const World *world;
    RecordRef ref;
    ListState list;
    void (*chosen)(Editor *editor, RecordRef ref);
} Chooser;

/* Appends what tells a record from others when it has no name. */
static void append_detail(RecordKind kind, const void *record, Text *out)
{
    const RecordType *type = ref_type(kind);
    const Field *sort = field_find(type, "type");
    const Field *script = field_find(type, "fcl");
    if (sort) {
        text_print(out, "%s", sort->names[field_get(sort, record, 0)]);
    } else if (script) {
        const char *text = field_string(script, record);
        text_append(out, text, strcspn(text, "\n"));
    } else if (kind == RECORD_ENTRANCE) {
        Vec3 pos = ((const Entrance *)record)->pos;
        text_print(out, "%04d,%04d,%04d", pos.x, pos.y, pos.z);
    } else if (kind == RECORD_TRACK) {
        int count = track_point_count(record);
        text_print(out, "%d point%s", count, count == 1 ? "" : "s");
    } else if (kind == RECORD_AREA) {
        int count = ((const Area *)record)->objects.count;
        text_print(out, "%d object%s", count, count == 1 ? "" : "s");
    }
}

void record_row(const World *world, RecordRef ref, Text *out)
{
    const void *record = ref_record(world, ref);
    text_print(out, "%03d %s\t", ref_number(world, ref), ref_name(world, ref));
    append_detail(ref.kind, record, out);
}

static void chooser_row(const void *context, int index, Text *out)
{
    const Chooser *chooser = context;
    record_row(chooser->world, (RecordRef){ chooser->ref.kind, chooser->ref.area, index }, out);
}

static bool run_chooser(Editor *editor, void *state)
{
    Chooser *chooser = state;
    Ui *ui = &editor->shell.ui;
    UiList list = { .label = "Records",
                    .hint = "Double-click one, or type its number or name and press Enter",
                    .count = ref_count(chooser->world, chooser->ref.kind, chooser->ref.area),
                    .row = chooser_row,
                    .context = chooser };
    int32_t height = clamp32(list.count, LEAST_ROWS, MOST_ROWS) * LINE_HEIGHT + 2;
    Rect inside = ui_dialog(ui, chooser->title, LIST_WIDTH, height + MARGIN + BUTTON_HEIGHT);
    bool picked = ui_list(ui, cut_top(&inside, height, MARGIN), list, &chooser->list) == LIST_CHOSEN;
    Answer answer = picked ? ANSWER_OKAY : ui_answer(ui, inside, "OKAY", "CANCEL");
    chooser->ref.index = chooser->list.cursor;
    if (answer == ANSWER_OKAY && list.count > 0)
        chooser->chosen(editor, chooser->ref);
    return answer == ANSWER_NONE;
}

void choose_record(Editor *editor, const char *title, RecordRef first,
                   void (*chosen)(Editor *editor, RecordRef ref))
{
    if (ref_count(&editor->document.world, first.kind, first.area) == 0) {
        alert(&editor->shell, "This %s has no %ss yet.", ref_in_area(first.kind) ? "area" : "world",
              ref_type(first.kind)->name);
        return;
    }
    Chooser chooser = {
        .world = &editor->document.world, .ref = first, .list.cursor = first.index, .chosen = chosen
    };
    string_fit(chooser.title, sizeof chooser.title, title);
    dialog_open(&editor->shell, (Pane){ run_chooser, free, .state = memory_copy(&chooser, sizeof chooser) });
}
