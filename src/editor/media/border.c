#include "border.h"

#include "../dialogs/file_selector.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "vrstudio/formats/border.h"

static bool take_picture(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    Edit edit = document_edit(&editor->document);
    if (!border_load(&edit, path, err) || !document_commit(&editor->document, &edit, err))
        return false;
    Rect view = editor->document.world.view;
    if (view.width == SCREEN_WIDTH && view.height == SCREEN_HEIGHT)
        alert(&editor->shell,
              "The border is loaded, but the view window covers all of it. Make room with Set view window, "
              "in the GENERAL menu.");
    else
        shell_notice(&editor->shell,
                     "The border is loaded. Set view window, in the GENERAL menu, fits the view to it");
    return true;
}

void load_border(Editor *editor)
{
    select_file(&editor->shell, (FileRequest){
                                    .title = "Load border",
                                    .okay = "LOAD",
                                    .extensions = PICTURE_EXTENSIONS,
                                    .chosen = take_picture,
                                });
}
