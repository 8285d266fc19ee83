/* Each world has a small file of its own, so that two editors never write over each other's. */
#include "last_view.h"

#include "../workbench.h"
#include "vrstudio/formats/record_file.h"

#include <inttypes.h>
#include <string.h>

#define HOLDS "view"

typedef struct {
    int32_t area;
    Vec3 eye, rot;
} LastView;

static const Field view_fields[] = {
    { KEY("area", 1), ROW_NUMBER(LastView, area, 0, GLOBALS_AREA) },
    { KEY("eye", 1), ROW_NUMBERS(LastView, eye, AXIS_COUNT, INT32_MIN, INT32_MAX) },
    { KEY("rot", 1), ROW_NUMBERS(LastView, rot, AXIS_COUNT, INT32_MIN, INT32_MAX) },
};
static const RecordType view_record = { RECORD_OF(LastView, HOLDS, view_fields) };

/* Returns the path for the caller to free, or NULL if there is no world's file or nowhere to keep
 * its view. */
static char *view_path(const Editor *editor)
{
    const char *world = editor->document.origin.path;
    Text path = { 0 };
    if (world && editor->shell.host->preferences_folder)
        text_print(&path, "%sviews/%016" PRIx64 ".yaml", editor->shell.host->preferences_folder,
                   bytes_hash(world, strlen(world)));
    return path.items;
}

void last_view_store(const Editor *editor)
{
    char *path = view_path(editor);
    if (!path)
        return;
    const Camera *camera = &editor->viewport.camera;
    char *folder = path_folder(path);
    Error ignored;
    folder_create(folder, NULL);
    record_save(path, &view_record, &(LastView){ editor->document.area, camera->pose.eye, camera->pose.rot },
                HOLDS, &ignored);
    free(folder);
    free(path);
}

void last_view_recall(Editor *editor)
{
    char *path = view_path(editor);
    LastView view;
    Error ignored;
    if (path && record_load(path, &view_record, &view, HOLDS, &ignored) &&
        world_area(&editor->document.world, view.area)) {
        camera_go(&editor->viewport, view.area, NULL);
        camera_fly_to(&editor->viewport, (Pose){ view.eye, view.rot });
    }
    free(path);
}
