/* parts.h: the records of an area that a piece can hold. Each has an id and a name. */
#pragma once

#include "vrstudio/world/record_ref.h"

enum { PROCEDURE_NUMBERS = UINT8_MAX + 1 };

static const RecordKind part_kinds[] = { RECORD_OBJECT, RECORD_ENTRANCE, RECORD_ANIMATOR, RECORD_TRACK };
