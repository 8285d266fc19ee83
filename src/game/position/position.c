/* A position's bytes are a signature, the packed record, and a checksum of both. */
#include "position.h"

#include "../play/game_state.h"
#include "restore.h"
#include "take.h"
#include "version1.h"

#include <string.h>

enum { CHECKSUM_BYTES = 8, PACKED_VERSION_1 = 2 /* the first byte of a packed record of that version */ };

static const char signature[] = "vrstudio position\n";

static void write_checksum(const uint8_t *data, size_t size, uint8_t checksum[CHECKSUM_BYTES])
{
    uint64_t hash = bytes_hash(data, size);
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        checksum[i] = (uint8_t)(hash >> 8 * i);
}

void game_save(const Game *game, Bytes *out)
{
    game_save_dated(game, 0, out);
}

void game_save_dated(const Game *game, int64_t saved_at, Bytes *out)
{
    SavedPosition saved = position_take(game);
    saved.saved_at = saved_at;
    int start = out->count;
    bytes_append(out, signature, strlen(signature));
    record_pack(&saved_position_record, &saved, out);
    record_free(&saved_position_record, &saved);
    uint8_t checksum[CHECKSUM_BYTES];
    write_checksum(out->items + start, (size_t)(out->count - start), checksum);
    bytes_append(out, checksum, sizeof checksum);
}

bool position_is_damaged(Error *err)
{
    return error_set(err, "This saved position is damaged");
}

bool position_is_foreign(Error *err)
{
    return error_set(err, "This position was saved in another world");
}

static bool belongs(const World *world, const SavedPosition *saved, Error *err)
{
    if (strcmp(saved->world, world->id) != 0)
        return position_is_foreign(err);
    if (saved->eight_bit != edition_is_8_bit(world->edition))
        return error_set(err, "This position was saved when the world was %d-bit", saved->eight_bit ? 8 : 16);
    int area = saved->rest.player.stance.area_index;
    return (area >= 0 && area < saved->areas.count) || position_is_damaged(err);
}

/* On failure *saved owns nothing. */
static bool read_position(const Game *game, const uint8_t *data, size_t size, SavedPosition *saved,
                          Error *err)
{
    size_t head = strlen(signature);
    if (size < head || memcmp(data, signature, head) != 0)
        return error_set(err, "This is not a saved position");
    if (size <= head + CHECKSUM_BYTES)
        return position_is_damaged(err);
    uint8_t checksum[CHECKSUM_BYTES];
    size -= CHECKSUM_BYTES;
    write_checksum(data, size, checksum);
    if (memcmp(data + size, checksum, sizeof checksum) != 0)
        return position_is_damaged(err);
    if (data[head] == PACKED_VERSION_1)
        return position_from_version1(game, data + head, size - head, saved, err);
    if (!record_unpack(&saved_position_record, saved, data + head, size - head, err))
        return false;
    if (belongs(game->world, saved, err))
        return true;
    record_free(&saved_position_record, saved);
    return false;
}

bool game_load(Game *game, const uint8_t *data, size_t size, Error *err)
{
    SavedPosition saved;
    if (!read_position(game, data, size, &saved, err))
        return false;
    position_restore(game, &saved);
    record_free(&saved_position_record, &saved);
    return true;
}

bool game_position_summary(const Game *game, const uint8_t *data, size_t size, PositionSummary *summary,
                           Error *err)
{
    SavedPosition saved;
    if (!read_position(game, data, size, &saved, err))
        return false;
    int area_index = restored_area(game, &saved, saved.rest.player.stance.area_index);
    *summary = (PositionSummary){
        area_index_at(game, area_index == NOBODY ? start_area_index(game) : area_index)->area->id,
        saved.saved_at, saved.rest.ticks_played
    };
    record_free(&saved_position_record, &saved);
    return true;
}
