#include "add_picture.h"

#include "../media/side_panel.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/formats/bitmap_fit.h"
#include "vrstudio/world/names.h"
#include "vrstudio/world/references.h"

#include <stdio.h>
#include <string.h>

bool picture_free_number(const World *world, int32_t *id, Error *err)
{
    *id = references_free_number(world, RECORD_PICTURE, 0);
    return *id || error_set(err, "A world can have at most %d pictures", MOST_BITMAPS);
}

/* A name that is taken gains the number, so that a script can tell the two apart. */
static void name_picture(const World *world, Bitmap *bitmap, const char *name)
{
    enum { NUMBER_ROOM = 8 };
    char stem[NAME_SIZE - NUMBER_ROOM];
    name_after_file(bitmap->name, name);
    string_fit(stem, sizeof stem, bitmap->name);
    for (int copy = 2, i = 0; *stem && i < world->pictures.count; i++)
        if (names_match(world->pictures.items[i].name, bitmap->name)) {
            snprintf(bitmap->name, sizeof bitmap->name, "%s %d", stem, copy++ % (MOST_BITMAPS + 2));
            i = -1;
        }
}

static void name_after_path(const World *world, Bitmap *bitmap, const char *path)
{
    Text name = { 0 };
    text_append(&name, path_name(path), strlen(path_name(path)) - strlen(path_extension(path)));
    name_picture(world, bitmap, string_or_empty(name.items));
    ARRAY_FREE(&name);
}

bool picture_add_file(Document *document, const char *path, int index, Error *err)
{
    const World *world = &document->world;
    Film film;
    int32_t id = index < 0 ? 0 : world->pictures.items[index].id;
    if ((index < 0 && !picture_free_number(world, &id, err)) || !film_load(path, &film, err))
        return false;
    Edit edit = document_edit(document);
    Bitmap bitmap = bitmap_of_film(world, document_area(document), &edit, &film);
    bitmap.id = id;
    if (index < 0) {
        name_after_path(world, &bitmap, path);
        edit_add(&edit, RECORD_PICTURE, 0, &bitmap);
    } else {
        memcpy(bitmap.name, world->pictures.items[index].name, sizeof bitmap.name);
        edit_replace(&edit, (RecordRef){ RECORD_PICTURE, 0, index }, &bitmap);
    }
    record_free(&bitmap_record, &bitmap);
    film_free(&film);
    return document_commit(document, &edit, err);
}

bool picture_add_copy(Document *document, const World *source, const Bitmap *bitmap, Error *err)
{
    const World *world = &document->world;
    int32_t id;
    if (!picture_free_number(world, &id, err))
        return false;
    Colors theirs, ours;
    colors_resolve(&theirs, source, source == world ? document_area(document) : NULL);
    colors_resolve(&ours, world, document_area(document));
    Bitmap copy;
    record_copy(&bitmap_record, &copy, bitmap);
    copy.id = id;
    name_picture(world, &copy, bitmap->name);
    colors_convert_pixels(&ours, &theirs, &copy.pixels);
    Edit edit = document_edit(document);
    edit_add(&edit, RECORD_PICTURE, 0, &copy);
    record_free(&bitmap_record, &copy);
    return document_commit(document, &edit, err);
}

World picture_library(void)
{
    const Asset *asset = asset_find("pictures.vrw");
    World library;
    return world_read(asset->data, asset_size(asset), &library, NULL, NULL) ? library : world_blank();
}
