/* parts.h: the records of an area that a piece can hold. Each has an id and a name. */
#pragma once

#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/record_ref.h"

enum { PROCEDURE_NUMBERS = UINT8_MAX + 1 };

static const RecordKind part_kinds[] = { RECORD_OBJECT, RECORD_ENTRANCE, RECORD_ANIMATOR, RECORD_TRACK };

/* Finds a number that counts once towards a value: the value itself, or a term of a sum. */
bool find_constant(const FclCode *code, FclOperand *value);
