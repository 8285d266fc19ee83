/* What F1 to F10 insert. */
#include "snippets.h"

#include "../document/poise.h"
#include "../shell/message_box.h"
#include "../workbench.h"
#include "mechanisms.h"
#include "text_input.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/names.h"
#include "vrstudio/world/scripts.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *label, *hint;
    const char *opening; /* its lines up to the body */
    const char *closing;

    /* For one with an animator. */
    void (*write)(const Site *site, Text *out);
    const char *noun, *state; /* "Door" and "open" give the names "Door 2" and "Door 2 open" */
    bool triggered;
    bool collected; /* its copies count in one variable, and it is in no animator's way */
} Snippet;

enum { SNIPPET_COUNT = 10 };

static const Snippet kit16_snippets[SNIPPET_COUNT] = {
    { "SHOT?", "Insert an IF for when this object is shot", "IF SHOT?\nTHEN", .closing = "ENDIF" },
    { "ACT?", "Insert an IF for when this object is activated", "IF ACTIVATED?\nTHEN", .closing = "ENDIF" },
    { "TOUCH?", "Insert an IF for when the player touches this object", "IF TOUCHED?\nTHEN",
      .closing = "ENDIF" },
    { "TIMER?", "Insert an IF for each time the timer runs out", "IF TIMER?\nTHEN", .closing = "ENDIF" },
    { "IF =", "Insert an IF that tests a variable", "IF V30 = 1\nTHEN", .closing = "ENDIF" },
    { "LOOP", "Insert a loop", "LOOP (10)", .closing = "AGAIN" },
    { "DOOR", "Make this object a door that opens and shuts when activated",
      "; Opens and shuts\nIF ACTIVATED?\nTHEN", "ENDIF", write_door, "Door", "open", .triggered = true },
    { "PICKUP", "Make this object vanish and be counted when touched or activated",
      "; Is picked up and counted\nIF TOUCHED? OR ACTIVATED?\nTHEN", "ENDIF", write_pick_up, "Pickup",
      "taken", .collected = true },
    { "SWITCH", "Make this object turn a variable on and off when activated or shot",
      "; Switches on and off\nIF ACTIVATED? OR SHOT?\nTHEN", "ENDIF", write_switch, "Switch", "on",
      .triggered = true },
    { "LIFT", "Make this object rise and come back when stepped on or activated",
      "; Rises and comes back\nIF TOUCHED? OR ACTIVATED?\nTHEN", "ENDIF", write_lift, "Lift", "up",
      .triggered = false },
};

/* A # stands for the number of the selected object. */
static const Snippet kit8_snippets[SNIPPET_COUNT] = {
    { "SHOT", "Insert a test for when the selected object is shot", "IFSHOT #\nTHEN", .closing = "ENDIF" },
    { "ACTIVE", "Insert a test for when the selected object is activated", "IFACTIVE #\nTHEN",
      .closing = "ENDIF" },
    { "HIT", "Insert a test for when the selected object is touched", "IFHIT #\nTHEN", .closing = "ENDIF" },
    { "TIMER", "Insert a test for each time that the TIMER runs out", "IFTIMER\nTHEN", .closing = "ENDIF" },
    { "CMPV", "Insert a test of a variable", "CMPV 1 0\nIFEQ\nTHEN", .closing = "ENDIF" },
    { "SENSED", "Insert a test for while the selected sensor detects the player", "IFSENSED #\nTHEN",
      .closing = "ENDIF" },
    { "DOOR", "Make the selected object a door that opens when activated",
      "; Opens\nIFACTIVE #\nTHEN\n  SYNCSND 11\n  INVIS #", .closing = "ENDIF" },
    { "PICKUP", "Make the selected object vanish when touched or activated",
      "; Is picked up\nIFHIT #\nOR\nIFACTIVE #\nTHEN\n  SYNCSND 1\n  DESTROY #", .closing = "ENDIF" },
    { "VIS", "Insert a test for while the selected object is visible", "IFVIS #\nTHEN", .closing = "ENDIF" },
    { "FALL", "Insert a test for a fall or a crushing", "IFFALL\nOR\nIFCRUSH\nTHEN", .closing = "ENDIF" },
};

static void write_indented(const char *lines, int indent, Text *out)
{
    for (; *lines; lines++)
        text_print(out, "%c%*s", *lines, *lines == '\n' ? indent : 0, "");
}

/* 1991 has no TOUCHED?. */
static void write_opening(const ScriptEditor *script, const Snippet *snippet, Text *out)
{
    static const char touched[] = "TOUCHED?";
    bool has_touched = world_has(&script->editor->document.world, FEATURE_VERSION_2);
    for (const char *at = snippet->opening; *at; at++) {
        if (*at == '#') {
            text_print(out, "%d", script->subject ? script->subject : 2);
        } else if (!has_touched && strncmp(at, touched, strlen(touched)) == 0) {
            text_print(out, "COLLIDED?");
            at += strlen(touched) - 1;
        } else {
            text_append(out, at, 1);
        }
    }
}

/* Inserts a block at the end of a line, on lines of its own, and leaves the cursor at the end of its body. */
static void insert_block(ScriptEditor *script, int line, const char *head, const char *closing)
{
    TextBuffer *buffer = &script->buffer;
    int end = buffer_line_end(buffer, line);
    int indent = buffer_indent(buffer, end);
    Text text = { 0 };
    write_indented(buffer->lines.items[line] + indent < end ? "\n" : "", indent, &text);
    write_indented(head, indent, &text);
    int body_end = end + text.count;
    text_print(&text, "\n%*s%s", indent, "", closing);
    buffer_move(buffer, end, false);
    script_insert(script, text.items);
    buffer_move(buffer, min32(body_end, buffer->cursor), false);
    ARRAY_FREE(&text);
}

/* Returns a number that neither the world, the text nor an earlier mechanism uses, or 0. */
static int32_t unused_number(const ScriptEditor *script, RecordKind kind)
{
    References claimed = { 0 };
    ARRAY_EACH (const Reference, reference, &script->references)
        ARRAY_PUSH(&claimed, *reference);
    ARRAY_EACH (const Mechanism, mechanism, &script->mechanisms) {
        int32_t number = kind == RECORD_ANIMATOR ? mechanism->animator.id : mechanism->variable.id;
        ARRAY_PUSH(&claimed, (Reference){ .to = { kind, ANY_AREA, number } });
    }
    Numbers numbers =
        references_free_numbers(&script->editor->document.world, kind, script->ref.area, 1, &claimed);
    int32_t number = numbers.count ? numbers.items[0] : 0;
    ARRAY_FREE(&numbers);
    ARRAY_FREE(&claimed);
    return number;
}

static bool is_taken(const ScriptEditor *script, Names *names, const Mechanism *wanted)
{
    bool taken = names_find(names, RECORD_ANIMATOR, ANY_AREA, wanted->animator.name).count ||
                 names_find(names, RECORD_VARIABLE, 0, wanted->variable.name).count;
    ARRAY_EACH (const Mechanism, earlier, &script->mechanisms)
        taken |= names_match(earlier->animator.name, wanted->animator.name);
    return taken;
}

/* The names have the object's number in them, or else the next that makes them new. */
static void name_mechanism(const ScriptEditor *script, const Snippet *snippet, Mechanism *mechanism)
{
    Names names = { .world = &script->editor->document.world };
    int32_t number = ref_number(names.world, script->ref);
    do {
        snprintf(mechanism->animator.name, NAME_SIZE, "%s %d", snippet->noun, number);
        snprintf(mechanism->variable.name, NAME_SIZE, "%s %d %s", snippet->noun, number++, snippet->state);
    } while (is_taken(script, &names, mechanism));
    names_free(&names);
}

/* False for a group with no shape in it. */
static bool write_animator(const ScriptEditor *script, const Snippet *snippet, Mechanism *mechanism)
{
    const World *world = &script->editor->document.world;
    const Area *area = world_area(world, script->ref.area);
    int32_t id = ref_number(world, script->ref);
    Numbers parts = group_expand(area, &(Numbers){ &id, 1, 1 });
    Text object = { 0 }, variable = { 0 }, fcl = { 0 };
    references_spell(world, script->ref, (Referent){ RECORD_OBJECT, area->id, id }, &object);
    fcl_spell_name(world_language(world), mechanism->variable.name, &variable);
    Poise poise = poise_at(world, script->ref);
    mechanism->animator.rot.y = snippet->collected ? 0 : area_object(area, id)->rot.y;
    Site site = { world,
                  area,
                  &parts,
                  area_contents(world, area),
                  poise_axes(&poise, mechanism->animator.rot),
                  .object = object.items,
                  .variable = variable.items };
    site.box = box_seen_from(&site.frame, poise.box, &poise.whole);
    if (!poise.empty)
        snippet->write(&site, &fcl);
    contents_free(&site.contents);
    mechanism->animator.fcl = fcl.items;
    ARRAY_FREE(&object);
    ARRAY_FREE(&variable);
    ARRAY_FREE(&parts);
    return fcl.items;
}

/* A mechanism goes at the end of the text, where it is inside no IF. */
static void insert_mechanism(ScriptEditor *script, const Snippet *snippet)
{
    Shell *shell = &script->editor->shell;
    Mechanism mechanism = { { .id = unused_number(script, RECORD_ANIMATOR) },
                            { .id = unused_number(script, RECORD_VARIABLE),
                              .scope = snippet->collected ? VARIABLE_USUAL : VARIABLE_OF_PIECE },
                            .yields = snippet->collected &&
                                      world_has(&script->editor->document.world, FEATURE_STORY) };
    if (!mechanism.animator.id || !mechanism.variable.id) {
        alert(shell, "There is no unused %s left.", mechanism.animator.id ? "variable" : "animator number");
        return;
    }
    name_mechanism(script, snippet, &mechanism);
    if (!write_animator(script, snippet, &mechanism)) {
        alert(shell, "This group has nothing in it to move.");
        return;
    }
    ARRAY_PUSH(&script->mechanisms, mechanism);

    Text name = { 0 }, head = { 0 };
    fcl_spell_name(world_language(&script->editor->document.world), mechanism.animator.name, &name);
    write_opening(script, snippet, &head);
    text_print(&head, "\n  STARTANIM (%s)", name.items);
    if (snippet->triggered)
        text_print(&head, "\n  TRIGANIM (%s)", name.items);
    insert_block(script, script->buffer.lines.count - 1, head.items, snippet->closing);
    shell_notice(shell, "This adds the animator %s, which does the work, and the variable %s",
                 mechanism.animator.name, mechanism.variable.name);
    ARRAY_FREE(&name);
    ARRAY_FREE(&head);
}

static void insert_snippet(ScriptEditor *script, const Snippet *snippet)
{
    Text head = { 0 };
    write_opening(script, snippet, &head);
    text_print(&head, "\n  ");
    insert_block(script, buffer_line_at(&script->buffer, script->buffer.cursor), head.items,
                 snippet->closing);
    ARRAY_FREE(&head);
}

/* Returns why a snippet cannot be used in this script, or NULL. */
static const char *objection(const ScriptEditor *script, const Snippet *snippet)
{
    if (snippet->write && script->ref.kind != RECORD_OBJECT)
        return "This is for an object's condition";
    return snippet->write && script->ref.area == GLOBALS_AREA ? "A global object cannot have an animator"
                                                              : NULL;
}

static void paint_key(const Ui *ui, Rect rect, const char *key, const char *label, bool greyed)
{
    enum { ROW = 12 };
    bool stacked = rect.height > 2 * ROW + GAP;
    int32_t key_width = utf8_length(key) * SMALL_CHAR_WIDTH + (*key ? GAP : 0);
    if (stacked)
        cut_top(&rect, GAP + 2, 0);
    else
        cut_left(&rect, (rect.width - key_width - utf8_length(label) * SMALL_CHAR_WIDTH) / 2, 0);
    Rect first = stacked ? cut_top(&rect, ROW, 2) : cut_left(&rect, key_width, 0);
    Align align = stacked ? ALIGN_CENTRE : ALIGN_LEFT;
    canvas_label(&ui->canvas, &ui->fonts[stacked ? FONT_INSTRUMENT : FONT_SMALL], first, key,
                 greyed    ? COLOR_SHADOW
                 : stacked ? COLOR_NAVY
                           : COLOR_DEEP_BLUE,
                 align);
    canvas_label(&ui->canvas, &ui->fonts[FONT_SMALL], stacked ? cut_top(&rect, ROW, 0) : rect, label,
                 greyed ? COLOR_SHADOW : COLOR_INK, align);
}

void script_function_keys(ScriptEditor *script, Rect rect, SnippetKeys keys)
{
    Ui *ui = &script->editor->shell.ui;
    const Snippet *snippets = world_has(&script->editor->document.world, FEATURE_OBJECT_CONDITIONS)
                                  ? kit16_snippets
                                  : kit8_snippets;
    for (int i = 0; i < SNIPPET_COUNT; i++) {
        const Snippet *snippet = &snippets[i];
        const char *refusal = objection(script, snippet);
        bool has_key = keys == SNIPPET_KEYS_ALL || (keys == SNIPPET_KEYS_BUT_F5 && KEY_F1 + i != KEY_F5);
        char key[16] = "";
        if (has_key)
            snprintf(key, sizeof key, "F%d", i + 1);
        Rect place = rect_column(rect, i, SNIPPET_COUNT, 0);
        UiButton button = { snippet->label, refusal ? refusal : snippet->hint, .blank = true,
                            .disabled = refusal };
        bool pressed = ui_button(ui, place, button) || (has_key && ui_key_once(ui, KEY_F1 + i));
        paint_key(ui, place, key, snippet->label, refusal);
        if (pressed && refusal)
            shell_notice(&script->editor->shell, "%s", refusal);
        else if (pressed)
            (snippet->write ? insert_mechanism : insert_snippet)(script, snippet);
    }
}
