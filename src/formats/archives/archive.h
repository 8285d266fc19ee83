/* archive.h: a file that holds others: a zip, or an emulator's snapshot, whose members are the 8-bit worlds
 * in its memory. */
#pragma once

#include "../io/words.h"
#include "vrstudio/base/text.h"

enum { MOST_MEMBERS = 10000, MOST_UNPACKED_BYTES = 256 << 20, MOST_SNAPSHOT_WORLDS = 16 };

typedef struct {
    char *name; /* printable UTF-8, with a / after each folder */
    Slice packed;
    size_t size;
    uint32_t checksum;
    uint32_t method; /* as a zip numbers them; 0 is not packed at all */
    bool locked;     /* by a password */
} Member;

typedef struct {
    ARRAY(Member) members;
    Bytes memory; /* a snapshot's, which its members borrow; a zip's borrow from the file */
} Archive;

bool is_zip(const uint8_t *data, size_t size);
/* Fills an empty archive, without unpacking anything. Pass it to archive_free even if this fails. */
bool zip_open(Slice file, Archive *archive, Error *err);

/* A Spectrum's .sna or .z80, or an Amstrad's .sna. */
bool is_snapshot(const uint8_t *data, size_t size);
/* As zip_open. It fails if there is no world. */
bool snapshot_open(Slice file, Archive *archive, Error *err);

/* Returns the member that a path starts with, or NULL; *rest is what follows its name. Letter case matters
 * only between two that differ in nothing else. */
const Member *archive_find(const Archive *archive, const char *path, const char **rest);
/* Fills *out, which owned nothing, for ARRAY_FREE. A zero follows its bytes, as after file_read. */
bool member_unpack(const Member *member, Bytes *out, Error *err);
void archive_free(Archive *archive);
