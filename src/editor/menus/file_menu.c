#include "../commands.h"

static const Command commands[] = {
    { "file.save", "Save data", "Save the world to its file", .key = KEY_CTRL | 'S' },
    { "file.load", "Load data", "Open a world, ours or one from 1991", .key = KEY_CTRL | 'O' },
    { "file.save_object", "Save object", "Save the selected object or group, for use elsewhere", .key = 0 },
    { "file.load_object", "Load object", "Bring a saved object or group into this area", .key = 0 },
    { "file.load_border", "Load border", "Use a picture as the border of the test screen", .key = 0 },
    { "file.make", "Make", "Make a game that runs by itself, as a program or a web page", .key = 0 },
    { "file.clear", "Clear all", "Start again with a new world", .key = KEY_CTRL | 'N' },
    { "file.delete", "Delete file", "Delete a file from the disk", .key = 0 },
    { "file.about", "About", "Show the version and the credits", .key = 0 },
    { "file.quit", "Quit", "Leave the studio", .key = KEY_CTRL | 'Q' },
};

const Menu file_menu = { "FILE", commands, COUNT_OF(commands) };
