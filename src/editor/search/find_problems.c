/* What Find, Used by and Problems put in the panel. */
#include "find_problems.h"

#include "../workbench.h"
#include "findings.h"
#include "vrstudio/formats/vintage.h"
#include "vrstudio/world/names.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

/* Takes the text from its first word to the end of its line. */
static void add_finding(Findings *findings, RecordRef ref, int line, const char *text)
{
    Finding finding = { ref, .line = line };
    Text words = { 0 };
    text += strspn(text, " ");
    text_append(&words, text, strcspn(text, "\n"));
    string_fit(finding.text, sizeof finding.text, words.items);
    ARRAY_PUSH(findings, finding);
    ARRAY_FREE(&words);
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

/* Returns the line of script that makes a reference, or else words for it. */
static const char *words_of(const World *world, const Reference *reference)
{
    const Object *object = reference->from.kind == RECORD_OBJECT ? ref_record(world, reference->from) : NULL;
    if (!reference->span.line && object && reference->to.kind == RECORD_OBJECT)
        return object->type == OBJECT_INSTANCE ? "It is its source" : "It is a member";
    if (!reference->span.line)
        return reference->from.kind == RECORD_WORLD ? "A game starts with it" : "It is shown there";
    const char *text = script_text(world, reference->from);
    int start = reference->span.offset;
    while (start > 0 && text[start - 1] != '\n')
        start--;
    return text + start;
}

static bool shares_a_line(const References *references, const Reference *use)
{
    return use != references->items && use[-1].span.line == use->span.line &&
           memcmp(&use[-1].from, &use->from, sizeof(RecordRef)) == 0;
}

/* A line that has V30 is about coins too. */
static void add_uses_by_number(const World *world, const char *name, Findings *findings)
{
    Names names = { .world = world };
    for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        Namesakes found =
            scripts_refer_to(kind) ? names_find(&names, kind, ANY_AREA, name) : (Namesakes){ 0 };
        References references = found.count == 1 ? references_to(world, found.first) : (References){ 0 };
        ARRAY_EACH (const Reference, use, &references)
            if (use->span.line && !shares_a_line(&references, use) && !line_holds(words_of(world, use), name))
                add_finding(findings, use->from, use->span.line, words_of(world, use));
        ARRAY_FREE(&references);
    }
    names_free(&names);
}

static void gather_matches(const Editor *editor, const Query *query, Findings *findings)
{
    (void)query;
    if (!editor->shell.sought[strspn(editor->shell.sought, " ")])
        return;
    ScriptTexts scripts = world_scripts(&editor->document.world);
    ARRAY_EACH (const ScriptText, script, &scripts) {
        int line = 1;
        for (const char *text = script->text; *text; text = next_line(text), line++)
            if (line_holds(text, editor->shell.sought))
                add_finding(findings, script->ref, line, text);
    }
    ARRAY_FREE(&scripts);
    add_uses_by_number(&editor->document.world, editor->shell.sought, findings);
}

void find_in_scripts(Editor *editor)
{
    findings_open(editor, (Query){ "Find", "The lines of every script that hold the text are listed here.",
                                   gather_matches, .asks = true });
}

static void gather_uses(const Editor *editor, const Query *query, Findings *findings)
{
    References references = references_to(&editor->document.world, query->subject);
    ARRAY_EACH (const Reference, use, &references)
        if (!shares_a_line(&references, use))
            add_finding(findings, use->from, use->span.line, words_of(&editor->document.world, use));
    ARRAY_FREE(&references);
}

void list_uses(Editor *editor, Referent subject)
{
    Query query = { .empty = "Nothing refers to it by its name or number.",
                    .gather = gather_uses,
                    .subject = subject };
    RecordRef ref = ref_find(&editor->document.world, subject.kind, subject.area, subject.number);
    Text title = { 0 };
    text_print(&title, "What uses ");
    if (ref.index >= 0)
        ref_describe(&editor->document.world, ref, &title);
    else
        text_print(&title, "%s %d", ref_type(subject.kind)->name, subject.number);
    string_fit(query.title, sizeof query.title, title.items);
    ARRAY_FREE(&title);
    findings_open(editor, query);
}

static void add_problems(Findings *findings, const Problems *problems, Severity severity)
{
    Text text = { 0 };
    ARRAY_EACH (const Problem, problem, problems) {
        text.count = 0;
        text_print(&text, "%s%s", severity == PROBLEM_ERROR ? "ERROR: " : "", problem->text);
        if (problem->severity == severity)
            add_finding(findings, problem->ref, problem->span.line, text.items);
    }
    ARRAY_FREE(&text);
}

static void gather_problems(const Editor *editor, const Query *query, Findings *findings)
{
    (void)query;
    Problems problems = { 0 };
    check_design(&editor->document.world, &problems);
    check_layout(&editor->document.world, &problems);
    check_letters(&editor->document.world, &editor->shell.ui.fonts[FONT_INSTRUMENT], &problems);
    vintage_check(&editor->document.world, &problems);
    add_problems(findings, &problems, PROBLEM_ERROR);
    add_problems(findings, &problems, PROBLEM_WARNING);
    problems_free(&problems);
    for (const char *note = string_or_empty(editor->document.notes); *note; note = next_line(note))
        add_finding(findings, (RecordRef){ .index = -1 }, 0, note);
}

void list_problems(Editor *editor)
{
    findings_open(editor, (Query){ "Problems", "No problems.", .gather = gather_problems });
}

static void gather_vintage(const Editor *editor, const Query *query, Findings *findings)
{
    Bytes file;
    Problems problems = { 0 };
    vintage_write(&vintages[query->subject.number], &editor->document.world, &file, &problems);
    add_problems(findings, &problems, PROBLEM_ERROR);
    add_problems(findings, &problems, PROBLEM_WARNING);
    problems_free(&problems);
    ARRAY_FREE(&file);
}

void list_vintage_problems(Editor *editor, const char *title, int row)
{
    Query query = { .empty = "Nothing is in the way now.", .gather = gather_vintage, .subject.number = row };
    string_fit(query.title, sizeof query.title, title);
    findings_open(editor, query);
}

static void gather_given(const Editor *editor, const Query *query, Findings *findings)
{
    (void)editor;
    add_problems(findings, &query->problems, PROBLEM_WARNING);
}

void list_loose_ends(Editor *editor, Problems problems)
{
    if (problems.count)
        findings_open(editor, (Query){ "The piece is in place, but check these lines of its scripts",
                                       .gather = gather_given, .problems = problems });
}
