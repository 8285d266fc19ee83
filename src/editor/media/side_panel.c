#include "side_panel.h"

bool side_button(Ui *ui, Rect *side, const char *label, const char *hint, bool enabled)
{
    return ui_button(ui, cut_top(side, BUTTON_HEIGHT, MARGIN),
                     (UiButton){ label, hint, .disabled = !enabled });
}

/* Files may have any bytes in their names, but a record's name is one line of UTF-8. */
void name_after_file(char name[NAME_SIZE], const char *file_name)
{
    Text text = { 0 };
    for (const char *at = file_name; *at;) {
        uint32_t code = utf8_next(&at);
        text_append_code(&text, code < ' ' ? ' ' : code);
    }
    string_fit(name, NAME_SIZE, string_or_empty(text.items));
    ARRAY_FREE(&text);
}
