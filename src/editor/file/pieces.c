#include "pieces.h"

#include "../insight/findings.h"
#include "../object/object_commands.h"
#include "../object/room.h"
#include "../state.h"
#include "gallery.h"
#include "selector.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

static bool save_piece(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    World piece = piece_take(&editor->world, editor->camera.area, &editor->selection.objects);
    bool good = world_save(path, &piece, FORMAT_PIECE, NULL, err);
    world_free(&piece);
    if (good)
        editor_notice(editor, "Saved %s", path_name(path));
    return good;
}

void piece_save_command(Editor *editor)
{
    const Object *object = editor_selected(editor);
    Text name = { 0 };
    text_print(&name, "%s.vro",
               *object->name && !strchr(object->name, '/') ? object->name : object_type_names[object->type]);
    select_file(editor, (FileRequest){ "Save object", "SAVE", ".vro", name.items, .saving = true,
                                       .chosen = save_piece });
    ARRAY_FREE(&name);
}

bool piece_place(Editor *editor, const World *piece, Error *err)
{
    Box bounds = piece_bounds(piece);
    Placing placing = { editor->camera.area, vec3_sub(room_in_view(editor, box_size(bounds)).min, bounds.min),
                        .fresh_variables = true };
    if (!objects_put(editor, piece, placing, 1, err))
        return false;
    list_loose_ends(editor, piece);
    return true;
}

static bool load_piece(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    World piece;
    LoadReport report;
    bool good =
        world_load(path, &piece, &report, err) &&
        (report.format == FORMAT_PIECE || error_set(err, "This is a whole world; open it with Load data")) &&
        piece_place(editor, &piece, err);
    world_free(&piece);
    ARRAY_FREE(&report.notes);
    return good;
}

static void browse_pieces(Editor *editor)
{
    select_file(editor, (FileRequest){ "Load object", "LOAD", ".vro", .chosen = load_piece });
}

static bool place_exhibit(Editor *editor, Exhibit *exhibit, Error *err)
{
    return piece_place(editor, &exhibit->world, err);
}

/* The library's pieces are all of the 16-bit Kit. Each is described by the name of its area. */
void piece_load_command(Editor *editor)
{
    if (!world_has(&editor->world, KIT_16)) {
        browse_pieces(editor);
        return;
    }
    Gallery library = { "Load object", "LOAD", .of_pieces = true, .chosen = place_exhibit,
                        .browse = browse_pieces };
    exhibits_add_assets(&library.exhibits, "library/", ".vro");
    ARRAY_EACH (Exhibit, exhibit, &library.exhibits) {
        ScriptTexts scripts = world_scripts(&exhibit->world);
        exhibit->tag = scripts.count ? "works" : NULL;
        string_fit(exhibit->caption, sizeof exhibit->caption, exhibit->world.areas.items[0].name);
        ARRAY_FREE(&scripts);
    }
    gallery_open(editor, library);
}
