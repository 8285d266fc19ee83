#include "../state.h"
#include "script.h"

#include "vrstudio/editor/dialogs.h"
#include "vrstudio/world/references.h"
#include "vrstudio/world/scripts.h"

static Place first_of(const Editor *editor, RecordKind kind)
{
    return (Place){ kind, place_in_area(kind) ? editor_area(editor)->id : 0, 0 };
}

static void open_at_end(Editor *editor, Place place)
{
    const Object *object = place.kind == RECORD_OBJECT ? place_record(&editor->world, place) : NULL;
    if (object && object->type == OBJECT_GROUP) {
        alert(editor, "A group has no condition of its own. Select one of its members.");
        return;
    }
    if (object)
        editor_select(editor, object->id);
    script_editor_open(editor, place, 0);
}

void edit_object_condition(Editor *editor)
{
    if (editor_selected(editor))
        open_at_end(editor, editor_selected_place(editor));
    else
        choose_record(editor, "Condition of object", first_of(editor, RECORD_OBJECT), open_at_end);
}

static void add_and_open(Editor *editor, RecordKind kind, const void *record)
{
    Place place = first_of(editor, kind);
    place.index = place_count(&editor->world, kind, place.area);
    script_editor_create(editor, place, record);
}

/* `numbers` holds one for each answer. */
static void add_animator(Editor *editor, int answer, const void *numbers)
{
    int32_t id = ((const int32_t *)numbers)[answer];
    if (id)
        add_and_open(editor, RECORD_ANIMATOR, &(Animator){ .id = id });
    else
        alert(editor, "This area has no unused animator number left.");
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
    const Area *area = editor_area(editor);
    Reference awaited = awaited_animator(&editor->world, area);
    const int32_t numbers[] = { references_free_number(&editor->world, RECORD_ANIMATOR, area->id),
                                awaited.to.number };
    if (!awaited.to.number) {
        add_animator(editor, 0, numbers);
        return;
    }
    Text text = { 0 };
    text_print(&text, "Animator %d does not exist, but is named by ", awaited.to.number);
    place_describe(&editor->world, awaited.from, &text);
    text_print(&text, ". Is the new animator to have that number?");
    ask(editor, (Question){ "Create animation",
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
                  first_of(editor, (RecordKind)kind), open_at_end);
}

/* Conditions are known by their places, so the later ones move down and the defaults must follow. */
static void remove_general_condition(Editor *editor, const Place *place, int count)
{
    (void)count;
    int32_t initial = editor->world.initial_condition;
    Edit edit = editor_edit(editor);
    edit_remove(&edit, *place);
    if (initial > place->index) {
        World *world = edit_change(&edit, (Place){ .kind = RECORD_WORLD });
        world->initial_condition = initial == place->index + 1 ? 0 : initial - 1;
    }
    if (editor_apply(editor, &edit))
        editor_notice(editor, "Deleted general condition %d; Ctrl+Z brings it back", place->index + 1);
}

/* Were it taken out, the next would stop running in every frame. */
static void empty_initial_condition(Editor *editor, Place place)
{
    Edit edit = editor_edit(editor);
    script_store(&edit, place, "");
    if (editor_apply(editor, &edit))
        editor_notice(editor, "General condition 1 is the one for the start, so it has only been emptied");
}

static void delete_chosen(Editor *editor, Place place)
{
    if (place.kind == RECORD_GENERAL_CONDITION && place.index == 0 &&
        world_edition(&editor->world)->first_is_initial)
        empty_initial_condition(editor, place);
    else if (place.kind == RECORD_GENERAL_CONDITION)
        confirm_delete(editor, &place, 1, remove_general_condition);
    else
        delete_record(editor, place);
}

void delete_script(Editor *editor, int kind, Button button)
{
    (void)button;
    choose_record(editor, kind == RECORD_ANIMATOR ? "Delete animation" : "Delete condition",
                  first_of(editor, (RecordKind)kind), delete_chosen);
}
