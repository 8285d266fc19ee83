#include "object_files.h"

#include "../dialogs/file_selector.h"
#include "../objects/copy_delete.h"
#include "../search/find_problems.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "open_world.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

static bool save_piece(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    World piece =
        piece_export(&editor->document.world, editor->document.area, &editor->document.selection.objects);
    bool good = world_save(path, &piece, FORMAT_PIECE, NULL, err);
    world_free(&piece);
    if (good)
        shell_notice(&editor->shell, "Saved %s", path_name(path));
    return good;
}

void piece_save_command(Editor *editor)
{
    const Object *object = selected_object(&editor->document);
    Text name = { 0 };
    text_print(&name, "%s.vro",
               *object->name && !strchr(object->name, '/') ? object->name : object_type_names[object->type]);
    select_file(&editor->shell, (FileRequest){ "Save object", "SAVE", ".vro", name.items, .saving = true,
                                               .chosen = save_piece });
    ARRAY_FREE(&name);
}

bool piece_place(Editor *editor, const World *piece, Error *err)
{
    Box bounds = piece_bounds(piece);
    Placing placing = { editor->document.area,
                        vec3_sub(placement_in_view(&editor->viewport, box_size(bounds)).min, bounds.min),
                        .foreign = true };
    int globals = ref_count(&editor->document.world, RECORD_OBJECT, GLOBALS_AREA);
    if (!objects_put(&editor->document, piece, placing, err))
        return false;
    bool with_sources = globals < ref_count(&editor->document.world, RECORD_OBJECT, GLOBALS_AREA);
    list_loose_ends(editor, piece_dangling(&editor->document.world, placing, piece, with_sources));
    return true;
}

bool piece_place_loaded(Editor *editor, const World *piece, const char *path, const Text *notes, Error *err)
{
    if (!piece_place(editor, piece, err))
        return false;
    show_notes(&editor->shell, path_name(path), string_or_empty(notes->items), "\nThere are more.");
    return true;
}

static bool load_piece(Editor *editor, const char *path, int argument, Error *err)
{
    (void)argument;
    World piece;
    LoadReport report;
    bool good =
        world_load(path, &piece, &report, err) &&
        (format_is_piece(report.format) || error_set(err, "This is a whole world; open it with Load data")) &&
        piece_place_loaded(editor, &piece, path, &report.notes, err);
    world_free(&piece);
    ARRAY_FREE(&report.notes);
    return good;
}

static void browse_pieces(Editor *editor)
{
    select_file(&editor->shell,
                (FileRequest){ "Load object", "LOAD", ".vro .obj .zip", .chosen = load_piece });
}

static bool place_item(Editor *editor, GalleryItem *item, Error *err)
{
    return piece_place(editor, &item->world, err);
}

bool library_suits(const World *world)
{
    return world_has(world, FEATURE_GROUPS);
}

/* Each is described by the name of its area. */
GalleryItems library_pieces(void)
{
    GalleryItems pieces = { 0 };
    gallery_add_assets(&pieces, "library/", ".vro");
    ARRAY_EACH (GalleryItem, item, &pieces) {
        ScriptTexts scripts = world_scripts(&item->world);
        item->tag = scripts.count ? "works" : NULL;
        string_fit(item->caption, sizeof item->caption, item->world.areas.items[0].name);
        ARRAY_FREE(&scripts);
    }
    return pieces;
}

void piece_load_command(Editor *editor)
{
    if (library_suits(&editor->document.world))
        gallery_open(&editor->shell,
                     (Gallery){ "Load object", "LOAD", .of_pieces = true, .items = library_pieces(),
                                .chosen = place_item, .browse = browse_pieces });
    else
        browse_pieces(editor);
}
