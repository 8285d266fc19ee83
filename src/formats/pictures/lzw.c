/* GIF's compression. Each code stands for a string of values, and also defines the next free code: its own
 * string and the value that follows it. Codes are just wide enough for those defined, low bit first. */
#include "gif.h"

enum { WIDEST_CODE = 12, MOST_CODES = 1 << WIDEST_CODE, BYTE_CLEAR = 256, BYTE_END };

static int width_of(int32_t greatest_code)
{
    int width = 1;
    while (width < WIDEST_CODE && greatest_code >> width)
        width++;
    return width;
}

/* Returns -1 when the codes have run out. */
static int32_t take_code(Slice codes, uint64_t *bit, int width)
{
    if (*bit + (uint64_t)width > (uint64_t)codes.size * 8)
        return -1;
    int skipped = (int)(*bit % 8);
    uint32_t word = little_endian(codes.data + *bit / 8, (size_t)(skipped + width + 7) / 8);
    *bit += (uint64_t)width;
    return (int32_t)(word >> skipped & ((1U << width) - 1));
}

/* Every string has been put out before, so a code need only remember where. */
bool lzw_unpack(Slice codes, int bits, uint8_t *out, int32_t size)
{
    struct {
        int32_t start, length;
    } strings[MOST_CODES];
    const int32_t clear = 1 << bits, end = clear + 1;
    int32_t newest = end, written = 0;
    for (uint64_t bit = 0; written < size;) {
        int32_t code = take_code(codes, &bit, width_of(newest)), start = written;
        if (code < 0 || code == end || code > newest)
            return false;
        if (code == clear) {
            newest = end;
            continue;
        }
        if (code < clear)
            out[written++] = (uint8_t)code;
        else
            for (int32_t i = 0; i < strings[code].length && written < size; i++)
                out[written++] = out[strings[code].start + i];
        if (newest + 1 < MOST_CODES) {
            strings[++newest].start = start;
            strings[newest].length = written - start + 1;
        }
    }
    return true;
}

/* The strings make a tree, in which each lists those that are one value longer. 0 ends a list. */
typedef struct {
    struct {
        uint16_t first_longer, next;
        uint8_t last_value;
    } strings[MOST_CODES];
    int32_t newest;
    uint32_t pending;
    int pending_bits;
    Bytes *codes;
} Packer;

static void put_code(Packer *packer, int32_t code)
{
    packer->pending |= (uint32_t)code << packer->pending_bits;
    for (packer->pending_bits += width_of(packer->newest); packer->pending_bits >= 8;
         packer->pending_bits -= 8) {
        ARRAY_PUSH(packer->codes, (uint8_t)packer->pending);
        packer->pending >>= 8;
    }
}

static void start_afresh(Packer *packer)
{
    put_code(packer, BYTE_CLEAR);
    memset(packer->strings, 0, sizeof packer->strings);
    packer->newest = BYTE_END;
}

static void define_string(Packer *packer, uint16_t string, uint8_t value)
{
    int32_t code = ++packer->newest;
    packer->strings[code].next = packer->strings[string].first_longer;
    packer->strings[code].last_value = value;
    packer->strings[string].first_longer = (uint16_t)code;
    if (code == MOST_CODES - 1)
        start_afresh(packer);
}

void lzw_pack(Slice bytes, Bytes *codes)
{
    Packer packer = { .newest = BYTE_END, .codes = codes };
    put_code(&packer, BYTE_CLEAR);
    uint16_t string = bytes.data[0];
    for (size_t i = 1; i < bytes.size; i++) {
        uint16_t longer = packer.strings[string].first_longer;
        while (longer && packer.strings[longer].last_value != bytes.data[i])
            longer = packer.strings[longer].next;
        if (!longer) {
            put_code(&packer, string);
            define_string(&packer, string, bytes.data[i]);
        }
        string = longer ? longer : bytes.data[i];
    }
    put_code(&packer, string);
    packer.newest++; /* as the reader counts */
    put_code(&packer, BYTE_END);
    if (packer.pending_bits > 0)
        ARRAY_PUSH(codes, (uint8_t)packer.pending);
}
