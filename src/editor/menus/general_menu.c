#include "../files/save_1991.h"
#include "../icons/icons.h"
#include "../media/music.h"
#include "../media/sounds.h"
#include "../media/title_screens.h"
#include "../objects/color_panel.h"
#include "../playtest/test_run.h"
#include "../scripts/procedures_messages.h"
#include "../scripts/script_commands.h"
#include "../settings/controls.h"
#include "../settings/instruments.h"
#include "../settings/settings.h"
#include "../settings/third_person.h"
#include "../settings/view_window.h"
#include "commands.h"
#include "undo.h"

static const Command commands[] = {
    { "general.preferences", "Preferences", "Set the editor's step sizes and habits",
      .run = edit_preferences },
    { "general.reset", "Reset", "Go back to the start, and give every object its initial status", icon_reset,
      KEY_CTRL | 'R', .run = reset_to_start },
    { "general.create_condition", "Create condition", "Add a condition that runs every frame, in any area",
      .run_with = create_script, .argument = RECORD_GENERAL_CONDITION },
    { "general.edit_condition", "Edit condition", "Change a general condition", .run_with = edit_script,
      .argument = RECORD_GENERAL_CONDITION },
    { "general.delete_condition", "Delete condition", "Delete a general condition", .run_with = delete_script,
      .argument = RECORD_GENERAL_CONDITION },
    { "general.defaults", "Defaults", "Set where a game starts and what the player can do",
      .run = edit_defaults },
    { "general.controls", "Controls", "Set the keys and screen buttons of the game", .run = edit_controls },
    { "general.create_instrument", "Create instrument", "Add a number, bar, text or lens to the test screen",
      .run = create_instrument },
    { "general.edit_instrument", "Edit instrument", "Change or move an instrument", .run = edit_instrument },
    { "general.view_window", "Set view window", "Place the 3D view on the test screen",
      .run = set_view_window },
    { "general.test", "Test", "Play the world from its start, or with Shift from here; F1 comes back",
      icon_test, KEY_F5, .run_with = test_start },

    { "general.sounds", "Sounds", "Hear the sounds, or load your own", .rule = true, .run = edit_sounds,
      .needs = FEATURE_SOUNDS },
    { "general.pictures", "Pictures", "Load, draw and animate pictures for faces, sprites and instruments",
      .run = edit_pictures, .needs = FEATURE_PICTURES },
    { "general.music", "Music", "Load tunes, hear them, and give this area one", .run = edit_music,
      .needs = FEATURE_ATMOSPHERE },
    { "general.screens", "Screens", "Write the title, win and lose screens", .run = edit_screens,
      .needs = FEATURE_TITLE_SCREENS },
    { "general.procedures", "Procedures", "Write the lists of commands that CALL runs",
      .needs = FEATURE_PROCEDURES, .run_with = edit_procedures_or_messages, .argument = RECORD_PROCEDURE },
    { "general.messages", "Messages", "Write the lines that PRINT shows, in an 8-bit world",
      .needs = FEATURE_MESSAGES, .run_with = edit_procedures_or_messages, .argument = RECORD_MESSAGE },
    { "general.settings", "World settings", "Set the world's name, pace and projection",
      .run = edit_world_settings },
    { "general.dos", "1991 DOS edition", "Keep to what the original runner can play, or stop doing so",
      .on = is_dos_edition, .run = switch_edition, .needs = FEATURE_KIT16_SETTINGS },
    { "general.figure", "Third person", "Give the player a figure, a following camera and footsteps",
      .run = edit_figure, .needs = FEATURE_FIGURE },
    { "general.test_here", "Test from here", "Play the world from where you stand; F1 comes back",
      .key = KEY_SHIFT | KEY_F5, .run_with = test_start, .argument = true },
    { "general.undo", "Undo", "Take back the last change", .key = KEY_CTRL | 'Z', .rule = true,
      .repeats = true, .enabled = document_can_undo, .run = undo_command },
    { "general.redo", "Redo", "Make again the change that was undone", .key = KEY_CTRL | 'Y', .repeats = true,
      .enabled = document_can_redo, .run = redo_command },
};

const Menu general_menu = { "GENERAL", commands, COUNT_OF(commands) };
