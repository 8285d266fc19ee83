#include "vrstudio/formats/make.h"

#include "made.h"
#include "page.h"
#include "vrstudio/formats/assets.h"
#include "vrstudio/formats/music.h"

#define GET_THE_RELEASE "Use the released vrstudio, which .ci/release builds from the source"

static const struct {
    const char *player; /* the asset that plays it */
    const char *things, *remedy;
    const char *music_player; /* the same with decoders; a page has those apart */
} kinds[] = {
    [MAKE_PAGE] = { ENGINE_ASSET, "web pages", "It was built with VRSTUDIO_WEB=OFF", NULL },
    [MAKE_LINUX] = { "players/linux", "Linux programs", GET_THE_RELEASE, "players/linux-music" },
    [MAKE_WINDOWS] = { "players/windows", "Windows programs", GET_THE_RELEASE, "players/windows-music" },
};

MakeKind make_kind_of(const char *path)
{
    const char *extension = path_extension(path);
    if (string_same(extension, ".html") || string_same(extension, ".htm"))
        return MAKE_PAGE;
    return string_same(extension, ".exe") ? MAKE_WINDOWS : MAKE_LINUX;
}

bool make_available(MakeKind kind, Error *err)
{
    return asset_find(kinds[kind].player) ||
           error_set(err, "This copy of vrstudio cannot make %s. %s", kinds[kind].things, kinds[kind].remedy);
}

static bool make_page(const World *world, const char *path, Error *err)
{
    Text page = { 0 };
    bool made =
        page_write(world, &page, err) && file_save(path, page.items, (size_t)page.count, SAVE_PLAIN, err);
    ARRAY_FREE(&page);
    return made;
}

static bool make_program(const World *world, const Asset *player, const char *path, Error *err)
{
    Bytes program = { 0 };
    bytes_append(&program, player->data, asset_size(player));
    made_program_append(&program, world);
    bool made = file_save(path, program.items, (size_t)program.count, SAVE_PROGRAM, err);
    ARRAY_FREE(&program);
    return made;
}

static bool spares_the_studio(const char *path, Error *err)
{
    char *own = file_of_program();
    bool itself = file_same(path, own);
    free(own);
    return !itself || error_set(err, "That is vrstudio itself; give the game another name");
}

static bool tunes_can_be_played(const World *world, Error *err)
{
    Error why;
    ARRAY_EACH (const Tune, tune, &world->tunes)
        if (!tune_check(&tune->file, &why))
            return error_set(err, "Tune %d cannot be played. %s", tune->id, why.message);
    return true;
}

bool make_game(const World *world, MakeKind kind, const char *path, Error *err)
{
    if (!make_available(kind, err) || !spares_the_studio(path, err) || !tunes_can_be_played(world, err))
        return false;
    const char *player = world->tunes.count ? kinds[kind].music_player : kinds[kind].player;
    return kind == MAKE_PAGE ? make_page(world, path, err)
                             : make_program(world, asset_find(player), path, err);
}
