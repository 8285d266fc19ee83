/* Making groups, and Edit group. */
#include "groups.h"

#include "../dialogs/confirm_delete.h"
#include "../dialogs/record_chooser.h"
#include "../document/turn.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "create.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/pieces.h"
#include "vrstudio/world/references.h"
#include "vrstudio/world/scripts.h"

enum { LIST_WIDTH = 400, LIST_HEIGHT = 14 * LINE_HEIGHT + 2, BUTTON_WIDTH = 88 };

typedef struct {
    const World *world;
    RecordRef group; /* its index is -1 for one that is yet to be made */
    bool *marks;     /* by index in the area */
    ListState list;
} GroupDialog;

static void member_row(const void *context, int index, Text *out)
{
    const GroupDialog *dialog = context;
    record_row(dialog->world, (RecordRef){ RECORD_OBJECT, dialog->group.area, index }, out);
}

/* Those who stay keep their order, and newcomers follow. */
static Numbers marked_ids(const Area *area, const GroupDialog *dialog, const Numbers *before)
{
    ObjectIndex index = object_index_new(area);
    bool *left = memory_copy(dialog->marks, (size_t)area->objects.count + 1);
    Numbers ids = { 0 };
    ARRAY_EACH (const int32_t, id, before) {
        const Object *member = object_index_find(&index, *id);
        if (member && left[member - area->objects.items]) {
            left[member - area->objects.items] = false;
            ARRAY_PUSH(&ids, *id);
        }
    }
    for (int i = 0; i < area->objects.count; i++)
        if (left[i])
            ARRAY_PUSH(&ids, area->objects.items[i].id);
    free(left);
    object_index_free(&index);
    return ids;
}

/* Returns the parent that they all have, if it is turned or is in one that is; or else NO_GROUP. */
static int turned_parent(const Area *area, const Numbers *ids)
{
    Numbers parents = group_parents(area);
    ObjectIndex index = object_index_new(area);
    int parent = NO_GROUP;
    for (int i = 0; i < ids->count; i++) {
        int own = parents.items[object_index_find(&index, ids->items[i]) - area->objects.items];
        parent = i == 0 || own == parent ? own : NO_GROUP;
    }
    int turner = parent;
    while (turner != NO_GROUP && !object_is_turned(&area->objects.items[turner]))
        turner = parents.items[turner];
    object_index_free(&index);
    ARRAY_FREE(&parents);
    return turner == NO_GROUP ? NO_GROUP : parent;
}

/* A group of some parts of a turned group is put into that, so that they go on turning with it. */
static bool add_group(Editor *editor, const Numbers *members)
{
    Document *document = &editor->document;
    Object group =
        object_blank(OBJECT_GROUP, references_free_number(&document->world, RECORD_OBJECT, document->area));
    if (!group.id)
        return object_add(editor, group); /* which says that the area is full */
    ARRAY_EACH (const int32_t, id, members)
        ARRAY_PUSH(&group.members, *id);
    group_relist(document_area(&editor->document), editor->document.world.nested_groups, &group.members);
    Edit edit = document_edit(document);
    Regrouping regrouping = regrouping_begin(&edit, document->area);
    RecordRef parent = { RECORD_OBJECT, document->area, turned_parent(document_area(document), members) };
    if (parent.index != NO_GROUP) {
        Object *holder = edit_change(&edit, parent);
        ARRAY_PUSH(&holder->members, group.id);
    }
    edit_add(&edit, RECORD_OBJECT, document->area, &group);
    regrouping_finish(&edit, &regrouping);
    bool added = shell_apply(&editor->shell, &edit);
    if (added)
        select_object(document, group.id);
    ARRAY_FREE(&group.members);
    return added;
}

/* Has each group that holds this one list its members too. */
static void hand_to_holders(Edit *edit, RecordRef ref)
{
    const Area *area = world_area(edit->world, ref.area);
    const Object *group = ref_record(edit->world, ref);
    for (RecordRef holder = { RECORD_OBJECT, ref.area, 0 }; holder.index < area->objects.count;
         holder.index++) {
        if (holder.index == ref.index ||
            numbers_find(&area->objects.items[holder.index].members, group->id) < 0)
            continue;
        Numbers *members = &((Object *)edit_change(edit, holder))->members;
        if (!edit->world->nested_groups)
            group_relist(area, false, members);
        ARRAY_EACH (const int32_t, id, &group->members)
            if (numbers_find(members, *id) < 0)
                ARRAY_PUSH(members, *id);
    }
}

static bool change_group(Editor *editor, RecordRef ref, Numbers *members)
{
    Numbers within = group_expand(document_area(&editor->document), members);
    bool circular = numbers_find(&within, ref.index) >= 0;
    ARRAY_FREE(&within);
    if (circular) {
        alert(&editor->shell, "A group cannot hold itself, nor a group that it is in.");
        return false;
    }
    group_relist(document_area(&editor->document), editor->document.world.nested_groups, members);
    Edit edit = document_edit(&editor->document);
    Regrouping regrouping = regrouping_begin(&edit, ref.area);
    memory_swap(&((Object *)edit_change(&edit, ref))->members, members, sizeof *members);
    if (!editor->document.world.nested_groups)
        hand_to_holders(&edit, ref);
    regrouping_finish(&edit, &regrouping);
    return shell_apply(&editor->shell, &edit);
}

static bool store(Editor *editor, const GroupDialog *dialog)
{
    const Object *group = ref_record(&editor->document.world, dialog->group);
    Numbers members =
        marked_ids(document_area(&editor->document), dialog, group ? &group->members : &(Numbers){ 0 });
    bool stored = group ? change_group(editor, dialog->group, &members) : add_group(editor, &members);
    ARRAY_FREE(&members);
    return stored;
}

/* Whether commands added to its end would run each time, and while its event is fresh. */
static bool always_runs_through(const World *world, const char *text)
{
    FclCode code = { 0 };
    fcl_skim(world_language(world), text, &code, NULL);
    bool through = true;
    ARRAY_EACH (const FclInstruction, instruction, &code.instructions)
        through &= instruction->opcode != OP_END && instruction->opcode != OP_EXECUTE &&
                   instruction->opcode != OP_WAIT;
    fcl_free(&code);
    return through;
}

/* Puts the member in a new group of its own, in the old one, to bear the old one's condition. */
static void add_bearer(Edit *edit, RecordRef old, int32_t member, const char *fcl)
{
    Object bearer = object_blank(OBJECT_GROUP, references_free_number(edit->world, RECORD_OBJECT, old.area));
    ARRAY_PUSH(&bearer.members, member);
    group_relist(world_area(edit->world, old.area), edit->world->nested_groups, &bearer.members);
    bearer.fcl = string_copy(fcl);
    edit_add(edit, RECORD_OBJECT, old.area, &bearer);
    Numbers *members = &((Object *)edit_change(edit, old))->members;
    if (edit->world->nested_groups)
        members->items[numbers_find(members, member)] = bearer.id;
    else
        ARRAY_PUSH(members, bearer.id);
    record_free(&object_record, &bearer);
}

/* Only the outermost members get it, so that it still runs once for each event. */
static void hand_down_condition(Edit *edit, int32_t area, const Object *group)
{
    ObjectIndex waiting = object_index_new(world_area(edit->world, area));
    Numbers heirs = { 0 };
    ARRAY_EACH (const int32_t, id, &group->members)
        ARRAY_PUSH(&heirs, *id);
    group_relist(world_area(edit->world, area), true, &heirs);
    ARRAY_EACH (const int32_t, id, &heirs) {
        RecordRef heir = object_index_ref(&waiting, *id);
        if (heir.index < 0)
            continue;
        waiting.places.items[*id] = 0; /* it may be listed twice */
        const char *own = script_text(edit->world, heir);
        if (!always_runs_through(edit->world, own)) {
            add_bearer(edit, ref_find(edit->world, RECORD_OBJECT, area, group->id), *id, group->fcl);
            continue;
        }
        Text text = { 0 };
        text_print(&text, "%s%s%s", own, *own ? "\n\n" : "", group->fcl);
        script_store(edit, heir, text.items);
        ARRAY_FREE(&text);
    }
    ARRAY_FREE(&heirs);
    object_index_free(&waiting);
}

/* They go with the first member from now on. */
static void hand_down_entrances(Edit *edit, int32_t area_id, const Object *group)
{
    const Area *area = world_area(edit->world, area_id);
    for (int i = 0; group->id && group->members.count && i < area->entrances.count; i++)
        if (area->entrances.items[i].with == group->id)
            ((Entrance *)edit_change(edit, (RecordRef){ RECORD_ENTRANCE, area_id, i }))->with =
                group->members.items[0];
}

static void dissolve(Editor *editor, const RecordRef *group, int count)
{
    Edit edit = document_edit(&editor->document);
    Numbers indices = { &(int32_t){ group->index }, count, count };
    Error err;
    if (!objects_spare_sources(&edit, group->area, &indices, &err)) { /* while it is still whole */
        edit_cancel(&edit);
        alert(&editor->shell, "What its instances show cannot be kept. %s", err.message);
        return;
    }
    Regrouping regrouping = regrouping_begin(&edit, group->area);
    Object old;
    record_copy(&object_record, &old, ref_record(&editor->document.world, *group));
    if (old.fcl)
        hand_down_condition(&edit, group->area, &old);
    hand_down_entrances(&edit, group->area, &old);
    hand_to_holders(&edit, *group);
    objects_remove(&edit, group->area, &indices);
    regrouping_finish(&edit, &regrouping);
    if (shell_apply(&editor->shell, &edit)) {
        select_objects(&editor->document, &old.members);
        selection_prune(&editor->document);
    }
    record_free(&object_record, &old);
}

static void ungroup_anyway(Editor *editor, int answer, const void *group)
{
    (void)answer;
    confirm_delete(editor, group, 1, dissolve);
}

static void ask_to_ungroup(Editor *editor, RecordRef ref)
{
    const Object *group = ref_record(&editor->document.world, ref);
    if (!group->fcl)
        ungroup_anyway(editor, 0, &ref);
    else if (!group->members.count)
        alert(&editor->shell,
              "This group has a condition, and no member to take it over. DELETE removes both.");
    else
        ask(&editor->shell,
            (Question){ "Ungroup",
                        "This group has a condition. Each member will get a copy, after any of its own, "
                        "and SELF will then mean that member.",
                        { "UNGROUP" },
                        ungroup_anyway,
                        &ref,
                        sizeof ref });
}

static bool run_group(Editor *editor, void *state)
{
    GroupDialog *dialog = state;
    Ui *ui = &editor->shell.ui;
    bool exists = dialog->group.index >= 0;
    Rect inside = ui_dialog(ui, exists ? "Edit group" : "Create group", LIST_WIDTH,
                            LIST_HEIGHT + MARGIN + BUTTON_HEIGHT);
    UiList list = { "Members",
                    "Tick the objects that belong to the group",
                    .count = ref_count(dialog->world, RECORD_OBJECT, dialog->group.area),
                    .row = member_row,
                    .context = dialog,
                    .marks = dialog->marks };
    uint64_t ticks = bytes_hash(dialog->marks, (size_t)list.count);
    ui_list(ui, cut_top(&inside, LIST_HEIGHT, MARGIN), list, &dialog->list);
    if (ticks != bytes_hash(dialog->marks, (size_t)list.count))
        group_spread_mark(document_area(&editor->document), dialog->list.cursor, dialog->marks);
    UiButton ungroup = { "UNGROUP", .hint = "Delete the group and keep its members" };
    if (exists && ui_button(ui, cut_left(&inside, BUTTON_WIDTH, GAP), ungroup)) {
        ask_to_ungroup(editor, dialog->group);
        return false;
    }
    Answer answer = ui_answer(ui, inside, "OKAY", "CANCEL");
    return answer == ANSWER_OKAY ? !store(editor, dialog) : answer == ANSWER_NONE;
}

static void release_group(void *state)
{
    free(((GroupDialog *)state)->marks);
    free(state);
}

static void open_group(Editor *editor, RecordRef group, const Numbers *members)
{
    const Area *area = document_area(&editor->document);
    ObjectIndex index = object_index_new(area);
    GroupDialog *dialog = memory_new(sizeof *dialog);
    *dialog =
        (GroupDialog){ &editor->document.world, group, .marks = memory_new((size_t)area->objects.count + 1) };
    for (int i = members->count - 1; i >= 0; i--) {
        const Object *member = object_index_find(&index, members->items[i]);
        if (member)
            dialog->marks[dialog->list.cursor = (int)(member - area->objects.items)] = true;
    }
    Numbers within = group_expand(area, members);
    ARRAY_EACH (const int32_t, member, &within)
        dialog->marks[*member] = true;
    ARRAY_FREE(&within);
    object_index_free(&index);
    dialog_open(&editor->shell, (Pane){ run_group, release_group, .state = dialog });
}

void group_create(Editor *editor)
{
    if (editor->document.selection.objects.count > 1)
        add_group(editor, &editor->document.selection.objects);
    else
        open_group(editor, (RecordRef){ RECORD_OBJECT, editor->document.area, -1 },
                   &editor->document.selection.objects);
}

void object_edit_group(Editor *editor)
{
    open_group(editor, selected_ref(&editor->document), &selected_object(&editor->document)->members);
}
