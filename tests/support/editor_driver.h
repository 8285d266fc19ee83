/* editor_driver.h: works an Editor as a person would, through events alone. Widgets are found by their
 * labels, and each call fails the test if what it needs is not on the screen. */
#pragma once

#include "../../src/editor/workbench.h"
#include "support/fake_host.h"
#include "support/files.h"
#include "vrstudio/ui/widgets.h"
#include "vrstudio/world/edition.h"

/* A world with no border, no instruments and a view that fills the screen. */
#define BARE_WORLD "vrstudio: 1\nareas: [{id: 1, entrances: [{id: 1, pos: [4000, 0, 4000]}]}]\n"

typedef struct {
    Editor *editor;
    World *world; /* the editor's */
    FakeHost *fake;
    int64_t now;
    int32_t x, y;        /* the pointer */
    Modifiers modifiers; /* held during every event until a test changes them */
} Driver;

/* Returns a driver of an editor with the world that .vrw text describes, or a new one if that is NULL. */
Driver *driver_new(const char *world_text);
/* As that, with a world's file and a preferences folder ending in '/'; either may be NULL. */
Driver *driver_open(const char *path, const char *preferences_folder);
void driver_free(Driver *driver);

/* Gives the editor a window of that size, on a desktop no larger, and returns how it fits. */
ScreenFit resize_window(Driver *driver, int32_t width, int32_t height);

/* Sends one event, with the pointer and modifiers filled in. */
void send_event(Driver *driver, Event event);
/* Lets that many milliseconds go by, ten at a time. */
void let_pass(Driver *driver, int32_t milliseconds);

/* Presses and releases a key, such as KEY_CTRL | 'Z'. It types nothing. */
void press_key(Driver *driver, int32_t shortcut);
/* Types UTF-8; a line end presses Enter and a tab presses Tab. */
void type_text(Driver *driver, const char *text);

void point_at(Driver *driver, int32_t x, int32_t y);
void hold_button(Driver *driver, Button button);
void release_button(Driver *driver, Button button);
void click_at(Driver *driver, int32_t x, int32_t y, Button button);
/* Clicks twice where the pointer is. */
void double_click(Driver *driver);
/* Drags from where the pointer is, in several moves. */
void drag_to(Driver *driver, int32_t x, int32_t y, Button button);

/* Whether a widget with that label is on the screen, under a dialog or not. */
bool has_widget(Driver *driver, const char *label);
/* Returns the rectangle of the topmost widget with that label. */
Rect widget_rect(Driver *driver, const char *label);
/* Puts the pointer in its middle. */
void point_at_widget(Driver *driver, const char *label);
/* Clicks it with the left button. */
void click(Driver *driver, const char *label);
/* Clicks a row of a list that has not been scrolled. */
void click_row(Driver *driver, const char *list, int row);
/* Replaces what is in a text or number field. */
void fill_field(Driver *driver, const char *label, const char *text);
/* Opens a menu, and any submenu, by pointing at it, and clicks an item. */
void choose_menu(Driver *driver, const char *menu, const char *item);
/* Puts the pointer where a place in the area shows in the view. */
void point_at_place(Driver *driver, Vec3 place);

int open_dialogs(Driver *driver);
/* Returns the text of the open alert or question, or "". */
const char *open_message(Driver *driver);
/* Returns the object with that id in the area in view. */
const Object *object_numbered(Driver *driver, int32_t id);
/* Returns the world as it would be saved, for the caller to free. */
char *saved_text(Driver *driver);
/* Fails unless the world would be saved as that text, which it frees. */
void assert_saved_as(Driver *driver, char *text);

/* Draws the screen, and fails if a widget of the top layer is off it, has its label cut or lies partly over
 * another. If VRSTUDIO_PICTURES names a folder, NAME.png is saved there. */
void look_at_screen(Driver *driver, const char *name);
/* Draws the screen and returns one of its pixels. */
uint32_t screen_pixel(Driver *driver, int32_t x, int32_t y);
