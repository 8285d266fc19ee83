/* An object without a hint of its own has that of its nearest ancestor. Presentation.hints gives, for each
 * object, 1 + the index of the one whose hint it shows, or 0; it is empty in a world that has none. */
#include "hint.h"

#include "../input/steering.h"
#include "../play/game_state.h"
#include "presentation.h"
#include "snapshot.h"
#include "vrstudio/base/lettering.h"
#include "vrstudio/world/group.h"

enum { LETTER = 8, PADDING = 2, BELOW_POINTER = 10, COLUMNS = (SCREEN_WIDTH - 2 * PADDING) / LETTER };

void hint_aim(Game *game, const GameInput *input)
{
    game->presentation->aim = (ScreenPoint){ input->pointer_x, input->pointer_y };
}

static bool has_hints(const Area *area)
{
    ARRAY_EACH (const Object, object, &area->objects)
        if (*object->hint)
            return true;
    return false;
}

static void find_hints(Numbers *hints, const AreaIndex *area_index)
{
    const Area *area = area_index->area;
    Numbers parents = group_parents(area);
    for (int i = 0; i < parents.count; i++) {
        int owner = i;
        while (owner != NO_GROUP && !*area->objects.items[owner].hint)
            owner = parents.items[owner];
        hints->items[area_index->first_object + i] =
            owner == NO_GROUP ? 0 : 1 + area_index->first_object + owner;
    }
    ARRAY_FREE(&parents);
}

/* The instance's hint comes first, so that each can have its own. */
static int32_t hint_of_copy(const Numbers *hints, const Script *copy)
{
    return hints->items[copy->shown_by] ? hints->items[copy->shown_by] : hints->items[copy->original];
}

static const Numbers *hints_of(Game *game)
{
    Presentation *presentation = game->presentation;
    for (int i = 0; !presentation->hints_known && i < game->index.areas.count; i++) {
        if (!has_hints(area_index_at(game, i)->area))
            continue;
        ARRAY_RESIZE(&presentation->hints, game->index.object_count);
        find_hints(&presentation->hints, area_index_at(game, i));
    }
    for (int i = 0; !presentation->hints_known && i < presentation->hints.count; i++)
        if (script_at(game, i)->shown_by != NOBODY)
            presentation->hints.items[i] = hint_of_copy(&presentation->hints, script_at(game, i));
    presentation->hints_known = true;
    return &presentation->hints;
}

/* Returns "" for none. */
static const char *hint_now(Game *game)
{
    const Numbers *hints = hints_of(game);
    ScreenPoint aim = game->presentation->aim;
    if (!hints->count || !rect_contains(game->world->view, aim.x, aim.y))
        return "";
    int object = snapshot_pick(game, aim);
    if (object == NOBODY || !hints->items[object] || !can_activate(game, object))
        return "";
    return object_design(game, hints->items[object] - 1)->hint;
}

void hint_paint(Easel *easel)
{
    const char *hint = hint_now(easel->game);
    if (!*hint)
        return;
    Text words = { 0 };
    text_append_lines(&words, hint);
    ScreenPoint aim = easel->game->presentation->aim;
    Rect label = { .height = PADDING };
    for (const char *rest = words.items; *rest; label.height += LETTER + PADDING)
        label.width = max32(label.width, text_break_line(&rest, COLUMNS) * LETTER + 2 * PADDING);
    label.left = clamp32(aim.x - label.width / 2, 0, SCREEN_WIDTH - label.width);
    label.top = aim.y + BELOW_POINTER + label.height <= SCREEN_HEIGHT ? aim.y + BELOW_POINTER
                                                                      : aim.y - BELOW_POINTER - label.height;
    easel_fill(easel, label, colors_like_standard(easel->colors, PLAIN_BLACK));
    ScreenPoint at = { label.left + PADDING, label.top + PADDING };
    for (const char *rest = words.items; *rest; at.y += LETTER + PADDING) {
        const char *line = rest;
        easel_write(easel, at, line, text_break_line(&rest, COLUMNS),
                    colors_like_standard(easel->colors, PLAIN_WHITE));
    }
    ARRAY_FREE(&words);
}
