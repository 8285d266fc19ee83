/* read.h: YAML to records, for readers that must know more of a file than record_load tells. */
#pragma once

#include "vrstudio/formats/record_file.h"

typedef struct {
    char holds[32]; /* empty for a world */
    int holds_line;
    bool versioned; /* it has the key that marks our files */
} FileHead;

/* Reads and checks the text. On failure *record owns nothing, and *head has what was seen so far. */
bool record_read(const RecordType *type, void *record, const uint8_t *data, size_t size, FileHead *head,
                 Error *err);
