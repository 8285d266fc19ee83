/* Each slot has a name of its own, but the earlier positions share one, so that they change in one write. */
#include "slots.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { HASH_DIGITS = 16, LENGTH_BYTES = 4 };

static const char *const endings[SLOT_EARLIER + 1] = { "-continue", "", "-1", "-2", "-3", "-4", "-earlier" };

typedef struct {
    char text[HASH_DIGITS + sizeof "-test-continue"];
} Name;

/* The earlier positions: views into what was fetched, where each follows its length. */
typedef struct {
    Bytes positions[EARLIER_SLOTS];
    int count;
} Earlier;

/* An id may be any text, so one that is not a hash already is made into one. The quick slot of a world from
 * 1.0.0 has the name that its position had then. */
static Name name_of(const Slots *shelf, Slot slot)
{
    const char *id = shelf->world->id;
    Name name;
    if (strlen(id) == HASH_DIGITS && strspn(id, "0123456789abcdef") == HASH_DIGITS)
        memcpy(name.text, id, HASH_DIGITS);
    else
        snprintf(name.text, sizeof name.text, "%016" PRIx64, bytes_hash(id, strlen(id)));
    snprintf(name.text + HASH_DIGITS, sizeof name.text - HASH_DIGITS, "%s%s", shelf->testing ? "-test" : "",
             endings[slot]);
    return name;
}

static Bytes fetch(const Slots *shelf, Slot slot)
{
    Bytes stored = { 0 };
    if (slot == SLOT_EARLIER && shelf->unstored.count > 0)
        bytes_append(&stored, shelf->unstored.items, (size_t)shelf->unstored.count);
    else
        shelf->host->fetch_position(shelf->host->context, name_of(shelf, slot).text, &stored);
    return stored;
}

static bool store(const Slots *shelf, Slot slot, const Bytes *bytes, Error *err)
{
    return shelf->host->store_position(shelf->host->context, name_of(shelf, slot).text, bytes, err);
}

static Earlier split(const Bytes *stored)
{
    Earlier earlier = { 0 };
    for (int at = 0; earlier.count < EARLIER_SLOTS && stored->count - at > LENGTH_BYTES;) {
        uint32_t length = 0;
        for (int i = 0; i < LENGTH_BYTES; i++)
            length = length << 8 | stored->items[at++];
        if (length > (uint32_t)(stored->count - at))
            break;
        earlier.positions[earlier.count++] = (Bytes){ .items = stored->items + at, .count = (int)length };
        at += (int)length;
    }
    return earlier;
}

static void join(Bytes *stored, const Bytes *position)
{
    for (int i = LENGTH_BYTES - 1; i >= 0; i--)
        ARRAY_PUSH(stored, (uint8_t)(position->count >> 8 * i));
    bytes_append(stored, position->items, (size_t)position->count);
}

Bytes slots_fetch(const Slots *shelf, Slot slot)
{
    if (slot < SLOT_EARLIER)
        return fetch(shelf, slot);
    Bytes stored = fetch(shelf, SLOT_EARLIER);
    Bytes view = split(&stored).positions[slot - SLOT_EARLIER];
    Bytes position = { 0 };
    bytes_append(&position, view.items, (size_t)view.count);
    ARRAY_FREE(&stored);
    return position;
}

/* A position from 1.0.0 does not say, and may be a whole game's work. */
static int64_t time_played(const Game *game, const Bytes *position)
{
    PositionSummary summary;
    if (!game_position_summary(game, position->items, (size_t)position->count, &summary, NULL))
        return 0;
    return summary.saved_at ? summary.ticks_played : INT64_MAX;
}

/* The oldest makes room, unless it is the longest game: no run of slips at the start can push that out. */
static int least_missed(const Earlier *earlier, const Game *game)
{
    int oldest = EARLIER_SLOTS - 1;
    int64_t played = time_played(game, &earlier->positions[oldest]);
    for (int i = 0; i < oldest; i++)
        if (time_played(game, &earlier->positions[i]) >= played)
            return oldest;
    return oldest - 1;
}

bool slots_flush(Slots *shelf, Error *err)
{
    if (shelf->unstored.count > 0 && store(shelf, SLOT_EARLIER, &shelf->unstored, err))
        shelf->unstored.count = 0;
    return shelf->unstored.count == 0;
}

bool slots_keep(Slots *shelf, const Game *game, const Bytes *position, Error *err)
{
    Bytes before = fetch(shelf, SLOT_EARLIER);
    Earlier earlier = split(&before);
    int dropped = earlier.count == EARLIER_SLOTS ? least_missed(&earlier, game) : -1;
    Bytes after = { 0 };
    join(&after, position);
    for (int i = 0; i < earlier.count; i++)
        if (i != dropped)
            join(&after, &earlier.positions[i]);
    ARRAY_FREE(&before);
    ARRAY_FREE(&shelf->unstored);
    shelf->unstored = after;
    return slots_flush(shelf, err);
}

/* What a failed save was to replace is still in its slot, and must not crowd out what is nowhere else. */
static bool store_among_earlier(Slots *shelf, const Game *game, const Bytes *position, Error *err)
{
    if (!slots_flush(shelf, err))
        return false;
    bool stored = slots_keep(shelf, game, position, err);
    shelf->unstored.count = 0;
    return stored;
}

bool slots_store(Slots *shelf, const Game *game, Slot slot, const Bytes *position, uint64_t spare, Error *err)
{
    Bytes replaced = fetch(shelf, slot);
    bool safe = replaced.count == 0 || bytes_hash(replaced.items, (size_t)replaced.count) == spare ||
                store_among_earlier(shelf, game, &replaced, err);
    ARRAY_FREE(&replaced);
    return safe && store(shelf, slot, position, err);
}
