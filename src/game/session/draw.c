/* The test screen enlarged, the view perhaps drawn again at that size, and then all that is ours on top. */
#include "clock.h"
#include "controls_page.h"
#include "debugger.h"
#include "pages.h"
#include "vrstudio/render/paint.h"

enum {
    OVERLAY_PER_SCREEN = OVERLAY_WIDTH / SCREEN_WIDTH,
    MESSAGE_COLUMNS = 76,
    MESSAGE_LINES = 8,
    MESSAGE_MARGIN = 6
};

// clang-format off
static const char *const arrow[] = {
    "#", "##", "#.#", "#..#", "#...#", "#....#", "#.....#", "#......#", "#.......#", "#....####", "#.#..#",
    "## #..#", "   #..#", "    ##", NULL,
};
static const char *const plus[] = {
    "   ###", "   #.#", "   #.#", "#### ####", "#..   ..#", "#### ####", "   #.#", "   #.#", "   ###", NULL,
};
// clang-format on

static Rect on_canvas(Rect screen)
{
    return (Rect){ screen.left * OVERLAY_PER_SCREEN, screen.top * OVERLAY_PER_SCREEN,
                   screen.width * OVERLAY_PER_SCREEN, screen.height * OVERLAY_PER_SCREEN };
}

static Rect pixels_of(const OverlayCanvas *canvas, int32_t x, int32_t y)
{
    return overlay_pixels(canvas, on_canvas((Rect){ x, y, 1, 1 }));
}

static uint32_t entry_color(const Session *session, uint8_t entry)
{
    return rgb_pixel(session->colors.palette[entry]);
}

/* Paints the screen's pixels; with a mask, only those that it sets. */
static void enlarge(Session *session, const uint8_t *entries, const uint8_t *mask)
{
    OverlayCanvas *canvas = &session->canvas;
    int32_t edges[SCREEN_WIDTH + 1];
    for (int32_t x = 0; x <= SCREEN_WIDTH; x++)
        edges[x] = (int32_t)round_div(x * canvas->width, SCREEN_WIDTH);

    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        Rect rows = pixels_of(canvas, 0, y);
        for (int32_t x = 0, at = y * SCREEN_WIDTH; x < SCREEN_WIDTH; x++, at++) {
            if (mask && !mask[at])
                continue;
            uint32_t color = entry_color(session, entries[at]);
            for (int32_t row = rows.top; row < rows.top + rows.height; row++)
                for (int32_t column = edges[x]; column < edges[x + 1]; column++)
                    canvas->pixels.items[row * canvas->width + column] = color;
        }
    }
}

/* The fine view has no palette entries, so the cross-hair is black on light and white on dark. */
static void draw_fine_cross_hair(OverlayCanvas *canvas, Rect view)
{
    enum { BRIGHT_GREEN = 0x008000 }; /* the bit that says most about how light a pixel is */
    for (int i = 0; i < CROSS_HAIR_PIXELS; i++) {
        ScreenPoint point = cross_hair_pixel(view, i);
        if (!rect_contains(view, point.x, point.y))
            continue;
        Rect pixels = pixels_of(canvas, point.x, point.y);
        bool light = canvas->pixels.items[pixels.top * canvas->width + pixels.left] & BRIGHT_GREEN;
        overlay_fill_pixels(canvas, pixels, light ? INK_DARK : INK_PLAIN);
    }
}

static void draw_fine_mark(Session *session, const Mark *mark, Rect view)
{
    OverlayCanvas *canvas = &session->canvas;
    Rect from = pixels_of(canvas, mark->from.x, mark->from.y);
    Rect to = pixels_of(canvas, mark->to.x, mark->to.y);
    int32_t thickness = max32(1, canvas->width / OVERLAY_WIDTH);
    int32_t steps = max32(1, max32(abs(to.left - from.left), abs(to.top - from.top)));
    for (int32_t step = 0; step <= steps; step++) {
        Rect dot = { from.left + thickness / 2 + (to.left - from.left) * step / steps,
                     from.top + thickness / 2 + (to.top - from.top) * step / steps, thickness, thickness };
        overlay_fill_pixels(canvas, rect_intersect(dot, view), entry_color(session, mark->entry));
    }
}

static void draw_fine_screen(Session *session, Overlay overlay)
{
    OverlayCanvas *canvas = &session->canvas;
    Rect view = overlay_pixels(canvas, on_canvas(overlay.window));
    Viewpoint viewpoint;
    const Scene *scene = game_scene(session->game, clock_moment(session), &viewpoint);
    viewpoint.lens = lens_resized(viewpoint.lens, view.width, view.height);
    spans_draw(session->spans, scene, &viewpoint);
    paint_rgb(session->spans, &session->colors, canvas->pixels.items + view.top * canvas->width + view.left,
              canvas->width);
    game_paint_lenses(session->game, clock_moment(session), &session->colors, canvas->pixels.items,
                      canvas->width, canvas->height);

    if (overlay.cross_hair)
        draw_fine_cross_hair(canvas, overlay.window);
    for (int i = 0; i < overlay.mark_count; i++)
        draw_fine_mark(session, &overlay.marks[i], view);
    enlarge(session, overlay.pixels, overlay.mask);
    TopLayer top = game_top_layer(session->game, &session->colors);
    if (top.pixels)
        enlarge(session, top.pixels, top.mask);
}

static void draw_shape(OverlayCanvas *canvas, const char *const *rows, int32_t left, int32_t top,
                       int32_t scale)
{
    for (int32_t y = 0; rows[y]; y++)
        for (int32_t x = 0; rows[y][x]; x++)
            if (rows[y][x] != ' ')
                overlay_fill(canvas, (Rect){ left + x * scale, top + y * scale, scale, scale },
                             rows[y][x] == '#' ? INK_DARK : INK_PLAIN);
}

/* With the Classic keys it is what aims, and so it stays while the game goes on. */
static bool shows_pointer(const Session *session)
{
    Overlay overlay = game_overlay(session->game);
    bool in_play = session->page == PAGE_GAME && !overlay.title_screen;
    bool laid_aside = session->hides_pointer && !session->pointer_in_use;
    return session->share == SHARE_ALL && (in_play || !session->touch) && !session_aims_straight(session) &&
           (!laid_aside || (in_play && !overlay.talking));
}

static void draw_pointer(Session *session)
{
    enum { PLUS_REACH = 4 };
    const InputCollector *collector = &session->collector;
    Rect aim = on_canvas((Rect){ collector->pointer_x, collector->pointer_y, 1, 1 });
    if (!shows_pointer(session))
        return;
    if (session->page != PAGE_GAME)
        draw_shape(&session->canvas, arrow, session->menu_pointer.x, session->menu_pointer.y, 1);
    else if (!rect_contains(session->options.world->view, collector->pointer_x, collector->pointer_y))
        draw_shape(&session->canvas, arrow, aim.left, aim.top, 1);
    else if (!collector->looking)
        draw_shape(&session->canvas, plus, aim.left - PLUS_REACH * aim.width,
                   aim.top - PLUS_REACH * aim.height, aim.width);
}

/* Returns how many bytes of the text go on its first line, which ends between words if it can. */
static size_t line_length(const char *text, int columns)
{
    const char *end = text;
    const char *last_space = NULL;
    for (int column = 0; *end && column < columns; column++)
        if (utf8_next(&end) == ' ')
            last_space = end;
    return (size_t)((*end && last_space ? last_space : end) - text);
}

/* During play it keeps off the foot of the border, where a world's own text usually is, and off the talk box.
 */
static int32_t message_foot(const Session *session)
{
    Rect view = session->options.world->view;
    if (session->page == PAGE_GAME && game_overlay(session->game).talking)
        return OVERLAY_HEIGHT / 6;
    int32_t foot_of_view = (view.top + view.height) * OVERLAY_HEIGHT / SCREEN_HEIGHT;
    return session->page == PAGE_GAME ? max32(foot_of_view, OVERLAY_HEIGHT * 3 / 4) : OVERLAY_HEIGHT;
}

static void draw_message(OverlayCanvas *canvas, const char *text, int32_t foot, int32_t scale)
{
    char lines[MESSAGE_LINES][4 * MESSAGE_COLUMNS + 1];
    int count = 0;
    int32_t width = 0;
    for (; *text && count < MESSAGE_LINES; count++) {
        size_t length = line_length(text, MESSAGE_COLUMNS / scale);
        string_fit(lines[count], length + 1, text);
        width = max32(width, utf8_length(lines[count]) * LETTER * scale);
        text += length;
    }
    int32_t height = (count * LINE_HEIGHT - (LINE_HEIGHT - LETTER)) * scale;
    Rect words = { (OVERLAY_WIDTH - width) / 2, foot - 3 * MESSAGE_MARGIN - height, width, height };
    overlay_fill(canvas, rect_inset(words, -MESSAGE_MARGIN), INK_PANEL);
    for (int i = 0; i < count; i++)
        overlay_write(canvas, words.left, words.top + i * LINE_HEIGHT * scale,
                      (Pen){ .ink = INK_PLAIN, .scale = scale }, lines[i]);
}

/* A title cannot know the player's device, so the one key that is hard to guess is told here. */
static const char *reminder(const Session *session)
{
    static const struct {
        const char *in_test, *in_play;
    } lines[] = {
        [false] = { "F1 editor   F2 controls   F3 variables   Esc pause", "F2 controls   Esc pause" },
        [true] = { "E talks and uses   F1 editor   F2 controls   F3 variables   Esc pause",
                   "E talks and uses   F2 controls   Esc pause" },
    };
    bool e_activates = game_key_actions(session->game, 'E') & action_bit(ACTION_ACTIVATE);
    if (session_is_test(session))
        return lines[e_activates].in_test;
    return session->touch ? "Menu has help, Save and Load" : lines[e_activates].in_play;
}

static const char *message_now(const Session *session)
{
    if (session->page == PAGE_CONTROLS)
        return NULL;
    if (game_fault(session->game))
        return game_fault(session->game)->error.message;
    if (HAS_EXTRAS && session->page == PAGE_GAME && session->held)
        return "Paused   F7 plays one frame   F6 plays on";
    bool on_title_screen = game_overlay(session->game).title_screen;
    if (session->message_left <= 0 || (on_title_screen && session->page == PAGE_GAME))
        return NULL;
    if (*session->message.message)
        return session->message.message;
    return session->page == PAGE_GAME ? reminder(session) : NULL;
}

static void size_canvas(Session *session, int32_t width, int32_t height)
{
    OverlayCanvas *canvas = &session->canvas;
    bool fine = HAS_EXTRAS && session->options.fine_view;
    canvas->width = fine ? clamp32(width, OVERLAY_WIDTH, MOST_VIEW_WIDTH) : OVERLAY_WIDTH;
    canvas->height = fine ? clamp32(height, OVERLAY_HEIGHT, MOST_VIEW_HEIGHT) : OVERLAY_HEIGHT;
    ARRAY_RESIZE(&canvas->pixels, canvas->width * canvas->height);
}

Display session_draw(Session *session, int32_t width, int32_t height)
{
    OverlayCanvas *canvas = &session->canvas;
    size_canvas(session, width, height);
    Overlay overlay = game_overlay(session->game);
    game_colors(session->game, &session->colors);
    if (HAS_EXTRAS && session->options.fine_view) {
        draw_fine_screen(session, overlay);
    } else {
        game_paint(session->game, clock_moment(session), true, session->screen);
        enlarge(session, session->screen, NULL);
    }

    if (HAS_EXTRAS && session->debugger.open)
        debugger_draw(session);
    if (session->page == PAGE_MENU)
        menu_draw(session);
    if (session->page == PAGE_CONTROLS)
        controls_page_draw(session);
    if (message_now(session))
        draw_message(canvas, message_now(session), message_foot(session), session->touch ? 2 : 1);
    draw_pointer(session);
    freshness_note_drawing(&session->freshness, clock_moment(session));
    return (Display){ canvas->pixels.items, canvas->width, canvas->height };
}
