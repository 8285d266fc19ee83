/* Which of an archive's members are worlds, and reading one. A zip may hold snapshots, but no zip. */
#include "archives/archive.h"
#include "readers.h"
#include "vrstudio/formats/border.h"

enum { MOST_SKIPPED_TOLD = 20, MOST_CANDIDATES = 1000 };

typedef struct {
    Paths worlds;
    Text skipped; /* notes on members that should have been worlds */
    int skipped_count;
    int candidates; /* members that are worlds, or had to be tried */
    Error first_trouble;
} Survey;

static bool open_archive(Slice file, Archive *archive, Error *err)
{
    *archive = (Archive){ 0 };
    return (is_zip(file.data, file.size) ? zip_open : snapshot_open)(file, archive, err);
}

static Slice slice_of(const Bytes *bytes)
{
    return (Slice){ bytes->items, (size_t)bytes->count };
}

static bool unpack(const Member *member, Bytes *bytes, Error *err)
{
    return member_unpack(member, bytes, err) &&
           (!is_zip(bytes->items, (size_t)bytes->count) ||
            error_set(err, "A zip within a zip is not opened; unpack the outer one first"));
}

static void skip(Survey *survey, const Member *member, const Error *why)
{
    if (survey->skipped_count == 0)
        error_write(&survey->first_trouble, "%.200s: %s", member->name, why->message);
    if (survey->skipped_count++ < MOST_SKIPPED_TOLD)
        text_print(&survey->skipped, "Skipped %s: %s\n", member->name, why->message);
}

static bool add_snapshot(Survey *survey, const char *name, Slice file, Error *err)
{
    Archive snapshot;
    bool good = open_archive(file, &snapshot, err);
    for (int i = 0; good && i < snapshot.members.count; i++) {
        Text path = { 0 };
        text_print(&path, "%s", name);
        if (snapshot.members.count > 1)
            text_print(&path, "/%s", snapshot.members.items[i].name);
        ARRAY_PUSH(&survey->worlds, path.items);
    }
    archive_free(&snapshot);
    return good;
}

/* False if it looks like a world and is none. */
static bool add_if_world(Survey *survey, const char *name, Slice file, Error *err)
{
    Likeness likeness = world_likeness(name, file);
    survey->candidates += likeness != LOOKS_LIKE_NO_WORLD;
    if (is_archive(file))
        return add_snapshot(survey, name, file, err);
    World world = { 0 };
    bool good = likeness != LOOKS_LIKE_1991 || world_read(file.data, file.size, &world, NULL, err);
    world_free(&world);
    if (good && likeness != LOOKS_LIKE_NO_WORLD)
        ARRAY_PUSH(&survey->worlds, string_copy(name));
    return good;
}

/* Beside each file that it zips, macOS puts one of its own whose name starts with "._". */
static bool survey_archive(const Archive *archive, Survey *survey, Error *err)
{
    ARRAY_EACH (const Member, member, &archive->members) {
        Bytes bytes;
        Error why;
        if (!*path_name(member->name) || strncmp(path_name(member->name), "._", 2) == 0)
            continue;
        if (!unpack(member, &bytes, &why) || (!add_if_world(survey, member->name, slice_of(&bytes), &why) &&
                                              has_extension(member->name, WORLD_ENDINGS)))
            skip(survey, member, &why);
        ARRAY_FREE(&bytes);
        if (survey->candidates > MOST_CANDIDATES) {
            paths_free(&survey->worlds);
            return error_set(err, "This zip has more than the limit of %d worlds", MOST_CANDIDATES);
        }
    }
    return survey->worlds.count ||
           error_set(err, "%s",
                     survey->skipped_count ? survey->first_trouble.message : "This zip has no world in it");
}

bool archive_list_worlds(Slice file, Paths *paths, Error *err)
{
    Archive archive;
    Survey survey = { .worlds = *paths };
    bool good = open_archive(file, &archive, err) && survey_archive(&archive, &survey, err);
    *paths = survey.worlds;
    ARRAY_FREE(&survey.skipped);
    archive_free(&archive);
    return good;
}

static void add_st_border(const Archive *archive, const char *world_name, World *world, Text *notes)
{
    char *name = path_with_extension(world_name, ".BDR");
    const char *rest;
    const Member *member = archive_find(archive, name, &rest);
    Bytes file = { 0 };
    Picture picture = { 0 };
    Edit edit = edit_begin(world);
    Error err = { .message = "It is not in the zip" };
    if (!(member && member_unpack(member, &file, &err) &&
          picture_decode(file.items, (size_t)file.count, &picture, &err) &&
          border_set(&edit, &picture, &err) && edit_commit(&edit, &err)))
        text_print(notes, "Skipped the border, %s: %s\n", path_name(name), err.message);
    edit_free(&edit);
    world_set_id(world, world_fingerprint(world));
    picture_free(&picture);
    ARRAY_FREE(&file);
    free(name);
}

static bool read_member(const Archive *archive, const char *path, World *world, LoadReport *report,
                        Error *err)
{
    const char *rest;
    const Member *member = archive_find(archive, path, &rest);
    Bytes bytes = { 0 };
    if (member && !unpack(member, &bytes, err)) {
        ARRAY_FREE(&bytes);
        return false;
    }
    Slice file = slice_of(&bytes);
    bool good = !member || (*rest && !is_archive(file))
                    ? error_set(err, "There is no %.200s in this %s", path,
                                archive->memory.count ? "snapshot" : "zip")
                : *rest ? archive_read_named(file, rest, world, report, err)
                        : world_read_with(file, beside_file(member->name, archive), world, report, err);
    ARRAY_FREE(&bytes);
    if (good && report->format == FORMAT_KIT_ST)
        add_st_border(archive, member->name, world, &report->notes);
    if (good && archive->memory.count)
        text_print(&report->notes,
                   "A snapshot gives the world alone, with no border, shades, font or sounds\n");
    if (good && !format_is_piece(report->format))
        report->format = FORMAT_ARCHIVED;
    return good;
}

bool archive_read_named(Slice file, const char *path, World *world, LoadReport *report, Error *err)
{
    Archive archive;
    bool good = open_archive(file, &archive, err) && read_member(&archive, path, world, report, err);
    archive_free(&archive);
    return good;
}

bool archive_read_world(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    Archive archive;
    Survey survey = { 0 };
    bool good = open_archive((Slice){ data, size }, &archive, err) && survey_archive(&archive, &survey, err);
    if (good && survey.worlds.count > 1) {
        good = error_set(err, "There are %d worlds in this file", survey.worlds.count);
    } else if (good) {
        world_free(world);
        good = read_member(&archive, survey.worlds.items[0], world, report, err) ||
               (err && error_name_file(err, survey.worlds.items[0]));
    }
    if (good && survey.skipped.count)
        text_print(&report->notes, "%s", survey.skipped.items);
    paths_free(&survey.worlds);
    ARRAY_FREE(&survey.skipped);
    archive_free(&archive);
    return good;
}
