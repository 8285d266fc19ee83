/* The map. It always shows every area, so boxes shrink as they grow in number; the lit one's links stand out,
 * and are spelt out below. */
#include "map.h"

#include "../workbench.h"
#include "map_layout.h"
#include "vrstudio/ui/widgets.h"

#include <stdio.h>

enum {
    MAP_WIDTH = 608,
    MAP_HEIGHT = 336,
    WIDEST_CELL = 220,
    TALLEST_CELL = 84,
    WORDS_HEIGHT = 2 * LINE_HEIGHT,
    FIELD_WIDTH = 128,
    MOST_NAMED = 4, /* neighbours in a sentence; more are given by number alone */
};

typedef struct {
    int32_t x, y;
} Point;

typedef struct {
    const World *world;
    Links *links;
    MapLayout layout;
    Rect first; /* the top left cell on the screen */
    int lit;
    char sought[NAME_SIZE];
} Map;

static Point centre_of(const Map *map, const MapCell *cell)
{
    Rect first = map->first;
    return (Point){ first.left + cell->column * first.width + first.width / 2,
                    first.top + cell->row * first.height + first.height / 2 };
}

static Rect box_of(const Map *map, const MapCell *cell)
{
    Point centre = centre_of(map, cell);
    int32_t width = map->first.width - clamp32(map->first.width / 3, 14, 48);
    int32_t height = map->first.height * 11 / 20;
    return (Rect){ centre.x - width / 2, centre.y - height / 2, width, height };
}

/* Paints the last stretch of a link, as far as the edge of a box, and its head. */
static void paint_arrow(const Canvas *canvas, Point from, Point centre, Rect box, uint32_t color)
{
    int32_t dx = from.x - centre.x, dy = from.y - centre.y;
    int32_t length = max32(abs(dx), abs(dy)) + min32(abs(dx), abs(dy)) / 2;
    Point tip = centre;
    for (int32_t i = 0; rect_contains(box, tip.x, tip.y); i++)
        tip = (Point){ centre.x + dx * i / length, centre.y + dy * i / length };
    canvas_line(canvas, from.x, from.y, tip.x, tip.y, color);
    int32_t size = clamp32(box.height / 4, 3, 9);
    for (int32_t side = -size; side <= size; side++)
        canvas_line(canvas, tip.x, tip.y, tip.x + (int32_t)round_div(2 * size * dx - side * dy, 2 * length),
                    tip.y + (int32_t)round_div(2 * size * dy + side * dx, 2 * length), color);
}

/* Returns the corner of a cell that is nearest to another. */
static Point corner_towards(const Map *map, const MapCell *cell, const MapCell *other)
{
    Point centre = centre_of(map, cell);
    return (Point){ centre.x + (other->column < cell->column ? -1 : 1) * (map->first.width / 2),
                    centre.y + (other->row < cell->row ? -1 : 1) * (map->first.height / 2) };
}

/* A long link goes by the cells' corners, so that it does not seem to join the boxes between. */
static void paint_link(const Canvas *canvas, const Map *map, const MapCell *from, const MapCell *to,
                       uint32_t color)
{
    Point at = centre_of(map, from);
    if (abs(from->column - to->column) > 1 || abs(from->row - to->row) > 1) {
        Point out = corner_towards(map, from, to);
        canvas_line(canvas, at.x, at.y, out.x, out.y, color);
        at = corner_towards(map, to, from);
        canvas_line(canvas, out.x, out.y, at.x, at.y, color);
    }
    paint_arrow(canvas, at, centre_of(map, to), box_of(map, to), color);
}

static void paint_links(const Canvas *canvas, const Map *map)
{
    const MapCell *cells = map->layout.cells, *end = cells + map->layout.count, *lit = cells + map->lit;
    for (const MapCell *from = cells; from < end; from++)
        for (const MapCell *to = cells; to < end; to++)
            if (map->links->leads[from->area][to->area])
                paint_link(canvas, map, from, to, COLOR_BLUE);
    for (const MapCell *other = cells; other < end; other++) {
        if (map->links->leads[other->area][lit->area])
            paint_link(canvas, map, other, lit, COLOR_YELLOW);
        if (map->links->leads[lit->area][other->area])
            paint_link(canvas, map, lit, other, COLOR_YELLOW);
    }
}

static void paint_box(const Shell *shell, const Map *map, const MapCell *cell)
{
    const Ui *ui = &shell->ui;
    const Area *area = world_area(map->world, cell->area);
    int32_t lit = map->layout.cells[map->lit].area;
    Rect box = box_of(map, cell);
    if (area->id == lit || map->links->leads[lit][area->id] || map->links->leads[area->id][lit])
        canvas_outline(&ui->canvas, rect_inset(box, -1), COLOR_YELLOW);
    canvas_fill(&ui->canvas, box,
                area->id == lit                                 ? COLOR_YELLOW
                : area == world_start_area(map->world)          ? COLOR_LIME
                : links_reach(map->links, map->world, area->id) ? COLOR_LIGHT
                                                                : COLOR_PINK);
    char number[LABEL_SIZE];
    snprintf(number, sizeof number, "%d", area->id);
    bool named = *area->name && box.height >= LINE_HEIGHT + 10;
    if (named)
        canvas_label(&ui->canvas, &ui->fonts[FONT_LARGE], cut_bottom(&box, box.height * 3 / 5, 0), area->name,
                     COLOR_INK, ALIGN_CENTRE);
    bool roomy = box.height >= LINE_HEIGHT && box.width > 3 * CHAR_WIDTH;
    canvas_label(&ui->canvas, &ui->fonts[roomy ? FONT_LARGE : FONT_SMALL], box, number, COLOR_NAVY,
                 ALIGN_CENTRE);
}

static void write_area(const World *world, int32_t id, bool named, Text *out)
{
    const Area *area = world_area(world, id);
    text_print(out, "%d", id);
    if (!area || (named && *area->name))
        text_print(out, " (%s)", area ? area->name : "missing");
}

/* Appends a sentence on the areas that the lit one leads to, or that lead to it. */
static void write_neighbours(const Map *map, bool outward, Text *out)
{
    int32_t lit = map->layout.cells[map->lit].area;
    Numbers areas = { 0 };
    for (int32_t area = 0; area <= GLOBALS_AREA; area++)
        if (outward ? map->links->leads[lit][area] : map->links->leads[area][lit])
            ARRAY_PUSH(&areas, area);
    text_print(out, "%s%s", outward ? " leads to" : ". Reached from", areas.count ? "" : " nowhere");
    ARRAY_EACH (const int32_t, area, &areas) {
        text_print(out, area == areas.items ? " " : ", ");
        if (*area == ANY_AREA)
            text_print(out, outward ? "wherever a variable says" : "anywhere");
        else
            write_area(map->world, *area, areas.count <= MOST_NAMED, out);
    }
    ARRAY_FREE(&areas);
}

static void describe_lit(Ui *ui, Rect rect, const Map *map)
{
    Text text = { 0 };
    text_print(&text, "Area ");
    write_area(map->world, map->layout.cells[map->lit].area, true, &text);
    write_neighbours(map, true, &text);
    write_neighbours(map, false, &text);
    text_print(&text, ".");
    ui_paragraph(ui, rect, text.items);
    ARRAY_FREE(&text);
}

/* Lights the nearest area that lies that way. */
static void step_towards(Map *map, int32_t across, int32_t down)
{
    MapCell from = map->layout.cells[map->lit];
    int32_t least = INT32_MAX;
    for (int i = 0; i < map->layout.count; i++) {
        int32_t dx = map->layout.cells[i].column - from.column, dy = map->layout.cells[i].row - from.row;
        int32_t ahead = dx * across + dy * down, cost = ahead + 2 * abs(dx * down + dy * across);
        if (ahead > 0 && cost < least) {
            least = cost;
            map->lit = i;
        }
    }
}

/* Lights the area whose number has been typed, or else the first whose name holds the text. */
static void light_sought(Map *map)
{
    for (int i = map->layout.count - 1; i >= 0 && *map->sought; i--) {
        const Area *area = world_area(map->world, map->layout.cells[i].area);
        bool numbered = strtol(map->sought, NULL, 10) == area->id;
        if (numbered || line_holds(area->name, map->sought))
            map->lit = i;
        if (numbered)
            return;
    }
}

/* Returns whether an area was clicked. */
static bool run_boxes(Shell *shell, Rect rect, Map *map)
{
    Ui *ui = &shell->ui;
    const MapLayout *layout = &map->layout;
    int32_t width = min32(WIDEST_CELL, rect.width / layout->columns);
    int32_t height = min32(TALLEST_CELL, rect.height / layout->rows);
    map->first = (Rect){ rect.left + (rect.width - width * layout->columns) / 2,
                         rect.top + (rect.height - height * layout->rows) / 2, width, height };
    bool clicked = false;
    for (int i = 0; i < layout->count; i++) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "Area %d", layout->cells[i].area);
        MouseState mouse = ui_widget(ui, box_of(map, &layout->cells[i]), label, "Click to go there");
        if (mouse.over && (mouse.held || mouse.released || ui_event(ui)->type == EVENT_POINTER_MOVE))
            map->lit = i;
        clicked |= mouse.over && mouse.released;
    }
    if (ui_painting(ui)) {
        canvas_sunken(&ui->canvas, rect_inset(rect, -2), COLOR_DARK);
        paint_links(&ui->canvas, map);
        for (int i = 0; i < layout->count; i++)
            paint_box(shell, map, &layout->cells[i]);
    }
    return clicked;
}

static bool run_map(Editor *editor, void *state)
{
    Map *map = state;
    Ui *ui = &editor->shell.ui;
    Rect inside = ui_dialog(ui, "Map", MAP_WIDTH, MAP_HEIGHT + WORDS_HEIGHT + 2 * GAP + BUTTON_HEIGHT);
    bool clicked = run_boxes(&editor->shell, cut_top(&inside, MAP_HEIGHT, GAP), map);
    step_towards(map, ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT),
                 ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP));
    describe_lit(ui, cut_top(&inside, WORDS_HEIGHT, GAP), map);

    ui_label(ui, cut_left(&inside, 4 * CHAR_WIDTH, MARGIN), "Find");
    if (ui_text_field(ui, cut_left(&inside, FIELD_WIDTH, MARGIN), "Area to find",
                      "Type an area's number or name, or use the arrows; Enter goes there", map->sought,
                      sizeof map->sought))
        light_sought(map);
    ui_caption(ui, cut_left(&inside, inside.width - 2 * (ui_button_width("GO THERE") + MARGIN), 0),
               "GREEN: START  PINK: NOTHING LEADS THERE");
    Answer answer = clicked ? ANSWER_OKAY : ui_answer(ui, inside, "GO THERE", "CLOSE");
    if (answer == ANSWER_OKAY)
        camera_show(&editor->viewport,
                    ref_find(map->world, RECORD_AREA, 0, map->layout.cells[map->lit].area));
    return answer == ANSWER_NONE;
}

static void release_map(void *state)
{
    free(((Map *)state)->links);
    free(state);
}

void show_map(Editor *editor)
{
    Map map = { &editor->document.world, .links = links_new(&editor->document.world) };
    map.layout = map_lay_out(map.world, map.links);
    for (int i = 0; i < map.layout.count; i++)
        if (map.layout.cells[i].area == editor->document.area)
            map.lit = i;
    dialog_open(&editor->shell, (Pane){ run_map, release_map, .state = memory_copy(&map, sizeof map) });
}
