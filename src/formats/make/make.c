/* A made program is this one, then the packed world, then a Trailer. */
#include "vrstudio/formats/make.h"

#include "page.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/formats/file.h"

#include <string.h>

#define MADE_MARK "vrstudio game 1"

enum { MOST_PROGRAM_BYTES = 1 << 30 };

typedef struct {
    uint64_t world_size;
    char mark[sizeof MADE_MARK];
} Trailer;

MakeKind make_kind_of(const char *path)
{
    const char *extension = path_extension(path);
    return string_same(extension, ".html") || string_same(extension, ".htm") ? MAKE_PAGE : MAKE_PROGRAM;
}

bool make_available(MakeKind kind, Error *err)
{
    if (kind == MAKE_PAGE && !asset_find(ENGINE_ASSET))
        return error_set(err,
                         "This copy of vrstudio cannot make web pages: it was built with VRSTUDIO_WEB=OFF");
    return true;
}

static bool make_page(const World *world, const char *path, Error *err)
{
    Text page = { 0 };
    bool made =
        page_write(world, &page, err) && file_save(path, page.items, (size_t)page.count, SAVE_PLAIN, err);
    ARRAY_FREE(&page);
    return made;
}

/* Fills *program, for the caller to ARRAY_FREE, with this one. */
static bool read_own_file(Bytes *program, Error *err)
{
    char *own = file_of_program();
    bool good = file_read(own, MOST_PROGRAM_BYTES, program, err);
    free(own);
    return good;
}

static bool make_program(const World *world, const char *path, Error *err)
{
    char *own = file_of_program();
    bool itself = file_same(path, own);
    free(own);
    if (itself)
        return error_set(err, "That is vrstudio itself; give the game another name");
    Bytes program;
    if (!read_own_file(&program, err))
        return error_set(err, "vrstudio cannot copy itself: %s", err->message);
    int start = program.count;
    record_pack(&world_record, world, &program);
    bytes_append(&program, &(Trailer){ (uint64_t)(program.count - start), MADE_MARK }, sizeof(Trailer));
    bool made = file_save(path, program.items, (size_t)program.count, SAVE_PROGRAM, err);
    ARRAY_FREE(&program);
    return made;
}

bool make_game(const World *world, MakeKind kind, const char *path, Error *err)
{
    return make_available(kind, err) && (kind == MAKE_PAGE ? make_page : make_program)(world, path, err);
}

bool made_program_is_running(void)
{
    char *own = file_of_program();
    Bytes end = { 0 };
    file_read_part(own, file_info(own).size - (int64_t)sizeof MADE_MARK, sizeof MADE_MARK, &end, NULL);
    bool made = end.count == sizeof MADE_MARK && memcmp(end.items, MADE_MARK, sizeof MADE_MARK) == 0;
    ARRAY_FREE(&end);
    free(own);
    return made;
}

bool made_program_world(World *world, Error *err)
{
    Bytes program;
    if (!read_own_file(&program, err))
        return false;
    Trailer trailer;
    size_t end = (size_t)program.count - sizeof trailer;
    memcpy(&trailer, program.items + end, sizeof trailer);
    bool read = trailer.world_size <= end
                    ? record_unpack(&world_record, world, program.items + end - trailer.world_size,
                                    trailer.world_size, err)
                    : error_set(err, "The game in this program is damaged");
    ARRAY_FREE(&program);
    return read;
}
