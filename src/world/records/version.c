/* A key that a version of the format lacks stands there for zero or for nothing, whatever its default is
 * today. So a new setting can be on in new worlds and off in old ones, whose files need not change. */
#include "vrstudio/world/record.h"

#include "vrstudio/base/fixed.h"

static bool is_blank(const Field *field, const void *record)
{
    if (!field_is_plain(field) || field->timeless)
        return field_is_initial(field, record);
    for (int i = 0; i < field_used(field, record); i++)
        if (field_get(field, record, i) != 0)
            return false;
    return true;
}

static int field_version(const Field *field, const void *record)
{
    int version = field->since > 1 && !is_blank(field, record) ? field->since : 1;
    for (int i = 0; field->old_max && i < field_used(field, record); i++)
        if (field_get(field, record, i) > field->old_max)
            version = max32(version, 2);
    if (field->kind == FIELD_RECORD)
        return max32(version, record_version(field->type, field_member(field, record)));
    for (int i = 0; field->kind == FIELD_LIST && i < field_array(field, record).count; i++)
        version = max32(version, record_version(field->type, field_item(field, record, i)));
    return version;
}

int record_version(const RecordType *type, const void *record)
{
    int version = 1;
    FIELD_EACH (field, type)
        if (version < FORMAT_VERSION)
            version = max32(version, field_version(field, record));
    return version == 1 && type->is_modern && type->is_modern(record) ? 2 : version;
}

bool field_is_implied(const Field *field, const void *record, int version)
{
    return field->since > version || field_is_initial(field, record);
}

void field_imply(const Field *field, void *record, int version)
{
    for (int i = 0; field->since > version && field_is_plain(field) && !field->timeless && i < field->count;
         i++)
        field_set(field, record, i, 0);
}
