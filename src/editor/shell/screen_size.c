#include "screen_size.h"

enum { ROOMY_WIDTH = 1280, ROOMY_HEIGHT = 800 }; /* enough for every pane */

static int32_t largest_scale(WindowSize window)
{
    return min32(LARGEST_SCALE, min32(window.width / DISPLAY_WIDTH, window.height / DISPLAY_HEIGHT));
}

static int32_t wanted_scale(const Shell *shell)
{
    WindowSize window = shell->window;
    int32_t usual = max32(1, min32(window.desktop_width / ROOMY_WIDTH, window.desktop_height / ROOMY_HEIGHT));
    return shell->arrangement.scale ? shell->arrangement.scale : usual;
}

ScreenFit shell_fit(Shell *shell, WindowSize window)
{
    shell->window = window;
    if (!window.full_screen) {
        shell->arrangement.window[0] = min32(window.width, INT16_MAX);
        shell->arrangement.window[1] = min32(window.height, INT16_MAX);
    }
    int32_t scale = shell->preferences.classic_screen ? 0 : min32(wanted_scale(shell), largest_scale(window));
    ScreenFit fit = fit_between_bars(window);
    if (scale) {
        fit.width = window.width / scale;
        fit.height = window.height / scale;
        fit.place = (Rect){ window.width % scale / 2, window.height % scale / 2, fit.width * scale,
                            fit.height * scale };
    }
    Rect *screen = &shell->ui.screen;
    shell->stale |= screen->width != fit.width || screen->height != fit.height || shell->scale != scale;
    *screen = (Rect){ .width = fit.width, .height = fit.height };
    shell->scale = scale;
    return fit;
}

static bool refuse_if_classic(Shell *shell)
{
    if (shell->preferences.classic_screen)
        shell_notice(shell, "First turn off Classic screen, in GENERAL, Preferences");
    return shell->preferences.classic_screen;
}

void shell_zoom(Shell *shell, int way)
{
    int32_t scale = shell->scale + way;
    if (refuse_if_classic(shell))
        return;
    if (scale < 1) {
        shell_notice(shell, "The screen's pixels are as small as they can be");
    } else if (scale > largest_scale(shell->window)) {
        shell_notice(shell, "Larger pixels need a larger window");
    } else {
        shell->arrangement.scale = scale;
        arrangement_save(&shell->arrangement, shell->host);
    }
}

void shell_toggle_side(Shell *shell, Side side)
{
    if (refuse_if_classic(shell))
        return;
    bool show = !side_is_showing(shell, side);
    shell->arrangement.shown[side] = show;
    if (show && side != SIDE_SCRIPT)
        shell->arrangement.outliner_first = side == SIDE_OUTLINER;
    arrangement_save(&shell->arrangement, shell->host);
    layout_update(shell, BAND_HEIGHT);
    if (show && !side_is_showing(shell, side))
        shell_notice(shell, "That pane needs a larger window, or smaller pixels (Ctrl+-)");
}

void shell_toggle_plan(Shell *shell)
{
    if (refuse_if_classic(shell))
        return;
    shell->arrangement.plan ^= true;
    arrangement_save(&shell->arrangement, shell->host);
}
