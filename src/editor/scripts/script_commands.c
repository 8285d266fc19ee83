#include "script_commands.h"

#include "../dialogs/confirm_delete.h"
#include "../dialogs/record_chooser.h"
#include "../shell/apply.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "script_editor.h"
#include "sharers.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/references.h"
#include "vrstudio/world/scripts.h"

static RecordRef first_of(const Document *document, RecordKind kind)
{
    return (RecordRef){ kind, ref_in_area(kind) ? document_area(document)->id : 0, 0 };
}

static void open_at_end(Editor *editor, RecordRef ref)
{
    const Object *object = ref.kind == RECORD_OBJECT ? ref_record(&editor->document.world, ref) : NULL;
    if (object)
        select_object(&editor->document, object->id);
    script_editor_open(editor, ref, 0);
}

/* The pane would select the one object whose script it is shown. */
static void open_for_all(Editor *editor)
{
    const Numbers *selected = &editor->document.selection.objects;
    Numbers ids = { 0 };
    ARRAY_EACH (const int32_t, id, selected)
        ARRAY_PUSH(&ids, *id);
    script_editor_open(editor, selected_ref(&editor->document), 0);
    select_objects(&editor->document, &ids);
    ARRAY_FREE(&ids);
}

static void answer_unlike(Editor *editor, int to_all, const void *context)
{
    Document *document = &editor->document;
    RecordRef model = *(const RecordRef *)context;
    if (!to_all) {
        open_at_end(editor, model);
        return;
    }
    char *text = string_copy(script_text(&document->world, model));
    Edit edit = document_edit(document);
    ObjectIndex index = object_index_new(document_area(document));
    ARRAY_EACH (const int32_t, id, &document->selection.objects)
        script_store(&edit, object_index_ref(&index, *id), text);
    object_index_free(&index);
    free(text);
    if (shell_apply(&editor->shell, &edit))
        open_for_all(editor);
}

/* The condition that is offered is that of the last to be selected that has one. */
static void ask_about_unlike(Editor *editor)
{
    const Document *document = &editor->document;
    RecordRef model;
    int last = document->selection.objects.count;
    do
        model = ref_find(&document->world, RECORD_OBJECT, document->area,
                         document->selection.objects.items[--last]);
    while (last > 0 && !*script_text(&document->world, model));
    Text text = { 0 };
    text_print(&text, "The %d selected objects have different conditions. You can edit that of ",
               document->selection.objects.count);
    ref_describe(&document->world, model, &text);
    text_print(&text, " alone, or give it to them all in place of their own.");
    ask(&editor->shell,
        (Question){
            "Condition", text.items, { "THAT ALONE", "GIVE TO ALL" }, answer_unlike, &model, sizeof model });
    ARRAY_FREE(&text);
}

static void edit_condition_of_several(Editor *editor)
{
    Numbers sharers = script_sharers(&editor->document, selected_ref(&editor->document));
    (sharers.count ? open_for_all : ask_about_unlike)(editor);
    ARRAY_FREE(&sharers);
}

void edit_object_condition(Editor *editor)
{
    if (editor->document.selection.objects.count > 1)
        edit_condition_of_several(editor);
    else if (selected_object(&editor->document))
        open_at_end(editor, selected_ref(&editor->document));
    else
        choose_record(editor, "Condition of object", first_of(&editor->document, RECORD_OBJECT), open_at_end);
}

static void add_and_open(Editor *editor, RecordKind kind, const void *record)
{
    RecordRef ref = first_of(&editor->document, kind);
    ref.index = ref_count(&editor->document.world, kind, ref.area);
    script_editor_create(editor, ref, record);
}

/* `numbers` holds one for each answer. */
static void add_animator(Editor *editor, int answer, const void *numbers)
{
    int32_t id = ((const int32_t *)numbers)[answer];
    if (id)
        add_and_open(editor, RECORD_ANIMATOR, &(Animator){ .id = id });
    else
        alert(&editor->shell, "This area has no unused animator number left.");
}

/* Returns a reference to an animator that the area lacks; its number is 0 if there is none. */
static Reference awaited_animator(const World *world, const Area *area)
{
    Reference found = { 0 };
    References references = references_all(world);
    ARRAY_EACH (const Reference, reference, &references) {
        Referent to = reference->to;
        if (!found.to.number && to.kind == RECORD_ANIMATOR && to.area == area->id && to.number > 0 &&
            to.number <= MOST_ID && !area_animator(area, to.number))
            found = *reference;
    }
    ARRAY_FREE(&references);
    return found;
}

/* A number that a script names may be a deleted animator's, or that of the one about to be written. */
static void create_animator(Editor *editor)
{
    const Area *area = document_area(&editor->document);
    Reference awaited = awaited_animator(&editor->document.world, area);
    const int32_t numbers[] = { references_free_number(&editor->document.world, RECORD_ANIMATOR, area->id),
                                awaited.to.number };
    if (!awaited.to.number) {
        add_animator(editor, 0, numbers);
        return;
    }
    Text text = { 0 };
    text_print(&text, "Animator %d does not exist, but is named by ", awaited.to.number);
    ref_describe(&editor->document.world, awaited.from, &text);
    text_print(&text, ". Is the new animator to have that number?");
    ask(&editor->shell, (Question){ "Create animation",
                                    text.items,
                                    { "NEW NUMBER", "THAT NUMBER" },
                                    add_animator,
                                    numbers,
                                    sizeof numbers });
    ARRAY_FREE(&text);
}

void create_script(Editor *editor, int kind, Button button)
{
    (void)button;
    if (kind == RECORD_ANIMATOR)
        create_animator(editor);
    else
        add_and_open(editor, (RecordKind)kind, &(Condition){ 0 });
}

void edit_script(Editor *editor, int kind, Button button)
{
    (void)button;
    choose_record(editor, kind == RECORD_ANIMATOR ? "Edit animation" : "Edit condition",
                  first_of(&editor->document, (RecordKind)kind), open_at_end);
}

/* Conditions are known by their places, so the later ones move down and the defaults must follow. */
static void remove_general_condition(Editor *editor, const RecordRef *ref, int count)
{
    (void)count;
    int32_t initial = editor->document.world.initial_condition;
    Edit edit = document_edit(&editor->document);
    edit_remove(&edit, *ref);
    if (initial > ref->index) {
        World *world = edit_change(&edit, (RecordRef){ .kind = RECORD_WORLD });
        world->initial_condition = initial == ref->index + 1 ? 0 : initial - 1;
    }
    if (shell_apply(&editor->shell, &edit))
        shell_notice(&editor->shell, "Deleted general condition %d; Ctrl+Z brings it back", ref->index + 1);
}

/* Were it taken out, the next would stop running in every frame. */
static void empty_initial_condition(Editor *editor, RecordRef ref)
{
    Edit edit = document_edit(&editor->document);
    script_store(&edit, ref, "");
    if (shell_apply(&editor->shell, &edit))
        shell_notice(&editor->shell,
                     "General condition 1 is the one for the start, so it has only been emptied");
}

void delete_script_at(Editor *editor, RecordRef ref)
{
    if (ref.kind == RECORD_GENERAL_CONDITION && ref.index == 0 &&
        world_edition(&editor->document.world)->first_is_initial)
        empty_initial_condition(editor, ref);
    else if (ref.kind == RECORD_GENERAL_CONDITION)
        confirm_delete(editor, &ref, 1, remove_general_condition);
    else
        delete_record(editor, ref);
}

void delete_script(Editor *editor, int kind, Button button)
{
    (void)button;
    choose_record(editor, kind == RECORD_ANIMATOR ? "Delete animation" : "Delete condition",
                  first_of(&editor->document, (RecordKind)kind), delete_script_at);
}
