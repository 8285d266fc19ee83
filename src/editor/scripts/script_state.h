/* script_state.h: the state of the text editor, which its files share. */
#pragma once

#include "text_buffer.h"
#include "vrstudio/editor/editor.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/names.h"

#define COLOR_WARNING 0xFFF8A838U
#define COLOR_ERROR_MARK 0xFFFC5850U /* COLOR_RED is too dark on navy */
#define COLOR_RUNNING 0xFF145C30U    /* behind text of any colour */

enum { LIST_WIDTH = 162 };

/* The animator and variable of a door or the like. They join the world only if the accepted text still names
 * the animator, so undoing or deleting the text is all that it takes to be rid of them. */
typedef struct {
    Animator animator;
    Variable variable;
    bool yields; /* its object is to let animators by */
} Mechanism;

/* A name that is shown in the text, just after its number. */
typedef struct {
    int offset;
    char name[NAME_SIZE];
} Note;

/* The names that are offered for the word being typed. */
typedef struct {
    NameOffers offers; /* empty if there are none, or they have been put away */
    int chosen;
    int start, end;  /* of the word */
    int64_t changes; /* of the buffer when they were found */
} Completion;

typedef struct {
    Editor *editor;
    RecordRef ref;
    TextBuffer buffer;
    char *stored; /* the text as it was when last in the world */
    ARRAY(Mechanism) mechanisms;
    int32_t subject;         /* the object that snippets are about, or 0 */
    int64_t before, created; /* of a new script, until it is stored: the versions without it and with it */

    /* Worked out from the text and the world by script_analyse. */
    Problems problems;
    References references;
    ARRAY(Note) notes;
    int64_t analysed_changes, analysed_version;

    /* During TEST; lines count from 1. */
    Numbers lines_run;
    int running_line; /* where it will go on, or 0 */

    /* Worked out by script_wrap. A line that is too long takes several rows. */
    Numbers rows;     /* where each starts */
    uint64_t wrapped; /* a hash of what they were made from */

    int top;         /* the first row in view */
    int goal;        /* the cell that Up and Down aim for, or -1 */
    int followed;    /* the cursor when it was last brought into view, or -1 */
    bool takes_keys; /* the text is to get the keyboard back */
    int listing;     /* which of the lists is shown */
    ListState list;
    Completion completion;
    bool closing;
} ScriptEditor;

/* Returns an editor of a record's script with the cursor at its end, for script_free. */
ScriptEditor *script_new(Editor *editor, RecordRef ref);
/* Releases it; NULL is allowed. */
void script_free(ScriptEditor *script);
/* Drops the mechanisms, so that the text no longer brings them into the world. */
void script_forget_mechanisms(ScriptEditor *script);
/* Analyses the text if it or the world has changed. */
void script_catch_up(ScriptEditor *script);
/* Puts the cursor on a line, from 1; 0 leaves it where it is. */
void script_go_to_line(ScriptEditor *script, int line);
/* Returns the record whose script this is. */
Referent script_referent(const ScriptEditor *script);
