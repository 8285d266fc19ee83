/* guide_follower.h: a designer who knows nothing, and does only what the guided first game says. */
#pragma once

#include "../../src/editor/guide/cue.h"
#include "support/editor_driver.h"

/* Returns a driver of an editor that has just started, with the guide chosen on its first screen. Files go to
 * the folder. */
Driver *guide_open(const Folder *folder);
/* Returns what the guide says, for the caller to free. */
char *guide_words(Driver *driver);
/* Whether that has these words. */
bool guide_says(Driver *driver, const char *words);
/* Does the one thing that it asks. Fails if its words are cut, do not name what is to be pressed or typed, or
 * if the place is not marked on the screen. */
void guide_obey(Driver *driver);
/* Obeys until it says those words, or to its end if they are NULL. Returns how many things that took. */
int guide_obey_until(Driver *driver, const char *words);
