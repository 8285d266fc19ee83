/* A machine's memory holds the world just as its file did, so a world is whatever reads as one. */
#include "../kit8/block.h"
#include "machine_memory.h"

#include <zlib.h>

/* A player's own code holds a signature too, but real memory has nothing like this many. */
enum { MOST_SIGNATURES = 128 };

/* On success the block has the world's own size. *trouble tells of one that has a sound head and no more. */
static bool is_world(Kit8Block *block, Error *trouble)
{
    if (!kit8_check_header(block))
        return false;
    World world = world_blank();
    Text notes = { 0 };
    block->notes = &notes;
    block->err = trouble;
    bool good = kit8_read_world(block, &world);
    block->notes = NULL;
    world_free(&world);
    ARRAY_FREE(&notes);
    return good;
}

/* One that runs on into the Spectrum's paged bank is met again in each view, with the wrong end. */
static bool is_known(const Archive *archive, const MachineMemory *memory, Slice world, size_t address)
{
    ARRAY_EACH (const Member, member, &archive->members) {
        size_t its_address = (size_t)(member->packed.data - memory->views.items) % VIEW_BYTES;
        if ((its_address == address && address < memory->shared) ||
            (member->size <= world.size && memcmp(member->packed.data, world.data, member->size) == 0))
            return true;
    }
    return false;
}

static void add_world(Archive *archive, const uint8_t *data, size_t size)
{
    Text name = { 0 };
    text_print(&name, "world-%d", archive->members.count + 1);
    ARRAY_PUSH(
        &archive->members,
        (Member){ name.items, { data, size }, size, .checksum = (uint32_t)crc32(0, data, (uInt)size) });
}

static bool find_worlds(MachineMemory *memory, Archive *archive, Error *err)
{
    Error trouble = { 0 };
    int signatures = 0;
    uint8_t *end = memory->views.items + memory->views.count;
    for (uint8_t *start = memory->views.items; (start = memchr(start, 'K', (size_t)(end - start))); start++) {
        size_t address = (size_t)(start - memory->views.items) % VIEW_BYTES;
        Kit8Block block = { start, VIEW_BYTES - address, .origin = address };
        if (!kit8_has_signature(start, block.size))
            continue;
        if (memory->amstrad && start[MACHINE_LETTER] == 'C')
            start[MACHINE_LETTER] = 'A'; /* once it is out of the snapshot, nothing else would tell */
        if (++signatures > MOST_SIGNATURES)
            return error_set(err, "This snapshot has more than the limit of %d signatures of worlds",
                             MOST_SIGNATURES);
        if (is_known(archive, memory, (Slice){ start, block.size }, address) || !is_world(&block, &trouble))
            continue;
        if (archive->members.count == MOST_SNAPSHOT_WORLDS)
            return error_set(err, "This snapshot has more than the limit of %d worlds", MOST_SNAPSHOT_WORLDS);
        add_world(archive, start, block.size);
    }
    if (!archive->members.count && *trouble.message)
        return error_set(err, "In this snapshot's memory: %s", trouble.message);
    return archive->members.count ||
           error_set(err,
                     "This snapshot has no Construction Kit world in it; take one once the game has loaded");
}

bool snapshot_open(Slice file, Archive *archive, Error *err)
{
    MachineMemory memory = { 0 };
    bool good = machine_memory_read(file, &memory, err) && find_worlds(&memory, archive, err);
    archive->memory = memory.views;
    return good;
}
