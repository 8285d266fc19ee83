/* What each menu offers. No first row throws anything away, so neither does pressing Enter twice. */
#include "pages.h"
#include "positions.h"

#include <stdio.h>

static Row *add_row(Session *session, const char *label, void (*choose)(Session *, int), int what)
{
    Row *row = &session->menu.rows[session->menu.count++];
    *row = (Row){ .choose = choose, .what = what };
    string_fit(row->label, sizeof row->label, label);
    return row;
}

/* Returns whether the slot holds anything. */
static bool describe(const Session *session, Slot slot, Row *row)
{
    Bytes position = position_fetch(session, slot);
    bool filled = position.count > 0;
    PositionSummary summary;
    if (filled &&
        game_position_summary(session->game, position.items, (size_t)position.count, &summary, NULL)) {
        const Area *area = world_area(session->options.world, summary.area);
        if (*area->name)
            string_fit(row->area, sizeof row->area, area->name);
        else
            snprintf(row->area, sizeof row->area, "Area %d", area->id);
        const Host *host = session->options.host;
        if (summary.saved_at)
            host->spell_date(host->context, summary.saved_at, row->time, sizeof row->time);
    } else {
        string_fit(row->area, sizeof row->area, filled ? "Cannot be loaded" : "Empty");
    }
    ARRAY_FREE(&position);
    return filled;
}

static bool add_slot(Session *session, Slot slot, void (*choose)(Session *, int))
{
    Row *row = add_row(session, slot == SLOT_CONTINUE ? "Continue" : "Quick save", choose, (int)slot);
    if (slot >= SLOT_EARLIER)
        snprintf(row->label, sizeof row->label, "Earlier %d", (int)slot - SLOT_EARLIER + 1);
    else if (slot >= SLOT_NUMBERED)
        snprintf(row->label, sizeof row->label, "Slot %d", (int)slot - SLOT_NUMBERED + 1);
    return describe(session, slot, row);
}

/* What the rows do. */

static void resume(Session *session, int unused)
{
    (void)unused;
    session->held = false;
    session_turn_to(session, PAGE_GAME);
}

static void open_menu(Session *session, int kind)
{
    session->message_left = 0;
    menu_open(session, (MenuKind)kind);
}

static void turn_to(Session *session, int page)
{
    session_turn_to(session, (Page)page);
}

static void toggle_watch(Session *session, int unused)
{
    (void)unused;
    session->debugger.open = !session->debugger.open;
}

static void restart(Session *session, int unused)
{
    (void)unused;
    session_restart(session);
}

static void leave(Session *session, int anyway)
{
    Error err;
    session->ended = anyway || session_put_by(session, &err);
    if (!session->ended) {
        menu_open(session, MENU_ABANDON);
        session_say(session, "%s", err.message);
    }
}

static void save(Session *session, int slot)
{
    position_save(session, (Slot)slot);
    resume(session, 0);
}

static void save_or_ask(Session *session, int slot)
{
    session->menu.slot = (Slot)slot;
    if (describe(session, (Slot)slot, &(Row){ 0 }))
        open_menu(session, MENU_REPLACE);
    else
        save(session, slot);
}

void menu_load(Session *session, int slot)
{
    if (position_load(session, (Slot)slot))
        resume(session, 0);
}

static void slide_volume(Session *session, int which, int step)
{
    int choice = session->menu.choice;
    audio_turn(session, (Knob)which, step);
    menu_open(session, MENU_VOLUME);
    session->menu.choice = choice;
    session->menu.slid = true;
}

/* For one who has only a button to press: down a step, and from silence to full. */
static void cycle_volume(Session *session, int which)
{
    slide_volume(session, which, session->audio.down[which] < VOLUME_STEPS ? -1 : VOLUME_STEPS);
}

/* The menus. */

static void fill_pause(Session *session)
{
    bool stopped = game_fault(session->game);
    if (stopped)
        session->menu.heading = "STOPPED";
    else
        add_row(session, "Resume", resume, 0);
    if (!session->replay && !stopped && !game_overlay(session->game).title_screen)
        add_row(session, "Save", open_menu, MENU_SAVE);
    if (!session->replay)
        add_row(session, "Load", open_menu, MENU_LOAD);
    add_row(session, "Controls", turn_to, PAGE_CONTROLS);
    if (!stopped)
        add_row(session, "Volume", open_menu, MENU_VOLUME);
    if (session_is_test(session))
        add_row(session, "Variables", toggle_watch, 0);
    add_row(session, "Restart", stopped ? restart : open_menu, MENU_RESTART);
    if (session_is_test(session) || !session->options.cannot_leave)
        add_row(session, session_is_test(session) ? "Back to editor" : "Leave", leave, false);
}

static void fill_welcome(Session *session)
{
    add_slot(session, SLOT_CONTINUE, menu_load);
    add_row(session, "New game", resume, 0);
    add_row(session, "Load", open_menu, MENU_LOAD);
}

static void fill_save(Session *session)
{
    for (Slot slot = SLOT_NUMBERED; slot < SLOT_EARLIER; slot++)
        add_slot(session, slot, save_or_ask);
    add_row(session, "Back", open_menu, MENU_PAUSE);
}

static void add_filled_slots(Session *session, Slot first, Slot end)
{
    for (Slot slot = first; slot < end; slot++)
        if (!add_slot(session, slot, menu_load))
            session->menu.count--;
}

static void fill_load(Session *session)
{
    add_filled_slots(session, SLOT_CONTINUE, SLOT_EARLIER);
    if (describe(session, SLOT_EARLIER, &(Row){ 0 }))
        add_row(session, "Earlier...", open_menu, MENU_EARLIER);
    if (session->menu.count == 0)
        session->menu.heading = "NOTHING SAVED";
    add_row(session, "Back", open_menu, (int)session->menu.home);
}

static void fill_earlier(Session *session)
{
    add_filled_slots(session, SLOT_EARLIER, SLOT_COUNT);
    add_row(session, "Back", open_menu, MENU_LOAD);
}

static void add_volume(Session *session, const char *name, Knob knob)
{
    Row *row = add_row(session, "", cycle_volume, (int)knob);
    row->slide = slide_volume;
    snprintf(row->label, sizeof row->label, "-  %-7s %2d  +", name, VOLUME_STEPS - session->audio.down[knob]);
}

static void fill_volume(Session *session)
{
    if (session->options.world->tunes.count > 0)
        add_volume(session, "Music", KNOB_MUSIC);
    add_volume(session, "Effects", KNOB_EFFECTS);
    add_row(session, "Back", open_menu, MENU_PAUSE);
}

static void fill_replace(Session *session)
{
    add_row(session, "Cancel", open_menu, MENU_SAVE);
    describe(session, session->menu.slot, add_row(session, "Replace", save, (int)session->menu.slot));
}

static void fill_restart(Session *session)
{
    add_row(session, "Cancel", open_menu, MENU_PAUSE);
    add_row(session, "Restart", restart, 0);
}

static void fill_abandon(Session *session)
{
    add_row(session, "Cancel", open_menu, MENU_PAUSE);
    add_row(session, "Leave anyway", leave, true);
}

static const struct {
    const char *heading;
    void (*fill)(Session *session);
} menus[MENU_COUNT] = {
    [MENU_PAUSE] = { "PAUSED", fill_pause },
    [MENU_WELCOME] = { "WELCOME BACK", fill_welcome },
    [MENU_SAVE] = { "SAVE", fill_save },
    [MENU_LOAD] = { "LOAD", fill_load },
    [MENU_EARLIER] = { "REPLACED OR LEFT BEHIND", fill_earlier },
    [MENU_VOLUME] = { "VOLUME", fill_volume },
    [MENU_REPLACE] = { "REPLACE IT?", fill_replace },
    [MENU_RESTART] = { "START AGAIN?", fill_restart },
    [MENU_ABANDON] = { "NOT SAVED", fill_abandon },
};

void menu_open(Session *session, MenuKind kind)
{
    Menu *menu = &session->menu;
    *menu = (Menu){ .kind = kind,
                    .heading = menus[kind].heading,
                    .home = kind <= MENU_WELCOME ? kind : menu->home,
                    .slot = menu->slot };
    menus[kind].fill(session);
    session_show_page(session, PAGE_MENU);
}

/* A question's Cancel is its first row, and a list's Back is its last. */
void menu_go_back(Session *session)
{
    const Menu *menu = &session->menu;
    if (menu->kind == menu->home)
        resume(session, 0);
    else
        open_menu(session, menu->rows[menu->kind >= MENU_REPLACE ? 0 : menu->count - 1].what);
}
