#include "../files/about.h"
#include "../files/delete_file.h"
#include "../files/make_game.h"
#include "../files/object_files.h"
#include "../files/save_1991.h"
#include "../files/save_world.h"
#include "../files/welcome.h"
#include "../media/border.h"
#include "commands.h"

static const Command commands[] = {
    { "file.save", "Save data", "Save the world to its file", .key = KEY_CTRL | 'S',
      .run = file_save_command },
    { "file.load", "Load data", "Open a world, ours or one from 1991", .key = KEY_CTRL | 'O',
      .run_with = file_leave_command, .argument = ERRAND_LOAD },
    { "file.save_object", "Save object", "Save the selected object or group, for use elsewhere",
      .enabled = selection_has_objects, .run = piece_save_command },
    { "file.load_object", "Load object", "Bring in an object from the library, one that you saved, or an OBJ",
      .key = KEY_CTRL | 'I', .run = piece_load_command },
    { "file.load_border", "Load border", "Use a picture as the border of the test screen",
      .run = load_border },
    { "file.make", "Make", "Make a game that runs by itself, as a web page or a program", .run = make_world },
    { "file.clear", "Clear all", "Start again with a new world, of any edition", .key = KEY_CTRL | 'N',
      .run_with = file_leave_command, .argument = ERRAND_CLEAR },
    { "file.delete", "Delete file", "Delete a file from the disk", .run = file_delete_command },
    { "file.about", "About", "Show the version and the credits", .run = file_about_command },
    { "file.quit", "Quit", "Leave the studio", .key = KEY_CTRL | 'Q', .run_with = file_leave_command,
      .argument = ERRAND_QUIT },
    { "file.save_as", "Save as", "Save the world under another name", .key = KEY_CTRL | KEY_SHIFT | 'S',
      .rule = true, .run = file_save_as_command },
    { "file.save_1991", "Save for 1991", "Save a file that the original program runs", .run = save_for_1991 },
    { "file.welcome", "New, sample or recent", "Start a new world, or open a sample or a recent file",
      .key = KEY_CTRL | KEY_SHIFT | 'N', .run_with = file_leave_command, .argument = ERRAND_WELCOME },
    { "file.guide", "Guided first game",
      "Make a whole game in ten minutes, or come back to where you left that", .run = guide_command },
#ifdef __wasm__
    { "file.download", "Download", "Put a copy of the world among your computer's downloads",
      .key = KEY_CTRL | 'E', .run = file_download_command },
#endif
};

const Menu file_menu = { "FILE", commands, COUNT_OF(commands) };
