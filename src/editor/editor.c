#include "file/last_view.h"
#include "file/welcome.h"
#include "screen/screen.h"
#include "state.h"
#include "view/view.h"
#include "vrstudio/editor/dialogs.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { TEST_REST_MS = 4, MOST_SCALE = 4 };

void editor_notice(Editor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->notice, sizeof editor->notice, format, arguments);
    va_end(arguments);
    editor->stale = true;
}

void editor_wake_at(Editor *editor, int64_t time)
{
    editor->wake_at = time < editor->wake_at ? time : editor->wake_at;
}

/* Ends all that has a hold on the world. */
static void let_go(Editor *editor)
{
    editor_stop_test(editor);
    view_let_go(editor);
    editor_end_tool(editor);
}

void editor_replace_world(Editor *editor, World world)
{
    let_go(editor);
    last_view_store(editor);
    transactions_lift(editor);
    editor->transactions.open.count = 0;
    editor->revision++;
    world_free(&editor->world);
    editor->world = world;
    if (!*world.id)
        world_set_id(&editor->world, random_bits());
    history_start(&editor->history, &editor->world);
    editor->copied = 0;
    editor->camera = (Camera){ .vehicle = VEHICLE_FLY1, .fine = editor->camera.fine };
    editor_reset(editor);
}

static void follow_document(void *listener)
{
    Editor *editor = listener;
    camera_follow_document(editor);
    editor->stale = true;
}

Editor *editor_new(const Host *host, const char *path, Error *err)
{
    Editor *editor = memory_new(sizeof *editor);
    editor->host = host;
    editor->changed = follow_document;
    editor->listener = editor;
    editor->view = view_new();
    editor->pixels = memory_new(DISPLAY_WIDTH * DISPLAY_HEIGHT * sizeof *editor->pixels);
    editor->wake_at = INT64_MAX;
    if (!ui_init(&editor->ui, host, err) || !document_start(editor, path, err)) {
        editor_free(editor);
        return NULL;
    }
    Error trouble;
    if (!preferences_load(&editor->preferences, host, &trouble))
        alert(editor, "%s", trouble.message);
    if (editor->preferences.full_screen)
        host->set_full_screen(host->context, true);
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
    let_go(editor);
    document_free(editor); /* first, so that its last autosave has the dialogs' work */
    dialogs_close(editor);
    ARRAY_FREE(&editor->dialogs);
    ARRAY_FREE(&editor->transactions.open);
    history_clear(&editor->history);
    ARRAY_FREE(&editor->selection.objects);
    ARRAY_FREE(&editor->statuses);
    ARRAY_FREE(&editor->title);
    view_free(editor->view);
    ui_free(&editor->ui);
    world_free(&editor->world);
    free(editor->pixels);
    free(editor);
}

/* Keys wait while the button is down, but a save must not. A drag ends where it stands. */
static void end_drag_to_save(Editor *editor, const Event *event)
{
    const Ui *ui = &editor->ui;
    if (ui->holding != BUTTON_LEFT || editor->dialogs.count ||
        !(event_is_key(event, command_named("file.save")->key) ||
          event_is_key(event, command_named("file.save_as")->key)))
        return;
    Rect view = view_rect(editor);
    EventType end = memcmp(&ui->held, &view, sizeof view) == 0 ? EVENT_BUTTON_UP : EVENT_FOCUS_LOST;
    screen_pass(editor, &(Event){ .type = end, .x = ui->x, .y = ui->y, .button = BUTTON_LEFT }, NULL);
}

static void take_event(Editor *editor, const Event *event)
{
    if (event->type == EVENT_TERMINATE && document_put_by(editor))
        return;
    if (event->type == EVENT_CLOSE || event->type == EVENT_TERMINATE || event->type == EVENT_FILE_DROPPED) {
        let_go(editor);
        if (event->type == EVENT_FILE_DROPPED)
            document_drop(editor, event->text);
        else
            document_close(editor);
        return;
    }
    if (editor->test) {
        session_event(editor->test, event);
        editor_follow_test(editor);
        return;
    }
    if (event->type == EVENT_KEY_DOWN || event->type == EVENT_BUTTON_DOWN)
        editor->notice[0] = '\0';
    if (event->type == EVENT_KEY_UP)
        view_flight_key(editor, event);
    end_drag_to_save(editor, event);
    int dialogs = editor->dialogs.count;
    screen_pass(editor, event, NULL);
    if (editor->dialogs.count < dialogs) /* the answer may have closed the one beneath too */
        screen_pass(editor, NULL, NULL);
    if (editor->test) /* which will take the release of any button that is down */
        screen_pass(editor, &(Event){ .type = EVENT_FOCUS_LOST }, NULL);
    if (event->type == EVENT_FOCUS_LOST || editor->dialogs.count)
        view_let_go(editor);
}

void editor_event(Editor *editor, const Event *event)
{
    editor->stale = true;
    welcome_make_way(editor, event);
    take_event(editor, event);
    autosave_advance(editor);
}

void editor_advance(Editor *editor, int64_t now)
{
    Ui *ui = &editor->ui;
    ui->now = now;
    editor->wake_at = INT64_MAX;
    autosave_advance(editor);
    if (editor->test) {
        editor->stale |= !session_is_idle(editor->test);
        session_advance(editor->test, now);
        editor_follow_test(editor);
        return;
    }
    view_advance(editor);
    if (editor->tool.advance && !editor->tool.advance(editor, editor->tool.state))
        editor_end_tool(editor);
    if (ui_repeating(ui) && now >= ui->repeat_at) {
        screen_pass(editor, NULL, NULL);
        editor->stale = true;
    }
}

bool editor_needs_drawing(const Editor *editor)
{
    return editor->stale;
}

Display editor_draw(Editor *editor, int32_t width, int32_t height)
{
    bool stale = editor->stale;
    editor->stale = false;
    if (editor->test)
        return session_draw(editor->test, width, height);
    int32_t scale =
        editor->preferences.full_resolution ? clamp32(round_div(width, DISPLAY_WIDTH), 1, MOST_SCALE) : 1;
    if (view_set_scale(editor->view, scale) || stale) {
        screen_pass(editor, NULL, editor->pixels);
        view_cover(editor->view, editor->pixels);
    }
    return view_display(editor->view);
}

int32_t editor_rest(const Editor *editor)
{
    const Ui *ui = &editor->ui;
    int64_t wake_at = editor->wake_at;
    if (editor->stale)
        return 0;
    if (editor->test && !session_is_idle(editor->test))
        return TEST_REST_MS;
    if (ui_repeating(ui) && ui->repeat_at < wake_at)
        wake_at = ui->repeat_at;
    return wake_at == INT64_MAX ? EDITOR_IDLE : clamp32(wake_at - ui->now, 1, INT32_MAX);
}

void editor_rescue(Editor *editor, Text *outcome)
{
    autosave_rescue(editor, outcome);
}

Display editor_draw_farewell(Editor *editor, const char *text)
{
    enum { WIDTH = 520, HEIGHT = 7 * LINE_HEIGHT };
    Ui *ui = &editor->ui;
    ui_begin(ui, NULL, editor->pixels);
    ui_layer(ui, 0, false);
    canvas_fill(&ui->canvas, (Rect){ 0, 0, DISPLAY_WIDTH, DISPLAY_HEIGHT }, COLOR_DARK);
    ui_paragraph(ui, ui_dialog(ui, "The studio must stop", WIDTH, HEIGHT), text);
    return (Display){ editor->pixels, DISPLAY_WIDTH, DISPLAY_HEIGHT };
}

const char *editor_title(Editor *editor)
{
    editor->title.count = 0;
    text_print(&editor->title, "%s%s%s - vrstudio", editor->name, editor_unsaved(editor) ? " *" : "",
               editor->test ? " - TEST" : "");
    return editor->title.items;
}

bool editor_is_testing(const Editor *editor)
{
    return editor->test != NULL;
}

bool editor_has_quit(const Editor *editor)
{
    return editor->quit;
}
