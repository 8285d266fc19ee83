#include "vrstudio/formats/world_file.h"

#include "archives/archive.h"
#include "kit16/kit16.h"
#include "kit8/kit8.h"
#include "make/made.h"
#include "morfit/morfit.h"
#include "readers.h"
#include "vrstudio/formats/source_map.h"
#include "vrstudio/formats/wavefront.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/standing.h"
#include "wavefront/read.h"
#include "yaml/read.h"

typedef struct {
    bool (*recognises)(const uint8_t *data, size_t size);
    /* Fills a blank world, and the report's format and notes. */
    bool (*read)(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);
    /* In its place, for a format that names other files. */
    bool (*read_with)(Slice file, Beside *beside, World *world, LoadReport *report, Error *err);
} Reader;

static const char piece_word[] = "object";

static bool is_anything(const uint8_t *data, size_t size)
{
    (void)data;
    (void)size;
    return true;
}

static bool read_own(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    FileHead head;
    bool good = record_read(&world_record, world, data, size, &head, err);
    bool piece = string_same(head.holds, piece_word);
    if (*head.holds && !piece)
        return error_at(err, head.holds_line, 0, "This file holds %s, not a world or an object", head.holds);
    if (good && piece && world->areas.count != 1 &&
        (world->areas.count != 2 || !world_area(world, GLOBALS_AREA)))
        return error_at(err, head.holds_line, 0,
                        "A file that holds an object must have just one area, besides the global one");
    report->format = piece ? FORMAT_PIECE : FORMAT_WORLD;
    return good;
}

/* The first that recognises a file reads it. Ours is last, since text has no fixed first bytes. */
static const Reader readers[] = {
    { is_zip, .read = archive_read_world },
    { made_is_program, .read = made_read_program },
    { made_is_page, .read = made_read_page },
    { kit16_is_dos, .read = kit16_read_dos },
    { kit16_is_st, .read = kit16_read_st },
    { kit8_is_tape, .read = kit8_read_tape },
    { is_snapshot, .read = archive_read_world },
    { kit8_is_file, .read = kit8_read_file },
    { morfit_recognises, .read_with = morfit_read },
    { wavefront_recognises, .read_with = wavefront_read },
    { is_anything, .read = read_own },
};

static const Reader *reader_for(const uint8_t *data, size_t size)
{
    enum { TELLING_BYTES = 1 << 20 };
    const Reader *reader = readers;
    while (!reader->recognises(data, size < TELLING_BYTES ? size : TELLING_BYTES))
        reader++;
    return reader;
}

bool is_archive(Slice file)
{
    return reader_for(file.data, file.size)->read == archive_read_world;
}

Likeness world_likeness(const char *name, Slice file)
{
    const Reader *reader = reader_for(file.data, file.size);
    bool sure = reader->read_with != NULL;
    if (reader->read == read_own)
        sure = has_extension(name, ".vrw .vro") || slice_has(file, 0, "vrstudio:");
    else if (reader->read == made_read_program)
        sure = made_program_has_game(file.data, file.size);
    else if (reader->read == made_read_page)
        sure = made_page_has_game(file.data, file.size);
    else if (!sure)
        return LOOKS_LIKE_1991;
    return sure ? LOOKS_LIKE_A_WORLD : LOOKS_LIKE_NO_WORLD;
}

static void hand_over(LoadReport made, LoadReport *report)
{
    if (report)
        *report = made;
    else
        ARRAY_FREE(&made.notes);
}

static bool admit(World *world, const uint8_t *data, size_t size, Error *err)
{
    RecordRef ref;
    Error cause;
    if (edition_admit(world, &ref, &cause) && standings_check(world, &ref, &cause))
        return true;
    SourceMap map = source_map_read(world, data, size);
    Text title = { 0 };
    ref_describe(world, ref, &title);
    error_write(err, "%s: %s", title.items, cause.message);
    error_locate(err, source_map_line(&map, ref, 0, cause.message), 0);
    ARRAY_FREE(&title);
    ARRAY_FREE(&map);
    return false;
}

bool world_read(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    return world_read_with((Slice){ data, size }, (Beside){ 0 }, world, report, err);
}

bool world_read_with(Slice file, Beside beside, World *world, LoadReport *report, Error *err)
{
    const uint8_t *data = file.data;
    size_t size = file.size;
    const Reader *reader = reader_for(data, size);
    LoadReport made = { 0 };
    *world = world_blank();
    bool good = reader->read ? reader->read(data, size, world, &made, err)
                             : reader->read_with(file, &beside, world, &made, err);
    beside_free(&beside);
    if (good)
        record_tidy(&world_record, world);
    good = good && record_check(&world_record, world, err) && admit(world, data, size, err);
    if (good) {
        made.hash = bytes_hash(data, size);
        if (!*world->id && made.format != FORMAT_PIECE)
            world_set_id(world, world_fingerprint(world));
    } else {
        world_free(world);
        ARRAY_FREE(&made.notes);
    }
    hand_over(made, report);
    return good;
}

/* A mistake may come before the version, so the name counts too. */
static bool is_own(const char *path, const Bytes *file)
{
    World world;
    FileHead head;
    if (string_same(path_extension(path), ".vrw") || string_same(path_extension(path), ".vro"))
        return true;
    if (record_read(&world_record, &world, file->items, (size_t)file->count, &head, NULL))
        world_free(&world);
    return head.versioned;
}

bool world_is_spared(const char *path, bool by_world, Error *err)
{
    Bytes file;
    if (!file_is_ordinary(path) || !file_read(path, MOST_FILE_BYTES, &file, NULL))
        return true;
    const Reader *reader = reader_for(file.items, (size_t)file.count);
    bool made = reader->read == made_read_program || reader->read == made_read_page;
    bool exported = reader->read_with == wavefront_read && has_extension(path, WAVEFRONT_EXTENSION);
    bool foreign = !made && !exported && reader->read != read_own;
    bool lost = reader->read == read_own && !by_world && is_own(path, &file);
    ARRAY_FREE(&file);
    if (foreign)
        return error_set(err,
                         "This is another program's world, which is never overwritten; choose another name");
    return !lost || error_set(err, "This is a world, and would be lost; choose another name");
}

void world_write(const World *world, WorldFormat format, Text *out)
{
    World written = *world;
    if (world_id_is_implied(world))
        *written.id = '\0';
    record_write(&world_record, &written, format == FORMAT_PIECE ? piece_word : NULL, out);
}

bool world_save(const char *path, const World *world, WorldFormat format, uint64_t *hash, Error *err)
{
    Text text = { 0 };
    world_write(world, format, &text);
    bool good =
        text.count <= MOST_FILE_BYTES
            ? file_save(path, text.items, (size_t)text.count, SAVE_WITH_BACKUP, err)
            : error_set(err, "Cannot save: the file would be over the limit of %d MB", MOST_FILE_BYTES >> 20);
    if (good && hash)
        *hash = bytes_hash(text.items, (size_t)text.count);
    ARRAY_FREE(&text);
    return good;
}
