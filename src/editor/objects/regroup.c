/* Without nested_groups a group lists all that is within its members too, so a move concerns every ancestor.
 * A group that lists an object without being its ancestor is a script's set, and is left alone. */
#include "regroup.h"

#include "../document/turn.h"
#include "../shell/apply.h"
#include "vrstudio/world/group.h"

typedef struct {
    const Area *area;
    Numbers parents;
    bool *moving;  /* by id: what is selected, and all within that */
    bool *losing;  /* by index */
    Numbers roots; /* the ids of those whose parents stay behind */
} Move;

static Move plan_move(const Document *document)
{
    const Area *area = document_area(document);
    Move move = { area, group_parents(area), memory_new(MOST_ID + 1),
                  .losing = memory_new((size_t)area->objects.count) };
    Numbers indices = selected_indices(document);
    ARRAY_EACH (const int32_t, index, &indices)
        move.moving[area->objects.items[*index].id] = true;
    ARRAY_EACH (const int32_t, index, &indices) {
        int parent = move.parents.items[*index];
        if (parent != NO_GROUP && move.moving[area->objects.items[parent].id])
            continue;
        ARRAY_PUSH(&move.roots, area->objects.items[*index].id);
        for (; parent != NO_GROUP && !move.losing[parent]; parent = move.parents.items[parent])
            move.losing[parent] = true;
    }
    ARRAY_FREE(&indices);
    return move;
}

static Numbers *change_members(Edit *edit, const Move *move, int group)
{
    return &((Object *)edit_change(edit, (RecordRef){ RECORD_OBJECT, move->area->id, group }))->members;
}

static void drop_movers(const Move *move, Numbers *members)
{
    int kept = 0;
    ARRAY_EACH (const int32_t, id, members)
        if (!move->moving[*id])
            members->items[kept++] = *id;
    members->count = kept;
}

static void make_move(Edit *edit, const Move *move, int target)
{
    bool nested = edit->world->nested_groups;
    for (int group = 0; group < move->area->objects.count; group++)
        if (move->losing[group])
            drop_movers(move, change_members(edit, move, group));
    for (int group = target; group != NO_GROUP; group = nested ? NO_GROUP : move->parents.items[group]) {
        Numbers *members = change_members(edit, move, group);
        drop_movers(move, members);
        ARRAY_EACH (const int32_t, id, &move->roots)
            ARRAY_PUSH(members, *id);
        group_relist(move->area, nested, members);
    }
}

static bool changes_a_parent(const Move *move, int target)
{
    ObjectIndex index = object_index_new(move->area);
    bool changes = false;
    ARRAY_EACH (const int32_t, id, &move->roots)
        changes |= move->parents.items[object_index_find(&index, *id) - move->area->objects.items] != target;
    object_index_free(&index);
    return changes;
}

void regroup_selection(Shell *shell, int group)
{
    Edit edit = document_edit(shell->document);
    Move move = plan_move(shell->document);
    if (group != NO_GROUP && move.moving[move.area->objects.items[group].id]) {
        shell_notice(shell, "A group cannot hold itself, nor a group that it is in");
    } else if (changes_a_parent(&move, group)) {
        Regrouping regrouping = regrouping_begin(&edit, move.area->id);
        make_move(&edit, &move, group);
        regrouping_finish(&edit, &regrouping);
        shell_apply(shell, &edit);
    }
    ARRAY_FREE(&move.parents);
    ARRAY_FREE(&move.roots);
    free(move.moving);
    free(move.losing);
}
