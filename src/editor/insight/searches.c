/* What Find, Used by and Problems put in the panel. */
#include "findings.h"
#include "insight.h"

#include "../state.h"
#include "vrstudio/world/parts.h"
#include "vrstudio/world/scripts.h"

#include <string.h>

/* Takes the text from its first word to the end of its line. */
static void add_finding(Findings *findings, Place place, int line, const char *text)
{
    Finding finding = { place, .line = line };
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

static void gather_matches(const Editor *editor, const Inquiry *inquiry, Findings *findings)
{
    (void)inquiry;
    if (!editor->sought[strspn(editor->sought, " ")])
        return;
    ScriptTexts scripts = world_scripts(&editor->world);
    ARRAY_EACH (const ScriptText, script, &scripts) {
        int line = 1;
        for (const char *text = script->text; *text; text = next_line(text), line++)
            if (line_holds(text, editor->sought))
                add_finding(findings, script->place, line, text);
    }
    ARRAY_FREE(&scripts);
}

void find_in_scripts(Editor *editor)
{
    findings_open(editor, (Inquiry){ "Find", "The lines of every script that hold the text are listed here.",
                                     gather_matches, .asks = true });
}

/* Returns the line of script that makes a reference, or else words for it. */
static const char *words_of(const World *world, const Reference *reference)
{
    if (!reference->span.line)
        return reference->from.kind == RECORD_WORLD    ? "A game starts with it"
               : reference->from.kind == RECORD_OBJECT ? "It is a member"
                                                       : "It is shown there";
    const char *text = script_text(world, reference->from);
    int start = reference->span.offset;
    while (start > 0 && text[start - 1] != '\n')
        start--;
    return text + start;
}

static void gather_uses(const Editor *editor, const Inquiry *inquiry, Findings *findings)
{
    References references = references_to(&editor->world, inquiry->subject);
    ARRAY_EACH (const Reference, use, &references)
        if (use == references.items || use[-1].span.line != use->span.line ||
            memcmp(&use[-1].from, &use->from, sizeof(Place)) != 0)
            add_finding(findings, use->from, use->span.line, words_of(&editor->world, use));
    ARRAY_FREE(&references);
}

void list_uses(Editor *editor, Referent subject)
{
    Inquiry inquiry = { .empty = "Nothing refers to it by its number.",
                        .gather = gather_uses,
                        .subject = subject };
    Place place = place_find(&editor->world, subject.kind, subject.area, subject.number);
    Text title = { 0 };
    text_print(&title, "What uses ");
    if (place.index >= 0)
        place_describe(&editor->world, place, &title);
    else
        text_print(&title, "%s %d", place_type(subject.kind)->name, subject.number);
    string_fit(inquiry.title, sizeof inquiry.title, title.items);
    ARRAY_FREE(&title);
    findings_open(editor, inquiry);
}

static void add_problems(Findings *findings, const Problems *problems, Severity severity)
{
    Text text = { 0 };
    ARRAY_EACH (const Problem, problem, problems) {
        text.count = 0;
        text_print(&text, "%s%s", severity == PROBLEM_ERROR ? "ERROR: " : "", problem->text);
        if (problem->severity == severity)
            add_finding(findings, problem->place, problem->span.line, text.items);
    }
    ARRAY_FREE(&text);
}

static void gather_problems(const Editor *editor, const Inquiry *inquiry, Findings *findings)
{
    (void)inquiry;
    Problems problems = { 0 };
    check_design(&editor->world, &problems);
    check_layout(&editor->world, &problems);
    add_problems(findings, &problems, PROBLEM_ERROR);
    add_problems(findings, &problems, PROBLEM_WARNING);
    problems_free(&problems);
    for (const char *note = string_or_empty(editor->document.notes); *note; note = next_line(note))
        add_finding(findings, (Place){ .index = -1 }, 0, note);
}

void list_problems(Editor *editor)
{
    findings_open(editor, (Inquiry){ "Problems", "No problems.", .gather = gather_problems });
}

static void gather_given(const Editor *editor, const Inquiry *inquiry, Findings *findings)
{
    (void)editor;
    add_problems(findings, &inquiry->problems, PROBLEM_WARNING);
}

void list_loose_ends(Editor *editor, const World *piece)
{
    Problems problems = piece_loose_ends(&editor->world, editor->camera.area, piece);
    if (problems.count)
        findings_open(editor, (Inquiry){ "The piece is in place, but check these numbers in its scripts",
                                         .gather = gather_given, .problems = problems });
}
