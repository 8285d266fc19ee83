/* draft_script.h: the state of the text editor, which its files share. The text is a transaction until it is
 * accepted. */
#pragma once

#include "../state.h"
#include "buffer.h"
#include "script.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/references.h"

#define COLOR_WARNING 0xFFF8A838U
#define COLOR_ERROR_MARK 0xFFFC5850U /* COLOR_RED is too dark on navy */

/* The animator and variable of a door or the like. They join the world only if the accepted text still names
 * the animator, so undoing or deleting the text is all that it takes to be rid of them. */
typedef struct {
    Animator animator;
    Variable variable;
} Mechanism;

/* A name that is shown in the text, just after its number. */
typedef struct {
    int offset;
    char name[NAME_SIZE];
} Note;

typedef struct {
    int32_t number;
    char name[NAME_SIZE];
} ListedRecord;

typedef struct {
    Editor *editor;
    Place place;
    Buffer buffer;
    char *stored; /* the text as it was when last in the world */
    ARRAY(Mechanism) mechanisms;
    int64_t before, created; /* of a new script, until it is stored: the versions without it and with it */

    /* Worked out from the text and the world by draft_study. */
    Problems problems;
    References references;
    ARRAY(Note) notes;
    ARRAY(ListedRecord) listed;
    int64_t studied_changes, studied_version;

    int top, left;   /* the first line and cell in view */
    int goal;        /* the cell that Up and Down aim for, or -1 */
    int followed;    /* the cursor when it was last brought into view, or -1 */
    bool takes_keys; /* the text is to get the keyboard back */
    int listing;     /* which of the lists is shown */
    ListState list;
    bool closing;
} DraftScript;

/* study.c */

/* Shows the text in the world, and works out the problems, references, notes and list again. */
void draft_study(DraftScript *draft);
/* Whether the text differs from the one that was last stored. */
bool draft_is_changed(const DraftScript *draft);
/* Returns the reference whose number the cursor touches, or NULL. */
const Reference *draft_reference_at_cursor(const DraftScript *draft);

/* text_input.c and text_paint.c. A cell is one character wide, and notes take up cells too. */

/* The text as a widget. Returns whether it has the keyboard. */
bool draft_text_widget(DraftScript *draft, Rect rect);
/* Replaces the selection, or says why not. */
void draft_insert(DraftScript *draft, const char *text);
/* Returns the part of the widget that is right of the line numbers. */
Rect draft_text_area(const DraftScript *draft, Rect rect);
/* Returns the cell of its line in which an offset is shown. */
int draft_cell_of(const DraftScript *draft, int offset);
/* Returns the offset that is shown in a cell of a line, or the nearest. */
int draft_offset_at(const DraftScript *draft, int line, int cell);
void draft_paint_text(const DraftScript *draft, Rect rect, bool focused);

/* side_list.c */

/* Fills `listed` from the world. */
void draft_fill_list(DraftScript *draft);
/* The list as a widget. */
void draft_list_widget(DraftScript *draft, Rect rect);

/* snippets.c */

/* The buttons F1 to F10, and their keys. */
void draft_function_keys(DraftScript *draft, Rect rect);
