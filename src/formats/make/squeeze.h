/* squeeze.h: a record packed and then compressed by zlib, as every made game holds its world. */
#pragma once

#include "vrstudio/world/record.h"

/* Appends the record. */
void squeeze_record(const RecordType *type, const void *record, Bytes *out);
/* Reads one into *record, which owned nothing, as record_unpack does. */
bool unsqueeze_record(const RecordType *type, void *record, const uint8_t *data, size_t size, Error *err);
