/* cue.h: what the guide asks for just now. That is its step, unless something is in the way of that. */
#pragma once

#include "steps.h"
#include "vrstudio/base/text.h"

/* On the screen. For a place, a rectangle is its one pixel. */
typedef struct {
    Gesture gesture; /* never GESTURE_NONE or GESTURE_PULL, which come down to clicks */
    Rect from, to;   /* empty if there is nothing to point at; `to` is for a drag */
    int32_t keys[MOST_STEP_KEYS];
    const char *text;
} GuideCue;

/* Goes on to the step whose turn it is, and turns the view to it if it is new and out of sight. */
void cue_advance(Editor *editor, const Progress *progress);
/* Appends what to do. */
void cue_describe(const Editor *editor, const Progress *progress, Text *out);
/* Returns where to do it, among the widgets of the pass that has just been laid out. */
GuideCue cue_locate(const Editor *editor, const Progress *progress);
/* Turns the view to where the step is taken. */
void cue_show_place(Editor *editor, const Progress *progress);
