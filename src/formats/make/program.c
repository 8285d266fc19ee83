/* A made program is a player, then the world, then a Trailer. Linux and Windows both ignore what
 * follows a program's own end. */
#include "made.h"
#include "squeeze.h"

#include "vrstudio/formats/make.h"
#include "vrstudio/formats/record_file.h"

#include <string.h>

#define MADE_MARK "vrstudio game 2"
#define UNSQUEEZED_MARK "vrstudio game 1"

typedef struct {
    uint64_t world_size; /* low byte first, as on every machine that a player is built for */
    char mark[sizeof MADE_MARK];
} Trailer;

void made_program_append(Bytes *player, const World *world)
{
    int start = player->count;
    squeeze_record(&world_record, world, player);
    bytes_append(player, &(Trailer){ (uint64_t)(player->count - start), MADE_MARK }, sizeof(Trailer));
}

bool made_is_program(const uint8_t *data, size_t size)
{
    return size >= sizeof(Trailer) && (memcmp(data, "\177ELF", 4) == 0 || memcmp(data, "MZ\220", 4) == 0);
}

bool made_program_has_game(const uint8_t *data, size_t size)
{
    const uint8_t *mark = size >= sizeof(Trailer) ? data + size - sizeof MADE_MARK : NULL;
    return mark && (memcmp(mark, MADE_MARK, sizeof MADE_MARK) == 0 ||
                    memcmp(mark, UNSQUEEZED_MARK, sizeof MADE_MARK) == 0);
}

static bool unpack(const uint8_t *data, size_t size, World *world, Error *err)
{
    if (!made_program_has_game(data, size))
        return error_set(err,
                         "This program holds no game: vrstudio did not make it, or its end has been cut off");
    Trailer trailer;
    size -= sizeof trailer;
    memcpy(&trailer, data + size, sizeof trailer);
    bool squeezed = memcmp(trailer.mark, MADE_MARK, sizeof trailer.mark) == 0;
    if (trailer.world_size > size)
        return error_set(err, "The game in this program is damaged");
    return (squeezed ? unsqueeze_record : record_unpack)(
        &world_record, world, data + size - trailer.world_size, (size_t)trailer.world_size, err);
}

bool made_read_program(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err)
{
    report->format = FORMAT_MADE_GAME;
    world_free(world);
    return unpack(data, size, world, err);
}

bool made_program_world(World *world, Error *err)
{
    char *path = file_of_program();
    Bytes program;
    bool read = file_read(path, MOST_FILE_BYTES, &program, err) &&
                unpack(program.items, (size_t)program.count, world, err);
    ARRAY_FREE(&program);
    free(path);
    return read;
}
