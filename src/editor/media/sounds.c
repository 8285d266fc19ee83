#include "sounds.h"

#include "../dialogs/file_selector.h"
#include "../shell/apply.h"
#include "../workbench.h"
#include "side_panel.h"
#include "vrstudio/formats/sound_file.h"
#include "vrstudio/game/sound.h"
#include "vrstudio/ui/widgets.h"

enum { LIST_WIDTH = 360, LIST_HEIGHT = 16 * LINE_HEIGHT + 2 };

static void hear(Editor *editor, int32_t slot)
{
    editor->shell.host->play_sound(editor->shell.host->context, &editor->document.world, slot);
}

static RecordRef own_sound(const World *world, int32_t slot)
{
    return ref_find(world, RECORD_SOUND, 0, slot);
}

static void slot_row(const void *context, int slot, Text *out)
{
    const Sound *own = ref_record(context, own_sound(context, slot));
    const char *standard = sound_standard_name(context, slot);
    if (own) {
        int tenths = (int)round_div(own->samples.count / 2 * 10, SOUND_RATE);
        text_print(out, "%02d %s\town, %d.%d s", slot, own->name, tenths / 10, tenths % 10);
    } else {
        text_print(out, "%02d %s\t%s", slot, string_or_empty(standard), standard ? "standard" : "silent");
    }
}

static Edit begin_with_slot_emptied(Document *document, int32_t slot)
{
    Edit edit = document_edit(document);
    RecordRef ref = own_sound(&document->world, slot);
    if (ref.index >= 0)
        edit_remove(&edit, ref);
    return edit;
}

static bool take_sound(Editor *editor, const char *path, int slot, Error *err)
{
    Sound sound = { .id = slot };
    if (!sound_load(path, &sound.samples, err))
        return false;
    name_after_file(sound.name, path_name(path));
    Edit edit = begin_with_slot_emptied(&editor->document, slot);
    edit_add(&edit, RECORD_SOUND, 0, &sound);
    ARRAY_FREE(&sound.samples);
    if (!document_commit(&editor->document, &edit, err))
        return false;
    hear(editor, slot);
    return true;
}

static void run_buttons(Editor *editor, Rect side, int32_t slot)
{
    Ui *ui = &editor->shell.ui;
    bool own = own_sound(&editor->document.world, slot).index >= 0;
    if (side_button(ui, &side, "HEAR", "Play this sound",
                    own || sound_standard_name(&editor->document.world, slot)))
        hear(editor, slot);
    if (side_button(ui, &side, "LOAD FILE", "Put a WAV or Ogg file of up to a minute in this slot", true))
        select_file(&editor->shell, (FileRequest){ "Load sound", "LOAD", ".wav .ogg", .chosen = take_sound,
                                                   .argument = slot });
    if (side_button(ui, &side, "STANDARD", "Take your own sound out of this slot", own)) {
        Edit edit = begin_with_slot_emptied(&editor->document, slot);
        shell_apply(&editor->shell, &edit);
    }
}

static bool run_sounds(Editor *editor, void *state)
{
    ListState *slots = state;
    Ui *ui = &editor->shell.ui;
    Rect inside = ui_dialog(ui, "Sounds", LIST_WIDTH + MARGIN + SIDE_WIDTH, LIST_HEIGHT);
    UiList list = {
        .label = "Slots",
        .hint =
            "SOUND (n) plays slot n; 21 to 31 are effects for your scripts. Double-click or Enter plays one",
        .count = SOUND_SLOTS,
        .row = slot_row,
        .context = &editor->document.world
    };
    if (ui_list(ui, cut_left(&inside, LIST_WIDTH, MARGIN), list, slots) == LIST_CHOSEN)
        hear(editor, slots->cursor);
    Rect last_row = cut_bottom(&inside, BUTTON_HEIGHT, MARGIN);
    run_buttons(editor, inside, slots->cursor);
    return ui_answer(ui, last_row, NULL, "CLOSE") == ANSWER_NONE;
}

void edit_sounds(Editor *editor)
{
    dialog_open(&editor->shell, (Pane){ run_sounds, free, .state = memory_new(sizeof(ListState)) });
}
