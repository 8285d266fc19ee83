/* A zip ends with a record that points to its directory, each of whose entries points to a local head and the
 * packed bytes after it. A number too large for its place is all ones there, and stands in a Zip64 record. */
#include "archive.h"

enum { END_COUNT = 10, END_DIRECTORY = 16, END_BYTES = 22 };
enum { LOCATOR_END = 8, LOCATOR_BYTES = 20, END64_COUNT = 32, END64_DIRECTORY = 48, END64_BYTES = 56 };
enum { LOCAL_NAME_LENGTH = 26, LOCAL_EXTRA_LENGTH = 28, LOCAL_BYTES = 30 };
enum {
    ENTRY_FLAGS = 8,
    ENTRY_METHOD = 10,
    ENTRY_CHECKSUM = 16,
    ENTRY_PACKED = 20,
    ENTRY_SIZE = 24,
    ENTRY_NAME_LENGTH = 28,
    ENTRY_EXTRA_LENGTH = 30,
    ENTRY_COMMENT_LENGTH = 32,
    ENTRY_LOCAL = 42,
    ENTRY_BYTES = 46,
};
enum { FLAG_LOCKED = 1, EXTRA_ZIP64 = 1, EXTRA_HEAD = 4, NOT_UTF8 = 0xFFFD };

bool is_zip(const uint8_t *data, size_t size)
{
    return slice_has((Slice){ data, size }, 0, "PK\3\4") || slice_has((Slice){ data, size }, 0, "PK\5\6");
}

static bool is_record(Slice at, const char *mark, size_t size)
{
    return at.size >= size && slice_has(at, 0, mark);
}

static uint32_t word(Slice at, size_t offset)
{
    return little_endian(at.data + offset, 2);
}

static uint64_t wide(Slice at, size_t offset)
{
    return little_endian(at.data + offset, 4) | (uint64_t)little_endian(at.data + offset + 4, 4) << 32;
}

/* A comment of up to 64 KB may follow the end record. */
static bool find_directory(Slice file, Slice *directory, uint64_t *count)
{
    for (size_t back = END_BYTES; back <= file.size && back <= END_BYTES + UINT16_MAX; back++) {
        Slice end = slice_from(file, file.size - back);
        if (!is_record(end, "PK\5\6", END_BYTES))
            continue;
        Slice locator = slice_from(file, (uint64_t)(file.size - back) - LOCATOR_BYTES), end64 = { 0 };
        if (is_record(locator, "PK\6\7", LOCATOR_BYTES))
            end64 = slice_from(file, wide(locator, LOCATOR_END));
        bool is_wide = is_record(end64, "PK\6\6", END64_BYTES);
        *count = is_wide ? wide(end64, END64_COUNT) : word(end, END_COUNT);
        *directory = slice_from(file, is_wide ? wide(end64, END64_DIRECTORY)
                                              : little_endian(end.data + END_DIRECTORY, 4));
        return true;
    }
    return false;
}

static Slice find_wide_numbers(Slice extras)
{
    while (extras.size >= EXTRA_HEAD && word(extras, 0) != EXTRA_ZIP64)
        extras = slice_from(extras, EXTRA_HEAD + word(extras, 2));
    return slice_from(extras, EXTRA_HEAD);
}

static uint64_t take_number(Slice entry, size_t offset, Slice *wides)
{
    uint64_t number = little_endian(entry.data + offset, 4);
    if (number == UINT32_MAX && wides->size >= sizeof number) {
        number = wide(*wides, 0);
        *wides = slice_from(*wides, sizeof number);
    }
    return number;
}

/* A name must be fit to print and to type, so a byte that is not becomes %XX. So does the start of "..",
 * which some systems would take for the way out of the zip. */
static char *printable_name(const uint8_t *bytes, size_t length)
{
    Text raw = { 0 }, name = { 0 };
    text_append(&raw, (const char *)bytes, length);
    text_append(&name, "", 0);
    for (const char *at = raw.items; *at;) {
        const char *start = at;
        uint32_t code = utf8_next(&at);
        bool goes_up = strspn(start, ".") == 2 && strchr("/\\", start[2]);
        if (code < ' ' || (code >= 0x7F && code < 0xA0) || code == NOT_UTF8 || goes_up)
            for (; start < at; start++)
                text_print(&name, "%%%02X", (uint8_t)*start);
        else
            text_append_code(&name, code == '\\' ? '/' : code);
    }
    ARRAY_FREE(&raw);
    return name.items;
}

/* Takes an entry off the front of the directory. *claimed is the most bytes that unpacking it would handle.
 */
static bool take_entry(Slice file, Slice *directory, Member *member, uint64_t *claimed)
{
    Slice entry = *directory;
    if (!is_record(entry, "PK\1\2", ENTRY_BYTES))
        return false;
    size_t name_end = ENTRY_BYTES + word(entry, ENTRY_NAME_LENGTH), extra = word(entry, ENTRY_EXTRA_LENGTH);
    if (name_end + extra > entry.size)
        return false;
    *directory = slice_from(entry, name_end + extra + word(entry, ENTRY_COMMENT_LENGTH));
    Slice wides = find_wide_numbers((Slice){ entry.data + name_end, extra });
    uint64_t size = take_number(entry, ENTRY_SIZE, &wides);
    uint64_t packed_size = take_number(entry, ENTRY_PACKED, &wides);
    Slice local = slice_from(file, take_number(entry, ENTRY_LOCAL, &wides));
    if (!is_record(local, "PK\3\4", LOCAL_BYTES))
        return false;
    Slice packed =
        slice_from(local, LOCAL_BYTES + word(local, LOCAL_NAME_LENGTH) + word(local, LOCAL_EXTRA_LENGTH));
    if (packed_size > packed.size)
        return false;
    *claimed = size > packed_size ? size : packed_size;
    *member = (Member){ printable_name(entry.data + ENTRY_BYTES, name_end - ENTRY_BYTES),
                        { packed.data, (size_t)packed_size },
                        (size_t)size,
                        little_endian(entry.data + ENTRY_CHECKSUM, 4),
                        word(entry, ENTRY_METHOD),
                        word(entry, ENTRY_FLAGS) & FLAG_LOCKED };
    return true;
}

bool zip_open(Slice file, Archive *archive, Error *err)
{
    Slice directory;
    uint64_t count, room = MOST_UNPACKED_BYTES;
    if (!find_directory(file, &directory, &count))
        return error_set(err, "This zip has no list of files at its end; it is cut short or damaged");
    if (count > MOST_MEMBERS)
        return error_set(err, "This zip has more than the limit of %d files", MOST_MEMBERS);
    for (int i = 1; i <= (int)count; i++) {
        Member member;
        uint64_t claimed;
        if (!take_entry(file, &directory, &member, &claimed))
            return error_set(err, "This zip is damaged: file %d of its %d is not where its list says", i,
                             (int)count);
        ARRAY_PUSH(&archive->members, member);
        if (claimed > room)
            return error_set(err, "With %.200s, this zip would unpack to more than the limit of %d MB",
                             member.name, MOST_UNPACKED_BYTES >> 20);
        room -= claimed;
    }
    return true;
}
