#include "vrstudio/game/package.h"

enum { LAST_CODE = 0x10FFFF };

static const Field glyph_fields[] = {
    { KEY("code", 1), ROW_NUMBER(Glyph, code, 0, LAST_CODE) },
    { KEY("rows", 1), ROW_NUMBERS(Glyph, rows, GLYPH_ROWS, 0, UINT8_MAX) },
};
static const RecordType glyph_record = { RECORD_OF(Glyph, "glyph", glyph_fields) };

static const Field font_fields[] = {
    { KEY("width", 1), ROW_NUMBER(Font, width, 1, 8) },
    { KEY("height", 1), ROW_NUMBER(Font, height, 1, GLYPH_ROWS) },
    { KEY("glyphs", 1), ROW_LIST(Font, glyphs, glyph_record, LAST_CODE) },
};
static const RecordType font_record = { RECORD_OF(Font, "font", font_fields) };

static const Field package_fields[] = {
    { KEY("world", 1), ROW_RECORD(Package, world, world_record) },
    { KEY("font", 1), ROW_RECORD(Package, font, font_record) },
};
const RecordType package_record = { RECORD_OF(Package, "game", package_fields) };
