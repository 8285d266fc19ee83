#include "../dialogs/file_selector.h"
#include "../files/autosave.h"
#include "../files/open_world.h"
#include "../files/welcome.h"
#include "../inspector/inspector.h"
#include "../menus/finder.h"
#include "../objects/color_panel.h"
#include "../outliner/outliner.h"
#include "../pictures/pictures.h"
#include "../playtest/test_run.h"
#include "../playtest/test_view.h"
#include "../playtest/watch_pane.h"
#include "../scripts/script_pane.h"
#include "../shell/animation.h"
#include "../shell/message_box.h"
#include "../shell/screen_size.h"
#include "../workbench.h"
#include "menu_line.h"
#include "screen.h"
#include "vrstudio/ui/widgets.h"

enum { TEST_REST_MS = 4, MOST_SCALE = 4 };

static void follow_document(void *listener)
{
    Editor *editor = listener;
    camera_follow_document(&editor->viewport);
    editor->shell.stale = true;
}

Editor *editor_new(const Host *host, const char *path, Error *err)
{
    Editor *editor = memory_new(sizeof *editor);
    editor->shell.host = host;
    editor->document.changed = follow_document;
    editor->document.listener = editor;
    editor->autosave = memory_new(sizeof *editor->autosave);
    editor->menu_bar = memory_new(sizeof *editor->menu_bar);
    editor->shell.document = &editor->document;
    editor->viewport = viewport_new(&editor->document, &editor->shell);
    spans_set_crew(editor->viewport.spans, host->crew);
    editor->viewport.scene.pictures = &editor->document.world.pictures;
    editor->shell.typing_in = editor->shell.resizing = SIDE_COUNT;
    editor->shell.sides[SIDE_OUTLINER] = outliner_new();
    editor->shell.sides[SIDE_INSPECTOR] = inspector_new();
    editor->shell.arrangement = arrangement_load(host);
    editor->shell.sides[SIDE_SCRIPT] = script_pane_new();
    editor->shell.wake_at = INT64_MAX;
    if (!ui_init(&editor->shell.ui, host, err) || !open_first_world(editor, path, err)) {
        editor_free(editor);
        return NULL;
    }
    Error trouble;
    if (!preferences_load(&editor->shell.preferences, host, &trouble))
        alert(&editor->shell, "%s", trouble.message);
    if (editor->shell.preferences.full_screen)
        host->set_full_screen(host->context, true);
    view_set_scale(&editor->viewport, 1);
    screen_pass(editor, NULL, NULL);
    return editor;
}

void editor_welcome(Editor *editor)
{
    welcome_offer(editor);
    screen_pass(editor, NULL, NULL);
}

void editor_free(Editor *editor)
{
    if (!editor)
        return;
    if (editor->shell.window.width)
        arrangement_save(&editor->shell.arrangement, editor->shell.host);
    let_go_of_world(editor);
    close_world(editor); /* first, so that its last autosave has the dialogs' work */
    shell_release(&editor->shell);
    viewport_release(&editor->viewport);
    document_release(&editor->document);
    finder_release_library(editor);
    ARRAY_FREE(&editor->title);
    free(editor->autosave);
    free(editor->menu_bar);
    ARRAY_FREE(&editor->pixels);
    free(editor);
}

WindowSize editor_last_window(const Editor *editor)
{
    const int32_t *window = editor->shell.arrangement.window;
    return (WindowSize){ .width = window[0], .height = window[1] };
}

ScreenFit editor_fit(Editor *editor, WindowSize window)
{
    ScreenFit fit = shell_fit(&editor->shell, window);
    view_set_scale(&editor->viewport, editor->viewport.scale);
    if (editor->test) /* whether any pane fits decides where the game goes */
        screen_lay_out(editor);
    return test_fills_screen(editor) ? fit_between_bars(window) : fit;
}

/* Keys wait while the button is down, but a save must not. A drag ends where it stands. */
static void end_drag_to_save(Editor *editor, const Event *event)
{
    const Ui *ui = &editor->shell.ui;
    if (ui->holding != BUTTON_LEFT || editor->shell.dialogs.count ||
        !(event_is_key(event, command_named("file.save")->key) ||
          event_is_key(event, command_named("file.save_as")->key)))
        return;
    const Layout *layout = &editor->shell.layout;
    bool in_view = rect_contains(layout->view, ui->pressed_x, ui->pressed_y) ||
                   rect_contains(layout->plan, ui->pressed_x, ui->pressed_y);
    EventType end = in_view ? EVENT_BUTTON_UP : EVENT_FOCUS_LOST;
    screen_pass(editor, &(Event){ .type = end, .x = ui->x, .y = ui->y, .button = BUTTON_LEFT }, NULL);
}

/* Whatever is open and can use a dropped file has the first claim on it. */
static bool offer_dropped(Editor *editor, const char *path)
{
    return selector_take_dropped(editor, path) || pictures_take_dropped(editor, path) ||
           color_panel_take_dropped(editor, path);
}

static void take_event(Editor *editor, const Event *event)
{
    if (event->type == EVENT_TERMINATE && quit_to_autosave(editor))
        return;
    if (event->type == EVENT_FILE_DROPPED && offer_dropped(editor, event->text)) {
        screen_pass(editor, NULL, NULL);
        return;
    }
    if (event->type == EVENT_CLOSE || event->type == EVENT_TERMINATE || event->type == EVENT_FILE_DROPPED) {
        let_go_of_world(editor);
        if (event->type == EVENT_FILE_DROPPED)
            take_dropped_file(editor, event->text);
        else
            quit_after_asking(editor);
        return;
    }
    if (is_full_screen_key(event)) {
        if (!event->repeat)
            toggle_full_screen(editor);
        return;
    }
    if (editor->test && test_take_event(editor, event))
        return;
    if (event->type == EVENT_KEY_DOWN || event->type == EVENT_BUTTON_DOWN)
        editor->shell.notice[0] = '\0';
    if (event->type == EVENT_KEY_UP)
        view_flight_key(&editor->viewport, event);
    end_drag_to_save(editor, event);
    int dialogs = editor->shell.dialogs.count;
    screen_pass(editor, event, NULL);
    if (editor->shell.dialogs.count < dialogs) /* the answer may have closed the one beneath too */
        screen_pass(editor, NULL, NULL);
    if (test_takes_all_events(editor)) /* and so the release of any button that is down */
        screen_pass(editor, &(Event){ .type = EVENT_FOCUS_LOST }, NULL);
    if (event->type == EVENT_FOCUS_LOST || editor->shell.dialogs.count)
        view_let_go(&editor->viewport);
}

void editor_event(Editor *editor, const Event *event)
{
    editor->shell.stale = true;
    welcome_make_way(&editor->shell, event);
    take_event(editor, event);
    if (editor->test)
        test_follow(editor);
    autosave_advance(editor);
}

void editor_advance(Editor *editor, int64_t now)
{
    Ui *ui = &editor->shell.ui;
    ui->now = now;
    editor->shell.wake_at = INT64_MAX;
    autosave_advance(editor);
    if (editor->test) {
        session_advance(editor->test, now);
        editor->shell.stale |= session_needs_drawing(editor->test);
        editor->shell.stale |= !test_fills_screen(editor) && watch_has_news(editor);
        test_follow(editor);
    }
    if (test_fills_screen(editor))
        return;
    animation_advance(&editor->shell);
    view_advance(&editor->viewport);
    if (editor->shell.tool.advance && !editor->shell.tool.advance(editor, editor->shell.tool.state))
        tool_end(&editor->shell);
    if (ui_repeating(ui) && now >= ui->repeat_at) {
        screen_pass(editor, NULL, NULL);
        editor->shell.stale = true;
    }
}

bool editor_needs_drawing(const Editor *editor)
{
    return editor->shell.stale;
}

Display editor_draw(Editor *editor, int32_t width, int32_t height)
{
    bool stale = editor->shell.stale;
    editor->shell.stale = false;
    if (test_fills_screen(editor))
        return session_draw(editor->test, width, height);
    Rect screen = editor->shell.ui.screen;
    int32_t scale = editor->shell.preferences.full_resolution
                        ? clamp32(round_div(width, screen.width), 1, MOST_SCALE)
                        : 1;
    if (!view_set_scale(&editor->viewport, scale) && !stale)
        return view_display(&editor->viewport);
    if (scale == 1) {
        screen_pass(editor, NULL, editor->viewport.pixels.items);
    } else {
        ARRAY_RESIZE(&editor->pixels, screen.width * screen.height);
        screen_pass(editor, NULL, editor->pixels.items);
        view_cover(&editor->viewport, editor->pixels.items);
    }
    return view_display(&editor->viewport);
}

int32_t editor_rest(const Editor *editor)
{
    const Ui *ui = &editor->shell.ui;
    int64_t wake_at = editor->shell.wake_at;
    if (editor->shell.stale)
        return 0;
    if (editor->test && !session_is_idle(editor->test))
        return TEST_REST_MS;
    if (ui_repeating(ui) && ui->repeat_at < wake_at)
        wake_at = ui->repeat_at;
    return wake_at == INT64_MAX ? EDITOR_IDLE : clamp32(wake_at - ui->now, 1, INT32_MAX);
}

void editor_notice(Editor *editor, const char *text)
{
    shell_notice(&editor->shell, "%s", text);
}

void editor_mouse_captured(Editor *editor, bool captured)
{
    if (editor->test)
        session_mouse_captured(editor->test, captured);
    else if (captured) /* a browser may grant it after TEST has ended */
        editor->shell.host->capture_mouse(editor->shell.host->context, false);
    editor->shell.stale = true;
}

void editor_autosave(Editor *editor)
{
    autosave_now(editor);
}

void editor_rescue(Editor *editor, Text *outcome)
{
    autosave_rescue(editor, outcome);
}

Display editor_draw_farewell(Editor *editor, const char *text)
{
    enum { WIDTH = 520, HEIGHT = 7 * LINE_HEIGHT };
    Ui *ui = &editor->shell.ui;
    ui_begin(ui, NULL, editor->viewport.pixels.items);
    ui_layer(ui, 0, false);
    canvas_fill(&ui->canvas, ui->screen, COLOR_DARK);
    ui_paragraph(ui, ui_dialog(ui, "The studio must stop", WIDTH, HEIGHT), text);
    return (Display){ ui->canvas.pixels, ui->screen.width, ui->screen.height };
}

const char *editor_title(Editor *editor)
{
    editor->title.count = 0;
    text_print(&editor->title, "%s%s%s - vrstudio", editor->document.name,
               document_is_unsaved(&editor->document) ? " *" : "", editor->test ? " - TEST" : "");
    return editor->title.items;
}

const char *editor_file(const Editor *editor)
{
    return editor->document.origin.path;
}

bool editor_is_testing(const Editor *editor)
{
    return editor->test != NULL;
}

bool editor_game_has_pointer(const Editor *editor)
{
    return editor->test && test_share(editor) == SHARE_ALL;
}

bool editor_has_quit(const Editor *editor)
{
    return editor->shell.quit;
}
