#include "vrstudio/formats/vintage.h"

#include "io/remarks.h"
#include "kit16/kit16.h"
#include "kit8/kit8.h"
#include "vrstudio/world/edition.h"

#include <string.h>

enum { LARGEST_FILE = 1 << 20, KIT16_EDITIONS = 1 << EDITION_16_BIT | 1 << EDITION_DOS };

const Vintage vintages[] = {
    { ".run", "GAME", "A GAME is a .run for the DOS runner: the world with its border and palette.",
      KIT16_EDITIONS, kit16_write_run },
    { ".kit", "WORLD", "A WORLD is a .kit, which has the bare world alone.", KIT16_EDITIONS,
      kit16_write_kit },
    { ".tap", "TAPE", "A TAPE is a .tap for the Spectrum: the world and its border.", 1 << EDITION_SPECTRUM,
      kit8_write_tap },
    { ".bin", "AMSDOS", "AMSDOS is a .bin for a disc of the CPC.", 1 << EDITION_CPC, kit8_write_amsdos },
    { ".prg", "PRG", "A PRG is a file for a disk or tape of the C64.", 1 << EDITION_C64, kit8_write_prg },
    { 0 },
};

const Vintage *vintage_of(const char *path)
{
    for (const Vintage *vintage = vintages; vintage->ending; vintage++)
        if (string_same(path_extension(path), vintage->ending))
            return vintage;
    return NULL;
}

bool vintage_write(const Vintage *vintage, const World *world, Bytes *file, Problems *problems)
{
    *file = (Bytes){ 0 };
    if (vintage_holds(vintage, world))
        vintage->write(world, file, problems);
    else
        refuse(problems, WHOLE_WORLD, "A %s file cannot hold a world of the %s edition", vintage->ending,
               world_edition(world)->title);
    if (problems_first_error(problems))
        ARRAY_FREE(file);
    return !problems_first_error(problems);
}

bool vintage_wrote(const char *path)
{
    const Vintage *vintage = vintage_of(path);
    Bytes file, again = { 0 };
    if (!vintage || !file_is_ordinary(path) || !file_read(path, LARGEST_FILE, &file, NULL))
        return false;
    World world;
    Problems problems = { 0 };
    if (world_read(file.items, (size_t)file.count, &world, NULL, NULL)) {
        vintage_write(vintage, &world, &again, &problems);
        world_free(&world);
    }
    bool same =
        again.count && again.count == file.count && memcmp(again.items, file.items, (size_t)file.count) == 0;
    problems_free(&problems);
    ARRAY_FREE(&again);
    ARRAY_FREE(&file);
    return same;
}

bool vintage_save(const char *path, const Bytes *file, Error *err)
{
    return (vintage_wrote(path) || world_is_spared(path, false, err)) &&
           file_save(path, file->items, (size_t)file->count, SAVE_WITH_BACKUP, err);
}

/* Returns the size of the bare world. */
static int32_t try_world(const World *world, Problems *problems)
{
    Bytes block = { 0 };
    kit16_write_world(world, &block, problems);
    int32_t size = block.count;
    ARRAY_FREE(&block);
    return size;
}

static bool is_among(const Problems *problems, int count, const Problem *sought)
{
    for (const Problem *problem = problems->items; problem < problems->items + count; problem++)
        if (problem->span.offset == sought->span.offset && strcmp(problem->text, sought->text) == 0 &&
            memcmp(&problem->ref, &sought->ref, sizeof sought->ref) == 0)
            return true;
    return false;
}

void vintage_check(const World *world, Problems *problems)
{
    int known = problems->count, kept = known;
    if (world->edition == EDITION_DOS)
        try_world(world, problems);
    for (int i = known; i < problems->count; i++) {
        if (problems->items[i].span.line && is_among(problems, known, &problems->items[i]))
            free(problems->items[i].text);
        else
            problems->items[kept++] = problems->items[i];
    }
    problems->count = kept;
}

int32_t vintage_free_bytes(const World *world)
{
    Problems problems = { 0 };
    int32_t size = try_world(world, &problems);
    problems_free(&problems);
    return MOST_DOS_BYTES - size;
}
