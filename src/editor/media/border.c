#include "media.h"

#include "../file/selector.h"
#include "../state.h"
#include "vrstudio/editor/dialogs.h"
#include "vrstudio/formats/border.h"

static bool take_picture(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    Edit edit = editor_edit(editor);
    if (!border_load(&edit, path, err) || !editor_commit(editor, &edit, err))
        return false;
    Rect view = editor->world.view;
    if (view.width == SCREEN_WIDTH && view.height == SCREEN_HEIGHT)
        alert(editor,
              "The border is loaded, but the view window covers all of it. Make room with Set view window, "
              "in the GENERAL menu.");
    else
        editor_notice(editor,
                      "The border is loaded. Set view window, in the GENERAL menu, fits the view to it");
    return true;
}

void load_border(Editor *editor)
{
    select_file(editor, (FileRequest){
                            .title = "Load border",
                            .okay = "LOAD",
                            .extensions = PICTURE_EXTENSIONS,
                            .chosen = take_picture,
                        });
}
