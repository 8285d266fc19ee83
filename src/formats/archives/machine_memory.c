/* A Spectrum has its ROM, banks 5 and 2, and then whichever bank of its eight is paged in; with 48K, bank 0.
 * Its snapshots bear no mark, and are known by their sizes and by registers that have few values. */
#include "machine_memory.h"

#include "../kit8/block.h"

enum { BANK_BYTES = 1 << 14, BANKS = 8, BYTES_48K = 3 * BANK_BYTES, LAST_INTERRUPT_MODE = 2 };
enum { SNA_INTERRUPT_MODE = 25, SNA_BORDER, SNA_HEAD, SNA_48K = SNA_HEAD + BYTES_48K };
enum { SNA_PAGING = SNA_48K + 2, SNA_OTHER_BANKS = SNA_48K + 4 };
enum { Z80_COUNTER = 6, Z80_FLAGS = 12, Z80_INTERRUPT_MODE = 29, Z80_HEAD, Z80_PAGING = 35 };
enum { Z80_IS_PACKED = 0x20, Z80_RUN = 0xED, Z80_PAGE_HEAD = 3, Z80_FIRST_PAGE = 3 };
enum { CPC_KILOBYTES = 0x6B, CPC_HEAD = 0x100, CPC_CHUNK_HEAD = 8, CPC_RUN = 0xE5, CPC_MOST_VIEWS = 9 };

static const char z80_end[] = { 0, (char)Z80_RUN, (char)Z80_RUN, 0 };

typedef struct {
    uint8_t banks[BANKS][BANK_BYTES];
    unsigned present; /* a bit for each */
    int paged;
} Spectrum;

static bool is_amstrad(Slice file)
{
    return slice_has(file, 0, "MV - SNA");
}

static bool is_sna(Slice file)
{
    return (file.size == SNA_48K || file.size == SNA_OTHER_BANKS + 5 * BANK_BYTES ||
            file.size == SNA_OTHER_BANKS + 6 * BANK_BYTES) &&
           file.data[SNA_INTERRUPT_MODE] <= LAST_INTERRUPT_MODE && file.data[SNA_BORDER] < 8;
}

/* From version 2 the program counter is 0, and a further head follows that gives its own length. */
static bool is_z80_in_pages(Slice file)
{
    uint32_t length = file.size > Z80_PAGING ? little_endian(file.data + Z80_HEAD, 2) : 0;
    return (length == 23 || length == 54 || length == 55) && little_endian(file.data + Z80_COUNTER, 2) == 0 &&
           (file.data[Z80_INTERRUPT_MODE] & 3) <= LAST_INTERRUPT_MODE;
}

static bool z80_is_packed(Slice file)
{
    return file.data[Z80_FLAGS] != UINT8_MAX && file.data[Z80_FLAGS] & Z80_IS_PACKED;
}

static bool is_z80_in_one(Slice file)
{
    if (file.size < Z80_HEAD + sizeof z80_end || (file.data[Z80_INTERRUPT_MODE] & 3) > LAST_INTERRUPT_MODE)
        return false;
    return z80_is_packed(file) ? memcmp(file.data + file.size - sizeof z80_end, z80_end, sizeof z80_end) == 0
                               : file.size == Z80_HEAD + BYTES_48K && memchr(file.data, 0, file.size);
}

/* A bare world or a PRG may happen to have a snapshot's size. */
bool is_snapshot(const uint8_t *data, size_t size)
{
    Slice file = { data, size };
    if (size < Z80_HEAD || kit8_has_signature(data, size) || kit8_has_signature(data + 2, size - 2))
        return false;
    return is_amstrad(file) || is_sna(file) || is_z80_in_pages(file) || is_z80_in_one(file);
}

/* A run is so many marks, a count and a byte. Where one mark does, a count of 0 stands for the mark itself.
 * False unless it comes to just that size. */
static bool expand_runs(Slice packed, uint8_t mark, size_t marks, uint8_t *out, size_t size)
{
    size_t at = 0, made = 0;
    while (at < packed.size) {
        const uint8_t *run = packed.data + at;
        bool is_run = at + marks < packed.size && run[0] == mark && run[marks - 1] == mark;
        bool is_mark = is_run && marks == 1 && run[1] == 0;
        size_t count = is_run && !is_mark ? run[marks] : 1;
        at += !is_run ? 1 : is_mark ? 2 : marks + 2;
        if (at > packed.size || count > size - made)
            return false;
        memset(out + made, is_run && !is_mark ? run[marks + 1] : run[0], count);
        made += count;
    }
    return made == size;
}

static bool damaged(Slice file, Slice at, Error *err)
{
    return error_set(err, "Offset %zu: this snapshot is damaged or cut short", file.size - at.size);
}

static void set_bank(Spectrum *spectrum, int bank, const uint8_t *bytes)
{
    memcpy(spectrum->banks[bank], bytes, BANK_BYTES);
    spectrum->present |= 1U << bank;
}

static void set_48k(Spectrum *spectrum, const uint8_t *bytes)
{
    const int banks[] = { 5, 2, spectrum->paged };
    for (int i = 0; i < COUNT_OF(banks); i++)
        set_bank(spectrum, banks[i], bytes + i * BANK_BYTES);
}

static bool read_sna(Slice file, Spectrum *spectrum, Error *err)
{
    spectrum->paged = file.size > SNA_48K ? file.data[SNA_PAGING] % BANKS : 0;
    set_48k(spectrum, file.data + SNA_HEAD);
    Slice rest = slice_from(file, SNA_OTHER_BANKS);
    for (int bank = 0; file.size > SNA_48K && bank < BANKS; bank++) {
        if (spectrum->present >> bank & 1)
            continue;
        if (rest.size < BANK_BYTES)
            return damaged(file, rest, err);
        set_bank(spectrum, bank, rest.data);
        rest = slice_from(rest, BANK_BYTES);
    }
    return true;
}

static bool read_z80_in_one(Slice file, Spectrum *spectrum, Error *err)
{
    Slice body = { file.data + Z80_HEAD, file.size - Z80_HEAD };
    uint8_t *plain = memory_new(BYTES_48K);
    bool whole = !z80_is_packed(file) ||
                 expand_runs((Slice){ body.data, body.size - sizeof z80_end }, Z80_RUN, 2, plain, BYTES_48K);
    set_48k(spectrum, z80_is_packed(file) ? plain : body.data);
    free(plain);
    return whole || damaged(file, body, err);
}

/* With 128K, page 3 + n is bank n. With 48K there is no page 3, and 8, 4 and 5 are the memory in order. */
static bool read_z80_in_pages(Slice file, Spectrum *spectrum, Error *err)
{
    enum { PAGES_48K = 1 << 5 | 1 << 1 | 1 << 2, PAGES_128K = (1 << BANKS) - 1 };
    Slice rest = slice_from(file, Z80_HEAD + 2 + little_endian(file.data + Z80_HEAD, 2));
    while (rest.size >= Z80_PAGE_HEAD) {
        size_t said = little_endian(rest.data, 2), length = said == UINT16_MAX ? BANK_BYTES : said;
        int bank = rest.data[2] - Z80_FIRST_PAGE;
        Slice page = { rest.data + Z80_PAGE_HEAD, length };
        uint8_t plain[BANK_BYTES];
        bool is_bank = bank >= 0 && bank < BANKS, packed = said != UINT16_MAX;
        if (length > rest.size - Z80_PAGE_HEAD ||
            (is_bank && packed && !expand_runs(page, Z80_RUN, 2, plain, BANK_BYTES)))
            return damaged(file, rest, err);
        if (is_bank)
            set_bank(spectrum, bank, packed ? plain : page.data);
        rest = slice_from(rest, Z80_PAGE_HEAD + length);
    }
    if (spectrum->present == PAGES_128K) {
        spectrum->paged = file.data[Z80_PAGING] % BANKS;
        return true;
    }
    if (spectrum->present & 1 || (spectrum->present & PAGES_48K) != PAGES_48K)
        return damaged(file, rest, err);
    set_bank(spectrum, 0, spectrum->banks[2]);
    set_bank(spectrum, 2, spectrum->banks[1]);
    spectrum->present = 1;
    return true;
}

static void add_views(const Spectrum *spectrum, MachineMemory *memory)
{
    memory->shared = VIEW_BYTES - BANK_BYTES;
    for (int i = 0; i < BANKS; i++) {
        int top = (spectrum->paged + i) % BANKS;
        if (i > 0 && (!(spectrum->present >> top & 1) || top == 5 || top == 2))
            continue;
        ARRAY_RESIZE(&memory->views, memory->views.count + BANK_BYTES);
        bytes_append(&memory->views, spectrum->banks[5], BANK_BYTES);
        bytes_append(&memory->views, spectrum->banks[2], BANK_BYTES);
        bytes_append(&memory->views, spectrum->banks[top], BANK_BYTES);
    }
}

/* The memory follows the head as it is, or from version 3 may be in chunks MEM0 to MEM8, of 64K each. */
static bool read_amstrad(Slice file, Bytes *views, Error *err)
{
    size_t plain = file.size >= CPC_HEAD ? little_endian(file.data + CPC_KILOBYTES, 2) * (size_t)1024 : 0;
    Slice rest = slice_from(file, CPC_HEAD);
    if (!rest.size || plain > rest.size || plain % VIEW_BYTES)
        return damaged(file, (Slice){ 0 }, err);
    ARRAY_RESIZE(views, CPC_MOST_VIEWS * VIEW_BYTES);
    memcpy(views->items, rest.data, plain < (size_t)views->count ? plain : (size_t)views->count);
    for (rest = slice_from(rest, plain); rest.size >= CPC_CHUNK_HEAD;) {
        Slice chunk = { rest.data + CPC_CHUNK_HEAD, little_endian(rest.data + 4, 4) };
        int view = rest.data[3] - '0';
        if (chunk.size > rest.size - CPC_CHUNK_HEAD)
            return damaged(file, rest, err);
        if (slice_has(rest, 0, "MEM") && view >= 0 && view < CPC_MOST_VIEWS) {
            uint8_t *out = views->items + view * VIEW_BYTES;
            if (chunk.size == VIEW_BYTES)
                memcpy(out, chunk.data, VIEW_BYTES);
            else if (!expand_runs(chunk, CPC_RUN, 1, out, VIEW_BYTES))
                return damaged(file, rest, err);
        }
        rest = slice_from(rest, CPC_CHUNK_HEAD + chunk.size);
    }
    return true;
}

bool machine_memory_read(Slice file, MachineMemory *memory, Error *err)
{
    memory->amstrad = is_amstrad(file);
    if (memory->amstrad)
        return read_amstrad(file, &memory->views, err);
    Spectrum *spectrum = memory_new(sizeof *spectrum);
    bool good = is_sna(file)            ? read_sna(file, spectrum, err)
                : is_z80_in_pages(file) ? read_z80_in_pages(file, spectrum, err)
                                        : read_z80_in_one(file, spectrum, err);
    if (good)
        add_views(spectrum, memory);
    free(spectrum);
    return good;
}
